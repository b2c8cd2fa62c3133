import type { Rect } from '../../ports/platform';
import { blockId } from '../../world/blocks';
import { inset } from '../layout';
import { CENTRE, LARGE, LEFT, type Painter } from '../painter';
import { LANGUAGES, SCHEMES, TIERS } from '../settings';
import type { StringKey } from '../strings';
import { button, checkbox, COLORS, paintPanel, type Control, type Screen } from '../widgets';
import type { ScreenContext } from './context';

const ROW = 50;
const LABEL_WIDTH = 84;
const SIDE_WIDTH = 140;
const PADDING = 12;

const CHOICES = [
  { key: 'scheme', id: 'controls', values: SCHEMES },
  { key: 'quality', id: 'quality', values: ['auto', ...TIERS] },
  { key: 'language', id: 'language', values: LANGUAGES },
] as const;

const SWITCHES = ['autoJump', 'batterySaver', 'overlay'] as const;

const EMBLEM = blockId('grass');

/** The `index`th of `count` equal parts of a row. */
function partOf(row: Rect, index: number, count: number): Rect {
  const w = Math.floor(row.w / count);
  return { x: row.x + index * w, y: row.y, w, h: row.h };
}

export function pauseScreen(context: ScreenContext): Screen {
  const { layout, settings } = context;
  const rowsHeight = ROW * (CHOICES.length + 1);
  // On an upright phone the title goes above the settings instead of beside them.
  const upright = layout.safe.w < 520;
  const panel = layout.centre(560, rowsHeight * (upright ? 2 : 1) + 2 * PADDING);
  const inner = inset(panel, PADDING);
  const side = { ...inner, w: upright ? inner.w : SIDE_WIDTH, h: rowsHeight };
  const left = upright ? inner.x : inner.x + SIDE_WIDTH + PADDING;
  const rowAt = (index: number, indent: number): Rect => ({
    x: left + indent,
    y: inner.y + (upright ? rowsHeight : 0) + index * ROW + 2,
    w: inner.x + inner.w - left - indent,
    h: ROW - 4,
  });

  const resume = { ...side, y: side.y + side.h - ROW - 4, h: ROW + 2 };
  const controls: Control[] = [
    button('resume', context.say('resume'), resume, true, () => context.open('play')),
  ];
  CHOICES.forEach(({ key, id, values }, row) => {
    (values as readonly StringKey[]).forEach((value, i) => {
      const rect = partOf(rowAt(row, LABEL_WIDTH), i, values.length);
      const choose = (): void => context.change({ [key]: value });
      controls.push(button(`${id}.${value}`, context.say(value), rect, settings[key] === value, choose));
    });
  });
  SWITCHES.forEach((key, i) => {
    const rect = partOf(rowAt(CHOICES.length, 0), i, SWITCHES.length);
    controls.push(
      checkbox(key, context.say(key), rect, settings[key], () => context.change({ [key]: !settings[key] })),
    );
  });

  const paint = (painter: Painter): void => {
    const middle = side.x + side.w / 2;
    paintPanel(painter, panel, layout.width, layout.height);
    painter.block(EMBLEM, middle, side.y + 38, 60);
    painter.text(context.say('title'), middle, side.y + 92, CENTRE, COLORS.ink, LARGE);
    painter.text(context.say('paused'), middle, side.y + 122, CENTRE, COLORS.faintInk);
    CHOICES.forEach(({ key }, row) => {
      const { x, y, h } = rowAt(row, 2);
      painter.text(context.say(key), x, y + h / 2, LEFT, COLORS.ink);
    });
  };
  return { name: 'pause', controls, paint };
}
