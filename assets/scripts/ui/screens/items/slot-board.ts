import { TILES } from '../../../baked/tiles';
import type { Rect } from '../../../ports/platform';
import type { SlotAddress } from '../../../protocol/commands';
import { HOTBAR_SLOTS, INVENTORY_SLOTS } from '../../../protocol/player-constants';
import type { SlotsView } from '../../../protocol/views';
import { AIR } from '../../../registry/blocks/standard-blocks';
import { CENTRE, type Painter, SMALL } from '../../drawing/painter';
import {
  COLORS,
  type Control,
  iconButton,
  paintPanel,
  paintStack,
  type Screen,
  type ScreenName,
} from '../../drawing/widgets';
import { contains, inset, type Layout, TARGET } from '../../layout';
import type { Paged, ScreenContext } from '../context';

const PADDING = 8;
/** The space between the hotbar and the rows above it, and between the bag and what stands beside it. */
export const GAP = 8;
export const ROWS = 4;

/** How wide and how high the slots of a board may be, all together. */
export function roomForSlots({ safe, belowCapsule }: Layout): { w: number; h: number } {
  return { w: safe.w - 3 * PADDING - GAP, h: belowCapsule.h - TARGET - GAP - 2 * PADDING };
}

export function paintCell(
  painter: Painter,
  rect: Rect,
  pressed: boolean,
  lit: boolean,
  backing = COLORS.pressed,
): void {
  painter.box(inset(rect, 1), pressed ? COLORS.gold : backing, lit ? COLORS.red : COLORS.button, lit ? 3 : 2);
}

/** What a screen of items remembers between one build and the next. Each has its own. */
export class BoardState implements Paged {
  page = 0;
  /** The slot of the bag that a tap has picked, or −1. */
  picked = -1;
  /** The slot that a finger is dragging from, and where the finger is. The stack stays put until the finger lifts. */
  dragged: { readonly id: string; readonly x: number; readonly y: number } | null = null;

  reset(): void {
    this.page = 0;
    this.picked = -1;
    this.dragged = null;
  }
}

/** Builds a screen of items: a header with a close button, over rows of slots. A stack can be dragged between any two. */
export class SlotBoard {
  readonly controls: Control[] = [];
  /** The side of a slot. It is less than `TARGET` only on an upright phone. */
  readonly side: number;
  /** `header` leaves out the close button, and `body` is everything under the header. */
  readonly header: Rect;
  readonly body: Rect;
  private readonly panel: Rect;
  private readonly places: { id: string; rect: Rect; slots: SlotsView; address: SlotAddress }[] = [];
  private readonly decorations: ((painter: Painter) => void)[] = [];

  constructor(
    protected readonly context: ScreenContext,
    private readonly name: ScreenName,
    protected readonly state: BoardState,
    readonly columns: number,
    readonly rows = ROWS,
  ) {
    const { layout } = context;
    this.side = Math.min(TARGET, Math.floor(roomForSlots(layout).w / columns));
    this.panel = layout.centre(
      columns * this.side + GAP + 2 * PADDING,
      TARGET + rows * this.side + GAP + 2 * PADDING,
    );
    const inner = inset(this.panel, PADDING);
    this.header = { x: inner.x, y: inner.y - 2, w: inner.w - TARGET, h: TARGET };
    this.body = { ...inner, y: inner.y + TARGET, h: inner.h - TARGET };
    const corner = { ...this.header, x: inner.x + inner.w - TARGET, w: TARGET };
    this.controls.push(
      iconButton('close', context.say('close'), corner, TILES.icon_close, () => context.open('play')),
    );
  }

  cell(column: number, row: number, shiftX = 0, shiftY = 0): Rect {
    const { side, body } = this;
    return { x: body.x + column * side + shiftX, y: body.y + row * side + shiftY, w: side, h: side };
  }

  /** Like `cell`, but level with the bag's rows. The last row is the hotbar, which has a gap above it. */
  bagCell(column: number, row: number, shiftX = 0): Rect {
    return this.cell(column, row, shiftX, row === this.rows - 1 ? GAP : 0);
  }

  decorate(paint: (painter: Painter) => void): void {
    this.decorations.push(paint);
  }

