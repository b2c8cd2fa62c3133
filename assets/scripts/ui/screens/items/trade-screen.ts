/** Barter with a trader: cards that show what a thing costs, and buy it at a tap. */
import { TILES } from '../../../baked/tiles';
import { Stock } from '../../catalog/recipe-book';
import { LEFT } from '../../drawing/painter';
import { COLORS, type Screen } from '../../drawing/widgets';
import { TARGET } from '../../layout';
import type { Menu, ScreenContext } from '../context';
import { trimmed } from '../sheet';
import { paintCard } from './exchange-card';
import { BoardState, ROWS, SlotBoard } from './slot-board';

const BOARD_COLUMNS = 11;
const CARDS = 2 * ROWS;
const TALK = ['talk0', 'talk1', 'talk2', 'talk3'] as const;

export class TradeMenu implements Menu<'trade'> {
  readonly board = new BoardState();
  /** How often the screen has been opened, which picks what the trader says. */
  private visits = 0;

  opened(): void {
    this.visits++;
    this.board.reset();
  }

  back(context: ScreenContext): void {
    context.open('play');
  }

  build(context: ScreenContext): Screen {
    const { game } = context;
    const { trades } = game.content;
    const board = new SlotBoard(context, 'trade', this.board, BOARD_COLUMNS);
    const { header, body } = board;
    board.decorate((painter) => {
      const y = header.y + header.h / 2;
      painter.icon(TILES.trader_face, header.x + 20, y, 32);
      painter.text(context.say(TALK[(this.visits - 1) % TALK.length]), header.x + 46, y, LEFT, COLORS.ink);
    });
    const stock = new Stock(game.player.inventory);
    const [w, h] = [Math.floor(body.w / 2), Math.floor(body.h / ROWS)];
    board.pageOf(trades, CARDS, trimmed(header, header.w - TARGET)).forEach((exchange, i) => {
      const rect = { x: body.x + (i & 1) * w, y: body.y + (i >> 1) * h, w, h };
      const trade = trades.indexOf(exchange);
      board.controls.push({
        id: `trade.${trade}`,
        text: context.nameOf(exchange.gives.item),
        rect,
        tap: () => game.send({ type: 'trade', trade }),
        paint: (painter, pressed) =>
          paintCard(painter, context, { exchange, times: 1, stock }, rect, pressed),
      });
    });
    return board.finish();
  }
}
