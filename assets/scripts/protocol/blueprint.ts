import type { SavedStack } from './saved-data';

export const LARGEST_SIDE = 256;
/** The most that a part of a circuit can remember. It is all ones, so it masks whatever a pack's rule returns. */
export const LARGEST_MEMORY = (1 << 20) - 1;

/** A box of blocks that belongs to no world, such as a copied selection or an imported build. */
export interface Blueprint {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  /** The cell ids, with x changing fastest, then z, then y. 0 is air. */
  readonly cells: Uint16Array;
  /** What chests and furnaces hold, by the index of their cell. */
  readonly contents: ReadonlyMap<number, readonly SavedStack[]>;
  /** What the parts of circuits remember, by the index of their cell. A part that is not listed has 0. */
  readonly memories?: ReadonlyMap<number, number>;
  /** What signs say, likewise. */
  readonly texts?: ReadonlyMap<number, string>;
}

export type BlueprintSize = Pick<Blueprint, 'width' | 'height' | 'depth'>;

/** A blueprint whose maker is still filling it. */
export interface DraftBlueprint extends Blueprint {
  readonly contents: Map<number, readonly SavedStack[]>;
  readonly memories: Map<number, number>;
  readonly texts: Map<number, string>;
}

export function emptyBlueprint(width: number, height: number, depth: number): DraftBlueprint {
  if (![width, height, depth].every((side) => Number.isInteger(side) && side >= 1 && side <= LARGEST_SIDE))
    throw new Error(`A blueprint has 1 to ${LARGEST_SIDE} cells a side, not ${width}×${height}×${depth}.`);
  return {
    width,
    height,
    depth,
    cells: new Uint16Array(width * height * depth),
    contents: new Map(),
    memories: new Map(),
    texts: new Map(),
  };
}

export function blueprintIndex({ width, depth }: BlueprintSize, x: number, y: number, z: number): number {
  return x + width * (z + depth * y);
}
