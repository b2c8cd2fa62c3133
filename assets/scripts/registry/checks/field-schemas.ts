/**
 * The type and range of each field of a definition. A pack may be plain JavaScript, so its types cannot be relied on.
 * The compiler insists that a new field of a definition is listed here too.
 */
import * as v from 'valibot';
import { integerIn, numberIn } from '../../core/schemas';
import { TERMINAL_NAMES } from '../blocks/terminals';
import { type BlockDefinition, FORMS, SUPPORTS } from '../definitions/block-definition';
import { MOST_CREATURE_STATES } from '../creature-states';
import { BLOCK_SOUNDS, GROUPS } from '../definitions/common';
import type { CreatureDefinition } from '../definitions/creature-definition';
import type { ItemDefinition } from '../definitions/item-definition';
import type { BlueprintDefinition, GoalDefinition, Pack } from '../definitions/pack';
import { NO_PERKS, WORN_PLACES } from '../definitions/perks';
import { BIOMES } from '../land/biomes';
import { NAME } from '../land/land-fields';
import { LOOT_TABLES } from '../land/places/place-fields';
import { ART_FIELDS, SOUND_NAME, TILE_NAME } from './art-checks';

export type FieldSchemas<T> = Readonly<Record<keyof T, v.GenericSchema>>;

const FLAG = v.boolean();
const HOOK = v.function();
const TEXT = v.string();
const AMOUNT = numberIn(0, Infinity);
export const LABEL = v.object({ en: TEXT, zh: TEXT });
const TEXTS = v.array(TEXT);
const GROUP = v.nullable(v.picklist(GROUPS));
const LIST = v.custom(Array.isArray, ({ received }) => `Expected a list but received ${received}`);

export const TILES_SCHEMA = v.strictObject({
  side: TEXT,
  top: v.optional(TEXT),
  bottom: v.optional(TEXT),
  front: v.optional(TEXT),
});
const YIELD_SHAPE = "Expected a list such as [['stick', 2], ['coal', 1, 0.5]]";
export const YIELDS = v.array(
  v.pipe(
    v.custom<unknown[]>(Array.isArray, YIELD_SHAPE),
    v.strictTuple([TEXT, v.optional(integerIn(0, 64)), v.optional(numberIn(0, 1))], YIELD_SHAPE),
  ),
  YIELD_SHAPE,
);
const TERMINAL_FACES = ['sides', 'above', 'below', 'flanks', 'left', 'right', 'back', 'front'];
const SIXTEENTHS = numberIn(-128, 128);
const BOX = v.pipe(v.array(SIXTEENTHS), v.length(6));
export const WRITING = v.strictObject({ box: BOX, ink: integerIn(0, 0xffffff) });

/** Blueprints spell a state as `log[axis=x]`, so these may hold none of that punctuation. */
const STATE_WORD = v.pipe(
  TEXT,
  v.regex(/^[\w+.:-]{1,32}$/, 'Expected 1 to 32 letters, digits and signs from "_+.:-"'),
);
const STATES = v.array(
  v.object({ name: STATE_WORD, values: v.array(v.union([v.number(), FLAG, STATE_WORD])) }),
);

const PERKS = v.record(v.picklist(Object.keys(NO_PERKS)), v.optional(numberIn(-1, 20)));
const SECONDS = numberIn(0, 600);
const BLOCKS = numberIn(0, 64);

export const PACK_FIELDS: FieldSchemas<Pack> = {
  name: v.pipe(
    TEXT,
    v.regex(/^[a-z0-9_]{1,32}$/, 'It must be 1 to 32 lower-case letters, digits and underscores'),
  ),
  version: v.pipe(TEXT, v.maxLength(32)),
  blocks: LIST,
  items: LIST,
  creatures: LIST,
  recipes: LIST,
  smelting: LIST,
  fuels: LIST,
  trades: LIST,
  substitutes: v.record(TEXT, TEXTS),
  goals: LIST,
  effects: v.array(v.strictObject({ name: NAME, label: LABEL, item: TEXT, perks: PERKS })),
  sources: v.array(
    v.strictObject({ where: LABEL, rows: v.array(v.pipe(TEXTS, v.minLength(1))), place: v.optional(TEXT) }),
  ),
  collections: v.array(
    v.strictObject({ label: LABEL, items: v.optional(TEXTS), creatures: v.optional(TEXTS) }),
  ),
  notes: HOOK,
  blueprints: LIST,
  ores: LIST,
  plants: LIST,
  structures: LIST,
  pieces: LIST,
  places: LIST,
  loot: LOOT_TABLES,
  folders: v.array(v.strictObject({ name: TEXT, label: LABEL, items: v.optional(TEXTS) })),
  roles: v.strictObject({
    deathBundle: v.optional(TEXT),
    hutKeeper: v.optional(TEXT),
    staples: v.optional(TEXTS),
    course: v.optional(v.pipe(TEXTS, v.length(3))),
    creativeHotbar: v.optional(v.pipe(TEXTS, v.maxLength(9))),
  }),
  texts: v.array(LABEL),
  ...ART_FIELDS,
};

