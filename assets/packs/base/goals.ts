import type { GoalDefinition } from '../../scripts/registry/pack-api';

function own(item: string, en: string, zh: string, ...others: string[]): GoalDefinition {
  return { name: item, item, label: { en, zh }, others };
}

/** The first that is not done is shown. They may be met in any order. */
export const GOALS: readonly GoalDefinition[] = [
  own('log', 'Dig a tree trunk for wood', '砍树，获得原木'),
  own('planks', 'Open the bag and craft planks', '打开背包，合成木板'),
  own('wood_pick', 'Craft sticks, then a wooden pick', '先合成木棍，再合成木镐', 'stone_pick'),
  own('cobblestone', 'Dig down to stone with the pick', '用镐向下挖石头，获得圆石'),
  own('stone_pick', 'Craft a stone pick', '合成石镐'),
  own('furnace', 'Craft a furnace', '合成熔炉'),
  own('torch', 'Dig coal or smelt a log, for torches', '挖煤或烧原木，合成火把'),
  own('roast_meat', 'Hunt, and roast the meat', '打猎，再把肉烤熟', 'rice_ball', 'bun'),
  own(
    'door',
    'Craft a door for a shelter',
    '合成木门，盖一间小屋',
    'birch_door',
    'pine_door',
    'bamboo_door',
    'maple_door',
    'peachwood_door',
    'rosewood_door',
    'sandalwood_door',
  ),
  {
    name: 'night',
    item: 'bed',
    deed: 'sawDawn',
    label: { en: 'Last the night, or sleep in a bed', zh: '熬过一夜，或上床睡觉' },
  },
  own('iron_ingot', 'Find iron deep down, and smelt it', '下矿挖铁，用熔炉炼成铁锭'),
  own('iron_pick', 'Craft an iron pick', '合成铁镐'),
  {
    name: 'trade',
    item: 'coin',
    deed: 'traded',
    label: { en: 'Find a hut on the map, and trade', zh: '按地图找到商人，完成一次交易' },
  },
  own('jade', 'Mine jade near the bottom of the world', '到地下最深处挖玉石'),
];
