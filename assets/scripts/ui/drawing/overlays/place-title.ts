import { TILES } from '../../../baked/tiles';
import { rgba } from '../../../render/sprite-batch';
import type { Layout } from '../../layout';
import { CENTRE, LARGE, NORMAL, type Painter, SMALL } from '../painter';

/** The scroll unrolls, stays, and then fades. In milliseconds. */
const UNROLL_MS = 450;
const FADE_MS = 600;
const SHOWN_MS = 4600;
const HEIGHT = 62;
const SEAL = 30;
const MARGIN = 18;

/** The colour of the seal that stands for a place, here and on the map. */
export const SEAL_RED = 0xb5382a;

/** A kind of place from a pack has no symbol of its own. */
export function placeSymbol(kind: string): number {
  return (TILES as Partial<Record<string, number>>)[`place_${kind}`] ?? TILES.icon_star;
}

/** The scroll that names a place as it is found. */
export class PlaceTitle {
  private place: { readonly kind: string; readonly name: string } | null = null;
  private ms = 0;

  show(kind: string, name: string): void {
    this.place = { kind, name };
    this.ms = 0;
  }

  clear(): void {
    this.place = null;
  }

  /** Returns true if it must be painted again. */
  update(ms: number): boolean {
    if (!this.place) return false;
    const wasUnrolling = this.ms < 2 * UNROLL_MS;
    if ((this.ms += ms) < SHOWN_MS) return wasUnrolling || this.ms > SHOWN_MS - FADE_MS;
    this.clear();
    return true;
  }

  paint(painter: Painter, { safe, width, height, controlRoom }: Layout, caption: string): void {
    if (!this.place) return;
    const { kind, name } = this.place;
    const opacity = Math.min(1, (SHOWN_MS - this.ms) / FADE_MS);
    const inkOpacity = opacity * Math.max(0, Math.min(1, this.ms / UNROLL_MS - 0.8));
    const frame = SEAL + 3 * MARGIN;
    const size = painter.textWidth(name, LARGE) + frame < safe.w - 24 ? LARGE : NORMAL;
    const whole = Math.max(painter.textWidth(name, size), painter.textWidth(caption, SMALL)) + frame;
    const w = whole * (1 - Math.max(0, 1 - this.ms / UNROLL_MS) ** 3);
    const [x, y] = [(width - w) / 2, Math.max(controlRoom.y + 8, height * 0.17)];

    painter.fill(x, y, w, HEIGHT, rgba(0x56897f, opacity));
    painter.fill(x, y + 4, w, HEIGHT - 8, rgba(0xf4e9d0, opacity));
    for (const end of [x, x + w]) {
      painter.fill(end - 2, y - 7, 4, HEIGHT + 14, rgba(0xd9a93c, opacity));
      painter.fill(end - 4, y - 3, 8, HEIGHT + 6, rgba(0x5a3622, opacity));
    }
    const seal = { x: (width - whole) / 2 + MARGIN, y: y + (HEIGHT - SEAL) / 2, w: SEAL, h: SEAL };
    painter.box(seal, rgba(SEAL_RED, inkOpacity), rgba(SEAL_RED, inkOpacity));
    painter.icon(placeSymbol(kind), seal.x + SEAL / 2, y + HEIGHT / 2, 24, rgba(0xfff6e0, inkOpacity));
    const middle = (width + SEAL + MARGIN / 2) / 2;
    painter.text(name, middle, y + 23, CENTRE, rgba(0x3b2c22, inkOpacity), size);
    painter.text(caption, middle, y + 47, CENTRE, rgba(0x8a7358, inkOpacity), SMALL);
  }
}
