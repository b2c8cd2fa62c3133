/** Between our cells and Minecraft's block states, such as `minecraft:oak_stairs[facing=east,half=top]`. */
import { FACE_NAMES } from '../../../../scripts/core/faces';
import { describeState, withState } from '../../../../scripts/registry/blocks/block-states';
import { BLOCK_OF, BLOCKS } from '../../../../scripts/registry/blocks/block-table';
import type { BlockState, StateValue } from '../../../../scripts/registry/definitions/common';
import { FALLING } from '../../../../scripts/registry/definitions/properties';
import { joinName, type NamedState } from '../../../../scripts/storage/blueprints/cell-names';
import { findJavaState, type JavaState, withoutNamespace } from '../data/java-blocks';
import { namedLikeness } from './likenesses';
import { theirName } from './minecraft-names';

/** In the order of `FACE_NAMES`, in which opposites are neighbours. */
const DIRECTIONS = ['east', 'west', 'up', 'down', 'south', 'north'];

const NOTES = { ours: 15, theirs: 25 };
const LONGEST_REPEAT = 4;

/**
 * 1 if a block of theirs, by its name, faces the opposite way from ours. Their stairs face their tall side,
 * their doors face into the doorway, and their repeaters face their input.
 */
function reversal(theirs: string): number {
  return Number(/(stairs|_door|repeater|comparator)$/.test(theirs));
}

/** Takes those of the wanted values that the block has, and its defaults for the rest. */
function nearestCell(block: number, wanted: Record<string, StateValue | undefined>): number {
  const state: BlockState = {};
  for (const { name, values } of BLOCKS[block].states) {
    const value = wanted[name];
    if (value !== undefined && values.includes(value)) state[name] = value;
  }
  return withState(block, state);
}

/** Every property that could be carried over. */
export function wantedState({ name, state }: NamedState): Record<string, StateValue | undefined> {
  // Levers and buttons off a wall still have a facing, which only turns them.
  const direction = DIRECTIONS.indexOf((state.face ?? 'wall') === 'wall' ? (state.facing ?? '') : 'up');
  return {
    facing: direction < 0 ? undefined : FACE_NAMES[direction ^ reversal(name)],
    half: ['top', 'upper'].includes(state.half ?? state.type ?? '') ? 'upper' : 'lower',
    axis: state.axis,
    open: state.open === 'true',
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

/** With every property that their block has, and no other, since some tools misread or refuse anything else. */
export function toJavaState(cell: number): JavaState {
  const block = namedLikeness(BLOCK_OF[cell]);
  const ours = describeState(nearestCell(block, describeState(cell)));
  const listed = theirName(BLOCKS[block].name) as string;
  const name = listed === 'torch' && ours.facing !== '+y' ? 'wall_torch' : listed;
  const given = { ...theirPosture(name, ours), ...theirSettings(ours) };
  const state: Record<string, string> = {};
  for (const key of Object.keys(given)) state[key] = String(given[key]);
  return findJavaState({ name, state }) as JavaState;
}

export function toMinecraft(cell: number): string {
  const { name, state } = toJavaState(cell);
  return joinName(`minecraft:${name}`, state);
}

/** Only the properties that the file gives are compared, since our older files give few. */
export function isWrittenAs(cell: number, { name, state }: NamedState): boolean {
  const written = toJavaState(cell);
  return (
    written.name === withoutNamespace(name) &&
    Object.keys(state).every((key) => state[key] === written.state[key])
  );
}

function theirPosture(name: string, { facing, half, axis, open }: BlockState): BlockState {
  const state: BlockState = {};
  if (facing !== undefined)
    state.facing = DIRECTIONS[FACE_NAMES.findIndex((face) => face === facing) ^ reversal(name)];
  if (name === 'lever' || name.endsWith('_button'))
    return facing === '+y' ? { face: 'floor', facing: 'north' } : { ...state, face: 'wall' };
  if (name.endsWith('_door')) return { ...state, half, open, hinge: 'left' };
  // Our bed is one block, and their head is the half with the pillow.
  if (name.endsWith('_bed')) return { ...state, part: 'head' };
  if (half !== undefined)
    state[name.endsWith('_slab') ? 'type' : 'half'] = half === 'upper' ? 'top' : 'bottom';
  if (axis !== undefined) state.axis = axis;
  return state;
}

function theirSettings(ours: BlockState): BlockState {
  const { lit, level, age, placed, on, steps, pitch, extended, grips } = ours;
  const state: BlockState = {};
  if (lit !== undefined) state.lit = lit;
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
