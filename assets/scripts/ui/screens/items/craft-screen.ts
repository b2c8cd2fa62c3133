/** Crafting: cards in groups, with each family in a folder and what can be made now first. */
import { TILES } from '../../../baked/tiles';
import type { Rect } from '../../../ports/platform';
import { type Group, GROUPS } from '../../../registry/definitions/common';
import { ITEMS, STACK_LIMIT } from '../../../registry/items';
import { catalogOf, type Entry, type Folder, groupOf, unfolded } from '../../catalog/catalog';
import { RecipeBook, Stock } from '../../catalog/recipe-book';
import { CENTRE, LEFT, type Painter, SMALL, WHITE } from '../../drawing/painter';
import { button, COLORS, type Screen, type ScreenName } from '../../drawing/widgets';
import { TARGET } from '../../layout';
import { fillIn } from '../../strings/strings';
import type { Menu, ScreenContext } from '../context';
import { partOf, trimmed } from '../sheet';
import { addBagTabs } from './bag-screen';
import { BrowserBoard, paintFolder } from './browser-board';
import { paintCard, paintCardBacking } from './exchange-card';
import { BoardState, GAP, ROWS } from './slot-board';

/** How often a tap makes a recipe. The button steps through these. */
const BATCHES = [1, 5, STACK_LIMIT];
const BATCH_WIDTH = 56;

/** Wide enough for a group's name, on a board that can spare it. */
const tabWidth = ({ body }: BrowserBoard): number => Math.max(TARGET, Math.floor(body.w / 12));

interface Heading {
  readonly title: string;
  readonly isSearch: boolean;
}

export class CraftMenu implements Menu<'craft'> {
  group: Group | 'everything' = 'everything';
  /** The group's cards. */
  entries: readonly Entry[] = [];
  /** An open folder or a search, which lies over the group. Its title is the folder's name, or what was typed. */
  inner: (Heading & { readonly entries: readonly Entry[] }) | null = null;
  batch = BATCHES[0];
  readonly board = new BoardState();
  readonly innerBoard = new BoardState();
  /** What the last tap crafted. */
  private readonly made = { item: -1 };
  private book!: RecipeBook;

  opened(context: ScreenContext, from: ScreenName): void {
    if (from === 'about' && this.book) return;
    this.batch = BATCHES[0];
    this.made.item = -1;
    this.showGroup(context, 'everything');
  }

  back(context: ScreenContext): void {
    if (this.inner) context.setState<CraftMenu>(this, { inner: null });
    else context.open('play');
  }

  build(context: ScreenContext): Screen {
    const { inner } = this;
    const board = new BrowserBoard(context, 'craft', inner ? this.innerBoard : this.board);
    const { header, body, isNarrow, side } = board;
    const toolsWidth = BATCH_WIDTH + 3 * TARGET;
    const title = isNarrow ? header : trimmed(header, 0, toolsWidth + GAP);
    const tools = isNarrow
      ? { ...body, y: body.y + body.h - TARGET, h: TARGET }
      : trimmed(header, header.w - toolsWidth - GAP, GAP);
    const search = (typed: string): void => this.search(context, typed);

    this.addBatchButton(context, board, { ...tools, w: BATCH_WIDTH });
    if (inner?.isSearch) board.addSearchField(board.addBack(title), inner.title, search);
    else board.addSearchButton({ ...tools, x: tools.x + BATCH_WIDTH, w: TARGET }, search);
    if (inner && !inner.isSearch) board.addTitle(inner.title, board.addBack(title));
    if (!inner) addBagTabs(context, board, 'craft');
    this.addGroupTabs(context, board);

    const area = isNarrow
      ? { ...body, y: body.y + side + GAP / 2, h: body.h - side - TARGET - GAP }
      : trimmed(body, 2 * tabWidth(board) + GAP / 2);
    const entries = inner?.entries ?? this.entries;
    const [columns, rows] = [isNarrow ? 1 : 2, Math.floor(area.h / TARGET)];
    const [w, h] = [Math.floor(area.w / columns), Math.floor(area.h / rows)];
    const stock = new Stock(context.game.player.inventory);
    if (entries.length === 0) board.addEmptyNote(inner ? 'noRecipeFound' : 'nothingToCraft', area);
    board.paged(entries, columns * rows, trimmed(tools, tools.w - 2 * TARGET)).forEach((entry, i) => {
      const rect = { x: area.x + (i % columns) * w, y: area.y + Math.floor(i / columns) * h, w, h };
      if (entry.folder) this.addFolder(context, board, entry.folder, entry.items, rect, stock);
      else this.addCard(context, board, entry.items[0], rect, stock);
    });
    return board.finish();
  }

  private showGroup(context: ScreenContext, group: CraftMenu['group']): void {
    const { game } = context;
    this.book = new RecipeBook(game);
    const items = this.book.items.filter((item) => group === 'everything' || groupOf(item) === group);
    this.board.reset();
    context.setState<CraftMenu>(this, {
      group,
      entries: catalogOf(game.content).fold(items, true),
      inner: null,
    });
  }

