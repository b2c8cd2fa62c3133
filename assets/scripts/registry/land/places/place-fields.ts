/** The type and range of each field of a piece, a rule and a loot table, whether a pack or a stored world gives it. */
import * as v from 'valibot';
import { integerIn, numberIn } from '../../../core/schemas';
import { LAYOUT_NAMES, type PieceDefinition, type PlaceRule } from '../../definitions/pack-places';
import { BIOMES } from '../biomes';
import { fieldsOf, listOf, NAME, rangeIn, STRUCTURE_FIELDS } from '../land-fields';
import { DEFAULT_BLOCKS } from './layout-needs';

const WEIGHT = integerIn(1, 100);
const WORD = v.pipe(v.string(), v.maxLength(24));

export const PIECE_NEEDS = ['name', 'pools', 'size', 'draw'] as const;
export const PIECE_FIELDS = fieldsOf<PieceDefinition>()({
  name: NAME,
  pools: listOf(NAME, 1, 16),
  weight: WEIGHT,
  size: STRUCTURE_FIELDS.size,
  sink: integerIn(0, 16),
  footing: v.picklist(['terrace', 'posts', 'none', 'buried']),
  swaps: listOf(v.record(NAME, NAME), 0, 8),
  draw: v.function(),
});

export const RULE_NEEDS = ['name', 'kind', 'layout', 'spacing', 'biomes', 'pools', 'names'] as const;
export const RULE_FIELDS = fieldsOf<PlaceRule>()({
  name: NAME,
  kind: NAME,
  layout: v.picklist(LAYOUT_NAMES),
  spacing: integerIn(64, 4096),
  biomes: listOf(v.picklist(BIOMES), 1, BIOMES.length),
  weight: WEIGHT,
  pools: v.record(WORD, NAME),
  blocks: v.record(v.picklist(Object.keys(DEFAULT_BLOCKS)), NAME),
  residents: listOf(NAME, 0, 16),
  names: listOf(listOf(v.strictObject({ en: WORD, zh: WORD }), 1, 64), 1, 4),
});

export const LOOT_ITEM = v.lazy((item) => (Array.isArray(item) ? listOf(NAME, 1, 16) : NAME));
export const LOOT_COUNT = integerIn(1, 64);
export const LOOT_CHANCE = numberIn(0, 1);
export const MOST_LOOT_ROWS = 64;

export const LOOT_TABLES = v.record(
  NAME,
  listOf(
    v.strictTuple([LOOT_ITEM, v.optional(v.union([LOOT_COUNT, rangeIn(1, 64)])), v.optional(LOOT_CHANCE)]),
    1,
    MOST_LOOT_ROWS,
  ),
);
