/** Finds power that is offered to an ordinary door, so that the player can be told why nothing happens. */
import { FACE_X, FACE_Y, FACE_Z } from '../../core/faces';
import { BLOCKS } from '../../registry/blocks/block-table';
import { terminalsOf } from '../../registry/blocks/block-traits';
import { INPUT, NO_TERMINAL, terminalOn } from '../../registry/blocks/terminals';
import type { World } from '../../voxel/world';
import { isOpenable } from '../blocks/doors';
import { worksDoors } from './graph/contacts';

function isPlainDoor(cell: number): boolean {
  return BLOCKS[cell].support === 'half' && isOpenable(cell);
}

/** Whether a cell holds an ordinary door next to a part that would open a powered one, or such a part next to one. */
export function powersPlainDoor(world: World, x: number, y: number, z: number): boolean {
  const block = world.getBlock(x, y, z);
  const isDoor = isPlainDoor(block);
  for (let face = 0; face < 6; face++) {
    const [nextX, nextY, nextZ] = [x + FACE_X[face], y + FACE_Y[face], z + FACE_Z[face]];
    const isPair = isDoor
      ? givesPower(world, nextX, nextY, nextZ, face ^ 1)
      : isPlainDoor(world.getBlock(nextX, nextY, nextZ)) && givesPower(world, x, y, z, face);
    if (isPair) return true;
  }
  for (let corner = 0; corner < 4; corner++) {
    const next = world.getBlock(x + (corner & 1 ? 1 : -1), y, z + (corner & 2 ? 1 : -1));
    if (isDoor ? worksDoors(next) : worksDoors(block) && isPlainDoor(next)) return true;
  }
  return false;
}

function givesPower(world: World, x: number, y: number, z: number, face: number): boolean {
  const terminal = terminalOn(terminalsOf(world.getCell(x, y, z)), face);
  return terminal !== NO_TERMINAL && terminal < INPUT;
}
