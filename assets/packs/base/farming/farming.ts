/** Living off the land: fields, tea, fruit, fishing and cooking. docs/farming.md is its manual. */

import type { GoalDefinition } from '../../../scripts/registry/pack-api';
import { type Feature, namesOf } from '../feature';
import { CROP_BLOCKS, CROP_ITEMS, CROP_NAMES } from './crops';
import { DISH_EFFECTS, DISH_ITEMS, MENU } from './dishes';
import { FIELD, HOES } from './fields';
import { CATCHES, FISHING_ITEMS, FLOAT } from './fishing';
import { FRUITS, ORCHARD_BLOCKS, ORCHARD_ITEMS } from './orchard';
import { WOK } from './wok';

const GOALS: readonly GoalDefinition[] = [
  {
    name: 'harvest',
    item: 'hoe',
    deed: 'base:harvested',
    label: { en: 'Till a field, sow it and harvest', zh: '耕地播种，收获一次' },
    hint: {
      en: 'Wild grass hides seeds. Hoe the soil beside water, sow, and tap the crop when it is ripe',
      zh: '野草里有菜籽。用锄头在水边耕地，种下去，熟了点一下就能收',
    },
  },
  {
    name: 'fish',
    item: 'fishing_rod',
    deed: 'base:fished',
    label: { en: 'Craft a rod, and catch a fish', zh: '合成鱼竿，钓一条鱼' },
    hint: { en: 'Tap water to cast, and tap again when the float dips', zh: '点水面抛竿，浮漂一沉再点一下' },
  },
  {
    name: 'cook',
    item: 'wok',
    deed: 'base:cooked',
    label: { en: 'Craft a wok, and cook a dish', zh: '合成炒锅，做一道菜' },
    hint: {
      en: 'Put the wok down and tap it. Three wheat make noodles',
      zh: '放下炒锅再点它。三份小麦就能煮一碗面',
    },
  },
  {
    name: 'tea',
    item: 'tea_leaves',
    label: { en: 'Plant a tea bush, and pick it', zh: '种茶树，采茶叶' },
    hint: {
      en: 'Oak and birch leaves may drop a bush. Tap it when it has pale shoots',
      zh: '橡树叶和白桦树叶会掉茶树。长出嫩芽后点它采茶',
    },
  },
];

export const FARMING: Feature = {
  blocks: [FIELD, WOK, ...CROP_BLOCKS, ...ORCHARD_BLOCKS],
  items: [...HOES, ...CROP_ITEMS, ...ORCHARD_ITEMS, ...FISHING_ITEMS, ...DISH_ITEMS],
  creatures: [FLOAT],
  recipes: [
    ['hoe', '2 cobblestone', '2 stick'],
    ['iron_hoe', '2 iron_ingot', '2 stick'],
    ['fishing_rod', '3 stick', 'feather'],
    ['fishing_rod', '3 stick', 'silk'],
    ['fishing_rod', '3 stick', '2 reeds'],
    ['wok', 'copper_ingot', '4 cobblestone', 'coal'],
    ['wok', 'iron_ingot', '4 cobblestone', 'coal'],
    ['tea_bush', '6 tea_leaves'],
    ...FRUITS.map(([fruit]) => [`${fruit}_sapling`, `4 ${fruit}`]),
  ],
  smelting: CATCHES.map(({ name }) => ['grilled_fish', name]),
  effects: DISH_EFFECTS,
  sources: [
    { where: { en: 'Till grass', zh: '用锄头耕草地' }, rows: [['wild_seeds']] },
    {
      where: { en: 'Sow in a field', zh: '种在田地里' },
      rows: CROP_NAMES.map((name) => [name, 'wild_seeds']),
    },
    { where: { en: 'Pick from a tea bush', zh: '从茶树上采' }, rows: [['tea_leaves', 'tea_bush']] },
    {
      where: { en: 'Pick from its tree', zh: '从果树上摘' },
      rows: FRUITS.map(([fruit]) => [fruit, `${fruit}_sapling`]),
    },
    { where: { en: 'Fish anywhere', zh: '钓鱼' }, rows: [['raw_fish']] },
    ...CATCHES.map(({ name, where }) => ({ where, rows: [[name]] })),
    { where: { en: 'Cook in a wok', zh: '用炒锅做' }, rows: MENU.map(({ trade }) => trade) },
  ],
  collections: [
    {
      label: { en: 'Harvests', zh: '物产' },
      items: ['rice', ...CROP_NAMES, 'tea_leaves', ...FRUITS.map(([fruit]) => fruit)],
    },
    { label: { en: 'Catches', zh: '渔获' }, items: namesOf(CATCHES) },
    { label: { en: 'Dishes', zh: '菜谱' }, items: namesOf(DISH_ITEMS) },
  ],
  folders: [
    {
      name: 'farming',
      label: { en: 'Farm and kitchen', zh: '农具炊具' },
      items: namesOf(HOES).concat('fishing_rod', 'wok', 'tea_bush', 'mandarin_sapling', 'lychee_sapling'),
    },
  ],
  goals: GOALS,
};
