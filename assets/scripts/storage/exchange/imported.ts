import type { Bitmap } from '../../ports/frame';
import type { Blueprint } from '../../protocol/blueprint';

/** Those that are written. */
export const BUILD_FORMATS = ['vox', 'schem', 'glb'] as const;
export type BuildFormat = (typeof BUILD_FORMATS)[number];

export interface WriteOptions {
  /** The running game's, with its packs' textures. Without it, a `.glb` has only the game's own. */
  readonly atlas?: Bitmap;
  /** Hears of blocks that the format has no room for. */
  readonly warn?: (message: string) => void;
}

/** Those that are read, by their usual extensions. */
export type ReadFormat = 'vox' | 'schem' | 'schematic' | 'litematic' | 'nbt' | 'mcstructure';

/** What takes the place of something that is left out. */
export const LEFT_OUT = 'air';

/** Something that could not be kept as it was, and what took its place. */
export interface StandIn {
  /** An `item` was in a container. A `detail` is an entity, or something that a block held, such as a sign's text. */
  readonly kind: 'block' | 'item' | 'detail';
  /** From the file, cut down to 64 of the letters that a name may have. What a block lost follows in brackets. */
  readonly name: string;
  readonly count: number;
  /** The name of one of our blocks, or `LEFT_OUT`. */
  readonly standIn: string;
}

/** Of the blocks in a Minecraft file, how many kept their form, a near colour, and both. */
export interface Likeness {
  readonly blocks: number;
  readonly form: number;
  readonly color: number;
  readonly both: number;
}

export interface ImportedBuild {
  readonly blueprint: Blueprint;
  readonly format: ReadFormat;
  /** The cells that are not air. */
  readonly blocks: number;
  /** The commonest first. */
  readonly standIns: readonly StandIn[];
  readonly likeness?: Likeness;
}
