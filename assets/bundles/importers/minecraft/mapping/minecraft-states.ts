/** Between our cells and Minecraft's block states, such as `minecraft:oak_stairs[facing=east,half=top]`. */
import { FACE_NAMES } from '../../../../scripts/core/faces';
import { describeState } from '../../../../scripts/registry/blocks/block-states';
import type { BlockState, StateValue } from '../../../../scripts/registry/definitions/common';
import { FALLING } from '../../../../scripts/registry/definitions/properties';
import { joinName, type NamedState, splitName } from '../../../../scripts/storage/blueprints/cell-names';
import { findJavaState, type JavaState } from '../data/java-blocks';
import { writtenAs } from './likenesses';

/** In the order of `FACE_NAMES`, in which opposites are neighbours. */
const DIRECTIONS = ['east', 'west', 'up', 'down', 'south', 'north'];

/** Clockwise from above. A sign's or a banner's `rotation` has four steps to each. */
const SIDES = ['south', 'west', 'north', 'east'];

const NOTES = { ours: 15, theirs: 25 };
const LONGEST_REPEAT = 4;

/**
 * 1 if a block of theirs, by its name, faces the opposite way from ours. Their stairs face their tall side,
 * their doors and gates the way that they open, their beds the pillow, and their repeaters the input.
 */
function reversal(theirs: string): number {
  return Number(/(stairs|_door|_gate|_bed|repeater|comparator)$/.test(theirs));
}

/** A quarter of a turn clockwise for each step. */
function turn(side: string, steps: number): string {
  return SIDES[(SIDES.indexOf(side) + steps) & 3];
}

/** The `rotation` of a head starts from the opposite side. */
function firstRotation(name: string): number {
  return /_(skull|head)$/.test(name) ? 2 : 0;
}

function theirFacing({ name, state }: NamedState): string {
  // Levers and buttons off a wall still have a facing, which only turns them.
  if ((state.face ?? 'wall') !== 'wall') return 'up';
  if (state.rotation) return turn('south', firstRotation(name) + Math.round(Number(state.rotation) / 4));
  // A vine names the sides that it clings to.
  if (state.north) return turn(SIDES.find((side) => state[side] === 'true') ?? 'north', 2);
  return state.facing ?? '';
}

/** Every property that could be carried over. */
export function wantedState({ name, state }: NamedState): Record<string, StateValue | undefined> {
  const direction = DIRECTIONS.indexOf(theirFacing({ name, state }));
  const half = state.half ?? state.type;
  const joins = (side: string): boolean => ['true', 'low', 'tall'].includes(state[side] ?? '');
  return {
    facing: direction < 0 ? undefined : FACE_NAMES[direction ^ reversal(name)],
    half: half && (['top', 'upper'].includes(half) ? 'upper' : 'lower'),
    axis: state.axis,
    open: state.open === 'true',
    shape: state.shape,
    hinge: state.hinge,
    part: state.part,
    north: joins('north'),
    east: joins('east'),
    south: joins('south'),
    west: joins('west'),
    post: state.up !== 'false',
    hanging: state.hanging === 'true',
    // A sign that hangs has no stake either.
    mounted: /_wall_|_hanging_/.test(name),
    layers: state.layers && Number(state.layers),
    level: Math.min(FALLING, Number(state.level)),
    age: Number(state.age) >> 1,
    // Their leaves live further from a trunk than ours, and would wither here.
    placed: true,
    on: name.endsWith('lever') && state.powered === 'true',
    steps: Number(state.delay),
    pitch: 1 + Math.round((Number(state.note) * (NOTES.ours - 1)) / (NOTES.theirs - 1)),
    extended: state.extended === 'true',
    grips: state.type === 'sticky',
  };
}

/** What is on a wall is another block there. */
function nameFor(listed: string, { facing, mounted }: BlockState): string {
  if (listed === 'torch' && facing !== undefined && facing !== '+y') return 'wall_torch';
  return mounted ? listed.replace(/(_wall)?_(sign|banner|skull)$/, '_wall_$2') : listed;
}

