/** Compares colours, which are 0xRRGGBB. */

/** Red, green and blue as amounts of light, from 0 to 1. */
export function toLinear(color: number): number[] {
  return [16, 8, 0].map((shift) => {
    const value = ((color >> shift) & 255) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });
}

/** Björn Ottosson's Oklab, in which distance follows what the eye sees. */
export function toOklab(color: number): number[] {
  const [r, g, b] = toLinear(color);
  const l = Math.cbrt(0.41222147 * r + 0.53633254 * g + 0.05144599 * b);
  const m = Math.cbrt(0.2119035 * r + 0.68069955 * g + 0.10739696 * b);
  const s = Math.cbrt(0.08830246 * r + 0.28171884 * g + 0.6299787 * b);
  return [
    0.21045426 * l + 0.79361779 * m - 0.00407205 * s,
    1.9779985 * l - 2.42859221 * m + 0.45059371 * s,
    0.02590404 * l + 0.78277177 * m - 0.80867577 * s,
  ];
}

/** With so few blocks, a wrong hue shows more than a wrong lightness. */
const HUE_WEIGHT = 3;

/** Between two colours in Oklab. Black and white are 1 apart. */
export function colorDistance(a: readonly number[], b: readonly number[]): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + HUE_WEIGHT * ((a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2));
}
