/** What holds a block up, and how the two halves of a door find each other. */

import { DOWN, FACE_X, FACE_Y, FACE_Z, UP } from '../../core/faces';
import { describeState, frontOf, propertyOf, withState } from '../../registry/blocks/block-states';
import { BLOCK_OF, BLOCKS } from '../../registry/blocks/block-table';
import { GIVES_WAY, IS_OPAQUE, IS_SOLID, IS_TANGIBLE } from '../../registry/blocks/block-traits';
import { isPaired, isPartner, otherPart, partnerFace } from '../../registry/blocks/pairs';
import { UNLOADED } from '../../registry/blocks/standard-blocks';
import type { BlockState } from '../../registry/definitions/common';
import type { Place } from '../../voxel/coordinates';
import type { World } from '../../voxel/world';
import { isWaterLike } from '../players/body/submersion';

/** 1 if the other half of a door is above this one, or else −1. */
export function towardsOtherHalf(cell: number): number {
  return propertyOf(cell, 'half') === 'lower' ? 1 : -1;
}

export function placeBeyond({ x, y, z }: Place, face: number): Place {
  return { x: x + FACE_X[face], y: y + FACE_Y[face], z: z + FACE_Z[face] };
}

export function cellBeyond(world: World, { x, y, z }: Place, face: number): number {
  return world.getCell(x + FACE_X[face], y + FACE_Y[face], z + FACE_Z[face]);
}

/** Changes some properties of a block, and of its other half if it has one. */
export function changeState(world: World, at: Place, changes: BlockState): void {
  const cell = world.getCell(at.x, at.y, at.z);
  world.setCell(at.x, at.y, at.z, withState(cell, changes));
  if (!isPaired(cell)) return;
  const { x, y, z } = placeBeyond(at, partnerFace(cell));
  const other = world.getCell(x, y, z);
  const property = BLOCKS[cell].support as 'half' | 'part';
  if (BLOCK_OF[other] === BLOCK_OF[cell])
    world.setCell(
      x,
      y,
      z,
      withState(other, { ...changes, [property]: describeState(otherPart(cell))[property] }),
    );
}

/** For the supports `base`, `wall`, `water` and `part`. */
function isHeld(world: World, at: Place, cell: number): boolean {
  const { support, id } = BLOCKS[cell];
  const isOnWall = support === 'wall' || propertyOf(cell, 'mounted') === true;
  const face =
    support === 'part'
      ? partnerFace(cell)
      : isOnWall
        ? frontOf(cell) ^ 1
        : propertyOf(cell, 'hanging')
          ? UP
          : DOWN;
  const holder = cellBeyond(world, at, face);
  if (holder === UNLOADED) return true;
  if (support === 'part') return isPartner(cell, holder);
  if (support === 'water') return isWaterLike(holder);
  if (support === 'wall') return IS_SOLID[holder] !== 0 || BLOCK_OF[cellBeyond(world, at, UP)] === id;
  // A chain holds a lantern up, though a body may pass through it.
  const isFirm = IS_TANGIBLE[holder] !== 0 && !GIVES_WAY[holder] && !BLOCKS[holder].support;
  return IS_SOLID[holder] !== 0 || isFirm;
}

/** For the supports `stem` and `ceiling`: a plant that grows from something solid, a block at a time. */
function isRooted(holder: number, block: number): boolean {
  return holder === UNLOADED || IS_SOLID[holder] !== 0 || BLOCK_OF[holder] === block;
}

/** A cell that is not loaded counts as support, so nothing breaks at the edge of the loaded land. */
export function isSupported(world: World, x: number, y: number, z: number, cell: number): boolean {
  const { support, id } = BLOCKS[cell];
  if (!support) return true;
  if (support === 'half') return world.getBlock(x, y + towardsOtherHalf(cell), z) === id;
  if (support === 'stem' || support === 'ceiling')
    return isRooted(world.getCell(x, support === 'stem' ? y - 1 : y + 1, z), id);
  if (support === 'base' || support === 'wall' || support === 'water' || support === 'part')
    return isHeld(world, { x, y, z }, cell);
  const { facing, extended } = describeState(cell);
  if (extended === false) return true;
  const front = facing && support !== 'floor' ? frontOf(cell) : UP;
  const face = extended ? front : front ^ 1;
  const behind = world.getCell(x + FACE_X[face], y + FACE_Y[face], z + FACE_Z[face]);
  if (behind === UNLOADED) return true;
  if (support === 'piston') return BLOCKS[behind].support === 'piston';
  return support === 'soil' ? BLOCKS[behind].soil === true : IS_OPAQUE[behind] !== 0;
}
