/**
 * The shapes of what play keeps in a save. A name need only be well formed, since one that no pack has becomes a
 * placeholder. Fields that are not listed are no error, which leaves room for later versions; docs/formats.md says
 * which of them survive a save.
 */
import * as v from 'valibot';
import { integerIn, integersIn, numberIn } from '../../core/schemas';
import { EXPLORATION_SCHEMA } from '../../protocol/exploration';
import {
  CARRIED_SLOTS,
  FULL_BREATH,
  FULL_FOOD,
  FULL_HEALTH,
  HOTBAR_SLOTS,
  INVENTORY_SLOTS,
} from '../../protocol/player-constants';
import type { ChunkContents } from '../../protocol/saved-data';
import { SIGN_TEXT } from '../../protocol/sign-text';
import { CONTENT_NAME } from '../../registry/definitions/common';
import { STACK_LIMIT } from '../../registry/items';
import { WORLD_BORDER } from '../../voxel/coordinates';

/** Things other than a player may stray a little past the border. */
const COORDINATE = numberIn(-2 * WORLD_BORDER, 2 * WORLD_BORDER);
const PLACE_FIELDS = { x: COORDINATE, y: COORDINATE, z: COORDINATE };
const SHORT_TEXT = v.pipe(v.string(), v.maxLength(64));
export const NAMED_VALUES = v.record(SHORT_TEXT, v.union([SHORT_TEXT, v.number(), v.boolean()]));
export const PLACE_SCHEMA = v.object(PLACE_FIELDS);
export const NAME_SCHEMA = v.pipe(v.string(), v.regex(CONTENT_NAME));
const STACK_FIELDS = { name: NAME_SCHEMA, count: integerIn(1, STACK_LIMIT), wear: integerIn(0, 0xffff) };
const STACKS = v.array(v.object({ ...STACK_FIELDS, slot: integerIn(0, INVENTORY_SLOTS - 1) }));
export const ENTITY_ID_SCHEMA = integerIn(1, Number.MAX_SAFE_INTEGER);
const ENTITY_FIELDS = { ...PLACE_FIELDS, id: v.optional(ENTITY_ID_SCHEMA) };
const SPEED = numberIn(-200, 200);
const FLIGHT = v.object({
  velocity: v.tuple([SPEED, SPEED, SPEED]),
  damage: numberIn(0, Infinity),
  player: v.optional(v.string()),
  target: v.optional(integerIn(0, Number.MAX_SAFE_INTEGER)),
});

export const PLAYER_SCHEMA = v.looseObject({
  ...PLACE_FIELDS,
  id: v.pipe(v.string(), v.nonEmpty()),
  yaw: numberIn(0, 360),
  pitch: numberIn(-90, 90),
  flying: v.boolean(),
  fallen: numberIn(0, Infinity),
  health: numberIn(0, FULL_HEALTH),
  food: numberIn(0, FULL_FOOD),
  breath: numberIn(0, FULL_BREATH),
  selected: integerIn(0, HOTBAR_SLOTS - 1),
  stacks: STACKS,
  bed: v.nullable(PLACE_SCHEMA),
  keepsakes: v.array(PLACE_SCHEMA),
  goals: v.array(v.string()),
  exploration: v.optional(EXPLORATION_SCHEMA),
  worn: v.optional(
    v.array(v.object({ ...STACK_FIELDS, slot: integerIn(0, CARRIED_SLOTS - INVENTORY_SLOTS - 1) })),
  ),
  effects: v.optional(v.array(v.tuple([NAME_SCHEMA, numberIn(0, Infinity)]))),
  seen: v.optional(v.array(NAME_SCHEMA)),
  memory: v.optional(NAMED_VALUES),
  riding: v.optional(ENTITY_ID_SCHEMA),
});

/** For a chunk of a world of this height. */
export function contentsSchema(height: number): v.GenericSchema<ChunkContents> {
  const lastCell = (height << 8) - 1;
  return v.looseObject({
    containers: v.array(
      v.looseObject({
        cell: integerIn(0, lastCell),
        stacks: STACKS,
        heat: integerIn(0, 255),
        progress: integerIn(0, 255),
      }),
    ),
    updates: integersIn(0, lastCell),
    time: v.optional(numberIn(0, Number.MAX_SAFE_INTEGER)),
    missed: v.optional(v.array(v.tuple([integerIn(0, lastCell), integerIn(1, Number.MAX_SAFE_INTEGER)]))),
    collapses: v.optional(integersIn(0, lastCell)),
    parts: integersIn(0, 1 << 20),
    texts: v.optional(v.array(v.tuple([integerIn(0, lastCell), SIGN_TEXT]))),
    drops: v.array(
      v.object({
        ...ENTITY_FIELDS,
        ...STACK_FIELDS,
        thrown: v.optional(v.boolean()),
        thrower: v.optional(v.string()),
      }),
    ),
    creatures: v.array(
      v.looseObject({
        ...ENTITY_FIELDS,
        kind: NAME_SCHEMA,
        yaw: v.number(),
        health: numberIn(0, Infinity),
        state: v.optional(NAMED_VALUES),
        memory: v.optional(NAMED_VALUES),
        name: v.optional(SHORT_TEXT),
        flight: v.optional(FLIGHT),
      }),
    ),
    updateActor: v.optional(v.string()),
    partActor: v.optional(v.string()),
    otherUpdateActors: v.optional(v.array(v.tuple([integerIn(0, lastCell), v.string()]))),
  });
}
