/** Regions are { x, y, w, h } in the picture's pixels. */

export function pixels(picture, { x, y, w, h } = { x: 0, y: 0, w: picture.width, h: picture.height }) {
  return Array.from({ length: w * h }, (_, i) => {
    const at = ((Math.round(y) + Math.floor(i / w)) * picture.width + Math.round(x) + (i % w)) * 4;
    return [picture.data[at], picture.data[at + 1], picture.data[at + 2]];
  });
}

export function around({ x, y }, radius) {
  return { x: x - radius, y: y - radius, w: 2 * radius, h: 2 * radius };
}

export function share(picture, region, test) {
  const all = pixels(picture, region);
  return all.filter(test).length / all.length;
}

export function brightness(picture, region) {
  const all = pixels(picture, region);
  return all.reduce((sum, [r, g, b]) => sum + (r + g + b) / 3, 0) / all.length;
}

/** The share of pixels that differ by more than `tolerance` in some channel. */
export function difference(first, second, region = undefined, tolerance = 12) {
  const { x, y, w, h } = region ?? { x: 0, y: 0, w: first.width, h: first.height };
  let differing = 0;
  for (let i = 0; i < w * h; i++) {
    const at = ((Math.round(y) + Math.floor(i / w)) * first.width + Math.round(x) + (i % w)) * 4;
    const gap = (channel) => Math.abs(first.data[at + channel] - second.data[at + channel]);
    if (Math.max(gap(0), gap(1), gap(2)) > tolerance) differing++;
  }
  return differing / (w * h);
}

export const isGreen = ([r, g, b]) => g > r + 15 && g > b + 15;
export const isBlue = ([r, g, b]) => b > r + 30 && b > g;
export const isRed = ([r, g, b]) => r > g + 50 && r > b + 50;
export const isWhite = (pixel) => Math.min(...pixel) > 215;
