/** What grows and forms in the caves of `wilds`. */

import { type BlockDefinition, cube, plant, type RecipeRow } from '../../../scripts/registry/pack-api';
import { hangingPlant } from './wild-plants';

const DRIPSTONE = { group: 'ground', sound: 'stone', hardness: 0.4 } as const;

export const CAVE_BLOCKS: readonly BlockDefinition[] = [
  { ...plant('stalagmite', 'Stalagmite', '石笋'), ...DRIPSTONE, support: 'floor' },
  { ...hangingPlant('stalactite', 'Stalactite', '钟乳石'), ...DRIPSTONE },
  { ...hangingPlant('glow_vine', 'Glow vine', '萤火藤'), climbable: true, light: 12 },
  { ...plant('glow_fungus', 'Glow fungus', '夜光菇'), support: 'floor', light: 9 },
  { ...cube('fungus_stem', 'Giant fungus stem', '巨菇柄', 0.8, 'wood'), group: 'plants', trunk: true },
  {
    ...cube('fungus_cap', 'Giant fungus cap', '巨菇伞', 0.4, 'leaves'),
    tiles: { side: 'fungus_cap', bottom: 'fungus_gills' },
    group: 'plants',
    light: 12,
  },
];

export const CAVE_RECIPES: readonly RecipeRow[] = [
  ['2 stalagmite', 'limestone'],
  ['2 stalactite', 'limestone'],
  ['2 glow_vine', '2 hanging_vines', 'crystal'],
  ['2 glow_fungus', 'moss', 'crystal'],
  ['fungus_cap', '2 glow_fungus'],
  ['2 fungus_stem', 'glow_fungus', 'birch_log'],
  ['2 birch_planks', 'fungus_stem'],
  ['2 torch', 'glow_vine', 'stick'],
  ['2 spirit_lantern', 'fungus_cap', '2 stick'],
];
