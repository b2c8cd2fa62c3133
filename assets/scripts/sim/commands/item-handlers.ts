/** The commands that move, make and barter items. */

import { HOTBAR_SLOTS } from '../../protocol/player-constants';
import { BLOCKS } from '../../registry/blocks/block-table';
import type { Deed } from '../../registry/definitions/pack';
import type { Recipe } from '../../registry/recipes';
import type { Place } from '../../voxel/coordinates';
import { Container } from '../items/container';
import type { Slots } from '../items/slots';
import { VISITING } from '../players/avatar';
import type { Player } from '../players/player';
import { type CommandContext, handlers, isAtHand } from './handler';

/** The bag, or the container at a place. Null if that is gone or out of reach. */
function slotsAt(at: Place | undefined, context: CommandContext): Slots | null {
  if (!at) return context.player.inventory;
  if (context.player.isVisitor) throw VISITING;
  return isAtHand(context, at) ? context.systems.containers.at(at.x, at.y, at.z) : null;
}

function noteUsed({ systems }: CommandContext, ...ends: readonly Slots[]): void {
  for (const slots of ends) if (slots instanceof Container) systems.containers.noteUsed(slots);
}

/** False if something is lacking, or there is no room, which the player is told. */
function make(
  recipe: Recipe | undefined,
  { inventory, events, goals }: Player,
  deed?: Deed,
  times = 1,
): boolean {
  if (!recipe) throw new RangeError('This world has no such recipe or trade.');
  let outcome = inventory.exchange(recipe);
  const isMade = outcome === 'made';
  while (outcome === 'made' && --times > 0) outcome = inventory.exchange(recipe);
  if (outcome === 'bagFull') events.showMessage(outcome);
  if (!isMade) return false;
  events.playSound('pickup');
  goals.check(deed);
  return true;
}

export const ITEM_HANDLERS = handlers({
  select: { allows: 'anyone', apply: ({ slot }, { player }) => player.inventory.select(slot) },
  moveStack: {
    allows: 'anyone',
    apply({ from, to }, context) {
      const [source, target] = [slotsAt(from.at, context), slotsAt(to.at, context)];
      if (!source || !target || !(source.counts[from.slot] > 0) || to.slot >= target.items.length) return;
      const item = source.items[from.slot];
      if (source.move(from.slot, target, to.slot)) noteUsed(context, source, target);
      else context.player.events.showMessage(target.explainRefusal(item, to.slot));
    },
  },
  sendStack: {
    allows: 'member',
    apply({ from, to, onlyHalf }, context) {
      const [source, target] = [slotsAt(from.at, context), slotsAt(to, context)];
      if (!source || !target || source === target || !(source.counts[from.slot] > 0)) return;
      const count = Math.ceil(source.counts[from.slot] / (onlyHalf ? 2 : 1));
      if (source.send(from.slot, target, count)) noteUsed(context, source, target);
      else context.player.events.showMessage(target.explainRefusal(source.items[from.slot]));
    },
  },
  sortStacks: {
    allows: 'anyone',
    apply({ at }, context) {
      const slots = slotsAt(at, context);
      // Each slot of a furnace has its own purpose.
      if (!slots || (slots instanceof Container && BLOCKS[slots.block].smelts)) return;
      slots.sort(at ? 0 : HOTBAR_SLOTS, context.systems.environment.content.items);
      noteUsed(context, slots);
    },
  },
  quickStack: {
    allows: 'member',
    apply({ at }, context) {
      const { inventory, events } = context.player;
      const container = slotsAt(at, context);
      if (!container) return;
      let [matches, moved] = [0, 0];
      for (let slot = HOTBAR_SLOTS; slot < inventory.size; slot++) {
        if (container.countOf(inventory.items[slot]) === 0) continue;
        matches++;
        if (inventory.send(slot, container)) moved++;
      }
      if (moved > 0) noteUsed(context, container);
      else events.showMessage(matches > 0 ? 'chestFull' : 'nothingToStack');
    },
  },
  splitStack: { allows: 'anyone', apply: ({ slot }, { player }) => player.inventory.split(slot) },
  throwStack: {
    allows: 'member',
    apply: ({ slot }, { player, systems }) => systems.drops.throwStack(player, slot),
  },
  craft: {
    allows: 'member',
    apply: ({ recipe, times }, { player, systems }) =>
      make(systems.environment.content.recipes[recipe], player, undefined, times),
  },
  trade: {
    allows: 'member',
    apply: ({ trade }, context) =>
      isAtHand(context, context.player.access.tradingAt) &&
      make(context.systems.environment.content.trades[trade], context.player, 'traded'),
  },
  takeFromPalette: {
    allows: 'creative',
    apply({ item: name }, { player: { inventory }, systems }) {
      const { content } = systems.environment;
      const item = content.itemId(name);
      if (!content.palette.includes(item)) throw new Error(`"${name}" is not in the palette.`);
      inventory.put(inventory.selected, item, 1);
    },
  },
});
