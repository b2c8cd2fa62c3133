/** Small things that belong to no family: lanterns, candles, chains, pots, vines and fallen snow. */

import {
  AXIS,
  type BlockDefinition,
  type BlockState,
  box,
  type Box,
  card,
  cross,
  cube,
  FACING,
  HANGING,
  JOINS,
  laid,
  LAYERS,
  layModel,
  type Model,
  type RecipeRow,
  shiftModel,
  turned,
  turnModel,
} from '../../../scripts/registry/pack-api';

/** Two cards at right angles, up the middle of the cell. */
function chainModel(bottom: number): Model {
  const area = [6, 0, 10, 16 - bottom] as const;
  return [
    card([6, bottom, 8, 10, 16, 8], 'chain', { area }),
    card([8, bottom, 6, 8, 16, 10], 'chain', { area }),
  ];
}

/** How far a hanging lantern is above a standing one, in sixteenths. */
const LANTERN_LIFT = 2;

function lanternModel({ hanging }: BlockState): Model {
  const paper = { area: [5, 0, 11, 8], glows: true } as const;
  const lantern = [
    box([5, 0, 5, 11, 8, 11], { sides: paper, top: null, bottom: { ...paper, area: [5, 1, 11, 7] } }),
    box([4, 8, 4, 12, 9, 12], '#top'),
    box([6, 9, 6, 10, 10, 10], { all: '#top', bottom: null }),
  ];
  return hanging ? [shiftModel(lantern, 0, LANTERN_LIFT, 0), chainModel(10 + LANTERN_LIFT)] : lantern;
}

function lanternShape({ hanging }: BlockState): Box[] {
  const lift = hanging ? LANTERN_LIFT : 0;
  return [[5, lift, 5, 11, 9 + lift, 11]];
}

function lantern(
  name: 'small_lantern' | 'red_lantern' | 'spirit_lantern',
  en: string,
  zh: string,
  light: number,
): BlockDefinition {
  return {
    ...cube(name, en, zh, 0.3, 'wood'),
    group: 'home',
    tiles: { side: `${name}_side`, top: 'sandalwood_timber' },
    icon: name,
    states: [HANGING],
    shape: lanternShape,
    model: lanternModel,
    support: 'base',
    light,
  };
}

/** It lies from north to south until it has something to join. */
function threadModel({ north, east, south, west }: BlockState): Model {
  const threads = east || west ? [card([0, 1, 8, 16, 2, 8])] : [];
  if (north || south || threads.length === 0) threads.push(card([8, 1, 0, 8, 2, 16]));
  return threads;
}

export const FITTING_BLOCKS: readonly BlockDefinition[] = [
  lantern('small_lantern', 'Small lantern', '小灯笼', 14),
  lantern('red_lantern', 'Small red lantern', '小红灯笼', 14),
  lantern('spirit_lantern', 'Spirit lantern', '幽火灯笼', 11),
  {
    ...cube('candle', 'Red candle', '红烛', 0.05, 'wood'),
    group: 'home',
    tiles: { side: 'red_plaster' },
    icon: 'candle',
    shape: () => [[6, 0, 6, 10, 8, 10]],
    model: () => [
      box([6, 0, 6, 10, 1, 10], 'gold_block'),
      box([7, 1, 7, 9, 7, 9], { bottom: null }),
      cross([7, 7, 7, 9, 11, 9], 'candle', { area: [7, 2, 9, 6], glows: true }),
    ],
    passable: true,
    support: 'base',
    light: 10,
  },
  {
    ...cube('chain', 'Chain', '铁链', 1, 'metal'),
    icon: 'chain',
    states: [AXIS],
    shape: (state) => [laid([6, 0, 6, 10, 16, 10], state)],
    model: (state) => layModel(chainModel(0), state),
  },
  {
    ...cube('flower_pot_side', 'Flower pot', '花盆', 0.2, 'glass'),
    name: 'flower_pot',
    group: 'home',
    tiles: { side: 'flower_pot_side', top: 'flower_pot_top' },
    shape: () => [[4, 0, 4, 12, 6, 12]],
    model: () => [box([5, 0, 5, 11, 4, 11], { top: null }), box([4, 4, 4, 12, 6, 12])],
    support: 'base',
    slots: 1,
    displays: [[8, 6, 8, 12]],
    displaysOnly: 'plants',
  },
  {
    ...cube('vines', 'Vines', '藤蔓', 0.1, 'leaves'),
    group: 'plants',
    icon: 'vines',
    states: [FACING],
    shape: (state) => [turned([0, 0, 0, 16, 16, 1], state)],
    model: (state) => turnModel([card([0, 0, 1, 16, 16, 1])], state),
    passable: true,
    climbable: true,
    support: 'wall',
  },
  {
    ...cube('snow', 'Fallen snow', '积雪', 0.1, 'sand'),
    name: 'snow_layer',
    group: 'ground',
    form: 'boxes',
    states: [LAYERS],
    shape: ({ layers }) => [[0, 0, 0, 16, 2 * Number(layers), 16]],
    // Feet sink into the top layer.
    collision: ({ layers }) => (layers === 1 ? [] : [[0, 0, 0, 16, 2 * Number(layers) - 2, 16]]),
    yields: ({ layers }) => [['snow_layer', Number(layers)]],
    support: 'base',
  },
  {
    ...cube('cobweb', 'Cobweb', '蛛网', 0.2, 'leaves'),
    group: 'home',
    form: 'plant',
    icon: 'cobweb',
    shape: () => [[1, 0, 1, 15, 16, 15]],
    passable: true,
  },
  {
    ...cube('white_cloth', 'Silk thread', '细线', 0.05, 'leaves'),
    name: 'thread',
    group: 'home',
    icon: 'silk',
    states: JOINS,
    joins: ['thread'],
    shape: () => [[0, 0, 0, 16, 2, 16]],
    model: threadModel,
    passable: true,
  },
  { ...cube('moonstone', 'Moonstone', '月光石', 0.5, 'glass'), group: 'home', light: 15 },
  { ...cube('ice', 'Ice', '冰块', 0.6, 'glass'), group: 'ground' },
  { ...cube('hedge', 'Hedge', '绿篱', 0.3, 'leaves'), form: 'leaves', group: 'plants' },
  cube('carved_stone', 'Carved stone', '回纹石', 3),
  { ...cube('amber', 'Amber lamp', '琥珀灯', 0.5, 'glass'), group: 'home', light: 14 },
];

export const FITTING_RECIPES: readonly RecipeRow[] = [
  ['small_lantern', 'torch', '2 stick'],
  ['4 red_lantern', '4 small_lantern', 'peony'],
  ['4 spirit_lantern', 'ember', '4 stick'],
  ['4 candle', 'torch', 'peony'],
  ['6 chain', 'iron_ingot'],
  ['2 flower_pot', 'fired_clay'],
  ['4 vines', 'leaves', 'fern'],
  ['8 snow_layer', 'snow'],
  ['8 thread', 'silk'],
  ['2 cobweb', 'silk'],
  ['2 moonstone', 'crystal', '2 marble'],
  ['ice', '2 snow'],
  ['4 hedge', '4 leaves', 'stick'],
  ['carved_stone', 'stone_bricks'],
  ['2 amber', 'pine_log', 'torch'],
];
