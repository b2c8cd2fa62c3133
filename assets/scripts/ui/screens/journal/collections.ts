/** The journal's pages of what has been found. */
import { TILES } from '../../../baked/tiles';
import type { Content } from '../../../registry/content';
import type { Label } from '../../../registry/definitions/common';
import type { CollectionDefinition } from '../../../registry/definitions/pack';
import { ITEMS } from '../../../registry/items';
import { tileOf } from '../../../registry/tiles';
import type { Painter } from '../../drawing/painter';
import { COLORS } from '../../drawing/widgets';
import { TARGET } from '../../layout';
import type { ScreenContext } from '../context';
import { paintCell } from '../items/slot-board';
import type { Sheet } from '../sheet';

export interface CollectionState {
  /** The name of the entry that has been tapped, if any. */
  picked: string;
}

interface Entry {
  readonly name: string;
  readonly label: Label;
  readonly about?: Label;
  /** Absent for a creature. */
  readonly item?: number;
  paint(painter: Painter, x: number, y: number): void;
}

const PICTURE = 30;

function entriesOf({ items = [], creatures = [] }: CollectionDefinition, content: Content): Entry[] {
  const ofCreatures = creatures.map((name): Entry => {
    const { label, about, portrait, model } = content.creature(name);
    const head = model.find(({ front }) => front) ?? model[0];
    const paint = (painter: Painter, x: number, y: number): void => {
      // A face may have a clear ground, and is then worn over the coat.
      painter.icon(tileOf(head.skin), x, y, PICTURE);
      painter.icon(tileOf(portrait ?? head.front ?? head.skin), x, y, PICTURE);
    };
    return { name, label, about, paint };
  });
  return ofCreatures.concat(
    items.map((name) => {
      const item = content.itemId(name);
      const { label, about } = ITEMS[item];
      return { name, label, about, item, paint: (painter, x, y) => painter.item(item, x, y, PICTURE) };
    }),
  );
}

/** One collection to a page: its title, its entries, and at the bottom a line about the one that was tapped. */
export function addCollections(
  context: ScreenContext,
  sheet: Sheet,
  state: CollectionState,
  rows: number,
  pageOf: <T>(things: readonly T[], perPage: number) => readonly T[],
): void {
  const { content, player } = context.game;
  const { language } = context.settings;
  const columns = Math.floor(sheet.row(0).w / TARGET);
  const perPage = columns * (rows - 2);
  const pages: { label: Label; all: Entry[]; entries: Entry[] }[] = [];
  for (const collection of content.collections) {
    const all = entriesOf(collection, content);
    for (let first = 0; first < all.length; first += perPage)
      pages.push({ label: collection.label, all, entries: all.slice(first, first + perPage) });
  }
  const isSeen = ({ name }: Entry): boolean => player.discoveries.seen.includes(name);
  for (const { label, all, entries } of pageOf(pages, 1)) {
    sheet.label(`${label[language]}  ${all.filter(isSeen).length}/${all.length}`, sheet.row(1));
    entries.forEach((entry, i) => {
      const row = sheet.row(2 + Math.floor(i / columns));
      const rect = { x: row.x + (i % columns) * TARGET, y: row.y, w: TARGET, h: TARGET };
      const [x, y] = [rect.x + TARGET / 2, rect.y + TARGET / 2];
      const { name, item } = entry;
      sheet.controls.push({
        id: `found.${name}`,
        text: isSeen(entry) ? entry.label[language] : '?',
        rect,
        tap: () =>
          item === undefined ? context.setState(state, { picked: name }) : context.open('about', { item }),
        paint(painter, pressed): void {
          paintCell(painter, rect, pressed, name === state.picked);
          if (isSeen(entry)) entry.paint(painter, x, y);
          else painter.icon(TILES.icon_help, x, y, 20, COLORS.faintInk);
        },
      });
    });
    const picked = entries.find(({ name }) => name === state.picked);
    if (!picked) continue;
    const title = isSeen(picked) ? picked.label[language] : context.say('notFoundYet');
    sheet.paragraph(context.phrase([title].concat(picked.about?.[language] ?? [])), sheet.row(rows), true);
  }
}