  /** Lists some items over the group: first what can be made, then what can with substitutes, then the rest. */
  private showInner(context: ScreenContext, heading: Heading, items: readonly number[]): void {
    const stock = new Stock(context.game.player.inventory);
    const [exact, ready, others]: number[][] = [[], [], []];
    for (const item of items) {
      const isExact = this.book
        .recipeFor(item, stock)
        .takes.every((each) => stock.countOf(each.item) >= each.count);
      (isExact ? exact : this.book.canMake(item, stock) ? ready : others).push(item);
    }
    this.innerBoard.reset();
    context.setState<CraftMenu>(this, {
      inner: { ...heading, entries: unfolded(exact.concat(ready, others)) },
    });
  }

  private search(context: ScreenContext, typed: string): void {
    if (typed === '') return context.setState<CraftMenu>(this, { inner: null });
    const found = catalogOf(context.game.content).search(typed);
    this.showInner(
      context,
      { title: typed, isSearch: true },
      found.filter((item) => this.book.has(item)),
    );
  }

  /** They stand in two columns beside the cards, or on an upright phone in a row above them. */
  private addGroupTabs(context: ScreenContext, board: BrowserBoard): void {
    const { body, side, isNarrow } = board;
    const [w, h] = [tabWidth(board), Math.floor(body.h / ROWS)];
    const rectOf = (i: number): Rect =>
      isNarrow
        ? partOf({ ...body, h: side }, i, GROUPS.length + 1)
        : { x: body.x + (i & 1) * w, y: body.y + (i >> 1) * h, w, h };
    const isLit = (group: CraftMenu['group']): boolean => group === this.group && !this.inner?.isSearch;
    board.controls.push(
      button('group.everything', context.say('everything'), rectOf(0), isLit('everything'), () =>
        this.showGroup(context, 'everything'),
      ),
    );
    GROUPS.forEach((group, i) =>
      board.addGroupTab(
        group,
        rectOf(i + 1),
        isLit(group),
        () => false,
        () => this.showGroup(context, group),
      ),
    );
  }

  private addBatchButton(context: ScreenContext, board: BrowserBoard, rect: Rect): void {
    const text = this.batch === STACK_LIMIT ? context.say('wholeStack') : context.say('times') + this.batch;
    const lit = this.batch > 1;
    const batch = BATCHES[(BATCHES.indexOf(this.batch) + 1) % BATCHES.length];
    const blank = button('batch', '', rect, lit, () => context.setState<CraftMenu>(this, { batch }));
    const paint = (painter: Painter, pressed: boolean): void => {
      const x = rect.x + rect.w / 2;
      blank.paint(painter, pressed);
      painter.text(context.say('craftAmount'), x, rect.y + 13, CENTRE, lit ? WHITE : COLORS.faintInk, SMALL);
      painter.text(text, x, rect.y + 29, CENTRE, lit ? WHITE : COLORS.ink, SMALL);
    };
    board.controls.push({ ...blank, text, paint });
  }

  private addCard(context: ScreenContext, board: BrowserBoard, item: number, rect: Rect, stock: Stock): void {
    const { game } = context;
    const recipe = this.book.recipeFor(item, stock);
    const { made } = this;
    const times = stock.timesFor(recipe, this.batch);
    board.addListed({
      id: `craft.${ITEMS[item].name}`,
      text: context.nameOf(item),
      rect,
      tap(): void {
        // A quick run of taps ends on a card that has just run out, which must not take the player away from it.
        if (stock.readiness(recipe) < 1 && item !== made.item) return context.open('about', { item });
        made.item = item;
        game.send({ type: 'craft', recipe: game.content.recipes.indexOf(recipe), times });
      },
      paint: (painter, pressed) =>
        paintCard(painter, context, { exchange: recipe, times, stock }, rect, pressed),
    });
  }

  private addFolder(
    context: ScreenContext,
    board: BrowserBoard,
    folder: Folder,
    items: readonly number[],
    rect: Rect,
    stock: Stock,
  ): void {
    const ready = items.filter((item) => this.book.canMake(item, stock));
    const text = folder.label[context.settings.language];
    const note = fillIn(context.say('familyReady'), ready.length, items.length);
    board.addListed({
      id: `family.${folder.name}`,
      text,
      rect,
      tap: () => this.showInner(context, { title: text, isSearch: false }, items),
      paint(painter, pressed): void {
        const { x, y, w, h } = rect;
        paintCardBacking(painter, rect, ready.length > 0, pressed);
        paintFolder(painter, { x: x + 2, y, w: TARGET, h }, ready.length >= 4 ? ready : items);
        painter.text(text, x + TARGET + 4, y + h * 0.3, LEFT, COLORS.ink, SMALL);
        painter.text(
          note,
          x + TARGET + 4,
          y + h * 0.7,
          LEFT,
          ready.length > 0 ? COLORS.darkLeaf : COLORS.faintInk,
          SMALL,
        );
        painter.icon(TILES.icon_forward, x + w - 14, y + h / 2, 16, COLORS.faintInk);
      },
    });
  }
}
