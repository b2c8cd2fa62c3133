/** The things that a place is made of, as plain data. A `level` or a `floor` is the y of the block that one walks on. */
import { type Area, areaAround } from '../../../../scripts/worldgen/area';
import { turn } from '../../../../scripts/worldgen/features/site-plan';
import type { Piece } from '../catalogue';
import { ahead, type Column, opposite, rowIn } from '../headings';

/** A piece that has been set down. (x, z) is its middle. */
export interface Placement extends Column {
  readonly piece: Piece;
  readonly floor: number;
  /** The heading that its front faces. */
  readonly turns: number;
  /** 0 for the piece as it was drawn, or else one of its `swaps`, from 1. */
  readonly look: number;
  readonly area: Area;
}

/** Level ground, or a flight of steps that climbs by one in each of its first `rise` rows. */
export interface Paving {
  readonly area: Area;
  /** At its foot. */
  readonly level: number;
  readonly rise: number;
  /** The way up. */
  readonly heading: number;
}

/** It is five wide, and its outer columns carry railings. */
export interface Bridge {
  readonly area: Area;
  readonly heading: number;
  readonly length: number;
  /** Of the lanes before and after it, of its highest part, and of the water. */
  readonly nearLevel: number;
  readonly farLevel: number;
  readonly crown: number;
  readonly water: number;
}

/** One block of railing. */
export interface Rail extends Column {
  readonly y: number;
  /** Whether it needs a wall built up to it from the ground. */
  readonly needsWall: boolean;
  readonly hasLight: boolean;
}

export interface Parts {
  readonly placements: Placement[];
  readonly pavings: Paving[];
  readonly bridges: Bridge[];
  /** By `columnKey`. */
  readonly rails: Map<number, Rail>;
}

/** No two columns of one place have the same key. */
export function columnKey(x: number, z: number): number {
  return ((x & 1023) << 10) | (z & 1023);
}

export function placeAt(piece: Piece, { x, z }: Column, floor: number, turns: number, look = 0): Placement {
  const { size } = piece;
  const area = turns & 1 ? areaAround(x, z, size[2], size[0]) : areaAround(x, z, size[0], size[2]);
  return { piece, x, z, floor, turns, look, area };
}

/** Sets a piece down so that someone who stands at `doorstep` with this heading has its entrance one block ahead. */
export function placeBefore(piece: Piece, doorstep: Column, heading: number, floor: number): Placement {
  const entrance = piece.markers.find((marker) => marker[3] === 'entrance');
  const middle = ahead(doorstep, heading, piece.size[2] + 1, entrance ? entrance[0] : 0);
  return placeAt(piece, middle, floor, opposite(heading));
}

/** The y of its highest layer. */
export function topOf({ floor, piece }: Placement): number {
  return floor - piece.sink + piece.size[1];
}

/** Whether the ground is levelled for it. */
export function isFooted({ piece }: Placement): boolean {
  return piece.footing === 'terrace' || piece.footing === 'posts';
}

export function isInTheOpen({ piece }: Placement): boolean {
  return piece.footing !== 'buried';
}

/** The world's cell for one of a piece's, which counts as `Sketch` does. */
export function cellOfPiece(
  { piece, x, z, floor, turns }: Placement,
  across: number,
  up: number,
  along: number,
): Column & { readonly y: number } {
  const [east, south] = turn(across, along, turns);
  return { x: x + east, y: floor + 1 - piece.sink + up, z: z + south };
}

/** A paving that is entered at `level` with this heading, and left `climb` higher, or lower if that is negative. */
export function slope(area: Area, heading: number, level: number, climb: number): Paving {
  return climb >= 0
    ? { area, level, rise: climb, heading }
    : { area, level: level + climb, rise: -climb, heading: opposite(heading) };
}

/** The y of a paving's top block in a column, which may lie beside it. */
export function pavingTop({ area, level, rise, heading }: Paving, x: number, z: number): number {
  return rise === 0 ? level : level + Math.min(rise, rowIn(area, heading, x, z) + 1);
}

/** The y of a bridge's top block in a row. Rows −1 and `length` are the lanes at its ends. */
export function deckTop({ nearLevel, farLevel, crown, length }: Bridge, row: number): number {
  return Math.min(crown, nearLevel + row + 1, farLevel + length - row);
}
