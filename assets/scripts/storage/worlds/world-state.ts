import * as v from 'valibot';
import { integerIn, numberIn } from '../../core/schemas';
import type { Course } from '../../protocol/course';
import type { Progress } from '../../protocol/saved-data';
import { RULES_SCHEMA } from '../../protocol/world-rules';
import { type Mode, MODES } from '../../registry/definitions/common';
import { LAND_TABLES } from '../../registry/land/land-schema';
import { LAND_VERSION } from '../../registry/land/land-tables';
import { HEIGHTS } from '../../voxel/coordinates';
import { allowsHeight, terrainOf, type Preset, PRESETS, type WorldSpec } from '../../worldgen/world-spec';
import { fault } from '../faults';
import { checkStored } from '../stored-json';
import { upgradeFormat1 } from './format-1';
import { ENTITY_ID_SCHEMA, NAMED_VALUES, PLACE_SCHEMA, PLAYER_SCHEMA } from './saved-schemas';

/** Everything about a world but its chunks. */
export interface WorldState extends WorldSpec, Progress {
  readonly name: string;
  readonly mode: Mode;
  /** The features without which a game would harm this world. One that lacks any of them refuses it. */
  readonly requires: readonly string[];
  /** Milliseconds since 1970. */
  readonly playedAt: number;
  /** The id of the friend's link that made it. */
  readonly visit?: string;
  /** Set on the example world. Its name and seed are no proof, as a player can type those. */
  readonly isExample?: boolean;
  /** Set on the world that a first launch made, until the player has chosen how to play in it. */
  readonly isUnplayed?: boolean;
  /** `copy` or `backup`, for a world that was made from another. Later versions may add other words. */
  readonly source?: string;
  /** The names of the packs that it was last played with. By default, those that it was made with. */
  readonly playedWith?: readonly string[];
  /** What a server found as it took a snapshot. It counts nowhere else, and is found afresh at every upload. */
  readonly course?: Course;
}

/** The features that this version knows. One that stores something which older versions would lose adds a name here. */
const FEATURES: readonly string[] = ['land'];

/** What a new world of this spec requires. A game that ignored its land tables would generate other land. */
export function featuresOf({ land }: WorldSpec): string[] {
  return land ? ['land'] : [];
}

/** These fields are read first, to tell a world that a newer version saved from a damaged one. */
const VERSION_SCHEMA = v.object({
  preset: v.string(),
  terrain: integerIn(1, Infinity),
  requires: v.array(v.string()),
  land: v.optional(v.object({ version: integerIn(1, Infinity) })),
});

const STATE_SCHEMA = v.looseObject({
  ...VERSION_SCHEMA.entries,
  name: v.string(),
  seed: v.string(),
  preset: v.picklist(PRESETS),
  height: v.picklist(HEIGHTS),
  packs: v.array(v.string()),
  land: v.optional(LAND_TABLES),
  playedWith: v.optional(v.array(v.string())),
  mode: v.picklist(MODES),
  firstMode: v.optional(v.picklist(MODES)),
  playedAt: numberIn(0, Infinity),
  hour: numberIn(0, 24),
  day: v.optional(integerIn(0, Number.MAX_SAFE_INTEGER)),
  time: v.optional(numberIn(0, Number.MAX_SAFE_INTEGER)),
  memory: v.optional(NAMED_VALUES),
  spawn: PLACE_SCHEMA,
  rules: RULES_SCHEMA,
  nextEntityId: ENTITY_ID_SCHEMA,
  players: v.array(PLAYER_SCHEMA),
  visit: v.optional(v.string()),
  isExample: v.optional(v.boolean()),
  isUnplayed: v.optional(v.boolean()),
  source: v.optional(v.string()),
});

/** `format` is the version of the record that held it. */
export function parseWorldState(stored: unknown, format: number): WorldState {
  const value = format === 1 ? upgradeFormat1(stored) : stored;
  const { preset, terrain, requires, land } = checkStored(value, VERSION_SCHEMA);
  const hasGenerator =
    PRESETS.includes(preset as Preset) &&
    terrain <= terrainOf(preset as Preset) &&
    (land?.version ?? 1) <= LAND_VERSION;
  if (!hasGenerator || !requires.every((feature) => FEATURES.includes(feature))) throw fault('newer');
  const state = checkStored(value, STATE_SCHEMA);
  const ids = new Set(state.players.map(({ id }) => id));
  const isPossible = terrain === terrainOf(state.preset) && allowsHeight(state.preset, state.height);
  if (!isPossible || ids.size < state.players.length) throw fault('damaged');
  return state;
}
