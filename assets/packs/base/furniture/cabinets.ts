/** Cabinets that hold things, and shelves and stands that show them. */

import {
  type BlockDefinition,
  box,
  card,
  mirrorModel,
  quad,
  type RecipeRow,
  type TileName,
  turned,
} from '../../../scripts/registry/pack-api';
import { openContainer } from '../foundation/container-hooks';
import { facingPiece, piece } from '../modelling/piece';
import { leg, legs } from '../modelling/solids';
import { apron, board } from './tables';

/** It fills its cell from side to side and from top to bottom, so several make one tall or wide piece. */
function cabinet(name: string, en: string, zh: string, front: TileName): BlockDefinition {
  return facingPiece({
    name,
    en,
    zh,
    group: 'home',
    tile: 'hardwood',
    slots: 24,
    onUse: openContainer,
    boxes: [[0, 0, 0, 16, 16, 14]],
    draw: () => [
      box([0, 0, 0, 16, 15, 13], { sides: 'cabinet_side', front, top: null }),
      board([0, 15, 0, 16, 16, 14]),
    ],
  });
}

const SHELF = { group: 'home', tile: 'hardwood' } as const;

export const CABINET_BLOCKS: readonly BlockDefinition[] = [
  cabinet('cabinet', 'Cabinet', '顶箱柜', 'cabinet_front'),
  cabinet('drawers', 'Chest of drawers', '斗柜', 'drawers_front'),
  cabinet('bookcase', 'Bookcase', '书柜', 'bookcase_front'),
  cabinet('cupboard', 'Cupboard', '碗柜', 'cupboard_front'),
  facingPiece({
    ...SHELF,
    name: 'curio_shelf',
    en: 'Curio shelf',
    zh: '博古架',
    slots: 3,
    displays: [
      [4, 1, 5, 6],
      [12, 1, 5, 5],
      [12, 8, 5, 5],
    ],
    boxes: [[0, 0, 0, 16, 16, 9]],
    draw: () => [
      board([0, 0, 0, 16, 1, 9]),
      board([0, 15, 0, 16, 16, 9]),
      legs([0, 1, 0, 16, 15, 9], 1, '#side'),
      leg([8, 1, 0, 9, 11, 9], '#side'),
      board([9, 7, 0, 16, 8, 9]),
      board([0, 11, 0, 9, 12, 9]),
    ],
  }),
  facingPiece({
    ...SHELF,
    name: 'wall_shelf',
    en: 'Wall shelf',
    zh: '壁架',
    hugsWall: true,
    slots: 2,
    displays: [
      [4, 6, 4, 6],
      [12, 6, 4, 6],
    ],
    // A tap on what stands on the board, or on the room for it, must reach the shelf.
    boxes: [[0, 2, 0, 16, 12, 8]],
    collision: (state) => [turned([0, 2, 0, 16, 6, 8], state)],
    draw() {
      const strut = [
        quad(
          [
            [2, 0, 0],
            [2, 5, 6],
            [2, 5, 0],
          ],
          '#side',
          { twoSided: true },
        ),
      ];
      return [board([0, 5, 0, 16, 6, 8]), strut, mirrorModel(strut)];
    },
  }),
  piece({
    ...SHELF,
    name: 'display_stand',
    en: 'Display stand',
    zh: '花几',
    slots: 1,
    displays: [[8, 16, 8, 9]],
    boxes: [[3, 0, 3, 13, 16, 13]],
    draw: () => [
      board([3, 14, 3, 13, 16, 13]),
      legs([4, 1, 4, 12, 14, 12], 1, '#side'),
      board([3, 0, 3, 13, 1, 13]),
      apron(5, 11, 14, 4),
      apron(5, 11, 14, 12),
      [4, 12].map((x) => card([x, 9, 5, x, 14, 11], 'carved_apron', { area: [0, 0, 16, 5] })),
    ],
  }),
];

export const CABINET_RECIPES: readonly RecipeRow[] = [
  ['cabinet', '6 planks', 'copper_ingot'],
  ['drawers', '6 planks', 'coin'],
  ['bookcase', '6 planks', '3 reeds'],
  ['cupboard', '6 planks', 'clay'],
  ['curio_shelf', '2 planks', '6 stick'],
  ['2 wall_shelf', 'planks', '2 stick'],
  ['display_stand', 'planks', '3 stick'],
];
