/** Lets the editor's preview show what was painted on atlas.png, although the editor never runs the bake. */
import { ATLAS_PIXELS } from '../../baked/atlas-pixels';
import { TILES } from '../../baked/tiles';
import type { Bitmap } from '../../ports/frame';
import { TILE_SIZE } from '../atlas';
import { forEachBakedTile } from './baked-tiles';
import { checkSheetSize, cutSheetTile } from './tile-sheet';

/** A canvas keeps colours multiplied by alpha, so what is read from one may be off by this much, when so multiplied. */
const ROUNDING = 2 * 255;

function looksAlike(a: number, b: number): boolean {
  const alpha = a >>> 24;
  const isClose = (shift: number): boolean =>
    Math.abs(((a >> shift) & 255) - ((b >> shift) & 255)) * alpha <= ROUNDING;
  return a === b || (alpha === b >>> 24 && isClose(0) && isClose(8) && isClose(16));
}

/** The tiles of atlas.png that have been painted since the last bake, by name. */
export function findUnbakedTiles(sheet: Bitmap): Map<string, Bitmap> {
  const names = Object.keys(TILES);
  checkSheetSize(sheet, names.length);
  const unbaked = new Map<string, Bitmap>();
  forEachBakedTile(ATLAS_PIXELS, (tile, baked) => {
    const painted = cutSheetTile(sheet, tile);
    if (painted.every((pixel, i) => looksAlike(pixel, baked[i]))) return;
    const pixels = new Uint8Array(painted.buffer);
    unbaked.set(names[tile], { width: TILE_SIZE, height: TILE_SIZE, pixels, version: 0 });
  });
  return unbaked;
}
