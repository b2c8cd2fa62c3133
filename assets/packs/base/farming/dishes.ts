/** What is cooked in a wok, and what it does for whoever eats it. */

import {
  type EffectDefinition,
  item,
  type ItemDefinition,
  type Label,
  NOT_HUNGRY,
  type Perks,
  type TileName,
} from '../../../scripts/registry/pack-api';
import { spendHeld } from '../spend-held';

interface Effect extends EffectDefinition {
  /** What it does, in a few words. */
  readonly gist: Label;
}

function effect(name: string, zh: string, item: string, gist: Label, perks: Partial<Perks>): Effect {
  return { name, label: { en: name[0].toUpperCase() + name.slice(1), zh }, item, gist, perks };
}

// prettier-ignore
const EFFECTS = {
  filling: effect('filling', '耐饿', 'noodles', { en: 'Hunger comes slowly', zh: '饿得慢' }, { thrift: 0.6 }),
  digging: effect('digging', '干劲', 'fried_rice', { en: 'Dig faster', zh: '挖得更快' }, { digging: 0.5 }),
  armour: effect('armour', '护体', 'dumplings', { en: 'A quarter less harm', zh: '受伤减少四分之一' }, { armour: 0.25 }),
  strength: effect('strength', '力量', 'mapo_tofu', { en: 'Strike harder', zh: '攻击更有力' }, { strength: 2 }),
  healing: effect('healing', '回血', 'fish_soup', { en: 'Wounds heal', zh: '持续恢复生命' }, { healing: 1 }),
  fireproof: effect('fireproof', '避火', 'hotpot', { en: 'Lava barely burns', zh: '几乎不怕岩浆' }, { fireproof: 0.8 }),
  diving: effect('diving', '潜水', 'shrimp_dumplings', { en: 'Long breath, fast swimming', zh: '憋气更久，游得更快' },
    { breath: 0.75, swimming: 0.4 }),
  thorns: effect('thorns', '反伤', 'steamed_crab', { en: 'Hurts those who strike you', zh: '打你的敌人会受伤' }, { thorns: 2 }),
  stealth: effect('stealth', '潜行', 'eel_rice', { en: 'Enemies notice you later', zh: '不容易被敌人发现' }, { stealth: 0.5 }),
  leaping: effect('leaping', '轻身', 'mooncake', { en: 'Jump high, land softly', zh: '跳得高，摔得轻' },
    { jump: 1, softFall: 0.7 }),
  speed: effect('speed', '疾行', 'green_tea', { en: 'Walk faster', zh: '走得更快' }, { speed: 0.2 }),
  valour: effect('valour', '龙威', 'carp_feast', { en: 'Strength, armour and healing', zh: '力量、护体又回血' },
    { strength: 2, armour: 0.2, healing: 1 }),
};

type Dish = readonly [
  name: TileName,
  en: string,
  zh: string,
  food: number,
  effect: Effect,
  minutes: number,
  /** Each is the number that it makes, and then what it takes. */
  ...ways: (readonly [number, ...string[]])[],
];

// prettier-ignore
const DISHES: readonly Dish[] = [
  ['noodles', 'Noodles', '阳春面', 8, EFFECTS.filling, 8, [1, '3 wheat']],
  ['fried_rice', 'Egg fried rice', '蛋炒饭', 9, EFFECTS.digging, 5, [1, '2 rice', 'egg']],
  ['dumplings', 'Dumplings', '饺子', 7, EFFECTS.armour, 4, [2, '2 wheat', 'cabbage', 'raw_meat']],
  ['mapo_tofu', 'Mapo tofu', '麻婆豆腐', 7, EFFECTS.strength, 4, [1, '3 soybean', 'chilli']],
  ['green_tea', 'Green tea', '绿茶', 1, EFFECTS.speed, 4, [1, '2 tea_leaves']],
  ['fish_soup', 'Fish soup', '鱼汤', 7, EFFECTS.healing, 2, [1, 'carp', 'radish'], [2, 'croaker', 'radish'],
    [3, 'cave_fish', 'radish']],
  ['hotpot', 'Hotpot', '火锅', 12, EFFECTS.fireproof, 5, [1, 'catfish', '2 chilli', 'cabbage']],
  ['shrimp_dumplings', 'Shrimp dumplings', '虾饺', 6, EFFECTS.diving, 5, [1, '2 shrimp', 'wheat']],
  ['steamed_crab', 'Steamed crab', '清蒸蟹', 6, EFFECTS.thorns, 4, [1, 'crab']],
  ['eel_rice', 'Eel on rice', '鳝鱼饭', 10, EFFECTS.stealth, 5, [1, 'eel', '2 rice']],
  ['mooncake', 'Mooncake', '月饼', 5, EFFECTS.leaping, 3, [2, '2 wheat', 'egg', 'lychee']],
  ['milk_tea', 'Milk tea', '奶茶', 3, EFFECTS.healing, 1, [1, 'tea_leaves', 'milk']],
  ['fruit_tea', 'Fruit tea', '果茶', 2, EFFECTS.digging, 3, [1, 'tea_leaves', 'mandarin']],
  ['carp_feast', 'Dragon Gate carp', '鱼跃龙门', 14, EFFECTS.valour, 5, [1, 'golden_carp', '2 mandarin']],
];

export const DISH_EFFECTS: readonly EffectDefinition[] = Object.values(EFFECTS).map(
  ({ name, label, item, perks }) => ({ name, label, item, perks }),
);

export const DISH_ITEMS: readonly ItemDefinition[] = DISHES.map(
  ([name, en, zh, food, { gist, ...given }, minutes]) => ({
    ...item(name, en, zh),
    about: {
      en: `${gist.en}, for ${minutes} min. Food ${food}`,
      zh: `${gist.zh}，持续 ${minutes} 分钟。饱食 ${food}`,
    },
    onUseHeld(player) {
      // A full player may still want its effect.
      if (!player.eat(food) && player.hasEffect(given.name)) return player.tell(NOT_HUNGRY);
      spendHeld(player);
      player.addEffect(given.name, minutes * 60);
      player.playSound('eat');
      player.tell(gist);
    },
  }),
);

/** A card for each way to cook a dish, which names its effect. */
export const MENU: { readonly label: Label; readonly trade: string[] }[] = [];
for (const [name, en, zh, , { label }, , ...ways] of DISHES)
  for (const [count, ...takes] of ways)
    MENU.push({
      label: { en: `${en} (${label.en})`, zh: `${zh}（${label.zh}）` },
      trade: [count > 1 ? `${count} ${name}` : name].concat(takes),
    });
