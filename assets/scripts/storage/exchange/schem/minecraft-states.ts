/** Between our cells and Minecraft's block states, such as `minecraft:oak_stairs[facing=east,half=top]`. */
import { FALLING } from '../../../world/block-kinds';
import { BLOCK_TABLE } from '../../../world/block-table';
import type { BlockState, StateValue } from '../../../world/block-types';
import { BLOCK_NAMES, blockId, describeState, parseState } from '../../../world/blocks';
import { FACE_NAMES } from '../../../world/coordinates';
import { joinName, splitName, type NamedState } from '../cell-names';
import { ourName, theirName } from './minecraft-names';
import { chooseStandIn } from './stand-ins';

/** In the order of `FACE_NAMES`, in which opposites are neighbours. */
const DIRECTIONS = ['east', 'west', 'up', 'down', 'south', 'north'];

const WHOLE_BLOCKS: Readonly<Record<string, string | undefined>> = {
  plank_slab: 'planks',
  cobblestone_slab: 'cobblestone',
  stone_brick_slab: 'stone_bricks',
  roof_tile_slab: 'roof_tiles',
};

/** Ours face whoever placed them, and theirs face away. 1 if a block's facing must be reversed. */
function reversal(ours: string): number {
  return Number(ours.endsWith('_stairs') || ours.endsWith('door'));
}

export interface Translation {
  readonly cell: number;
  /** Their name, if the cell is only a stand-in for it. */
  readonly lacked: string | null;
}

export function fromMinecraft(text: string): Translation {
  const theirs = splitName(text);
  const counterpart = ourName(theirs.name);
  const chosen = counterpart ?? chooseStandIn(theirs);
  const block = blockId((theirs.state.type === 'double' && WHOLE_BLOCKS[chosen]) || chosen);
  const wanted = wantedState(chosen, theirs);
  const state: BlockState = {};
  for (const { name, values } of BLOCK_TABLE[block].states ?? []) {
    const value = wanted[name];
    if (value !== undefined && values.includes(value)) state[name] = value;
  }
  return { cell: block | (parseState(block, state) << 8), lacked: counterpart ? null : theirs.name };
}

/** Every property that could be carried over. A block takes those that it has. */
function wantedState(ours: string, { state }: NamedState): Record<string, StateValue | undefined> {
  const direction = DIRECTIONS.indexOf(state.facing ?? '');
  return {
    facing: direction < 0 ? undefined : FACE_NAMES[direction ^ reversal(ours)],
    half: ['top', 'upper'].includes(state.half ?? state.type ?? '') ? 'upper' : 'lower',
    axis: state.axis,
    open: state.open === 'true',
    level: Math.min(FALLING, Number(state.level)),
    age: Number(state.age) >> 1,
    // Their leaves live further from a trunk than ours, and would wither here.
    placed: true,
  };
}

export function toMinecraft(cell: number): string {
  const ours = BLOCK_NAMES[cell & 255];
  const { facing, half, axis, open, lit, level, age, placed } = describeState(cell & 255, cell >> 8);
  let name = theirName(ours);
  if (name === undefined) return 'minecraft:stone';
  const state: BlockState = {};
  if (facing !== undefined && !(ours === 'torch' && facing === '+y')) {
    state.facing = DIRECTIONS[FACE_NAMES.findIndex((face) => face === facing) ^ reversal(ours)];
    if (ours === 'torch') name = 'wall_torch';
  }
  if (ours.endsWith('door')) Object.assign(state, { half, open, hinge: 'left' });
  else if (half !== undefined)
    state[ours.endsWith('_slab') ? 'type' : 'half'] = half === 'upper' ? 'top' : 'bottom';
  if (axis !== undefined) state.axis = axis;
  if (ours === 'furnace') state.lit = lit;
  if (level !== undefined) state.level = level;
  if (age !== undefined) state.age = Math.round((Number(age) * 7) / 3);
  if (placed !== undefined) state.persistent = true;
  return joinName(`minecraft:${name}`, state);
}
