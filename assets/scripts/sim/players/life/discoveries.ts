import type { Content } from '../../../registry/content';
import { ITEMS } from '../../../registry/items';
import type { Inventory } from '../../items/inventory';

/** The items and creatures of the journal's collections that a player has found. */
export class Discoveries {
  /** Names of items and kinds of creature. It is replaced when it changes, and keeps those of a missing pack. */
  seen: readonly string[] = [];
  private readonly collectible = new Set<string>();
  private seenInventory = -1;

  constructor(
    { collections }: Content,
    private readonly inventory: Inventory,
  ) {
    for (const { items = [], creatures = [] } of collections)
      for (const name of items.concat(creatures)) this.collectible.add(name);
  }

  add(name: string): void {
    if (this.collectible.has(name) && !this.seen.includes(name)) this.seen = this.seen.concat(name);
  }

  checkBag(): void {
    const { items, version } = this.inventory;
    if (version === this.seenInventory) return;
    this.seenInventory = version;
    for (let slot = 0; slot < items.length; slot++) this.add(ITEMS[items[slot]].name);
  }
}
