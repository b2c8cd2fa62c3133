/** Places to start at, and how good a first picture each gives. They are points of the relief's lattice. */
import type { Place } from '../../../../scripts/worldgen/place';
import { SEA_LEVEL } from '../../../../scripts/worldgen/v1/relief';
import { CLOSED_WOODS } from '../land/column';
import { PLOT } from '../land/plan/crags';
import { HEIGHT_UNIT, type Sample } from '../land/plan/sample';
import type { WildsTerrain } from '../land/wilds-terrain';
import { isInView, scoreScenery, type Sight } from './scenery';

export interface Viewpoint {
  readonly x: number;
  readonly z: number;
  /** Of the eye. */
  readonly y: number;
  score: number;
}

/** Higher ground may be in the sea of cloud. */
const HIGHEST_GROUND = 82;
/** Viewpoints are tried at this interval, in rows that lie south of a village. The last is 290 blocks from it. */
const INTERVAL = 24;
const FIRST_ROW = 88;
const ROWS = 8;
const COLUMNS = 9;
/** The foreground is looked at for only this many, since it takes most of the time. */
const SHORTLIST = 8;
/** The samples of the foreground: blocks ahead, and shares of that to the side. They fall on points that are shared. */
const AHEAD = [12, 24, 48, 72, 96];
const ASIDE = [-1, -1 / 3, 0, 1 / 3, 1];
/** Blocks from the ground to the top of a wood. */
export const CANOPY_HEIGHT = 10;
/** A crag whose foot is nearer than this many blocks crowds the view. */
const CRAG_ROOM = 36;
/** Where the sun stands as a world begins, for each block to the east. */
const SUN = { up: 0.7, south: 0.27 };

const levelOf = (sample: Sample): number => Math.max(SEA_LEVEL, Math.floor(sample.height / HEIGHT_UNIT));
const isWet = (sample: Sample): boolean => sample.waterGap < 3 || sample.height < SEA_LEVEL * HEIGHT_UNIT;

function isOpen(sample: Sample): boolean {
  const isGentle = sample.roughness < 64 && sample.farming === 0 && sample.waterGap > 2;
  return (
    isGentle && sample.woods < 110 && levelOf(sample) > SEA_LEVEL + 1 && levelOf(sample) <= HIGHEST_GROUND
  );
}

/** The best few that look north to a village. */
export function findViewpoints(terrain: WildsTerrain, sights: readonly Sight[], village: Place): Viewpoint[] {
  const { samples } = terrain.relief;
  const found: Viewpoint[] = [];
  for (let n = 0; n < ROWS * COLUMNS; n++) {
    const x = (village.x & -8) + ((n % COLUMNS) - (COLUMNS >> 1)) * INTERVAL;
    const z = (village.z & -8) + FIRST_ROW + Math.floor(n / COLUMNS) * INTERVAL;
    const sample = samples.get(x >> 3, z >> 3);
    if (!isOpen(sample)) continue;
    const y = levelOf(sample) + 2;
    // Half of the picture is the ground just ahead, so it had better be water or fall away.
    const ahead = samples.get(x >> 3, (z - INTERVAL) >> 3);
    const ofGround = Math.min(8, levelOf(sample) - levelOf(ahead)) / 4 + (isWet(ahead) ? 1.2 : 0);
    if (ofGround < 0) continue;
    // A village looks best from a little above, and near enough for its houses to be told apart.
    const ofVillage = isInView(x, z, village, 0.6)
      ? 2.6 - (z - village.z) / 130 + Math.min(y - village.y, 24) / 16
      : 0;
    found.push({ x, y, z, score: scoreScenery(sights, x, y, z) + ofGround + ofVillage });
  }
  const shortlist = bestFirst(found).slice(0, SHORTLIST);
  for (const viewpoint of shortlist)
    viewpoint.score += scoreForeground(terrain, viewpoint) - crowding(terrain, viewpoint);
  return shortlist;
}

/** Ties go by place, since not every engine's sort is stable. */
export function bestFirst(viewpoints: Viewpoint[]): Viewpoint[] {
  return viewpoints.sort((a, b) => b.score - a.score || a.x - b.x || a.z - b.z);
}

/** Water that can be seen adds to a view. A slope or a wood that rises in front takes from it. */
function scoreForeground({ relief }: WildsTerrain, { x, y, z }: Viewpoint): number {
  let score = 0;
  let waters = 0;
  for (const aside of ASIDE) {
    let steepest = -1;
    for (const ahead of AHEAD) {
      const sample = relief.samples.get((x + Math.round(aside * ahead)) >> 3, (z - ahead) >> 3);
      const top = levelOf(sample) + (!isWet(sample) && sample.woods > CLOSED_WOODS ? CANOPY_HEIGHT : 0);
      const slope = (top - y) / ahead;
      if (isWet(sample) && slope > steepest) waters++;
      steepest = Math.max(steepest, slope);
    }
    score -= (6 - 4.5 * Math.abs(aside)) * Math.max(-0.06, steepest);
  }
  return score + 0.6 * Math.sqrt(waters);
}

/** A crag counts against a viewpoint if it stands close by, or shades it from the morning sun. */
function crowding({ crags }: WildsTerrain, { x, y, z }: Viewpoint): number {
  const [i, j] = [Math.floor(x / PLOT), Math.floor(z / PLOT)];
  let sum = 0;
  for (const crag of crags.inPlots(i - 1, j - 2, i + 3, j + 1)) {
    const [east, south] = [crag.x - x, crag.z - z];
    if (south < 0) sum += Math.max(0, CRAG_ROOM + crag.reach - Math.max(Math.abs(east), -south)) / 12;
    const isSunward = east > 0 && Math.abs(south + 8 - east * SUN.south) < crag.reach + 8;
    if (isSunward && crag.shafts[0].top - y > east * SUN.up) sum += 1.5;
  }
  return sum;
}