export const BLOCK_FIELDS: FieldSchemas<BlockDefinition> = {
  name: NAME,
  label: LABEL,
  tiles: v.lazy((tiles) =>
    typeof tiles === 'object'
      ? v.nullable(TILES_SCHEMA)
      : v.function('Expected { side }, a function that gives one, or null'),
  ),
  group: GROUP,
  family: v.strictObject({ material: NAME, form: NAME, kind: v.optional(NAME), color: v.optional(NAME) }),
  form: v.picklist(FORMS),
  translucent: FLAG,
  hardness: AMOUNT,
  grade: integerIn(1, 255),
  sound: v.picklist(BLOCK_SOUNDS),
  noise: SOUND_NAME,
  yields: HOOK,
  creativeOnly: FLAG,
  states: STATES,
  shape: HOOK,
  collision: HOOK,
  model: HOOK,
  farModel: HOOK,
  passable: FLAG,
  replaceable: FLAG,
  support: v.picklist(SUPPORTS),
  joins: TEXTS,
  corners: TEXT,
  hugsWall: FLAG,
  seat: numberIn(0, 16),
  displays: v.array(v.strictTuple([SIXTEENTHS, SIXTEENTHS, SIXTEENTHS, numberIn(1, 32)])),
  displaysOnly: v.picklist(GROUPS),
  writing: HOOK,
  doubled: TEXT,
  waterlogged: FLAG,
  sheds: FLAG,
  soil: FLAG,
  falls: FLAG,
  climbable: FLAG,
  trunk: FLAG,
  bed: FLAG,
  slots: integerIn(1, 36),
  smelts: FLAG,
  usedByDigging: FLAG,
  visitorsMayUse: FLAG,
  updateDelay: AMOUNT,
  updatesWhenSet: FLAG,
  fluid: v.strictObject({
    delay: AMOUNT,
    thickness: integerIn(1, 8),
    burns: v.optional(integerIn(0, 255)),
    meet: v.optional(HOOK),
  }),
  part: v.strictObject({
    terminals: v.record(v.picklist(TERMINAL_FACES), v.optional(v.picklist(TERMINAL_NAMES))),
    rule: v.optional(HOOK),
    setting: v.optional(HOOK),
    senses: v.optional(v.picklist(['daylight', 'weight'])),
    shows: v.optional(TEXT),
    piston: v.optional(v.strictObject({ head: TEXT, grips: FLAG })),
    worksDoors: v.optional(FLAG),
    dial: v.optional(v.strictObject({ property: TEXT, describe: HOOK, onChange: v.optional(HOOK) })),
    reach: v.optional(integerIn(0, 64)),
    guide: v.optional(LABEL),
    onSignal: v.optional(HOOK),
  }),
  light: integerIn(0, 15),
  icon: TILE_NAME,
  iconState: v.record(TEXT, v.union([TEXT, v.number(), FLAG])),
  standsForColor: FLAG,
  onUse: HOOK,
  canPlace: HOOK,
  onPlace: HOOK,
  canBreak: HOOK,
  onBreak: HOOK,
  onNeighbourChange: HOOK,
  onRandomTick: HOOK,
  onStand: HOOK,
  onRemove: HOOK,
  onUpdate: HOOK,
  onCatchUp: HOOK,
  onBlast: HOOK,
};

