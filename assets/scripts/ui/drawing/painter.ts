import { TILES } from '../../baked/tiles';
import type { Bitmap, LayerName } from '../../ports/frame';
import type { Rect } from '../../ports/platform';
import { iconTile } from '../../registry/items';
import { TILE_SIZE } from '../../render/atlas';
import { iconOf } from '../../render/item-model';
import { lookAt } from '../../render/players/looks';
import { PORTRAIT_MIDDLE, PORTRAIT_SIDE, portraitOf } from '../../render/players/portrait';
import { UI_MATERIAL } from '../../render/shaders/sprites';
import { rgba, SpriteBatch } from '../../render/sprite-batch';
import { type Font, GLYPH_TEXTURE_SIZE } from './font';
import { GLYPH_HEIGHT, GLYPH_WIDTH } from './glyph-size';
import { splitLetters } from './letters';
import { lineWidth, type SetLetter, typeset } from './typesetting';

export const WHITE = rgba(0xffffff);
const PLAYER_INK = rgba(0x3b2c22);
/** A line feed, a Chinese character with its punctuation, or a run of other letters with the spaces after it. */
const WORDS = /\n|[\u4e00-\u9fff][\u3000-\u303f\uff00-\uffef]?|[^ \r\n\u4e00-\u9fff]+ *| +/g;
/** The size of the system's font beside text of the `NORMAL` size, in interface units. */
const SYSTEM_SIZE = 16;
const SHADOW = rgba(0x14181f, 0.75);

/** Text sizes. Each is the side of a font pixel in interface units, before rounding to whole screen pixels. */
export const SMALL = 1;
export const NORMAL = 1.3;
export const LARGE = 2.1;

/** Text alignments. Each is the fraction of the text that lies left of its anchor. */
export const LEFT = 0;
export const CENTRE = 0.5;
export const RIGHT = 1;

export type Point = readonly [x: number, y: number];

/** Draws in interface units, snapped to whole pixels of the drawing buffer so that pixel art stays crisp. */
export class Painter {
  readonly batch: SpriteBatch;
  /** `density` is buffer pixels per interface unit, and `pixelRatio` is buffer pixels per CSS pixel. */
  private density = 1;
  private pixelRatio = 1;

  constructor(
    layer: LayerName,
    private readonly font: Font,
  ) {
    this.batch = new SpriteBatch(layer, UI_MATERIAL, 256);
  }

  /** `zoom` is CSS pixels per interface unit. */
  setScale(zoom: number, pixelRatio: number): void {
    this.density = zoom * pixelRatio;
    this.pixelRatio = pixelRatio;
  }

  fill(x: number, y: number, w: number, h: number, color: number): void {
    const { density } = this;
    this.batch.useTile(TILES.white);
    this.batch.color = color;
    this.addQuad(
      Math.round(x * density),
      Math.round(y * density),
      Math.round((x + w) * density),
      Math.round((y + h) * density),
      0,
    );
  }

  /** Paints a box with a border whose corners are cut off. */
  box({ x, y, w, h }: Rect, inside: number, border: number, thickness = 2): void {
    const edge = Math.max(1, Math.round(thickness * this.density)) / this.density;
    this.fill(x + edge, y + edge, w - 2 * edge, h - 2 * edge, inside);
    this.fill(x + edge, y, w - 2 * edge, edge, border);
    this.fill(x + edge, y + h - edge, w - 2 * edge, edge, border);
    this.fill(x, y + edge, edge, h - 2 * edge, border);
    this.fill(x + w - edge, y + edge, edge, h - 2 * edge, border);
  }

  /** Paints a tile about `size` across, centred on a point. */
  icon(tile: number, x: number, y: number, size: number, color = WHITE): void {
    const side = this.wholePixels(size / TILE_SIZE) * TILE_SIZE;
    const left = Math.round(x * this.density - side / 2);
    const top = Math.round(y * this.density - side / 2);
    this.batch.useTile(tile);
    this.batch.color = color;
    this.addQuad(left, top, left + side, top + side, 0);
  }

  /** Paints an icon turned anticlockwise by `degrees`. */
  turnedIcon(tile: number, x: number, y: number, size: number, degrees: number, color: number): void {
    const zoom = this.density / this.pixelRatio;
    this.batch.useTile(tile);
    this.batch.color = color;
    for (let corner = 0; corner < 4; corner++) {
      const angle = ((degrees + 225 + corner * 90) * Math.PI) / 180;
      const reach = size * Math.SQRT1_2;
      this.batch.addCorner((x + Math.cos(angle) * reach) * zoom, (y - Math.sin(angle) * reach) * zoom, 0);
    }
  }

