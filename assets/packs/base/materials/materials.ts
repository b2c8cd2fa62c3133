/** Every building material, with its forms and their recipes. */

import type { BlockDefinition, RecipeRow } from '../../../scripts/registry/pack-api';
import { COLOR_FAMILIES, COLOR_RECIPES } from './colors';
import { FITTING_BLOCKS, FITTING_RECIPES } from './fittings';
import { STONE_FAMILIES, STONE_RECIPES } from './stones';
import { WOOD_FAMILIES, WOOD_RECIPES } from './woods';

const FAMILIES = [...WOOD_FAMILIES, ...STONE_FAMILIES, ...COLOR_FAMILIES];

export const MATERIAL_BLOCKS = ([] as readonly BlockDefinition[]).concat(
  ...FAMILIES.map(({ blocks }) => blocks),
  FITTING_BLOCKS,
);

export const MATERIAL_RECIPES = ([] as readonly RecipeRow[]).concat(
  WOOD_RECIPES,
  STONE_RECIPES,
  COLOR_RECIPES,
  FITTING_RECIPES,
  ...FAMILIES.map(({ recipes }) => recipes),
);
