/** Every building and ornament of the game's villages, temples, towers, ruins, wrecks and tombs. */
import type { PieceDefinition } from '../../assets/scripts/registry/pack-api';
import { RUINS } from './remains/ruins';
import { WRECKS } from './remains/wrecks';
import { TEMPLE_GROUNDS } from './temples/grounds';
import { TEMPLE_HALLS } from './temples/halls';
import { TOMB_ENTRANCES } from './tombs/entrance';
import { TOMB_HALLS } from './tombs/halls';
import { TOMB_PUZZLES } from './tombs/puzzles';
import { TOMB_TRAPS } from './tombs/traps';
import { LANDMARKS } from './towers/landmarks';
import { WATCHTOWERS } from './towers/watchtowers';
import { EARTH_HOUSES, EARTHEN } from './villages/earth';
import { GARDENS } from './villages/gardens';
import { GATES } from './villages/gates';
import { HUIZHOU, HUIZHOU_HOUSES } from './villages/huizhou';
import { publicBuildings } from './villages/public-buildings';
import { STILT, STILT_HOUSES } from './villages/stilt';
import { STREET_PIECES } from './villages/streets';
import { THATCH, THATCH_HOUSES } from './villages/thatch';
import { workshops } from './villages/workshops';

export const PIECES: readonly PieceDefinition[] = [
  ...HUIZHOU_HOUSES,
  ...STILT_HOUSES,
  ...THATCH_HOUSES,
  ...EARTH_HOUSES,
  ...workshops(HUIZHOU, ['school', 'herbalist', 'smithy']),
  ...workshops(STILT, ['carpenter', 'herbalist']),
  ...workshops(THATCH, ['smithy', 'carpenter']),
  ...workshops(EARTHEN, ['smithy', 'school']),
  ...publicBuildings(HUIZHOU, ['tea_house', 'stage']),
  ...publicBuildings(STILT, ['tea_house', 'granary']),
  ...publicBuildings(THATCH, ['granary']),
  ...publicBuildings(EARTHEN, ['tea_house', 'stage']),
  ...LANDMARKS,
  ...GATES,
  ...STREET_PIECES,
  ...GARDENS,
  ...TEMPLE_HALLS,
  ...TEMPLE_GROUNDS,
  ...WATCHTOWERS,
  ...RUINS,
  ...WRECKS,
  ...TOMB_ENTRANCES,
  ...TOMB_HALLS,
  ...TOMB_TRAPS,
  ...TOMB_PUZZLES,
];
