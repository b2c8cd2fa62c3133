/** The layout of assets/textures/atlas.png, which is for painting on: the game's own tiles in order, with no mip levels. */
import type { Bitmap } from '../../ports/frame';
import { TILE_SIZE } from '../atlas';
import { cutTile } from './tile-pixels';

const COLUMNS = 32;

export function sheetSize(tileCount: number): { width: number; height: number } {
  return { width: COLUMNS * TILE_SIZE, height: Math.ceil(tileCount / COLUMNS) * TILE_SIZE };
}

/** A tile's top left pixel. */
export function sheetPlace(tile: number): { x: number; y: number } {
  return { x: (tile % COLUMNS) * TILE_SIZE, y: Math.floor(tile / COLUMNS) * TILE_SIZE };
}

export function cutSheetTile(sheet: Bitmap, tile: number): Int32Array {
  const { x, y } = sheetPlace(tile);
  return cutTile(sheet, x, y, TILE_SIZE);
}

export function checkSheetSize(sheet: Bitmap, tileCount: number): void {
  const { width, height } = sheetSize(tileCount);
  if (sheet.width !== width || sheet.height !== height)
    throw new Error(
      `atlas.png is ${sheet.width}×${sheet.height} pixels, but must stay ${width}×${height}. For new or finer textures, make a pack.`,
    );
}
