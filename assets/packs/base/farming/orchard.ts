/** Tea and fruit, which are picked again and again. ../foundation/trees.ts has the trees that the fruit hangs from. */

import {
  type BlockAccess,
  type BlockDefinition,
  box,
  cross,
  cube,
  food,
  item,
  type ItemDefinition,
  plant,
  type TileName,
} from '../../../scripts/registry/pack-api';
import { pick } from './crops';
import { AGE, growing, RIPE, ripen } from './growth';

export const FRUITS = [
  ['peach', 'Peaches', '桃枝'],
  ['mandarin', 'Mandarins', '橘枝'],
  ['lychee', 'Lychees', '荔枝串'],
] as const;

/** The chances of a stage at each update. */
const TEA_CHANCE = 0.25;
const FRUIT_CHANCE = 0.2;
/** Where fruit may hang, from the trunk. Every fruit tree's lowest leaves reach these. */
// prettier-ignore
const FRUIT_SPOTS = [[2, 0], [-1, 2], [-2, -1], [1, -2], [1, 1], [-1, -1]];
const TALLEST_TRUNK = 7;

/** Hangs fruit under the leaves of a tree that has grown from `root`, `seconds` ago. */
export function hangFruit({ world, x, y, z }: BlockAccess, fruit: string, seconds: number): void {
  for (const [dx, dz] of FRUIT_SPOTS) {
    const isFree = (level: number): boolean => world.getBlock(x + dx, level, z + dz) === 'air';
    let level = y;
    while (level < y + TALLEST_TRUNK && !(isFree(level) && !isFree(level + 1))) level++;
    if (!isFree(level) || !world.traitsAt(x + dx, level + 1, z + dz)?.isSolid) continue;
    world.setBlock(x + dx, level, z + dz, `${fruit}_branch`);
    ripen(world.blockAt(x + dx, level, z + dz) as BlockAccess, FRUIT_CHANCE, seconds);
  }
}

function branch([fruit, en, zh]: (typeof FRUITS)[number]): BlockDefinition {
  return {
    ...plant(fruit, en, zh),
    ...growing((block, seconds) => ripen(block, FRUIT_CHANCE, seconds)),
    name: `${fruit}_branch`,
    tiles: ({ age }) => ({ side: (age === RIPE ? `${fruit}_branch` : `branch_${Number(age)}`) as TileName }),
    states: [AGE],
    shape: () => [[2, 3, 2, 14, 16, 14]],
    support: 'ceiling',
    yields: ({ age }) => (age === RIPE ? [[fruit]] : []),
    creativeOnly: true,
    onUse: (block, player) => pick(block, player, fruit, 1, 0),
  };
}

/** By age, in sixteenths: how far a bush keeps from the sides of its cell, and its height. */
// prettier-ignore
const BUSH_SIZES = [[5, 7], [2, 11], [1, 13], [1, 13]];

const TEA_BUSH: BlockDefinition = {
  ...cube('tea_bush', 'Tea bush', '茶树', 0.4, 'leaves'),
  ...growing((block, seconds) => ripen(block, TEA_CHANCE, seconds)),
  group: 'plants',
  icon: 'tea_bush',
  tiles: ({ age }) => ({ side: age === RIPE ? 'tea_ripe' : 'tea_foliage' }),
  states: [AGE],
  shape({ age }) {
    const [gap, height] = BUSH_SIZES[Number(age)];
    return [[gap, 0, gap, 16 - gap, height, 16 - gap]];
  },
  model({ age }) {
    const [gap, height] = BUSH_SIZES[Number(age)];
    return box([7, 0, 7, 9, 3, 9], { sides: 'log', top: null, bottom: null }).concat(
      box([gap, 3, gap, 16 - gap, height - 2, 16 - gap]),
      box([gap + 2, height - 2, gap + 2, 14 - gap, height, 14 - gap], { bottom: null }),
      age === RIPE ? cross([2, 4, 2, 14, 18, 14], 'tea_shoots') : [],
    );
  },
  passable: true,
  support: 'soil',
  yields: ({ age }) => (age === RIPE ? [['tea_bush'], ['tea_leaves', 2]] : [['tea_bush']]),
  onUse: (block, player) => pick(block, player, 'tea_leaves', 2, 1),
};

export const ORCHARD_BLOCKS: readonly BlockDefinition[] = [TEA_BUSH].concat(FRUITS.map(branch));

const FRUIT = { en: 'Eat it, cook with it, or make a sapling of it', zh: '可以吃、做点心，也能育成树苗' };

export const ORCHARD_ITEMS: readonly ItemDefinition[] = [
  { ...item('tea_leaves', 'Tea leaves', '茶叶'), about: { en: 'Brew them in a wok', zh: '用炒锅制成茶' } },
  { ...food('mandarin', 'Mandarin', '橘子', 3), about: FRUIT },
  { ...food('lychee', 'Lychee', '荔枝', 3), about: FRUIT },
];