  /** On an upright phone the bag has the board's whole width. This writes a line between it and what is above it. */
  addCaption(text: string, color: number): void {
    const { y, h } = this.cell(0, this.rows - ROWS - 1);
    const x = this.body.x + this.body.w / 2;
    this.decorate((painter) => painter.text(text, x, y + h / 2, CENTRE, color, SMALL));
  }

  /** Adds a button that goes to the next page, and from the last page back to the first. */
  addNextPage(rect: Rect, isLast: boolean): void {
    const { context, state } = this;
    const turn = (): void => context.setState(state, { page: state.page + 1 });
    this.controls.push(
      iconButton('next', context.say('next'), rect, isLast ? TILES.icon_back : TILES.icon_forward, turn),
    );
  }

  /** Returns the things to show. If there are more than `perPage`, it adds a page button at `rect`. */
  pageOf<T>(things: readonly T[], perPage: number, rect: Rect): readonly T[] {
    if (things.length <= perPage) return things;
    const first = (this.state.page % Math.ceil(things.length / perPage)) * perPage;
    this.addNextPage(rect, first + perPage >= things.length);
    return things.slice(first, first + perPage);
  }

  /** Adds the hotbar's slots along the bottom and, unless `hotbarOnly`, the bag's slots above them. */
  addInventory(litSlot: number, tap: (slot: number) => void, hotbarOnly = false): void {
    const { inventory } = this.context.game.player;
    for (let slot = 0; slot < (hotbarOnly ? HOTBAR_SLOTS : INVENTORY_SLOTS); slot++) {
      const [column, row] = [slot % HOTBAR_SLOTS, Math.floor(slot / HOTBAR_SLOTS)];
      const rect = this.bagCell(column, this.rows - 1 - (row === 0 ? 0 : ROWS - row));
      this.addSlot(`slot.${slot}`, rect, inventory, { slot }, slot === litSlot, () => tap(slot));
    }
    const { x, y } = this.cell(0, this.rows - 1);
    this.decorate((painter) => painter.fill(x + 2, y + 3, HOTBAR_SLOTS * this.side - 4, 2, COLORS.faintInk));
  }

  addSlot(
    id: string,
    rect: Rect,
    slots: SlotsView,
    address: SlotAddress,
    lit: boolean,
    tap: () => void,
    whenEmpty = '',
  ): void {
    const { context, state, places } = this;
    const { slot } = address;
    const [item, count, wear] = [slots.items[slot], slots.counts[slot], slots.wears[slot]];
    // Another finger, or a furnace, may have changed the slot since this one landed.
    const drag: Control['drag'] = (_dx, _dy, lifted, { x, y }) => {
      const to = places.find((place) => contains(place.rect, x, y));
      if (lifted && to && slots.items[slot] === item)
        context.game.send({ type: 'moveStack', from: address, to: to.address });
      context.setState(state, { picked: -1, dragged: lifted ? null : { id, x, y } });
    };
    places.push({ id, rect, slots, address });
    this.controls.push({
      id,
      text: item === AIR ? whenEmpty : context.nameOf(item),
      rect,
      tap,
      drag: item === AIR ? undefined : drag,
      paint(painter, pressed): void {
        paintCell(painter, rect, pressed, lit);
        if (item === AIR && whenEmpty)
          painter.text(whenEmpty, rect.x + rect.w / 2, rect.y + rect.h / 2, CENTRE, COLORS.faintInk, SMALL);
        if (state.dragged?.id !== id || !pressed) paintStack(painter, rect, item, count, wear);
      },
    });
  }

  finish(): Screen {
    const { state, side } = this;
    const { layout } = this.context;
    return {
      name: this.name,
      controls: this.controls,
      paint: (painter): void => {
        paintPanel(painter, this.panel, layout.width, layout.height);
        for (const decorate of this.decorations) decorate(painter);
      },
      paintOver: (painter, isPressing): void => {
        const from = this.places.find(({ id }) => id === state.dragged?.id && isPressing(id));
        if (!from || !state.dragged) return;
        // The dragged stack is drawn larger and a little above the thumb, which would otherwise hide it.
        const rect = {
          x: state.dragged.x - side * 0.7,
          y: state.dragged.y - side * 1.1,
          w: side * 1.4,
          h: side * 1.4,
        };
        paintStack(painter, rect, from.slots.items[from.address.slot], from.slots.counts[from.address.slot]);
      },
    };
  }
}
