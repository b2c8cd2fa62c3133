/** Checks place tables that come from a file or the wire. */
import * as v from 'valibot';
import { STATE, listOf, NAME } from '../land-fields';
import { findPlaceFault } from './place-faults';
import {
  LOOT_CHANCE,
  LOOT_COUNT,
  LOOT_ITEM,
  MOST_LOOT_ROWS,
  PIECE_FIELDS,
  RULE_FIELDS,
} from './place-fields';
import type { PlaceTables } from './place-tables';
import { standardOutline } from './standard-outline';

export function createPlaceSchema(): v.GenericSchema<unknown, PlaceTables> {
  const text = v.pipe(v.string(), v.maxLength(64));
  const marker = v.union([
    v.strictTuple([v.number(), v.number(), v.number(), text]),
    v.strictTuple([v.number(), v.number(), v.number(), text, text]),
  ]);
  const piece = v.object({
    ...v.omit(v.object(PIECE_FIELDS), ['draw']).entries,
    markers: v.array(marker),
    cells: v.string(),
  });
  const lootRow = v.pipe(
    v.strictTuple([LOOT_ITEM, LOOT_COUNT, LOOT_COUNT, LOOT_CHANCE]),
    v.check(([, least, most]) => least <= most),
  );
  return v.pipe(
    v.object({
      blocks: v.array(NAME),
      states: v.array(STATE),
      pieces: v.array(piece),
      rules: v.array(v.object({ ...RULE_FIELDS, residents: v.optional(RULE_FIELDS.residents, []) })),
      loot: v.array(v.strictTuple([NAME, listOf(lootRow, 1, MOST_LOOT_ROWS)])),
    }),
    v.rawCheck(({ dataset, addIssue }) => {
      const fault = dataset.typed && !dataset.issues && findPlaceFault(dataset.value, standardOutline());
      if (fault) addIssue({ message: fault });
    }),
  );
}
