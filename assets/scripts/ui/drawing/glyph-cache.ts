import { clamp } from '../../core/numbers';
import type { Bitmap } from '../../ports/frame';
import type { Platform, Rect } from '../../ports/platform';
import { copyInto, type WritableBitmap } from './writable-bitmap';

/** The cache is made of pages, each of which is filled in rows and emptied as a whole. In pixels. */
const PAGE_WIDTH = 512;
const PAGE_HEIGHT = 96;
const PAGE_ROWS = 4;
/** The rows of the texture that the cache takes. */
export const GLYPH_CACHE_HEIGHT = PAGE_ROWS * PAGE_HEIGHT;
/** The largest letters, in pixels, that a page is sure to hold. */
export const LARGEST_LETTER = 64;

/** A letter as the system draws it, in white unless it has colours of its own. The rectangle is in the texture. */
export interface CachedGlyph extends Rect {
  /** Pixels from the middle of the line down to its top. */
  readonly top: number;
  /** Whether it has its own colours, as an emoji does. */
  readonly isColored: boolean;
}

export type Rasterise = Platform['rasterise'];

class Page {
  readonly glyphs = new Map<string, CachedGlyph>();
  /** The last frame in which one of its glyphs was asked for. */
  usedIn = -1;
  private x = 0;
  private y = 0;
  private rowHeight = 0;

  constructor(
    private readonly left: number,
    private readonly top: number,
  ) {}

  /** Returns null if there is no room. */
  allocate(w: number, h: number): Rect | null {
    const fitsRow = this.x + w <= PAGE_WIDTH;
    const [x, y] = fitsRow ? [this.x, this.y] : [0, this.y + this.rowHeight];
    if (y + h > PAGE_HEIGHT) return null;
    this.x = x + w;
    this.y = y;
    this.rowHeight = fitsRow ? Math.max(this.rowHeight, h) : h;
    return { x: this.left + x, y: this.top + y, w, h };
  }

  clear(): void {
    this.glyphs.clear();
    this.x = this.y = this.rowHeight = 0;
  }
}

/** The first row of a picture that has any ink, how many rows from there do, and whether any of the ink is not white. */
function inkOf({ width, height, pixels }: Bitmap): { first: number; rows: number; isColored: boolean } {
  let first = height;
  let last = -1;
  let isColored = false;
  for (let y = 0, at = 0; y < height; y++) {
    for (const end = at + width * 4; at < end; at += 4) {
      if (pixels[at + 3] === 0) continue;
      if (y < first) first = y;
      last = y;
      if (pixels[at + 3] === 255 && (pixels[at] & pixels[at + 1] & pixels[at + 2]) < 128) isColored = true;
    }
  }
  return { first, rows: clamp(last + 1 - first, 0, PAGE_HEIGHT), isColored };
}

/**
 * Holds the letters that the game's font lacks. The system draws each once for each size, into the glyph texture. When
 * that is full, the page that has gone longest unused is emptied.
 */
export class GlyphCache {
  /** Counts the pages that have been emptied. Whatever was painted before one was must be painted again. */
  evictions = 0;
  private readonly pages: Page[] = [];
  private frame = 0;

  constructor(
    private readonly texture: WritableBitmap,
    top: number,
    private readonly rasterise: Rasterise,
  ) {
    for (let y = top; y < top + GLYPH_CACHE_HEIGHT; y += PAGE_HEIGHT)
      for (let x = 0; x < texture.width; x += PAGE_WIDTH) this.pages.push(new Page(x, y));
  }

  /** A glyph that has been asked for in a frame stays at least until the next. */
  beginFrame(): void {
    this.frame++;
  }

  /** `size` is in pixels. Returns null if the system cannot draw text, or if this frame's letters fill the cache. */
  glyph(letter: string, size: number): CachedGlyph | null {
    const key = `${size} ${letter}`;
    for (const page of this.pages) {
      const known = page.glyphs.get(key);
      if (!known) continue;
      page.usedIn = this.frame;
      return known;
    }
    const maxWidth = Math.min(PAGE_WIDTH, 2 * size * letter.length);
    const picture = this.rasterise(letter, { size, maxWidth, color: '#ffffff' });
    return picture && this.add(key, picture);
  }

  private add(key: string, picture: Bitmap): CachedGlyph | null {
    const { first, rows, isColored } = inkOf(picture);
    const room = this.findRoom(picture.width, rows);
    if (!room) return null;
    const glyph = { ...room.place, top: first - (picture.height >> 1), isColored };
    copyInto(this.texture, room.place, picture.pixels.subarray(first * picture.width * 4));
    room.page.glyphs.set(key, glyph);
    room.page.usedIn = this.frame;
    return glyph;
  }

  private findRoom(w: number, h: number): { page: Page; place: Rect } | null {
    for (const page of this.pages) {
      const place = page.allocate(w, h);
      if (place) return { page, place };
    }
    const page = this.pages.reduce((oldest, each) => (each.usedIn < oldest.usedIn ? each : oldest));
    if (page.usedIn === this.frame) return null;
    page.clear();
    this.evictions++;
    const place = page.allocate(w, h);
    return place && { page, place };
  }
}
