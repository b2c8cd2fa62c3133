/** Lanes and stairways are chains of square tiles, each of them level or a flight of steps. */
import { type Area, areaAround } from '../../../../scripts/worldgen/area';
import { ahead, type Column, opposite, strip } from '../headings';
import { type Paving, pavingTop, placeAt, placeBefore, columnKey, slope } from './parts';
import type { Plan } from './plan';
import { type Frontage, suits } from './plots';

/** Blocks along a side. A flight can climb as many. */
export const TILE = 3;
/** A paving gets a railing where the ground beside it is this far below. */
const LEAST_RAILED_DROP = 3;
/** About one block of level railing in this many has a light on it. */
const LIGHT_INTERVAL = 9;
const GATE_EARTHWORKS = { cut: 7, fill: 8 };
const LAMP_EARTHWORKS = { cut: 1, fill: 2 };

/** (x, z) is its middle. A path turns or branches only on a tile whose `climb` is 0. */
export interface Tile extends Column {
  /** The way that it is entered. */
  readonly heading: number;
  /** Where it is left. */
  readonly level: number;
  readonly climb: number;
}

export function areaOfTile({ x, z }: Column): Area {
  return areaAround(x, z, 1);
}

export function pavingOf(tile: Tile): Paving {
  return slope(areaOfTile(tile), tile.heading, tile.level - tile.climb, tile.climb);
}

/** The climb that takes a tile from `level` as near as it can to `ground`. */
export function climbTowards(level: number, ground: number): number {
  return Math.max(-TILE, Math.min(TILE, ground - level));
}

/** `side` is 1 or 3 quarter turns from the tile's heading. */
export function frontageOf(tile: Tile, side: number): Frontage {
  const heading = (tile.heading + side) & 3;
  const { x, z } = ahead(tile, heading, 1);
  return { x, z, level: tile.level, heading };
}

/** Tries a gate across a level tile. Its front faces the way that the path goes on. */
export function addGate(plan: Plan, tile: Tile): boolean {
  const piece = tile.climb === 0 ? plan.pick('gate') : undefined;
  if (!piece) return false;
  const [reachX, , reachZ] = piece.size;
  const hasRoom = [1, 3].every((side) =>
    plan.isFree(strip(tile, (tile.heading + side) & 3, 2, reachX, reachZ)),
  );
  const placement = placeAt(piece, tile, tile.level, tile.heading);
  if (!hasRoom || !suits(plan.relief, placement, GATE_EARTHWORKS)) return false;
  plan.add(placement);
  return true;
}

/** Tries a lamp on either side of a level tile. */
export function addLamp(plan: Plan, tile: Tile): boolean {
  const piece = tile.climb === 0 ? plan.pick('lamp') : undefined;
  if (!piece) return false;
  const first = plan.dice.chance(50) ? 1 : 3;
  return [first, opposite(first)].some((side) => {
    const frontage = frontageOf(tile, side);
    const placement = placeBefore(piece, frontage, frontage.heading, tile.level);
    if (!plan.isFree(placement.area) || !suits(plan.relief, placement, LAMP_EARTHWORKS)) return false;
    plan.add(placement);
    return true;
  });
}

/** Puts railings wherever a paving has a drop beside it. Call it last, since they take whatever columns are free. */
export function* addRailings(plan: Plan): Generator<void, void> {
  const { pavings } = plan.parts;
  for (let i = 0; i < pavings.length; i++) {
    for (let side = 0; side < 4; side++) railSide(plan, pavings[i], side);
    if (i % 4 === 0) yield;
  }
}

function railSide(plan: Plan, paving: Paving, side: number): void {
  const { west, north, east, south } = paving.area;
  const along = (side + 1) & 3;
  const length = side & 1 ? south - north + 1 : east - west + 1;
  // The corner from which this side runs along the next heading, and then the column outside it.
  const corner = { x: side === 1 || side === 2 ? east : west, z: side <= 1 ? south : north };
  const first = ahead(corner, side, 1);
  const hasDrop = (column: Column): boolean =>
    plan.isFree(areaAround(column.x, column.z, 0)) &&
    pavingTop(paving, column.x, column.z) - plan.relief.levelAt(column) >= LEAST_RAILED_DROP;
  // A railing comes in whole runs as long as a tile, which looks built where single posts would look scattered.
  for (let start = 0; start < length; start += TILE) {
    const end = Math.min(length, start + TILE);
    if (!hasDrop(ahead(first, along, (start + end) >> 1))) continue;
    const turnsCorner = end === length && paving.rise === 0;
    for (let i = start; i < end + Number(turnsCorner); i++) addRail(plan, paving, ahead(first, along, i));
  }
}

function addRail(plan: Plan, paving: Paving, { x, z }: Column): void {
  if (!plan.isFree(areaAround(x, z, 0))) return;
  const hasLight = paving.rise === 0 && (x + z) % LIGHT_INTERVAL === 0;
  plan.parts.rails.set(columnKey(x, z), { x, z, y: pavingTop(paving, x, z) + 1, needsWall: true, hasLight });
}
