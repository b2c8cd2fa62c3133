/** Checks land tables that come from a file or the wire. It is apart from them so that the worker needs no validator. */
import * as v from 'valibot';
import { integerIn, integersIn } from '../../core/schemas';
import { listOf, NAME, ORE_FIELDS, PLANT_FIELDS, STATE, STRUCTURE_FIELDS } from './land-fields';
import {
  findExcess,
  LAND_VERSION,
  type LandTables,
  leastSpacing,
  MOST_PALETTE_ENTRIES,
  MOST_STRUCTURE_CELLS,
  type StructureTable,
  volumeOf,
} from './land-tables';
import { createPlaceSchema } from './places/place-schema';

function runsFit(structure: StructureTable): boolean {
  const { runs, palette } = structure;
  let cells = 0;
  for (let i = 0; i < runs.length; i += 2) {
    if (!(runs[i + 1] <= palette.length)) return false;
    cells += runs[i];
  }
  return cells === volumeOf(structure);
}

function chestsFit({ chests, size }: StructureTable): boolean {
  return chests.every(
    ({ at }) => Math.abs(at[0]) <= size[0] && at[1] < size[1] && Math.abs(at[2]) <= size[2],
  );
}

function createSchema(): v.GenericSchema<unknown, LandTables> {
  const column = integerIn(-1e6, 1e6);
  const structure = v.object({
    ...v.omit(v.object(STRUCTURE_FIELDS), ['presets', 'draw']).entries,
    on: v.nullable(STRUCTURE_FIELDS.on),
    palette: listOf(v.object({ name: NAME, states: listOf(STATE, 1, 4) }), 0, MOST_PALETTE_ENTRIES),
    runs: integersIn(0, MOST_STRUCTURE_CELLS),
  });
  return v.pipe(
    v.object({
      version: integerIn(1, LAND_VERSION),
      ores: v.array(v.omit(v.object(ORE_FIELDS), ['presets'])),
      plants: v.array(v.omit(v.object(PLANT_FIELDS), ['presets'])),
      structures: v.array(structure),
      places: v.optional(v.lazy(createPlaceSchema)),
      spawn: v.optional(v.strictTuple([column, column])),
    }),
    v.check(
      (tables) => findExcess(tables) === null,
      ({ input }) => String(findExcess(input)),
    ),
    v.check(
      ({ structures }) =>
        structures.every((each) => runsFit(each) && chestsFit(each) && each.spacing >= leastSpacing(each)),
      "A structure's runs, chests and spacing must fit its size",
    ),
  );
}

let schema: v.GenericSchema<unknown, LandTables> | undefined;

/** It is built when first needed, since most worlds have no tables. */
export const LAND_TABLES = v.lazy(() => (schema ??= createSchema()));
