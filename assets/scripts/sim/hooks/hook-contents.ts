import { INPUT_SLOT, OUTPUT_SLOT } from '../../protocol/player-constants';
import { BLOCKS } from '../../registry/blocks/block-table';
import type { Content } from '../../registry/content';
import type { ContentsAccess } from '../../registry/definitions/access';
import { ITEMS, stackLimit } from '../../registry/items';
import { Container } from '../items/container';
import type { Slots } from '../items/slots';
import { checkAmount, checkItem } from './hook-arguments';

/** What a pack's hooks are given of a container or a bag. definitions/access.ts describes each call. */
export class HookContents implements ContentsAccess {
  constructor(
    private readonly slots: Slots,
    private readonly content: Content,
  ) {}

  get stacks(): ContentsAccess['stacks'] {
    const { items, counts, size } = this.slots;
    return Array.from(counts.subarray(0, size), (count, slot) =>
      count > 0 ? { name: ITEMS[items[slot]].name, count } : null,
    );
  }

  get fullness(): number {
    const { items, counts, size } = this.slots;
    const shareOf = (slot: number): number => (counts[slot] > 0 ? counts[slot] / stackLimit(items[slot]) : 0);
    if (this.isFurnace) return shareOf(INPUT_SLOT);
    let sum = 0;
    for (let slot = 0; slot < size; slot++) sum += shareOf(slot);
    return sum / size;
  }

  private get isFurnace(): boolean {
    return this.slots instanceof Container && BLOCKS[this.slots.block].smelts === true;
  }

  count(item: string): number {
    return this.slots.countOf(checkItem(this.content, item));
  }

  roomFor(item: string): number {
    return this.slots.roomFor(checkItem(this.content, item));
  }

  add(item: string, count = 1): boolean {
    const fits = this.roomFor(item) >= checkAmount(count);
    if (fits) this.slots.add(this.content.itemId(item), count);
    return fits;
  }

  take(item: string, count = 1): boolean {
    const isEnough = this.count(item) >= checkAmount(count);
    if (isEnough) this.slots.remove(this.content.itemId(item), count);
    return isEnough;
  }

  sendTo(other: ContentsAccess, most: number): number {
    if (!(other instanceof HookContents)) throw new TypeError("Items go to a block's contents, or to a bag.");
    checkAmount(most);
    const { slots } = this;
    /** By item, how many more may go. */
    const allowed = new Map<number, number>();
    let moved = 0;
    for (let slot = this.isFurnace ? OUTPUT_SLOT : 0; slot < slots.size && other.slots !== slots; slot++) {
      const item = slots.items[slot];
      const allowance = allowed.get(item) ?? most;
      const count = Math.min(slots.counts[slot], allowance);
      if (count === 0) continue;
      const sent = count - other.slots.add(item, count, slots.wears[slot]);
      if (sent > 0) moved += slots.take(slot, sent);
      allowed.set(item, sent < count ? 0 : allowance - sent);
    }
    return moved;
  }
}
