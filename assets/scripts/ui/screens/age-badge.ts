/** The age rating (适龄提示), which a game in mainland China shows where players come in. */
import { rgba } from '../../render/sprite-batch';
import { healthNoticeCard } from '../drawing/overlays/health-notice';
import { CENTRE, LARGE, type Painter, SMALL, WHITE } from '../drawing/painter';
import { COLORS, type Screen } from '../drawing/widgets';
import { AGE_BADGE, type Layout } from '../layout';
import { AGE_CAPTION } from '../strings/health-strings';
import { AGE_RATING } from '../strings/publisher';
import type { ScreenContext } from './context';

/** The standard gives each age its colour. */
const AGE_COLORS = { 8: 0x2f9e44, 12: 0x1f78c8, 16: 0xe0a100 };

/** It stands in a free corner, or on the healthy-play notice where there is none. */
function placeOn({ name }: Screen, layout: Layout, painter: Painter): { x: number; y: number } {
  const { safe, pause, hotbar } = layout;
  if (name === 'pause') return { x: pause.x, y: hotbar.y + hotbar.h - AGE_BADGE.h };
  if (name === 'welcome') return { x: pause.x, y: layout.isUpright ? safe.y + safe.h / 3 : pause.y };
  if (name === 'loading' && !layout.isUpright) return pause;
  const { x, y } = healthNoticeCard(painter, layout).rect;
  return { x, y: y - AGE_BADGE.h - 4 };
}

/** Like the notice, it is on the loading screen in any language, and elsewhere only in Chinese. */
export function withAgeBadge(
  screen: Screen,
  context: ScreenContext,
  measuring: Painter,
  isNoticeUp: boolean,
): Screen {
  const { name } = screen;
  const { language } = context.settings;
  const isEntrance = name === 'welcome' || name === 'pause' || (name === 'play' && isNoticeUp);
  if (!AGE_RATING || (name !== 'loading' && !(isEntrance && language === 'zh'))) return screen;
  const { age, paragraphs } = AGE_RATING;
  const text = `${age}+`;
  const rect = { ...placeOn(screen, context.layout, measuring), ...AGE_BADGE };
  const paint = (painter: Painter, pressed: boolean): void => {
    const { x, y, w, h } = rect;
    painter.box(rect, pressed ? COLORS.button : WHITE, COLORS.ink, 1);
    painter.fill(x + 3, y + 3, w - 6, h - 23, rgba(AGE_COLORS[age]));
    painter.text(text, x + w / 2, y + 20, CENTRE, WHITE, LARGE);
    painter.text(AGE_CAPTION, x + w / 2, y + h - 10, CENTRE, COLORS.ink, SMALL);
  };
  const tap = (): void => paragraphs.forEach((words) => context.tell({ text: words[language] }));
  return { ...screen, controls: screen.controls.concat({ id: 'ageRating', text, rect, paint, tap }) };
}
