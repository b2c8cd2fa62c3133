/** The few kinds of control that every screen is made of, and their look. */
import { TILES } from '../../baked/tiles';
import type { Rect } from '../../ports/platform';
import { AIR } from '../../registry/blocks/standard-blocks';
import { usesOf } from '../../registry/items';
import { rgba } from '../../render/sprite-batch';
import { inset } from '../layout';
import { CENTRE, LEFT, NORMAL, type Painter, RIGHT, SMALL, WHITE } from './painter';

/** The dark, translucent colour behind controls that lie over the world. */
export function smoke(opacity: number): number {
  return rgba(0x141a24, opacity);
}

export const COLORS = {
  ink: rgba(0x3b2c22),
  faintInk: rgba(0x8a7358),
  paper: rgba(0xf4e9d0),
  field: rgba(0xfffaee),
  button: rgba(0xe2d1ac),
  pressed: rgba(0xcbb488),
  red: rgba(0xc2432f),
  darkRed: rgba(0x8c2a1e),
  leaf: rgba(0x62b04a),
  darkLeaf: rgba(0x2f7426),
  paleLeaf: rgba(0xd9e8b4),
  sky: rgba(0xc4ddec),
  gold: rgba(0xffd257),
  smoke: smoke(0.64),
  mist: rgba(0xffffff, 0.45),
  backdrop: rgba(0x0e1420, 0.55),
} as const;

interface BarLook {
  readonly fill: number;
  readonly backing: number;
  readonly border: number;
}

export const BARS = {
  onPaper: { fill: COLORS.red, backing: COLORS.button, border: COLORS.ink },
  gauge: { fill: COLORS.gold, backing: COLORS.button, border: COLORS.faintInk },
  overWorld: { fill: COLORS.gold, backing: COLORS.smoke, border: COLORS.mist },
} as const;

export interface Control {
  /** Stable across languages and versions: tests and scripts find controls by it. */
  readonly id: string;
  readonly text: string;
  readonly rect: Rect;
  paint(painter: Painter, pressed: boolean): void;
  /** Called when a finger lands on the control. */
  press?(x: number, y: number): void;
  /** Called when that finger lifts while still on the control. */
  tap?(): void;
  /** Called as that finger moves, and once more when it lifts. `dx` and `dy` are measured from where it landed. */
  drag?(dx: number, dy: number, lifted: boolean, finger: { readonly x: number; readonly y: number }): void;
  /** For gestures. Called whenever a finger lands on it, moves or lifts, with all those that are then down on it. */
  follow?(fingers: readonly { readonly x: number; readonly y: number }[]): void;
  /** Called when the mouse's wheel turns over it. `delta` is in pixels, and positive towards the player. */
  scroll?(delta: number, x: number, y: number): void;
  /** A double tap on it counts as one tap, as for a button that stores or sends something. */
  readonly isOneShot?: boolean;
  /** A finger that is down on it also turns the view. */
  readonly turnsView?: boolean;
  /** The code of a key that taps it. */
  readonly key?: string;
  /** It only shows something, and touches go through it. */
  readonly isSeeThrough?: boolean;
}

export type ScreenName =
  | 'loading'
  | 'welcome'
  | 'play'
  | 'bag'
  | 'craft'
  | 'container'
  | 'trade'
  | 'talk'
  | 'about'
  | 'journal'
  | 'map'
  | 'guide'
  | 'tools'
  | 'pause'
  | 'settings'
  | 'arrange'
  | 'worlds'
  | 'world'
  | 'bin'
  | 'create'
  | 'blueprints'
  | 'blueprint'
  | 'standIns'
  | 'materials'
  | 'share'
  | 'attach'
  | 'invitation'
  | 'serverWorld'
  | 'members'
  | 'member'
  | 'days'
  | 'profile'
  | 'photo'
  | 'friends'
  | 'point'
  | 'times'
  | 'deviceTest'
  | 'waiting'
  | 'dialog';

export interface Screen {
  readonly name: ScreenName;
  readonly controls: readonly Control[];
  /** Called in every frame, for a screen that moves. Returns true if it must be painted again. */
  update?(ms: number): boolean;
  /** Paints what lies under the controls. */
  paint(painter: Painter): void;
  /** Paints what lies over the controls. */
  paintOver?(painter: Painter, isPressing: (id: string) => boolean): void;
}

export function paintPanel(painter: Painter, panel: Rect, screenWidth: number, screenHeight: number): void {
  painter.fill(0, 0, screenWidth, screenHeight, COLORS.backdrop);
  painter.box(panel, COLORS.paper, COLORS.ink, 3);
}

/** Paints a progress bar. `share` is how full it is, from 0 to 1. */
export function paintBar(
  painter: Painter,
  bar: Rect,
  share: number,
  { fill, backing, border }: BarLook,
): void {
  painter.box(bar, backing, border);
  painter.fill(bar.x + 2, bar.y + 2, (bar.w - 4) * share, bar.h - 4, fill);
}

