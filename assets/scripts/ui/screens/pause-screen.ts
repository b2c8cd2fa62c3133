import { blockId } from '../../world/blocks';
import { CENTRE, LARGE, LEFT } from '../painter';
import { SCHEMES } from '../settings';
import { COLORS, type Screen } from '../widgets';
import type { Dialog, ScreenContext } from './context';
import { partOf, Sheet, trimmed } from './sheet';

const EMBLEM = blockId('grass');

export function pauseScreen(context: ScreenContext): Screen {
  const sheet = new Sheet(context, 5, 400);
  const { x, y, w, h } = sheet.row(0);
  sheet.decorate((painter) => {
    const title = context.say('title');
    const left = x + (w - painter.textWidth(title, LARGE) - 48) / 2;
    painter.item(EMBLEM, left + 18, y + h / 2 - 2, 38);
    painter.text(title, left + 48, y + h / 2 - 2, LEFT, COLORS.ink, LARGE);
  });
  sheet.choices('controls', sheet.labelled(1, 'scheme'), SCHEMES, context.settings.scheme, (scheme) =>
    context.change({ scheme }),
  );
  sheet.button('settings', partOf(sheet.row(2), 0, 3), false, () => context.open('settings'));
  sheet.button('guide', partOf(sheet.row(2), 1, 3), false, () => context.open('guide'));
  sheet.button('worlds', partOf(sheet.row(2), 2, 3), false, () => {
    context.worlds.refresh();
    context.open('worlds', { page: 0 });
  });
  sheet.button('photo', partOf(sheet.row(3), 0, 2), false, () => context.open('play', { photo: true }));
  sheet.button('share', partOf(sheet.row(3), 1, 2), false, () => context.sharing.outbox.pack('pause'));
  sheet.button('resume', sheet.row(4), true, () => context.open('play'));
  return sheet.finish('pause');
}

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
      painter.box(bar, COLORS.button, COLORS.ink);
      painter.fill(bar.x + 2, bar.y + 2, (bar.w - 4) * progress(), bar.h - 4, COLORS.red);
    },
  };
}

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
