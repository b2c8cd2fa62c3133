/** Hot loops write this inline, since without JIT every call has a cost. */
export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** Eases from 0 at `from` to 1 at `to`, as in GLSL. Here `from` may also be the greater. */
export function smoothstep(from: number, to: number, value: number): number {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}
