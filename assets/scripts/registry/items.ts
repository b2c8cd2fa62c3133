/** Every item that has been registered, by id. A block's id is also its id as an item. */

import { blockId, BLOCKS, NO_BLOCK } from './blocks/block-table';
import { MOST_IDS } from './blocks/id-allocator';
import { AIR } from './blocks/standard-blocks';
import type { ItemDefinition } from './definitions/item-definition';
import { tileOf } from './tiles';

export const STACK_LIMIT = 64;

/** By id, with gaps. Like the block table, it only grows. */
export const ITEMS: ItemDefinition[] = new Array<ItemDefinition>(MOST_IDS).fill(NO_BLOCK);
const idsByName = new Map<string, number>();

/** An item that stands in for an unknown one is not `isKnown`, and cannot be found by its name. */
export function addItem(id: number, item: ItemDefinition, isKnown: boolean): void {
  ITEMS[id] = item;
  if (isKnown) idsByName.set(item.name, id);
}

export function findItem(name: string): number | undefined {
  return idsByName.get(name);
}

export function itemId(name: string): number {
  const id = idsByName.get(name);
  if (id !== undefined) return id;
  throw new Error(`There is no block or item named ${JSON.stringify(name)}; names() lists them all.`);
}

export function isBlock(item: number): boolean {
  return item < BLOCKS.length && BLOCKS[item] !== NO_BLOCK;
}

export function stackLimit(item: number): number {
  return ITEMS[item].single ? 1 : STACK_LIMIT;
}

/** The block that holding an item builds, plants or pours, or `AIR` if there is none. */
export function blockPlacedBy(item: number): number {
  const { places } = ITEMS[item];
  return places ? blockId(places) : isBlock(item) ? item : AIR;
}

/** The flat picture that stands for an item, or −1 if it is a block that is shown by its shape. */
export function iconTile(item: number): number {
  const { icon } = ITEMS[item];
  return icon ? tileOf(icon) : -1;
}

/** The uses after which a tool or something worn breaks. 0 if it never does. */
export function usesOf(item: number): number {
  const { tool, worn } = ITEMS[item];
  return tool?.uses ?? worn?.uses ?? 0;
}
