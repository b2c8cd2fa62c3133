/** Doors and shutters that stand side by side, and open as a pair. */
import { LEFT_OF } from '../../core/faces';
import { frontOf, propertyOf } from '../../registry/blocks/block-states';
import { IS_PART, IS_SHAPED, IS_SOLID } from '../../registry/blocks/block-traits';
import { NO_FACE } from '../../registry/blocks/pairs';
import type { BlockState } from '../../registry/definitions/common';
import type { Place } from '../../voxel/coordinates';
import type { World } from '../../voxel/world';
import { squeezeOutOf } from '../players/avatar';
import type { WorldContext } from '../world-context';
import { cellBeyond, changeState, placeBeyond } from './support';

/** A door, gate, trapdoor or shutter that is no part of a circuit. */
export function isOpenable(cell: number): boolean {
  return IS_PART[cell] === 0 && propertyOf(cell, 'open') !== undefined;
}

/** The side that a door's hinge is on. */
function hingeFace(cell: number): number {
  return LEFT_OF[frontOf(cell) ^ 1] ^ (propertyOf(cell, 'hinge') === 'left' ? 0 : 1);
}

/** Whether `other` has a hinge too, and stands in line with `cell`. */
function isInLine(cell: number, other: number): boolean {
  return (
    propertyOf(other, 'hinge') !== undefined &&
    IS_PART[other] === IS_PART[cell] &&
    frontOf(other) === frontOf(cell) &&
    propertyOf(other, 'half') === propertyOf(cell, 'half')
  );
}

/** The place of the other leaf of a double door, or null. */
export function findOtherLeaf(world: World, at: Place): Place | null {
  const cell = world.getCell(at.x, at.y, at.z);
  if (propertyOf(cell, 'hinge') === undefined) return null;
  const face = hingeFace(cell) ^ 1;
  const other = cellBeyond(world, at, face);
  return isInLine(cell, other) && hingeFace(other) === face ? placeBeyond(at, face) : null;
}

/** The side on which a door that is about to be placed has a single door to pair with, or `NO_FACE`. */
export function findSingleDoor(world: World, at: Place, cell: number): number {
  if (propertyOf(cell, 'hinge') === undefined) return NO_FACE;
  const left = LEFT_OF[frontOf(cell) ^ 1];
  const isSingle = (face: number): boolean =>
    isInLine(cell, cellBeyond(world, at, face)) && !findOtherLeaf(world, placeBeyond(at, face));
  return [left, left ^ 1].find(isSingle) ?? NO_FACE;
}

/** The hinge of a door whose latch is on this side. */
export function hingeAwayFrom(cell: number, face: number): 'left' | 'right' {
  return face === LEFT_OF[frontOf(cell) ^ 1] ? 'right' : 'left';
}

/** Like `changeState`, but a double door opens as one, and whoever is now inside the block steps aside. */
export function swingOrChange({ world, players }: WorldContext, at: Place, changes: BlockState): void {
  const change = (place: Place, state: BlockState): void => {
    changeState(world, place, state);
    const cell = world.getCell(place.x, place.y, place.z);
    if (IS_SHAPED[cell] && IS_SOLID[cell]) squeezeOutOf(players, place);
  };
  change(at, changes);
  const leaf = 'open' in changes && isOpenable(world.getCell(at.x, at.y, at.z)) && findOtherLeaf(world, at);
  if (leaf && isOpenable(world.getCell(leaf.x, leaf.y, leaf.z))) change(leaf, { open: changes.open });
}
