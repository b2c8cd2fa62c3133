/** The guardian of the heights, and the last one. */

import type { CreatureAccess, CreatureDefinition } from '../../../../scripts/registry/pack-api';
import { charge, countUp, showBurst } from '../attacks';
import { celebrate } from '../celebration';
import { around, crossed } from '../shapes';
import { altarOf, fightersOf, findNear, markEveryone, markRows, markWheel, spotsAround } from './arena';
import { isDazed, knockDown, makeGuardian, vanishWithout, vanish } from './guardian';
import type { Legend } from './legend';
import { drawDragon, drawDuke } from './models';
import { FOX, GENERAL } from './tomb-guardians';

export const DUKE: Legend = {
  kind: 'thunder_duke',
  label: { en: 'Thunder Duke', zh: '雷公' },
  portrait: 'duke_face',
  realm: 'sky',
  after: [],
  challenge: {
    en: '“I have drummed for years, and he sleeps on. Let us hear what noise you can make!”',
    zh: '“我擂了这么多年鼓，他就是不醒。让我听听你有多大动静！”',
  },
  about: {
    en: 'Keep out of the rings, and tap his thunderball to send it back',
    zh: '躲开红圈，点他的雷球，把它打回去',
  },
  farewell: {
    en: '“Ha! Struck by my own thunder! Take the Seal of Resolve. With all three, call the Candle Dragon to this altar.”',
    zh: '“哈哈，竟被自己的雷打中！毅之印拿去。集齐三印，就在这里唤醒烛龙吧。”',
  },
  spoils: [
    ['elixir', 2],
    ['jade', 3],
  ],
  prizes: ['crane_charm', 'carp_charm'],
};

export const DRAGON: Legend = {
  kind: 'candle_dragon',
  label: { en: 'Candle Dragon', zh: '烛龙' },
  portrait: 'dragon_face',
  realm: 'sky',
  after: [GENERAL.kind, FOX.kind, DUKE.kind],
  challenge: {
    en: 'The three seals glow. Something vast turns over in its sleep, and does not know friend from foe.',
    zh: '三枚印一齐亮起。巨龙在噩梦中翻身，分不清敌友。',
  },
  about: { en: 'Put out every dark flame, and strike when he falls', zh: '打灭所有梦魇之火，趁他落地再打' },
  farewell: {
    en: '“I dreamed that the sun would never rise again. Then I saw a small light, and it was you.\nWear my crown, and tap my pearl when you miss me. The story ends here, but the world is yours. Look up, and then go and build.”',
    zh: '“我梦见太阳再也不会升起。后来看见一点微光，原来是你。\n戴上我的冠。想我了，就点一点烛龙珠。\n故事讲完了，山河还长。抬头看看，然后去建你的方寸世界吧。”',
  },
  spoils: [['dragon_pearl'], ['ancient_sword']],
  prizes: ['dragon_crown'],
  onVictory: celebrate,
};

const DUKE_HEALTH = 300;
const DRAGON_HEALTH = 420;
/** The share of an arrow's harm that reaches the duke in the air. */
const ARROW_SHARE = 0.3;
/** In seconds. */
const BALL_TIME = 6;

const THUNDER_DUKE = makeGuardian(DUKE, {
  halfWidth: 0.6,
  height: 2.1,
  health: DUKE_HEALTH,
  speed: 3,
  hovers: 1.3,
  keepsAway: 6,
  voice: 'drum',
  poses: ['flying', 'dazed'],
  draw: drawDuke,
  weakness: (_, { by }) => (by === 'missile' ? ARROW_SHARE : 0),
  hint: { en: 'Only his own thunderball brings him down', zh: '把雷球打回去，他才会掉下来' },
  servants: ['thunder_ball'],
  attacks: [
    { reach: 20, warning: 0.7, rest: 1.4, onStrike: (duke) => markEveryone(duke, 'thunder_bolt', 9) },
    { reach: 20, warning: 0.7, rest: 1.4, onStrike: (duke) => markRows(duke, 'thunder_bolt', 9) },
    {
      reach: 20,
      warning: 0.7,
      rest: 1.4,
      when: ({ health }) => health < DUKE_HEALTH * 0.6,
      onStrike: (duke, at) => markWheel(duke, at, 'thunder_bolt', 9),
    },
    {
      reach: 20,
      warning: 1,
      rest: 3,
      onStrike: ({ world, x, y, z }) => void world.spawn(x, y, z, 'thunder_ball'),
    },
  ],
});

