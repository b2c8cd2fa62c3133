import type { BlockDefinition, RecipeRow } from '../../../scripts/registry/pack-api';
import { CAVE_BLOCKS, CAVE_RECIPES } from './cave-life';
import { ROCK_BLOCKS, ROCK_RECIPES } from './rocks';
import { SEA_BLOCKS, SEA_RECIPES } from './sea-life';
import { WILD_PLANT_BLOCKS, WILD_PLANT_RECIPES } from './wild-plants';

export const NATURE_BLOCKS: readonly BlockDefinition[] = [
  ...ROCK_BLOCKS,
  ...WILD_PLANT_BLOCKS,
  ...CAVE_BLOCKS,
  ...SEA_BLOCKS,
];

export const NATURE_RECIPES: readonly RecipeRow[] = [
  ...ROCK_RECIPES,
  ...WILD_PLANT_RECIPES,
  ...CAVE_RECIPES,
  ...SEA_RECIPES,
];
