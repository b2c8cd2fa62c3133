/** Places to start at, and how good a first picture each gives. They are points of the relief's lattice. */
import type { Place } from '../../place';
import { SEA_LEVEL } from '../../v1/relief';
import { CLOSED_WOODS } from '../land/column';
import type { Relief } from '../land/plan/relief';
import { HEIGHT_UNIT, type Sample } from '../land/plan/sample';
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
/** Viewpoints are tried at this interval, in rows that lie south of what they look at. */
const INTERVAL = 32;
const FIRST_ROW = 96;
const ROWS = 5;
const COLUMNS = 7;
/** The foreground is looked at for only this many, since it takes most of the time. */
const SHORTLIST = 6;
/** The samples of the foreground: blocks ahead, and shares of that to the side. */
const AHEAD = [16, 32, 64, 96, 128];
const ASIDE = [-0.5, 0, 0.5];
/** Blocks from the ground to the top of a wood. */
export const CANOPY_HEIGHT = 10;

const groundOf = (sample: Sample): number => Math.floor(sample.height / HEIGHT_UNIT);

function isOpen(sample: Sample): boolean {
  const ground = groundOf(sample);
  const isGentle = sample.roughness < 32 && sample.farming === 0 && sample.waterGap > 4;
  return isGentle && sample.woods < 96 && ground > SEA_LEVEL + 1 && ground <= HIGHEST_GROUND;
}

/** The best few that look north to a village. The best is first. */
export function findViewpoints(relief: Relief, sights: readonly Sight[], village: Place): Viewpoint[] {
  const found: Viewpoint[] = [];
  for (let n = 0; n < ROWS * COLUMNS; n++) {
    const x = (village.x & -INTERVAL) + ((n % COLUMNS) - (COLUMNS >> 1)) * INTERVAL;
    const z = ((village.z + FIRST_ROW + INTERVAL - 1) & -INTERVAL) + Math.floor(n / COLUMNS) * INTERVAL;
    const distance = Math.sqrt((village.x - x) * (village.x - x) + (village.z - z) * (village.z - z));
    const sample = relief.samples.get(x >> 3, z >> 3);
    if (!isOpen(sample)) continue;
    const y = groundOf(sample) + 2;
    // A village looks best from a little above, and near enough for its houses to be told apart.
    const ofVillage = isInView(x, z, village, 0.6)
      ? 3 - distance / 110 + Math.min(y - village.y, 20) / 20
      : 0;
    found.push({ x, y, z, score: scoreScenery(sights, x, y, z) + ofVillage });
  }
  const shortlist = bestFirst(found).slice(0, SHORTLIST);
  for (const viewpoint of shortlist) viewpoint.score += scoreForeground(relief, viewpoint);
  return bestFirst(shortlist);
}

/** Ties go by place, since not every engine's sort is stable. */
export function bestFirst(viewpoints: Viewpoint[]): Viewpoint[] {
  return viewpoints.sort((a, b) => b.score - a.score || a.x - b.x || a.z - b.z);
}

/** Water, and ground that falls away, add to a view. A slope or a wood that rises in front takes from it. */
function scoreForeground({ samples }: Relief, { x, y, z }: Viewpoint): number {
  let score = 0;
  let waters = 0;
  for (const aside of ASIDE) {
    let steepest = -1;
    for (const ahead of AHEAD) {
      const sample = samples.get((x + aside * ahead) >> 3, (z - ahead) >> 3);
      const isWet = sample.waterGap < 6 || groundOf(sample) < SEA_LEVEL;
      const top =
        Math.max(SEA_LEVEL, groundOf(sample)) + (!isWet && sample.woods > CLOSED_WOODS ? CANOPY_HEIGHT : 0);
      const slope = (top - y) / ahead;
      if (isWet && slope > steepest) waters++;
      steepest = Math.max(steepest, slope);
    }
    score -= (aside === 0 ? 9 : 4) * Math.max(-0.08, steepest);
  }
  return score + 0.7 * Math.sqrt(waters);
}
