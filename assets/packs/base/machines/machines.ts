/** What gives circuits a use in survival. docs/circuits.md has an automatic furnace that is made of them. */

import type { Feature } from '../feature';
import { CHEST_SENSOR } from './chest-sensor';
import { CHUTE } from './chute';

export const MACHINES: Feature = {
  blocks: [CHUTE, CHEST_SENSOR],
  recipes: [
    ['2 chute', 'copper_ingot', '4 planks'],
    ['chest_sensor', '2 wire', 'stone', 'glass'],
  ],
  goals: [
    {
      name: 'chute',
      item: 'chute',
      label: { en: 'Craft chutes, to feed a furnace', zh: '合成溜槽，给熔炉自动加料' },
      hint: {
        en: 'Stack a chest, a chute, a furnace, a chute and a chest. Put ore and coal in the top one',
        zh: '从下往上叠：箱子、溜槽、熔炉、溜槽、箱子。把矿石和煤放进最上面的箱子',
      },
    },
  ],
};