function sendBack(ball: CreatureAccess): void {
  const [duke] = findNear(ball, DUKE.kind);
  if (!duke) return;
  showBurst(ball.world, duke, 'thunder_bolt');
  knockDown(duke, 4);
}

function lightFlames(dragon: CreatureAccess): void {
  const count = Math.min(6, 2 + fightersOf(dragon).length + Number(dragon.health < DRAGON_HEALTH / 2));
  for (const { x, y, z } of spotsAround(dragon.world, altarOf(dragon), count, 5))
    dragon.world.spawn(x, y, z, 'dark_flame');
}

const CANDLE_DRAGON = makeGuardian(DRAGON, {
  halfWidth: 1,
  height: 2.6,
  health: DRAGON_HEALTH,
  speed: 3.2,
  hovers: 0.9,
  keepsAway: 6,
  voice: 'roar',
  poses: ['dreaming', 'dazed'],
  draw: drawDragon,
  weakness: () => 0,
  hint: { en: 'The nightmare shields him. Put out the dark flames', zh: '噩梦护着他，先打灭梦魇之火' },
  servants: ['dark_flame'],
  attacks: [
    { reach: 20, warning: 0.8, rest: 1.3, onStrike: (dragon) => markRows(dragon, 'red_flame', 10) },
    {
      reach: 20,
      warning: 0.8,
      rest: 0.2,
      when: (dragon) => findNear(dragon, 'dark_flame').length === 0,
      onStrike: lightFlames,
    },
    { reach: 20, warning: 0.6, rest: 1.4, onStrike: (dragon) => markEveryone(dragon, 'red_flame', 10) },
    { reach: 12, warning: 1.6, rest: 0.8, onStrike: (dragon, at) => charge(dragon, at, 8, 10) },
    {
      reach: 20,
      warning: 0.8,
      rest: 1.3,
      when: ({ health }) => health < DRAGON_HEALTH / 2,
      onStrike: (dragon, at) => markWheel(dragon, at, 'red_flame', 10),
    },
  ],
});

const SERVANT = { temper: 'enemy', halfWidth: 0.45, glows: true, yields: [], model: [] } as const;

export const SUMMIT_GUARDIANS: readonly CreatureDefinition[] = [
  THUNDER_DUKE,
  CANDLE_DRAGON,
  {
    ...SERVANT,
    kind: 'thunder_ball',
    label: { en: 'Thunderball', zh: '雷球' },
    height: 0.9,
    health: 1,
    speed: 2.6,
    hovers: 0.7,
    voice: 'fuse',
    attacks: [
      {
        reach: 1.8,
        warning: 0.6,
        damage: 9,
        rest: 0,
        onStrike(ball) {
          showBurst(ball.world, ball, 'thunder_bolt');
          ball.remove();
        },
      },
    ],
    modelIn: () =>
      around(7, 2, (x, z) => crossed('thunder_bolt', 10, 18, x, -2, z)).concat({
        box: [-4.5, 2.5, -4.5, 4.5, 11.5, 4.5],
        skin: 'thunder_glow',
        sway: 7,
      }),
    onUpdate: (ball) => void (countUp(ball, 'age') > BALL_TIME && vanish(ball)),
    onDeath: sendBack,
  },
  {
    ...SERVANT,
    kind: 'dark_flame',
    label: { en: 'Dark flame', zh: '梦魇之火' },
    height: 1.8,
    health: 16,
    speed: 0,
    // So that blows do not knock it off the summit.
    isGuardian: true,
    voice: 'hiss',
    attacks: [],
    modelIn: () =>
      crossed('dark_flame', 16, 22, 0, 9).concat({
        box: [-4, 0, -4, 4, 11, 4],
        skin: 'nightmare_scales',
        front: 'flame_eye',
      }),
    onUpdate: vanishWithout(DRAGON.kind),
    onDeath(flame) {
      const [dragon] = findNear(flame, DRAGON.kind);
      if (dragon && !isDazed(dragon) && findNear(flame, flame.kind).length === 0) knockDown(dragon, 5);
    },
  },
];
