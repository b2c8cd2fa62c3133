/** The hooks that blocks with slots share. */

import type { BlockAccess, PlayerAccess } from '../../scripts/registry/pack-api';

export function openContainer(block: BlockAccess, player: PlayerAccess): void {
  player.open(block);
}

/** The `onUpdate` of a block that `smelts` and has the state `lit`. */
export function keepSmelting(block: BlockAccess): void {
  const lit = block.smelt();
  block.setState({ lit });
  if (lit) block.updateLater();
}
