import type { Content } from '../../registry/content';
import type { ContentsAccess } from '../../registry/definitions/access';
import { ITEMS } from '../../registry/items';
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
}
