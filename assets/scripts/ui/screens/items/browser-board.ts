/** What the creative bag and crafting share: a board that is as large as the screen allows, with pages and a search. */
import { TILES } from '../../../baked/tiles';
import { clamp } from '../../../core/numbers';
import type { Rect } from '../../../ports/platform';
import { HOTBAR_SLOTS } from '../../../protocol/player-constants';
import { type Group, GROUPS } from '../../../registry/definitions/common';
import { catalogOf } from '../../catalog/catalog';
import { LONGEST_SEARCH } from '../../catalog/search-index';
import { CENTRE, LEFT, type Painter, SMALL, WHITE } from '../../drawing/painter';
import { button, COLORS, type Control, iconButton, paintStack, type ScreenName } from '../../drawing/widgets';
import { inset, type Layout, TARGET } from '../../layout';
import type { StringKey } from '../../strings/strings';
import type { ScreenContext } from '../context';
import { trimmed } from '../sheet';
import { type BoardState, ROWS, roomForSlots, SlotBoard } from './slot-board';

/** The smallest phone has room for the first when it is held sideways. */
const COLUMNS = { least: 12, most: 14 };
const MOST_ROWS = { wide: 5, narrow: 10 };
/** How far a finger must slide sideways to turn the page. */
const SWIPE = 56;

const isNarrow = (layout: Layout): boolean => roomForSlots(layout).w < COLUMNS.least * TARGET;

function columnsOn(layout: Layout): number {
  return isNarrow(layout)
    ? HOTBAR_SLOTS
    : Math.min(COLUMNS.most, Math.floor(roomForSlots(layout).w / TARGET));
}

function rowsOn(layout: Layout): number {
  const room = roomForSlots(layout);
  const side = Math.min(TARGET, room.w / columnsOn(layout));
  return clamp(Math.floor(room.h / side), ROWS, isNarrow(layout) ? MOST_ROWS.narrow : MOST_ROWS.wide);
}

export class BrowserBoard extends SlotBoard {
  /** On an upright phone the header has no room for buttons, so they get a row of their own. */
  readonly isNarrow: boolean;
  private pages = 1;

  constructor(context: ScreenContext, name: ScreenName, state: BoardState) {
    super(context, name, state, columnsOn(context.layout), rowsOn(context.layout));
    this.isNarrow = isNarrow(context.layout);
  }

  /** Returns the things on the present page. If there are several pages, it adds arrows in the two halves of `rect`. */
  paged<T>(things: readonly T[], perPage: number, rect: Rect): readonly T[] {
    const { context } = this;
    const pages = (this.pages = Math.max(1, Math.ceil(things.length / perPage)));
    const page = this.state.page % pages;
    if (pages === 1) return things;
    const [left, right] = [trimmed(rect, 0, rect.w / 2), trimmed(rect, rect.w / 2)];
    const blank = button('next', '', right, false, () => this.turnPage(1));
    const paint = (painter: Painter, pressed: boolean): void => {
      const x = right.x + right.w / 2;
      blank.paint(painter, pressed);
      painter.icon(TILES.icon_forward, x, right.y + right.h * 0.33, 16, COLORS.ink);
      painter.text(`${page + 1}/${pages}`, x, right.y + right.h * 0.68, CENTRE, COLORS.ink, SMALL);
    };
    const back = iconButton('previous', context.say('previousPage'), left, TILES.icon_back, () =>
      this.turnPage(-1),
    );
    this.controls.push(
      { ...back, key: 'ArrowLeft' },
      { ...blank, text: context.say('next'), key: 'ArrowRight', paint },
    );
    return things.slice(page * perPage, (page + 1) * perPage);
  }

  /** Adds a slot or a card. A finger that slides sideways from it turns the page, and does not tap it. */
  addListed(control: Control): void {
    let hasSwiped = false;
    this.controls.push({
      ...control,
      press: () => void (hasSwiped = false),
      drag: (dx, dy, lifted) => {
        hasSwiped = Math.abs(dx) > Math.max(SWIPE, Math.abs(dy));
        if (hasSwiped && lifted) this.turnPage(dx < 0 ? 1 : -1);
      },
      tap: () => hasSwiped || control.tap?.(),
    });
  }

