import { FACE_X, FACE_Y, FACE_Z } from '../../../core/faces';
import { BURNS, IS_SOLID } from '../../../registry/blocks/block-traits';
import { UNLOADED } from '../../../registry/blocks/standard-blocks';
import type { Body, Collider } from '../../../voxel/collision';
import { isSamePlace, type Place } from '../../../voxel/coordinates';
import type { World } from '../../../voxel/world';

/** Blocks from a bed, along each axis, within which a place to stand is sought. */
export const BEDSIDE_REACH = 3;

/**
 * The nearest place to a bed where a body can stand, or null. The search spreads only through open cells,
 * so it never leads out of the room.
 */
export function findBedside(world: World, collider: Collider, body: Body, bed: Place): Place | null {
  const isInside = ({ x, y, z }: Place): boolean =>
    collider.overlaps(body, x - body.x, y - body.y, z - body.z);
  const cells = [bed];
  for (let i = 0; i < cells.length; i++) {
    const { x, y, z } = cells[i];
    const block = world.getBlock(x, y, z);
    if (BURNS[block] > 0) continue;
    // On a slab or another bed, the feet are half a block up.
    for (const rise of [0, 0.5]) {
      const feet = { x: x + 0.5, y: y + rise, z: z + 0.5 };
      if (!isInside(feet) && isInside({ ...feet, y: feet.y - 0.1 })) return feet;
    }
    if (i > 0 && IS_SOLID[block]) continue;
    for (let face = 0; face < 6; face++) {
      const next = { x: x + FACE_X[face], y: y + FACE_Y[face], z: z + FACE_Z[face] };
      const distance = Math.max(Math.abs(next.x - bed.x), Math.abs(next.y - bed.y), Math.abs(next.z - bed.z));
      if (distance <= BEDSIDE_REACH && !cells.some((cell) => isSamePlace(cell, next))) cells.push(next);
    }
  }
  return null;
}

/** Whether the land is loaded for this many blocks round a place, along each axis. */
export function isLoadedWithin(world: World, { x, z }: Place, reach: number): boolean {
  for (let corner = 0; corner < 4; corner++) {
    const cornerX = Math.floor(corner & 1 ? x + reach : x - reach);
    const cornerZ = Math.floor(corner & 2 ? z + reach : z - reach);
    if (world.getBlock(cornerX, 0, cornerZ) === UNLOADED) return false;
  }
  return true;
}
