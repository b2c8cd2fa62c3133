/**
 * The vertex of a model's quad. It has the size of a cube's (see vertex.ts), and the same fields for the light, the cell
 * and the tile. But its corner may lie outside the cell and names its own point of the tile, so the rest is packed as
 * digits and not as bits.
 *
 *   corner word                                            quad word
 *    0–15  x, y and z, then the point's remainder by 3      16–19  the way that it looks
 *   24–30  near: the point divided by 3
 *   24–27  far: the point divided by 3; 28–29 the region
 *   30–31  `FAR_MODEL` or `NEAR_MODEL`
 *
 * A far quad makes room for its region by naming its point in quarters of the tile.
 */
import { DOWN, EAST, NORTH, SOUTH, UP, WEST } from '../../../core/faces';
import { type ModelCorner, MODEL_REACH, type TilePoint } from '../../../registry/definitions/model';
import type { CellQuad } from '../../../registry/models/cell-model';

export const FAR_MODEL = 1 << 30;
export const NEAR_MODEL = 1 << 31;
export const ANY_MODEL = FAR_MODEL | NEAR_MODEL;

/** By axis: how many values a corner can have. */
export const CORNER_DIGITS: readonly number[] = MODEL_REACH.map((reach) => 17 + 2 * reach);
/** How many values each of u and v can have. */
export const NEAR_POINTS = 17;
export const FAR_POINTS = 5;

/** The ways of looking that follow the six faces. A crossed card is lit evenly, as a plant is. */
export const LOOKS_EVERY_WAY = 6;
export const GLOWS = 7;
/** Slopes that look up and to the east, west, south and north. */
export const FIRST_SLOPE = 8;
/** Upright quads that look between two sides. Add 1 for west, and 2 for north. */
export const FIRST_DIAGONAL = 12;

/** The tangent of 22.5°, half way from an axis to a diagonal. */
const HALF_WAY = 0.414;

export function packModelCorner(corner: ModelCorner, uv: TilePoint, isFar: boolean): number {
  // Without JIT, taking a list apart by a pattern costs ten times as much.
  const { 0: x, 1: y, 2: z } = corner;
  const { 0: u, 1: v } = uv;
  const { 0: width, 1: height, 2: depth } = CORNER_DIGITS;
  const point = isFar ? ((u + 2) >> 2) + ((v + 2) >> 2) * FAR_POINTS : u + v * NEAR_POINTS;
  const place =
    x + MODEL_REACH[0] + width * (y + MODEL_REACH[1] + height * (z + MODEL_REACH[2] + depth * (point % 3)));
  return place | ((point / 3) << 24) | (isFar ? FAR_MODEL : NEAR_MODEL);
}

/** The nearest of the ways of looking that a vertex can name. */
export function wayOfLooking({ normal: { 0: x, 1: y, 2: z }, isTwoSided }: CellQuad): number {
  const level = Math.sqrt(x * x + z * z);
  const side = Math.abs(x) > Math.abs(z) ? (x > 0 ? 0 : 1) : z > 0 ? 2 : 3;
  if (level <= y * HALF_WAY) return UP;
  if (y >= level * HALF_WAY) return FIRST_SLOPE + side;
  if (-y >= level * HALF_WAY) return DOWN;
  if (Math.min(Math.abs(x), Math.abs(z)) < Math.max(Math.abs(x), Math.abs(z)) * HALF_WAY)
    return [EAST, WEST, SOUTH, NORTH][side];
  return isTwoSided ? LOOKS_EVERY_WAY : FIRST_DIAGONAL + (x < 0 ? 1 : 0) + (z < 0 ? 2 : 0);
}
