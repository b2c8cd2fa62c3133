/** A block as plain data. What depends on its state is worked out for one state at a time, when it is first needed. */

import type { TileName } from '../../baked/tiles';
import type { BlockDefinition, Form, StateProperty } from '../definitions/block-definition';
import type { BlockState, Box } from '../definitions/common';
import { findTile } from '../tiles';
import { MOST_STATES } from './id-allocator';
import { frontFace, packTerminals } from './terminals';

export interface FlatState {
  /** Null for the whole cell. */
  readonly shape: readonly Box[] | null;
  /** Null if it is the same as the shape. */
  readonly collision: readonly Box[] | null;
  /** Places in the atlas: by face, and then those that `OWN_TILES` name. */
  readonly tiles: readonly number[];
  /** The axis that its top and bottom lie along. */
  readonly axis: string;
  /** As `packTerminals` gives them. */
  readonly terminals: number;
}

/** What blocks must agree on to share a low byte. */
export interface Traits {
  readonly form: Form;
  readonly isSolid: boolean;
  readonly isShaped: boolean;
  /** Whether it fills enough of its cell to cast a shadow, and to be seen on the horizon. */
  readonly isBulky: boolean;
  readonly isTranslucent: boolean;
  /** Whether it gives off light in any of its states. */
  readonly mayGlow: boolean;
  readonly isPart: boolean;
  readonly isClimbable: boolean;
  readonly isWritable: boolean;
  readonly isWaterlogged: boolean;
}

export interface FlatBlock extends Traits {
  readonly name: string;
  readonly states: readonly StateProperty[];
  /** By state. `lookOf` fills it in. */
  readonly looks: (FlatState | null)[];
}

/** A shape with a box that fills this much of its cell is bulky. A wall is, and a fence, a pane or a door is not. */
const BULKY_SHARE = 0.2;
const NO_PROPERTIES: readonly StateProperty[] = [];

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
    model,
    form = model ? 'boxes' : 'cube',
    states = NO_PROPERTIES,
    shape,
    light = 0,
  } = definition;
  const isSolid = !definition.passable;
  return {
    name,
    form,
    isSolid,
    isShaped: shape !== undefined || definition.collision !== undefined,
    isBulky: form === 'cube' || form === 'glass' || (form === 'boxes' && isSolid && hasBulk(definition)),
    isTranslucent: definition.translucent === true,
    mayGlow: light > 0,
    isPart: definition.part !== undefined,
    isClimbable: definition.climbable === true,
    isWritable: definition.writing !== undefined,
    isWaterlogged: definition.waterlogged === true,
    states,
    looks: new Array<FlatState | null>(countCombinations(definition)).fill(null),
  };
}

export function flattenState(definition: BlockDefinition, state: number): FlatState {
  const { states = NO_PROPERTIES, part } = definition;
  const described = readState(states, state);
  return {
    shape: definition.shape?.(described) ?? null,
    collision: definition.collision?.(described) ?? null,
    tiles: chooseTiles(definition, described),
    axis: String(described.axis ?? 'y'),
    terminals: part ? packTerminals(part.terminals, described) : 0,
  };
}

/** The share of a cell that some boxes fill, if they do not overlap. */
export function volumeOf(boxes: readonly Box[]): number {
  return (
    boxes.reduce((sum, box) => sum + (box[3] - box[0]) * (box[4] - box[1]) * (box[5] - box[2]), 0) / 4096
  );
}

const bulkByShape = new WeakMap<object, boolean>();

/** It goes by the default state, and a family's shape is measured once. */
function hasBulk({ shape, states = NO_PROPERTIES }: BlockDefinition): boolean {
  if (!shape) return true;
  if (!bulkByShape.has(shape))
    bulkByShape.set(
      shape,
      shape(readState(states, 0)).some((box) => volumeOf([box]) >= BULKY_SHARE),
    );
  return bulkByShape.get(shape) === true;
}

/** Whether it is drawn from the quads of `quadsOf`, rather than as the faces of a cube, a plant or wire. */
export function isModelled({ form, isTranslucent }: Traits): boolean {
  return form === 'boxes' || isTranslucent;
}

/** The same for blocks of the same traits. */
export function traitsKey(traits: Traits): string {
  const { form, isSolid, isShaped, isBulky, isTranslucent, mayGlow, isPart, isClimbable, isWritable } =
    traits;
  return `${form} ${+isSolid}${+isShaped}${+isBulky}${+isTranslucent}${+mayGlow}${+isPart}${+isClimbable}${+isWritable}${+traits.isWaterlogged}`;
}

/** A tile's place in the atlas. `block` is for the error. */
function tileNamed(tile: TileName, block: string): number {
  const found = findTile(tile);
  if (found !== undefined) return found;
  throw new Error(
    `The block "${block}" uses the texture ${JSON.stringify(tile)}, which neither the game nor the "textures" of a pack has.`,
  );
}

function chooseTiles({ name, tiles: source }: BlockDefinition, state: BlockState): number[] {
  const tiles = (typeof source === 'function' ? source(state) : source) ?? { side: 'white' };
  const side = tileNamed(tiles.side, name);
  const top = tiles.top ? tileNamed(tiles.top, name) : side;
  const bottom = tiles.bottom ? tileNamed(tiles.bottom, name) : top;
  const front = tiles.front ? tileNamed(tiles.front, name) : side;
  const { facing, axis } = state;
  const byFace =
    axis === 'x'
      ? [top, bottom, side, side, side, side]
      : axis === 'z'
        ? [side, side, side, side, top, bottom]
        : [side, side, top, bottom, side, side];
  if (tiles.front && facing !== undefined) byFace[frontFace(state)] = front;
  return byFace.concat(side, top, bottom, front);
}
