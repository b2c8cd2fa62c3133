import type { Bitmap } from '../../ports/frame';
import type { Rect } from '../../ports/platform';

export interface WritableBitmap extends Bitmap {
  pixels: Uint8Array;
  version: number;
}

/** A texture's pixels are made longer by at least this many rows at a time. */
const GROWTH_ROWS = 32;

/** Copies rows of RGBA pixels, each as wide as `place`, into a texture. */
export function copyInto(texture: WritableBitmap, { x, y, w, h }: Rect, pixels: Uint8Array): void {
  const rowBytes = texture.width * 4;
  if ((y + h) * rowBytes > texture.pixels.length) {
    const longer = new Uint8Array(Math.min(texture.height, y + h + (y >> 2) + GROWTH_ROWS) * rowBytes);
    longer.set(texture.pixels);
    texture.pixels = longer;
  }
  for (let row = 0; row < h; row++)
    texture.pixels.set(pixels.subarray(row * w * 4, (row + 1) * w * 4), ((y + row) * texture.width + x) * 4);
  texture.version++;
  texture.rowVersions?.fill(texture.version, y, y + h);
}
