/** What a pack's hook says to the player, with the choices and trades that it offers. */
import type { Rect } from '../../../ports/platform';
import type { TalkView } from '../../../protocol/events';
import { tileOf } from '../../../registry/tiles';
import { Stock } from '../../catalog/recipe-book';
import { LEFT, NORMAL, type Painter, SMALL } from '../../drawing/painter';
import { button, COLORS, type Control, type Screen, type ScreenName } from '../../drawing/widgets';
import { inset, TARGET } from '../../layout';
import type { Menu, ScreenContext } from '../context';
import { paintCard } from '../items/exchange-card';
import { BoardState, roomForSlots, ROWS, SlotBoard } from '../items/slot-board';
import { trimmed } from '../sheet';

const BOARD_COLUMNS = 11;
const UPRIGHT_ROWS = 10;
/** The side of a portrait that has room to stand beside the words, and of its frame. */
const PORTRAIT = 64;
const FRAME = PORTRAIT + 8;

export class TalkMenu implements Menu<'talk'> {
  readonly board = new BoardState();
  private talk!: TalkView;

  opened(_context: ScreenContext, from: ScreenName, talk: TalkView): void {
    // A list that is only brought up to date after a trade keeps its page.
    const isSame = from === 'talk' && talk.choices.length === this.talk.choices.length;
    if (!isSame) this.board.reset();
    this.talk = talk;
  }

  back(context: ScreenContext): void {
    context.open('play');
  }

  build(context: ScreenContext): Screen {
    const { title, portrait, text, choices } = this.talk;
    const { language } = context.settings;
    const { isUpright } = context.layout;
    // A long list makes the board taller, which spares turning pages.
    const wanted = Math.min(
      1 + Math.ceil(choices.length / 2),
      Math.floor(roomForSlots(context.layout).h / TARGET),
    );
    const height = isUpright ? UPRIGHT_ROWS : Math.max(ROWS, wanted);
    const board = new SlotBoard(context, 'talk', this.board, BOARD_COLUMNS, height);
    const { header, body } = board;
    const columns = isUpright ? 1 : 2;
    const allRows = Math.floor(body.h / TARGET);
    const rows = Math.min(allRows - (isUpright ? 2 : 1), Math.ceil(choices.length / columns));
    const [w, h] = [Math.floor(body.w / columns), Math.floor(body.h / allRows)];
    const words = trimmed({ ...body, h: body.h - rows * h }, 6, 6);
    board.decorate((painter) => {
      const y = header.y + header.h / 2;
      const isFramed = portrait !== undefined && words.h >= FRAME;
      const isSmall = portrait !== undefined && !isFramed;
      if (isSmall) painter.icon(tileOf(portrait), header.x + 20, y, 32);
      if (isFramed) paintPortrait(painter, portrait, words);
      painter.text(title[language], header.x + (isSmall ? 46 : 6), y, LEFT, COLORS.darkRed);
      paintWords(painter, text[language], trimmed(words, isFramed ? FRAME + 12 : 0));
    });
    const stock = new Stock(context.game.player.inventory);
    board.pageOf(choices, rows * columns, trimmed(header, header.w - TARGET)).forEach((choice, i) => {
      const rect = {
        x: body.x + (i % columns) * w,
        y: words.y + words.h + Math.floor(i / columns) * h,
        w,
        h,
      };
      board.controls.push(this.card(context, choices.indexOf(choice), rect, stock));
    });
    return board.finish();
  }

  private card(context: ScreenContext, index: number, rect: Rect, stock: Stock): Control {
    const { game } = context;
    const { label, item, trade, isLocked } = this.talk.choices[index];
    const id = `choice.${index}`;
    const talk = this.talk.number;
    const tap = (): void => game.send({ type: 'choose', talk, choice: index });
    const exchange = trade && game.content.parseRecipe(trade);
    const lines = [exchange && context.nameOf(exchange.gives.item), label?.[context.settings.language]];
    // A locked trade names its goods, and its label can then say what would open it.
    const text = (isLocked ? lines.filter(Boolean).join('\n') : (lines[1] ?? lines[0])) ?? '';
    if (exchange && !isLocked) {
      const paint = (painter: Painter, pressed: boolean): void =>
        paintCard(painter, context, { exchange, times: 1, stock, name: text }, rect, pressed);
      return { id, text, rect, tap, paint };
    }
    const picture = item === undefined ? exchange?.gives.item : game.content.itemId(item);
    const blank = button(id, '', rect, false, tap);
    const paint = (painter: Painter, pressed: boolean): void => {
      if (isLocked) painter.box(inset(rect, 2), COLORS.paper, COLORS.pressed);
      else blank.paint(painter, pressed);
      if (picture !== undefined) painter.item(picture, rect.x + 23, rect.y + rect.h / 2 - 1, 28);
      paintWords(
        painter,
        text,
        trimmed(rect, picture === undefined ? 12 : 44, 6),
        isLocked ? COLORS.faintInk : COLORS.ink,
      );
    };
    // A choice may lead to another in the same place, which the second half of a double tap must not pick.
    return { ...blank, text, paint, isOneShot: true };
  }
}

function paintPortrait(painter: Painter, portrait: string, { x, y, h }: Rect): void {
  painter.box({ x, y: y + Math.floor((h - FRAME) / 2), w: FRAME, h: FRAME }, COLORS.button, COLORS.faintInk);
  painter.icon(tileOf(portrait), x + FRAME / 2, y + Math.floor(h / 2), PORTRAIT);
}

/** In the middle of a box's height, and small if they would not fit otherwise. */
function paintWords(painter: Painter, text: string, { x, y, w, h }: Rect, color: number = COLORS.ink): void {
  const size = painter.wrap(text, w).length * 22 < h - 4 ? NORMAL : SMALL;
  const spacing = size === NORMAL ? 22 : 15;
  const lines = painter.wrap(text, w, size);
  const top = y + h / 2 - 1 - ((lines.length - 1) * spacing) / 2;
  lines.forEach((line, i) => painter.text(line.trim(), x, top + i * spacing, LEFT, color, size));
}
