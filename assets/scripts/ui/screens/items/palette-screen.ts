/** The creative bag. A tap on an item puts it in the selected slot of the hotbar. */
import { TILES } from '../../../baked/tiles';
import type { Rect } from '../../../ports/platform';
import { AIR } from '../../../registry/blocks/standard-blocks';
import { type Group, GROUPS } from '../../../registry/definitions/common';
import { ITEMS } from '../../../registry/items';
import { rgba } from '../../../render/sprite-batch';
import {
  catalogOf,
  type Entry,
  type Folder,
  groupOf,
  type Member,
  unfolded,
  type Variation,
  VARIATIONS,
} from '../../catalog/catalog';
import { hold } from '../../catalog/holding';
import { CENTRE, LEFT, type Painter, SMALL, WHITE } from '../../drawing/painter';
import { button, COLORS, paintStack, type Screen } from '../../drawing/widgets';
import { inset, TARGET } from '../../layout';
import type { ScreenContext } from '../context';
import { partOf, trimmed } from '../sheet';
import { BrowserBoard, paintFolder } from './browser-board';
import { recentItems, rememberTaken } from './recent-items';
import { BoardState, GAP, paintCell } from './slot-board';

const CAPTION_HEIGHT = 20;
/** A middle grey, on which the palest wood and the darkest both stand out. */
const SWATCH_BACKING = rgba(0x969a98);

/** A family lies over a search, and a search over the tab. All but the family are kept while the bag is closed. */
export class PaletteState {
  group: Group | 'recent' = 'building';
  /** The recent items as they were when their tab was shown, so that they do not move under the finger. */
  recent: readonly number[] = [];
  search: { readonly typed: string; readonly found: readonly Entry[] } | null = null;
  /** The member that the open family's forms and materials are shown for. */
  focus: Member | null = null;
  /** The list and the family each have their own page. */
  readonly list = new BoardState();
  readonly family = new BoardState();
}

export function paletteScreen(context: ScreenContext, state: PaletteState): Screen {
  return new PaletteBuilder(context, state).build();
}

class PaletteBuilder {
  private readonly board: BrowserBoard;
  /** The rows for items. Under them is the hotbar and, on an upright phone, a row of buttons. */
  private readonly rows: number;

  constructor(
    private readonly context: ScreenContext,
    private readonly state: PaletteState,
  ) {
    this.board = new BrowserBoard(context, 'bag', state.focus ? state.family : state.list);
    this.rows = this.board.rows - (this.board.isNarrow ? 2 : 1);
  }

  build(): Screen {
    const { context, state, board } = this;
    const { game } = context;
    const { held, selected } = game.player.inventory;
    if (state.focus) this.addFamily(state.focus);
    else this.addList();
    board.addInventory(selected, (slot) => game.send({ type: 'select', slot }), true);
    // The tabs fill the header, so the name goes above the panel.
    const { x, y, w } = board.header;
    const name = held === AIR || held === state.focus?.item ? '' : context.nameOf(held);
    board.decorate((painter) => painter.shadowedText(name, x + (w + TARGET) / 2, y - 20, CENTRE));
    return board.finish();
  }

  /** A place for `count` buttons, after the hotbar or in the row above it. */
  private buttonCells(column: number, count = 1): Rect {
    const { board } = this;
    return { ...board.bagCell(column, this.rows, board.isNarrow ? GAP / 2 : GAP), w: count * board.side };
  }

  private cell(index: number, shiftY = 0): Rect {
    const { board } = this;
    return board.cell(index % board.columns, Math.floor(index / board.columns), GAP / 2, shiftY);
  }

  private paged<T>(things: readonly T[]): readonly T[] {
    const { board } = this;
    return board.paged(things, board.columns * this.rows, this.buttonCells(board.columns - 2, 2));
  }

  private show(changes: Partial<PaletteState>): void {
    this.state.list.page = 0;
    this.context.setState(this.state, changes);
  }

  private openFamily(focus: Member | null): void {
    this.state.family.page = 0;
    this.context.setState(this.state, { focus });
  }

  private addList(): void {
    const { context, state, board } = this;
    const catalog = catalogOf(context.game.content);
    const search = (typed: string): void =>
      this.show({ search: typed === '' ? null : { typed, found: unfolded(catalog.search(typed)) } });
    if (state.search) board.addSearchField(board.addBack(board.header), state.search.typed, search);
    else this.addTabs(search);

    const entries =
      state.search?.found ?? (state.group === 'recent' ? unfolded(state.recent) : catalog.tab(state.group));
    if (entries.length === 0 && (state.search || state.group === 'recent'))
      board.addEmptyNote(state.search ? 'nothingFound' : 'noRecent', {
        ...board.body,
        h: this.rows * board.side,
      });
    this.paged(entries).forEach((entry, i) => {
      if (entry.folder) this.addFolder(entry.folder, entry.items, this.cell(i));
      else this.addItem(`block.${ITEMS[entry.items[0]].name}`, entry.items[0], this.cell(i));
    });

    const member = catalog.memberFor(context.game.player.inventory.held);
    if (!member) return;
    const rect = this.buttonCells(board.isNarrow ? 2 : 9);
    const blank = button('variants', '', rect, false, () => this.openFamily(member));
    const relatives = member.family.members.map(({ item }) => item);
    const paint = (painter: Painter, pressed: boolean): void => {
      blank.paint(painter, pressed);
      paintFolder(painter, inset({ ...rect, y: rect.y - 1 }, 3), relatives);
    };
    board.controls.push({ ...blank, text: context.say('variants'), paint });
  }

