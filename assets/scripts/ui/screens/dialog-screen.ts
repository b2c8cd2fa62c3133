import { LEFT } from '../painter';
import { COLORS, type Screen } from '../widgets';
import type { Dialog, ScreenContext } from './context';
import { partOf, Sheet, trimmed } from './sheet';

export function dialogScreen(
  context: ScreenContext,
  { text, subject, confirm }: Dialog,
  dismiss: () => void,
): Screen {
  const sheet = new Sheet(context, 4, 440);
  const body = trimmed(sheet.row(0, 3), 10, 10);
  sheet.decorate((painter) => {
    const lines = painter.wrap(text, body.w);
    const top = body.y + body.h / 2 - (lines.length - (subject ? 2 : 1)) * 12;
    if (subject) painter.playerText(subject, body.x, top - 28, body.w);
    lines.forEach((line, i) => painter.text(line, body.x, top + i * 24, LEFT, COLORS.ink));
  });
  sheet.button(confirm ? 'cancel' : 'ok', partOf(sheet.row(3), 0, confirm ? 2 : 1), !confirm, dismiss);
  if (confirm) {
    sheet.button(confirm.label, partOf(sheet.row(3), 1, 2), true, () => {
      dismiss();
      confirm.act();
    });
  }
  return sheet.finish('dialog');
}
