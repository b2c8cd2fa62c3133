import { inset } from '../layout';
import { COLORS, type Screen } from '../widgets';
import type { ScreenContext } from './context';
import type { Waiting } from './sharing-context';
import { Sheet } from './sheet';

export function waitingScreen(context: ScreenContext, waiting: Waiting): Screen {
  const sheet = new Sheet(context, 3, 340);
  const row = inset(sheet.row(1), 2);
  const bar = { ...row, y: row.y + 6, h: 18 };
  sheet.label(context.say(waiting.label), sheet.row(0));
  sheet.decorate((painter) => {
    painter.box(bar, COLORS.button, COLORS.ink);
    painter.fill(bar.x + 2, bar.y + 2, (bar.w - 4) * waiting.share(), bar.h - 4, COLORS.red);
  });
  sheet.button('cancel', sheet.row(2), false, () => waiting.cancel());
  return sheet.finish('waiting');
}
