import { type BlockAccess, type BlockDefinition, flag, turned } from '../../../scripts/registry/pack-api';
import { follow, part } from '../circuits/part-makers';
import { beside, contentsOf, findContainer, isBuilding, opposite, SIDES } from './sides';

/** How many of each item it passes in an update, and when a furnace catches up. */
const BATCH = 4;
const EVERYTHING = 4096;

/**
 * What is above goes straight through, and only if it has somewhere to go, so ore that must wait never holds up the
 * fuel. Its own slots are for what is dropped on it or comes from another chute. False if nothing moved.
 */
function pass(chute: BlockAccess, most: number): boolean {
  const { facing, stopped } = chute.state;
  const target = stopped ? null : contentsOf(beside(chute, facing));
  if (!target) return false;
  const above = beside(chute, '+y');
  const source = above?.name === 'chute' ? null : contentsOf(above);
  return (chute.contents?.sendTo(target, most) ?? 0) + (source?.sendTo(target, most) ?? 0) > 0;
}

/** Has the chutes that fill or empty a block move all that they can at once. False if nothing moved. */
export function flushChutesAround(block: BlockAccess): boolean {
  let hasMoved = false;
  for (const way of SIDES.concat('+y', '-y')) {
    const chute = beside(block, way);
    const servesIt = chute?.name === 'chute' && (way === '-y' || chute.state.facing === opposite(way));
    if (servesIt && pass(chute, EVERYTHING)) hasMoved = true;
  }
  return hasMoved;
}

export const CHUTE: BlockDefinition = {
  ...part('chute', 'chute_side', 'Chute', '溜槽', {
    terminals: { sides: 'in', above: 'in', below: 'in' },
    rule: follow,
    shows: 'stopped',
    setting: ({ stopped }) => Number(stopped),
  }),
  tiles: ({ stopped }) => ({
    side: stopped ? 'chute_stopped' : 'chute_side',
    top: 'chute_top',
    bottom: 'part_side',
  }),
  icon: 'chute',
  form: 'boxes',
  states: [{ name: 'facing', values: ['-y'].concat(SIDES) }, flag('stopped')],
  shape: (state) => [
    [0, 11, 0, 16, 16, 16],
    [2, 8, 2, 14, 11, 14],
    [4, 5, 4, 12, 8, 12],
    state.facing === '-y' ? [6, 0, 6, 10, 5, 10] : turned([6, 1, 6, 10, 5, 16], state),
  ],
  hugsWall: true,
  slots: 4,
  updatesWhenSet: true,
  updateDelay: 0.5,
  onPlace(chute) {
    // It has been placed facing away from what was tapped.
    const ways = [opposite(chute.state.facing), '-y'].concat(SIDES);
    chute.setState({ facing: findContainer(chute, ways) ?? '-y' });
  },
  onUse(chute, player) {
    if (isBuilding(player)) return false;
    player.adjust(chute, 'turn');
    return true;
  },
  // Each move changes a container, which asks for the next update. So an idle chute costs nothing.
  onNeighbourChange: (chute) => chute.updateLater(),
  onUpdate(chute) {
    if (!chute.state.stopped) chute.collectDrops();
    pass(chute, BATCH);
  },
};
