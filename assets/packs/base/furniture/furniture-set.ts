/** Furniture for a hall, a bedroom, a study and a kitchen. */

import type { BlockDefinition, RecipeRow } from '../../../scripts/registry/pack-api';
import { CABINET_BLOCKS, CABINET_RECIPES } from './cabinets';
import { ORNAMENT_BLOCKS, ORNAMENT_RECIPES } from './ornaments';
import { TABLE_BLOCKS, TABLE_RECIPES } from './tables';
import { WARE_BLOCKS, WARE_RECIPES } from './wares';

export const FURNITURE_BLOCKS: readonly BlockDefinition[] = [
  ...TABLE_BLOCKS,
  ...CABINET_BLOCKS,
  ...ORNAMENT_BLOCKS,
  ...WARE_BLOCKS,
];

export const FURNITURE_RECIPES: readonly RecipeRow[] = [
  ...TABLE_RECIPES,
  ...CABINET_RECIPES,
  ...ORNAMENT_RECIPES,
  ...WARE_RECIPES,
];
