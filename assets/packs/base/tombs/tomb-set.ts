import type { BlockDefinition, Label, RecipeRow } from '../../../scripts/registry/pack-api';
import { MASONRY_BLOCKS, SEALED } from './masonry';
import { NOT_HURT, RELIC_BLOCKS, VERSES } from './relics';

export const TOMB_BLOCKS: readonly BlockDefinition[] = [...MASONRY_BLOCKS, ...RELIC_BLOCKS];

export const TOMB_TEXTS: readonly Label[] = [SEALED, NOT_HURT, ...Object.values(VERSES)];

export const TOMB_RECIPES: readonly RecipeRow[] = [['4 tomb_seal', '4 tomb_bricks', 'wire']];
