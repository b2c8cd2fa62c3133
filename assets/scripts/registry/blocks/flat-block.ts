/** A block as plain data, with everything that depends on its state worked out. It is all that the worker gets. */

import type { TileName } from '../../baked/tiles';
import { FACE_NAMES } from '../../core/faces';
import type { BlockDefinition, Form, StateProperty } from '../definitions/block-definition';
import { type BlockState, type Box, isList } from '../definitions/common';
import { findTile } from '../tiles';
import { MOST_STATES } from './id-allocator';
import { packTerminals } from './terminals';

export interface FlatState {
  /** Null for the whole cell. */
  readonly shape: readonly Box[] | null;
  /** Null if it is the same as the shape. */
  readonly collision: readonly Box[] | null;
  /** By face, its place in the atlas. */
  readonly tiles: readonly number[];
  /** The axis that its top and bottom lie along. */
  readonly axis: string;
  readonly emission: number;
  /** As `packTerminals` gives them. */
  readonly terminals: number;
}

export interface FlatBlock {
  readonly name: string;
  readonly form: Form;
  readonly isSolid: boolean;
  readonly isShaped: boolean;
  /** Whether it gives off light in any of its states. */
  readonly mayGlow: boolean;
  readonly isPart: boolean;
  readonly isClimbable: boolean;
  readonly states: readonly StateProperty[];
  /** By state. */
  readonly looks: readonly FlatState[];
}

/** A state is a number with a digit for each of the block's properties, the first the lowest. */
export function readState(properties: readonly StateProperty[], state: number): BlockState {
  const described: BlockState = {};
  for (let i = 0; i < properties.length; i++) {
    const { name, values } = properties[i];
    described[name] = values[state % values.length];
    state = Math.floor(state / values.length);
  }
  return described;
}

/** The number of states that a block's properties make. Throws if that is more than a block can have. */
export function countCombinations({ name, states = [] }: BlockDefinition): number {
  const count = states.reduce((product, { values }) => product * values.length, 1);
  if (count >= 1 && count <= MOST_STATES) return count;
  throw new Error(`The block "${name}" has ${count} states, but must have 1 to ${MOST_STATES}.`);
}

export function flattenBlock(definition: BlockDefinition): FlatBlock {
  const {
    name,
    form = definition.model ? 'boxes' : 'cube',
    states = [],
    shape,
    light = 0,
    part,
  } = definition;
  const flattenState = (_: unknown, state: number): FlatState => {
    const described = readState(states, state);
    return {
      shape: shape ? checkShape(shape(described), name) : null,
      collision: definition.collision?.(described) ?? null,
      tiles: chooseTiles(definition, described),
      axis: String(described.axis ?? 'y'),
      emission: described.lit === false ? 0 : light,
      terminals: part ? packTerminals(part.terminals, described) : 0,
    };
  };
  return {
    name,
    form,
    isSolid: !definition.passable,
    isShaped: shape !== undefined,
    mayGlow: light > 0,
    isPart: part !== undefined,
    isClimbable: definition.climbable === true,
    states,
    looks: Array.from({ length: countCombinations(definition) }, flattenState),
  };
}

/**
 * The traits that blocks must agree on to share a low byte. It is null for air and fluids, which share with nothing,
 * since hot loops tell them apart by that byte.
 */
export function traitsOf({
  form,
  isSolid,
  isShaped,
  mayGlow,
  isPart,
  isClimbable,
}: FlatBlock): string | null {
  return form === 'none' || form === 'fluid'
    ? null
    : [form, isSolid, isShaped, mayGlow, isPart, isClimbable].join();
}

/** A tile's place in the atlas. `block` is for the error. */
function tileNamed(tile: TileName, block: string): number {
  const found = findTile(tile);
  if (found !== undefined) return found;
  throw new Error(
    `The block "${block}" uses the texture ${JSON.stringify(tile)}, which neither the game nor the "textures" of a pack has.`,
  );
}

/** A vertex holds only whole sixteenths, and collision looks for a block's boxes only in its own cell. */
function checkShape(boxes: readonly Box[], block: string): readonly Box[] {
  const fits = (box: Box): boolean =>
    isList(box) &&
    box.length === 6 &&
    box.every((side, i) => Number.isInteger(side) && side >= (i < 3 ? 0 : box[i - 3]) && side <= 16);
  if (isList(boxes) && boxes.length > 0 && boxes.every(fits)) return boxes;
  throw new Error(
    `The shape of "${block}" must be a list of boxes [x0, y0, z0, x1, y1, z1] in whole numbers from 0 to 16, not ${JSON.stringify(boxes)}.`,
  );
}

function chooseTiles({ name, tiles: source }: BlockDefinition, state: BlockState): number[] {
  const tiles = (typeof source === 'function' ? source(state) : source) ?? { side: 'white' };
  const { side, top = side, bottom = top, front } = tiles;
  return FACE_NAMES.map((face) => {
    if (front && state.facing === face) return tileNamed(front, name);
    return tileNamed(face[1] !== (state.axis ?? 'y') ? side : face[0] === '-' ? bottom : top, name);
  });
}
