/** The animals that live near people. */

import type { Box, CreatureDefinition } from '../../../scripts/registry/pack-api';
import { legsUnder, pair } from './anatomy';
import { animal } from './care';

const DOG_BODY: Box = [-3, 5, -5, 3, 11, 6];
const CAT_BODY: Box = [-2, 3.5, -4, 2, 7.5, 5];
const HORSE_BODY: Box = [-4.5, 12, -9, 4.5, 21, 11];
const BUFFALO_BODY: Box = [-6.5, 8, -9, 6.5, 20, 11];

const DOG_COATS = ['tan_fur', 'black_fur', 'white_fur'] as const;
const CAT_COATS = ['ginger_fur', 'grey_fur', 'white_fur'] as const;
const HORSE_COATS = ['bay_fur', 'white_fur', 'black_fur'] as const;
const HEN_COATS = ['ginger_fur', 'white_fur'] as const;

export const FARM_ANIMALS: readonly CreatureDefinition[] = [
  animal({
    kind: 'dog',
    label: { en: 'Dog', zh: '田园犬' },
    halfWidth: 0.28,
    height: 0.9,
    health: 12,
    speed: 5.4,
    voice: 'bark',
    foods: ['raw_meat', 'roast_meat', 'bun'],
    craving: { en: 'It likes meat, and buns', zh: '它爱吃肉，也爱吃包子' },
    yields: [],
    habitat: { light: 'day', on: ['grass'], heights: [42, 56], biomes: ['grassland', 'paddies'], herd: 1 },
    coats: DOG_COATS.length,
    collar: [-3.5, 7.5, -5.5, 3.5, 12, -4],
    draw: (coat) => [
      { box: DOG_BODY, skin: DOG_COATS[coat], front: 'white_fur' },
      { box: [-3, 8.5, -9.5, 3, 14, -4.5], skin: DOG_COATS[coat] },
      { box: [-3, 8.5, -10, 3, 14, -10], skin: 'dog_eyes' },
      { box: [-1.5, 8.5, -12, 1.5, 11, -9.5], skin: 'white_fur', front: 'muzzle' },
      { box: [-1, 10.5, 4.5, 1, 15.5, 6.5], skin: DOG_COATS[coat], sway: 7 },
      ...pair({ box: [1, 14, -7, 3, 16.5, -6], skin: DOG_COATS[coat], sway: 1 }),
      ...legsUnder(DOG_BODY, 2, DOG_COATS[coat], 1.2),
    ],
  }),
  animal({
    kind: 'cat',
    label: { en: 'Cat', zh: '猫' },
    halfWidth: 0.25,
    height: 0.65,
    health: 8,
    speed: 4.8,
    voice: 'mew',
    foods: ['raw_fish', 'raw_meat'],
    craving: { en: 'It likes raw fish and meat', zh: '它爱吃生鱼和生肉' },
    yields: [],
    habitat: {
      light: 'day',
      on: ['grass', 'sand'],
      heights: [41, 50],
      biomes: ['grassland', 'paddies', 'shore'],
      herd: 1,
    },
    coats: CAT_COATS.length,
    collar: [-2.5, 4.5, -4, 2.5, 8, -3],
    draw: (coat) => [
      { box: CAT_BODY, skin: CAT_COATS[coat] },
      { box: [-2.5, 5.5, -7.5, 2.5, 10, -3.5], skin: CAT_COATS[coat] },
      { box: [-2.5, 5.5, -8, 2.5, 10, -8], skin: 'cat_face' },
      { box: [-0.5, 7, 4, 0.5, 14, 5], skin: CAT_COATS[coat], sway: 3 },
      ...pair({ box: [1, 10, -6, 2.5, 11.5, -5], skin: CAT_COATS[coat] }),
      ...legsUnder([-2.5, 3.5, -4, 2.5, 7.5, 5], 1.5, 'white_fur', 1.2),
    ],
  }),
  animal({
    kind: 'hen',
    label: { en: 'Hen', zh: '母鸡' },
    halfWidth: 0.25,
    height: 0.75,
    health: 3,
    speed: 2.8,
    voice: 'cluck',
    isGame: true,
    foods: ['rice'],
    craving: { en: 'It likes rice. Hold a finger on it to hunt it', zh: '它爱吃稻谷。长按可以打猎' },
    yields: [['feather'], ['raw_meat']],
    habitat: {
      light: 'day',
      on: ['grass', 'mud'],
      heights: [42, 60],
      biomes: ['grassland', 'paddies', 'bamboo'],
      herd: 3,
    },
    coats: HEN_COATS.length,
    collar: [-2, 7.5, -5, 2, 8.5, -1],
    draw: (coat) => [
      { box: [-3, 3, -3, 3, 8, 4], skin: HEN_COATS[coat] },
      { box: [-1.5, 7, -4.5, 1.5, 12, -1.5], skin: HEN_COATS[coat] },
      { box: [-1.5, 9, -5, 1.5, 12, -5], skin: 'dog_eyes' },
      { box: [-0.5, 9, -6, 0.5, 10, -4.5], skin: 'duck_bill' },
      { box: [-0.5, 12, -4.5, 0.5, 13.5, -2], skin: 'red_cord', sway: 2 },
      { box: [-1, 6, 3.5, 1, 11.5, 5.5], skin: 'dark_fur', sway: 2 },
      ...pair({ box: [0.5, 0, 0, 1.5, 3, 1], skin: 'duck_bill', swing: 1.3 }),
    ],
  }),
  animal({
    kind: 'buffalo',
    label: { en: 'Water buffalo', zh: '水牛' },
    halfWidth: 0.48,
    height: 1.4,
    health: 24,
    speed: 2.6,
    swims: true,
    voice: 'low',
    foods: ['rice', 'thatch'],
    craving: { en: 'It likes rice and thatch', zh: '它爱吃稻谷和茅草' },
    yields: [],
    habitat: {
      light: 'day',
      on: ['grass', 'mud'],
      heights: [41, 45],
      biomes: ['paddies', 'grassland'],
      herd: 2,
    },
    collar: [-4.5, 10, -10, 4.5, 19.5, -9],
    draw: () => [
      { box: BUFFALO_BODY, skin: 'buffalo_hide' },
      { box: [-4, 10.5, -16, 4, 19, -9], skin: 'buffalo_hide', front: 'buffalo_face' },
      { box: [-3, 10.5, -18, 3, 14, -16], skin: 'black_fur', front: 'muzzle' },
      { box: [-0.5, 9, 11, 0.5, 19, 12], skin: 'black_fur', swing: 0.3 },
      ...pair({ box: [4, 17.5, -13, 9.5, 19.5, -11], skin: 'horn' }),
      ...pair({ box: [8, 19.5, -12.5, 9.5, 23, -11], skin: 'horn' }),
      ...pair({ box: [4, 14.5, -11, 7, 16.5, -10], skin: 'buffalo_hide', sway: 2 }),
      ...legsUnder(BUFFALO_BODY, 3.5, 'buffalo_hide', 0.6),
    ],
  }),
  animal({
    kind: 'horse',
    label: { en: 'Horse', zh: '马' },
    halfWidth: 0.45,
    height: 1.8,
    health: 20,
    speed: 5.6,
    voice: 'neigh',
    foods: ['peach', 'thatch'],
    craving: { en: 'It likes peaches and thatch', zh: '它爱吃桃子和茅草' },
    yields: [],
    habitat: { light: 'day', on: ['grass'], heights: [44, 54], biomes: ['grassland', 'red_rock'], herd: 2 },
    coats: HORSE_COATS.length,
    collar: [-2.5, 21, -11.5, 2.5, 22.5, -5],
    draw: (coat) => [
      { box: HORSE_BODY, skin: HORSE_COATS[coat] },
      { box: [-2, 18, -11, 2, 28, -5.5], skin: HORSE_COATS[coat] },
      { box: [-2.5, 25, -14, 2.5, 30.5, -7], skin: HORSE_COATS[coat] },
      { box: [-2.5, 26.5, -14.5, 2.5, 30.5, -14.5], skin: 'horse_eyes' },
      { box: [-2, 24, -18, 2, 27.5, -14], skin: HORSE_COATS[coat], front: 'muzzle' },
      { box: [-1, 20.5, -7.5, 1, 31.5, -4], skin: 'dark_fur', sway: 1 },
      { box: [-1, 9, 11, 1, 20.5, 13], skin: 'dark_fur', swing: 0.4 },
      ...pair({ box: [1, 30.5, -9, 2.5, 33, -8], skin: HORSE_COATS[coat], sway: 2 }),
      ...legsUnder(HORSE_BODY, 2.5, HORSE_COATS[coat], 0.8),
    ],
  }),
];
