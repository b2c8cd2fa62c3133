/** Shows the healthy-play notice at start. */
import type { Rect } from '../../../ports/platform';
import { HEALTH_NOTICE } from '../../strings/health-strings';
import type { Layout } from '../../layout';
import { CENTRE, SMALL, type Painter } from '../painter';
import { COLORS } from '../widgets';

const READING_MS = 3000;
const LINE = 19;
const PADDING = 8;
/** The room that the game's title takes above the first launch's cards. */
const TITLE_HEIGHT = 60;

/** Keeps the notice up when loading ends before it can have been read, so that play need not wait for it. */
export class ReadingTime {
  private elapsed = 0;

  /** It never runs if no time passed on the loading screen, as when a script starts the game. */
  get isRunning(): boolean {
    return this.elapsed > 0 && this.elapsed < READING_MS;
  }

  /** Returns true if the reading time has just run out. */
  update(ms: number, isLoading: boolean): boolean {
    const { isRunning } = this;
    if (isRunning || isLoading) this.elapsed += ms;
    return isRunning && !this.isRunning;
  }
}

/** Lays the notice out on a card above the hotbar, or under the title. */
export function healthNoticeCard(
  painter: Painter,
  layout: Layout,
  isAtTop = false,
): { rect: Rect; lines: string[] } {
  const width = layout.safe.w - 4 * PADDING;
  const lines = HEALTH_NOTICE.reduce<string[]>(
    (all, text) => all.concat(painter.wrap(text, width, SMALL)),
    [],
  );
  const w = lines.reduce((most, line) => Math.max(most, painter.textWidth(line, SMALL)), 0) + 2 * PADDING;
  const h = lines.length * LINE + PADDING;
  const y = isAtTop
    ? (layout.isUpright ? layout.belowCapsule : layout.safe).y + TITLE_HEIGHT
    : layout.hotbar.y - 22 - h;
  return { rect: { x: (layout.width - w) / 2, y, w, h }, lines };
}

/** Returns the y of the card's top. */
export function paintHealthNotice(painter: Painter, layout: Layout, isAtTop = false): number {
  const { rect, lines } = healthNoticeCard(painter, layout, isAtTop);
  const { y } = rect;
  painter.box(rect, COLORS.paper, COLORS.pressed);
  lines.forEach((line, i) => {
    const middle = y + PADDING / 2 + (i + 0.5) * LINE;
    painter.text(line, layout.width / 2, middle, CENTRE, i === 0 ? COLORS.darkRed : COLORS.ink, SMALL);
  });
  return y;
}
