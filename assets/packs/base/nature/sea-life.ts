/** Weed, coral and clams. */

import {
  type BlockDefinition,
  box,
  cube,
  type Model,
  plant,
  quad,
  type RecipeRow,
  type TileName,
  WHOLE_TILE,
} from '../../../scripts/registry/pack-api';
import { rock } from '../foundation/ground';

function waterPlant(name: TileName, en: string, zh: string): BlockDefinition {
  return { ...plant(name, en, zh), support: 'base', waterlogged: true };
}

/** It gapes towards +z, and shows its pearl. */
function clamModel(): Model {
  // prettier-ignore
  const lid = [[2, 3, 3], [14, 3, 3], [15, 12, 9], [1, 12, 9]] as const;
  return [
    box([2, 0, 3, 14, 3, 13], { all: '#side', top: 'clam_mantle', bottom: null }),
    quad(lid, '#side', { area: WHOLE_TILE, twoSided: true }),
    box([6, 3, 7, 10, 7, 11], { all: { tile: 'snow', glows: true }, bottom: null }),
  ];
}

export const SEA_BLOCKS: readonly BlockDefinition[] = [
  { ...waterPlant('kelp', 'Kelp', '海带'), shape: () => [[3, 0, 3, 13, 16, 13]], support: 'stem' },
  waterPlant('sea_grass', 'Sea grass', '水草'),
  waterPlant('sea_fan', 'Sea fan', '海扇'),
  waterPlant('staghorn_coral', 'Staghorn coral', '鹿角珊瑚'),
  rock('red_coral', 'Red coral', '红珊瑚', 1),
  rock('gold_coral', 'Gold coral', '金珊瑚', 1),
  rock('violet_coral', 'Violet coral', '紫珊瑚', 1),
  {
    ...cube('clam_shell', 'Pearl clam', '珍珠贝', 0.8),
    name: 'clam',
    group: 'plants',
    shape: () => [[2, 0, 3, 14, 8, 13]],
    model: clamModel,
    farModel: () => [],
    passable: true,
    support: 'base',
    waterlogged: true,
    light: 7,
  },
];

/** Each can be made, for worlds whose seas are bare. */
export const SEA_RECIPES: readonly RecipeRow[] = [
  ['kelp', 'reeds', 'fern'],
  ['2 sea_grass', 'reeds', 'sand'],
  ['red_coral', 'limestone', 'peony'],
  ['gold_coral', 'limestone', 'marigold'],
  ['violet_coral', 'limestone', 'bellflower'],
  ['2 sea_fan', 'red_coral'],
  ['2 staghorn_coral', 'gold_coral'],
  ['clam', 'limestone', '4 moonstone'],
  ['4 moonstone', 'clam'],
  ['2 thatch', '3 sea_grass'],
  ['2 red_cloth', '2 white_cloth', 'red_coral'],
  ['2 yellow_cloth', '2 white_cloth', 'gold_coral'],
  ['2 purple_cloth', '2 white_cloth', 'violet_coral'],
];
