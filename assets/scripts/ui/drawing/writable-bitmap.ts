import type { Bitmap } from '../../ports/frame';
import type { Rect } from '../../ports/platform';

export interface WritableBitmap extends Bitmap {
  version: number;
}

/** Copies rows of RGBA pixels, each as wide as `place`, into a texture. */
export function copyInto(texture: WritableBitmap, { x, y, w, h }: Rect, pixels: Uint8Array): void {
  for (let row = 0; row < h; row++)
    texture.pixels.set(pixels.subarray(row * w * 4, (row + 1) * w * 4), ((y + row) * texture.width + x) * 4);
  texture.version++;
  texture.rowVersions?.fill(texture.version, y, y + h);
}
