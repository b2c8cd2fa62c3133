/** Bamboo, paddy rice and the other plants of the open land in `wilds`. Its trees are in ../trees.ts. */

import {
  type BlockDefinition,
  box,
  card,
  cross,
  cube,
  gives,
  plant,
  type RecipeRow,
  type TileName,
  WHOLE_TILE,
} from '../../../scripts/registry/pack-api';

/** A plant that hangs from a ceiling, or from another that does. */
export function hangingPlant(name: TileName, en: string, zh: string): BlockDefinition {
  return { ...plant(name, en, zh), shape: () => [[3, 0, 3, 13, 16, 13]], support: 'ceiling' };
}

const STALK = { area: [2, 0, 4, 16] } as const;

/** A grove has thousands of these, so each is four quads near by and two from afar. */
const BAMBOO: readonly BlockDefinition[] = [
  {
    ...cube('bamboo_stalk', 'Bamboo cane', '竹竿', 0.3, 'wood'),
    name: 'bamboo_cane',
    group: 'plants',
    shape: () => [[6, 0, 6, 10, 16, 10]],
    model: () => [box([6, 0, 6, 9, 16, 9], { sides: STALK, top: null, bottom: null })],
    farModel: () => [card([6, 0, 6, 10, 16, 10], '#side', STALK)],
    support: 'base',
    trunk: true,
  },
  {
    ...cube('bamboo_crown', 'Bamboo leaves', '竹叶', 0.1, 'leaves'),
    group: 'plants',
    icon: 'bamboo_crown',
    shape: () => [[2, 0, 2, 14, 16, 14]],
    model: () => [cross([-4, -4, -4, 19, 24, 19], '#side', { area: WHOLE_TILE })],
    passable: true,
    support: 'stem',
  },
];

export const WILD_PLANT_BLOCKS: readonly BlockDefinition[] = [
  ...BAMBOO,
  { ...plant('rice_shoots', 'Rice shoots', '秧苗'), support: 'water' },
  {
    ...plant('rice_3', 'Ripe rice', '金稻'),
    ...gives(['rice', 2]),
    name: 'ripe_rice',
    creativeOnly: true,
  },
  plant('plume_grass', 'Plume grass', '芒草'),
  plant('azalea', 'Azalea', '杜鹃花'),
  hangingPlant('willow_fronds', 'Willow fronds', '柳条'),
  { ...hangingPlant('hanging_vines', 'Hanging vines', '垂藤'), climbable: true },
];

export const WILD_PLANT_RECIPES: readonly RecipeRow[] = [
  ['3 bamboo_cane', 'bamboo'],
  ['2 bamboo_crown', 'bamboo_top'],
  ['2 rice_shoots', 'rice'],
  ['2 plume_grass', 'reeds', 'feather'],
  ['2 azalea', 'peony', 'leaves'],
  ['willow_leaves', 'leaves', 'reeds'],
  ['ginkgo_leaves', 'leaves', 'marigold'],
  ['4 willow_fronds', 'willow_leaves'],
  ['2 hanging_vines', '2 vines'],
  ['2 bamboo_planks', '2 bamboo_cane'],
  ['2 stick', 'bamboo_cane'],
  ['2 thatch', '3 plume_grass'],
  ['2 thatch', '3 bamboo_crown'],
  ['2 pink_cloth', '2 white_cloth', 'azalea'],
];
