/** Grows a village's lanes outwards from its square, a tile at a time, along the easiest ground. */
import { widen } from '../../../../scripts/worldgen/area';
import { ahead, type Column, opposite, strip } from '../headings';
import { type Bridge, deckTop, columnKey } from './parts';
import { areaOfTile, climbTowards, pavingOf, TILE, type Tile } from './paths';
import type { Plan } from './plan';
import { isCrossedByStream, isNearWaterfall } from './plots';

/** What makes one village's plan differ from another's. */
export interface LanePattern {
  /** The sides of the square that lanes leave by, in quarter turns from the way that the village faces. */
  readonly exits: readonly number[];
  /** What a bend costs, in blocks of cutting or filling. Lanes wind if it is low. */
  readonly bendCost: number;
  /** Tiles between side lanes, and the most in one. */
  readonly branchGap: number;
  readonly branchLength: number;
}

export interface LaneTile extends Tile {
  readonly previous: LaneTile | null;
  /** Tiles from the square. */
  readonly distance: number;
  /** The bridge that leads to it from `previous`. */
  readonly bridge: Bridge | null;
  readonly isMain: boolean;
  /** Whether anything lies at or beyond it. The rest are never paved. */
  isNeeded: boolean;
}

interface Lane {
  last: LaneTile;
  heading: number;
  /** The way that it first went. It never turns back against that. */
  readonly outwards: number;
  readonly isMain: boolean;
  tilesLeft: number;
  sinceBend: number;
  sinceBranch: number;
}

/** Blocks from the middle of the square. */
const LANE_RADIUS = 45;
const LONGEST_LANE = 22;
/** Blocks by which a lane may lie over or under the ground. */
const MOST_EARTHWORK = 3;
/** Blocks on each side of a lane's middle that no other lane may run through, which leaves room for houses. */
const ELBOW_ROOM = 7;
const SHORTEST_STRAIGHT = 3;
/** In tiles. */
const LONGEST_BRIDGE = 9;

/** `squareReach` is the blocks from the middle of the square to its edge. Tiles come nearest first. */
export function* growLanes(
  plan: Plan,
  pattern: LanePattern,
  squareReach: number,
): Generator<void, LaneTile[]> {
  const { spot, dice } = plan;
  const tiles: LaneTile[] = [];
  let lanes = pattern.exits.map((exit) => {
    const heading = (spot.heading + exit) & 3;
    const edge = { ...ahead(spot, heading, squareReach - 1), heading, level: spot.level, climb: 0 };
    const last = { ...edge, previous: null, distance: 0, bridge: null, isMain: true, isNeeded: true };
    return startLane(last, heading, true, LONGEST_LANE);
  });
  while (lanes.length > 0) {
    const growing: Lane[] = [];
    for (const lane of lanes) {
      const tile = lane.tilesLeft-- > 0 && (nextTile(plan, lane, pattern.bendCost) ?? landingFor(plan, lane));
      if (!tile) continue;
      plan.reserve(areaOfTile(tile));
      if (tile.bridge) plan.reserve(tile.bridge.area);
      tiles.push(tile);
      lane.sinceBend = tile.heading === lane.heading ? lane.sinceBend + 1 : 0;
      lane.heading = tile.heading;
      lane.last = tile;
      growing.push(lane);
      if (!lane.isMain || ++lane.sinceBranch < pattern.branchGap || tile.climb !== 0) continue;
      lane.sinceBranch = dice.below(2);
      for (const side of [1, 3])
        growing.push(startLane(tile, (tile.heading + side) & 3, false, pattern.branchLength));
    }
    lanes = growing;
    yield;
  }
  return tiles;
}

function startLane(last: LaneTile, heading: number, isMain: boolean, tilesLeft: number): Lane {
  return { last, heading, outwards: heading, isMain, tilesLeft, sinceBend: 0, sinceBranch: 1 };
}

function nextTile(plan: Plan, lane: Lane, bendCost: number): LaneTile | null {
  const { last } = lane;
  const { relief, dice } = plan;
  const mayBend = last.climb === 0 && lane.sinceBend >= SHORTEST_STRAIGHT - 1;
  let best: LaneTile | null = null;
  let leastCost = Infinity;
  for (const bend of mayBend ? [0, 1, 3] : [0]) {
    const heading = (lane.heading + bend) & 3;
    const middle = ahead(last, heading, TILE);
    const isOpen = isInVillage(plan, middle) && plan.isFree(strip(middle, heading, -1, TILE, ELBOW_ROOM));
    if (heading === opposite(lane.outwards) || !isOpen) continue;
    const tile = relief.isWet(middle) ? crossWater(plan, lane, heading) : stepTo(plan, lane, heading);
    if (!tile) continue;
    // A crossing is worth a detour, and a lane that has bent aside would rather go outwards again.
    const slopeAhead = tile.bridge
      ? -bendCost - 2
      : Math.abs(relief.levelAt(ahead(middle, heading, TILE)) - last.level);
    const cost = slopeAhead + (heading === lane.outwards ? 0 : bendCost) + dice.below(4);
    if (cost < leastCost) [best, leastCost] = [tile, cost];
  }
  const edge = best && widen(areaOfTile(best), 1);
  return edge && isCrossedByStream(relief, edge) && isNearWaterfall(relief, edge) ? null : best;
}

