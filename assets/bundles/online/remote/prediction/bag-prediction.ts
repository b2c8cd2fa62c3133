import type { ServerMessageOf } from '../../wire/server-messages';
import type { WireIds } from '../../wire/wire-ids';
import { HOTBAR_SLOTS, CARRIED_SLOTS } from '../../../../scripts/protocol/player-constants';
import type { Inventory } from '../../../../scripts/sim/items/inventory';

/** The choice of slot is kept like one more slot, after the real ones. */
const SELECTED = CARRIED_SLOTS;

/**
 * Shows the player's own changes to their bag at once. A slot that they have changed keeps what they made of it until
 * the room has answered, and every other slot shows what the room last said.
 */
export class BagPrediction {
  /** By slot, as `stackAt` packs them: what the room last said, and what the bag was last seen to hold. */
  private readonly confirmed: number[];
  private readonly seen: number[];
  /** By slot, the number of the last action that changed it. */
  private readonly changedBy: number[];
  private seenVersion: number;
  private isSettled = true;

  constructor(
    private readonly inventory: Inventory,
    private readonly ids: WireIds,
  ) {
    this.seen = Array.from({ length: SELECTED + 1 }, (_, slot) => this.stackAt(slot));
    this.confirmed = this.seen.slice();
    this.changedBy = this.seen.map(() => 0);
    this.seenVersion = inventory.version;
  }

  /** Call after an action has been predicted. */
  noteChanges(action: number): void {
    if (this.inventory.version === this.seenVersion) return;
    for (let slot = 0; slot <= SELECTED; slot++) {
      if (this.stackAt(slot) !== this.seen[slot]) this.changedBy[slot] = action;
      this.seen[slot] = this.stackAt(slot);
    }
    this.seenVersion = this.inventory.version;
    this.isSettled = false;
  }

  receive({ selected, slots }: ServerMessageOf<'bag'>): void {
    for (let i = 0; i + 3 < slots.length; i += 4)
      if (slots[i] < SELECTED)
        this.confirmed[slots[i]] = packStack(this.ids.item(slots[i + 1]), slots[i + 2], slots[i + 3]);
    this.confirmed[SELECTED] = selected % HOTBAR_SLOTS;
    this.isSettled = false;
  }

  /** The room has applied the actions up to this one. With `Infinity`, nothing is predicted any more. */
  acknowledge(action: number): void {
    const { inventory, confirmed, seen, changedBy } = this;
    if (this.isSettled) return;
    this.isSettled = true;
    for (let slot = 0; slot <= SELECTED; slot++) {
      if (changedBy[slot] > action) {
        this.isSettled = false;
        continue;
      }
      const stack = confirmed[slot];
      changedBy[slot] = 0;
      if (stack === seen[slot]) continue;
      seen[slot] = stack;
      if (slot === SELECTED) inventory.select(stack);
      else
        inventory.put(
          slot,
          stack % 0x10000,
          Math.floor(stack / 0x10000) % 0x100,
          Math.floor(stack / 0x1000000),
        );
    }
    this.seenVersion = inventory.version;
  }

  private stackAt(slot: number): number {
    const { items, counts, wears, selected } = this.inventory;
    return slot === SELECTED ? selected : packStack(items[slot], counts[slot], wears[slot]);
  }
}

/** A stack as one number, so that two are quick to compare. */
function packStack(item: number, count: number, wear: number): number {
  return item + count * 0x10000 + wear * 0x1000000;
}
