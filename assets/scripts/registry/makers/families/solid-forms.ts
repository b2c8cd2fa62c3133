/** Forms that are cut from a cube: slabs, stairs, beams, posts and carpets. */

import type { BlockState, Box } from '../../definitions/common';
import {
  AXIS,
  FACING,
  flipped,
  HALF,
  laid,
  mirrored,
  STAIR_SHAPE,
  turned,
} from '../../definitions/properties';
import type { BlockFields, BlockForm } from './family';

const LOWER_HALF: Box = [0, 0, 0, 16, 8, 16];
const BACK_STEP: Box = [0, 8, 0, 16, 16, 8];
const BACK_LEFT_STEP: Box = [0, 8, 0, 8, 16, 8];
const FRONT_LEFT_STEP: Box = [0, 8, 8, 8, 16, 16];

/** By `shape`, the boxes of stairs that face +z. */
const STAIR_BOXES: Readonly<Record<string, readonly Box[]>> = {
  straight: [LOWER_HALF, BACK_STEP],
  inner_left: [LOWER_HALF, BACK_STEP, FRONT_LEFT_STEP],
  inner_right: [LOWER_HALF, BACK_STEP, mirrored(FRONT_LEFT_STEP)],
  outer_left: [LOWER_HALF, BACK_LEFT_STEP],
  outer_right: [LOWER_HALF, mirrored(BACK_LEFT_STEP)],
};

/** A box that is given for the lower half, in a state's half. */
export function inHalf(box: Box, { half }: BlockState): Box {
  return half === 'upper' ? flipped(box) : box;
}

const doublesToCube = (_: string, cube: string): BlockFields => ({ doubled: cube });

export const SLAB: BlockForm = {
  name: 'slab',
  label: { en: 'slab', zh: '半砖' },
  recipe: [2, 1],
  fields: { form: 'boxes', states: [HALF], shape: (state) => [inHalf(LOWER_HALF, state)] },
  ownFields: doublesToCube,
};

export const UPRIGHT_SLAB: BlockForm = {
  name: 'upright_slab',
  label: { en: 'upright slab', zh: '竖半砖' },
  recipe: [2, 1],
  fields: {
    form: 'boxes',
    states: [FACING],
    shape: (state) => [turned([0, 0, 0, 16, 16, 8], state)],
    hugsWall: true,
  },
  ownFields: doublesToCube,
};

export const STAIRS: BlockForm = {
  name: 'stairs',
  label: { en: 'stairs', zh: '楼梯' },
  recipe: [4, 3],
  fields: {
    form: 'boxes',
    states: [FACING, HALF, STAIR_SHAPE],
    shape: (state) => STAIR_BOXES[String(state.shape)].map((box) => turned(inHalf(box, state), state)),
    corners: 'stairs',
  },
};

/** A whole cube that lies along an axis, as a log does. */
export const TIMBER: BlockForm = {
  name: 'timber',
  label: { en: 'timber', zh: '方料' },
  recipe: [1, 1],
  fields: { states: [AXIS] },
};

/** A level beam lies in the lower half of its cell, to rest on posts, or in the upper half, to carry a floor. */
function beamShape(state: BlockState): Box[] {
  if (state.axis === 'y') return [[4, 0, 4, 12, 16, 12]];
  return [inHalf(state.axis === 'x' ? [0, 0, 4, 16, 8, 12] : [4, 0, 0, 12, 8, 16], state)];
}

export const BEAM: BlockForm = {
  name: 'beam',
  label: { en: 'beam', zh: '梁' },
  recipe: [4, 1],
  fields: { form: 'boxes', states: [AXIS, HALF], shape: beamShape, iconState: { axis: 'x' } },
};

/** As thick as a fence's post, which it can carry on. It joins nothing. */
export const SLIM_POST: BlockForm = {
  name: 'post',
  label: { en: 'post', zh: '细柱' },
  recipe: [4, 1],
  fields: { form: 'boxes', states: [AXIS], shape: (state) => [laid([6, 0, 6, 10, 16, 10], state)] },
};

export const PILLAR: BlockForm = {
  name: 'pillar',
  label: { en: 'pillar', zh: '方柱' },
  recipe: [2, 1],
  fields: { form: 'boxes', shape: () => [[3, 0, 3, 13, 16, 13]] },
};

export const CARPET: BlockForm = {
  name: 'carpet',
  label: { en: 'carpet', zh: '地毯' },
  recipe: [4, 1],
  fields: {
    form: 'boxes',
    group: 'home',
    hardness: 0.1,
    shape: () => [[0, 0, 0, 16, 1, 16]],
    support: 'base',
  },
};
