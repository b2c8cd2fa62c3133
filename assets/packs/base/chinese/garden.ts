/** Bamboo, lotus, rocks and stonework for a garden. */

import {
  type BlockDefinition,
  type BlockState,
  box,
  type Box,
  type BoxFaces,
  card,
  type ModelCorner,
  cross,
  FACING,
  flag,
  mirrorModel,
  type Model,
  quad,
  type Quad,
  type RecipeRow,
  shiftModel,
  type TileArea,
  turned,
  turnModel,
  WHOLE_TILE,
} from '../../../scripts/registry/pack-api';
import { facingPiece, piece } from '../modelling/piece';
import { leg, lid, loft, ring, type Level, type Ring } from '../modelling/solids';

/** Where the three stalks of a clump stand. Each takes other columns of the tile, and so has its knots elsewhere. */
// prettier-ignore
const STALKS = [[2, 4], [12, 6], [6, 11]];

function stalks(top: number): Model {
  return STALKS.map(([x, z]) =>
    box([x, 0, z, x + 2, top, z + 2], {
      sides: { tile: '#side', area: [x, 16 - top, x + 2, 16] },
      top: '#side',
      bottom: null,
    }),
  );
}

/** A leaf round a point, tilted by `tilt`. Water lies 2 below the cell, so a leaf at −1 floats. */
function lotusLeaf([x, y, z]: ModelCorner, radius: number, tilt = 0): Quad {
  const corners: ModelCorner[] = [
    [x - radius, y - tilt, z + radius],
    [x + radius, y, z + radius],
    [x + radius, y + tilt, z - radius],
    [x - radius, y, z - radius],
  ];
  return quad(corners, 'lotus_leaf', { area: WHOLE_TILE, twoSided: y >= 0 });
}

function raisedLeaf(middle: ModelCorner, radius: number): Model {
  const [x, y, z] = middle;
  return [
    lotusLeaf(middle, radius, 2),
    cross([x, -2, z, x + 1, y, z + 1], 'bamboo_stalk', { area: [1, 2, 2, 7] }),
  ];
}

/** One layer of a rock: its height, the middle of it, and its size. */
type Layer = readonly [y: number, x: number, z: number, width: number, depth: number];

/** Six corners, unevenly spaced, so that no two faces are alike. */
function rockRing([y, x, z, width, depth]: Layer): Ring {
  // prettier-ignore
  const around = [[-0.7, 0.8], [0.4, 1], [1, 0.2], [0.6, -0.9], [-0.3, -1], [-1, -0.2]];
  return around.map(([across, along]) => [x + Math.round(across * width), y, z + Math.round(along * depth)]);
}

function rock(...layers: Layer[]): Model {
  const rings = layers.map(rockRing);
  return [
    loft(rings, '#side'),
    lid(rings[rings.length - 1], '#side'),
    lid(rings[0].slice().reverse(), '#side'),
  ];
}

function stonework(sides: 4 | 6, levels: readonly Level[]): Model {
  return loft(
    levels.map((level) => ring(sides, level)),
    '#side',
  );
}

function stoneLantern(): Model {
  const posts = [
    [4, 4],
    [11, 4],
    [4, 11],
    [11, 11],
  ].map(([x, z]) => leg([x, 10, z, x + 1, 15, z + 1], '#side'));
  return [
    stonework(4, [
      [4, 0],
      [4, 2],
      [2, 3],
      [2, 7],
      [5, 9],
      [5, 10],
    ]),
    lid(ring(4, [5, 10]), '#side'),
    box([5, 10, 5, 11, 15, 11], {
      sides: { tile: 'lamp_paper', area: [2, 2, 14, 14], glows: true },
      top: null,
      bottom: null,
    }),
    posts,
    loft(
      [
        ring(4, [4, 15]),
        ring(4, [7, 16]),
        ring(4, [3, 18]),
        ring(4, [1, 20]),
        ring(4, [2, 21]),
        ring(4, [0, 24]),
      ],
      'grey_trim',
    ),
  ];
}

