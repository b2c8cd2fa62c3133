/** A page of the recipe book: where an item comes from and what it is for. A tap on any item there turns to its page. */
import type { Rect } from '../../../ports/platform';
import { ITEMS } from '../../../registry/items';
import { type Origin, originsOf, usesFor } from '../../catalog/origins';
import { type Control, paintStack, type Screen, type ScreenName } from '../../drawing/widgets';
import { TARGET } from '../../layout';
import { STRINGS } from '../../strings/strings';
import type { Menu, ScreenContext } from '../context';
import { paintCell } from '../items/slot-board';
import { Sheet, trimmed } from '../sheet';

const ROWS = 4;
/** The least that the words of a row are given, beside its items. */
const WORDS_WIDTH = 96;
/** Back is the only way out of the book, so it goes through no more pages than this, and none of them twice. */
const LONGEST_TRAIL = 5;

export class AboutMenu implements Menu<'about'> {
  page = 0;
  /** The items whose pages have been turned to, the one that shows last. */
  trail: readonly number[] = [];
  private from: 'bag' | 'craft' | 'journal' | 'materials' = 'bag';

  opened(_context: ScreenContext, from: ScreenName, { item }: { readonly item: number }): void {
    if (from !== 'about')
      this.from = from === 'craft' || from === 'journal' || from === 'materials' ? from : 'bag';
    const before = from === 'about' ? this.trail : [];
    const repeat = before.indexOf(item);
    this.trail = (repeat < 0 ? before : before.slice(0, repeat)).concat(item).slice(-LONGEST_TRAIL);
    this.page = 0;
  }

  back(context: ScreenContext): void {
    if (this.trail.length > 1) context.setState<AboutMenu>(this, { trail: this.trail.slice(0, -1), page: 0 });
    else context.open(this.from);
  }

  build(context: ScreenContext): Screen {
    const { game, settings } = context;
    const item = this.trail[this.trail.length - 1];
    const sheet = new Sheet(context, ROWS + 1);
    const header = sheet.header(() => this.back(context));
    sheet.decorate((painter) => painter.item(item, header.x + 18, header.y + header.h / 2, 30));
    sheet.label(context.nameOf(item), trimmed(header, 36));

    const { about, creativeOnly } = ITEMS[item];
    const uses = usesFor(item, game.content).map((made) => ({ item: made, count: 1 }));
    const rows: Origin[] = originsOf(item, game);
    if (rows.length === 0 && creativeOnly) rows.push({ where: STRINGS.noSource, from: [] });
    if (about) rows.unshift({ where: about, from: [] });
    if (uses.length > 0) rows.push({ where: STRINGS.usedFor, from: uses });
    const first = sheet.pager(this, header, rows.length, ROWS);
    rows.slice(first, first + ROWS).forEach(({ where, from }, i) => {
      const row = sheet.row(i + 1);
      const shown = from.slice(0, Math.floor((row.w - WORDS_WIDTH) / TARGET));
      const wordsWidth =
        shown.length === 0 ? row.w : Math.min(2 * WORDS_WIDTH, row.w - shown.length * TARGET);
      sheet.paragraph(where[settings.language], { ...row, w: wordsWidth }, true);
      shown.forEach((amount, column) => {
        const rect = { x: row.x + wordsWidth + column * TARGET, y: row.y + 1, w: TARGET, h: TARGET };
        sheet.controls.push(itemLink(context, `about.${i}.${column}`, rect, amount.item, amount.count));
      });
    });
    return sheet.finish('about');
  }
}

/** A picture of an item, which opens its page. */
export function itemLink(context: ScreenContext, id: string, rect: Rect, item: number, count = 1): Control {
  return {
    id,
    text: context.nameOf(item),
    rect,
    tap: () => context.open('about', { item }),
    paint(painter, pressed): void {
      paintCell(painter, rect, pressed, false);
      paintStack(painter, rect, item, count);
    },
  };
}
