/** What the far mesher is given, and what it makes. */
import { DOWN, EAST, NORTH, SOUTH, UP, WEST } from '../../core/faces';
import { FAR_TILE_CHUNKS } from '../../worldgen/far/far-model';

/** A model is drawn as its whole cell, as half of it, as a slim post, or not at all. */
export const SHAPES = { none: 0, whole: 1, lower: 2, upper: 3, post: 4 } as const;

export interface FarLook {
  readonly shape: number;
  /** As 0xRRGGBB. */
  readonly top: number;
  readonly side: number;
  /** The block light that it gives. */
  readonly light: number;
}

/** A `FarModel` with a look for each cell of its palette. */
export interface PaintedModel {
  readonly looks: readonly FarLook[];
  readonly columns: Uint8Array;
}

export interface FarOrder {
  readonly tx: number;
  readonly tz: number;
  /** The finest level of detail that is wanted. All the coarser ones are made too. */
  readonly level: number;
  /** By the chunk's number in the tile. */
  readonly models: readonly PaintedModel[];
}

/** At each level of detail a column is twice as wide as at the one before, and at this one it is a chunk. */
export const COARSEST_LEVEL = 4;

/** Quads are in groups: one for each face, and then the lamps' halos. */
export const HALOS = 6;
export const GROUP_STARTS = (HALOS + 1) * FAR_TILE_CHUNKS + 1;

/** One tile at one level of detail. */
export interface FarMesh {
  readonly level: number;
  /** The y above all of it. */
  readonly top: number;
  /** By `group * 16 + chunk`: the first quad of each chunk in each group. The end comes last. */
  readonly starts: Int32Array;
  readonly words: Int32Array;
}

export function quadsInGroup({ starts }: FarMesh, group: number): number {
  return starts[(group + 1) * FAR_TILE_CHUNKS] - starts[group * FAR_TILE_CHUNKS];
}

/** The most quads that can face an eye which is outside the tile. */
export function facingQuads(mesh: FarMesh): number {
  const count = (group: number): number => quadsInGroup(mesh, group);
  const walls = Math.max(count(EAST), count(WEST)) + Math.max(count(SOUTH), count(NORTH));
  return walls + count(UP) + count(DOWN) + count(HALOS);
}
