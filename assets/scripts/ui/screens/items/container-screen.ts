import { TILES } from '../../../baked/tiles';
import type { Rect } from '../../../ports/platform';
import {
  FUEL_SLOT,
  HOTBAR_SLOTS,
  INPUT_SLOT,
  OUTPUT_SLOT,
  SMELT_TIME,
} from '../../../protocol/player-constants';
import type { ContainerView, GameView } from '../../../protocol/views';
import { BLOCKS } from '../../../registry/blocks/block-table';
import type { Place } from '../../../voxel/coordinates';
import { CENTRE, LEFT, SMALL, WHITE } from '../../drawing/painter';
import { button, COLORS, type Screen, type ScreenName } from '../../drawing/widgets';
import { TARGET } from '../../layout';
import type { Menu, ScreenContext } from '../context';
import { type Offer, trimmed } from '../sheet';
import { BoardState, GAP, ROWS, SlotBoard } from './slot-board';

const NARROW = 3;
const WIDE = 6;
const TOOL_WIDTH = 60;

/** A chest or a furnace beside the bag, or above it on an upright phone. A tap sends a stack across. */
export class ContainerMenu implements Menu<'container'> {
  /** Null if no container was at the place that the screen was opened for. */
  container: ContainerView | null = null;
  readonly board = new BoardState();
  /** While this is on, a tap sends only half of a stack. */
  onlyHalf = false;

  opened({ game }: ScreenContext, _from: ScreenName, { at }: { readonly at: Place }): void {
    this.container = game.containerAt(at);
    this.board.reset();
    this.onlyHalf = false;
  }

  /** Whether the container has been broken or unloaded since the screen was opened. */
  isGone(game: GameView): boolean {
    return this.container === null || game.containerAt(this.container) !== this.container;
  }

  back(context: ScreenContext): void {
    context.open('play');
  }

  build(context: ScreenContext): Screen {
    if (this.container) return containerScreen(context, this.container, this);
    return new SlotBoard(context, 'container', this.board, HOTBAR_SLOTS).finish();
  }
}

function containerScreen(context: ScreenContext, container: ContainerView, menu: ContainerMenu): Screen {
  const { game } = context;
  const { board: state, onlyHalf } = menu;
  const at = { x: container.x, y: container.y, z: container.z };
  const isFurnace = BLOCKS[container.block].smelts === true;
  const { isUpright, safe } = context.layout;
  const columns = !isFurnace && (isUpright || safe.w >= (HOTBAR_SLOTS + WIDE + 1) * TARGET) ? WIDE : NARROW;
  const board = isUpright
    ? new SlotBoard(context, 'container', state, HOTBAR_SLOTS, 2 * ROWS + 1)
    : new SlotBoard(context, 'container', state, HOTBAR_SLOTS + columns);
  const left = isUpright ? (HOTBAR_SLOTS - columns) / 2 : HOTBAR_SLOTS;
  const furnaceCell = (column: number, row: number): Rect => board.cell(left + column, row, GAP, GAP / 2);
  const addSlot = (slot: number, rect: Rect): void =>
    board.addSlot(`store.${slot}`, rect, container, { slot, at }, false, () =>
      game.send({ type: 'sendStack', from: { slot, at }, onlyHalf }),
    );
  board.addInventory(-1, (slot) => game.send({ type: 'sendStack', from: { slot }, to: at, onlyHalf }));
  const { header } = board;
  const shown = columns * ROWS;
  const hasPages = shown < container.size;
  const blockage = isFurnace ? container.blockage : null;
  const help = context.say(blockage ?? (onlyHalf ? 'halfHelp' : isFurnace ? 'furnaceHelp' : 'chestHelp'));
  const toolWidth = isUpright ? TARGET + 4 : TOOL_WIDTH;
  const tools: readonly Offer[] = [
    ['halfStack', true, (): void => context.setState(menu, { onlyHalf: !onlyHalf })],
    ['sortStacks', !isFurnace, (): void => game.send({ type: 'sortStacks', at })],
    ['quickStack', !isFurnace, (): void => game.send({ type: 'quickStack', at })],
  ];
  const offered = tools.filter(([, isOffered]) => isOffered);
  offered.forEach(([key, , act], i) => {
    const rect = { ...header, x: header.x + i * toolWidth, w: toolWidth };
    board.controls.push(button(key, context.say(key), rect, key === 'halfStack' && onlyHalf, act));
  });
  const helpInk = blockage ? COLORS.red : COLORS.faintInk;
  if (isUpright) board.addCaption(help, helpInk);
  board.decorate((painter) => {
    const [x, y] = [header.x + offered.length * toolWidth + 6, header.y + header.h / 2];
    // The container's name goes over its own slots, to tell them from the bag's.
    const name = context.nameOf(container.block);
    if (isUpright) return void painter.text(name, x, y, LEFT, COLORS.ink);
    const furthest = header.x + header.w - (hasPages ? TARGET : 0) - painter.textWidth(name);
    const nameX = Math.min(board.cell(HOTBAR_SLOTS, 0, GAP).x + 4, furthest);
    const hasRoom = x + painter.textWidth(help, SMALL) < nameX;
    if (hasRoom || isFurnace) painter.text(help, x, y, LEFT, helpInk, SMALL);
    if (hasRoom || !isFurnace) painter.text(name, nameX, y, LEFT, COLORS.ink);
  });

  if (isFurnace) {
    addSlot(INPUT_SLOT, furnaceCell(0, 0.4));
    addSlot(FUEL_SLOT, furnaceCell(0, 2.6));
    addSlot(OUTPUT_SLOT, furnaceCell(2, 1.5));
    decorateFurnace(context, board, furnaceCell(0, 2), container);
    return board.finish();
  }
  const first = (state.page % Math.ceil(container.size / shown)) * shown;
  for (let i = 0; i < Math.min(shown, container.size - first); i++)
    addSlot(first + i, board.bagCell(left + (i % columns), Math.floor(i / columns), isUpright ? 0 : GAP));
  if (hasPages) board.addNextPage(trimmed(header, header.w - TARGET), first + shown >= container.size);
  return board.finish();
}

/** The flame is at the top of the cell that is given. */
function decorateFurnace(
  context: ScreenContext,
  board: SlotBoard,
  { x, y }: Rect,
  { progress, heat }: ContainerView,
): void {
  const { side } = board;
  board.decorate((painter) => {
    painter.text(context.say('toSmelt'), x + side / 2, y - side * 1.6 - 8, CENTRE, COLORS.faintInk, SMALL);
    painter.text(context.say('fuel'), x + side / 2, y + side * 1.6 + 9, CENTRE, COLORS.faintInk, SMALL);
    painter.icon(TILES.flame, x + side / 2, y, 32, progress + heat > 0 ? WHITE : COLORS.mist);
    painter.box({ x: x + side, y: y - 6, w: side - 4, h: 12 }, COLORS.button, COLORS.faintInk);
    painter.fill(x + side + 2, y - 4, ((side - 8) * progress) / (SMELT_TIME - 1), 8, COLORS.red);
  });
}
