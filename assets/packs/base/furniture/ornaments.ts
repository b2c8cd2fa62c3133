/** Screens, scrolls, lamps and the things of a scholar's desk. */

import {
  type BlockDefinition,
  type BlockState,
  box,
  card,
  cross,
  FACING,
  HALF,
  type Model,
  quad,
  type RecipeRow,
  shiftModel,
  type TileName,
  turned,
  turnModel,
} from '../../../scripts/registry/pack-api';
import { facingPiece, piece } from '../modelling/piece';
import { lathe, leg, lid, loft, ring, type Ring } from '../modelling/solids';
import { board } from './tables';

/** Four leaves in a zigzag, which goes on unbroken in the next screen. */
function foldingScreen(state: BlockState): Model {
  const leaves = [0, 4, 8, 12].map((x) => {
    const [from, to] = x % 8 === 0 ? [9, 6] : [6, 9];
    return card([x, 0, from, x + 4, 16, to], '#side', { area: [x, 0, x + 4, 16] });
  });
  return turnModel(leaves, state);
}

/** It hangs a little below its cell. */
function scroll(name: TileName, en: string, zh: string): BlockDefinition {
  const sheet = (foot: number, top: number, tile: TileName): Model =>
    box([2, foot, 0, 14, top, 1], { all: null, front: { tile, area: [2, 0, 14, top - foot] } });
  return facingPiece({
    name,
    en,
    zh,
    group: 'home',
    tile: name,
    sound: 'leaves',
    hardness: 0.1,
    passable: true,
    hugsWall: true,
    support: 'wall',
    boxes: [[2, 0, 0, 14, 16, 2]],
    draw: () => [
      box([2, 15, 0, 14, 16, 2], 'hardwood'),
      sheet(12, 15, 'scroll_silk'),
      sheet(-4, 12, name),
      sheet(-6, -4, 'scroll_silk'),
      box([1, -7, 0, 15, -6, 2], 'hardwood'),
    ],
  });
}

function palaceLantern(): Model {
  return [
    cross([8, 14, 8, 9, 16, 9], 'gilt'),
    lathe(
      6,
      [
        [4, 3],
        [5, 5],
        [5, 12],
      ],
      'palace_lantern',
    ).map((side) => ({ ...side, glows: true })),
    lathe(
      6,
      [
        [5, 12],
        [7, 14],
      ],
      'palace_lantern',
    ),
    lid(ring(6, [7, 14]), 'hardwood'),
    lid(ring(6, [4, 3]).slice().reverse(), 'lamp_paper', { glows: true }),
    cross([6, -3, 6, 10, 3, 10], 'tassel', { area: [6, 0, 10, 6] }),
  ];
}

function floorLamp(): Model {
  const shade = lathe(
    6,
    [
      [3, 3],
      [4, 5],
      [4, 11],
      [3, 13],
    ],
    'palace_lantern',
  ).map((side) => ({ ...side, glows: true }));
  return [
    lathe(
      4,
      [
        [3, 0],
        [1, 3],
        [1, 13],
      ],
      '#side',
    ),
    shiftModel(
      [shade, lid(ring(6, [3, 3]).slice().reverse(), '#side'), lid(ring(6, [3, 13]), '#side')],
      0,
      10,
      0,
    ),
  ];
}

function writingSet(): Model {
  return [
    box([1, 0, 6, 11, 1, 14], {
      all: 'scroll_silk',
      top: { tile: 'written_paper', area: [0, 0, 10, 8] },
      bottom: null,
    }),
    box([12, 0, 8, 15, 1, 13], { all: 'ink_black', bottom: null }),
    box([11, 0, 2, 14, 4, 5], { sides: 'celadon_glaze', top: 'ink_black', bottom: null }),
    card([2, 0, 3, 9, 8, 3], 'brush_rack', { area: [0, 0, 7, 8] }),
    cross([11, 4, 2, 14, 8, 5], 'brush_rack', { area: [8, 0, 12, 4] }),
  ];
}

function bonsai(): Model {
  const pad = (x: number, y: number, z: number, radius: number): Model =>
    shiftModel(
      [
        lathe(
          4,
          [
            [radius, y],
            [radius - 1, y + 2],
          ],
          '#side',
        ),
        lid(ring(4, [radius - 1, y + 2]), '#side'),
        lid(ring(4, [radius, y]).slice().reverse(), '#side'),
      ],
      x,
      0,
      z,
    );
  const trunk = [
    [1, 3],
    [-2, 7],
    [1, 12],
  ].map(([lean, y]) => ring(4, [1, y]).map(([x, , z]) => [x + lean, y, z] as const));
  return [
    box([3, 0, 5, 13, 3, 11], { sides: 'red_clayware', top: 'mossy_rock', bottom: null }),
    loft(trunk, 'hardwood'),
    pad(-4, 7, 1, 3),
    pad(4, 9, 0, 3),
    pad(0, 12, 0, 4),
  ];
}

