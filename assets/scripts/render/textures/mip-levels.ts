/** Makes a tile's mip levels from its own pixels alone. It runs at every start, so it works on whole words. */
import { LEAF_HOLE_ALPHA } from '../atlas';

/** Two channels of a pixel, with room above each for a sum of four. */
const PAIR = 0x00ff00ff;
const HALF_OF_FOUR = 0x00020002;

/** The mean colour of what shows of four pixels, with the plain mean of their alpha. */
function blend(a: number, b: number, c: number, d: number): number {
  const weightA = a >>> 24;
  const weightB = b >>> 24;
  const weightC = c >>> 24;
  const weightD = d >>> 24;
  const weight = weightA + weightB + weightC + weightD;
  let pixel = ((weight + 2) >> 2) << 24;
  for (let shift = 0; shift < 24; shift += 8) {
    const sum =
      ((a >> shift) & 255) * weightA +
      ((b >> shift) & 255) * weightB +
      ((c >> shift) & 255) * weightC +
      ((d >> shift) & 255) * weightD;
    pixel |= (sum / weight + 0.5) << shift;
  }
  return pixel;
}

/** By the side of a level: the memory for it, since making a typed array takes longer than filling a small one. */
const levelsBySide: Int32Array[] = [];

function halve(pixels: Int32Array, size: number): Int32Array {
  const half = (levelsBySide[size >> 1] ??= new Int32Array(pixels.length >> 2));
  for (let out = 0, at = 0, last = pixels.length; at < last; at += size) {
    for (const end = at + size; at < end; at += 2) {
      const a = pixels[at];
      const b = pixels[at + 1];
      const c = pixels[at + size];
      const d = pixels[at + size + 1];
      if (((a ^ b) | (a ^ c) | (a ^ d)) >> 24 !== 0) {
        half[out++] = blend(a, b, c, d);
        continue;
      }
      // All four are equally opaque, so a plain mean will do, and it takes two channels at once.
      const low = (a & PAIR) + (b & PAIR) + (c & PAIR) + (d & PAIR) + HALF_OF_FOUR;
      const high =
        ((a >> 8) & PAIR) + ((b >> 8) & PAIR) + ((c >> 8) & PAIR) + ((d >> 8) & PAIR) + HALF_OF_FOUR;
      half[out++] = ((low >> 2) & PAIR) | (((high >> 2) & PAIR) << 8);
    }
  }
  return half;
}

/** Whether each pixel is wholly clear or wholly solid, as in a flower. */
function isCutOut(pixels: Int32Array): boolean {
  for (let i = 0; i < pixels.length; i++) if (pixels[i] >> 24 !== 0 && pixels[i] >> 24 !== -1) return false;
  return true;
}

/** Averaging would fade thin shapes away or thicken them, so the densest `share` of pixels is made solid. */
function keepCoverage(pixels: Int32Array, share: number): void {
  const densestFirst = new Int32Array(pixels.length);
  for (let i = 0; i < pixels.length; i++) densestFirst[i] = ((255 - (pixels[i] >>> 24)) << 16) | i;
  densestFirst.sort();
  const solid = Math.round(share * pixels.length);
  for (let rank = 0; rank < pixels.length; rank++) {
    const i = densestFirst[rank] & 0xffff;
    const alpha = rank < solid ? 255 : Math.min(pixels[i] >>> 24, LEAF_HOLE_ALPHA / 2);
    pixels[i] = (pixels[i] & 0xffffff) | (alpha << 24);
  }
}

/** The levels below a tile of `size` pixels a side: half its size first, and one pixel last. They are good until the next call. */
export function makeMipLevels(pixels: Int32Array, size: number): Int32Array[] {
  const levels: Int32Array[] = [];
  let last = pixels;
  for (let side = size; side > 1; side >>= 1) levels.push((last = halve(last, side)));
  const meanAlpha = last[0] >>> 24;
  if (meanAlpha < 255 && isCutOut(pixels)) for (const level of levels) keepCoverage(level, meanAlpha / 255);
  return levels;
}
