/** Where a creature can stand, and step from there. With `opensDoors`, a shut door is no obstacle. */
import { propertyOf } from '../../../registry/blocks/block-states';
import {
  BURNS,
  collisionOf,
  fluidIn,
  IS_FLUID,
  IS_SHAPED,
  IS_SOLID,
} from '../../../registry/blocks/block-traits';
import { UNLOADED } from '../../../registry/blocks/standard-blocks';
import type { World } from '../../../voxel/world';
import { isOpenable } from '../../blocks/doors';

/** The most blocks that a creature will step down. */
export const SAFE_DROP = 3;
/** Sixteenths of a block that a creature steps over, as it does a carpet. */
export const LOW_STEP = 4;

/** By cell, since a search asks this very often. */
const doorways = new Map<number, boolean>();

/** A door has a hinge and two halves, and a gate has neither. A shutter or a trapdoor has one of the two. */
export function isDoorway(cell: number): boolean {
  if (IS_SHAPED[cell] === 0) return false;
  let known = doorways.get(cell);
  if (known === undefined) {
    known =
      isOpenable(cell) &&
      (propertyOf(cell, 'hinge') === undefined) === (propertyOf(cell, 'half') === undefined);
    doorways.set(cell, known);
  }
  return known;
}

/** Sixteenths from the bottom of a solid cell to the top of what a body collides with there. */
function topOf(cell: number): number {
  if (IS_SHAPED[cell] === 0) return 16;
  const boxes = collisionOf(cell);
  let top = 0;
  for (let i = 0; i < boxes.length; i++) top = Math.max(top, boxes[i][4]);
  return top;
}

/** Whether a cell holds nothing that a body collides with. An open gate does not. */
function isOpen(cell: number, opensDoors: boolean): boolean {
  if (IS_SOLID[cell] === 0) return BURNS[cell] === 0 && cell !== UNLOADED;
  return topOf(cell) === 0 || (opensDoors && isDoorway(cell));
}

/** Whether a creature can have its feet in a cell. It cannot on top of a fence, which is too high to jump onto. */
export function canStand(world: World, x: number, y: number, z: number, opensDoors = false): boolean {
  const feet = world.getCell(x, y, z);
  if (!isOpen(feet, opensDoors))
    return IS_SOLID[feet] !== 0 && topOf(feet) <= LOW_STEP && isOpen(world.getCell(x, y + 1, z), opensDoors);
  const below = world.getCell(x, y - 1, z);
  const top = IS_SOLID[below] === 0 || (opensDoors && isDoorway(below)) ? 0 : topOf(below);
  const isFloor = top > LOW_STEP && top <= 16;
  return (isFloor || IS_FLUID[fluidIn(feet)] !== 0) && isOpen(world.getCell(x, y + 1, z), opensDoors);
}

/** Whether there is headroom to jump up, or to walk out and drop, from one cell to another beside it. */
export function joins(
  world: World,
  x: number,
  y: number,
  z: number,
  toX: number,
  toY: number,
  toZ: number,
  opensDoors = false,
): boolean {
  if (toY > y) return isOpen(world.getCell(x, y + 2, z), opensDoors);
  for (let above = toY + 2; above <= y + 1; above++)
    if (!isOpen(world.getCell(toX, above, toZ), opensDoors)) return false;
  return true;
}
