/** What is worn: hats, coats, shields and charms. */

import {
  item,
  type ItemDefinition,
  type Label,
  type Perks,
  type TileName,
  type Wearable,
} from '../../../scripts/registry/pack-api';

function worn(name: TileName, en: string, zh: string, wearable: Wearable, about: Label): ItemDefinition {
  return { ...item(name, en, zh), group: 'tools', single: true, worn: wearable, about };
}

function armour(
  name: TileName,
  en: string,
  zh: string,
  on: Wearable['on'],
  percent: number,
  uses: number,
): ItemDefinition {
  const about = {
    en: `Stops ${percent}% of an enemy’s blow. Hold it and tap to put it on`,
    zh: `抵挡 ${percent}% 的伤害。拿在手上点一下就能穿戴`,
  };
  return worn(name, en, zh, { on, uses, perks: { armour: percent / 100 } }, about);
}

const SHIELD = {
  en: 'Worn, it stops a blow by itself if you face the enemy and are not striking',
  zh: '佩戴后，面对敌人且不出手时会自动格挡',
};

export const ARMOUR: readonly ItemDefinition[] = [
  armour('bamboo_hat', 'Straw hat', '斗笠', 'head', 10, 60),
  armour('padded_coat', 'Padded coat', '棉甲', 'body', 15, 80),
  armour('iron_helmet', 'Iron helmet', '铁盔', 'head', 15, 160),
  armour('iron_armour', 'Iron armour', '铁札甲', 'body', 30, 200),
  armour('jade_helmet', 'Jade helmet', '玉盔', 'head', 20, 500),
  armour('jade_armour', 'Jade armour', '金缕玉甲', 'body', 40, 600),
  worn('wood_shield', 'Rattan shield', '藤牌', { on: 'shield', uses: 40 }, SHIELD),
  worn('iron_shield', 'Iron shield', '虎头盾', { on: 'shield', uses: 200 }, SHIELD),
];

function charm(
  name: TileName,
  en: string,
  zh: string,
  perks: Partial<Perks>,
  aboutEn: string,
  aboutZh: string,
): ItemDefinition {
  return worn(name, `${en} charm`, `${zh}符`, { on: 'charm', perks }, { en: aboutEn, zh: aboutZh });
}

/** Only one can be worn at a time. */
export const CHARMS: readonly ItemDefinition[] = [
  charm(
    'crane_charm',
    'Crane',
    '仙鹤',
    { jump: 2, softFall: 1 },
    'Jump three blocks high, and fall without harm',
    '能跳三格高，摔落不受伤',
  ),
  charm(
    'turtle_charm',
    'Turtle',
    '灵龟',
    { armour: 0.15, thorns: 3, speed: -0.1 },
    'Enemies that strike you are hurt, and you less so. You walk a little slower',
    '受伤更轻，还能反伤敌人，但走得稍慢',
  ),
  charm(
    'carp_charm',
    'Carp',
    '锦鲤',
    { breath: 1, swimming: 1.2 },
    'Breathe under water, and swim twice as fast',
    '水下能呼吸，游泳快一倍',
  ),
  charm(
    'phoenix_charm',
    'Phoenix',
    '凤凰',
    { fireproof: 1, healing: 0.5 },
    'Swim in lava, and heal even when hungry',
    '不怕岩浆，饿着也能回血',
  ),
  charm(
    'fox_charm',
    'Fox',
    '灵狐',
    { stealth: 0.7, speed: 0.25 },
    'Run faster, and slip past enemies unseen',
    '跑得更快，怪物很难发现你',
  ),
  charm(
    'pangolin_charm',
    'Pangolin',
    '穿山甲',
    { digging: 1.5, thrift: 0.3 },
    'Dig more than twice as fast, on less food',
    '挖掘快一倍多，也更耐饿',
  ),
];
