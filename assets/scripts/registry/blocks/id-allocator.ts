/**
 * Hands out the 16-bit ids of block states and items.
 *
 * The states of one block share their low byte, and count up in the high byte. Different blocks share a low byte
 * only if they have the same `traits`: all that meshing, light, rays and collision ask about a cell. Those loops
 * therefore read just the low bytes, four to a word, and touch the high bytes only for the few cells that they draw
 * or hit. The blocks of the land each get a low byte to themselves, so it has no high bytes to store at all.
 */

import { STANDARD_BLOCKS, UNLOADED } from './standard-blocks';

export const MOST_IDS = 0x10000;
export const MOST_STATES = 256;
/** After this many low bytes are in use, a new one is taken only when no other will do. */
const PLENTIFUL_LOW_BYTES = 176;
/** While low bytes are plentiful, `shallow` blocks keep to this many high bytes. */
const SHALLOW_DEPTH = 16;

/**
 * - `land` wants a low byte to itself.
 * - `shallow` wants small ids, because it is in a table that is as long as the greatest of them.
 */
export type IdPreference = 'land' | 'shallow' | 'any';

export class IdAllocator {
  /** By low byte: how many of its 256 ids are given out. */
  private readonly used: number[] = STANDARD_BLOCKS.map(() => 0);
  /** The low bytes that may be shared. */
  private readonly lowBytesByTraits = new Map<string, number[]>();

  /** Gives the first of `count` ids, which are 256 apart. With null `traits` they share with nothing. */
  allocate(name: string, count: number, traits: string | null, preference: IdPreference = 'any'): number {
    const { used } = this;
    const standard = (STANDARD_BLOCKS as readonly string[]).indexOf(name);
    if (standard >= 0 && used[standard] > 0)
      throw new Error(
        `The block "${name}" is one that the land is made of, and another pack has defined it already.`,
      );
    // Searches of the land go by low bytes, and would stop at every stone that shared one with what they look for.
    if (standard >= 0) return this.take(standard, count, name);
    const isPlentiful = used.length < PLENTIFUL_LOW_BYTES;
    if (traits === null || (isPlentiful && preference === 'land')) return this.take(used.length, count, name);
    return this.share(
      name,
      count,
      traits,
      isPlentiful && preference === 'shallow' ? SHALLOW_DEPTH : MOST_STATES,
    );
  }

  /** An id for an item that is not a block. */
  allocateItem(name: string): number {
    return this.share(name, 1, 'item', MOST_STATES);
  }

  private share(name: string, count: number, traits: string, depth: number): number {
    const lowBytes = this.lowBytesByTraits.get(traits) ?? [];
    for (let i = lowBytes.length - 1; i >= 0; i--)
      if (this.used[lowBytes[i]] + count <= depth) return this.take(lowBytes[i], count, name);
    const id = this.take(this.used.length, count, name);
    this.lowBytesByTraits.set(traits, lowBytes.concat(id));
    return id;
  }

  private take(low: number, count: number, name: string): number {
    if (low >= UNLOADED)
      throw new Error(`There is no room for "${name}": the packs have too many block states.`);
    const high = this.used[low] ?? 0;
    this.used[low] = high + count;
    return low | (high << 8);
  }
}
