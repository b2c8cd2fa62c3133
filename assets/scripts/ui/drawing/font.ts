import { GLYPH_ADVANCES, GLYPH_LETTERS, GLYPH_ROWS } from '../../baked/glyphs';
import { decodeRows } from './baked-glyphs';
import { GLYPH_CACHE_HEIGHT, GlyphCache, type Rasterise } from './glyph-cache';
import { GLYPH_HEIGHT, GLYPH_WIDTH } from './glyph-size';
import { PictureCache } from './picture-cache';
import { copyInto, type WritableBitmap } from './writable-bitmap';

export const GLYPH_TEXTURE_SIZE = 1024;

/** Glyphs lie one pixel apart in the texture. */
const GLYPHS_PER_ROW = Math.floor(GLYPH_TEXTURE_SIZE / (GLYPH_WIDTH + 1));
const MISSING = GLYPH_LETTERS.indexOf('?');

export interface Glyph {
  /** Its top left corner in the glyph texture. */
  readonly x: number;
  readonly y: number;
  /** How far it moves the next letter along, in font pixels. */
  readonly advance: number;
}

/** A 12-pixel font for Chinese and English, holding the glyphs that the game's own text needs. The system draws any others. */
export class Font {
  readonly bitmap: WritableBitmap;
  /** Holds pictures in the part of the texture that the glyphs leave free. */
  readonly pictures: PictureCache;
  readonly systemGlyphs: GlyphCache;
  private readonly rows = decodeRows(GLYPH_ROWS, GLYPH_LETTERS.length * GLYPH_HEIGHT);
  /** By a letter's code: its place in `GLYPH_LETTERS`. */
  private readonly letters = new Map<number, number>();
  /** By that place. A glyph is drawn when it is first shown, and takes the next place in the texture. */
  private readonly drawn = new Map<number, Glyph>();

  constructor(rasterise: Rasterise = () => null) {
    const size = GLYPH_TEXTURE_SIZE;
    const ownHeight = Math.ceil(GLYPH_LETTERS.length / GLYPHS_PER_ROW) * (GLYPH_HEIGHT + 1);
    for (let i = 0; i < GLYPH_LETTERS.length; i++) this.letters.set(GLYPH_LETTERS.charCodeAt(i), i);
    // The pixels grow as rows are written to, so most of the texture takes no memory here.
    this.bitmap = {
      width: size,
      height: size,
      pixels: new Uint8Array(size * 4),
      version: 0,
      rowVersions: new Int32Array(size),
    };
    this.systemGlyphs = new GlyphCache(this.bitmap, ownHeight, rasterise);
    this.pictures = new PictureCache(this.bitmap, ownHeight + GLYPH_CACHE_HEIGHT, size);
  }

  /** Changes whenever something is dropped from the texture, so that all that was painted must be painted again. */
  get evictions(): number {
    return this.pictures.clearings + this.systemGlyphs.evictions;
  }

  covers(text: string): boolean {
    for (let i = 0; i < text.length; i++) if (!this.letters.has(text.charCodeAt(i))) return false;
    return true;
  }

  glyph(code: number): Glyph {
    const letter = this.letters.get(code) ?? MISSING;
    return this.drawn.get(letter) ?? this.draw(letter);
  }

  /** The width of a text, in font pixels. */
  width(text: string): number {
    let width = 0;
    for (let i = 0; i < text.length; i++)
      width += GLYPH_ADVANCES[this.letters.get(text.charCodeAt(i)) ?? MISSING];
    return width;
  }

  private draw(letter: number): Glyph {
    const { drawn, rows } = this;
    const x = (drawn.size % GLYPHS_PER_ROW) * (GLYPH_WIDTH + 1);
    const y = Math.floor(drawn.size / GLYPHS_PER_ROW) * (GLYPH_HEIGHT + 1);
    const pixels = new Int32Array(GLYPH_WIDTH * GLYPH_HEIGHT);
    for (let row = 0; row < GLYPH_HEIGHT; row++) {
      for (let mask = rows[letter * GLYPH_HEIGHT + row], at = row * GLYPH_WIDTH; mask !== 0; mask >>= 1, at++)
        if (mask & 1) pixels[at] = -1;
    }
    copyInto(this.bitmap, { x, y, w: GLYPH_WIDTH, h: GLYPH_HEIGHT }, new Uint8Array(pixels.buffer));
    const glyph = { x, y, advance: GLYPH_ADVANCES[letter] };
    drawn.set(letter, glyph);
    return glyph;
  }
}
