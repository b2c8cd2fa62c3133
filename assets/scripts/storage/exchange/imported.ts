import type { Blueprint } from '../../play/building/blueprint';

export const BUILD_FORMATS = ['vox', 'schem'] as const;
export type BuildFormat = (typeof BUILD_FORMATS)[number];

/** A block that we lack, and what took its place. */
export interface StandIn {
  /** From the file, cut down to 64 of the letters that a name may have. */
  readonly name: string;
  readonly count: number;
  /** The name of one of our blocks. */
  readonly standIn: string;
}

export interface ImportedBuild {
  readonly blueprint: Blueprint;
  readonly format: BuildFormat;
  /** The cells that are not air. */
  readonly blocks: number;
  /** The commonest first. */
  readonly standIns: readonly StandIn[];
}