/** It sits up on a plinth, with a red ribbon round its neck. */
function stoneLion(): Model {
  const face = (area: TileArea): BoxFaces => ({
    all: '#side',
    front: { tile: 'lion_face', area },
    back: null,
  });
  const side = [leg([4, 3, 11, 7, 12, 14], '#side'), box([3, 3, 3, 6, 8, 10], { bottom: null, right: null })];
  return [
    box([2, 0, 1, 14, 3, 15], 'grey_trim'),
    rock([3, 8, 6, 4, 4], [9, 8, 8, 4, 4], [12, 8, 9, 4, 4]),
    side,
    mirrorModel(side),
    box([3, 12, 5, 13, 13, 15], 'red_cloth'),
    box([3, 13, 5, 13, 22, 13], 'lion_mane'),
    box([4, 13, 13, 12, 21, 15], face([4, 4, 12, 12])),
    box([6, 14, 15, 10, 18, 17], face([6, 7, 10, 11])),
  ];
}

function lionHeadShape(state: BlockState): Box[] {
  return [turned(state.mounted ? [4, 4, 0, 12, 12, 8] : [4, 0, 4, 12, 8, 12], state)];
}

function lionHead(state: BlockState): Model {
  const head = [
    box([4, 0, 4, 12, 8, 11], { all: 'lion_mane', front: { tile: 'lion_face', area: [4, 4, 12, 12] } }),
    box([6, 1, 11, 10, 5, 12], { front: { tile: 'lion_face', area: [6, 7, 10, 11] }, back: null }),
  ];
  return turnModel(state.mounted ? shiftModel(head, 0, 4, -4) : head, state);
}

const PLANT = { group: 'plants', sound: 'leaves', hardness: 0.3 } as const;
const FLOATING = { ...PLANT, tile: 'lotus_leaf', hardness: 0.05, passable: true, support: 'water' } as const;
const ROCK = { group: 'ground', sound: 'stone', hardness: 2 } as const;

