/** Gives ids to the blocks and items of packs, and to those that a save names but no pack has. */

import { addBlock, BLOCKS, claimName, NO_BLOCK } from './blocks/block-table';
import { flattenBlock, isModelled, traitsKey } from './blocks/flat-block';
import { IdAllocator } from './blocks/id-allocator';
import { BLOCK_FIELDS } from './checks/field-schemas';
import type { BlockDefinition } from './definitions/block-definition';
import { type BlockState, UNKNOWN_LABEL } from './definitions/common';
import type { ItemDefinition } from './definitions/item-definition';
import { addItem, findItem, ITEMS } from './items';

/** Placeholders last while the program runs, so a file must not be able to use up the ids with them. */
export const MOST_PLACEHOLDERS = 8192;

const AIR_DEFINITION: BlockDefinition = {
  name: 'air',
  label: { en: 'Air', zh: '空气' },
  tiles: null,
  form: 'none',
  group: null,
  hardness: Infinity,
  passable: true,
  replaceable: true,
  creativeOnly: true,
};

/** Every block starts with all of these, so that all have one layout. Reading a field of any is then as quick as it can be. */
const UNSET_FIELDS: object = {
  ...Object.keys({ ...BLOCK_FIELDS, ...NO_BLOCK, storedState: null }).reduce(
    (fields, name) => Object.assign(fields, { [name]: undefined }),
    {},
  ),
};

const allocator = new IdAllocator();
const registered = new Map<BlockDefinition | ItemDefinition, number>();
const placeholders = new Map<string, number>();

/** Gives the id that the same definition was given before, or else a new one. `isInLand` is for ores and plants. */
export function registerBlock(definition: BlockDefinition, isInLand = false): number {
  const id = registered.get(definition) ?? addNewBlock(definition, isInLand);
  claimName(BLOCKS[id]);
  addItem(id, definition, true);
  registered.set(definition, id);
  return id;
}

export function registerItem(definition: ItemDefinition): number {
  const id = registered.get(definition) ?? allocator.allocateItem(definition.name);
  addItem(id, definition, true);
  registered.set(definition, id);
  return id;
}

function addNewBlock(definition: BlockDefinition, isInLand: boolean, storedState?: BlockState): number {
  const flat = flattenBlock(definition);
  // Hot loops tell air and fluids apart by their low byte, so those share it with nothing.
  const traits = flat.form === 'none' || flat.form === 'fluid' ? null : traitsKey(flat);
  const preference = isInLand ? 'land' : isModelled(flat) ? 'any' : 'shallow';
  const id = allocator.allocate(storedState ? '' : flat.name, flat.looks.length, traits, preference);
  addBlock(Object.assign({ ...UNSET_FIELDS }, definition, flat, { id, storedState }));
  return id;
}

export function registerAir(): number {
  return registerBlock(AIR_DEFINITION);
}

/** A plain cube that stands in for an unknown block, and is stored again under that block's name and state. */
export function placeholderCell(name: string, state: BlockState): number {
  const definition: BlockDefinition = {
    name,
    label: UNKNOWN_LABEL,
    tiles: { side: 'unknown' },
    hardness: 3,
    yields: () => [],
    // Nobody knows whether the real block would withstand a blast, or what it holds.
    onBlast: () => undefined,
  };
  return placeholder(JSON.stringify([name, state]), definition, () => addNewBlock(definition, false, state));
}

/** The id of an item that a save names. If it is unknown, a placeholder keeps its name. */
export function storedItem(name: string): number {
  return (
    findItem(name) ??
    placeholder(name, { name, label: UNKNOWN_LABEL, icon: 'unknown' }, () => allocator.allocateItem(name))
  );
}

/** Two stacks of such an item are never joined, since they may be tools that each have their own wear. */
export function isPlaceholderItem(item: number): boolean {
  return ITEMS[item].label === UNKNOWN_LABEL;
}

function placeholder(key: string, item: ItemDefinition, allocate: () => number): number {
  let id = placeholders.get(key);
  if (id !== undefined) return id;
  if (placeholders.size >= MOST_PLACEHOLDERS)
    throw new Error(`This world has more than ${MOST_PLACEHOLDERS} kinds of unknown block or item.`);
  placeholders.set(key, (id = allocate()));
  addItem(id, item, false);
  return id;
}

/** The cell of a placeholder that exists already. Unlike `placeholderCell`, it never uses up an id. */
export function findPlaceholder(name: string, state: BlockState): number | undefined {
  return placeholders.get(JSON.stringify([name, state]));
}
