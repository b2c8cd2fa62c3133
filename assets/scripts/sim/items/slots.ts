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

  /** There may be `length` slots in all. Those past `size` are reached only by their number. */
  constructor(
    readonly size: number,
    length = size,
  ) {
    this.items = new Uint16Array(length);
    this.counts = new Uint8Array(length);
    this.wears = new Uint16Array(length);
  }

  get isEmpty(): boolean {
    return this.counts.every((count, slot) => count === 0 || slot >= this.size);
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
  send(slot: number, to: Slots, count = this.counts[slot]): boolean {
    return count > 0 && this.take(slot, count - to.add(this.items[slot], count, this.wears[slot])) > 0;
  }

  /** Moves half of a stack to an empty slot, the next if it can. Returns that slot, or −1. */
  split(slot: number): number {
    const counts = this.counts.subarray(0, this.size);
    const next = counts.indexOf(0, slot);
    const empty = counts[slot] < 2 ? -1 : next >= 0 ? next : counts.indexOf(0);
    if (empty >= 0) this.put(empty, this.items[slot], this.take(slot, this.counts[slot] >> 1));
    return empty;
  }

  /** Joins the stacks from one slot on, and puts them in the order of `ranking`, with any others last. */
  sort(first: number, ranking: readonly number[]): void {
    const stacks: { item: number; count: number; wear: number; rank: number }[] = [];
    for (let slot = first; slot < this.size; slot++) {
      const [item, count, wear] = [this.items[slot], this.counts[slot], this.wears[slot]];
      const rank = ranking.indexOf(item);
      if (count > 0)
        stacks.push({ item, count, wear, rank: (rank < 0 ? ranking.length : rank) * 256 + slot });
      this.put(slot, AIR, 0);
    }
    let slot = first;
    for (const { item, count, wear } of stacks.sort((a, b) => a.rank - b.rank)) {
      const joined = slot > first ? Math.min(count, this.roomIn(slot - 1, item)) : 0;
      if (joined > 0) this.put(slot - 1, item, this.counts[slot - 1] + joined);
      if (joined < count) this.put(slot++, item, count - joined, wear);
    }
  }

  /** The slots that it gives count from `first`. */
  describe(first = 0, end = this.size): SavedStack[] {
    const stacks: SavedStack[] = [];
    for (let slot = first; slot < end; slot++) {
      const [count, wear] = [this.counts[slot], this.wears[slot]];
      if (count > 0) stacks.push({ slot: slot - first, name: ITEMS[this.items[slot]].name, count, wear });
    }
    return stacks;
  }

  /** Replaces every stack, without calling `changed`, so loading a container does not mark its chunk for saving. */
  restore(stacks: readonly SavedStack[], first = 0, end = this.size): void {
    for (const values of [this.items, this.counts, this.wears]) values.fill(0, first, end);
    for (const { slot, name, count, wear } of stacks) {
      this.items[first + slot] = storedItem(name);
      this.counts[first + slot] = count;
      this.wears[first + slot] = wear;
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
