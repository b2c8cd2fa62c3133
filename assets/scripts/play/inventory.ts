import { AIR } from '../world/blocks';

export const HOTBAR_SLOTS = 9;
export const INVENTORY_SLOTS = 36;
export const STACK_LIMIT = 64;

/** The hotbar, then the bag. An empty slot holds `AIR` and a count of 0. */
export class Inventory {
  readonly items = new Uint8Array(INVENTORY_SLOTS);
  readonly counts = new Uint8Array(INVENTORY_SLOTS);
  selected = 0;
  /** Changes whenever anything above does. */
  version = 0;

  get held(): number {
    return this.items[this.selected];
  }

  select(slot: number): void {
    this.selected = slot;
    this.version++;
  }

  roomFor(item: number): number {
    let room = 0;
    for (let slot = 0; slot < INVENTORY_SLOTS; slot++) {
      if (this.items[slot] === item || this.items[slot] === AIR) room += STACK_LIMIT - this.counts[slot];
    }
    return room;
  }

  /** Tops up stacks of the item, then fills empty slots. There must be room. */
  add(item: number, count: number): void {
    for (const holding of [item, AIR]) {
      for (let slot = 0; slot < INVENTORY_SLOTS && count > 0; slot++) {
        if (this.items[slot] !== holding) continue;
        const moved = Math.min(count, STACK_LIMIT - this.counts[slot]);
        this.put(slot, item, this.counts[slot] + moved);
        count -= moved;
      }
    }
  }

  spendHeld(): void {
    this.put(this.selected, this.held, this.counts[this.selected] - 1);
  }

  put(slot: number, item: number, count: number): void {
    this.items[slot] = count > 0 ? item : AIR;
    this.counts[slot] = count;
    this.version++;
  }

  swap(first: number, second: number): void {
    const item = this.items[first];
    const count = this.counts[first];
    this.put(first, this.items[second], this.counts[second]);
    this.put(second, item, count);
  }
}
