import { HOTBAR_SLOTS } from '../play/inventory';
import type { Insets, Rect } from '../ports/platform';

/** The least side of anything a thumb must hit. An interface unit is never less than a CSS pixel. */
export const TARGET = 44;

const MARGIN = 8;

export function contains(rect: Rect, x: number, y: number): boolean {
  return x >= rect.x && x < rect.x + rect.w && y >= rect.y && y < rect.y + rect.h;
}

export function inset({ x, y, w, h }: Rect, by: number): Rect {
  return { x: x + by, y: y + by, w: w - 2 * by, h: h - 2 * by };
}

/** Where everything goes on a screen of one size, in interface units. */
export class Layout {
  /** CSS pixels to an interface unit: 1 on a phone, more on a tablet or a desktop. */
  readonly zoom: number;
  readonly width: number;
  readonly height: number;
  /** Clear of notches and the home bar. */
  readonly safe: Rect;
  /** The part of `safe` that is also below WeChat's capsule. */
  readonly belowCapsule: Rect;
  /** The nine slots, and the bag's button after them. */
  readonly hotbar: Rect;
  readonly slotSide: number;
  readonly pause: Rect;
  /** Where the stick waits, and where a thumb that lands picks it up. */
  readonly stick: Rect;
  readonly stickZone: Rect;
  readonly jump: Rect;
  readonly sneak: Rect;
  readonly fly: Rect;
  readonly dig: Rect;
  readonly place: Rect;

  constructor(cssWidth: number, cssHeight: number, insets: Insets) {
    const zoom = (this.zoom = cssWidth >= 1000 && cssHeight >= 540 ? 1.5 : 1);
    this.width = cssWidth / zoom;
    this.height = cssHeight / zoom;
    const left = insets.left / zoom;
    const top = insets.top / zoom;
    const right = this.width - insets.right / zoom;
    const bottom = this.height - insets.bottom / zoom;
    const clear = insets.capsule ? Math.max(top, (insets.capsule.y + insets.capsule.h) / zoom) : top;
    this.safe = { x: left, y: top, w: right - left, h: bottom - top };
    this.belowCapsule = { x: left, y: clear, w: right - left, h: bottom - clear };

    // Only an upright phone is too narrow for full-sized slots.
    this.slotSide = Math.min(TARGET, Math.floor(this.safe.w / (HOTBAR_SLOTS + 1)));
    const barWidth = this.slotSide * (HOTBAR_SLOTS + 1);
    const barX = Math.round((left + right - barWidth) / 2);
    this.hotbar = { x: barX, y: bottom - TARGET - 4, w: barWidth, h: TARGET };
    this.pause = { x: left + MARGIN, y: top + MARGIN, w: TARGET, h: TARGET };

    const floor = this.hotbar.y - 4;
    this.stick = { x: left + 24, y: floor - 108, w: 104, h: 104 };
    const zoneTop = Math.min(this.stick.y, Math.round(this.height * 0.36));
    this.stickZone = {
      x: 0,
      y: zoneTop,
      w: left + Math.max(140, this.safe.w * 0.3),
      h: this.height - zoneTop,
    };

    const edge = right - 14;
    this.jump = { x: edge - 68, y: floor - 72, w: 68, h: 68 };
    this.sneak = { x: edge - 128, y: floor - 52, w: 52, h: 52 };
    this.place = { x: edge - 58, y: floor - 138, w: 58, h: 58 };
    this.dig = { x: edge - 140, y: floor - 126, w: 64, h: 64 };
    const flyY = floor - 192;
    const fitsAbove = flyY >= clear + 2;
    this.fly = { x: fitsAbove ? edge - 50 : edge - 182, y: fitsAbove ? flyY : floor - 48, w: 46, h: 46 };
  }

  /** A panel in the middle of the free space, shrunk to fit. */
  centre(width: number, height: number): Rect {
    const room = this.belowCapsule;
    const w = Math.min(width, room.w - MARGIN);
    const h = Math.min(height, room.h);
    const y = Math.max(room.y, Math.min((this.height - h) / 2, room.y + room.h - h));
    return { x: Math.round(room.x + (room.w - w) / 2), y: Math.round(y), w, h };
  }
}
