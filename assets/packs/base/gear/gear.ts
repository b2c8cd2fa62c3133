import { type Feature, namesOf } from '../feature';
import { ANVIL } from './anvil';
import { ARCHERY_ITEMS, ARROW } from './archery';
import { ARMOUR, CHARMS } from './armour';

export const GEAR: Feature = {
  blocks: [ANVIL],
  items: ARCHERY_ITEMS.concat(ARMOUR, CHARMS),
  creatures: [ARROW],
  recipes: [
    ['bow', '3 stick', '2 silk'],
    ['bow', '3 stick', '3 reeds'],
    ['8 arrow', '2 stick', 'feather', 'cobblestone'],
    ['bamboo_hat', '3 reeds', 'stick'],
    ['padded_coat', '4 white_cloth'],
    ['wood_shield', '4 planks', '4 stick'],
    ['iron_helmet', '3 iron_ingot'],
    ['iron_armour', '6 iron_ingot'],
    ['iron_shield', '3 iron_ingot', '2 planks'],
    ['jade_helmet', '3 jade', 'gold_ingot'],
    ['jade_armour', '6 jade', '2 gold_ingot'],
    ['anvil', '3 iron_ingot', 'log'],
  ],
  folders: [
    {
      name: 'gear',
      label: { en: 'Armour and bow', zh: '甲胄弓箭' },
      items: namesOf(ARMOUR.concat(ARCHERY_ITEMS)).concat('anvil'),
    },
  ],
  collections: [
    {
      label: { en: 'Treasures', zh: '珍宝' },
      items: namesOf(CHARMS).concat('ancient_sword', 'elixir', 'night_pearl', 'bronze_ding', 'jade_armour'),
    },
  ],
  goals: [
    {
      name: 'shield',
      item: 'wood_shield',
      others: ['iron_shield'],
      label: { en: 'Craft a shield, and put it on', zh: '合成藤牌，并戴上它' },
      hint: {
        en: 'Hold it and tap. When an enemy flashes, face it and stop striking',
        zh: '拿在手上点一下。怪物闪光时，面对它，先别出手',
      },
    },
    {
      name: 'bow',
      item: 'bow',
      label: { en: 'Craft a bow and arrows', zh: '合成弓和箭' },
      hint: { en: 'Reeds grow by water. Ducks and hens have feathers', zh: '水边有芦苇，鸡鸭身上有羽毛' },
    },
    {
      name: 'armour',
      item: 'iron_armour',
      others: ['jade_armour'],
      label: { en: 'Craft iron armour', zh: '合成铁札甲' },
      hint: {
        en: 'An anvil mends it for less than new armour costs',
        zh: '用旧了可以在铁砧上修，比重做便宜',
      },
    },
  ],
};
