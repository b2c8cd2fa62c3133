/** The two guardians that sleep under the earth. */

import type { Attack, CreatureAccess, CreatureDefinition } from '../../../../scripts/registry/pack-api';
import { charge, countUp, markGround, missile, throwAt } from '../attacks';
import { altarOf, fightersOf, findNear, markEveryone, markRows, spotsAround } from './arena';
import { blinkTo, knockDown, makeGuardian, vanishWithout, vanish } from './guardian';
import type { Legend } from './legend';
import { drawFox, drawGeneral } from './models';

export const GENERAL: Legend = {
  kind: 'clay_general',
  label: { en: 'Clay General', zh: '陶俑将军' },
  portrait: 'general_face',
  realm: 'earth',
  after: [],
  challenge: {
    en: '“Two thousand years at this door, and I have never once looked back.”',
    zh: '“我守门两千年，从未回过头。”',
  },
  about: {
    en: 'When he flashes, step aside. Then strike the crack in his back',
    zh: '他闪光时往旁边躲，再打他背后的裂缝',
  },
  farewell: {
    en: '“So that is what lay behind me: a whole world. Take the Seal of Courage. The fox who sleeps at this altar keeps the next.”',
    zh: '“原来我身后，还有这么大的天地。\n勇之印给你。下一枚在九尾狐那里，她也睡在这座祭坛。”',
  },
  spoils: [
    ['elixir', 2],
    ['iron_ingot', 6],
  ],
  prizes: ['turtle_charm', 'pangolin_charm'],
};

export const FOX: Legend = {
  kind: 'nine_tails',
  label: { en: 'Nine-tailed Fox', zh: '九尾狐' },
  portrait: 'fox_face',
  realm: 'earth',
  after: [GENERAL.kind],
  challenge: {
    en: '“Everyone sees what they wish to see. Can you count?”',
    zh: '“人人只看见想看的。你会数数吗？”',
  },
  about: { en: 'When she splits, strike the one with nine red tails', zh: '她分身时，打有九条红尾巴的那只' },
  farewell: {
    en: '“Nobody has looked at me so closely in an age. The Seal of Wisdom is yours. Now go up, to where the thunder lives.”',
    zh: '“好久没人这样认真看我了。智之印归你。往高处去吧，雷声住在那里。”',
  },
  spoils: [['elixir', 2], ['night_pearl']],
  prizes: ['fox_charm', 'phoenix_charm'],
};

const GENERAL_HEALTH = 520;
const FOX_HEALTH = 300;
/** Seconds for which the fox hides among her doubles, unless she is found. */
const HIDING_TIME = 9;

/** An attack that the general shows by how he holds his halberd. */
function posed(pose: string, attack: Attack): Attack {
  return {
    ...attack,
    onWarn: (general) => general.setState({ pose }),
    onStrike(general, target) {
      general.setState({ pose: 'guarding' });
      attack.onStrike?.(general, target);
    },
  };
}

const CLAY_GENERAL = makeGuardian(GENERAL, {
  halfWidth: 0.48,
  height: 2.5,
  health: GENERAL_HEALTH,
  speed: 2.4,
  keepsAway: 2.5,
  voice: 'shout',
  poses: ['guarding', 'raised', 'levelled'],
  draw: drawGeneral,
  weakness: (_, { isFromBehind }) => Number(isFromBehind),
  hint: { en: 'His shield is too thick. Get behind him', zh: '盾太厚了，绕到他背后！' },
  servants: [],
  attacks: [
    posed('levelled', {
      reach: 12,
      warning: 1.3,
      rest: 2.6,
      cooldown: 0.6,
      onStrike: (general, at) => charge(general, at, 9, 9),
    }),
    {
      reach: 20,
      warning: 0.7,
      rest: 0.4,
      cooldown: 1.4,
      onStrike: (general) =>
        (general.health < GENERAL_HEALTH / 2 ? markRows : markEveryone)(general, 'earth_spike', 9),
    },
    posed('raised', { reach: 2.8, warning: 1.2, damage: 9, rest: 1.6, cooldown: 0.6 }),
  ],
});

const isHunting = (fox: CreatureAccess): boolean => fox.state.pose === 'hunting';

function split(fox: CreatureAccess): void {
  const { world } = fox;
  const count = Math.min(6, 2 + fightersOf(fox).length + Number(fox.health < FOX_HEALTH / 2));
  const [own, ...others] = spotsAround(world, altarOf(fox), count, 4);
  blinkTo(fox, own);
  fox.setState({ pose: 'hiding' });
  fox.remember('hidden', 0);
  others.forEach(({ x, y, z }, i) => world.spawn(x, y, z, 'fox_double')?.daze(0.4 * i));
}

function dropDisguise(fox: CreatureAccess): void {
  findNear(fox, 'fox_double').forEach(vanish);
  fox.setState({ pose: 'hunting' });
}

const FOX_BODY = { halfWidth: 0.48, height: 1.6, speed: 3, keepsAway: 4, voice: 'yip' } as const;
const FOX_FIRE: Attack = {
  reach: 20,
  warning: 1,
  rest: 0.6,
  cooldown: 1.4,
  onStrike: (fox, at) => throwAt(fox, at, 'fox_fire'),
};

const NINE_TAILS = makeGuardian(FOX, {
  ...FOX_BODY,
  health: FOX_HEALTH,
  poses: ['hunting', 'hiding', 'dazed'],
  draw: (pose) => drawFox(pose, true),
  weakness(fox, { player }) {
    if (isHunting(fox) || !player) return 0;
    dropDisguise(fox);
    knockDown(fox, 3);
    return 1;
  },
  hint: { en: 'Her fire shields her. Wait until she splits', zh: '有狐火护身，等她分身再打' },
  servants: ['fox_double', 'fox_fire'],
  attacks: [
    {
      reach: 20,
      warning: 0.6,
      rest: 1.4,
      when: isHunting,
      onStrike: (fox) => markEveryone(fox, 'fox_flame', 9),
    },
    { reach: 12, warning: 1.2, rest: 0.6, when: isHunting, onStrike: (fox, at) => charge(fox, at, 10, 8) },
    { reach: 20, warning: 0.6, rest: 1.4, when: isHunting, onStrike: (fox) => markRows(fox, 'fox_flame', 9) },
    { reach: 20, warning: 0.7, rest: 0.4, when: isHunting, onStrike: split },
    { ...FOX_FIRE, when: (fox) => !isHunting(fox) },
  ],
  onUpdate(fox) {
    if (fox.state.pose === 'hiding' && countUp(fox, 'hidden') > HIDING_TIME) dropDisguise(fox);
  },
});

export const TOMB_GUARDIANS: readonly CreatureDefinition[] = [
  CLAY_GENERAL,
  NINE_TAILS,
  {
    ...FOX_BODY,
    kind: 'fox_double',
    label: { en: 'Fox’s double', zh: '狐影' },
    temper: 'enemy',
    // So that it moves just as she does.
    isGuardian: true,
    health: 1,
    attacks: [FOX_FIRE],
    yields: [],
    model: [],
    modelIn: () => drawFox('hiding', false),
    onUpdate: vanishWithout(FOX.kind),
    onDeath: ({ world }, player) => markGround(world, player, 'fox_flame', 6),
  },
  missile('fox_fire', { en: 'Fox fire', zh: '狐火' }, 5, 'fox_flame'),
];
