/** A tap on water casts a float. When it dips, a tap anywhere lands the catch. */

import {
  type CreatureAccess,
  type CreatureDefinition,
  flag,
  item,
  type ItemDefinition,
  type Label,
  type ModelPart,
  type PlayerAccess,
  type TileName,
  type WorldAccess,
} from '../../../scripts/registry/pack-api';

/** Where a float lies. */
interface Spot {
  readonly isDeep: boolean;
  readonly isCave: boolean;
  readonly world: WorldAccess;
}

interface Catch {
  readonly name: TileName;
  readonly label: Label;
  /** Where and when it bites, in words and as its weight among the others. Plain fish weigh `PLAIN_WEIGHT`. */
  readonly where: Label;
  weight(spot: Spot): number;
}

const PLAIN_WEIGHT = 4;
const isTwilight = ({ hour }: WorldAccess): boolean => Math.abs(Math.abs(hour - 12) - 6) < 1;

export const CATCHES: readonly Catch[] = [
  {
    name: 'carp',
    label: { en: 'Carp', zh: '鲤鱼' },
    where: { en: 'Fish by day', zh: '白天钓鱼' },
    weight: ({ world, isCave }) => (world.isDay && !isCave ? 4 : 0),
  },
  {
    name: 'catfish',
    label: { en: 'Catfish', zh: '鲶鱼' },
    where: { en: 'Fish at night', zh: '夜里钓鱼' },
    weight: ({ world }) => (world.isDay ? 0 : 4),
  },
  {
    name: 'shrimp',
    label: { en: 'Shrimp', zh: '河虾' },
    where: { en: 'Fish in the shallows', zh: '在浅水钓鱼' },
    weight: ({ isDeep }) => (isDeep ? 0 : 3),
  },
  {
    name: 'crab',
    label: { en: 'Crab', zh: '螃蟹' },
    where: { en: 'Fish in the shallows at night', zh: '夜里在浅水钓鱼' },
    weight: ({ world, isDeep }) => (isDeep || world.isDay ? 0 : 3),
  },
  {
    name: 'croaker',
    label: { en: 'Yellow croaker', zh: '黄花鱼' },
    where: { en: 'Fish in water four blocks deep', zh: '在四格以上的深水钓鱼' },
    weight: ({ isDeep, isCave }) => (isDeep && !isCave ? 5 : 0),
  },
  {
    name: 'eel',
    label: { en: 'Eel', zh: '黄鳝' },
    where: { en: 'Fish in the rain, or at night', zh: '雨天或夜里钓鱼' },
    // Old worlds have no weather.
    weight: ({ world }) => (world.isRaining ? 6 : Number(!world.isDay)),
  },
  {
    name: 'cave_fish',
    label: { en: 'Cave fish', zh: '洞鱼' },
    where: { en: 'Fish deep under the ground', zh: '在地下深处钓鱼' },
    weight: ({ isCave }) => (isCave ? 8 : 0),
  },
  {
    name: 'golden_carp',
    label: { en: 'Golden carp', zh: '金鲤' },
    where: { en: 'Fish at dawn or dusk', zh: '清晨或黄昏钓鱼' },
    weight: ({ world, isCave }) => (isTwilight(world) && !isCave ? 2 : 0),
  },
];

/** In blocks. */
const CAST_REACH = 14;
const LINE_LENGTH = 20;
const DEEP = 4;
const CAVE_TOP = 40;
/** In seconds: the least and the most until a bite, and how long one lasts. Rain halves the wait. */
const SHORTEST_WAIT = 4;
const LONGEST_WAIT = 12;
const BITE_TIME = 2;

const TEXTS = {
  noWater: { en: 'Tap water to cast', zh: '点水面抛竿' },
  cast: { en: 'Wait for the float to dip', zh: '等浮漂沉下去' },
  bite: { en: 'A bite! Tap now', zh: '咬钩了！快点屏幕' },
  early: { en: 'Too soon. Wait for a bite', zh: '收早了，等咬钩再点' },
  missed: { en: 'It got away. Another will come', zh: '鱼跑了，再等等' },
};

function waitForBite(float: CreatureAccess): void {
  const { world } = float;
  const wait = SHORTEST_WAIT + world.random() * (LONGEST_WAIT - SHORTEST_WAIT);
  float.setState({ biting: false });
  float.remember('wait', Math.ceil(world.isRaining ? wait / 2 : wait));
}

/** Undefined for a plain fish. */
function chooseCatch(float: CreatureAccess): Catch | undefined {
  const { world } = float;
  const [x, y, z] = [float.x, float.y + 0.5, float.z].map(Math.floor);
  let depth = 0;
  while (depth < DEEP && world.traitsAt(x, y - 1 - depth, z)?.isSolid === false) depth++;
  const spot = { world, isDeep: depth === DEEP, isCave: y < CAVE_TOP && !world.isUnderSky(x, y, z) };
  let roll = world.random() * CATCHES.reduce((sum, each) => sum + each.weight(spot), PLAIN_WEIGHT);
  return CATCHES.find((each) => (roll -= each.weight(spot)) < 0);
}