  private addTabs(search: (typed: string) => void): void {
    const { context, state, board } = this;
    const { header, isNarrow } = board;
    const tabs = isNarrow ? header : trimmed(header, TARGET, TARGET);
    const namesFit = (painter: Painter): boolean =>
      GROUPS.every((each) => painter.textWidth(context.say(each), SMALL) <= tabs.w / GROUPS.length - 8);
    GROUPS.forEach((group, i) =>
      board.addGroupTab(group, partOf(tabs, i, GROUPS.length), group === state.group, namesFit, () =>
        this.show({ group }),
      ),
    );
    board.addSearchButton(isNarrow ? this.buttonCells(1) : trimmed(header, header.w - TARGET), search);

    const rect = isNarrow ? this.buttonCells(0) : { ...header, w: TARGET };
    const lit = state.group === 'recent';
    const blank = button('group.recent', '', rect, lit, () =>
      this.show({ group: 'recent', recent: recentItems(context) }),
    );
    const paint = (painter: Painter, pressed: boolean): void => {
      blank.paint(painter, pressed);
      painter.icon(
        TILES.icon_recent,
        rect.x + rect.w / 2,
        rect.y + rect.h / 2 - 1,
        24,
        lit ? WHITE : COLORS.ink,
      );
    };
    board.controls.push({ ...blank, text: context.say('recent'), paint });
  }

  private addItem(id: string, item: number, rect: Rect, taken?: () => void): void {
    const { context } = this;
    const { inventory } = context.game.player;
    const backing = this.state.focus ? SWATCH_BACKING : undefined;
    this.board.addListed({
      id,
      text: context.nameOf(item),
      rect,
      tap(): void {
        hold(context.game, item);
        rememberTaken(context, item);
        taken?.();
      },
      paint(painter, pressed): void {
        paintCell(painter, rect, pressed, item === inventory.held, backing);
        paintStack(painter, rect, item, 1);
      },
    });
  }

  private addFolder(folder: Folder, items: readonly number[], rect: Rect): void {
    const { context } = this;
    const { held } = context.game.player.inventory;
    const hasHeld = items.includes(held);
    const text = folder.label[context.settings.language];
    const open = (): void => {
      const member = catalogOf(context.game.content).memberFor(hasHeld ? held : items[0]);
      // The folder leaves out its staples, but the plainest form is among them.
      const plainest = member?.family.members.find(({ item }) => groupOf(item) === groupOf(items[0]));
      this.openFamily(hasHeld ? member : (plainest ?? null));
    };
    this.board.addListed({
      id: `family.${folder.name}`,
      text,
      rect,
      tap: open,
      paint(painter, pressed): void {
        painter.box(
          inset(rect, 1),
          pressed ? COLORS.gold : COLORS.field,
          hasHeld ? COLORS.red : COLORS.faintInk,
        );
        const { x, y, w, h } = rect;
        if (painter.textWidth(text, SMALL) > w - 4) return paintFolder(painter, rect, items);
        painter.item(items[items.length - 1], x + w * 0.66, y + h * 0.34, w * 0.48);
        painter.item(items[0], x + w * 0.34, y + h * 0.36, w * 0.52);
        painter.text(text, x + w / 2, y + h - 10, CENTRE, COLORS.ink, SMALL);
      },
    });
  }

  /** The forms, and under them the materials. A tap on either changes only that, so any member is two taps away. */
  private addFamily(focus: Member): void {
    const { context, state, board } = this;
    const { columns, side } = board;
    const isHeld = focus.item === context.game.player.inventory.held;
    board.addTitle(
      isHeld ? context.nameOf(focus.item) : focus.family.label[context.settings.language],
      board.addBack(board.header),
    );
    const add = ({ variation, member }: Choice, rect: Rect): void =>
      this.addItem(`${variation}.${member[variation]}`, member.item, rect, () =>
        context.setState(state, { focus: member }),
      );
    const sections = VARIATIONS.map((variation) => choicesFor(focus, variation)).filter(
      ({ length }) => length > 1,
    );
    const rowsOf = ({ length }: readonly Choice[]): number => Math.ceil(length / columns);
    const spare = (this.rows - sections.reduce((sum, section) => sum + rowsOf(section), 0)) * side;
    if (spare < 0)
      return this.paged(sections[0].concat(sections[1] ?? [])).forEach((choice, i) =>
        add(choice, this.cell(i)),
      );

    const hasCaptions = spare >= sections.length * CAPTION_HEIGHT;
    let top = 0;
    for (const section of sections) {
      const { x, y } = this.cell(0, top);
      const caption = context.say(section[0].variation === 'form' ? 'familyForms' : 'familyMaterials');
      if (hasCaptions)
        board.decorate((painter) => painter.text(caption, x + 2, y + 11, LEFT, COLORS.faintInk, SMALL));
      else if (top > 0)
        board.decorate((painter) => painter.fill(x + 2, y - 1, columns * side - 4, 2, COLORS.faintInk));
      if (hasCaptions) top += CAPTION_HEIGHT;
      section.forEach((choice, i) => add(choice, this.cell(i, top)));
      top += rowsOf(section) * side;
    }
  }
}

interface Choice {
  readonly variation: Variation;
  readonly member: Member;
}

/**
 * One member for each of a family's forms or materials, always in the same order. It is the one that is otherwise like
 * `focus`, or else the first.
 */
function choicesFor(focus: Member, variation: Variation): Choice[] {
  const kept = variation === 'form' ? 'material' : 'form';
  const choices = new Map<string, Choice>();
  for (const member of focus.family.members)
    if (!choices.has(member[variation]) || member[kept] === focus[kept])
      choices.set(member[variation], { variation, member });
  return Array.from(choices.values());
}
