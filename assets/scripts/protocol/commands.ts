/**
 * All that a player can do, as plain data. `Simulation.submit` checks a command against its schema here, and then
 * applies it with the handler of the same type in sim/commands.
 */
import * as v from 'valibot';
import { hypot } from '../core/exact-math';
import { integerIn, numberIn } from '../core/schemas';
import type { Callback } from '../core/work';
import { CONTENT_NAME, MODES } from '../registry/definitions/common';
import { STACK_LIMIT } from '../registry/items';
import { WORLD_BORDER } from '../voxel/coordinates';
import { type Blueprint, LARGEST_MEMORY, LARGEST_SIDE } from './blueprint';
import { COLUMN_FIELDS, GUIDE_SCHEMA, PIN_SYMBOLS } from './exploration';
import { CARRIED_SLOTS, FULL_HEALTH, HOTBAR_SLOTS, INVENTORY_SLOTS } from './player-constants';
import { LONGEST_TYPED_SIGN, SIGN_TEXT } from './sign-text';
import { PHRASES } from './social';
import {
  BRUSHES,
  type GreyPicture,
  LARGEST_BRUSH_RADIUS,
  LARGEST_SPHERE_RADIUS,
  SHAPES,
  TOOL_ACTIONS,
  TOOLS,
} from './tools';
import { WEATHER_CHOICES } from './weather';
import { RULES_SCHEMA } from './world-rules';

const COORDINATE = numberIn(-WORLD_BORDER, WORLD_BORDER);
const POINT = v.object({ x: COORDINATE, y: COORDINATE, z: COORDINATE });
/** The range is wider than the world, so that the handler can say why a place outside it is refused. */
const WHOLE = integerIn(-2 * WORLD_BORDER, 2 * WORLD_BORDER);
const CELL = v.object({ x: WHOLE, y: WHOLE, z: WHOLE });
const NAME = v.pipe(v.string(), v.maxLength(64));
const FINITE = numberIn(-Number.MAX_VALUE, Number.MAX_VALUE);
/** Keys, a stick and a script add up, so this may exceed 1. Movement limits the result to full speed. */
const PUSH = numberIn(-8, 8);
const BAG_SLOT = integerIn(0, INVENTORY_SLOTS - 1);
const CARRIED_SLOT = integerIn(0, CARRIED_SLOTS - 1);
const ID = integerIn(0, Number.MAX_SAFE_INTEGER);
/** A slot of the player's bag or of what they wear, or with `at`, of the container there. */
const SLOT = v.object({ slot: CARRIED_SLOT, at: v.optional(CELL) });
const STEP_BY = v.picklist([-1, 1]);

const DIRECTION = v.custom<readonly [number, number, number]>(
  (aim) =>
    Array.isArray(aim) &&
    aim.length === 3 &&
    aim.every(Number.isFinite) &&
    Math.abs(hypot(Number(aim[0]), Number(aim[1]), Number(aim[2])) - 1) < 1e-6,
  'Expected a vector of length 1',
);

/** As in `Uint16Array`. Unlike `instanceof`, it also works for a value from another JavaScript context. */
const classOf = (value: unknown): string => Object.prototype.toString.call(value).slice(8, -1);
const isSide = (side: unknown): boolean =>
  Number.isInteger(side) && Number(side) >= 1 && Number(side) <= LARGEST_SIDE;
/** A blueprint may hold the item of a missing pack, but a save with a malformed name could not be read again. */
const STORED_NAME = v.pipe(v.string(), v.regex(CONTENT_NAME), v.notValue('air'));
const STACKS = v.array(
  v.object({
    slot: BAG_SLOT,
    name: STORED_NAME,
    count: integerIn(1, STACK_LIMIT),
    wear: integerIn(0, 0xffff),
  }),
);

const BLUEPRINT = v.custom<Blueprint>((value) => {
  const {
    width,
    height,
    depth,
    cells,
    contents,
    memories = new Map(),
    texts = new Map(),
  } = (value ?? {}) as Blueprint;
  if (
    ![width, height, depth].every(isSide) ||
    classOf(cells) !== 'Uint16Array' ||
    classOf(contents) !== 'Map' ||
    classOf(memories) !== 'Map' ||
    classOf(texts) !== 'Map' ||
    !v.is(v.array(SIGN_TEXT), Array.from(texts.values())) ||
    !v.is(v.array(integerIn(0, LARGEST_MEMORY)), Array.from(memories.values()))
  )
    return false;
  return cells.length === width * height * depth && v.is(v.array(STACKS), Array.from(contents.values()));
}, 'Expected a blueprint');

const PICTURE = v.custom<GreyPicture>((value) => {
  const { width, height, greys } = (value ?? {}) as GreyPicture;
  return (
    isSide(width) && isSide(height) && classOf(greys) === 'Uint8Array' && greys.length === width * height
  );
}, 'Expected a grey picture');

