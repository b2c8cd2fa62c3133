import type { BlockDefinition, RecipeRow } from '../../../scripts/registry/pack-api';
import { MASONRY_BLOCKS } from './masonry';
import { RELIC_BLOCKS } from './relics';

export const TOMB_BLOCKS: readonly BlockDefinition[] = [...MASONRY_BLOCKS, ...RELIC_BLOCKS];

export const TOMB_RECIPES: readonly RecipeRow[] = [['4 tomb_seal', '4 tomb_bricks', 'wire']];
