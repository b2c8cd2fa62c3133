/** What holds a roof up: lacquered columns, painted beams and brackets, and the fretwork between them. */

import {
  type BlockDefinition,
  type BlockState,
  box,
  type Box,
  card,
  joinedSides,
  JOINS,
  log,
  type Model,
  type RecipeRow,
  turnModel,
} from '../../../scripts/registry/pack-api';
import { facingPiece, piece } from '../modelling/piece';
import { banded, lathe, lid, loft, ring, type Ring } from '../modelling/solids';

const LACQUERS = [
  { color: 'red', en: 'Red', zh: '朱漆', pigment: 'peony' },
  { color: 'black', en: 'Black', zh: '黑漆', pigment: 'coal' },
  { color: 'green', en: 'Green', zh: '绿漆', pigment: 'fern' },
] as const;

/** A column is narrower than its cell, so a jamb closes the gap to each screen that joins it. */
function shaft(foot: number, state: BlockState): Model {
  const jamb = box([7, 0, 13, 9, 16, 16], { all: '#side', back: null });
  return [
    lathe(
      8,
      [
        [5, foot],
        [5, 16],
      ],
      '#side',
    ),
    lid(ring(8, [5, 16]), '#side'),
    joinedSides(state).map((side) => turnModel(jamb, side)),
  ];
}

const columnModel = (state: BlockState): Model => [
  shaft(0, state),
  lid(ring(8, [5, 0]).slice().reverse(), '#side'),
];

const footedModel = (state: BlockState): Model => [
  shaft(5, state),
  lathe(
    8,
    [
      [6, 0],
      [7, 3],
      [5, 5],
    ],
    'dressed_stone',
  ),
];

const columnShape = (): Box[] => [[3, 0, 3, 13, 16, 13]];

function columns({ color, en, zh }: (typeof LACQUERS)[number]): BlockDefinition[] {
  const column = (
    form: string,
    label: BlockDefinition['label'],
    model: BlockDefinition['model'],
  ): BlockDefinition => ({
    name: `${color}_${form}`,
    label,
    family: { material: `${color}_lacquer`, form, kind: 'lacquer', color },
    tiles: { side: `${color}_column` },
    hardness: 1.2,
    sound: 'wood',
    states: JOINS,
    joins: ['screen'],
    shape: columnShape,
    model,
  });
  return [
    column('column', { en: `${en} column`, zh: `${zh}圆柱` }, columnModel),
    column('column_base', { en: `${en} column base`, zh: `${zh}柱础` }, footedModel),
  ];
}

/** An arm of a bracket: a box whose underside curves up at its ends, by `liftX` and `liftZ`. */
function arm([x0, y0, z0, x1, y1, z1]: Box, liftX: number, liftZ: number): Model {
  const outline = (y: number, inX: number, inZ: number): Ring => [
    [x0 + inX, y, z1 - inZ],
    [x1 - inX, y, z1 - inZ],
    [x1 - inX, y, z0 + inZ],
    [x0 + inX, y, z0 + inZ],
  ];
  const foot = outline(y0, liftX, liftZ);
  const head = outline(y1, 0, 0);
  return [
    loft([foot, head], 'bracket', banded),
    lid(head, 'red_column'),
    lid(foot.slice().reverse(), 'red_column'),
  ];
}

/** The rails reach into the next cell, as far as the side of a column that stands there. */
function rail(y: number): Model {
  return box([-3, y, 7, 19, y + 2, 9], 'red_column', { area: [6, 0, 8, 2] });
}

export const TIMBER_BLOCKS: readonly BlockDefinition[] = [
  ...([] as BlockDefinition[]).concat(...LACQUERS.map(columns)),
  log('painted_beam', 'lacquer_top', 'Painted beam', '彩画梁枋'),
  facingPiece({
    name: 'bracket',
    en: 'Eave bracket',
    zh: '檐下斗拱',
    tile: 'bracket',
    hugsWall: true,
    boxes: [
      [0, 8, 0, 16, 16, 12],
      [5, 2, 0, 11, 8, 6],
    ],
    draw: () => [
      arm([6, 2, -2, 10, 7, 6], 0, 3),
      arm([3, 7, 2, 13, 11, 5], 3, 0),
      arm([6, 7, -2, 10, 12, 12], 0, 3),
      arm([1, 11, 7, 15, 16, 10], 3, 0),
      box([0, 16, 7, 16, 19, 10], { sides: 'red_column', bottom: 'red_column', top: null }),
    ],
  }),
  piece({
    name: 'column_bracket',
    en: 'Column bracket',
    zh: '柱头斗拱',
    tile: 'bracket',
    boxes: [
      [0, 8, 0, 16, 16, 16],
      [3, 0, 3, 13, 8, 13],
    ],
    draw: () => [
      arm([3, 0, 3, 13, 4, 13], 1, 1),
      arm([1, 4, 6, 15, 9, 10], 3, 0),
      arm([6, 4, 1, 10, 8, 15], 0, 3),
      arm([-3, 9, 6, 19, 14, 10], 4, 0),
      arm([6, 8, -3, 10, 13, 19], 0, 4),
      arm([0, 13, 0, 16, 16, 16], 2, 2),
    ],
  }),
  facingPiece({
    name: 'corner_brace',
    en: 'Carved brace',
    zh: '雀替',
    tile: 'bracket',
    hugsWall: true,
    passable: true,
    boxes: [[6, 5, 0, 10, 16, 13]],
    draw: () => [card([8, 0, -3, 8, 16, 13], 'corner_brace')],
  }),
  facingPiece({
    name: 'plaque',
    en: 'Name plaque',
    zh: '匾额',
    tile: 'plaque',
    hugsWall: true,
    passable: true,
    support: 'wall',
    writing: () => ({ box: [0, 3, 0, 16, 13, 2], ink: 0xffd75a }),
    boxes: [[0, 2, 0, 16, 14, 2]],
    draw: () => [
      box([0, 2, 0, 16, 14, 2], { all: 'gilt', front: '#side' }),
      [-1, 16].map((x) => box([x, 2, 0, x + 1, 14, 3], 'gilt')),
    ],
  }),
  facingPiece({
    name: 'hanging_fretwork',
    en: 'Hanging fretwork',
    zh: '挂落',
    tile: 'red_column',
    passable: true,
    boxes: [[0, 8, 6, 16, 16, 10]],
    draw: () => [rail(14), card([0, 6, 8, 16, 14, 8], 'fretwork', { area: [0, 0, 16, 8] })],
  }),
  facingPiece({
    name: 'fretwork_railing',
    en: 'Fretwork railing',
    zh: '花格栏杆',
    tile: 'red_column',
    boxes: [[0, 0, 6, 16, 12, 10]],
    draw: () => [rail(0), rail(10), card([0, 2, 8, 16, 10, 8], 'fretwork', { area: [0, 8, 16, 16] })],
  }),
];

export const TIMBER_RECIPES: readonly RecipeRow[] = [
  ...LACQUERS.map(({ color, pigment }) => [`4 ${color}_column`, '4 planks', 'stick', pigment]),
  ...LACQUERS.map(({ color }) => [`${color}_column_base`, `${color}_column`, 'cobblestone']),
  ['4 painted_beam', '4 planks', 'bellflower', 'fern'],
  ['4 bracket', 'painted_beam', '2 stick'],
  ['2 column_bracket', 'painted_beam', '2 stick'],
  ['4 corner_brace', 'painted_beam'],
  ['plaque', 'painted_beam', 'coin'],
  ['4 hanging_fretwork', 'lacquer', '2 stick'],
  ['4 fretwork_railing', 'lacquer', '4 stick'],
];