const BLOCK = v.object({ name: NAME, state: v.record(v.string(), v.unknown()) });
const TURNS = integerIn(0, 3);
const POSE = v.object({ turns: TURNS, isFlipped: v.boolean() });
const MIRROR_FIELDS = {
  axis: v.picklist(['x', 'z']),
  at: v.pipe(numberIn(-2 * WORLD_BORDER, 2 * WORLD_BORDER), v.multipleOf(0.5)),
};
const MIRROR = v.nullable(v.object(MIRROR_FIELDS));

/** By type, the other fields of each command. */
const SCHEMAS = {
  // The body.
  /** What the controls ask for. It holds until the next one. */
  input: v.object({
    forward: PUSH,
    right: PUSH,
    held: integerIn(0, 255),
    pressed: integerIn(0, 127),
    aim: DIRECTION,
    creature: v.optional(ID),
  }),
  /** In degrees. */
  look: v.object({ yaw: FINITE, pitch: FINITE }),
  fly: v.object({ on: v.boolean() }),
  configure: v.object({ autoJump: v.boolean(), canMove: v.boolean(), canBuild: v.boolean() }),

  // The bag and containers.
  select: v.object({ slot: integerIn(0, HOTBAR_SLOTS - 1) }),
  moveStack: v.object({ from: SLOT, to: SLOT }),
  /** Moves a stack to wherever it fits in the container at `to`, or in the bag if there is no `to`. */
  sendStack: v.object({ from: SLOT, to: v.optional(CELL), onlyHalf: v.optional(v.boolean()) }),
  /** Joins and orders the stacks of the container at `at`, or else those of the bag above the hotbar. */
  sortStacks: v.object({ at: v.optional(CELL) }),
  /** Sends the container every stack above the hotbar of which it has some already. */
  quickStack: v.object({ at: CELL }),
  /** Replies with the slot that took half, or −1. */
  splitStack: v.object({ slot: BAG_SLOT }),
  throwStack: v.object({ slot: CARRIED_SLOT }),
  /** These two give an index into `Content.recipes` or `Content.trades`, and reply with whether it was made. */
  craft: v.object({
    recipe: integerIn(0, 0xffff),
    /** Default 1. It stops early once there are no more ingredients, or no more room. */
    times: v.optional(integerIn(1, STACK_LIMIT)),
  }),
  trade: v.object({ trade: integerIn(0, 0xffff) }),
  /** Puts an item of the creative palette in the hand. */
  takeFromPalette: v.object({ item: NAME }),

  // What hooks ask of a player.
  /** Picks a choice of the talk with this number. Replies with whether it was done. */
  choose: v.object({ talk: ID, choice: ID }),
  /** For the creature that the player was last asked to name. An empty name takes its name away. */
  nameCreature: v.object({ creature: ID, name: v.pipe(v.string(), v.maxLength(LONGEST_TYPED_SIGN)) }),

  // Building.
  adjustPart: v.object({ at: CELL, change: v.picklist(['turn', 'more', 'less']) }),
  /** The text is tidied, and an empty one wipes the sign. Replies with whether there was a sign in reach. */
  writeSign: v.object({ at: CELL, text: v.pipe(v.string(), v.maxLength(LONGEST_TYPED_SIGN)) }),
  /** Puts a block down from the bag, lying as its state says, as for a blueprint. Replies with whether it was placed. */
  placeBlock: v.object({ at: CELL, block: BLOCK }),
  /** Has the player remember which blueprint they are building by hand. `at` is its lowest corner, once it is turned. */
  setPlan: v.object({ plan: v.nullable(v.object({ blueprint: NAME, at: CELL, turns: TURNS })) }),
  chooseTool: v.object({ tool: v.picklist(TOOLS) }),
  useTool: v.object({ action: v.picklist(TOOL_ACTIONS) }),
  adjustTool: v.object({ setting: v.picklist(['lift', 'liftFirstCorner', 'resize']), by: STEP_BY }),
  /** Puts a blueprint on the clipboard, and with `toPaste` also chooses the paste tool. */
  holdBlueprint: v.object({ blueprint: BLUEPRINT, toPaste: v.boolean() }),
  /** Chooses the stamp tool, which shapes the ground by the brightness of this picture. */
  holdRelief: v.object({ picture: PICTURE }),
  /** Replies with a blueprint. */
  readSelection: v.object({}),
  undo: v.object({}),
  redo: v.object({}),
  /** Stops the running building operation, and takes back what it has done so far. */
  cancel: v.object({}),

  // Playing together. Each replies with whether it was done, since a player may do these only so often.
  wave: v.object({}),
  /** `phrase` is an index into `PHRASES`. */
  say: v.object({ phrase: integerIn(0, PHRASES.length - 1) }),
  /** Marks a place for everybody, for some seconds. */
  point: v.object({ at: POINT }),
  /** Moves the player to the side of the one with this id. */
  goTo: v.object({ player: NAME }),
  /** In a shown course, says where a racer is. It only moves their figure, since a run is checked apart from the room. */
  standAt: v.object({ at: POINT }),

  // The player's own map.
  /** Adds a pin, or changes the one that is there. Replies with whether there was room for it. */
  setPin: v.object({ ...COLUMN_FIELDS, symbol: integerIn(0, PIN_SYMBOLS.length - 1) }),
  removePin: v.object(COLUMN_FIELDS),
  /** Chooses where the pointer leads. Null puts it away. */
  setGuide: v.object({ to: GUIDE_SCHEMA }),

  // What the building tools send. The tools themselves run beside the player's view, which in a room is on the client.
  /** `radius` is for a sphere, which is centred on `from`. `replaces` is for the shape `replace`. */
  buildShape: v.object({
    shape: v.picklist(SHAPES),
    from: CELL,
    to: CELL,
    radius: integerIn(1, LARGEST_SPHERE_RADIUS),
    block: BLOCK,
    replaces: v.nullable(BLOCK),
    mirror: MIRROR,
  }),
  /** `at` is the lowest corner, once the blueprint has been given its pose. */
  pasteBuild: v.object({ blueprint: BLUEPRINT, at: CELL, pose: POSE, mirror: MIRROR }),
  /** Moves what is in the box between `from` and `to`. `at` and `pose` are as for `pasteBuild`. */
  moveBuild: v.object({ from: CELL, to: CELL, at: CELL, pose: POSE }),
  /** `side` is the longer one, and `rise` the height of white above `at`. Both are in blocks. */
  stampRelief: v.object({
    picture: PICTURE,
    at: CELL,
    side: integerIn(1, LARGEST_SIDE),
    rise: integerIn(1, 4 * LARGEST_SIDE),
    turns: TURNS,
  }),
  /** One dab of a brush. `level` is the height of the ground where its stroke began, and `coat` is for painting. */
  dab: v.object({
    brush: v.picklist(BRUSHES),
    at: CELL,
    radius: integerIn(1, LARGEST_BRUSH_RADIUS),
    startsStroke: v.boolean(),
    level: integerIn(0, LARGEST_SIDE),
    coat: BLOCK,
    mirror: MIRROR,
  }),
  /** The plane across which building by hand is repeated, with the cell at which it is drawn. */
  setMirror: v.object({ plane: v.nullable(v.object({ ...MIRROR_FIELDS, ...CELL.entries })) }),

  // For the owner, and for builders in creative mode. This is how scripts act.
  setBlock: v.object({ at: CELL, block: NAME, state: v.record(v.string(), v.unknown()) }),
  fill: v.object({ from: CELL, to: CELL, block: NAME }),
  /** `at` is its lowest corner. Replies with the number of blocks placed. */
  paste: v.object({ blueprint: BLUEPRINT, at: CELL }),
  /** Replies with a blueprint. */
  copy: v.object({ from: CELL, to: CELL }),
  teleport: v.object({ to: POINT }),
  give: v.object({ item: NAME, count: integerIn(0, Number.MAX_SAFE_INTEGER) }),
  spawn: v.object({ kind: NAME, at: POINT }),
  setTime: v.object({ hour: numberIn(0, 24) }),
  setWeather: v.object({ weather: v.picklist(WEATHER_CHOICES) }),
  setRules: v.object({ rules: RULES_SCHEMA }),
  setMode: v.object({ mode: v.picklist(MODES) }),
  /** Replies with whether it did any harm. */
  hurt: v.object({ points: integerIn(1, FULL_HEALTH) }),
  setHealth: v.object({ health: integerIn(0, FULL_HEALTH) }),
};

