/** The layout of the table that tools/bake/minecraft writes. Names are given without `minecraft:`. */

export type Property = readonly [name: string, values: readonly string[]];

/** A place in `shapes`, the `passagesThrough` of its collision boxes, and 1 if it has any such box. */
export type StateForm = readonly [shape: number, passages: number, isSolid: number];

/**
 * What blocks of one kind share, such as all stairs. A state is a number with a digit for each property, the last the
 * lowest. `forms` has a place in the table's `forms` for each state, or only one if all are alike.
 */
export type Family = readonly [properties: readonly number[], forms: readonly number[]];

export const MATERIALS = ['other', 'stone', 'wood', 'soil', 'soft'] as const;
export type Material = (typeof MATERIALS)[number];

export type BlockRow = readonly [
  name: string,
  family: number,
  defaultState: number,
  color: number,
  opacityPercent: number,
  light: number,
  material: number,
  isPlant: number,
];

/**
 * Gives one Java property, or under `NAME` the block's name, from the Bedrock states that `keys` names. Their values,
 * joined by commas, look up the result.
 */
export type BedrockRule = readonly [
  target: string,
  keys: readonly string[],
  results: Readonly<Record<string, string | undefined>>,
];
export const NAME = '';

export interface MinecraftTable {
  readonly properties: readonly Property[];
  /** Each is boxes as six digits, in eighths of a cell. */
  readonly shapes: readonly string[];
  readonly forms: readonly StateForm[];
  readonly families: readonly Family[];
  readonly blocks: readonly BlockRow[];
  /** By the number that it had before 1.13: a place in `blocks` and a state for each data value, or null. */
  readonly oldBlocks: Readonly<Record<number, readonly (readonly [number, number] | null)[] | undefined>>;
  /** By `id:damage`. */
  readonly oldItems: Readonly<Record<string, string | undefined>>;
  /** Their numbers, by the names that they had before 1.13. Items that are blocks too are listed only as blocks. */
  readonly oldBlockNames: Readonly<Record<string, number | undefined>>;
  readonly oldItemNames: Readonly<Record<string, number | undefined>>;
  readonly bedrockRules: readonly BedrockRule[];
  /** A Bedrock name, then places in `bedrockRules`, of which the later wins. Without a rule for it, the name stays. */
  readonly bedrockBlocks: readonly (readonly [name: string, ...rules: number[]])[];
}

/** Java blocks whose name has changed since 1.13. */
export const RENAMED: ReadonlyMap<string, string> = new Map([
  ['grass', 'short_grass'],
  ['grass_path', 'dirt_path'],
  ['sign', 'oak_sign'],
  ['wall_sign', 'oak_wall_sign'],
  ['chain', 'iron_chain'],
]);
