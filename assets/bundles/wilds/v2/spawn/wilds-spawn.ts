/**
 * Finds where a world of `wilds` begins, without making a chunk. The plan of regions says roughly where the views are
 * fine. The villages near those places are then looked at from the south, and the best viewpoint that is safe wins.
 */
import { AIR } from '../../../../scripts/registry/blocks/standard-blocks';
import type { Place as Point } from '../../../../scripts/voxel/coordinates';
import { areaAround } from '../../../../scripts/worldgen/area';
import type { Landscape } from '../../../../scripts/worldgen/landscape';
import type { Place } from '../../../../scripts/worldgen/place';
import { GRASS } from '../../../../scripts/worldgen/v1/ground';
import { type Tree, WIDEST_CROWN } from '../../../../scripts/worldgen/trees';
import { PLOT } from '../land/plan/crags';
import { REGION_SIDE } from '../land/plan/drainage';
import { toWorld } from '../land/plan/plan-space';
import { canopyOf } from '../vegetation/woods';
import type { WildsLandscape } from '../wilds-landscape';
import { findSights, isInView, scoreScenery, type Sight } from './scenery';
import { bestFirst, CANOPY_HEIGHT, findViewpoints, type Viewpoint } from './viewpoints';

/** The side of the square of regions that is searched at a time, and the rim of it that serves only as scenery. */
const SEARCHED = 11;
const RIM = 2;
/** The regions whose villages are tried before the search moves on. */
const TRIES = 6;
/** A viewpoint with this score ends the search at once. Each try that fails lowers it by the second. */
const FINE_SCORE = 6.2;
const PATIENCE = 1.5;
/** Blocks within which a new player finds wood, and the trees that there must be. */
const WOOD_REACH = 32;
const LEAST_TREES = 2;
/** Blocks by which a viewpoint may be moved north. */
const LONGEST_WALK = 26;
/** Steps that a new player can take before getting wet. */
const SHORE_ROOM = 7;
/** No tree stands in the way for this many blocks ahead. */
const CLEAR_VIEW = 22;
/** The tangent of the angle from north within which a landmark must stand. */
const LANDMARK_VIEW = 0.65;

/** Where the feet go. */
export function findWildsSpawn(landscape: WildsLandscape): Point {
  const { relief } = landscape.terrain;
  // The first square is round the origin, and the others lie in a row from it.
  for (let firstI = -(SEARCHED >> 1); ; firstI += SEARCHED - 2 * RIM) {
    const sights = findSights(relief.regions, firstI, -(SEARCHED >> 1), SEARCHED);
    const outlooks = findOutlooks(landscape, sights, firstI, -(SEARCHED >> 1));
    const villages: Place[] = [];
    let waiting: Viewpoint[] = [];
    for (let i = 0; i < Math.min(TRIES, outlooks.length); i++) {
      const village = landscape.places.nearest('village', outlooks[i].x, outlooks[i].z - REGION_SIDE / 2);
      if (village && !villages.some(({ id }) => id === village.id)) {
        villages.push(village);
        waiting = bestFirst(waiting.concat(findViewpoints(landscape.terrain, sights, village)));
      }
      while (waiting.length > 0 && waiting[0].score >= FINE_SCORE - i * PATIENCE) {
        const { x, z: start } = waiting.shift() as Viewpoint;
        const z = walkToBrink(landscape, x, start);
        const y = landscape.groundAt(x, z) + 1;
        const isFit =
          isSafe(landscape, x, z) && seesLandmark(landscape, { x, y: y + 1, z }, villages, sights);
        if (isFit && isFree(landscape, x, z)) return { x: x + 0.5, y, z: z + 0.5 };
      }
    }
  }
}

/** The middles of the open regions of a square, with the one that has the finest view first. */
function findOutlooks(
  landscape: WildsLandscape,
  sights: readonly Sight[],
  firstI: number,
  firstJ: number,
): Viewpoint[] {
  const outlooks: Viewpoint[] = [];
  const { regions } = landscape.terrain.relief.regions;
  for (let j = firstJ + RIM; j < firstJ + SEARCHED - RIM; j++) {
    for (let i = firstI + RIM; i < firstI + SEARCHED - RIM; i++) {
      const region = regions.get(i, j);
      if (region.landform.isPeak || region.landform.woods > 0.5) continue;
      const { x, z } = toWorld(region.x, region.z);
      outlooks.push({ x, y: region.floor, z, score: scoreScenery(sights, x, region.floor, z) });
    }
  }
  return bestFirst(outlooks);
}

