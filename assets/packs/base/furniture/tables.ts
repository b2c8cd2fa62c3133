/** Tables and seats. A table is a whole block high, so that what is put on it stands on its top. */

import {
  type BlockDefinition,
  type BlockState,
  box,
  type Box,
  card,
  JOINS,
  mirrorModel,
  type Model,
  type RecipeRow,
  turnModel,
} from '../../../scripts/registry/pack-api';
import { facingPiece, piece } from '../modelling/piece';
import { lathe, leg, legs, lid, ring } from '../modelling/solids';

/** A board with a polished top. */
export function board(bounds: Box): Model {
  return box(bounds, { all: '#side', top: 'hardwood_top' });
}

/** The carving under a board, between two legs. */
export function apron(x0: number, x1: number, top: number, z: number): Model {
  return [card([x0, top - 5, z, x1, top, z], 'carved_apron', { area: [0, 0, 16, 5] })];
}

/** Each side of a table, with the sides on its left and right. */
const TABLE_SIDES = [
  { facing: '+z', front: 'south', left: 'west', right: 'east' },
  { facing: '+x', front: 'east', left: 'south', right: 'north' },
  { facing: '-z', front: 'north', left: 'east', right: 'west' },
  { facing: '-x', front: 'west', left: 'north', right: 'south' },
];

/** Tables that touch become one, with legs only at its corners. */
function tableModel(state: BlockState): Model {
  const sides = TABLE_SIDES.filter(({ front }) => !state[front]).map(({ facing, left, right }) =>
    turnModel(
      [
        apron(state[left] ? 0 : 3, state[right] ? 16 : 13, 14, 14),
        state[left] ? [] : leg([1, 0, 13, 3, 14, 15], '#side'),
      ],
      { facing },
    ),
  );
  return [board([0, 14, 0, 16, 16, 16]), sides];
}

function cushion(bounds: Box): Model {
  return box(bounds, { all: 'brocade', bottom: null });
}

/** The top rail stands out at both ends, like the wings of an official's hat. */
function armchair(): Model {
  const side = [
    leg([2, 0, 2, 4, 18, 4], '#side'),
    leg([2, 0, 12, 4, 11, 14], '#side'),
    box([2, 11, 4, 4, 12, 15], { back: null }),
  ];
  return [
    side,
    mirrorModel(side),
    board([3, 5, 3, 13, 7, 13]),
    cushion([4, 7, 4, 12, 8, 12]),
    apron(4, 12, 5, 13),
    card([0, 7, 3, 16, 18, 3], 'carved_apron', { area: [0, 7, 16, 16] }),
    board([1, 18, 2, 15, 20, 4]),
  ];
}

const HARDWOOD = { group: 'home', tile: 'hardwood' } as const;

export const TABLE_BLOCKS: readonly BlockDefinition[] = [
  {
    name: 'table',
    label: { en: 'Table', zh: '八仙桌' },
    group: 'home',
    tiles: { side: 'hardwood' },
    hardness: 0.8,
    sound: 'wood',
    states: JOINS,
    joins: ['table'],
    model: tableModel,
    shape: () => [
      [0, 13, 0, 16, 16, 16],
      [1, 0, 1, 15, 13, 15],
    ],
  },
  facingPiece({
    ...HARDWOOD,
    name: 'desk',
    en: 'Desk',
    zh: '书案',
    boxes: [[0, 0, 1, 16, 16, 15]],
    draw: () => [
      board([0, 14, 0, 16, 16, 16]),
      box([1, 10, 2, 15, 14, 14], { front: { tile: 'drawers_front', area: [1, 1, 15, 5] }, top: null }),
      legs([1, 0, 2, 15, 10, 14], 2, '#side'),
    ],
  }),
  piece({
    ...HARDWOOD,
    name: 'low_table',
    en: 'Low table',
    zh: '炕几',
    slots: 1,
    displays: [[8, 8, 8, 8]],
    boxes: [[1, 0, 1, 15, 8, 15]],
    draw: () => [
      board([1, 6, 1, 15, 8, 15]),
      legs([2, 0, 2, 14, 6, 14], 2, '#side'),
      apron(4, 12, 6, 3),
      apron(4, 12, 6, 13),
    ],
  }),
  piece({
    ...HARDWOOD,
    name: 'go_table',
    en: 'Go table',
    zh: '围棋桌',
    boxes: [[1, 0, 1, 15, 9, 15]],
    draw: () => [
      box([1, 5, 1, 15, 9, 15], { top: { tile: 'go_board', area: [1, 1, 16, 16] } }),
      legs([2, 0, 2, 14, 5, 14], 3, '#side'),
    ],
  }),
  facingPiece({
    ...HARDWOOD,
    name: 'armchair',
    en: 'Armchair',
    zh: '官帽椅',
    seat: 8,
    boxes: [
      [2, 0, 2, 14, 8, 14],
      [2, 8, 2, 14, 16, 4],
    ],
    draw: armchair,
  }),
  facingPiece({
    ...HARDWOOD,
    name: 'bench',
    en: 'Bench',
    zh: '长凳',
    seat: 8,
    boxes: [[0, 0, 4, 16, 8, 12]],
    draw: () => [board([0, 6, 4, 16, 8, 12]), legs([1, 0, 5, 15, 6, 11], 2, '#side'), apron(3, 13, 6, 10)],
  }),
  piece({
    name: 'drum_stool',
    en: 'Drum stool',
    zh: '青瓷绣墩',
    group: 'home',
    tile: 'celadon_glaze',
    sound: 'glass',
    seat: 8,
    boxes: [[3, 0, 3, 13, 8, 13]],
    draw: () => [
      lathe(
        8,
        [
          [4, 0],
          [5, 2],
          [5, 6],
          [4, 8],
        ],
        '#side',
      ),
      lid(ring(8, [4, 8]), 'brocade'),
    ],
  }),
  piece({
    name: 'floor_cushion',
    en: 'Floor cushion',
    zh: '蒲团',
    group: 'home',
    tile: 'steamer_lid',
    sound: 'leaves',
    hardness: 0.2,
    seat: 3,
    boxes: [[2, 0, 2, 14, 3, 14]],
    draw: () => [
      lathe(
        8,
        [
          [6, 0],
          [6, 2],
          [4, 3],
        ],
        '#side',
      ),
      lid(ring(8, [4, 3]), 'brocade'),
    ],
  }),
];

export const TABLE_RECIPES: readonly RecipeRow[] = [
  ['table', '2 planks', '4 stick'],
  ['desk', '3 planks', '4 stick'],
  ['low_table', 'planks', '2 stick'],
  ['go_table', 'low_table', 'coal', 'clay'],
  ['armchair', 'planks', '4 stick'],
  ['2 bench', '2 planks', '2 stick'],
  ['drum_stool', '3 clay'],
  ['floor_cushion', '3 reeds'],
];
