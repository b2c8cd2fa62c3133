/** Paints the labels that lie over the world. Each stands on the point (0, 0), and gives back its size. */
import { TILES } from '../../../scripts/baked/tiles';
import type { Profile } from '../../../scripts/protocol/online/membership';
import { rgba } from '../../../scripts/render/sprite-batch';
import { CENTRE, LEFT, type Painter, SMALL, WHITE } from '../../../scripts/ui/drawing/painter';
import { COLORS, smoke } from '../../../scripts/ui/drawing/widgets';

/** The widest that a name is shown, in interface units. */
const NAME_WIDTH = 110;
const LINE = 18;
const FACE = 24;
const BACKING = smoke(0.5);
const PALE = rgba(0xd8dde6);
/** The height of a line of news. */
export const NEWS_LINE = 26;

export interface Size {
  readonly w: number;
  readonly h: number;
}

/** What a friend's label says. Any of its texts may be empty. */
export interface Tag {
  readonly name: string;
  /** Null when the figure itself can be seen. Otherwise the label has a portrait. */
  readonly look: number | null;
  /** Their distance, or that they are away. */
  readonly note: string;
  readonly speech: string;
}

/** Distances are rounded more coarsely as they grow, so that a label seldom has to be painted again. */
export function roughDistance(blocks: number): number {
  const step = blocks < 20 ? 1 : blocks < 100 ? 5 : blocks < 1000 ? 10 : 100;
  return Math.round(blocks / step) * step;
}

function paintTail(painter: Painter, top: number, color: number): void {
  for (let row = 0; row < 4; row++) painter.fill(row - 4, top + row, 8 - 2 * row, 1, color);
}

function paintSpeech(painter: Painter, text: string, bottom: number): Size {
  const [w, h] = [painter.textWidth(text) + 16, 26];
  const y = bottom - 5 - h;
  painter.box({ x: -w / 2, y, w, h }, COLORS.field, COLORS.ink, 1);
  paintTail(painter, y + h, COLORS.ink);
  paintTail(painter, y + h - 1.5, COLORS.field);
  painter.text(text, 0, y + h / 2, CENTRE, COLORS.ink);
  return { w, h: h + 5 };
}

function paintName(painter: Painter, { name, note }: Tag): Size {
  if (name === '') return { w: 0, h: 0 };
  const nameWidth = painter.playerTextWidth(name, NAME_WIDTH, SMALL);
  const w = nameWidth + (note === '' ? 0 : painter.textWidth(note, SMALL) + 5) + 10;
  painter.box({ x: -w / 2, y: -LINE, w, h: LINE }, BACKING, BACKING, 1);
  painter.playerText(name, 5 - w / 2, -LINE / 2, NAME_WIDTH, WHITE, SMALL);
  painter.text(note, 10 - w / 2 + nameWidth, -LINE / 2, LEFT, PALE, SMALL);
  return { w, h: LINE };
}

function paintMarker(painter: Painter, { name, note }: Tag, look: number): Size {
  const w =
    FACE + 14 + Math.max(painter.playerTextWidth(name, NAME_WIDTH, SMALL), painter.textWidth(note, SMALL));
  const h = 32;
  const [x, y] = [-w / 2, -h - 4];
  painter.box({ x, y, w, h }, BACKING, BACKING, 1);
  paintTail(painter, -4, BACKING);
  painter.portrait(look, x + 4 + FACE / 2, y + h / 2, FACE);
  painter.playerText(name, x + FACE + 9, y + 9, NAME_WIDTH, WHITE, SMALL);
  painter.text(note, x + FACE + 9, y + 23, LEFT, COLORS.gold, SMALL);
  return { w, h: h + 4 };
}

export function paintTag(painter: Painter, tag: Tag): Size {
  const base = tag.look === null ? paintName(painter, tag) : paintMarker(painter, tag, tag.look);
  if (tag.speech === '') return base;
  const bubble = paintSpeech(painter, tag.speech, -base.h);
  return { w: Math.max(base.w, bubble.w), h: base.h + bubble.h };
}

/** The pin's point is at (0, 0), with the name of whoever pointed and the distance above it. */
export function paintPin(painter: Painter, name: string, distance: string): Size {
  const nameWidth = painter.playerTextWidth(name, NAME_WIDTH, SMALL);
  const w = nameWidth + painter.textWidth(distance, SMALL) + 15;
  const y = -30 - LINE;
  painter.icon(TILES.icon_pin, 0, -14, 32);
  painter.box({ x: -w / 2, y, w, h: LINE }, BACKING, COLORS.gold, 1);
  painter.playerText(name, 5 - w / 2, y + LINE / 2, NAME_WIDTH, WHITE, SMALL);
  painter.text(distance, 10 - w / 2 + nameWidth, y + LINE / 2, LEFT, COLORS.gold, SMALL);
  return { w, h: -y };
}

/** The arrow beside a pin whose point is at (`x`, `y`). `angle` is in radians, anticlockwise from straight up. */
export function paintPinArrow(painter: Painter, x: number, y: number, angle: number): void {
  const rise = Math.cos(angle);
  const [arrowX, arrowY] = [x - Math.sin(angle) * 28, y - 14 - rise * (rise > 0 ? 48 : 26)];
  const degrees = (angle * 180) / Math.PI;
  painter.turnedIcon(TILES.icon_arrow, arrowX, arrowY, 28, degrees, COLORS.ink);
  painter.turnedIcon(TILES.icon_arrow, arrowX, arrowY, 21, degrees, COLORS.gold);
}

export function paintNews(painter: Painter, { name, look }: Profile, text: string): Size {
  const nameWidth = painter.playerTextWidth(name, NAME_WIDTH, SMALL);
  const [w, h] = [FACE + nameWidth + painter.textWidth(text, SMALL) + 20, NEWS_LINE - 2];
  const x = -w / 2;
  painter.box({ x, y: -h, w, h }, BACKING, BACKING, 1);
  painter.portrait(look, x + 3 + FACE / 2, -h / 2, FACE);
  painter.playerText(name, x + FACE + 8, -h / 2, NAME_WIDTH, COLORS.gold, SMALL);
  painter.text(text, x + FACE + 13 + nameWidth, -h / 2, LEFT, WHITE, SMALL);
  return { w, h };
}
