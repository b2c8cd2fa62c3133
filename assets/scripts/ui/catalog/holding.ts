/** Ways to get an item into the hand during play. In survival mode they choose among what the player carries. */
import { HOTBAR_SLOTS } from '../../protocol/player-constants';
import type { GameConnection, GameView } from '../../protocol/views';
import { blockPlacedBy, ITEMS } from '../../registry/items';
import { catalogOf, type Variation, variantsOf } from './catalog';

function canHold({ mode, player }: GameView, item: number): boolean {
  return mode === 'creative' || player.inventory.countOf(item) > 0;
}

function slotOf({ player }: GameView, item: number): number {
  return Array.from(player.inventory.items).indexOf(item);
}

/** Puts an item in the selected slot. In survival mode it changes places with what is there. */
export function hold(game: GameConnection, item: number): void {
  const { held, selected } = game.player.inventory;
  if (item === held || !canHold(game, item)) return;
  if (game.mode === 'creative') game.send({ type: 'takeFromPalette', item: ITEMS[item].name });
  else game.send({ type: 'moveStack', from: { slot: slotOf(game, item) }, to: { slot: selected } });
}

/** The held item and those that it can be changed for, or none if there is no other. */
export function heldVariants(game: GameView, variation: Variation): number[] {
  const { held } = game.player.inventory;
  const member = 'family' in ITEMS[held] ? catalogOf(game.content).memberFor(held) : null;
  const items = member ? variantsOf(member, variation).map(({ item }) => item) : [];
  const offered = items.filter((item) => canHold(game, item));
  return offered.length > 1 ? offered : [];
}

/** Changes the held item for the next or the previous of its variants, and wraps round at their ends. */
export function stepHeld(game: GameConnection, variation: Variation, by: -1 | 1): void {
  const items = heldVariants(game, variation);
  const at = items.indexOf(game.player.inventory.held);
  if (at >= 0) hold(game, items[(at + by + items.length) % items.length]);
}

/** Holds the block that is aimed at, from its own slot if the hotbar has it. Returns why it could not, or null. */
export function pickTarget(game: GameConnection): 'tooFar' | 'notPickable' | 'notCarried' | null {
  const { target, content } = game;
  if (!target) return 'tooFar';
  const { palette } = content;
  const item = palette.includes(target.block)
    ? target.block
    : palette.find((each) => blockPlacedBy(each) === target.block);
  if (item === undefined) return 'notPickable';
  if (!canHold(game, item)) return 'notCarried';
  const slot = slotOf(game, item);
  if (slot >= 0 && slot < HOTBAR_SLOTS && item !== game.player.inventory.held)
    game.send({ type: 'select', slot });
  else hold(game, item);
  return null;
}
