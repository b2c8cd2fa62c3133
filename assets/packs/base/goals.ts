/** The first goals of survival, and the order of all of them. */

import type { GoalDefinition } from '../../scripts/registry/pack-api';

function own(
  item: string,
  en: string,
  zh: string,
  hintEn: string,
  hintZh: string,
  ...others: string[]
): GoalDefinition {
  return { name: item, item, label: { en, zh }, hint: { en: hintEn, zh: hintZh }, others };
}

const OTHER_DOORS = ['birch', 'pine', 'bamboo', 'maple', 'peachwood', 'rosewood', 'sandalwood'].map(
  (wood) => `${wood}_door`,
);

// prettier-ignore
export const GOALS: readonly GoalDefinition[] = [
  own('log', 'Dig a tree trunk for wood', '砍树，获得原木',
    'Walk up to a tree, and hold a finger on its trunk', '走到树前，长按树干'),
  own('planks', 'Open the bag and craft planks', '打开背包，合成木板',
    'The bag ends the hotbar. Tap Craft there, then a green card', '背包在快捷栏最右边。点合成，再点绿色卡片'),
  own('wood_pick', 'Craft sticks, then a wooden pick', '先合成木棍，再合成木镐',
    'Tap a card that is not green, to see where its parts come from', '点不能合成的卡片，可以查材料的来历', 'stone_pick'),
  own('cobblestone', 'Dig down to stone with the pick', '用镐向下挖石头，获得圆石',
    'Stone lies a few blocks under the grass. Dig steps, to get out again', '草地下几格就是石头。挖成台阶，方便上来'),
  own('stone_pick', 'Craft a stone pick', '合成石镐',
    'A stone sword is worth making too', '顺便做一把石剑'),
  own('furnace', 'Craft a furnace', '合成熔炉',
    'Set it down, and tap it to cook and smelt', '放下后点它，可以烤肉、炼矿'),
  own('torch', 'Dig coal or smelt a log, for torches', '挖煤或烧原木，合成火把',
    'No enemy appears near a light', '有光的地方不会冒出怪物'),
  own('roast_meat', 'Hunt, and roast the meat', '打猎，再把肉烤熟',
    'Tap a boar or a duck with a sword. A rice ball will do instead', '拿剑点野猪或鸭子。不想打猎，做饭团也行', 'rice_ball', 'bun'),
  own('door', 'Craft a door for a shelter', '合成木门，盖一间小屋',
    'Enemies cannot open doors', '怪物不会开门', ...OTHER_DOORS),
  {
    name: 'night',
    item: 'bed',
    deed: 'sawDawn',
    label: { en: 'Last the night, or sleep in a bed', zh: '熬过一夜，或上床睡觉' },
    hint: { en: 'A bed takes feathers or white cloth. You wake there if you die', zh: '床要用羽毛或白布。倒下后会在床边醒来' },
  },
  own('iron_ingot', 'Find iron deep down, and smelt it', '下矿挖铁，用熔炉炼成铁锭',
    'Look in the walls of caves, with a stone pick and torches', '带上石镐和火把，到洞穴的岩壁上找'),
  own('iron_pick', 'Craft an iron pick', '合成铁镐',
    'It breaks gold and jade', '它挖得动金矿和玉石'),
  {
    name: 'trade',
    item: 'coin',
    deed: 'traded',
    place: 'hut',
    label: { en: 'Find a hut on the map, and trade', zh: '按地图找到商人，完成一次交易' },
    hint: { en: 'The map marks it with a coin. Copper makes coins', zh: '地图上画着铜钱的就是。铜锭可以铸成铜钱' },
  },
  own('jade', 'Mine jade near the bottom of the world', '到地下最深处挖玉石',
    'It lies among the lava. A jade pick breaks anything', '它藏在岩浆附近。玉镐什么都挖得动'),
];

/**
 * Each line takes about one sitting, and calm lines alternate with dangerous ones. A goal whose name ends in `_by_craft`
 * has the place of the one that it stands in for, and any goal that is not listed comes last.
 */
const ARC = `
  log planks wood_pick cobblestone stone_pick tame
  furnace torch roast_meat door shield night
  villager trade harvest errand
  iron_ingot iron_pick bow armour
  guardian_altar clay_general
  ride cook lodger
  nine_tails waystone
  fish boat kite
  thunder_duke
  trust jade
  candle_dragon`
  .trim()
  .split(/\s+/);

/** The first that is not done is shown. They may be met in any order. */
export function inArcOrder(goals: readonly GoalDefinition[]): GoalDefinition[] {
  const stemOf = ({ name }: GoalDefinition): string => name.replace('_by_craft', '');
  return ARC.reduce<GoalDefinition[]>(
    (arc, name) => arc.concat(goals.filter((goal) => stemOf(goal) === name)),
    [],
  ).concat(goals.filter((goal) => !ARC.includes(stemOf(goal))));
}