  /** Paints a tile over a parallelogram, given by the tile's top left corner and the two edges that leave it. */
  slantedIcon(tile: number, [x, y]: Point, across: Point, down: Point, color: number): void {
    const zoom = this.density / this.pixelRatio;
    const { batch } = this;
    batch.useTile(tile);
    batch.color = color;
    batch.addCorner((x + down[0]) * zoom, (y + down[1]) * zoom, 0);
    batch.addCorner((x + across[0] + down[0]) * zoom, (y + across[1] + down[1]) * zoom, 0);
    batch.addCorner((x + across[0]) * zoom, (y + across[1]) * zoom, 0);
    batch.addCorner(x * zoom, y * zoom, 0);
  }

  /** Paints a round shape from a tile that holds its top left quarter. */
  disc(quarter: number, x: number, y: number, radius: number, color: number): void {
    const middleX = Math.round(x * this.density);
    const middleY = Math.round(y * this.density);
    const reach = Math.round(radius * this.density);
    this.batch.useTile(quarter);
    this.batch.color = color;
    for (let i = 0; i < 4; i++) {
      this.addQuad(
        middleX + (i & 1 ? reach : -reach),
        middleY + (i & 2 ? reach : -reach),
        middleX,
        middleY,
        0,
      );
    }
  }

  /** Paints an item's icon or, if it has none, its model as seen from above a corner. */
  item(item: number, x: number, y: number, size: number): void {
    if (iconTile(item) >= 0) return this.icon(iconTile(item), x, y, size);
    const zoom = this.density / this.pixelRatio;
    const { batch } = this;
    const { quads, tiles } = iconOf(item);
    for (let i = 0; i < quads.length; i++) {
      const { points, shade } = quads[i];
      batch.color = rgba(shade * 0x010101);
      for (let at = 0; at < 16; at += 4) {
        batch.useTilePoint(tiles[i], points[at + 2], points[at + 3]);
        batch.addCorner((x + points[at] * size) * zoom, (y + points[at + 1] * size) * zoom, 0);
      }
    }
  }

  /** Paints the face of one of the players' looks, with its hair or hat, about `size` across and centred on a point. */
  portrait(look: number, x: number, y: number, size: number): void {
    const { batch, density, pixelRatio } = this;
    const exact = (size * density) / PORTRAIT_SIDE;
    // A face is pixel art, so it is drawn at a whole scale unless that would be much too large or small.
    const scale = exact < 1.75 ? exact : Math.floor(exact + 0.25);
    const [middleX, middleY] = [Math.round(x * density), Math.round(y * density)];
    for (const { corners, tile, color } of portraitOf(lookAt(look))) {
      batch.color = rgba(color);
      for (const [right, up, , u, v] of corners) {
        batch.useTilePoint(tile, u, v);
        batch.addCorner(
          (middleX - right * scale) / pixelRatio,
          (middleY - (up - PORTRAIT_MIDDLE) * scale) / pixelRatio,
          0,
        );
      }
    }
  }

  textWidth(text: string, size = NORMAL): number {
    if (!this.font.covers(text)) return lineWidth(this.mixedLine(text, size)) / this.density;
    return (this.font.width(text) * this.wholePixels(size)) / this.density;
  }

  /** `y` is the middle of the line. */
  text(text: string, x: number, y: number, align: number, color: number, size = NORMAL): void {
    this.addText(text, x, y, align, color, size, 0);
  }

  /**
   * Splits text into lines. It breaks at spaces and line feeds, between Chinese characters except before punctuation,
   * and anywhere in a word that is wider than a line.
   */
  wrap(text: string, width: number, size = NORMAL): string[] {
    const lines = [''];
    let used = 0;
    for (const word of text.match(WORDS) ?? []) {
      if (word === '\n') {
        lines.push('');
        used = 0;
        continue;
      }
      const pieces = this.textWidth(word.trim(), size) <= width ? [word] : splitLetters(word);
      for (const piece of pieces) {
        if (used > 0 && used + this.textWidth(piece.trim(), size) > width) {
          lines.push('');
          used = 0;
        }
        lines[lines.length - 1] += piece;
        used += this.textWidth(piece, size);
      }
    }
    return lines;
  }

  /** Paints text that a player typed, cut to fit. It uses the system's font if the game's lacks a letter. */
  playerText(text: string, x: number, y: number, width: number, color = PLAYER_INK, size = NORMAL): void {
    this.addLine(this.playerLine(text, width, size), x * this.density, y * this.density, color);
  }

  /** How wide `playerText` comes out. */
  playerTextWidth(text: string, width: number, size = NORMAL): number {
    return lineWidth(this.playerLine(text, width, size)) / this.density;
  }

