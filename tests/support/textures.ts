import CRC32 from 'crc-32';
import { deflateSync } from 'node:zlib';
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

/**
 * A square PNG of any kind, which pngjs cannot write. `paint` gives the bytes of each pixel. An interlaced one must be
 * at least 8 pixels wide.
 */
export function encodePng(size, { colorType, depth = 8, isInterlaced = false, palette = null }, paint) {
  const word = (value) => Buffer.from(new Uint32Array([value]).buffer).reverse();
  const chunk = (type, data) => {
    const body = Buffer.concat([Buffer.from(type), Buffer.from(data)]);
    return [word(body.length - 4), body, word(CRC32.buf(body))];
  };
  // Each pass is its first x and y, and its steps.
  const passes = isInterlaced ? ['0088', '4088', '0448', '2044', '0224', '1022', '0112'] : ['0011'];
  const rows = [];
  for (const [left, top, across, down] of passes.map((pass) => [...pass].map(Number))) {
    for (let y = top; y < size; y += down) {
      rows.push(0);
      for (let x = left; x < size; x += across) rows.push(...paint(x, y));
    }
  }
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    ...chunk('IHDR', [...word(size), ...word(size), depth, colorType, 0, 0, Number(isInterlaced)]),
    ...(palette ? chunk('PLTE', palette.flat()) : []),
    ...chunk('IDAT', deflateSync(Buffer.from(rows))),
    ...chunk('IEND', []),
  ]);
}
