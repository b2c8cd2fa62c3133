/** A workshop is a cabin in its village's style, with an open shed beside it that shows the trade from the lane. */
import type { PieceDefinition } from '../../../assets/scripts/registry/definitions/pack-places';
import { bed, type Fixture, furnish, type Furnishing, stack, store, under } from '../kit/furniture';
import { hangLantern } from '../kit/parts';
import { ALONG_Z, FRONT, LEFT, type Plan, type Reach } from '../kit/plan';
import { addBed } from '../kit/plants';
import { addLeanTo } from '../kit/roofs';
import { type Style, styled } from './style';

interface Trade {
  /** The colour of its banner. */
  readonly color: string;
  readonly room: Furnishing;
  /** Fills the shed, from x = −1 to 1 and z = −2 to 2. The cabin's wall is at x = −2. */
  readonly shed: Fixture;
}

const CABIN: Reach = [3, 3];

const TRADES = {
  smithy: {
    color: 'black',
    room: {
      back: [stack('desk', 'candle'), stack('furnace'), stack('drawers')],
      left: [bed('grey', 'smith'), stack('water_jar')],
      right: [store('chest', 'smithy'), stack('basalt_bricks', 'iron_slab')],
    },
    shed(shed) {
      shed.fill([-1, 1, -2], [1, 2, -2], 'grey_bricks');
      shed.put([0, 1, -2], 'ember_rock');
      shed.put([0, 2, -2], 'furnace', FRONT);
      shed.fill([0, 3, -2], [0, 6, -2], 'grey_bricks');
      shed.put([0, 7, -2], 'grey_brick_wall');
      shed.put([0, 1, 1], 'basalt_brick_stairs', { ...LEFT, half: 'upper' });
      shed.put([-1, 1, -1], 'water_jar');
      shed.mark([0, 1, 0], 'work', 'smith');
    },
  },
  carpenter: {
    color: 'orange',
    room: {
      back: [stack('desk'), stack('armchair'), stack('cabinet', 'drawers')],
      left: [bed('brown', 'carpenter'), stack('bench')],
      right: [store('chest', 'carpenter'), stack('birch_planks', 'birch_slab')],
    },
    shed(shed) {
      shed.fill([-1, 1, -2], [-1, 2, 2], 'log', ALONG_Z);
      shed.fill([0, 1, -2], [0, 1, 0], 'birch_log', ALONG_Z);
      shed.fill([1, 1, -1], [1, 1, 1], 'table');
      shed.fill([1, 2, -1], [1, 2, 1], 'birch_beam', ALONG_Z);
      shed.mark([0, 1, 2], 'work', 'carpenter');
    },
  },
  herbalist: {
    color: 'green',
    room: {
      back: [stack('drawers', 'drawers'), stack('drawers', 'drawers'), stack('drawers', 'drawers')],
      left: [bed('green', 'herbalist'), stack('desk', 'writing_set')],
      right: [store('cupboard', 'herbalist', 'porcelain_vase'), stack('stove', 'steamer')],
    },
    shed(shed) {
      addBed(shed, [-1, 1, -2], [-1, 1, 2]);
      addBed(shed, [1, 1, -1], [1, 1, 1]);
      stack('storage_jar')(shed.at([0, 0, -2]));
      shed.mark([0, 1, 1], 'work', 'herbalist');
    },
  },
  school: {
    color: 'blue',
    room: {
      back: [
        under('landscape', stack('desk', 'writing_set')),
        stack('bookcase', 'bookcase'),
        stack('floor_lamp'),
      ],
      left: [bed('blue', 'scholar'), stack('low_table')],
      right: [store('bookcase', 'study', 'bookcase'), stack('floor_cushion'), stack('low_table')],
    },
    shed(shed) {
      for (const z of [-2, 1]) {
        stack('desk', 'writing_set')(shed.at([0, 0, z]));
        stack('floor_cushion')(shed.at([0, 0, z + 1]));
      }
      shed.mark([0, 1, 3], 'work', 'scholar');
    },
  },
  shop: {
    color: 'red',
    room: {
      back: [
        under('plum', stack('desk', 'writing_set')),
        stack('drawers', 'porcelain_vase'),
        stack('drawers', 'bonsai'),
      ],
      left: [bed('red', null), stack('storage_jar')],
      right: [store('cabinet', 'shop', 'cabinet'), stack('red_cloth', 'blue_cloth'), stack('yellow_cloth')],
      lantern: 'palace_lantern',
    },
    shed(shed) {
      ['porcelain_vase', 'bronze_mirror'].forEach((ware, x) => stack('table', ware)(shed.at([x - 1, 0, 2])));
      ['red', 'teal'].forEach((color, x) => stack(`${color}_cloth`, 'white_cloth')(shed.at([x - 1, 0, -2])));
      shed.mark([-5, 1, 0], 'creature', 'trader');
    },
  },
} satisfies Record<string, Trade>;

type TradeName = keyof typeof TRADES;

function addWorkshop(plan: Plan, style: Style, { color, room, shed }: Trade): void {
  const { wood, roofing, paving } = style;
  const yard = plan.at([CABIN[0] + 2, 0, 0]);
  yard.fill([-1, 0, -3], [1, 0, 4], paving);
  addLeanTo(yard.at([1, 3, 0], 1), 3, 2, roofing);
  for (const z of [-3, 3]) yard.fill([1, 1, z], [1, 3, z], `${wood}_beam`);
  style.addCabin(plan, CABIN);
  yard.fill([2, 1, 4], [2, 2, 4], `${wood}_post`);
  yard.put([2, 3, 4], `${color}_banner`, FRONT);
  hangLantern(yard, [1, 3, 0]);
  shed(yard);
  furnish(plan, CABIN, room);
}

/** The shop of a style, and its workshops. */
export function workshops(style: Style, trades: readonly TradeName[]): PieceDefinition[] {
  return [...trades, 'shop' as const].map((trade) =>
    styled(style, trade === 'shop' ? 'shop' : 'workshop', trade, (plan) =>
      addWorkshop(plan, style, TRADES[trade]),
    ),
  );
}
