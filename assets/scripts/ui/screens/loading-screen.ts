import { CENTRE, LARGE } from '../painter';
import { BARS, COLORS, paintBar, type Screen } from '../widgets';
import type { ScreenContext } from './context';
import { EMBLEM } from './pause-screen';

/** `progress` runs from 0 to 1. */
export function loadingScreen({ layout }: ScreenContext, title: string, progress: () => number): Screen {
  const [x, y] = [layout.width / 2, layout.height / 2];
  const bar = { x: x - 120, y: y + 50, w: 240, h: 16 };
  return {
    name: 'loading',
    controls: [],
    paint(painter): void {
      painter.fill(0, 0, layout.width, layout.height, COLORS.paper);
      painter.item(EMBLEM, x, y - 56, 84);
      painter.text(title, x, y + 18, CENTRE, COLORS.ink, LARGE);
      paintBar(painter, bar, progress(), BARS.onPaper);
    },
  };
}
