/** Jars, vases, the tea set and the kitchen stove. */

import {
  type BlockDefinition,
  type BlockState,
  box,
  card,
  FACING,
  flag,
  type Model,
  type ModelTile,
  type RecipeRow,
  shiftModel,
  turnModel,
} from '../../../scripts/registry/pack-api';
import { openContainer, SMELTER } from '../foundation/container-hooks';
import { facingPiece, piece } from '../modelling/piece';
import { lathe, leg, type Level, lid, ring } from '../modelling/solids';
import { SMALL } from './ornaments';

/** A turned pot, whose last level is closed with `inside`. */
function pot(
  sides: 4 | 6 | 8,
  levels: readonly Level[],
  inside: ModelTile,
  tile: ModelTile = '#side',
): Model {
  return [lathe(sides, levels, tile), lid(ring(sides, levels[levels.length - 1]), inside)];
}

function teaSet(): Model {
  const cup = (x: number, z: number): Model =>
    box([x, 1, z, x + 2, 3, z + 2], {
      sides: { tile: 'porcelain', area: [0, 0, 2, 2] },
      top: 'tea',
      bottom: null,
    });
  const teapot = [
    lathe(
      6,
      [
        [2, 1],
        [3, 3],
        [2, 5],
        [0, 6],
      ],
      '#side',
    ),
    card([2, 1, 8, 14, 8, 8], 'teapot_fittings', { area: [0, 0, 12, 7] }),
  ];
  return [
    box([1, 0, 3, 15, 1, 14], { all: 'ink_black', bottom: null }),
    shiftModel(teapot, 0, 0, -2),
    cup(3, 10),
    cup(7, 11),
    cup(11, 10),
  ];
}

function incenseBurner(): Model {
  return [
    [
      [5, 9],
      [9, 9],
      [7, 5],
    ].map(([x, z]) => leg([x, 0, z, x + 2, 3, z + 2], '#side')),
    pot(
      6,
      [
        [2, 2],
        [5, 4],
        [4, 7],
        [5, 8],
      ],
      'dressed_stone',
    ),
    card([1, 6, 8, 15, 15, 8], 'incense_sticks', { area: [0, 0, 14, 9] }),
  ];
}

/** A wok is sunk in its top, and the fire shows in its mouth. */
function stoveModel(state: BlockState): Model {
  const front = state.lit ? 'stove_front_lit' : 'stove_front';
  const fire = box([5, 2, 15, 11, 6, 15], { all: null, front: { tile: front, glows: state.lit === true } });
  const model = [
    box([0, 0, 0, 16, 12, 15], { top: null, front: null }),
    box([0, 6, 15, 16, 12, 15], { all: null, front }),
    box([0, 0, 15, 16, 2, 15], { all: null, front }),
    [0, 11].map((x) => box([x, 2, 15, x + 5, 6, 15], { all: null, front })),
    fire,
    box([0, 12, 0, 16, 14, 16], 'grey_trim'),
    lathe(
      8,
      [
        [5, 14],
        [6, 16],
      ],
      'ink_black',
    ),
    lid(ring(8, [6, 16]), 'furnace_top'),
  ];
  return turnModel(model, state);
}

const POTTERY = { ...SMALL, sound: 'glass' } as const;

export const WARE_BLOCKS: readonly BlockDefinition[] = [
  piece({
    ...POTTERY,
    name: 'porcelain_vase',
    en: 'Blue and white vase',
    zh: '青花瓷瓶',
    tile: 'porcelain',
    boxes: [[3, 0, 3, 13, 16, 13]],
    draw: () =>
      pot(
        8,
        [
          [3, 0],
          [5, 7],
          [5, 10],
          [2, 12],
          [3, 16],
        ],
        'ink_black',
      ),
  }),
  piece({
    ...POTTERY,
    name: 'celadon_vase',
    en: 'Celadon vase',
    zh: '青瓷花瓶',
    tile: 'celadon_glaze',
    slots: 1,
    displays: [[8, 9, 8, 10]],
    displaysOnly: 'plants',
    boxes: [[4, 0, 4, 12, 11, 12]],
    draw: () =>
      pot(
        6,
        [
          [2, 0],
          [4, 2],
          [4, 4],
          [1, 8],
          [2, 11],
        ],
        'ink_black',
      ),
  }),
  piece({
    ...POTTERY,
    name: 'water_jar',
    en: 'Water jar',
    zh: '水缸',
    tile: 'brown_glaze',
    boxes: [[1, 0, 1, 15, 13, 15]],
    draw: () =>
      pot(
        8,
        [
          [4, 0],
          [7, 7],
          [7, 13],
          [6, 13],
          [6, 11],
        ],
        'still_water',
      ),
  }),
  facingPiece({
    ...POTTERY,
    name: 'storage_jar',
    en: 'Storage jar',
    zh: '陶坛',
    tile: 'brown_glaze',
    slots: 12,
    onUse: openContainer,
    boxes: [[2, 0, 2, 14, 14, 14]],
    draw: () => [
      lathe(
        8,
        [
          [4, 0],
          [6, 4],
          [6, 9],
          [3, 12],
        ],
        '#side',
      ),
      pot(
        4,
        [
          [3, 11],
          [2, 13],
          [3, 14],
        ],
        'brocade',
        'red_cloth',
      ),
      box([5, 3, 15, 11, 9, 15], { all: null, front: { tile: 'wine_label', area: [4, 4, 12, 12] } }),
    ],
  }),
  facingPiece({
    ...POTTERY,
    name: 'tea_set',
    en: 'Tea set',
    zh: '青瓷茶具',
    tile: 'celadon_glaze',
    boxes: [[1, 0, 3, 15, 6, 14]],
    draw: teaSet,
  }),
  facingPiece({
    ...SMALL,
    name: 'incense_burner',
    en: 'Incense burner',
    zh: '香炉',
    tile: 'old_bronze',
    sound: 'metal',
    boxes: [[3, 0, 3, 13, 8, 13]],
    draw: incenseBurner,
  }),
  piece({
    ...SMALL,
    name: 'steamer',
    en: 'Steamer',
    zh: '蒸笼',
    tile: 'steamer_side',
    slots: 6,
    onUse: openContainer,
    boxes: [[3, 0, 3, 13, 9, 13]],
    draw: () => [
      lathe(
        8,
        [
          [5, 0],
          [5, 8],
        ],
        '#side',
      ),
      pot(
        8,
        [
          [5, 8],
          [2, 10],
        ],
        'steamer_lid',
        'steamer_lid',
      ),
    ],
  }),
  {
    name: 'stove',
    label: { en: 'Kitchen stove', zh: '灶台' },
    group: 'home',
    tiles: { side: 'stove_side' },
    hardness: 2,
    states: [FACING, flag('lit')],
    shape: () => [[0, 0, 0, 16, 16, 16]],
    model: stoveModel,
    light: 9,
    ...SMELTER,
  },
];

export const WARE_RECIPES: readonly RecipeRow[] = [
  ['porcelain_vase', '3 clay', 'bellflower'],
  ['celadon_vase', '2 clay', 'fern'],
  ['water_jar', '5 clay'],
  ['storage_jar', '4 clay'],
  ['tea_set', '2 clay', 'reeds'],
  ['incense_burner', '2 copper_ingot', 'stick'],
  ['steamer', '2 bamboo'],
  ['stove', '4 bricks', 'iron_ingot'],
];
