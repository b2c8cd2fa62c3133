import { DOWN, FACE_X, FACE_Y, FACE_Z } from '../../../core/faces';
import { BURNS, fluidIn, IS_FLUID, IS_OPAQUE } from '../../../registry/blocks/block-traits';
import { AIR } from '../../../registry/blocks/standard-blocks';
import type { World } from '../../../voxel/world';

/** A fluid that can be swum and drowned in. */
export function isWaterLike(cell: number): boolean {
  return IS_FLUID[fluidIn(cell)] !== 0 && BURNS[cell] === 0;
}

/**
 * Whether a cell holds something like a ladder or a door and is under water all the same. Such a block keeps
 * water out of its cell, so it counts as submerged when there is water, and no air, above or beside it.
 */
export function isSubmergedBlock(world: World, x: number, y: number, z: number): boolean {
  const block = world.getBlock(x, y, z);
  if (block === AIR || IS_FLUID[block] || IS_OPAQUE[block]) return false;
  let touchesWater = false;
  for (let face = 0; face < 6; face++) {
    if (face === DOWN) continue;
    const neighbour = world.getBlock(x + FACE_X[face], y + FACE_Y[face], z + FACE_Z[face]);
    if (neighbour === AIR) return false;
    if (isWaterLike(neighbour)) touchesWater = true;
  }
  return touchesWater;
}