  /** Adds a tab that shows its group's name or, without `isNamed`, its first item, over the name if all the names fit. */
  addGroupTab(
    group: Group,
    rect: Rect,
    lit: boolean,
    isNamed: (painter: Painter) => boolean,
    tap: () => void,
  ): void {
    const { context } = this;
    const [named, blank] = [context.say(group), ''].map((text) =>
      button(`group.${group}`, text, rect, lit, tap),
    );
    const paint = (painter: Painter, pressed: boolean): void => {
      if (isNamed(painter)) return named.paint(painter, pressed);
      const [first] = catalogOf(context.game.content).tab(group);
      blank.paint(painter, pressed);
      const hasCaption =
        rect.h >= TARGET && GROUPS.every((each) => painter.textWidth(context.say(each), SMALL) <= rect.w - 6);
      const picture = hasCaption ? { ...rect, h: rect.h - 14 } : rect;
      if (first) paintStack(painter, inset(picture, 2), first.items[0], 1);
      if (hasCaption)
        painter.text(
          named.text,
          rect.x + rect.w / 2,
          rect.y + rect.h - 14,
          CENTRE,
          lit ? WHITE : COLORS.ink,
          SMALL,
        );
    };
    this.controls.push({ ...named, paint });
  }

  /** `search` is given what was typed, which is empty if the player cleared it. */
  addSearchButton(rect: Rect, search: (typed: string) => void): void {
    const ask = (): void => this.askSearch('', search);
    this.controls.push(iconButton('search', this.context.say('search'), rect, TILES.icon_search, ask));
  }

  /** Shows what was searched for. A tap lets the player change it. */
  addSearchField(rect: Rect, typed: string, search: (typed: string) => void): void {
    const paint = (painter: Painter, pressed: boolean): void => {
      painter.box(inset(rect, 2), pressed ? COLORS.button : COLORS.field, COLORS.faintInk);
      painter.icon(TILES.icon_search, rect.x + 20, rect.y + rect.h / 2, 20, COLORS.faintInk);
      painter.playerText(typed, rect.x + 38, rect.y + rect.h / 2, rect.w - 46);
    };
    this.controls.push({ id: 'search', text: typed, rect, paint, tap: () => this.askSearch(typed, search) });
  }

  /** Puts a back arrow at the start of a row, and returns the rest of that row. */
  addBack(row: Rect): Rect {
    const { context } = this;
    const back = (): void => context.goBack();
    this.controls.push(iconButton('back', context.say('back'), { ...row, w: TARGET }, TILES.icon_back, back));
    return trimmed(row, TARGET);
  }

  addTitle(text: string, { x, y, h }: Rect): void {
    this.decorate((painter) => painter.text(text, x + 8, y + h / 2, LEFT, COLORS.ink));
  }

  /** Says why a list is empty, in the middle of where it would be. */
  addEmptyNote(key: StringKey, { x, y, w, h }: Rect): void {
    const text = this.context.say(key);
    this.decorate((painter) => painter.text(text, x + w / 2, y + h / 2, CENTRE, COLORS.faintInk, SMALL));
  }

  private askSearch(typed: string, search: (typed: string) => void): void {
    this.context.askText('searchTitle', typed, LONGEST_SEARCH, (text) => search(text.trim()));
  }

  private turnPage(by: number): void {
    const { state, pages } = this;
    this.context.setState(state, { page: (state.page + by + pages) % pages });
  }
}

/** Paints four of a folder's items, from all through it, in a square. */
export function paintFolder(painter: Painter, { x, y, w, h }: Rect, items: readonly number[]): void {
  const side = Math.min(w, h);
  const count = Math.min(4, items.length);
  // The extra step keeps the four from all having one form where each material has as many.
  const stride = items.length > 2 * count ? Math.floor(items.length / count) + 1 : 1;
  for (let i = 0; i < count; i++) {
    const [across, down] = [(i & 1) - 0.5, (i >> 1) - 0.5];
    const item = items[(i * stride) % items.length];
    painter.item(item, x + w / 2 + across * side * 0.41, y + h / 2 + down * side * 0.41, side * 0.39);
  }
}