/** Null if Minecraft has no block of that name. */
function findStateFor(cell: number, theirBlock: string): JavaState | null {
  const ours = describeState(cell);
  const fixed = splitName(theirBlock);
  const name = nameFor(fixed.name, ours);
  const given = {
    ...theirPosture(name, ours),
    ...theirJoins(name, ours),
    ...theirSettings(name, ours),
    ...fixed.state,
  };
  const state: Record<string, string> = {};
  for (const key of Object.keys(given)) state[key] = String(given[key]);
  return findJavaState({ name, state });
}

/** With every property that their block has, and no other, since some tools misread or refuse anything else. */
export function toJavaState(cell: number): JavaState {
  return findStateFor(cell, writtenAs(cell)) as JavaState;
}

/** In the words of 1.20.4. */
export function toMinecraft(cell: number): string {
  const { name, state } = toJavaState(cell);
  return joinName(`minecraft:${name === 'iron_chain' ? 'chain' : name}`, state);
}

/**
 * `theirBlock` is what `writtenAs` gave when the file was written. Only the properties that the file gives are
 * compared, since our older files give few.
 */
export function isWrittenAs(cell: number, named: NamedState, theirBlock = writtenAs(cell)): boolean {
  const written = findStateFor(cell, theirBlock);
  const name = findJavaState(named)?.name;
  return (
    written !== null &&
    (written.name === name || (written.name === 'flower_pot' && name?.startsWith('potted_') === true)) &&
    Object.keys(named.state).every((key) => named.state[key] === written.state[key])
  );
}

/** It may give properties that their block lacks, which are then dropped. */
function theirPosture(name: string, ours: BlockState): BlockState {
  const { half, open, hinge } = ours;
  const facing = DIRECTIONS[FACE_NAMES.findIndex((face) => face === ours.facing) ^ reversal(name)] ?? 'north';
  if (name === 'lever' || name.endsWith('_button'))
    return facing === 'up' ? { face: 'floor', facing: 'north' } : { facing, face: 'wall' };
  if (name === 'vine') return { [turn(facing, 2)]: true };
  // A shutter is an open trapdoor, against whichever side its leaf is on.
  if (name.endsWith('_trapdoor') && hinge !== undefined)
    return { open: true, facing: open ? turn(facing, hinge === 'left' ? -1 : 1) : facing };
  const state: BlockState = { facing, rotation: 4 * SIDES.indexOf(turn(facing, firstRotation(name))) };
  for (const key of ['axis', 'open', 'shape', 'hinge', 'hanging', 'layers']) state[key] = ours[key];
  // Our short bed has a pillow, as their head does.
  state.part = ours.part ?? 'head';
  if (half !== undefined)
    state[name.endsWith('_slab') ? 'type' : 'half'] = name.endsWith('_door')
      ? half
      : half === 'upper'
        ? 'top'
        : 'bottom';
  return state;
}

function theirJoins(name: string, ours: BlockState): BlockState {
  const state: BlockState = {};
  if (ours.north === undefined) return state;
  // With nothing to join, our pane is a cross and theirs is a rod.
  const isCross = /_(pane|bars)$/.test(name) && !SIDES.some((side) => ours[side]);
  // Our walls are as high as their cells.
  for (const side of SIDES)
    state[side] = name.endsWith('_wall') ? (ours[side] ? 'tall' : 'none') : isCross || ours[side];
  const runsThrough = (ours.north && ours.south) || (ours.east && ours.west);
  state.up = ours.post !== false || !runsThrough;
  return state;
}

function theirSettings(name: string, ours: BlockState): BlockState {
  const { lit, level, age, placed, on, steps, pitch, extended, grips } = ours;
  const state: BlockState = {};
  if (lit !== undefined) state.lit = lit;
  // Our candles never go out.
  else if (name.endsWith('candle')) state.lit = true;
  if (level !== undefined) state.level = level;
  if (age !== undefined) state.age = Math.round((Number(age) * 7) / 3);
  if (placed !== undefined) state.persistent = true;
  if (on !== undefined) state.powered = on;
  if (steps !== undefined) state.delay = Math.min(LONGEST_REPEAT, Number(steps));
  if (pitch !== undefined)
    state.note = Math.round(((Number(pitch) - 1) * (NOTES.theirs - 1)) / (NOTES.ours - 1));
  if (extended !== undefined) state.extended = extended;
  if (grips !== undefined) state.type = grips ? 'sticky' : 'normal';
  return state;
}
