import { GLYPH_ADVANCES, GLYPH_LETTERS, GLYPH_ROWS } from '../../baked/glyphs';
import type { Bitmap } from '../../ports/frame';
import { decodeRows } from './baked-glyphs';
import { GLYPH_CACHE_HEIGHT, GlyphCache, type Rasterise } from './glyph-cache';
import { GLYPH_HEIGHT, GLYPH_WIDTH } from './glyph-size';
import { PictureCache } from './picture-cache';

export const GLYPH_TEXTURE_SIZE = 1024;

/** Glyphs lie one pixel apart in the texture. */
const GLYPHS_PER_ROW = Math.floor(GLYPH_TEXTURE_SIZE / (GLYPH_WIDTH + 1));

export interface Glyph {
  /** Its top left corner in the glyph texture. */
  readonly x: number;
  readonly y: number;
  /** How far it moves the next letter along, in font pixels. */
  readonly advance: number;
}

/** A 12-pixel font for Chinese and English, holding the glyphs that the game's own text needs. The system draws any others. */
export class Font {
  readonly bitmap: Bitmap;
  /** Holds pictures in the part of the texture that the glyphs leave free. */
  readonly pictures: PictureCache;
  readonly systemGlyphs: GlyphCache;
  private readonly glyphs = new Map<number, Glyph>();
  private readonly missing: Glyph;

  constructor(rasterise: Rasterise = () => null) {
    const size = GLYPH_TEXTURE_SIZE;
    const pixels = new Int32Array(size * size);
    const rows = decodeRows(GLYPH_ROWS, GLYPH_LETTERS.length * GLYPH_HEIGHT);
    for (let i = 0, next = 0; i < GLYPH_LETTERS.length; i++) {
      const x = (i % GLYPHS_PER_ROW) * (GLYPH_WIDTH + 1);
      const y = Math.floor(i / GLYPHS_PER_ROW) * (GLYPH_HEIGHT + 1);
      this.glyphs.set(GLYPH_LETTERS.charCodeAt(i), { x, y, advance: GLYPH_ADVANCES[i] });
      for (let row = y; row < y + GLYPH_HEIGHT; row++, next++) {
        for (let mask = rows[next], at = row * size + x; mask !== 0; mask >>= 1, at++) {
          if (mask & 1) pixels[at] = -1;
        }
      }
    }
    this.bitmap = {
      width: size,
      height: size,
      pixels: new Uint8Array(pixels.buffer),
      version: 0,
      rowVersions: new Int32Array(size),
    };
    this.pictures = new PictureCache(
      this.bitmap,
      Math.ceil(GLYPH_LETTERS.length / GLYPHS_PER_ROW) * (GLYPH_HEIGHT + 1),
      size - GLYPH_CACHE_HEIGHT,
    );
    this.systemGlyphs = new GlyphCache(this.bitmap, rasterise);
    this.missing = this.glyphs.get('?'.charCodeAt(0)) ?? { x: 0, y: 0, advance: GLYPH_WIDTH };
  }

  /** Changes whenever something is dropped from the texture, so that all that was painted must be painted again. */
  get evictions(): number {
    return this.pictures.clearings + this.systemGlyphs.evictions;
  }

  covers(text: string): boolean {
    for (let i = 0; i < text.length; i++) if (!this.glyphs.has(text.charCodeAt(i))) return false;
    return true;
  }

  glyph(code: number): Glyph {
    return this.glyphs.get(code) ?? this.missing;
  }

  /** The width of a text, in font pixels. */
  width(text: string): number {
    let width = 0;
    for (let i = 0; i < text.length; i++) width += this.glyph(text.charCodeAt(i)).advance;
    return width;
  }
}
