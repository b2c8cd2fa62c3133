import type { Feature } from '../feature';
import { VEHICLE_ITEMS, VEHICLES } from './vehicles';
import { WAYSTONE } from './waystones';

export const TRAVEL: Feature = {
  blocks: [WAYSTONE],
  items: VEHICLE_ITEMS,
  creatures: VEHICLES,
  recipes: [
    ['boat', '6 planks', '2 stick'],
    ['kite', '3 white_cloth', '4 stick', '2 feather'],
    ['waystone', '6 stone', '2 ember', 'gold_ingot'],
  ],
  folders: [
    {
      name: 'travel',
      label: { en: 'Travel', zh: '出行' },
      items: ['boat', 'kite', 'waystone', 'saddle', 'lead'],
    },
  ],
  goals: [
    {
      name: 'kite',
      item: 'kite',
      label: { en: 'Craft a kite, to glide from the peaks', zh: '合成纸鸢，从山顶滑翔' },
      hint: {
        en: 'Hold it and step off a height. Goats give cloth',
        zh: '拿在手上从高处跳下。山羊身上有白布',
      },
    },
    {
      name: 'boat',
      item: 'boat',
      deed: 'base:sailed',
      label: { en: 'Craft a boat, and tap water with it', zh: '造一条小船，点水面出发' },
      hint: { en: 'It is twice as fast as walking', zh: '比走路快一倍' },
    },
    {
      name: 'waystone',
      item: 'waystone',
      deed: 'base:travelled',
      label: { en: 'Travel between two waystones', zh: '在两块驿石之间传送' },
      hint: {
        en: 'Craft one for your home. Tap each once, so that it knows you',
        zh: '在家里也放一块。每块都点一下，让它记住你',
      },
    },
  ],
};
