/** Forms that a tap opens and shuts. */

import type { BlockState, Box } from '../../definitions/common';
import type { Model } from '../../definitions/model';
import { FACING, HALF, HINGE, mirrored, OPEN, turned } from '../../definitions/properties';
import { box, mirrorModel, turnModel } from '../model-makers';
import type { BlockFields, BlockForm } from './family';
import { BARRIER_HEIGHT } from './joining-forms';
import { inHalf } from './solid-forms';

const SWINGS: BlockFields = {
  group: 'home',
  visitorsMayUse: true,
  onUse(block, player) {
    block.setState({ open: !block.state.open });
    player.playSound('door');
  },
};

const OPEN_LEAF: Box = [0, 0, 0, 2, 16, 16];

/** A leaf that stands at `shut`, or open along the side of its hinge. */
function leaf(shut: Box, state: BlockState): Box[] {
  return [turned(!state.open ? shut : state.hinge === 'right' ? mirrored(OPEN_LEAF) : OPEN_LEAF, state)];
}

/** The two halves of a door, with nothing to open it. */
export const DOOR_HALVES: BlockFields = {
  form: 'boxes',
  states: [FACING, HALF, OPEN, HINGE],
  shape: (state) => leaf([0, 0, 14, 16, 16, 16], state),
  support: 'half',
};

export function yieldsOnce(name: string): BlockFields {
  return { yields: ({ half }) => (half === 'lower' ? [[name]] : []) };
}

export const DOOR: BlockForm = {
  name: 'door',
  label: { en: 'door', zh: '门' },
  recipe: [1, 4],
  fields: { ...DOOR_HALVES, ...SWINGS },
  ownFields: yieldsOnce,
};

export const SHUTTER: BlockForm = {
  name: 'shutter',
  label: { en: 'shutter', zh: '百叶窗' },
  recipe: [2, 1],
  fields: {
    ...SWINGS,
    form: 'boxes',
    states: [FACING, HINGE, OPEN],
    shape: (state) => leaf([0, 0, 0, 16, 16, 2], state),
    hugsWall: true,
  },
};

export const TRAPDOOR: BlockForm = {
  name: 'trapdoor',
  label: { en: 'trapdoor', zh: '翻板' },
  recipe: [2, 1],
  fields: {
    ...SWINGS,
    form: 'boxes',
    states: [FACING, HALF, OPEN],
    shape: (state) => [
      state.open ? turned([0, 0, 0, 16, 16, 3], state) : inHalf([0, 0, 0, 16, 3, 16], state),
    ],
    hugsWall: true,
  },
};

/** Two leaves, which swing away from the side that the gate faces. */
function gateModel(state: BlockState): Model {
  const piece = (from: number, to: number, bottom: number, top: number): Model =>
    box(state.open ? [0, bottom, 9 - to, 2, top, 9 - from] : [from, bottom, 7, to, top, 9]);
  const left = [piece(0, 2, 4, 16), piece(2, 6, 12, 14), piece(2, 6, 6, 9), piece(6, 8, 5, 15)];
  return turnModel([left, mirrorModel(left)], state);
}

export const GATE: BlockForm = {
  name: 'gate',
  label: { en: 'gate', zh: '栅栏门' },
  recipe: [1, 1, '2 stick'],
  fields: {
    ...SWINGS,
    group: 'building',
    states: [FACING, OPEN],
    joins: ['fence', 'wall'],
    // An open gate is tapped anywhere in its gap, since its leaves are too thin for a thumb.
    shape: (state) => [turned([0, 4, 7, 16, 16, 9], state)],
    collision: (state) => (state.open ? [] : [turned([0, 0, 6, 16, BARRIER_HEIGHT, 10], state)]),
    model: gateModel,
  },
};
