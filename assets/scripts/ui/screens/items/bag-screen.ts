import { TILES } from '../../../baked/tiles';
import type { Rect } from '../../../ports/platform';
import { HOTBAR_SLOTS, INVENTORY_SLOTS } from '../../../protocol/player-constants';
import { WORN_PLACES } from '../../../registry/definitions/perks';
import { ITEMS } from '../../../registry/items';
import { CENTRE, LEFT, type Painter, SMALL } from '../../drawing/painter';
import { button, COLORS, type Control, type Screen, type ScreenName } from '../../drawing/widgets';
import type { Menu, ScreenContext } from '../context';
import type { StringKey } from '../../strings/strings';
import { trimmed } from '../sheet';
import { paletteScreen, PaletteState } from './palette-screen';
import { recentItems } from './recent-items';
import { BoardState, GAP, ROWS, SlotBoard } from './slot-board';

const TAB_WIDTH = 80;
/** In the order of `WORN_PLACES`. */
const WORN_LABELS = ['wornHead', 'wornBody', 'wornShield', 'wornCharm'] as const;

/** The bag in survival mode, and the palette of every item in creative mode. */
export class BagMenu implements Menu<'bag'> {
  readonly board = new BoardState();
  readonly palette = new PaletteState();

  opened(context: ScreenContext, from: ScreenName): void {
    if (from === 'bag' || from === 'about') return;
    this.board.reset();
    this.palette.focus = null;
    if (this.palette.group === 'recent') this.palette.recent = recentItems(context);
  }

  back(context: ScreenContext): void {
    const { palette } = this;
    if (context.game.mode !== 'creative' || !(palette.focus || palette.search)) return context.open('play');
    if (!palette.focus) palette.list.reset();
    context.setState(palette, palette.focus ? { focus: null } : { search: null });
  }

  build(context: ScreenContext): Screen {
    return context.game.mode === 'creative'
      ? paletteScreen(context, this.palette)
      : survivalBag(context, this.board);
  }
}

/** Adds the Bag and Craft tabs, and returns the rest of the header. */
export function addBagTabs(
  context: ScreenContext,
  { header, controls }: SlotBoard,
  shown: 'bag' | 'craft',
): Rect {
  const w = Math.min(TAB_WIDTH, Math.floor(header.w / 4.5));
  (['bag', 'craft'] as const).forEach((tab, i) => {
    const open = (): void => context.open(tab);
    controls.push(
      button(`tab.${tab}`, context.say(tab), { ...header, x: header.x + i * w, w }, tab === shown, open),
    );
  });
  return trimmed(header, 2 * w);
}

/** A tap picks a stack, and a second tap says where it goes. Nothing leaves its slot until then. */
function survivalBag(context: ScreenContext, state: BoardState): Screen {
  const { game } = context;
  const { inventory } = game.player;
  const { isUpright } = context.layout;
  const board = isUpright
    ? new SlotBoard(context, 'bag', state, HOTBAR_SLOTS, ROWS + 2)
    : new SlotBoard(context, 'bag', state, HOTBAR_SLOTS + 2);
  const picked = inventory.counts[state.picked] > 0 ? state.picked : -1;
  const pick = (slot: number): void => context.setState(state, { picked: slot });
  const title = addBagTabs(context, board, 'bag');
  const tap = (slot: number): void => {
    if (picked >= 0) game.send({ type: 'moveStack', from: { slot: picked }, to: { slot } });
    pick(picked < 0 && inventory.counts[slot] > 0 ? slot : -1);
  };
  board.addInventory(picked, tap);
  const gear = picked < 0 ? undefined : ITEMS[inventory.items[picked]].worn;
  WORN_LABELS.forEach((label, i) => {
    const slot = INVENTORY_SLOTS + i;
    const rect = isUpright ? board.cell(i, 0) : board.cell(HOTBAR_SLOTS + (i & 1), i >> 1, GAP);
    board.addSlot(
      `worn.${i}`,
      rect,
      inventory,
      { slot },
      gear?.on === WORN_PLACES[i],
      () => tap(slot),
      context.say(label),
    );
  });
  const text = picked < 0 ? context.say('bagHelp') : context.nameOf(inventory.items[picked]);
  const ink = picked < 0 ? COLORS.faintInk : COLORS.ink;
  if (isUpright) board.addCaption(text, ink);
  else board.decorate((painter) => painter.text(text, title.x + 8, title.y + title.h / 2, LEFT, ink));

  const actions: readonly Action[] = [
    {
      key: 'split',
      icon: TILES.icon_split,
      isOffered: inventory.counts[picked] > 1,
      act: () =>
        game.send({ type: 'splitStack', slot: picked }, (error, half) => pick(error ? -1 : Number(half))),
    },
    {
      key: 'aboutIt',
      icon: TILES.icon_help,
      isOffered: picked >= 0,
      act: () => context.open('about', { item: inventory.items[picked] }),
    },
    {
      key: 'sortStacks',
      icon: TILES.icon_sort,
      isOffered: true,
      act: () => game.send({ type: 'sortStacks' }, () => pick(-1)),
    },
    {
      key: 'drop',
      icon: TILES.icon_drop,
      isOffered: picked >= 0,
      act: () => game.send({ type: 'throwStack', slot: picked }),
    },
  ];
  actions.forEach((action, i) => {
    const rect = isUpright
      ? board.cell(HOTBAR_SLOTS - actions.length + i, 0)
      : board.cell(HOTBAR_SLOTS + (i & 1), 2 + (i >> 1), GAP, GAP);
    board.controls.push(actionButton(context, action, rect));
  });
  return board.finish();
}

interface Action {
  readonly key: StringKey;
  readonly icon: number;
  readonly isOffered: boolean;
  readonly act: () => void;
}

function actionButton(context: ScreenContext, { key, icon, isOffered, act }: Action, rect: Rect): Control {
  const ink = isOffered ? COLORS.ink : COLORS.pressed;
  const blank = button(key, '', rect, false, () => isOffered && act());
  const paint = (painter: Painter, pressed: boolean): void => {
    blank.paint(painter, pressed && isOffered);
    painter.icon(icon, rect.x + rect.w / 2, rect.y + rect.h * 0.32, 16, ink);
    painter.text(context.say(key), rect.x + rect.w / 2, rect.y + rect.h * 0.66, CENTRE, ink, SMALL);
  };
  return { ...blank, text: context.say(key), paint };
}
