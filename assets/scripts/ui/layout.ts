import { clamp } from '../core/numbers';
import type { Insets, Rect } from '../ports/platform';
import { HOTBAR_SLOTS } from '../protocol/player-constants';
import { nearestFree } from './free-space';
import { type ButtonName, type ButtonPlace, BUTTONS, RANGES, type Settings } from './settings';

/** The smallest side of anything a thumb must hit, in interface units. One unit is never less than a CSS pixel. */
export const TARGET = 44;

/** The most buttons that stand in a row in the top left corner. */
export const CORNER_BUTTONS = 5;

/** It is wide enough for its four letters at any density. */
export const AGE_BADGE = { w: 68, h: 58 };
const MARGIN = 8;

export function contains(rect: Rect, x: number, y: number): boolean {
  return x >= rect.x && x < rect.x + rect.w && y >= rect.y && y < rect.y + rect.h;
}

export function inset({ x, y, w, h }: Rect, by: number): Rect {
  return { x: x + by, y: y + by, w: w - 2 * by, h: h - 2 * by };
}

/** Where everything goes on a screen of one size, in interface units. */
export class Layout {
  /** CSS pixels per interface unit: 1 on a phone, and more on a tablet or a desktop. */
  readonly zoom: number;
  readonly width: number;
  readonly height: number;
  /** The area that is clear of notches and the home bar. */
  readonly safe: Rect;
  /** The part of `safe` that is also below WeChat's capsule. */
  readonly belowCapsule: Rect;
  /** The nine slots, and the bag's button after them. */
  readonly hotbar: Rect;
  readonly slotSide: number;
  readonly pause: Rect;
  readonly map: Rect;
  /** These two stand in the top right corner, under WeChat's capsule, or as near to it as there is room. */
  readonly view: Rect;
  readonly friends: Rect;
  /** `stick` is where the stick is drawn at rest. A thumb that lands anywhere in `stickZone` moves it there. */
  readonly stick: Rect;
  readonly stickZone: Rect;
  readonly buttons: Readonly<Record<ButtonName, Rect>>;
  /** The part of `safe` between the corner buttons and the hotbar. */
  readonly controlRoom: Rect;
  private readonly leftHanded: boolean;

  constructor(cssWidth: number, cssHeight: number, insets: Insets, settings: Readonly<Settings>) {
    this.leftHanded = settings.leftHanded;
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
    const cornerEnd = left + MARGIN + CORNER_BUTTONS * (TARGET + 6);
    const meetsCapsule = insets.capsule !== null && insets.capsule.x / zoom < cornerEnd;
    this.pause = { x: left + MARGIN, y: (meetsCapsule ? clear : top) + MARGIN, w: TARGET, h: TARGET };
    this.map = { ...this.pause, x: this.pause.x + TARGET + 6 };

    const floor = this.hotbar.y - 4;
    const stick = { x: left + 24, y: floor - 108, w: 104, h: 104 };
    const zoneTop = Math.min(stick.y, Math.round(this.height * 0.36));
    this.stick = this.handed(stick);
    this.stickZone = this.handed({
      x: 0,
      y: zoneTop,
      w: left + Math.max(140, this.safe.w * 0.3),
      h: this.height - zoneTop,
    });

    const edge = right - 14;
    const ceiling = Math.max(clear, this.pause.y + TARGET);
    const fitsAbove = floor - 192 >= ceiling;
    const buttons = {
      jump: { x: edge - 68, y: floor - 72, w: 68, h: 68 },
      sneak: { x: edge - 128, y: floor - 52, w: 52, h: 52 },
      place: { x: edge - 58, y: floor - 138, w: 58, h: 58 },
      dig: { x: edge - 140, y: floor - 126, w: 64, h: 64 },
      fly: { x: fitsAbove ? edge - 50 : edge - 182, y: floor - (fitsAbove ? 192 : 48), w: 46, h: 46 },
    };
    // A button that the player has moved is kept off the notch, the capsule and every other control, on any size of
    // screen.
    this.controlRoom = { x: left, y: ceiling, w: right - left, h: floor - ceiling };
    const taken = [stick].concat(
      BUTTONS.filter((name) => !settings.buttons[name]).map((name) => buttons[name]),
    );
    for (const name of BUTTONS) {
      const moved = settings.buttons[name];
      if (moved) taken.push((buttons[name] = this.fit(moved, taken) ?? buttons[name]));
      buttons[name] = this.handed(buttons[name]);
    }
    this.buttons = buttons;

    const cornerRow = { ...this.pause, w: cornerEnd - this.pause.x };
    const others = BUTTONS.map((name) => buttons[name]).concat(this.stick, cornerRow);
    const room = { ...this.belowCapsule, h: floor - clear };
    const corner = { x: right - MARGIN - TARGET, y: clear + MARGIN, w: TARGET, h: TARGET };
    this.view = nearestFree(corner, room, others) ?? corner;
    const beside = { ...this.view, x: this.view.x - TARGET - 6 };
    this.friends = nearestFree(beside, room, others.concat(this.view)) ?? beside;
  }

  get isUpright(): boolean {
    return this.height > this.width;
  }

  /** Converts a button's middle and size to the form that the settings store. */
  placeAt(x: number, y: number, size: number): ButtonPlace {
    const { safe } = this;
    const across = clamp((x - safe.x) / safe.w, 0, 1);
    return { x: this.leftHanded ? 1 - across : across, y: clamp((y - safe.y) / safe.h, 0, 1), size };
  }

  /** Finds the free place nearest to where a button was put. The button shrinks if there is none for its size. */
  private fit(place: ButtonPlace, taken: readonly Rect[]): Rect | null {
    const { safe } = this;
    const { least, step } = RANGES.buttonSize;
    for (let size = place.size; ; size = Math.max(least, size - step)) {
      const x = safe.x + place.x * safe.w - size / 2;
      const y = safe.y + place.y * safe.h - size / 2;
      const free = nearestFree({ x, y, w: size, h: size }, this.controlRoom, taken);
      if (free || size === least) return free;
    }
  }

  private handed(rect: Rect): Rect {
    return this.leftHanded ? { ...rect, x: 2 * this.safe.x + this.safe.w - rect.x - rect.w } : rect;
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
