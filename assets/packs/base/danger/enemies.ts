/** The spirits of the night and of caves. Each is fought in a way of its own, and none comes on the first night. */

import {
  type Blow,
  type CreatureAccess,
  type CreatureDefinition,
  flag,
  type PlayerAccess,
} from '../../../scripts/registry/pack-api';
import { across } from '../points';
import { charge, floorAt, markGround, missile, throwAt, towards } from './attacks';
import {
  drawHillImp,
  drawNian,
  drawPaintedSkin,
  drawPaperMan,
  drawStoneSpirit,
  drawWaterGhost,
  drawWisp,
} from './enemy-models';

const FIRE = /torch|lantern|candle|ember|firecracker/;
/** Blocks within which the nian sees a flame, and a painted skin drops its mask. */
const SCARING_REACH = 6;
const UNMASKING_REACH = 4;
/** A hill imp's leap takes a second, at this upward speed. */
const LEAP_SPEED = 14;
/** Seconds for which a water ghost stays up, from the start of its warning. */
const RISEN_TIME = 2.2;

const NEEDS_PICK = { en: 'Blades only blunt on it. Use a pick', zh: '刀剑砍不动它，用镐！' };
const WAIT_TO_RISE = { en: 'Wait until it rises', zh: '等它冒出来再打' };

const MAN_SIZED = { temper: 'enemy', halfWidth: 0.3, height: 1.7 } as const;

/** Fire ends it at once. Anything else cuts it in two, and each half fights on. */
function cutPaper(paper: CreatureAccess, { weapon, damage }: Blow): number {
  const { world, x, y, z } = paper;
  if (FIRE.test(weapon)) {
    world.puff(x, y + 1, z, 'lava');
    return paper.health;
  }
  if (paper.state.torn) return damage;
  const half = world.spawn(x, y, z, paper.kind);
  for (const each of [paper, half]) each?.setState({ torn: true });
  half?.launch(world.random() * 8 - 4, 6, world.random() * 8 - 4);
  return 1;
}

function isUnderRoof({ world }: CreatureAccess, { x, y, z }: PlayerAccess): boolean {
  return [2, 3, 4, 5, 6].some(
    (up) => world.traitsAt(Math.floor(x), Math.floor(y) + up, Math.floor(z))?.isSolid,
  );
}

function markLanding(imp: CreatureAccess, target: PlayerAccess): void {
  markGround(imp.world, target, 'earth_spike', 6);
  imp.remember('x', target.x);
  imp.remember('z', target.z);
}

function leap(imp: CreatureAccess): void {
  const landing = { x: Number(imp.recall('x')), y: imp.y, z: Number(imp.recall('z')) };
  imp.face(landing.x, landing.z);
  imp.launch(0, LEAP_SPEED, 0);
  imp.dash(across(imp, landing), 1, 0);
}

function cowerAtFire(nian: CreatureAccess): void {
  const { world, x, y, z } = nian;
  if (!world.playersNear(x, y, z, SCARING_REACH).some(({ held }) => FIRE.test(held))) return;
  nian.daze(2.5);
  nian.playSound('squeak');
}

/** It stands like a lost traveller until somebody comes close. */
function lieInWait(demon: CreatureAccess): void {
  const [player] = demon.world.playersNear(demon.x, demon.y, demon.z, 24);
  if (demon.state.unmasked) return;
  if (player) demon.face(player.x, player.z);
  if (!player || across(demon, player) > UNMASKING_REACH) return demon.daze(1.1);
  demon.setState({ unmasked: true });
  demon.playSound('wail');
}

function slipBehind(demon: CreatureAccess, player: PlayerAccess | null): void {
  const { world, x, y, z } = demon;
  demon.setState({ unmasked: true });
  const spot = player && floorAt(world, towards(player, { x, y: player.y, z }, -1.8));
  if (!spot) return;
  world.puff(x, y + 1, z, 'pink_cloth');
  demon.moveTo(spot.x, spot.y, spot.z);
  demon.launch(0, 0, 0);
}

function rise(ghost: CreatureAccess): void {
  ghost.setState({ risen: true });
  ghost.remember('sinksAt', ghost.world.time + RISEN_TIME);
}

