import { clamp } from '../../core/numbers';
import { paintHealthNotice } from '../drawing/overlays/health-notice';
import { CENTRE, LARGE } from '../drawing/painter';
import { BARS, COLORS, paintBar, type Screen } from '../drawing/widgets';
import { AGE_BADGE } from '../layout';
import type { ScreenContext } from './context';
import { EMBLEM } from './menus/pause-screen';

const TITLE_AND_BAR = 62;

/** `progress` runs from 0 to 1. */
export function loadingScreen({ layout }: ScreenContext, title: string, progress: () => number): Screen {
  const x = layout.width / 2;
  return {
    name: 'loading',
    controls: [],
    paint(painter): void {
      painter.fill(0, 0, layout.width, layout.height, COLORS.paper);
      const room = paintHealthNotice(painter, layout) - (layout.isUpright ? AGE_BADGE.h : 0);
      // On a small phone the emblem shrinks to leave room for the publisher's lines.
      const emblem = clamp(room - TITLE_AND_BAR - 16, 0, 84);
      const y = (room - TITLE_AND_BAR + emblem) / 2;
      painter.item(EMBLEM, x, y - emblem / 2, emblem);
      painter.text(title, x, y + 24, CENTRE, COLORS.ink, LARGE);
      paintBar(painter, { x: x - 100, y: y + TITLE_AND_BAR - 16, w: 200, h: 16 }, progress(), BARS.onPaper);
    },
  };
}
