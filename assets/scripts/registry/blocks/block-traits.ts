/**
 * What hot loops ask about a cell. Each `IS_` table gives the same answer for a cell's low byte as for the cell,
 * because it follows from the traits that id-allocator.ts sorts blocks by.
 */

import type { Box } from '../definitions/common';
import { FALLING } from '../definitions/properties';
import { TILE_COLORS } from '../tiles';
import { BLOCKS, cellOf, forEveryBlock, lowBytesOf, tabulate } from './block-table';
import { type FlatState, flattenState, isModelled, readState } from './flat-block';
import { MOST_IDS } from './id-allocator';
import { WATER } from './standard-blocks';

export const IS_OPAQUE = tabulate(({ form }) => form === 'cube');
export const IS_FLUID = tabulate(({ form }) => form === 'fluid');
export const IS_LEAVES = tabulate(({ form }) => form === 'leaves');
export const IS_PLANT = tabulate(({ form }) => form === 'plant');
export const IS_WIRE = tabulate(({ form }) => form === 'wire');
export const IS_SOLID = tabulate(({ isSolid }) => isSolid);
export const IS_SHAPED = tabulate(({ isShaped }) => isShaped);
export const IS_PART = tabulate(({ isPart }) => isPart);
/** Blocks that rays can hit. Every solid block is one, so the octree indexes these. */
export const IS_TANGIBLE = tabulate(({ form }) => form !== 'none' && form !== 'fluid');
/** Blocks that full sky light falls through without fading. */
export const IS_CLEAR = tabulate(
  ({ form, isWaterlogged }) => form !== 'cube' && form !== 'leaves' && form !== 'fluid' && !isWaterlogged,
);
export const IS_BULKY = tabulate(({ isBulky }) => isBulky);
export const IS_MODELLED = tabulate(isModelled);
export const IS_TRANSLUCENT = tabulate(({ isTranslucent }) => isTranslucent);
/** Blocks that a fluid can run into, washing away whatever is there. */
export const IS_FLOODABLE = tabulate(
  ({ isSolid, isClimbable, isPart, isWritable, isWaterlogged }) =>
    !isSolid && !isClimbable && !isPart && !isWritable && !isWaterlogged,
);

/** Blocks whose cell the player can build in. It needs the whole cell. */
export const GIVES_WAY = tabulate(({ replaceable, form }) => replaceable === true || form === 'plant');

/** Block light given off. It needs the whole cell. */
export const EMISSION = new Uint8Array(MOST_IDS);
forEveryBlock(({ id, light, states, looks }) => {
  for (let state = 0; light && state < looks.length; state++)
    EMISSION[cellOf(id, state)] = readState(states, state).lit === false ? 0 : light;
});

/** The low bytes of the blocks that give off light in any state. */
export const GLOWING_LOW_BYTES = lowBytesOf(({ mayGlow }) => mayGlow);

const WHOLE_CELL: readonly Box[] = [[0, 0, 0, 16, 16, 16]];

export function lookOf(cell: number): FlatState {
  const block = BLOCKS[cell];
  const state = (cell - block.id) >> 8;
  return block.looks[state] ?? (block.looks[state] = flattenState(block, state));
}

/** What rays hit. */
export function shapeOf(cell: number): readonly Box[] {
  return lookOf(cell).shape ?? WHOLE_CELL;
}

/** What bodies collide with, if the cell is solid. */
export function collisionOf(cell: number): readonly Box[] {
  const { collision, shape } = lookOf(cell);
  return collision ?? shape ?? WHOLE_CELL;
}

/** 0 for a block that is not a part. */
export function terminalsOf(cell: number): number {
  return IS_PART[cell] === 0 ? 0 : lookOf(cell).terminals;
}

export function faceTile(cell: number, face: number): number {
  return lookOf(cell).tiles[face];
}

/** The mean colour of a face as 0xRRGGBB, for views too distant to show its tile. */
export function faceColor(cell: number, face: number): number {
  return TILE_COLORS[faceTile(cell, face)];
}

/** What a cell is to swimmers and flows: a source of water if it is waterlogged, as kelp is, and otherwise itself. */
export function fluidIn(cell: number): number {
  return BLOCKS[cell].isWaterlogged ? WATER : cell;
}

/** A fluid's level is its state, and so the high byte of its cell. */
export function fluidLevel(cell: number): number {
  return cell >> 8;
}

/** Sixteenths of its cell that a fluid fills, when there is none above it. */
export function fluidDepth(cell: number): number {
  const level = cell >> 8;
  return level === FALLING ? 14 : 14 - ((level * 7) >> 2);
}

/** Points of harm that a fluid does to whatever is in it. */
export const BURNS = tabulate(({ fluid }) => fluid?.burns);

/** Whether a tap works a block, rather than builds against it. */
export function isUsable(block: number): boolean {
  const { onUse, seat, displays, writing } = BLOCKS[block];
  return (onUse ?? seat ?? displays ?? writing) !== undefined;
}
