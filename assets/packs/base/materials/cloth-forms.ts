/** The forms of cloth that only this pack has: a bed two blocks long, and a banner. */

import {
  type BlockForm,
  type BlockState,
  box,
  type Box,
  card,
  FACING,
  flag,
  type Model,
  PART,
  turned,
  turnModel,
} from '../../../scripts/registry/pack-api';
import { lieDown } from '../foundation/home';

const WOOD = 'sandalwood_timber';

function bedModel(state: BlockState): Model {
  const head = [
    box([0, 0, 0, 2, 15, 2], WOOD),
    box([14, 0, 0, 16, 15, 2], WOOD),
    box([2, 3, 0, 14, 14, 1], {
      all: WOOD,
      front: { tile: 'sandalwood_door_upper', area: [2, 2, 14, 13] },
      left: null,
      right: null,
    }),
    box([0, 3, 2, 16, 5, 16], { all: WOOD, front: null, back: null }),
    box([1, 5, 1, 15, 7, 9], { all: 'white_cloth', front: null, back: null, bottom: null }),
    box([3, 7, 2, 13, 10, 7], { all: 'white_cloth', left: '#side', right: '#side', bottom: null }),
    box([0, 5, 9, 16, 8, 16], { front: null, bottom: null }, { pinned: true }),
  ];
  const foot = [
    box([0, 0, 14, 2, 10, 16], WOOD),
    box([14, 0, 14, 16, 10, 16], WOOD),
    box([2, 3, 14, 14, 9, 15], { all: WOOD, left: null, right: null }),
    box([0, 3, 0, 16, 5, 14], { all: WOOD, front: null, back: null, top: null }),
    box([0, 5, 0, 16, 8, 14], { front: null, back: null, bottom: null }, { pinned: true }),
  ];
  return turnModel(state.part === 'head' ? head : foot, state);
}

export const BED: BlockForm = {
  name: 'bed',
  label: { en: 'bed', zh: '长床' },
  recipe: [1, 3, '4 planks'],
  fields: {
    group: 'home',
    sound: 'wood',
    states: [FACING, PART],
    shape: () => [[0, 0, 0, 16, 8, 16]],
    model: bedModel,
    support: 'part',
    bed: true,
    onUse: lieDown,
  },
  ownFields: (name) => ({ yields: ({ part }) => (part === 'foot' ? [[name]] : []) }),
};

/** The cloth is longer than its tile, so the plain rows at the top of the tile are stretched over the rest. */
function hangingCloth(top: number, z: number): Model {
  return [
    card([2, top - 5, z, 14, top, z], '#side', { area: [2, 0, 14, 3] }),
    card([2, top - 21, z, 14, top - 5, z], '#side', { area: [2, 0, 14, 16] }),
    box([1, top, z - 1, 15, top + 1, z + 1], WOOD),
  ];
}

function bannerModel(state: BlockState): Model {
  const pole = box([7, 0, 6, 9, 24, 8], WOOD);
  return turnModel(state.mounted ? hangingCloth(15, 1) : [pole, hangingCloth(22, 9)], state);
}

function bannerShape(state: BlockState): Box[] {
  return [turned(state.mounted ? [2, 0, 0, 14, 16, 2] : [2, 0, 6, 14, 16, 10], state)];
}

export const BANNER: BlockForm = {
  name: 'banner',
  label: { en: 'banner', zh: '锦旗' },
  recipe: [1, 1, 'stick'],
  fields: {
    group: 'home',
    states: [FACING, flag('mounted')],
    shape: bannerShape,
    model: bannerModel,
    passable: true,
    support: 'base',
  },
};
