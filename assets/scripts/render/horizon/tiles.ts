/**
 * The horizon is the land beyond the chunks. It is made of square tiles of 8×8 cells, in rings around the player. Ring 0
 * has cells of 8 blocks and a box or cone for each real tree, and each ring after it doubles the cell. Low land is drawn
 * as terraces, and land that has cliffs as a relief.
 */
import { SEA_LEVEL } from '../../worldgen/v1/relief';

export const TILE_CELLS = 8;
export const TILE_CORNERS = TILE_CELLS + 1;

export function cellSide(ring: number): number {
  return 8 << ring;
}

export function tileSide(ring: number): number {
  return 64 << ring;
}

/**
 * Ring 0 is cut into *patches* the size of a chunk. A patch is left out in the very frame that its chunk is first
 * drawn, so the horizon never overlaps blocks, and it covers whatever is still loading.
 */
export function patchesPerSide(ring: number): number {
  return ring === 0 ? 4 : 1;
}

/** The sides of a patch, counter-clockwise from above: south, east, north, west. */
export const PATCH_SIDE_X: readonly number[] = [0, 1, 0, -1];
export const PATCH_SIDE_Z: readonly number[] = [1, 0, -1, 0];

export interface TileOrder {
  readonly ring: number;
  /** In tiles of its ring. */
  readonly tx: number;
  readonly tz: number;
  /** In blocks: the height of a terrace, or the bend in a relief that is worth another sample. */
  readonly step: number;
  /** A distant tile of a relief has fewer samples, and no trees but those on crags. */
  readonly isDistant?: boolean;
  /** What the player has changed in it, as landmarks.ts describes. */
  readonly landmarks: Int32Array;
}

export interface TileMesh {
  readonly words: Int32Array;
  /**
   * The first quad of each run, then the end. The runs are every patch's surface, then four skirts for
   * each patch, which are drawn wherever it does not meet a patch of its own ring.
   */
  readonly starts: Int32Array;
  /** At each corner, the y of the ground or its forest. */
  readonly heights: Uint8Array;
  /** The y of its highest vertex, and of its lowest but for the hems of its skirts. */
  readonly top: number;
  readonly bottom: number;
}

/** Level 0 is the sea, and level 1 the shore, which is half a step so that the coast is a contour. */
export function levelOf(ground: number, step: number): number {
  return ground < SEA_LEVEL ? 0 : 1 + (((ground - SEA_LEVEL + (step >> 1)) / step) | 0);
}

/** The lowest ground on a level. */
export function contourOf(level: number, step: number): number {
  return level === 1 ? SEA_LEVEL : SEA_LEVEL + (level - 1) * step - (step >> 1);
}

/** The y of a level's tread. */
export function treadOf(level: number, step: number): number {
  return level < 2 ? SEA_LEVEL + 1 + level * (step >> 2) : SEA_LEVEL + (level - 1) * step;
}
