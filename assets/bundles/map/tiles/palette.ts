/** The map's colours, which are those of a blue-and-green landscape painting. Each is 0xRRGGBB. */
import { UP } from '../../../scripts/core/faces';
import { faceColor } from '../../../scripts/registry/blocks/block-traits';

export const INK = 0x22363c;
export const SHADE = 0x1f4660;
export const LIGHT = 0xfbf3cf;
export const SHORE = 0x4d7f8c;
const SHALLOWS = 0xc3e2da;
const DEEPS = 0x78aec6;

/** Land turns from ochre in the valleys through malachite to azurite on the peaks. Each is a y and its colour. */
const HEIGHT_TINTS = [
  [40, 0xe0d8a4],
  [62, 0xbfcf90],
  [92, 0x78b58c],
  [135, 0x48999a],
  [190, 0x4478b0],
  [256, 0x6f86c4],
] as const;

/** `share` runs from 0, all `from`, to 256. Unlike `blendColors` it counts in integers, since every pixel needs it. */
export function tint(from: number, to: number, share: number): number {
  const kept = 256 - share;
  const redAndBlue = ((from & 0xff00ff) * kept + (to & 0xff00ff) * share) >>> 8;
  const green = ((from & 0xff00) * kept + (to & 0xff00) * share) >>> 8;
  return (redAndBlue & 0xff00ff) | (green & 0xff00);
}

function heightTint(y: number): number {
  let band = 1;
  while (y > HEIGHT_TINTS[band][0]) band++;
  const [low, high] = [HEIGHT_TINTS[band - 1], HEIGHT_TINTS[band]];
  return tint(low[1], high[1], Math.max(0, Math.floor(((y - low[0]) * 256) / (high[0] - low[0]))));
}

const TINT_BY_HEIGHT = new Int32Array(256).map((_, y) => heightTint(y));

/** Grass and grey rock take the colour of their height. Sand, red rock and snow mostly keep their own. */
export function groundColor(surface: number, y: number): number {
  const own = faceColor(surface, UP);
  const red = own >> 16;
  const isDistinct = red > 215 || red > ((own >> 8) & 255) + 24;
  return isDistinct ? tint(own, LIGHT, 48) : tint(own, TINT_BY_HEIGHT[y], 208);
}

export function leafColor(leaves: number): number {
  return tint(faceColor(leaves, UP), 0x4c8a74, 84);
}

export function woodColor(ground: number, leaves: number): number {
  return tint(ground, leafColor(leaves), 96);
}

export function waterColor(depth: number): number {
  return tint(SHALLOWS, DEEPS, Math.min(256, 40 + depth * 14));
}