export const ITEM_FIELDS: FieldSchemas<ItemDefinition> = {
  name: NAME,
  label: LABEL,
  group: GROUP,
  icon: TILE_NAME,
  creativeOnly: FLAG,
  tool: v.strictObject({
    suits: v.array(v.picklist(BLOCK_SOUNDS)),
    grade: AMOUNT,
    speed: AMOUNT,
    uses: integerIn(1, 0xffff),
    damage: AMOUNT,
  }),
  worn: v.strictObject({
    on: v.picklist(WORN_PLACES),
    perks: v.optional(PERKS),
    uses: v.optional(integerIn(1, 0xffff)),
  }),
  glider: TEXT,
  isRanged: FLAG,
  about: LABEL,
  places: TEXT,
  leftOver: TEXT,
  single: FLAG,
  onUseHeld: HOOK,
};

export const CREATURE_MODEL = v.array(
  v.strictObject({
    box: BOX,
    skin: TILE_NAME,
    front: v.optional(TILE_NAME),
    swing: v.optional(SIXTEENTHS),
    sway: v.optional(integerIn(0, 7)),
  }),
);

export const CREATURE_FIELDS: FieldSchemas<CreatureDefinition> = {
  kind: NAME,
  label: LABEL,
  temper: v.picklist(['shy', 'enemy', 'trader', 'object', 'missile']),
  halfWidth: numberIn(0.01, 2),
  height: numberIn(0.01, 8),
  health: numberIn(0.01, 1e6),
  speed: numberIn(0, 64),
  damage: numberIn(0, 1e6),
  attacks: v.array(
    v.strictObject({
      reach: BLOCKS,
      nearest: v.optional(BLOCKS),
      warning: SECONDS,
      damage: v.optional(numberIn(0, 1e6)),
      rest: SECONDS,
      cooldown: v.optional(SECONDS),
      when: v.optional(HOOK),
      onWarn: v.optional(HOOK),
      onStrike: v.optional(HOOK),
    }),
  ),
  keepsAway: BLOCKS,
  isGuardian: FLAG,
  hovers: numberIn(0, 16),
  opensDoors: FLAG,
  mount: v.strictObject({
    seat: numberIn(0, 4),
    speed: BLOCKS,
    waterSpeed: BLOCKS,
    draught: numberIn(0, 2),
    jump: numberIn(0, 16),
  }),
  isIntangible: FLAG,
  glows: FLAG,
  about: LABEL,
  portrait: TILE_NAME,
  hops: FLAG,
  swims: FLAG,
  aquatic: FLAG,
  voice: SOUND_NAME,
  yields: YIELDS,
  habitat: v.strictObject({
    light: v.picklist(['day', 'night', 'cave']),
    on: v.optional(TEXTS),
    heights: v.optional(v.strictTuple([integerIn(0, 255), integerIn(0, 255)])),
    biomes: v.optional(v.array(v.picklist(BIOMES))),
    herd: integerIn(1, 255),
    fromDay: v.optional(AMOUNT),
  }),
  model: CREATURE_MODEL,
  states: v.pipe(
    STATES,
    v.check(
      (states) => states.reduce((count, { values }) => count * values.length, 1) <= MOST_CREATURE_STATES,
      `Expected at most ${MOST_CREATURE_STATES} combinations`,
    ),
  ),
  modelIn: HOOK,
  onStruck: HOOK,
  onImpact: HOOK,
  canStrike: HOOK,
  onSpawn: HOOK,
  onUse: HOOK,
  onUpdate: HOOK,
  onHurt: HOOK,
  onDeath: HOOK,
};

export const GOAL_FIELDS: FieldSchemas<GoalDefinition> = {
  name: v.pipe(TEXT, v.minLength(1), v.maxLength(64)),
  label: LABEL,
  item: TEXT,
  others: TEXTS,
  hint: LABEL,
  place: TEXT,
  without: TEXT,
  deed: v.pipe(
    TEXT,
    v.regex(/^(sawDawn|traded|.+:.+)$/, 'Expected sawDawn, traded, or a name such as "mill:ground_flour"'),
  ),
};

export const BLUEPRINT_FIELDS: FieldSchemas<BlueprintDefinition> = {
  id: v.pipe(TEXT, v.minLength(1), v.maxLength(64)),
  label: LABEL,
  size: v.strictTuple([integerIn(0, 127), integerIn(1, 256), integerIn(0, 127)]),
  lockedBy: TEXT,
  draw: HOOK,
};
