import { tileX, tileY } from '../../assets/scripts/render/atlas';

/** A square bitmap. `paint` gives the [r, g, b, a] of each pixel. */
export function texture(size, paint) {
  const pixels = new Uint8Array(size * size * 4);
  for (let i = 0; i < size * size; i++) pixels.set(paint(i % size, Math.floor(i / size)), i * 4);
  return { width: size, height: size, pixels, version: 0 };
}

/** The [r, g, b, a] of each pixel of a tile at one mip level of an atlas. */
export function pixelsOf({ width, pixels }, tile, level = 0) {
  const size = width / 64;
  const side = size >> level;
  return Array.from({ length: side * side }, (_, i) => {
    const at =
      ((tileY(tile, level, size) + Math.floor(i / side)) * width + tileX(tile, level, size) + (i % side)) * 4;
    return [...pixels.subarray(at, at + 4)];
  });
}
