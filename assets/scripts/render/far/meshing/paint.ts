/** A paint is 0xRRGGBB with flags above it. Faces of paints that are alike are merged, in their mean. */

export const GLOWS = 1 << 24;
export const FOOTING = 1 << 25;

/** `tolerance` is the sum of the differences in red, green and blue. */
export function isAlike(a: number, b: number, tolerance: number): boolean {
  if (a === b) return true;
  if ((a ^ b) >> 24 !== 0) return false;
  const red = (a >> 16) - (b >> 16);
  const green = ((a >> 8) & 255) - ((b >> 8) & 255);
  const blue = (a & 255) - (b & 255);
  return (red < 0 ? -red : red) + (green < 0 ? -green : green) + (blue < 0 ? -blue : blue) <= tolerance;
}

/** The mean of two paints, weighted by whole numbers. It has the first one's flags. */
export function mixPaints(a: number, weightA: number, b: number, weightB: number): number {
  if (a === b) return a;
  const share = ((weightB * 64) / (weightA + weightB) + 0.5) | 0;
  const redBlue = ((a & 0xff00ff) * (64 - share) + (b & 0xff00ff) * share + 0x200020) >> 6;
  const green = ((a & 0xff00) * (64 - share) + (b & 0xff00) * share + 0x2000) >> 6;
  return (a & ~0xffffff) | (redBlue & 0xff00ff) | (green & 0xff00);
}

/** An eighth darker, for a wall under eaves. */
export function shadePaint(paint: number): number {
  return paint & GLOWS ? paint : paint - ((paint >> 3) & 0x1f1f1f);
}
