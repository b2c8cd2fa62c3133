/**
 * The atlas has 64 tiles to a row, and as many rows as it needs. Under each row is a strip, half as high, that holds
 * the row's mip levels side by side. Shaders choose the level themselves, because WebGL 1 cannot stop a hardware mip
 * chain at one pixel a tile, and every level past that would blend tiles together.
 *
 * Places are given in pixels of a 16-pixel tile. If a pack has a texture of 32 pixels, the whole atlas is made twice
 * as fine and gains a level, so those places still hold. Texture coordinates are shares of the atlas's width along
 * both axes, and shaders multiply them by `TO_ATLAS`, so no vertex depends on the number of rows.
 */
export const TILE_SIZE = 16;
export const TILES_PER_ROW = 64;
export const ATLAS_WIDTH = TILE_SIZE * TILES_PER_ROW;

/** The sides that a pack's texture may have, in pixels. */
export const TEXTURE_SIZES: readonly number[] = [TILE_SIZE, 2 * TILE_SIZE];

/** The height of a row with its strip of mip levels, in tiles. */
export const ROW_PITCH = 1.5;

/**
 * The side of a square map that repeats across the sky, in pixels. It is white where there is cloud. It is cut into
 * bands one tile high, which lie end to end from the tile `clouds_0`.
 */
export const CLOUD_MAP_SIZE = 64;

/** Holes in leaves have this alpha, so that a shader can close them in the distance. */
export const LEAF_HOLE_ALPHA = 80;

/** The top left pixel of a tile at a mip level, in an atlas whose tiles have `size` pixels. */
export function tileX(tile: number, level = 0, size = TILE_SIZE): number {
  const width = size * TILES_PER_ROW;
  const strip = level === 0 ? 0 : width - ((2 * width) >> level);
  return strip + (tile % TILES_PER_ROW) * (size >> level);
}

export function tileY(tile: number, level = 0, size = TILE_SIZE): number {
  return Math.floor(tile / TILES_PER_ROW) * size * ROW_PITCH + (level === 0 ? 0 : size);
}
