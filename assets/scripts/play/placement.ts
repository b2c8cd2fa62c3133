/** Which way a placed block faces, and what must hold it up. */
import { BLOCK_TABLE } from '../world/block-table';
import { IS_OPAQUE } from '../world/blocks';
import { FACE_NAMES, FACE_X, FACE_Y, FACE_Z, UP } from '../world/coordinates';
import { UNLOADED, type World } from '../world/world';

/** The state of a block placed against a face. */
export function stateAgainst(block: number, face: number): number {
  const property = BLOCK_TABLE[block].state;
  if (!property) return 0;
  const value = property.name === 'axis' ? FACE_NAMES[face][1] : FACE_NAMES[face];
  return Math.max(0, property.values.indexOf(value));
}

export function isSupported(
  world: World,
  x: number,
  y: number,
  z: number,
  block: number,
  state: number,
): boolean {
  const { support, state: property } = BLOCK_TABLE[block];
  if (!support) return true;
  const face =
    property?.name === 'facing' ? FACE_NAMES.findIndex((name) => name === property.values[state]) : UP;
  const behind = world.getBlock(x - FACE_X[face], y - FACE_Y[face], z - FACE_Z[face]);
  if (behind === UNLOADED) return true;
  return support === 'soil' ? BLOCK_TABLE[behind].soil === true : IS_OPAQUE[behind] !== 0;
}
