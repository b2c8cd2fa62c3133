import type { Refusal } from '../../protocol/events';
import { CARRIED_SLOTS, INVENTORY_SLOTS } from '../../protocol/player-constants';
import { AIR } from '../../registry/blocks/standard-blocks';
import { WORN_PLACES } from '../../registry/definitions/perks';
import { ITEMS, usesOf } from '../../registry/items';
import type { Ingredient, Recipe } from '../../registry/recipes';
import { Slots } from './slots';

/** The slot in which an item is worn, or −1. */
export function wornSlotOf(item: number): number {
  const { worn } = ITEMS[item];
  return worn ? INVENTORY_SLOTS + WORN_PLACES.indexOf(worn.on) : -1;
}

/** All that a player carries. The hotbar's slots come first, then the bag's, and then those of what is worn. */
export class Inventory extends Slots {
  selected = 0;

  constructor() {
    super(INVENTORY_SLOTS, CARRIED_SLOTS);
  }

  get held(): number {
    return this.items[this.selected];
  }

  select(slot: number): void {
    this.selected = slot;
    this.changed();
  }

  override accepts(slot: number, item: number): boolean {
    return slot < this.size ? item !== AIR : slot === wornSlotOf(item);
  }

  override explainRefusal(item: number, slot?: number): Refusal {
    return slot !== undefined && !this.accepts(slot, item)
      ? 'notWornThere'
      : super.explainRefusal(item, slot);
  }

  /** Uses the held tool once, if it is one. True if that breaks it. */
  wearHeld(): boolean {
    return ITEMS[this.held].tool !== undefined && this.wearOut(this.selected);
  }

  /** Likewise for whatever is in a slot. Of a stack, only one breaks. */
  wearOut(slot: number): boolean {
    const uses = usesOf(this.items[slot]);
    if (uses === 0) return false;
    const wear = this.wears[slot] + 1 < uses ? this.wears[slot] + 1 : 0;
    this.put(slot, this.items[slot], this.counts[slot] - (wear === 0 ? 1 : 0), wear);
    return wear === 0;
  }

  /** How many of an ingredient there are, counting its substitutes. */
  supplyOf({ choices }: Ingredient): number {
    return choices.reduce((sum, item) => sum + this.countOf(item), 0);
  }

  /** Crafts or barters, wholly or not at all. */
  exchange({ gives, takes }: Recipe): 'made' | 'lacking' | 'bagFull' {
    if (takes.some((ingredient) => this.supplyOf(ingredient) < ingredient.count)) return 'lacking';
    const before = this.describe();
    // Two ingredients may draw on the same stacks, so each is counted again as it is taken.
    const isPaid = takes.every(
      ({ choices, count }) => choices.reduce((owed, item) => this.remove(item, owed), count) === 0,
    );
    if (isPaid && this.add(gives.item, gives.count) === 0) return 'made';
    this.restore(before);
    return isPaid ? 'bagFull' : 'lacking';
  }
}