function paintKey(painter: Painter, rect: Rect, lit: boolean, pressed: boolean): void {
  const face = inset(rect, 2);
  const color = lit ? (pressed ? COLORS.darkRed : COLORS.red) : pressed ? COLORS.pressed : COLORS.button;
  painter.box(face, color, lit ? COLORS.darkRed : COLORS.faintInk);
  if (!pressed)
    painter.fill(face.x + 2, face.y + face.h - 5, face.w - 4, 3, lit ? COLORS.darkRed : COLORS.pressed);
}

function fittingSize(painter: Painter, text: string, width: number): number {
  return painter.textWidth(text) <= width ? NORMAL : SMALL;
}

/** A lit button is the chosen one of a row, or the main action. */
export function button(id: string, text: string, rect: Rect, lit: boolean, tap: () => void): Control {
  const paint = (painter: Painter, pressed: boolean): void => {
    paintKey(painter, rect, lit, pressed);
    const size = fittingSize(painter, text, rect.w - 12);
    const lines = painter.wrap(text, rect.w - 8, size).filter((line) => line !== '');
    const top = rect.y + rect.h / 2 + (pressed ? 0 : -1) - (lines.length - 1) * 8;
    lines.forEach((line, i) =>
      painter.text(line.trim(), rect.x + rect.w / 2, top + i * 16, CENTRE, lit ? WHITE : COLORS.ink, size),
    );
  };
  return { id, text, rect, paint, tap };
}

export function iconButton(id: string, text: string, rect: Rect, icon: number, tap: () => void): Control {
  const paint = (painter: Painter, pressed: boolean): void => {
    paintKey(painter, rect, false, pressed);
    painter.icon(icon, rect.x + rect.w / 2, rect.y + rect.h / 2 - 1, 24, COLORS.ink);
  };
  return { id, text, rect, paint, tap };
}

export function checkbox(id: string, text: string, rect: Rect, checked: boolean, tap: () => void): Control {
  const paint = (painter: Painter, pressed: boolean): void => {
    const middle = rect.y + rect.h / 2;
    paintKey(painter, { x: rect.x, y: middle - 14, w: 28, h: 28 }, checked, pressed);
    if (checked) painter.icon(TILES.icon_check, rect.x + 14, middle - 1, 16);
    painter.text(text, rect.x + 32, middle, LEFT, COLORS.ink, fittingSize(painter, text, rect.w - 32));
  };
  return { id, text, rect, paint, tap };
}

/** A round, see-through button that lies over the world. */
export function paintRoundButton(
  painter: Painter,
  rect: Rect,
  icon: number,
  lit: boolean,
  isOffered = true,
): void {
  const x = rect.x + rect.w / 2;
  const y = rect.y + rect.h / 2;
  painter.disc(TILES.disc, x, y, rect.w / 2, lit ? rgba(0xc2432f, 0.75) : smoke(0.36));
  painter.disc(TILES.ring, x, y, rect.w / 2, lit ? WHITE : COLORS.mist);
  painter.icon(
    icon,
    x,
    y,
    rect.w > 50 ? Math.max(32, rect.w / 2) : 24,
    rgba(0xffffff, isOffered ? 0.92 : 0.35),
  );
}

/** The button is lit while it is pressed or `isOn` is true. The caller adds `tap` or `press`. */
export function roundButton(
  id: string,
  text: string,
  rect: Rect,
  icon: number,
  isOn?: () => boolean,
): Control {
  const paint = (painter: Painter, pressed: boolean): void =>
    paintRoundButton(painter, rect, icon, pressed || isOn?.() === true);
  return { id, text, rect, paint };
}

/** Paints the contents of a slot. The count is written only if it is more than 1. */
export function paintStack(painter: Painter, rect: Rect, item: number, count: number, wear = 0): void {
  if (item === AIR) return;
  painter.item(item, rect.x + rect.w / 2, rect.y + rect.h / 2, Math.min(rect.w, rect.h) * 0.7);
  if (count > 1) {
    const [x, y, w] = [rect.x + rect.w - 5, rect.y + rect.h - 10, painter.textWidth(String(count))];
    // White figures alone are faint on the paper of a menu.
    painter.fill(x - w - 2, y - 7, w + 4, 14, smoke(0.6));
    painter.shadowedText(String(count), x, y, RIGHT);
  }
  if (wear === 0) return;
  const left = 1 - wear / (usesOf(item) || 1);
  painter.fill(rect.x + 7, rect.y + rect.h - 9, rect.w - 14, 3, COLORS.ink);
  painter.fill(
    rect.x + 7,
    rect.y + rect.h - 9,
    (rect.w - 14) * left,
    3,
    left < 0.25 ? COLORS.red : COLORS.leaf,
  );
}

/** A screen that shows nothing and has no controls. */
export function blankScreen(name: ScreenName): Screen {
  return { name, controls: [], paint: () => undefined };
}
