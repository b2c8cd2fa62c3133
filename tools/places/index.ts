/** The game's own places. They use the pack API, but are drawn when the game is built and not when it starts. */
import { BASE_PACK } from '../../assets/packs/base/base-pack';
import { checkPackDefinitions } from '../../assets/scripts/registry/checks/define-pack';
import { Content } from '../../assets/scripts/registry/content';
import { findPlaceFault } from '../../assets/scripts/registry/land/places/place-faults';
import { PlaceTableWriter } from '../../assets/scripts/registry/land/places/place-table-writer';
import { NO_PLACES, type PlaceTables } from '../../assets/scripts/registry/land/places/place-tables';
import type { PackPlaces } from '../../assets/scripts/registry/pack-api';
import { LOOT } from './loot';
import { PIECES } from './pieces';
import { PLACE_RULES } from './place-rules';

/** Throws, naming the piece or rule, if any of it is wrong. */
export function drawStandardPlaces(): PlaceTables {
  const places: PackPlaces = { pieces: PIECES, places: PLACE_RULES, loot: LOOT };
  checkPackDefinitions({ name: BASE_PACK.name, ...places });
  const content = new Content([BASE_PACK]);
  const writer = new PlaceTableWriter((name, what) => content.defines(name, what));
  writer.add(places);
  const fault = findPlaceFault(writer.tables, NO_PLACES);
  if (fault) throw new Error(`${fault}.`);
  return writer.tables;
}
