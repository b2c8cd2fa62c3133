/** What a block looks like, apart from the boxes that it collides with. `makers/model-makers.ts` builds these. */

import type { TileName } from '../../baked/tiles';

/** Whole sixteenths of a block. A model may reach 4 beyond its cell sideways, and 8 above or below. */
export type ModelCorner = readonly [x: number, y: number, z: number];
export const MODEL_REACH: ModelCorner = [4, 8, 4];

/** Whole sixteenths of a tile, from its top left. */
export type TilePoint = readonly [u: number, v: number];
/** A part of a tile: left, top, right and bottom, in whole sixteenths. A reversed pair mirrors the picture. */
export type TileArea = readonly [number, number, number, number];

export const OWN_TILES = ['#side', '#top', '#bottom', '#front'] as const;
/** A texture, or one of the block's own `tiles`, so that many materials can share a model. */
export type ModelTile = TileName | (typeof OWN_TILES)[number];

export interface Quad {
  /** Counter-clockwise as seen from outside, from the bottom left. A triangle repeats its last corner. */
  readonly corners: readonly ModelCorner[];
  /** By default, the block's own tile for the way that the quad looks. */
  readonly tile?: ModelTile;
  /** By corner. By default, the part of the tile that a whole cube has there, so that neighbours line up. */
  readonly uvs?: readonly TilePoint[];
  readonly twoSided?: boolean;
  /** It is drawn at full brightness. If no quad of a block with `light` says so, all of them are. */
  readonly glows?: boolean;
  /** It is a face of a box, and is left out where it lies wholly against another. */
  readonly enclosesBox?: boolean;
}

/** Quads, in lists that may be nested. */
export type Model = readonly (Quad | Model)[];