export const ENEMIES: readonly CreatureDefinition[] = [
  {
    kind: 'wisp',
    label: { en: 'Ghost fire', zh: '鬼火' },
    about: {
      en: 'It floats over low land, keeps its distance and spits fire. Sidestep, then run it down or shoot it',
      zh: '飘在低地上，远远地吐火。侧身躲开，再追上去，或者用箭射',
    },
    temper: 'enemy',
    halfWidth: 0.3,
    height: 0.7,
    health: 6,
    speed: 2.4,
    hovers: 1.2,
    keepsAway: 7,
    glows: true,
    voice: 'hiss',
    attacks: [
      {
        reach: 11,
        warning: 0.9,
        rest: 0.6,
        cooldown: 1.5,
        onStrike: (wisp, at) => throwAt(wisp, at, 'wisp_fire'),
      },
    ],
    yields: [['ember', 2]],
    habitat: {
      light: 'night',
      heights: [41, 54],
      biomes: ['grassland', 'paddies', 'red_rock'],
      herd: 1,
      fromDay: 2,
    },
    model: drawWisp(),
  },
  {
    ...MAN_SIZED,
    kind: 'paper_man',
    label: { en: 'Paper soldier', zh: '纸人兵' },
    about: {
      en: 'They haunt woods in pairs. A blade makes two of one, but a tap with a torch burns it up',
      zh: '成对出没在林间。砍一刀会变成两个，用火把一点就烧光',
    },
    health: 8,
    speed: 3.4,
    voice: 'rustle',
    attacks: [{ reach: 1.6, warning: 0.5, damage: 2, rest: 0.4, cooldown: 0.5 }],
    yields: [['coin', 2]],
    habitat: {
      light: 'night',
      on: ['grass', 'moss'],
      heights: [48, 66],
      biomes: ['bamboo', 'forest'],
      herd: 2,
      fromDay: 2,
    },
    states: [flag('torn')],
    model: drawPaperMan(false),
    modelIn: ({ torn }) => drawPaperMan(torn === true),
    portrait: 'paper_face',
    onStruck: cutPaper,
  },
  {
    ...MAN_SIZED,
    kind: 'water_ghost',
    label: { en: 'Water ghost', zh: '水鬼' },
    about: {
      en: 'It slides along shores as a puddle, and drags you in with weed. Strike while it is up',
      zh: '化成水洼在岸边游走，会甩水草拉人。趁它冒出来时再打',
    },
    health: 16,
    speed: 2.6,
    swims: true,
    voice: 'gurgle',
    attacks: [
      { reach: 2, warning: 0.8, damage: 4, rest: 1.4, cooldown: 1.6, onWarn: rise },
      {
        reach: 9,
        nearest: 5,
        warning: 0.9,
        rest: 1,
        onWarn: rise,
        onStrike: (ghost, at) => throwAt(ghost, at, 'weed_rope'),
      },
    ],
    yields: [['coin', 5], ['raw_fish'], ['moonstone', 1, 0.3]],
    habitat: {
      light: 'night',
      heights: [41, 43],
      biomes: ['shore', 'paddies', 'grassland', 'forest', 'pillars'],
      herd: 1,
      fromDay: 3,
    },
    states: [flag('risen')],
    model: drawWaterGhost(true),
    modelIn: ({ risen }) => drawWaterGhost(risen === true),
    onUpdate(ghost) {
      if (ghost.world.time >= Number(ghost.recall('sinksAt'))) ghost.setState({ risen: false });
    },
    onStruck(ghost, { damage, player }) {
      if (!ghost.state.risen) player?.tell(WAIT_TO_RISE);
      return ghost.state.risen ? damage : 0;
    },
  },
  {
    ...MAN_SIZED,
    kind: 'hill_imp',
    label: { en: 'Hill imp', zh: '山魈' },
    about: {
      en: 'It leaps at you on its one leg, high in the hills. Leave the ring, and strike when it lands',
      zh: '独脚的山怪，会跳起来砸人。跑出圈外，等它落地再打',
    },
    health: 20,
    speed: 3,
    hops: true,
    keepsAway: 6,
    voice: 'hoot',
    attacks: [
      {
        reach: 9,
        warning: 1,
        rest: 1.8,
        cooldown: 1.2,
        when: (imp, at) => !isUnderRoof(imp, at),
        onWarn: markLanding,
        onStrike: leap,
      },
    ],
    yields: [
      ['peach', 3],
      ['iron_ingot', 1, 0.5],
    ],
    habitat: {
      light: 'night',
      heights: [64, 127],
      biomes: ['mountains', 'pillars', 'red_rock'],
      herd: 1,
      fromDay: 3,
    },
    model: drawHillImp(),
  },
  {
    kind: 'nian',
    label: { en: 'Nian', zh: '年兽' },
    about: {
      en: 'It charges across snow and open land. Its scales part only when it is winded, or scared by a flame in your hand',
      zh: '在雪地和旷野横冲直撞。等它冲完喘气，或举起火把吓住它，才打得动',
    },
    temper: 'enemy',
    halfWidth: 0.48,
    height: 1.3,
    health: 28,
    speed: 2.8,
    voice: 'growl',
    attacks: [
      { reach: 8, warning: 1.1, rest: 2, cooldown: 0.8, onStrike: (nian, at) => charge(nian, at, 9, 6) },
    ],
    yields: [
      ['firecracker', 3],
      ['gold_ingot', 1, 0.5],
    ],
    habitat: {
      light: 'night',
      heights: [52, 127],
      biomes: ['snow', 'grassland', 'mountains'],
      herd: 1,
      fromDay: 5,
    },
    model: drawNian(),
    onUpdate: cowerAtFire,
    onStruck: (nian, { damage, by }) => (nian.isResting || by === 'blast' ? damage : 0),
  },
  {
    ...MAN_SIZED,
    kind: 'painted_skin',
    label: { en: 'Painted skin', zh: '画皮' },
    about: {
      en: 'It waits in the woods like a lost traveller. After each blow it is behind you, so turn round',
      zh: '扮成迷路的人等在林中。每挨一下就绕到你背后，快转身',
    },
    health: 20,
    speed: 3.2,
    voice: 'wail',
    attacks: [{ reach: 2, warning: 0.9, damage: 5, rest: 0.8, cooldown: 0.4 }],
    yields: [
      ['silk', 3],
      ['coin', 6],
      ['bronze_mirror', 1, 0.25],
    ],
    habitat: {
      light: 'night',
      on: ['grass', 'moss'],
      heights: [44, 62],
      biomes: ['forest', 'bamboo', 'pillars'],
      herd: 1,
      fromDay: 4,
    },
    states: [flag('unmasked')],
    model: drawPaintedSkin(false),
    modelIn: ({ unmasked }) => drawPaintedSkin(unmasked === true),
    portrait: 'painted_face',
    onSpawn: lieInWait,
    onUpdate: lieInWait,
    onHurt: slipBehind,
  },
  {
    ...MAN_SIZED,
    kind: 'stone_spirit',
    label: { en: 'Stone spirit', zh: '石头精' },
    about: {
      en: 'A slow, heavy fist in deep caves. Swords and arrows glance off it, so fight it with a pick',
      zh: '住在深洞里，走得慢，拳头重。刀箭无用，要用镐敲',
    },
    halfWidth: 0.45,
    health: 30,
    speed: 1.9,
    voice: 'rumble',
    attacks: [{ reach: 2.4, warning: 1.1, damage: 7, rest: 1.2 }],
    yields: [
      ['iron_ore', 2],
      ['gold_ore', 1, 0.4],
      ['jade', 1, 0.15],
    ],
    habitat: { light: 'cave', heights: [1, 32], herd: 1, fromDay: 2 },
    model: drawStoneSpirit(),
    onStruck(_, { weapon, damage, by, player }) {
      if (by === 'blast' || weapon.endsWith('_pick')) return 2 * damage;
      player?.tell(NEEDS_PICK);
      return 0;
    },
  },
];

export const ENEMY_MISSILES: readonly CreatureDefinition[] = [
  missile('wisp_fire', { en: 'Ghost flame', zh: '磷火' }, 3, 'green_flame'),
  {
    ...missile('weed_rope', { en: 'Weed', zh: '水草' }, 0, 'pond_weed'),
    glows: false,
    onImpact(weed, target) {
      const { world, x, y, z } = weed;
      const ghost = world.creaturesNear(x, y, z, 16).find(({ kind }) => kind === 'water_ghost');
      // A shield stops the blow, and so the pull.
      if (ghost && target && 'bag' in target && weed.strike(target, 1))
        target.launch((ghost.x - target.x) * 4, 6, (ghost.z - target.z) * 4);
    },
  },
];
