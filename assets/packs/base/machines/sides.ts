/** How the chute and the sensor find the containers round them. */

import type {
  BlockAccess,
  ContentsAccess,
  PlayerAccess,
  StateValue,
} from '../../../scripts/registry/pack-api';

export const SIDES = ['+z', '-z', '+x', '-x'];

/** What a machine is built of. A tap on one of its parts with any of these in hand builds, and sets nothing. */
const BUILT_ON = ['chute', 'chest_sensor', 'chest', 'furnace', 'lamp'];

export const isBuilding = ({ held }: PlayerAccess): boolean => BUILT_ON.includes(held);

export const opposite = (way: StateValue): string => (String(way)[0] === '+' ? '-' : '+') + String(way)[1];

/** The next block in a direction such as `-y`. Null if it is not loaded. */
export function beside({ world, x, y, z }: BlockAccess, way: StateValue): BlockAccess | null {
  const along = (axis: string): number => Number(way === `+${axis}`) - Number(way === `-${axis}`);
  return world.blockAt(x + along('x'), y + along('y'), z + along('z'));
}

/** Machines leave a dead player's bundle alone. */
export function contentsOf(block: BlockAccess | null): ContentsAccess | null {
  return block && block.name !== 'keepsake' ? block.contents : null;
}

/** The first of these directions in which there is a container. */
export function findContainer(block: BlockAccess, ways: readonly string[]): string | undefined {
  return ways.find((way) => contentsOf(beside(block, way)));
}
