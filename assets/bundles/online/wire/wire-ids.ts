import CRC32 from 'crc-32';
import { countStates } from '../../../scripts/registry/blocks/block-states';
import { BLOCKS, cellOf } from '../../../scripts/registry/blocks/block-table';
import type { Content } from '../../../scripts/registry/content';
import { isBlock, ITEMS } from '../../../scripts/registry/items';
import { storedItem } from '../../../scripts/registry/registration';

/** The name under which a client shows whatever the room has from a missing pack. */
const UNKNOWN = 'unknown';

/**
 * The numbers by which cells and items are sent. Ids depend on all that a program has ever registered, so they may
 * differ between two programs with the same packs. These count through one world's content, and do not.
 */
export class WireIds {
  /** The same at both ends only if they have the same blocks, items, creatures and recipes, in the same order. */
  readonly fingerprint: number;
  private readonly ids: number[] = [];
  private readonly numbers = new Map<number, number>();

  constructor(readonly content: Content) {
    for (const item of content.items) {
      for (let state = 0; state < (isBlock(item) ? countStates(item) : 1); state++)
        this.numbers.set(cellOf(item, state), this.ids.push(cellOf(item, state)) - 1);
    }
    const outline = [
      content.packNames,
      content.items.map((item) => [ITEMS[item].name, isBlock(item) && BLOCKS[item].states]),
      content.creatures.map(({ kind }) => kind),
      content.recipes.concat(content.trades).map(({ gives }) => ITEMS[gives.item].name),
    ];
    this.fingerprint = CRC32.str(JSON.stringify(outline)) >>> 0;
  }

  /** For a cell or an item. */
  numberOf(id: number): number {
    return this.numbers.get(id) ?? this.ids.length;
  }

  cell(number: number): number {
    return number < this.ids.length ? this.ids[number] : this.content.storedCell(UNKNOWN, {});
  }

  item(number: number): number {
    return number < this.ids.length ? this.ids[number] : storedItem(UNKNOWN);
  }
}