export type CommandType = keyof typeof SCHEMAS;
export const COMMAND_TYPES = Object.keys(SCHEMAS) as readonly CommandType[];
export type CommandOf<T extends CommandType> = { readonly type: T } & Readonly<
  v.InferOutput<(typeof SCHEMAS)[T]>
>;
export type Command = { [T in CommandType]: CommandOf<T> }[CommandType];
export type SlotAddress = v.InferOutput<typeof SLOT>;

/** A block as a command names it. Ids are never sent, since they differ between programs. */
export type NamedBlock = v.InferOutput<typeof BLOCK>;

/** What a command gives back. Most give nothing. */
export type Outcome = boolean | number | Blueprint | void;

/** Sends a command for one player. `reply` hears when it is done, or why it was refused. */
export type Send = (command: Command, reply?: Callback<Outcome>) => void;

/** Gives the value back if it is a command, and otherwise throws an error that says what is wrong with it. */
export function checkCommand(value: unknown): Command {
  const type = (value as Partial<Command> | null | undefined)?.type as CommandType;
  if (!COMMAND_TYPES.includes(type))
    throw new TypeError(`A command's type is one of ${COMMAND_TYPES.join(', ')}.`);
  const { issues } = v.safeParse(SCHEMAS[type], value, { abortEarly: true });
  if (issues)
    throw new TypeError(
      `The command "${type}" has a bad "${v.getDotPath(issues[0])}". ${issues[0].message}.`,
    );
  return value as Command;
}
