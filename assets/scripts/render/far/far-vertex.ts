/**
 * A far build's vertex is two 32-bit words, which the shader reads as four 16-bit numbers.
 *
 *   place word                       look word
 *    0–15  x, in quarter blocks       0–9   y, in half blocks
 *   16–31  z                         10–12  face, `FOOTING_FACE` or `GLOWING_FACE`
 *                                    13–15  lamplight, 0 to 7. For a footing, 1 at its lower edge
 *                                    16–31  colour, as RGB 565
 *
 * A lamp's halo has its four vertices at one point, with its corner in place of the face and its size in place of the
 * lamplight. Places are in the world, and wrap every `FAR_PERIOD` blocks, so any tiles can share one draw.
 */
import type { VertexFormat } from '../../ports/frame';

export const FAR_FORMAT: VertexFormat = {
  stride: 8,
  attributes: [{ name: 'a_packed', type: 'uint16', size: 4, offset: 0 }],
};

export const FAR_QUAD_WORDS = 8;
export const FAR_PERIOD = 16384;
export const FAR_FACE_SHIFT = 10;
export const FAR_LIGHT_SHIFT = 13;
export const MOST_LAMPLIGHT = 7;

/** A wall of earth under a build, which shows only where the coarse land lies too low. */
export const FOOTING_FACE = 6;
export const GLOWING_FACE = 7;

/**
 * The horizon is drawn this many times as far from the eye as it is, which moves no pixel of it. A road or a floor
 * therefore still shows where the coarse land lies a little too high.
 */
export const LAND_SETBACK = 1.06;

/** `x` and `z` are in quarter blocks. */
export function packPlace(x: number, z: number): number {
  return (x & 65535) | (z << 16);
}
