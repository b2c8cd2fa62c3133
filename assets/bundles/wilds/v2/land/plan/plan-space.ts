/**
 * Rivers and regions are planned on a square grid. That plan is laid over the world turned, and bent by two long
 * waves, so that no row of it shows. Each step can be undone exactly.
 */

export interface Point {
  x: number;
  z: number;
}

/** The cosine and sine of the turn. */
const COS = 0.8;
const SIN = 0.6;
/** The height of the waves and their lengths, in blocks. */
const SWAY = 62;
const FIRST_WAVE = 930;
const SECOND_WAVE = 1170;

/** Much like a sine whose period is 1, but made of parabolas. */
function wave(turns: number): number {
  const phase = 2 * (turns - Math.floor(turns)) - 1;
  return 4 * phase * (phase < 0 ? 1 + phase : 1 - phase);
}

export function toPlan(x: number, z: number, out: Point): Point {
  const turnedZ = z * COS - x * SIN;
  const planX = (out.x = x * COS + z * SIN + SWAY * wave(turnedZ / FIRST_WAVE));
  out.z = turnedZ + SWAY * wave(planX / SECOND_WAVE);
  return out;
}

export function toWorld(x: number, z: number): Point {
  const turnedZ = z - SWAY * wave(x / SECOND_WAVE);
  const turnedX = x - SWAY * wave(turnedZ / FIRST_WAVE);
  return { x: Math.round(turnedX * COS - turnedZ * SIN), z: Math.round(turnedZ * COS + turnedX * SIN) };
}
