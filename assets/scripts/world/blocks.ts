/** Looks blocks up by name, and flattens the block table into arrays for hot loops. */
import { BLOCK_TABLE } from './block-table';
import type { BlockSpec, Box, Form } from './block-types';

export type BlockState = Record<string, string | number | boolean>;

export const BLOCK_NAMES: readonly string[] = BLOCK_TABLE.map((spec) => spec.name);

export function blockId(name: string): number {
  const id = BLOCK_NAMES.indexOf(name);
  if (id < 0) throw new Error(`There is no block named ${JSON.stringify(name)}; names() lists them all.`);
  return id;
}

export const AIR = blockId('air');
export const WATER = blockId('water');
export const BEDROCK = blockId('bedrock');

export function formOf(block: number): Form {
  return BLOCK_TABLE[block].form ?? 'cube';
}

/** An array with a byte for every possible block id. */
export function tabulate(valueOf: (spec: BlockSpec, form: Form) => number | boolean): Uint8Array {
  const table = new Uint8Array(256);
  BLOCK_TABLE.forEach((spec, id) => (table[id] = Number(valueOf(spec, formOf(id)))));
  return table;
}

export const IS_OPAQUE = tabulate((_, form) => form === 'cube');
export const IS_FLUID = tabulate((_, form) => form === 'fluid');
export const IS_SOLID = tabulate((spec) => !spec.passable);
/** Blocks that rays can hit. Every solid block is one, so the octree indexes these. */
export const IS_TANGIBLE = tabulate((_, form) => form !== 'none' && form !== 'fluid');
export const IS_SHAPED = tabulate((spec) => spec.shapes !== undefined);
/** Blocks that full sky light falls through without fading. */
export const IS_CLEAR = tabulate((_, form) => form !== 'cube' && form !== 'leaves' && form !== 'fluid');
export const EMISSION = tabulate((spec) => spec.light ?? 0);

const WHOLE_CELL: readonly Box[] = [[0, 0, 0, 16, 16, 16]];

export function shapeOf(block: number, state: number): readonly Box[] {
  const { shapes } = BLOCK_TABLE[block];
  return shapes ? shapes[state] : WHOLE_CELL;
}

export function describeState(block: number, state: number): BlockState {
  const property = BLOCK_TABLE[block].state;
  return property ? { [property.name]: property.values[state] } : {};
}

/** The inverse of `describeState`. Throws on a property or value that the block does not have. */
export function parseState(block: number, described: BlockState): number {
  const { name, state: property } = BLOCK_TABLE[block];
  let state = 0;
  for (const key of Object.keys(described)) {
    if (key !== property?.name) throw new Error(`The block "${name}" has no state named "${key}".`);
    state = property.values.indexOf(String(described[key]));
    if (state < 0) {
      const choices = property.values.join(', ');
      throw new Error(`The ${key} of "${name}" is one of ${choices}, not "${String(described[key])}".`);
    }
  }
  return state;
}
