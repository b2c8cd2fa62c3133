import { PLACES_JSON } from '../baked/places';
import { unpackText } from '../../../scripts/core/packed-text';
import type { PlaceTables } from '../../../scripts/registry/land/places/place-tables';

let tables: PlaceTables | undefined;

/**
 * The game's own pieces, rules and loot, which are baked from tools/places. They are part of the `wilds` generator, as
 * the hut is of Classic's, so no world has to store them.
 */
export function standardPlaces(): PlaceTables {
  return (tables ??= JSON.parse(unpackText(PLACES_JSON)) as PlaceTables);
}