  /** The bitmap is cached under `key`, so different pixels need a different key. Only what is within `part` is painted. */
  picture(key: unknown, bitmap: Bitmap, rect: Rect, part = rect): void {
    const place = this.font.pictures.place(key, () => bitmap);
    if (!place) return;
    const [left, top, right, bottom] = [part.x, part.y, part.x + part.w, part.y + part.h].map((at) =>
      Math.round(at * this.density),
    );
    const [across, down] = [place.w / rect.w, place.h / rect.h];
    const [x, y] = [place.x + (part.x - rect.x) * across, place.y + (part.y - rect.y) * down];
    this.batch.usePicture(x, y, part.w * across, part.h * down, GLYPH_TEXTURE_SIZE);
    this.batch.color = WHITE;
    this.addQuad(left, top, right, bottom, 1);
  }

  /** Paints quads that were copied from a painter of the same scale, with their (0, 0) at this point. */
  stamp(quads: Int32Array, x: number, y: number): void {
    const { density, pixelRatio } = this;
    this.batch.addCopy(quads, Math.round(x * density) / pixelRatio, Math.round(y * density) / pixelRatio);
  }

  /** Paints white text with a shadow, which can be read over any colour of the world. */
  shadowedText(text: string, x: number, y: number, align: number, size = NORMAL): void {
    this.addText(text, x, y, align, SHADOW, size, 1);
    this.addText(text, x, y, align, WHITE, size, 0);
  }

  private addText(
    text: string,
    x: number,
    y: number,
    align: number,
    color: number,
    size: number,
    shift: number,
  ): void {
    const { batch, font } = this;
    const pixel = this.wholePixels(size);
    if (!font.covers(text)) {
      const line = this.mixedLine(text, size);
      return this.addLine(
        line,
        x * this.density + shift * pixel - lineWidth(line) * align,
        y * this.density + shift * pixel,
        color,
      );
    }
    const top = Math.round(y * this.density + (shift - GLYPH_HEIGHT / 2) * pixel);
    let left = Math.round(x * this.density + (shift - (font.width(text) - 1) * align) * pixel);
    batch.color = color;
    for (let i = 0; i < text.length; i++) {
      const glyph = font.glyph(text.charCodeAt(i));
      batch.usePicture(glyph.x, glyph.y, GLYPH_WIDTH, GLYPH_HEIGHT, GLYPH_TEXTURE_SIZE);
      this.addQuad(left, top, left + GLYPH_WIDTH * pixel, top + GLYPH_HEIGHT * pixel, 1);
      left += glyph.advance * pixel;
    }
  }

  private mixedLine(text: string, size: number): SetLetter[] {
    const pixel = this.wholePixels(size);
    return typeset(this.font, text, { pixel, systemSize: GLYPH_WIDTH * pixel, prefersSystem: false });
  }

  private playerLine(text: string, width: number, size: number): SetLetter[] {
    const { font, density } = this;
    const prefersSystem = !font.covers(text) || this.textWidth(text, size) > width;
    const systemSize = Math.round((SYSTEM_SIZE * density * size) / NORMAL);
    const style = { pixel: this.wholePixels(size), systemSize, prefersSystem };
    return typeset(font, text, style, prefersSystem ? width * density : Infinity);
  }

  /** `x` and `y` are the left end of the line's middle, in buffer pixels. */
  private addLine(line: readonly SetLetter[], x: number, y: number, color: number): void {
    const { batch } = this;
    let left = Math.round(x);
    for (const { glyph, scale, advance } of line) {
      const top = Math.round(y + glyph.top * scale);
      batch.usePicture(glyph.x, glyph.y, glyph.w, glyph.h, GLYPH_TEXTURE_SIZE);
      batch.color = glyph.isColored && color !== SHADOW ? WHITE : color;
      this.addQuad(left, top, left + glyph.w * scale, top + glyph.h * scale, 1);
      left += advance;
    }
  }

  private wholePixels(units: number): number {
    return Math.max(1, Math.round(units * this.density));
  }

  /** The edges are in buffer pixels. `texture` is 0 for the atlas and 1 for glyphs. */
  private addQuad(left: number, top: number, right: number, bottom: number, texture: number): void {
    const { batch, pixelRatio } = this;
    batch.addCorner(left / pixelRatio, bottom / pixelRatio, texture);
    batch.addCorner(right / pixelRatio, bottom / pixelRatio, texture);
    batch.addCorner(right / pixelRatio, top / pixelRatio, texture);
    batch.addCorner(left / pixelRatio, top / pixelRatio, texture);
  }
}