/** Goes north to just short of water if there is any, or else to the far end of the highest ground. Gives that z. */
function walkToBrink({ terrain }: WildsLandscape, x: number, start: number): number {
  let brink = start;
  for (let z = start, highest = 0; z > start - LONGEST_WALK; z--) {
    const { ground, water } = terrain.columnAt(x, z);
    if (water > ground && highest - water < 3) return z + SHORE_ROOM;
    if (ground < highest) continue;
    highest = ground;
    brink = z;
  }
  return brink + 1;
}

/** Dry grass, with no drop or wall within two steps, and no step up ahead. */
function isSafe(landscape: WildsLandscape, x: number, z: number): boolean {
  const ground = landscape.groundAt(x, z);
  for (let i = 0; i < 25; i++) {
    const column = landscape.terrain.columnAt(x + (i % 5) - 2, z + Math.floor(i / 5) - 2);
    if (Math.abs(column.ground - ground) > 1 || column.water > column.ground || column.crag) return false;
  }
  for (let i = 0; i < 12; i++)
    if (landscape.groundAt(x + ((i % 3) - 1) * 2, z - 1 - Math.floor(i / 3) * 2) > ground) return false;
  return landscape.surfaceAt(x, z) === GRASS;
}

/**
 * Clear of crowns, boulders, places and caves, but with wood at hand. Places and caves are asked about last, since
 * siting them takes the most time.
 */
function isFree(landscape: WildsLandscape, x: number, z: number): boolean {
  const boulder = landscape.boulders.inChunk(x >> 4, z >> 4);
  if (boulder && Math.abs(boulder.x - x) < 5 && Math.abs(boulder.z - z) < 8) return false;
  const { woods } = landscape;
  const isInTheWay = (tree: Tree): boolean =>
    Math.abs(tree.x - x) <= WIDEST_CROWN + 1 + Math.max(0, z - tree.z) / 4;
  if (woods.plannedIn(x - CLEAR_VIEW / 2, z - CLEAR_VIEW, CLEAR_VIEW + WIDEST_CROWN + 1).some(isInTheWay))
    return false;
  return (
    hasWood(x, z, (west, north, side) => woods.plannedIn(west, north, side)) &&
    landscape.places.placesIn(areaAround(x, z, WIDEST_CROWN)).length === 0 &&
    !landscape.isCaveMouth(x, z) &&
    hasWood(x, z, (west, north, side) => landscape.treesIn(west, north, side))
  );
}

/** Small squares are searched in turn, since the first few are often enough. */
function hasWood(x: number, z: number, treesIn: Landscape['treesIn']): boolean {
  const side = WOOD_REACH / 2;
  let trees = 0;
  for (let i = 0; i < 16 && trees < LEAST_TREES; i++)
    trees += treesIn(x + ((i & 3) - 2) * side, z + ((i >> 2) - 2) * side, side).length;
  return trees >= LEAST_TREES;
}

/** Whether a village's tower, a summit or a crag shows ahead, and more of it than its tip. */
function seesLandmark(
  landscape: WildsLandscape,
  eye: Point,
  villages: readonly Place[],
  sights: readonly Sight[],
): boolean {
  const isAhead = (point: Point): boolean => isInView(eye.x, eye.z, point, LANDMARK_VIEW);
  const shows = (top: Point | undefined, margin: number): boolean =>
    top !== undefined && isAhead(top) && isLineClear(landscape, eye, { ...top, y: top.y - margin });
  return (
    villages.some(({ landmark }) => shows(landmark, 8)) ||
    sights.some((sight) => isAhead(sight) && shows(topOf(landscape, sight), 16))
  );
}

function topOf({ terrain }: WildsLandscape, { x, z, landform }: Sight): Point | undefined {
  if (landform.isPeak) return { x, y: terrain.groundAt(x & -8, z & -8), z };
  const [i, j] = [Math.floor(x / PLOT), Math.floor(z / PLOT)];
  const crag = terrain.crags.inPlots(i, j, i + 1, j + 1).pop();
  return crag && { x: crag.x, y: crag.shafts[0].top, z: crag.z };
}

/** The last stretch is left out, since it runs into the landmark itself. */
function isLineClear({ terrain }: WildsLandscape, from: Point, to: Point): boolean {
  const length = from.z - to.z;
  for (let ahead = 8; ahead < length * 0.8; ahead += ahead < 64 ? 8 : 16) {
    const column = terrain.columnAt(
      Math.round((from.x + ((to.x - from.x) * ahead) / length) / 8) * 8,
      (from.z - ahead) & -8,
    );
    const top = column.ground + (canopyOf(column) === AIR ? 0 : CANOPY_HEIGHT);
    if (top > from.y + ((to.y - from.y) * ahead) / length) return false;
  }
  return true;
}
