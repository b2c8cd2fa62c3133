/**
 * A horizon vertex is three 32-bit words, which the shader reads as six 16-bit numbers.
 *
 *   place word                    look word                      side word
 *    0–15  x, in quarter blocks    0–7   y                        0–7   x of the normal
 *   16–31  z                       8–11  row of the strata        8–15  z of the normal
 *                                 12–15  texture                 16–31  colour of the blocks' sides
 *                                 16–31  colour of their tops
 *
 * Places are in the world, and wrap every `PERIOD` blocks, so any tiles can share one draw. Colours are RGB 565. The
 * normal is scaled so that the sizes of its three parts add up to `NORMAL_UNIT`. They are then the shares of a slope's
 * faces that look each way, when it is built of blocks.
 */
import type { VertexFormat } from '../../ports/frame';

export const HORIZON_FORMAT: VertexFormat = {
  stride: 12,
  attributes: [
    { name: 'a_packed', type: 'uint16', size: 4, offset: 0 },
    { name: 'a_side', type: 'uint16', size: 2, offset: 8 },
  ],
};

export const VERTEX_WORDS = 3;
export const HORIZON_QUAD_WORDS = 4 * VERTEX_WORDS;

export const PERIOD = 16384;
export const QUARTERS = 4;
export const HIGHEST_Y = 255;
export const NORMAL_UNIT = 126;

/** A `crown` is turned to face the eye. In place of a normal it has quarter blocks to the right, and how far up it is. */
export const TEXTURES = {
  plain: 0,
  grass: 1,
  sand: 2,
  rock: 3,
  snow: 4,
  crown: 5,
  paddy: 6,
  underWater: 7,
  water: 8,
  waterfall: 9,
} as const;

/** The bits of a look word or a side word that hold its colour. */
export const COLOR_BITS = -1 << 16;

/** A look word without its y. `rgb` is 0xRRGGBB. */
export function paint(rgb: number, texture: number): number {
  const red = (((rgb >> 16) * 31 + 127) / 255) | 0;
  const green = ((((rgb >> 8) & 255) * 63 + 127) / 255) | 0;
  const blue = (((rgb & 255) * 31 + 127) / 255) | 0;
  return (red << 27) | (green << 21) | (blue << 16) | (texture << 12);
}

export function withTexture(look: number, texture: number): number {
  return (look & ~(15 << 12)) | (texture << 12);
}

/** The bits of a look word for ground whose cliffs are of a place in `ROCKS`. */
export function strataBits(rock: number): number {
  return (rock + 1) << 8;
}

/** Two numbers from −128 to 127 as the low half of a side word. */
export function packPair(first: number, second: number): number {
  return (first + 128) | ((second + 128) << 8);
}

/** The low half of a side word. The parts are whole numbers of any scale, and `y` is not negative. */
export function packNormal(x: number, y: number, z: number): number {
  const sum = (x < 0 ? -x : x) + y + (z < 0 ? -z : z);
  const east = ((x * NORMAL_UNIT) / sum) | 0;
  const rest = NORMAL_UNIT - (east < 0 ? -east : east);
  // Rounding must not make a wall lean.
  return packPair(east, y > 0 ? ((z * NORMAL_UNIT) / sum) | 0 : z < 0 ? -rest : rest);
}

export const LEVEL = packPair(0, 0);

/** Blocks by which a crown or a crag may overhang its tile without its place going negative. */
const MARGIN = 64;

/** A place in a tile, from quarter blocks east and south of its corner. */
export function placeAt(x: number, z: number): number {
  return (x + MARGIN * QUARTERS) | ((z + MARGIN * QUARTERS) << 16);
}

/** Writes a tile's quads. Corners go counter-clockwise as seen from outside. */
export class TileQuads {
  /** It is replaced when it grows. */
  words = new Int32Array(1024 * HORIZON_QUAD_WORDS);
  private end = 0;
  private offsetX = 0;
  private offsetZ = 0;

  get count(): number {
    return this.end / HORIZON_QUAD_WORDS;
  }

  /** `west` and `north` are the tile's corner in the world. */
  begin(west: number, north: number): void {
    this.end = 0;
    this.offsetX = ((west - MARGIN) * QUARTERS) & 65535;
    this.offsetZ = ((north - MARGIN) * QUARTERS) & 65535;
  }

  /** The highest y of the first few quads, and the lowest that is above 0. */
  heightRange(quads: number): { top: number; bottom: number } {
    const { words } = this;
    let top = 0;
    let bottom = HIGHEST_Y;
    for (let i = 1, end = quads * HORIZON_QUAD_WORDS; i < end; i += VERTEX_WORDS) {
      const y = words[i] & HIGHEST_Y;
      if (y > top) top = y;
      if (y < bottom && y > 0) bottom = y;
    }
    return { top, bottom };
  }

  /** Four calls make a quad. */
  corner(place: number, look: number, side: number): void {
    const { end } = this;
    const words = end < this.words.length ? this.words : this.grow();
    words[end] = ((place + this.offsetX) & 65535) | (((place >> 16) + this.offsetZ) << 16);
    words[end + 1] = look;
    words[end + 2] = side;
    this.end = end + VERTEX_WORDS;
  }

  /** A whole quad, from four entries of tables of its words. */
  addFromTables(
    places: Int32Array,
    looks: Int32Array,
    sides: Int32Array,
    a: number,
    b: number,
    c: number,
    d: number,
  ): void {
    const { offsetX, offsetZ } = this;
    const words = this.end < this.words.length ? this.words : this.grow();
    let { end } = this;
    for (let i = 0; i < 4; i++) {
      const entry = i < 2 ? (i === 0 ? a : b) : i === 2 ? c : d;
      const place = places[entry];
      words[end++] = ((place + offsetX) & 65535) | (((place >> 16) + offsetZ) << 16);
      words[end++] = looks[entry];
      words[end++] = sides[entry];
    }
    this.end = end;
  }

  /** An upright wall of one paint, which faces to the right of the way from `from` to `to`, as seen from above. */
  wall(from: number, to: number, bottom: number, top: number, look: number): void {
    if (from === to) return;
    const side =
      (look & COLOR_BITS) | packNormal((from >> 16) - (to >> 16), 0, (to & 65535) - (from & 65535));
    this.corner(from, look | bottom, side);
    this.corner(to, look | bottom, side);
    this.corner(to, look | top, side);
    this.corner(from, look | top, side);
  }

  /**
   * A *skirt* hangs from an edge down to y = 0, to hide the crack between two rings. It is shaded as the surface at
   * its two ends is, so the pixels of it that show in a crack draw no line.
   */
  skirt(from: number, fromLook: number, fromSide: number, to: number, toLook: number, toSide: number): void {
    this.corner(from, fromLook & ~HIGHEST_Y, fromSide);
    this.corner(to, toLook & ~HIGHEST_Y, toSide);
    this.corner(to, toLook, toSide);
    this.corner(from, fromLook, fromSide);
  }

  private grow(): Int32Array {
    const words = new Int32Array(this.words.length * 2);
    words.set(this.words);
    return (this.words = words);
  }
}
