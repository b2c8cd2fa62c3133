/** A tile's own pixels. Each is one 32-bit word, with red in the lowest byte and alpha in the highest. */
import type { Bitmap } from '../../ports/frame';

/** A square of a bitmap, row after row. */
export function cutTile({ width, pixels }: Bitmap, x: number, y: number, size: number): Int32Array {
  const bytes = new Uint8Array(size * size * 4);
  for (let row = 0; row < size; row++) {
    const start = ((y + row) * width + x) * 4;
    bytes.set(pixels.subarray(start, start + size * 4), row * size * 4);
  }
  return new Int32Array(bytes.buffer);
}

/** The mean colour of what shows, as 0xRRGGBB. */
export function meanColor(pixels: Int32Array): number {
  let red = 0;
  let green = 0;
  let blue = 0;
  let weight = 0;
  for (let i = 0; i < pixels.length; i++) {
    const pixel = pixels[i];
    const alpha = pixel >>> 24;
    red += (pixel & 255) * alpha;
    green += ((pixel >> 8) & 255) * alpha;
    blue += ((pixel >> 16) & 255) * alpha;
    weight += alpha;
  }
  const mean = (sum: number): number => Math.round(sum / Math.max(1, weight));
  return (mean(red) << 16) | (mean(green) << 8) | mean(blue);
}

/** Gives clear pixels this 0xRRGGBB colour. Otherwise blending two mip levels would darken the edges of a shape. */
export function tintClearPixels(pixels: Int32Array, color: number): Int32Array {
  const clear = (color >> 16) | (color & 0xff00) | ((color & 255) << 16);
  return pixels.map((pixel) => (pixel >>> 24 === 0 ? clear : pixel));
}
