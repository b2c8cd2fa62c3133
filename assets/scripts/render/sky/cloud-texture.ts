/**
 * The texture `clouds` holds two pictures, which repeat at different scales. Red is the height of billows, and green
 * and blue are how it falls towards +x and +z. Alpha is a map of where the sea of cloud lies, wrapped round the player.
 */
import { clamp } from '../../core/numbers';
import { hash } from '../../worldgen/seed';

export const CLOUD_TEXTURE_SIZE = 128;
/** Blocks after which the billows repeat. */
export const BILLOW_PERIOD = 512;
/** Blocks to a texel of the map of cover, and to the whole of it. */
export const COVER_TEXEL = 64;
export const COVER_PERIOD = COVER_TEXEL * CLOUD_TEXTURE_SIZE;

const MASK = CLOUD_TEXTURE_SIZE - 1;

/** Each layer of billows is domes on a jittered grid. Their spacing is in texels, and their heights add up to a byte. */
const LAYERS = [
  { spacing: 32, height: 132 },
  { spacing: 16, height: 78 },
  { spacing: 8, height: 45 },
];
/** The domes that one slice draws cover about this many texels of their grid. */
const SLICE_AREA = 1024;
const SLICE_ROWS = 8;
/** Multiplies the difference between the texels on either side, to fill the range of a byte. */
const SLOPE_GAIN = 2;

/** Raises `heights` to a dome wherever that is higher. */
function addDome(heights: Uint8Array, x: number, z: number, radius: number, height: number): void {
  const squared = radius * radius;
  for (let dz = 1 - radius; dz < radius; dz++) {
    const row = ((z + dz) & MASK) * CLOUD_TEXTURE_SIZE;
    const left = squared - dz * dz;
    for (let dx = 1 - radius; dx < radius; dx++) {
      const dome = (((left - dx * dx) * height) / squared) | 0;
      const i = row + ((x + dx) & MASK);
      if (dome > heights[i]) heights[i] = dome;
    }
  }
}

/** Paints red, green and blue, in slices. They are the same in every world. */
export function* paintBillows(pixels: Uint8Array): Generator<void, void, void> {
  const heights = new Uint8Array(CLOUD_TEXTURE_SIZE * CLOUD_TEXTURE_SIZE);
  const rowTexels = SLICE_ROWS * CLOUD_TEXTURE_SIZE;
  for (let i = 0; i < LAYERS.length; i++) {
    const { spacing, height } = LAYERS[i];
    heights.fill(0);
    for (let z = 0, area = 0; z < CLOUD_TEXTURE_SIZE; z += spacing) {
      for (let x = 0; x < CLOUD_TEXTURE_SIZE; x += spacing) {
        const roll = hash(spacing, x, z);
        const size = 0.55 + (0.45 * (roll >> 20)) / 1024;
        const radius = Math.round(spacing * size);
        addDome(heights, x + (roll % spacing), z + ((roll >> 10) % spacing), radius, (height * size) | 0);
        if ((area += spacing * spacing) % SLICE_AREA === 0) yield;
      }
    }
    for (let first = 0; first < heights.length; first += 4 * rowTexels) {
      for (let at = first; at < first + 4 * rowTexels; at++) pixels[at * 4] += heights[at];
      yield;
    }
  }
  const last = heights.length - 1;
  for (let at = 0; at <= last; at++) {
    const row = at & ~MASK;
    const alongX = pixels[(row | ((at - 1) & MASK)) * 4] - pixels[(row | ((at + 1) & MASK)) * 4];
    const alongZ = pixels[((at - MASK - 1) & last) * 4] - pixels[((at + MASK + 1) & last) * 4];
    pixels[at * 4 + 1] = clamp(128 + alongX * SLOPE_GAIN, 0, 255);
    pixels[at * 4 + 2] = clamp(128 + alongZ * SLOPE_GAIN, 0, 255);
    if (at % rowTexels === 0) yield;
  }
}