function reelIn(float: CreatureAccess, player: PlayerAccess): void {
  float.remove();
  if (!float.state.biting) return player.tell(TEXTS.early);
  const { name, label } = chooseCatch(float) ?? { name: 'raw_fish', label: { en: 'Raw fish', zh: '鲜鱼' } };
  float.world.puff(float.x, float.y, float.z, 'water');
  player.give(name);
  player.tell({ en: `Caught: ${label.en}`, zh: `钓到了${label.zh}！` });
  player.playSound('pickup');
  player.wearHeld();
  player.did('base:fished');
}

/** In a shared world only the room knows whose a float is, so only it reels one in. */
export function useRod(player: PlayerAccess, world: WorldAccess): void {
  const float = world
    .creaturesNear(player.x, player.y, player.z, LINE_LENGTH)
    .find((each) => each.kind === 'fishing_float' && each.recall('angler') === player.id);
  if (float) return reelIn(float, player);
  const water = player.aimAtWater(CAST_REACH);
  const cast = water && world.spawn(water.x + 0.5, water.y, water.z + 0.5, 'fishing_float');
  if (!water) player.tell(TEXTS.noWater);
  if (!cast) return;
  cast.remember('angler', player.id);
  waitForBite(cast);
  world.puff(cast.x, cast.y, cast.z, 'water');
  player.playSound('whoosh');
  player.tell(TEXTS.cast);
}

function updateFloat(float: CreatureAccess): void {
  const { world, x, y, z } = float;
  const angler = world.playersNear(x, y, z, LINE_LENGTH).find(({ id }) => id === float.recall('angler'));
  if (angler?.held !== 'fishing_rod') return float.remove();
  const wait = Number(float.recall('wait')) - 1;
  float.remember('wait', wait);
  if (wait > 0) return;
  if (float.state.biting) {
    angler.tell(TEXTS.missed);
    return waitForBite(float);
  }
  float.setState({ biting: true });
  float.remember('wait', BITE_TIME);
  world.puff(x, y, z, 'water');
  angler.playSound('water');
  angler.tell(TEXTS.bite);
}

/** It is large, to be seen on a phone from the bank. The water is drawn two sixteenths under its feet. */
const AFLOAT: readonly ModelPart[] = [
  { box: [-2, -3, -2, 2, 0, 2], skin: 'float_white' },
  { box: [-2, 0, -2, 2, 2, 2], skin: 'float_red' },
  { box: [-0.5, 2, -0.5, 0.5, 8, 0.5], skin: 'float_red', sway: 3 },
];
/** Only its tip shows, in a ring of foam and under an exclamation mark. */
const DIPPED: readonly ModelPart[] = [
  { box: [-0.5, -3, -0.5, 0.5, 2, 0.5], skin: 'float_red', sway: 7 },
  { box: [-6, -2, -6, 6, 0, -5], skin: 'float_white' },
  { box: [-6, -2, 5, 6, 0, 6], skin: 'float_white' },
  { box: [-6, -2, -5, -5, 0, 5], skin: 'float_white' },
  { box: [5, -2, -5, 6, 0, 5], skin: 'float_white' },
  { box: [-1.5, 6, -1.5, 1.5, 9, 1.5], skin: 'float_gold' },
  { box: [-1.5, 11, -1.5, 1.5, 21, 1.5], skin: 'float_gold' },
];

export const FLOAT: CreatureDefinition = {
  kind: 'fishing_float',
  label: { en: 'Float', zh: '浮漂' },
  temper: 'object',
  halfWidth: 0.15,
  height: 0.4,
  health: 1,
  speed: 0,
  hovers: 0,
  isIntangible: true,
  glows: true,
  voice: 'water',
  yields: [],
  states: [flag('biting')],
  model: AFLOAT,
  modelIn: ({ biting }) => (biting ? DIPPED : AFLOAT),
  onUpdate: updateFloat,
};

const FOR_COOKING = { en: 'Cook it in a wok, or grill it in a furnace', zh: '用炒锅做菜，或放进熔炉烤' };

export const FISHING_ITEMS: readonly ItemDefinition[] = [
  {
    ...item('fishing_rod', 'Fishing rod', '鱼竿'),
    group: 'tools',
    single: true,
    about: { en: 'Tap water to cast, and tap again when the float dips', zh: '点水面抛竿，浮漂一沉再点一下' },
    tool: { suits: [], grade: 1, speed: 1, uses: 80, damage: 1 },
    onUseHeld: useRod,
  },
  ...CATCHES.map(({ name, label }) => ({ ...item(name, label.en, label.zh), about: FOR_COOKING })),
];
