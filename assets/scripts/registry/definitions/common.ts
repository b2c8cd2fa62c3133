/** The small types that definitions of every kind share. */

/** The form of the name of a block, an item or a creature. */
export const CONTENT_NAME = /^[a-z0-9_:]{1,64}$/;

/** Words for the player, in each language. */
export interface Label {
  readonly en: string;
  readonly zh: string;
}

/** Lowest corner, then highest, in sixteenths of a block. */
export type Box = readonly [number, number, number, number, number, number];

export type StateValue = string | number | boolean;
/** A block's properties by name, as in `{ facing: '+x', open: true }`. */
export type BlockState = Record<string, StateValue>;

/** Named values that hooks keep, and that are saved. */
export interface Memories {
  recall(key: string): StateValue | undefined;
  /** Undefined forgets it. A key starts with a letter. It and any text have at most 64 characters. */
  remember(key: string, value: StateValue | undefined): void;
}

/** What is made, then what it takes, as in `['4 torch', 'coal', 'stick']`. */
export type RecipeRow = readonly string[];

/** What breaking something may give: an item, how many, and the chance of it. */
export type Yield = readonly [item: string, count?: number, chance?: number];

export type Temper = 'shy' | 'enemy' | 'trader' | 'object' | 'missile';

/** The pages of the creative palette. */
export const GROUPS = ['building', 'home', 'ground', 'plants', 'circuits', 'tools', 'goods'] as const;
export type Group = (typeof GROUPS)[number];

export const MODES = ['survival', 'creative'] as const;
export type Mode = (typeof MODES)[number];

export const BLOCK_SOUNDS = ['stone', 'wood', 'soil', 'sand', 'leaves', 'glass', 'metal', 'water'] as const;
export type BlockSound = (typeof BLOCK_SOUNDS)[number];

/** The sounds that the game can make, apart from those of blocks. */
// prettier-ignore
export const NOISES = [
  'pickup', 'eat', 'hit', 'hurt', 'door', 'latch', 'piston', 'fuse', 'water', 'chime',
  'grunt', 'bleat', 'quack', 'moan', 'chitter', 'hum',
  'bark', 'mew', 'neigh', 'low', 'cluck', 'squeak', 'call',
  'warn', 'clang', 'twang', 'whoosh', 'roar', 'wail', 'hiss', 'gong',
  'rustle', 'hoot', 'growl', 'rumble', 'gurgle', 'shout', 'yip', 'drum', 'bang',
] as const;
export type BaseNoise = (typeof NOISES)[number];
/** One of the game's own sounds, or one from a pack's `sounds`, as in `springs:boing`. */
export type Noise = BaseNoise | `${string}:${string}`;

/** For a block or item that a save names and no pack has. */
export const UNKNOWN_LABEL: Label = { en: 'From a missing pack', zh: '缺少内容包' };

/** For checking what a pack gives. Unlike `Array.isArray`, it does not turn the value's type into `any[]`. */
export function isList(value: unknown): boolean {
  return Array.isArray(value);
}
