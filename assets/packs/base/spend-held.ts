import type { PlayerAccess } from '../../scripts/registry/pack-api';

/** Uses up one of the item in hand, unless the mode is creative. */
export function spendHeld(player: PlayerAccess, leftOver?: string): void {
  if (player.mode === 'survival') player.useUpHeld(leftOver);
}
