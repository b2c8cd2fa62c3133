import type { Rect } from '../../../ports/platform';
import { rgba } from '../../../render/sprite-batch';
import type { Layout } from '../../layout';
import { CENTRE, LEFT, SMALL, WHITE, type Painter } from '../painter';
import { COLORS } from '../widgets';

const BANNER_LINE = 20;
/** The room that the next goal takes under the corner buttons. */
const GOAL_HEIGHT = 36;

/** A line of text that shows for a while. */
export class Notice {
  text = '';
  private msLeft = 0;

  /** Returns true if the text on screen has changed. */
  show(text: string, ms: number): boolean {
    const changed = text !== this.text;
    this.text = text;
    this.msLeft = ms;
    return changed;
  }

  /** Returns true if the text has just expired. */
  update(ms: number): boolean {
    this.msLeft -= ms;
    return this.msLeft <= 0 && this.show('', 0);
  }
}

/**
 * Paints a message at the top of the screen, clear of `cards` and of the top left corner, which has `buttons`
 * buttons.
 */
export function paintBanner(
  painter: Painter,
  layout: Layout,
  text: string,
  isAlarm: boolean,
  buttons: number,
  cards: readonly Rect[],
): void {
  if (text === '') return;
  const { safe, pause } = layout;
  const lines = painter.wrap(text, safe.w - 40).map((line) => line.trim());
  const w = Math.max(...lines.map((line) => painter.textWidth(line))) + 24;
  const h = lines.length * BANNER_LINE + 10;
  // The banner goes between the buttons and WeChat's capsule if it fits there, or else below them and the goal.
  const fitsBetween = w < safe.w - 2 * (15 + buttons * 50);
  const top = fitsBetween ? safe.y + 9 : Math.max(layout.belowCapsule.y, pause.y + pause.h) + GOAL_HEIGHT;
  const y = cards.reduce(
    (at, card) => (at < card.y + card.h && at + h > card.y ? card.y + card.h + 4 : at),
    top,
  );
  const middle = safe.x + safe.w / 2;
  painter.box({ x: middle - w / 2, y, w, h }, isAlarm ? COLORS.red : COLORS.smoke, rgba(0xffffff, 0.25), 1);
  lines.forEach((line, i) => painter.text(line, middle, y + 15 + i * BANNER_LINE, CENTRE, WHITE));
}

export function paintStats(painter: Painter, layout: Layout, lines: readonly string[]): void {
  const x = layout.pause.x;
  lines.forEach((line, i) => {
    const y = layout.pause.y + layout.pause.h + 6 + i * 17;
    painter.fill(x, y, painter.textWidth(line, SMALL) + 8, 17, COLORS.smoke);
    painter.text(line, x + 4, y + 8.5, LEFT, WHITE, SMALL);
  });
}
