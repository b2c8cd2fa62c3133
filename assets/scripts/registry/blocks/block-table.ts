/**
 * Every block that has been registered, by id.
 *
 * A *cell* is the 16-bit id of one block in one state, and is what chunks and blueprints hold. A *block* is the cell
 * of its default state, so every table here can be indexed by either. Ids are given out as packs are loaded and
 * never reach a save.
 *
 * The tables belong to the module and not to a world, since without JIT hot loops need them in constants. That is
 * safe because they only grow: an id keeps its meaning while the program runs. `Content` says what one world has.
 */

import type { BlockDefinition } from '../definitions/block-definition';
import type { BlockState } from '../definitions/common';
import { type FlatBlock, flattenBlock } from './flat-block';
import { MOST_IDS } from './id-allocator';
import { UNLOADED } from './standard-blocks';

export type Block = Omit<BlockDefinition, keyof FlatBlock> &
  FlatBlock & {
    readonly id: number;
    /** Set on a block that stands in for an unknown one: the state that was stored, to be stored again. */
    readonly storedState?: BlockState;
  };

/** What fills the gaps in `BLOCKS`, at `UNLOADED` and at the ids of items. */
export const NO_BLOCK: Block = {
  ...flattenBlock({
    name: '',
    label: { en: '', zh: '' },
    tiles: null,
    form: 'none',
    hardness: Infinity,
    passable: true,
  }),
  id: UNLOADED,
  label: { en: '', zh: '' },
  tiles: null,
  hardness: Infinity,
};

/** By cell. */
export const BLOCKS: Block[] = new Array<Block>(MOST_IDS).fill(NO_BLOCK);
/** In the order of registration. */
export const BLOCK_LIST: Block[] = [];
/** By cell: its block. */
export const BLOCK_OF = new Uint16Array(MOST_IDS);
BLOCK_OF[UNLOADED] = UNLOADED;

const idsByName = new Map<string, number>();
const visitors: ((block: Block) => void)[] = [];

/** Puts a block into the tables. Packs go through `registerPack`, and the worker calls this with what it is sent. */
export function addBlock(block: Block): void {
  const { id, looks } = block;
  for (let cell = id, end = cellOf(id, looks.length); cell < end; cell += 256) {
    BLOCKS[cell] = block;
    BLOCK_OF[cell] = id;
  }
  BLOCK_LIST.push(block);
  if (!block.storedState) claimName(block);
  for (let i = 0; i < visitors.length; i++) visitors[i](block);
}

/** Visits every block that is registered, now or later. This is how a module keeps a table of its own. */
export function forEveryBlock(visit: (block: Block) => void): void {
  visitors.push(visit);
  BLOCK_LIST.forEach((block) => visit(block));
}

/** A table with a byte for each cell. It takes 64 KB, so use one only where `BLOCKS[cell].field` would be too slow. */
export function tabulate(valueOf: (block: Block) => number | boolean | undefined): Uint8Array {
  const table = new Uint8Array(MOST_IDS);
  forEveryBlock((block) => {
    const value = valueOf(block);
    if (!value) return;
    for (let cell = block.id, end = cell + (block.looks.length << 8); cell < end; cell += 256)
      table[cell] = +value;
  });
  return table;
}

/** A table with a byte for each low byte. The value must follow from the block's `Traits`. */
export function tabulateLowBytes(valueOf: (block: Block) => number | boolean): Uint8Array {
  const table = new Uint8Array(256);
  // Any other block shares its low byte with one that came before.
  forEveryBlock((block) => block.id < 256 && (table[block.id] = Number(valueOf(block))));
  return table;
}

/** The low bytes of the blocks that pass a test. A section with none of those bytes has none of those blocks. */
export function lowBytesOf(test: (block: Block) => boolean | undefined): readonly number[] {
  const bytes: number[] = [];
  forEveryBlock((block) => test(block) && !bytes.includes(block.id & 255) && bytes.push(block.id & 255));
  return bytes;
}

/** Makes a block the one that its name finds. Of two packs that use a name, the one that was loaded last has it. */
export function claimName({ name, id }: Block): void {
  idsByName.set(name, id);
}

export function findBlock(name: string): number | undefined {
  return idsByName.get(name);
}

export function blockId(name: string): number {
  const id = idsByName.get(name);
  if (id === undefined)
    throw new Error(`There is no block named ${JSON.stringify(name)}; names() lists them all.`);
  return id;
}

export function cellOf(block: number, state: number): number {
  return block + (state << 8);
}

export function stateOf(cell: number): number {
  return (cell - BLOCK_OF[cell]) >> 8;
}
