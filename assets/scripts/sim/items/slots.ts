import type { Refusal } from '../../protocol/events';
import type { SavedStack } from '../../protocol/saved-data';
import type { SlotsView } from '../../protocol/views';
import { AIR } from '../../registry/blocks/standard-blocks';
import { ITEMS, stackLimit } from '../../registry/items';
import { isPlaceholderItem, storedItem } from '../../registry/registration';

/**
 * A row of stacks. An empty slot holds `AIR` and a count of 0. Each move is done in one call, so no save catches it
 * halfway.
 */
export class Slots implements SlotsView {
  readonly items: Uint16Array;
  readonly counts: Uint8Array;
  /** The uses that a tool has had. */
  readonly wears: Uint16Array;
  /** Changes whenever anything above does. */
  version = 0;

  constructor(readonly size: number) {
    this.items = new Uint16Array(size);
    this.counts = new Uint8Array(size);
    this.wears = new Uint16Array(size);
  }

  get isEmpty(): boolean {
    return this.counts.every((count) => count === 0);
  }

  /** Whether the player may put an item in a slot. */
  accepts(slot: number, item: number): boolean {
    return slot < this.size && item !== AIR;
  }

  /** Why an item did not go into a slot, or with no slot given, into any. */
  explainRefusal(_item: number, slot?: number): Refusal {
    return slot === undefined ? 'bagFull' : 'slotTaken';
  }

  countOf(item: number): number {
    let count = 0;
    for (let slot = 0; slot < this.size; slot++) if (this.items[slot] === item) count += this.counts[slot];
    return count;
  }

  roomFor(item: number): number {
    let room = 0;
    for (let slot = 0; slot < this.size; slot++) room += this.roomIn(slot, item);
    return room;
  }

  put(slot: number, item: number, count: number, wear = 0): void {
    this.items[slot] = count > 0 ? item : AIR;
    this.counts[slot] = count;
    this.wears[slot] = count > 0 ? wear : 0;
    this.changed();
  }

  /** Tops up stacks of the item, then fills empty slots. Returns how many did not fit. */
  add(item: number, count: number, wear = 0): number {
    for (const holding of [item, AIR]) {
      for (let slot = 0; slot < this.size && count > 0; slot++) {
        const moved = this.items[slot] === holding ? Math.min(count, this.roomIn(slot, item)) : 0;
        if (moved > 0) this.put(slot, item, this.counts[slot] + moved, wear);
        count -= moved;
      }
    }
    return count;
  }

  /** Takes from the last stacks first, which spares the hotbar. Returns how many were lacking. */
  remove(item: number, count: number): number {
    for (let slot = this.size - 1; slot >= 0 && count > 0; slot--) {
      if (this.items[slot] === item) count -= this.take(slot, count);
    }
    return count;
  }

  /** Returns how many there were to take. */
  take(slot: number, count: number): number {
    const taken = Math.min(count, this.counts[slot]);
    this.put(slot, this.items[slot], this.counts[slot] - taken, this.wears[slot]);
    return taken;
  }

  /** Adds a stack to another of its kind as far as it fits, or else swaps the two. False if it is refused. */
  move(slot: number, to: Slots, toSlot: number): boolean {
    const [item, count, wear] = [this.items[slot], this.counts[slot], this.wears[slot]];
    if (to === this && toSlot === slot) return true;
    if (!to.accepts(toSlot, item)) return false;
    const room = to.roomIn(toSlot, item);
    if (room > 0) {
      to.put(toSlot, item, to.counts[toSlot] + this.take(slot, room), wear);
      return true;
    }
    if (!this.accepts(slot, to.items[toSlot])) return false;
    this.put(slot, to.items[toSlot], to.counts[toSlot], to.wears[toSlot]);
    to.put(toSlot, item, count, wear);
    return true;
  }

  /** Moves as much of a stack as fits anywhere in other slots. False if none does. */
  send(slot: number, to: Slots): boolean {
    const count = this.counts[slot];
    return count > 0 && this.take(slot, count - to.add(this.items[slot], count, this.wears[slot])) > 0;
  }

  /** Moves half of a stack to an empty slot, the next if it can. Returns that slot, or −1. */
  split(slot: number): number {
    const next = this.counts.indexOf(0, slot);
    const empty = this.counts[slot] < 2 ? -1 : next >= 0 ? next : this.counts.indexOf(0);
    if (empty >= 0) this.put(empty, this.items[slot], this.take(slot, this.counts[slot] >> 1));
    return empty;
  }

  describe(): SavedStack[] {
    const stacks: SavedStack[] = [];
    this.counts.forEach((count, slot) => {
      if (count > 0) stacks.push({ slot, name: ITEMS[this.items[slot]].name, count, wear: this.wears[slot] });
    });
    return stacks;
  }

  /** Replaces every stack, without calling `changed`, so loading a container does not mark its chunk for saving. */
  restore(stacks: readonly SavedStack[]): void {
    for (const values of [this.items, this.counts, this.wears]) values.fill(0);
    for (const { slot, name, count, wear } of stacks) {
      this.items[slot] = storedItem(name);
      this.counts[slot] = count;
      this.wears[slot] = wear;
    }
    this.version++;
  }

  protected changed(): void {
    this.version++;
  }

  private roomIn(slot: number, item: number): number {
    const isFree = this.items[slot] === AIR || (this.items[slot] === item && !isPlaceholderItem(item));
    return isFree && this.accepts(slot, item) ? Math.max(0, stackLimit(item) - this.counts[slot]) : 0;
  }
}