export const GARDEN_BLOCKS: readonly BlockDefinition[] = [
  facingPiece({
    ...PLANT,
    name: 'bamboo',
    en: 'Bamboo',
    zh: '竹子',
    tile: 'bamboo_stalk',
    sound: 'wood',
    support: 'base',
    boxes: [[2, 0, 4, 14, 16, 13]],
    draw: () => [stalks(16), card([6, 3, 1, 19, 15, 11], 'bamboo_leaves')],
  }),
  facingPiece({
    ...PLANT,
    name: 'bamboo_top',
    en: 'Leafy bamboo',
    zh: '竹梢',
    tile: 'bamboo_stalk',
    support: 'base',
    boxes: [[2, 0, 4, 14, 16, 13]],
    draw: () => [
      stalks(10),
      cross([-3, 4, -3, 19, 24, 19], 'bamboo_leaves'),
      card([-4, -4, 12, 14, 14, 12], 'bamboo_leaves'),
      card([13, -2, -4, 13, 16, 14], 'bamboo_leaves'),
    ],
  }),
  facingPiece({
    ...FLOATING,
    name: 'lotus',
    en: 'Lotus',
    zh: '荷花',
    boxes: [[2, 0, 2, 14, 12, 14]],
    draw: () => [
      lotusLeaf([9, -1, 10], 6),
      raisedLeaf([3, 4, 4], 5),
      cross([5, -1, 4, 15, 14, 14], 'lotus_flower'),
    ],
  }),
  facingPiece({
    ...FLOATING,
    name: 'lotus_leaves',
    en: 'Lotus leaves',
    zh: '荷叶',
    boxes: [[0, 0, 0, 16, 3, 16]],
    draw: () => [lotusLeaf([5, -1, 5], 5), lotusLeaf([4, -1, 13], 3), raisedLeaf([12, 3, 11], 5)],
  }),
  facingPiece({
    ...ROCK,
    name: 'garden_rock',
    farModel: () => rock([0, 8, 8, 7, 6], [22, 8, 8, 4, 3]),
    en: 'Pierced rock',
    zh: '太湖石',
    tile: 'garden_rock',
    boxes: [[1, 0, 3, 15, 16, 13]],
    // Two limbs part and meet again, which leaves a hole between them.
    draw: () => [
      rock(
        [0, 7, 8, 6, 5],
        [4, 4, 8, 3, 4],
        [10, 1, 9, 3, 3],
        [15, 6, 8, 6, 4],
        [19, 5, 7, 3, 3],
        [24, 8, 8, 2, 2],
      ),
      rock([1, 9, 8, 3, 3], [7, 14, 7, 3, 4], [13, 12, 8, 3, 3], [17, 14, 9, 2, 2]),
    ],
  }),
  facingPiece({
    ...ROCK,
    name: 'rockery',
    farModel: () => box([0, 0, 0, 16, 16, 16]),
    en: 'Rockery stone',
    zh: '假山石',
    tile: 'garden_rock',
    boxes: [[0, 0, 0, 16, 16, 16]],
    draw: () => [
      rock([0, 8, 8, 9, 8], [5, 6, 9, 9, 9], [8, 8, 7, 7, 7], [12, 10, 8, 10, 9], [16, 8, 8, 8, 7]),
    ],
  }),
  facingPiece({
    ...ROCK,
    name: 'mossy_boulder',
    farModel: () => box([2, 0, 2, 14, 7, 14]),
    en: 'Mossy boulder',
    zh: '青苔卧石',
    tile: 'mossy_rock',
    boxes: [[1, 0, 1, 15, 8, 15]],
    draw: () => [
      rock([0, 7, 7, 6, 6], [4, 7, 7, 8, 7], [8, 6, 6, 5, 4]),
      rock([0, 14, 13, 4, 4], [4, 14, 13, 2, 2]),
    ],
  }),
  piece({
    name: 'stone_lantern',
    farModel: () => [
      leg([6, 0, 6, 10, 10, 10], '#side'),
      box([5, 10, 5, 11, 15, 11], { all: { tile: 'lamp_paper', glows: true }, top: null, bottom: null }),
      box([2, 15, 2, 14, 18, 14], 'grey_trim'),
    ],
    en: 'Stone lantern',
    zh: '石灯笼',
    tile: 'dressed_stone',
    group: 'home',
    sound: 'stone',
    hardness: 2,
    light: 13,
    boxes: [[3, 0, 3, 13, 16, 13]],
    draw: stoneLantern,
  }),
  facingPiece({
    name: 'stone_lion',
    en: 'Stone lion',
    zh: '石狮子',
    tile: 'dressed_stone',
    group: 'home',
    sound: 'stone',
    hardness: 2,
    boxes: [[2, 0, 1, 14, 16, 15]],
    draw: stoneLion,
  }),
  {
    name: 'lion_head',
    label: { en: 'Stone lion head', zh: '石狮头' },
    tiles: { side: 'dressed_stone' },
    group: 'home',
    hardness: 1,
    states: [FACING, flag('mounted')],
    shape: lionHeadShape,
    model: lionHead,
  },
];

export const GARDEN_RECIPES: readonly RecipeRow[] = [
  ['bamboo', '2 reeds'],
  ['bamboo_top', 'bamboo', 'fern'],
  ['2 lotus', 'peony', 'reeds'],
  ['2 lotus_leaves', 'fern', 'reeds'],
  ['garden_rock', '2 stone', 'sand'],
  ['2 rockery', '2 cobblestone', 'gravel'],
  ['2 mossy_boulder', 'cobblestone', 'fern'],
  ['stone_lantern', '2 stone', 'torch'],
  ['stone_lion', '4 stone', 'coin'],
  ['2 lion_head', 'carved_stone'],
];
