/**
 * What each trade says, sells and asks for. They pay less for a thing than it can be bought for, so no round of
 * trades pays, and a tool of iron or jade always costs some of its own material, so coins skip no tier.
 */

import type { Label, RecipeRow } from '../../../scripts/registry/pack-api';

export type TradeName = 'farmer' | 'smith' | 'carpenter' | 'herbalist' | 'scholar';

/** What is brought, its name in each language, and the coins that it earns. */
export type Want = readonly [count: number, item: string, en: string, zh: string, pay: number];

export interface Trade {
  readonly kind: TradeName;
  readonly label: Label;
  readonly about: Label;
  /** The first is a greeting. */
  readonly lines: readonly Label[];
  /** By the stars of trust that they need. Seven fit a page beside the way back. */
  readonly goods: readonly (readonly RecipeRow[])[];
  /** Asked for in turn. */
  readonly wants: readonly Want[];
  /** The kinds of place that they want news of, and why. */
  readonly sights: readonly string[];
  readonly reason: Label;
}

export const say = (en: string, zh: string): Label => ({ en, zh });

// prettier-ignore
export const TRADES: readonly Trade[] = [
  {
    kind: 'farmer',
    label: say('Farmer', '农夫'),
    about: say('Buys crops, and sells meals', '收庄稼，卖吃食'),
    lines: [
      say('Have you eaten? The fields look well this year.', '吃了吗？今年地里长得不错。'),
      say('Crops grow faster with water near.', '田边有水，庄稼才长得快。'),
      say('Feed a beast three times, and it is yours.', '牲口喂上三回，就认你了。'),
    ],
    goods: [
      [['3 coin', '8 wheat'], ['3 coin', '6 cabbage'], ['2 rice_ball', '3 coin'], ['hoe', '3 coin']],
      [['2 dumplings', '8 coin']],
      [['saddle', '16 coin']],
      [['hotpot', '10 coin']],
    ],
    wants: [
      [8, 'rice', 'rice', '把稻谷', 6],
      [3, 'roast_meat', 'roast meat', '块烤肉', 8],
      [6, 'feather', 'feathers', '根羽毛', 8],
      [12, 'wheat', 'wheat', '把小麦', 12],
    ],
    sights: ['ruin', 'tower'],
    reason: say('My grandfather farmed there.', '我爷爷在那儿种过地。'),
  },
  {
    kind: 'smith',
    label: say('Smith', '铁匠'),
    about: say('Makes tools and armour from less metal', '打工具和盔甲，比自己做省料'),
    lines: [
      say('Mind the sparks! What shall I make you?', '当心火星！想打点什么？'),
      say('Stone digs iron, and iron digs gold and jade.', '石镐挖铁，铁镐才挖得动金和玉。'),
      say('Mend a tool on an anvil before it breaks.', '家伙用旧了，趁早上铁砧修一修。'),
    ],
    goods: [
      [['2 coin', '6 coal'], ['8 torch', '3 coin']],
      [['16 arrow', '6 coin']],
      [['iron_pick', '2 iron_ingot', '4 coin'], ['iron_armour', '4 iron_ingot', '10 coin']],
      [['jade_pick', '2 jade', '16 coin'], ['jade_armour', '5 jade', '24 coin']],
    ],
    wants: [
      [16, 'cobblestone', 'cobblestone', '块圆石', 5],
      [8, 'coal', 'coal', '块煤炭', 8],
      [4, 'iron_ore', 'iron ore', '块铁矿石', 20],
      [1, 'gold_ingot', 'gold ingot', '块金锭', 20],
    ],
    sights: ['tower', 'ruin'],
    reason: say('My master forged its nails.', '那儿的铁钉是我师父打的。'),
  },
  {
    kind: 'carpenter',
    label: say('Carpenter', '木匠'),
    about: say('Buys logs, and sells what a house needs', '收原木，卖盖房用的东西'),
    lines: [
      say('Measure twice, cut once. Building something?', '量两遍，锯一遍。要盖房吗？'),
      say('Hang a plaque by the door of a good house, and somebody will move in.', '盖好房子，门边挂上门牌，就会有人搬来。'),
      say('A lodger climbs stairs, but never a ladder.', '住户会走楼梯，可不会爬梯子。'),
    ],
    goods: [
      [['2 coin', '8 log'], ['16 planks', '3 coin'], ['bed', '6 coin']],
      [['8 glass', '4 coin'], ['boat', '4 coin']],
      [['16 roof_tiles', '6 coin']],
      [['kite', '16 coin']],
    ],
    wants: [
      [8, 'log', 'logs', '根原木', 6],
      [8, 'clay', 'clay', '块黏土', 8],
      [16, 'stone', 'stone', '块石头', 10],
      [4, 'silk', 'silk', '束丝线', 14],
    ],
    sights: ['wreck', 'tower'],
    reason: say('I wonder how its timbers have lasted.', '不知那儿的木料朽了没有。'),
  },
  {
    kind: 'herbalist',
    label: say('Herbalist', '药师'),
    about: say('Buys herbs, and sells teas and elixirs', '收花草，卖茶和丹药'),
    lines: [
      say('You look tired. Some tea?', '看你气色不太好，喝碗茶吧？'),
      say('Wounds heal on a full stomach.', '肚子吃饱了，伤才好得快。'),
      say('Shades never rise where a lamp burns.', '点着灯的地方，跳跳影不会冒出来。'),
    ],
    goods: [
      [['2 coin', '4 peony'], ['3 coin', '6 tea_leaves'], ['green_tea', '4 coin']],
      [['fruit_tea', '5 coin'], ['ginkgo_sapling', '4 coin']],
      [['fish_soup', '6 coin']],
      [['elixir', '20 coin', 'gold_ingot']],
    ],
    wants: [
      [4, 'fern', 'ferns', '株蕨草', 5],
      [3, 'marigold', 'marigolds', '朵金盏花', 6],
      [3, 'ember', 'spirit embers', '团幽火', 12],
      [2, 'crystal', 'cave crystals', '块发光水晶', 14],
    ],
    sights: ['temple', 'ruin'],
    reason: say('They say that rare herbs grow there.', '听说那儿长着稀罕的草药。'),
  },
  {
    kind: 'scholar',
    label: say('Scholar', '学者'),
    about: say('Sells curios and waystones', '卖文玩和驿石'),
    lines: [
      say('A friend from afar! What a pleasure.', '有朋自远方来，不亦乐乎！'),
      say('Touch two waystones, and the road between them is one step.', '摸过两块驿石，千里也只是一步。'),
      say('Help one of a trade, and all of that trade hear of it.', '帮了一个人，他的同行都会记你的好。'),
    ],
    goods: [
      [['2 coin', '8 reeds'], ['3 coin', 'crystal'], ['4 candle', '3 coin']],
      [['landscape_scroll', '4 coin'], ['zither', '8 coin']],
      [['waystone', '24 coin', '2 ember']],
      [['night_pearl', '40 coin', 'jade']],
    ],
    wants: [
      [6, 'reeds', 'reeds', '根芦苇', 5],
      [4, 'feather', 'feathers', '根羽毛', 6],
      [3, 'bellflower', 'bellflowers', '朵桔梗花', 8],
      [1, 'jade', 'jade', '块玉石', 28],
    ],
    sights: ['ruin', 'temple'],
    reason: say('I am writing its history.', '我正在为它修志。'),
  },
];

export function tradeOf(kind: string): Trade | undefined {
  return TRADES.find((trade) => trade.kind === kind);
}
