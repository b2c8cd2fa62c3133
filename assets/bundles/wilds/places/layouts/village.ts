/** A square with a landmark at its back, lanes that follow the slope, houses along them, and fields beyond. */
import { LAYOUT_NEEDS } from '../../../../scripts/registry/land/places/layout-needs';
import { areaAround } from '../../../../scripts/worldgen/area';
import { ahead } from '../headings';
import { growLanes, keepLaneTo, type LanePattern, type LaneTile, paveLane } from '../plan/lanes';
import { addGate, addLamp, addRailings, frontageOf } from '../plan/paths';
import type { Plan } from '../plan/plan';
import { buildAt, type Earthworks, isCrossedByStream, standAt } from '../plan/plots';
import { COURT_REACH, flankCourt, furnishCorner, layCourt, markCourt } from './court';
import type { Layout } from './layout';
import { around, isEven, levelsAround, lowestHeading, meanOf } from './siting';

const PATTERNS: readonly LanePattern[] = [
  // Winding lanes.
  { exits: [0, 1, 3], bendCost: 1, branchGap: 5, branchLength: 9 },
  // One long street, with alleys off it.
  { exits: [1, 3], bendCost: 4, branchGap: 5, branchLength: 8 },
  // A grid.
  { exits: [0, 1, 3], bendCost: 7, branchGap: 6, branchLength: 12 },
];

interface Zone {
  readonly role: string;
  readonly least: number;
  readonly most: number;
  readonly limits: Earthworks;
}

const BUILDING: Earthworks = { cut: 6, fill: 7 };
const PLANTING: Earthworks = { cut: 3, fill: 4 };

/** Each takes the nearest frontages that are left, so that trade is at the square and fields are outermost. */
const ZONES: readonly Zone[] = [
  { role: 'shop', least: 1, most: 1, limits: { cut: 7, fill: 8 } },
  { role: 'workshop', least: 1, most: 1, limits: BUILDING },
  { role: 'house', least: 4, most: 5, limits: BUILDING },
  { role: 'workshop', least: 1, most: 2, limits: BUILDING },
  { role: 'house', least: 4, most: 7, limits: BUILDING },
  { role: 'field', least: 4, most: 7, limits: PLANTING },
  { role: 'yard', least: 3, most: 5, limits: PLANTING },
];

const HIGHEST_VILLAGE = 150;
/** Of eight samples where the houses will be, those that must be dry and within `MOST_RELIEF` of the square. */
const LEAST_BUILDABLE = 6;
const MOST_RELIEF = 8;
/** In tiles from the square. */
const FURTHEST_GATE = 11;
const TILES_BETWEEN_LAMPS = 5;
const TREE_TRIES = 48;
const MOST_TREES = 8;

export const VILLAGE: Layout = {
  tries: 12,
  roughClearing: 32,

  findSpot(relief, start, _, isChoosy) {
    if (relief.levelAt(start) > HIGHEST_VILLAGE || !isEven(relief, start, 8, 3)) return null;
    const level = meanOf(levelsAround(relief, start, 8));
    const outskirts = around(start, 24).concat([0, 1, 2, 3].map((heading) => ahead(start, heading, 16, 16)));
    const dry = outskirts.filter((column) => !relief.isWet(column));
    const buildable = dry.filter((column) => Math.abs(relief.levelAt(column) - level) <= MOST_RELIEF);
    const isWaterside = dry.length < outskirts.length;
    if (buildable.length < LEAST_BUILDABLE || (isChoosy && !isWaterside)) return null;
    // Lanes must be able to leave by the front and the sides.
    if (around(start, 16).filter((column) => Math.abs(relief.levelAt(column) - level) > 6).length > 1)
      return null;
    // It faces the water or the valley, and has its back to the hill.
    return { ...start, level, heading: lowestHeading(levelsAround(relief, start, 24)) };
  },

  areaOf: ({ x, z }) => areaAround(x, z, LAYOUT_NEEDS.village.reach),

  layCore(plan) {
    if (isCrossedByStream(plan.relief, areaAround(plan.spot.x, plan.spot.z, COURT_REACH))) return null;
    const hasLandmark = 'landmark' in plan.rule.pools;
    return !hasLandmark || flankCourt(plan, 'landmark', 2, { cut: 8, fill: 7 }) ? layCourt(plan) : null;
  },

  *extend(plan) {
    const { dice } = plan;
    const firstStall = dice.below(2);
    for (let side = 0; side < 4; side++)
      furnishCorner(plan, (side & 1) === firstStall ? 'stall' : 'lamp', side);
    const tiles = yield* growLanes(plan, PATTERNS[dice.below(PATTERNS.length)], COURT_REACH);
    addOuterGate(plan, tiles);
    for (const zone of ZONES) yield* fillZone(plan, zone, tiles);
    for (const tile of tiles) if (tile.bridge) keepLaneTo(tile);
    const lanes = tiles.filter(({ isNeeded }) => isNeeded);
    for (const tile of lanes) paveLane(plan, tile);
    yield* lightLanes(plan, lanes);
    yield* plantTrees(plan, lanes);
    yield* addRailings(plan);
    markCourt(plan);
  },
};

function* fillZone(
  plan: Plan,
  { role, least, most, limits }: Zone,
  tiles: readonly LaneTile[],
): Generator<void, void> {
  let left = plan.dice.between(least, most);
  for (let i = 0; i < tiles.length && left > 0; i++) {
    const tile = tiles[i];
    for (let side = 1; side <= 3 && left > 0 && tile.climb === 0; side += 2) {
      if (!buildAt(plan, role, frontageOf(tile, side), plan.dice.between(1, 2), limits)) continue;
      keepLaneTo(tile);
      left--;
    }
    yield;
  }
}

/** One gate, as far out on a main lane as the houses go. It comes first, since they would leave it no room. */
function addOuterGate(plan: Plan, tiles: readonly LaneTile[]): void {
  const onMainLanes = tiles.filter(
    ({ isMain, distance }) => isMain && distance > 1 && distance <= FURTHEST_GATE,
  );
  const gate = onMainLanes.reverse().find((tile) => addGate(plan, tile));
  if (gate) keepLaneTo(tiles.find(({ previous }) => previous === gate) ?? gate);
}

function* lightLanes(plan: Plan, lanes: readonly LaneTile[]): Generator<void, void> {
  const lit = new Set<LaneTile>();
  for (const tile of lanes) {
    let isDark = tile.distance > 1;
    let before = tile.previous;
    for (let i = 1; i < TILES_BETWEEN_LAMPS && before; i++, before = before.previous)
      isDark &&= !lit.has(before);
    if (!isDark) continue;
    if (addLamp(plan, tile)) lit.add(tile);
    yield;
  }
}

function* plantTrees(plan: Plan, lanes: readonly LaneTile[]): Generator<void, void> {
  const { dice } = plan;
  for (let tries = 0, trees = 0; tries < TREE_TRIES && trees < MOST_TREES && lanes.length > 0; tries++) {
    const tile = lanes[dice.below(lanes.length)];
    const column = ahead(tile, dice.below(4), dice.between(5, 16), dice.between(-6, 6));
    if (standAt(plan, 'tree', column, { cut: 2, fill: 2 })) trees++;
    yield;
  }
}
