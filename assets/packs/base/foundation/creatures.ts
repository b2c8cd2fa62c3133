/** The creatures that are not animals. */

import type { CreatureDefinition } from '../../../scripts/registry/pack-api';
import { pair } from '../modelling/anatomy';

export const BASE_CREATURES: readonly CreatureDefinition[] = [
  {
    kind: 'shade',
    label: { en: 'Hopping shade', zh: '跳跳影' },
    about: {
      en: 'It hops out of the dark at night, and fades in the sun. Step back when it flashes',
      zh: '夜里从暗处跳出来，见太阳就消散。它闪光时往后退',
    },
    temper: 'enemy',
    halfWidth: 0.3,
    height: 1.8,
    health: 12,
    speed: 2.9,
    attacks: [{ reach: 1.5, warning: 0.5, damage: 3, rest: 0.3, cooldown: 0.4 }],
    hops: true,
    voice: 'moan',
    yields: [['ember']],
    habitat: { light: 'night', herd: 1 },
    model: [
      { box: [-4.5, 0, -2.5, 4.5, 20, 2.5], skin: 'shade_robe', swing: 0.12, sway: 1 },
      { box: [-4, 20, -4, 4, 28, 4], skin: 'shade_skin', front: 'shade_face' },
      { box: [-5, 27.5, -5, 5, 31, 5], skin: 'shade_hat' },
      { box: [-1, 31, -1, 1, 34, 1], skin: 'red_cord', sway: 4 },
      ...pair({ box: [4.5, 16, -9, 7.5, 19, 1.5], skin: 'shade_robe', front: 'shade_skin', sway: 2 }),
    ],
  },
  {
    kind: 'skitter',
    label: { en: 'Cave skitter', zh: '洞穴甲虫' },
    about: {
      en: 'A quick biter in unlit caves. Torches keep it from appearing',
      zh: '住在漆黑的洞里，咬人很快。插上火把就不会出现',
    },
    temper: 'enemy',
    halfWidth: 0.4,
    height: 0.6,
    health: 7,
    speed: 3.5,
    attacks: [{ reach: 1.4, warning: 0.4, damage: 2, rest: 0.3, cooldown: 0.5 }],
    voice: 'chitter',
    yields: [['silk'], ['silk', 1, 0.5]],
    habitat: { light: 'cave', herd: 1 },
    model: [
      { box: [-5, 3, -4, 5, 9.5, 8], skin: 'skitter_shell' },
      { box: [-3.5, 2.5, -9, 3.5, 8, -4], skin: 'skitter_shell', front: 'skitter_face' },
      ...pair({ box: [1.5, 8, -8.5, 2.5, 13, -7.5], skin: 'skitter_leg', sway: 6 }),
      ...pair({ box: [5, 0, -3.5, 7, 5, -2], skin: 'skitter_leg', swing: 1 }),
      ...pair({ box: [5, 0, 1, 7, 5, 2.5], skin: 'skitter_leg', swing: -1 }),
      ...pair({ box: [5, 0, 5.5, 7, 5, 7], skin: 'skitter_leg', swing: 1 }),
    ],
  },
  {
    kind: 'trader',
    label: { en: 'Old pedlar', zh: '老货郎' },
    temper: 'trader',
    halfWidth: 0.3,
    height: 1.8,
    health: 20,
    speed: 2,
    voice: 'hum',
    onUse: (player) => player.openTrade(),
    yields: [],
    model: [
      { box: [-4, 4, -2.5, 4, 20, 2.5], skin: 'trader_robe' },
      { box: [-4, 20, -4, 4, 28, 4], skin: 'trader_skin', front: 'trader_face' },
      { box: [-7.5, 27.5, -7.5, 7.5, 28.5, 7.5], skin: 'trader_hat' },
      { box: [-4, 28.5, -4, 4, 30.5, 4], skin: 'trader_hat' },
      ...pair({ box: [4, 10, -1.5, 6.5, 19.5, 1.5], skin: 'trader_robe', swing: -0.6 }),
      ...pair({ box: [0.5, 0, -1.5, 3.5, 4, 1.5], skin: 'shade_hat', swing: 1 }),
    ],
  },
];
