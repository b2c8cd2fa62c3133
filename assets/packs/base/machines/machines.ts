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
        en: 'Tap a furnace with a chute. Put a chest on the chute, with ore and coal in it',
        zh: '拿着溜槽点熔炉，再在溜槽上放个箱子，装进矿石和煤',
      },
    },
  ],
};
