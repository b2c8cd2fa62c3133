/** The type and range of each field of an ore, a plant and a structure, whether a pack or a stored world gives it. */
import * as v from 'valibot';
import { integerIn, numberIn } from '../../core/schemas';
import { CONTENT_NAME } from '../definitions/common';
import type { OreDefinition, PlantDefinition, Range, StructureDefinition } from '../definitions/pack-land';

const LONGEST_REACH = 24;
const TALLEST_STRUCTURE = 64;

export const NAME = v.pipe(
  v.string(),
  v.regex(CONTENT_NAME, 'A name is 1 to 64 lower-case letters, digits, underscores and colons'),
);

export function listOf<T>(
  item: v.GenericSchema<unknown, T>,
  least: number,
  most: number,
): v.GenericSchema<unknown, T[]> {
  return v.pipe(v.array(item), v.minLength(least), v.maxLength(most));
}

export function rangeIn(least: number, most: number): v.GenericSchema<unknown, Range> {
  return v.pipe(
    v.strictTuple([integerIn(least, most), integerIn(least, most)]),
    v.check(([from, to]) => from <= to, 'Expected the lesser number first'),
  );
}

const WORD = v.pipe(v.string(), v.maxLength(32));
/** A block's properties, as stored tables have them. */
export const STATE = v.record(WORD, v.union([v.number(), v.boolean(), WORD]));

const NAMES = listOf(NAME, 1, 32);
const HEIGHTS = rangeIn(0, 255);
const PER_CHUNK = numberIn(0, 64);
const ACROSS = integerIn(-LONGEST_REACH, LONGEST_REACH);
const REACH = integerIn(0, LONGEST_REACH);
const LOOT = v.strictTuple([NAME, v.optional(integerIn(1, 64)), v.optional(numberIn(0, 1))]);

export const ORE_FIELDS = fieldsOf<OreDefinition>()({
  block: NAME,
  perChunk: PER_CHUNK,
  heights: HEIGHTS,
  size: integerIn(1, 32),
  replaces: NAMES,
  presets: NAMES,
});

export const PLANT_FIELDS = fieldsOf<PlantDefinition>()({
  block: NAME,
  perChunk: PER_CHUNK,
  on: NAMES,
  heights: HEIGHTS,
  clump: integerIn(1, 16),
  tall: rangeIn(1, 16),
  place: v.picklist(['surface', 'cave', 'underwater']),
  presets: NAMES,
});

export const STRUCTURE_FIELDS = fieldsOf<StructureDefinition>()({
  name: NAME,
  size: v.strictTuple([REACH, integerIn(1, TALLEST_STRUCTURE), REACH]),
  spacing: integerIn(32, 4096),
  on: NAMES,
  heights: HEIGHTS,
  slope: integerIn(0, 16),
  sink: integerIn(0, 128),
  chests: listOf(
    v.strictObject({
      at: v.strictTuple([ACROSS, integerIn(0, TALLEST_STRUCTURE - 1), ACROSS]),
      loot: listOf(LOOT, 0, 36),
    }),
    0,
    32,
  ),
  draw: v.function(),
  presets: NAMES,
});

/** The fields that each kind must have. The first names it in an error. */
export const ORE_NEEDS = ['block', 'perChunk', 'heights'] as const;
export const PLANT_NEEDS = ['block', 'perChunk'] as const;
export const STRUCTURE_NEEDS = ['name', 'size', 'spacing', 'draw'] as const;

/** Makes the compiler insist on a schema for every field, while each keeps its own type. */
export function fieldsOf<T>(): <Schemas extends Record<keyof T, v.GenericSchema>>(
  schemas: Schemas,
) => Schemas {
  return (schemas) => schemas;
}