function mirror(): Model {
  // prettier-ignore
  const disc = (z: number, radius: number): Ring => ring(8, [radius, 0]).map(([x, , y]) => [x, 17 - y, z] as const);
  return [
    board([3, 0, 5, 13, 3, 11]),
    leg([7, 3, 6, 9, 9, 7], '#side'),
    lid(disc(7, 6), 'gilt', { twoSided: true }),
    lid(disc(8, 5), 'mirror_glass'),
    loft([disc(7, 6), disc(8, 5)], 'gilt'),
  ];
}

/** Small things that stand on the floor or on a table. */
export const SMALL = { group: 'home', hardness: 0.2, support: 'base' } as const;

export const ORNAMENT_BLOCKS: readonly BlockDefinition[] = [
  {
    name: 'folding_screen',
    label: { en: 'Folding screen', zh: '山水屏风' },
    group: 'home',
    tiles: ({ half }) => ({ side: half === 'upper' ? 'screen_upper' : 'screen_lower' }),
    hardness: 0.5,
    sound: 'wood',
    states: [FACING, HALF],
    support: 'half',
    yields: ({ half }) => (half === 'lower' ? [['folding_screen']] : []),
    iconState: { half: 'upper' },
    shape: (state) => [turned([0, 0, 6, 16, 16, 10], state)],
    model: foldingScreen,
  },
  scroll('landscape_scroll', 'Landscape scroll', '山水画轴'),
  scroll('plum_scroll', 'Plum blossom scroll', '梅花画轴'),
  scroll('bamboo_scroll', 'Bamboo scroll', '墨竹画轴'),
  piece({
    name: 'palace_lantern',
    en: 'Palace lantern',
    zh: '宫灯',
    group: 'home',
    tile: 'palace_lantern',
    hardness: 0.3,
    light: 15,
    passable: true,
    boxes: [[3, 2, 3, 13, 16, 13]],
    draw: palaceLantern,
  }),
  piece({
    ...SMALL,
    name: 'floor_lamp',
    en: 'Floor lamp',
    zh: '落地纱灯',
    tile: 'hardwood',
    light: 14,
    boxes: [[5, 0, 5, 11, 16, 11]],
    draw: floorLamp,
  }),
  facingPiece({
    ...SMALL,
    name: 'writing_set',
    en: 'Writing set',
    zh: '文房四宝',
    tile: 'written_paper',
    boxes: [[1, 0, 2, 15, 4, 14]],
    draw: writingSet,
  }),
  facingPiece({
    ...SMALL,
    name: 'zither',
    en: 'Zither',
    zh: '古琴',
    tile: 'ink_black',
    visitorsMayUse: true,
    onUse: (block) => block.playSound('chime'),
    boxes: [[0, 0, 5, 16, 3, 12]],
    draw() {
      const outline = (y: number): Ring =>
        [
          [-2, y, 11],
          [18, y, 12],
          [18, y, 5],
          [-2, y, 6],
        ] as const;
      return [
        loft([outline(0), outline(2)], 'hardwood'),
        quad(outline(2), 'zither', { area: [0, 2, 16, 11] }),
      ];
    },
  }),
  facingPiece({
    ...SMALL,
    name: 'bonsai',
    en: 'Potted pine',
    zh: '盆景',
    tile: 'bonsai_needles',
    sound: 'leaves',
    boxes: [[3, 0, 4, 13, 14, 12]],
    draw: bonsai,
  }),
  facingPiece({
    ...SMALL,
    name: 'bronze_mirror',
    en: 'Bronze mirror',
    zh: '铜镜',
    tile: 'hardwood',
    sound: 'metal',
    boxes: [[2, 0, 5, 14, 15, 11]],
    draw: mirror,
  }),
];

export const ORNAMENT_RECIPES: readonly RecipeRow[] = [
  ['folding_screen', '2 silk', '4 stick'],
  ['landscape_scroll', '2 reeds', 'stick', 'coal'],
  ['plum_scroll', '2 reeds', 'stick', 'peony'],
  ['bamboo_scroll', '2 reeds', 'stick', 'fern'],
  ['palace_lantern', 'torch', 'silk', '2 stick'],
  ['floor_lamp', 'torch', 'reeds', '2 stick'],
  ['writing_set', '2 reeds', 'coal', 'feather'],
  ['zither', '2 planks', '2 silk'],
  ['bonsai', 'clay', 'dirt', 'fern'],
  ['bronze_mirror', '2 copper_ingot', 'planks'],
];
