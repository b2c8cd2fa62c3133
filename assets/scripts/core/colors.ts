/** Arithmetic on colours, each of which is 0xRRGGBB. */

/** `share` runs from 0, all `from`, to 1. */
export function blendColors(from: number, to: number, share: number): number {
  let color = 0;
  for (let shift = 0; shift < 24; shift += 8) {
    const start = (from >> shift) & 255;
    color |= (start + (((to >> shift) & 255) - start) * share) << shift;
  }
  return color;
}

export function scaleColor(color: number, factor: number): number {
  let scaled = 0;
  for (let shift = 0; shift < 24; shift += 8)
    scaled |= Math.min(255, ((color >> shift) & 255) * factor) << shift;
  return scaled;
}

/** The bed of the sea, as the light that reaches it shows it. `depth` is in blocks of water. */
export function bedColor(bed: number, depth: number): number {
  const light = Math.max(0, 13 - depth) / 13;
  return scaleColor(bed, 0.26 + 0.74 * light * (0.3 + 0.7 * light));
}

/** As RGB 565 in the upper half of a 32-bit word, where vertices hold it. */
export function packColor(rgb: number): number {
  return ((rgb & 0xf80000) << 8) | ((rgb & 0xfc00) << 11) | ((rgb & 0xf8) << 13);
}
