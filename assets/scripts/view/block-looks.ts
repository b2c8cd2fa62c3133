import { TILES } from '../baked/tiles';
import { BLOCK_TABLE } from '../world/block-table';
import { FACE_NAMES } from '../world/coordinates';

/** For each face, its corners as seen from outside: bottom left first, counter-clockwise. */
// prettier-ignore
export const FACE_CORNERS: readonly (readonly (readonly [number, number, number])[])[] = [
  [[1, 0, 1], [1, 0, 0], [1, 1, 0], [1, 1, 1]],
  [[0, 0, 0], [0, 0, 1], [0, 1, 1], [0, 1, 0]],
  [[0, 1, 1], [1, 1, 1], [1, 1, 0], [0, 1, 0]],
  [[0, 0, 0], [1, 0, 0], [1, 0, 1], [0, 0, 1]],
  [[0, 0, 1], [1, 0, 1], [1, 1, 1], [0, 1, 1]],
  [[1, 0, 0], [0, 0, 0], [0, 1, 0], [1, 1, 0]],
];

/** How bright each face is drawn, so that edges read without any sun. */
export const FACE_SHADE: readonly number[] = [0.86, 0.86, 1, 0.68, 0.78, 0.78];

/** The axis that a block's top and bottom lie along. */
export function grainAxis(block: number, state: number): string {
  const property = BLOCK_TABLE[block].state;
  return property?.name === 'axis' ? property.values[state] : 'y';
}

export function faceTile(block: number, face: number, state = 0): number {
  const { tiles } = BLOCK_TABLE[block];
  if (!tiles) return TILES.white;
  const sign = FACE_NAMES[face][0];
  const axis = FACE_NAMES[face][1];
  if (axis !== grainAxis(block, state)) return TILES[tiles.side];
  return TILES[(sign === '-' ? tiles.bottom : undefined) ?? tiles.top ?? tiles.side];
}

/** The flat picture that stands for a block, or −1 if it is shown as a cube. */
export function iconTile(block: number): number {
  const { icon } = BLOCK_TABLE[block];
  return icon ? TILES[icon] : -1;
}
