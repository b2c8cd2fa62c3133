/** The Chinese builder's set. */

import type { BlockDefinition, RecipeRow } from '../../../scripts/registry/pack-api';
import { GARDEN_BLOCKS, GARDEN_RECIPES } from './garden';
import { OPENING_BLOCKS, OPENING_RECIPES } from './openings';
import { ROOF_BLOCKS, ROOF_RECIPES } from './roofs';
import { TIMBER_BLOCKS, TIMBER_RECIPES } from './timberwork';

export const CHINESE_BLOCKS: readonly BlockDefinition[] = [
  ...ROOF_BLOCKS,
  ...TIMBER_BLOCKS,
  ...OPENING_BLOCKS,
  ...GARDEN_BLOCKS,
];

export const CHINESE_RECIPES: readonly RecipeRow[] = [
  ...ROOF_RECIPES,
  ...TIMBER_RECIPES,
  ...OPENING_RECIPES,
  ...GARDEN_RECIPES,
];