/** A lane that cannot climb on ends its flight with a level tile, from which it may turn along the slope. */
function landingFor(plan: Plan, lane: Lane): LaneTile | null {
  const { last, heading } = lane;
  const middle = ahead(last, heading, TILE);
  if (last.climb === 0 || !plan.isFree(areaOfTile(middle)) || plan.relief.isWet(middle)) return null;
  if (Math.abs(plan.relief.levelAt(middle) - last.level) > MOST_EARTHWORK + TILE) return null;
  lane.sinceBend = SHORTEST_STRAIGHT;
  return follow(lane, middle, { heading, level: last.level, climb: 0 }, null);
}

function isInVillage({ spot }: Plan, { x, z }: Column): boolean {
  return (x - spot.x) * (x - spot.x) + (z - spot.z) * (z - spot.z) <= LANE_RADIUS * LANE_RADIUS;
}

function follow(
  { last, isMain }: Lane,
  { x, z }: Column,
  { heading, level, climb }: Omit<Tile, keyof Column>,
  bridge: Bridge | null,
): LaneTile {
  const distance = last.distance + 1;
  return { x, z, heading, level, climb, previous: last, distance, bridge, isMain, isNeeded: false };
}

function stepTo({ relief }: Plan, lane: Lane, heading: number): LaneTile | null {
  const { level } = lane.last;
  const middle = ahead(lane.last, heading, TILE);
  const ground = relief.levelAt(middle);
  // A difference of one is not worth steps, unless the ground goes on that way. Houses need level tiles to face.
  const trend = ground + relief.levelAt(ahead(middle, heading, TILE)) - 2 * level;
  // Nor do they get any on a long slope, unless a flight is followed by a landing wherever the ground allows.
  const needsSteps =
    lane.last.climb === 0 ? Math.abs(trend) >= 3 : Math.abs(ground - level) >= MOST_EARTHWORK;
  const climb = needsSteps ? climbTowards(level, ground) : 0;
  if (Math.abs(ground - level - climb) > MOST_EARTHWORK) return null;
  return follow(lane, middle, { heading, level: level + climb, climb }, null);
}

/** The first tile on the far bank, with the bridge to it. */
function crossWater(plan: Plan, lane: Lane, heading: number): LaneTile | null {
  const { relief } = plan;
  const { last } = lane;
  let water = 0;
  let span = 0;
  for (; relief.isWet(ahead(last, heading, (span + 1) * TILE)); span++) {
    if (span === LONGEST_BRIDGE) return null;
    water = Math.max(water, relief.levelAt(ahead(last, heading, (span + 1) * TILE)));
  }
  // It lands one tile beyond the water's edge, which leaves a short bridge room for its steps.
  const length = (span + 1) * TILE;
  const landing = ahead(last, heading, length + TILE);
  const farLevel = Math.max(water, relief.levelAt(landing));
  const highestCrown = (last.level + farLevel + length - 1) >> 1;
  const wanted = Math.max(last.level + 1, farLevel + 1, water + (length > 9 ? 5 : 3));
  const crown = Math.min(wanted, highestCrown);
  const area = strip(last, heading, 2, length + 1, 2);
  const fits = crown >= Math.max(last.level, farLevel, water + 1) && Math.abs(farLevel - last.level) <= 4;
  if (!fits || last.level < water || relief.isWet(landing)) return null;
  if (!plan.isFree(strip(last, heading, 2, length + TILE + 1, 2))) return null;
  if (isNearWaterfall(relief, area)) return null;
  const bridge = { area, heading, length, nearLevel: last.level, farLevel, crown, water };
  return follow(lane, landing, { heading, level: farLevel, climb: 0 }, bridge);
}

/** Marks a tile, and the way to it from the square, to be paved. */
export function keepLaneTo(tile: LaneTile): void {
  for (let at: LaneTile | null = tile; at && !at.isNeeded; at = at.previous) at.isNeeded = true;
}

export function paveLane(plan: Plan, tile: LaneTile): void {
  const { bridge, previous } = tile;
  plan.pave(pavingOf(tile));
  if (!bridge || !previous) return;
  plan.parts.bridges.push(bridge);
  for (let row = 0; row < bridge.length; row++) {
    for (const aside of [-2, 2]) {
      const { x, z } = ahead(previous, bridge.heading, row + 2, aside);
      const hasLight = row === 0 || row === bridge.length - 1;
      plan.parts.rails.set(columnKey(x, z), {
        x,
        z,
        y: deckTop(bridge, row) + 1,
        needsWall: false,
        hasLight,
      });
    }
  }
}
