/**
 * All that drifts or falls is a quad that belongs to one column of the world, and the shader moves it. Its vertex is
 * four 16-bit numbers, which differ between corners only in the corner's own number.
 *
 *   first word                                      second word
 *    0–11  the column, as `roofIndex` gives it       0–9   a random number
 *   12–13  the corner                               10–15  the blocks that a petal falls
 *   16–28  the y of its floor, in sixteenths        16–31  a petal's colour: 5 bits of red, 6 of green and 5 of blue
 *   29–31  its kind
 */
export const KINDS = { drop: 0, splash: 1, petal: 2, firefly: 3, spray: 4 } as const;

export const FLOOR_SHIFT = 16;
export const KIND_SHIFT = 29;
export const FALL_SHIFT = 10;
export const LONGEST_FALL = 63;
export const ROLL_MASK = 1023;
/** Rain has a square of this many columns to a side, wrapped round the camera. */
export const RAIN_GRID = 32;

export function writeQuad(words: Int32Array, quad: number, first: number, second: number): void {
  for (let corner = 0, at = quad * 8; corner < 4; corner++) {
    words[at++] = first | (corner << 12);
    words[at++] = second;
  }
}
