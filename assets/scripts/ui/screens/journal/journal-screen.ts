/** The journal: what to do next, the things that have been found, and the places that have been visited. */
import type { Rect } from '../../../ports/platform';
import type { GameView } from '../../../protocol/views';
import type { Label } from '../../../registry/definitions/common';
import { itemId } from '../../../registry/items';
import { areaAround } from '../../../worldgen/area';
import { placeSymbol } from '../../drawing/overlays/place-title';
import { LEFT, SMALL } from '../../drawing/painter';
import { button, COLORS, type Screen, type ScreenName } from '../../drawing/widgets';
import { TARGET } from '../../layout';
import { fillIn } from '../../strings/strings';
import type { Menu, ScreenContext } from '../context';
import { Sheet, trimmed } from '../sheet';
import { itemLink } from './about-screen';
import { addCollections, type CollectionState } from './collections';

const TABS = ['nextTab', 'foundTab', 'placesTab'] as const;
const GUIDE_WIDTH = 76;
/** How many of the goals that are not met are shown. The rest would only daunt. */
const GOALS_AHEAD = 4;

type Column = { readonly x: number; readonly z: number };

interface Step {
  readonly item: string;
  readonly title: Label;
  readonly hint?: Label;
  /** Where the player can be guided to. It is looked for only when they ask. */
  readonly find?: () => Column | null;
}

export class JournalMenu implements Menu<'journal'>, CollectionState {
  tab: (typeof TABS)[number] = 'nextTab';
  page = 0;
  picked = '';

  opened(_context: ScreenContext, from: ScreenName): void {
    if (from !== 'about') Object.assign(this, { tab: 'nextTab', page: 0, picked: '' });
  }

  back(context: ScreenContext): void {
    context.open('play');
  }

  build(context: ScreenContext): Screen {
    const { isUpright } = context.layout;
    const rows = isUpright ? 8 : 4;
    const sheet = new Sheet(context, rows + (isUpright ? 2 : 1));
    const header = sheet.header(() => context.open('play'));
    const tabs = TABS.filter((tab) => tab !== 'placesTab' || context.game.landscape.places);
    // An upright phone has its page arrows in a row of their own, at the bottom.
    const pagerRow = isUpright ? sheet.row(rows + 1) : header;
    sheet.choices('tab', trimmed(header, 0, isUpright ? 0 : 3 * TARGET + 20), tabs, this.tab, (tab) =>
      context.setState<JournalMenu>(this, { tab, page: 0, picked: '' }),
    );
    const pageOf = <T>(things: readonly T[], perPage: number): readonly T[] => {
      const first = sheet.pager(this, pagerRow, things.length, perPage);
      return things.slice(first, first + perPage);
    };
    if (this.tab === 'foundTab') addCollections(context, sheet, this, rows, pageOf);
    else if (this.tab === 'placesTab')
      addPlaces(context, sheet, pageOf(context.game.player.exploration.found.slice().reverse(), rows));
    else addSteps(context, sheet, pageOf(stepsOf(context.game), rows / 2));
    return sheet.finish('journal');
  }
}

/** The next goal, then what the player has undertaken, and then the goals after it. */
function stepsOf({ player, landscape }: GameView): Step[] {
  const { goals, movement } = player;
  const ahead = goals.all
    .filter(({ name }) => !goals.done.includes(name))
    .slice(0, GOALS_AHEAD)
    .map(({ item, label, hint, place }): Step => {
      const { places } = landscape;
      const { x, z } = movement.body;
      const find =
        place && places
          ? (): Column | null => places.nearest(place, Math.floor(x), Math.floor(z))
          : undefined;
      return { item, title: label, hint, find };
    });
  const notes = player
    .listNotes()
    .map(({ item, text, at }): Step => ({ item, title: text, find: at && ((): Column => at) }));
  return ahead.slice(0, 1).concat(notes, ahead.slice(1));
}

function addSteps(context: ScreenContext, sheet: Sheet, steps: readonly Step[]): void {
  const { language } = context.settings;
  if (steps.length === 0) sheet.paragraph(context.say('allDone'), sheet.row(1, 2), true);
  steps.forEach(({ item, title, hint, find }, i) => {
    const row = sheet.row(1 + 2 * i, 2);
    const middle = row.y + (row.h - TARGET) / 2;
    const words = trimmed(row, TARGET + 10, find ? GUIDE_WIDTH + 4 : 4);
    sheet.controls.push(
      itemLink(context, `step.${i}`, { x: row.x + 2, y: middle, w: TARGET, h: TARGET }, itemId(item)),
    );
    sheet.decorate((painter) => {
      const titles = painter.wrap(title[language], words.w);
      const hints = hint ? painter.wrap(hint[language], words.w, SMALL) : [];
      const top = row.y + (row.h - titles.length * 20 - hints.length * 15) / 2;
      if (i > 0) painter.fill(row.x, row.y - 1, row.w, 1, COLORS.pressed);
      titles.forEach((line, n) => painter.text(line, words.x, top + 9 + n * 20, LEFT, COLORS.ink));
      hints.forEach((line, n) =>
        painter.text(line, words.x, top + titles.length * 20 + 8 + n * 15, LEFT, COLORS.faintInk, SMALL),
      );
    });
    if (find) addGuideButton(context, sheet, `guide.${i}`, { ...row, y: middle, h: TARGET }, find);
  });
}

function addPlaces(
  context: ScreenContext,
  sheet: Sheet,
  found: GameView['player']['exploration']['found'],
): void {
  const { landscape, player } = context.game;
  if (found.length === 0) sheet.paragraph(context.say('noPlaces'), sheet.row(1, 2), true);
  found.forEach(([id, x, z], i) => {
    const place = landscape.places?.placesIn(areaAround(x, z, 1)).find((each) => each.id === id);
    const row = sheet.row(1 + i);
    const distance = Math.round(Math.hypot(x - player.movement.body.x, z - player.movement.body.z));
    const name = place?.name[context.settings.language] ?? '';
    sheet.decorate((painter) =>
      painter.icon(placeSymbol(place?.kind ?? ''), row.x + 20, row.y + row.h / 2, 24, COLORS.red),
    );
    sheet.paragraph(
      context.phrase([name, fillIn(context.say('blockCount'), distance)]),
      trimmed(row, 40, GUIDE_WIDTH),
      true,
    );
    addGuideButton(context, sheet, `guide.${i}`, row, () => ({ x, z }));
  });
}

function addGuideButton(
  context: ScreenContext,
  sheet: Sheet,
  id: string,
  row: Rect,
  find: NonNullable<Step['find']>,
): void {
  const guide = (): void => {
    const to = find();
    if (!to) return;
    context.game.send({ type: 'setGuide', to: { x: Math.floor(to.x), z: Math.floor(to.z) } });
    context.open('play');
    context.notify('guiding');
  };
  sheet.controls.push(button(id, context.say('guideMe'), trimmed(row, row.w - GUIDE_WIDTH), false, guide));
}
