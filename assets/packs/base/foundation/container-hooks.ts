/** The hooks that blocks with slots share. */

import type { BlockAccess, BlockDefinition, PlayerAccess } from '../../../scripts/registry/pack-api';
import { flushChutesAround } from '../machines/chute';

/** A furnace that catches up is refilled and emptied this often at most, which is enough for a chestful. */
const MOST_LOADS = 40;

/** A tap with a chute or a sensor in hand fits that to it instead, since a thumb cannot easily sneak as well. */
export function openContainer(block: BlockAccess, player: PlayerAccess): boolean {
  if (player.held === 'chute' || player.held === 'chest_sensor') return false;
  player.open(block);
  return true;
}

/** Makes a furnace of a block that has the state `lit`. */
export const SMELTER: Partial<BlockDefinition> = {
  slots: 3,
  smelts: true,
  onUse: openContainer,
  onUpdate(block) {
    const lit = block.smelt();
    block.setState({ lit });
    if (lit) block.updateLater();
  },
  onCatchUp(block, seconds) {
    for (let load = 0, left = seconds; load < MOST_LOADS && left > 0; load++) {
      left = block.smeltFor(left);
      if (!flushChutesAround(block)) return;
    }
  },
};
