/**
 * How animals are fed, tamed, led and bred. What a tap does goes only by an animal's state, which every player's game
 * knows, so a friend sees the right answer at once.
 */

import {
  type BlockState,
  type CreatureAccess,
  type CreatureDefinition,
  flag,
  type Label,
  type ModelPart,
  type PlayerAccess,
} from '../../../scripts/registry/pack-api';
import { heartOver, lyingDown, scaled } from './anatomy';

export interface Animal extends Omit<
  CreatureDefinition,
  'temper' | 'model' | 'modelIn' | 'states' | `on${string}` | 'canStrike'
> {
  /** What it eats, and the words for that. */
  readonly foods: readonly string[];
  readonly craving: Label;
  /** Whether a wild one can be hunted. A tame one never can. */
  readonly isGame?: boolean;
  readonly coats?: number;
  /** `coat` counts from 0. */
  draw(coat: number): ModelPart[];
  /** The red cord that a tame one wears. */
  readonly collar: ModelPart['box'];
}

/** Meals that tame an animal. */
const FULL_TRUST = 3;
/** Seconds. A heart shows for the first, and a meal brings a young one the last nearer to being grown. */
const FOND_TIME = 3;
const COURTING_TIME = 30;
const BREEDING_REST = 300;
const YOUTH = 600;
const MEAL_GROWTH = 60;
/** Blocks within which it notices food in a hand and a mate, and from which a follower is brought to heel. */
const TEMPTING_REACH = 8;
const MATING_REACH = 6;
const STRAYING_REACH = 16;
const FOLLOWING_REACH = 48;
const YOUNG_SIZE = 0.6;

const TEXTS = {
  trusting: { en: 'It trusts you a little more', zh: '它和你更亲近了' },
  tamed: { en: 'It is tame now. Tap it to make it stay or follow', zh: '驯服了！点它可以让它留下或跟随' },
  courting: {
    en: 'Feed another tame one near it, and they will have young',
    zh: '再喂旁边一只驯服的同类，它们就会生宝宝',
  },
  follow: { en: 'It follows you', zh: '它会跟着你' },
  stay: { en: 'It stays here', zh: '它会留在这里' },
  roam: { en: 'It wanders as it likes', zh: '它会自己散步' },
} as const;

const NEXT_ORDER = { follow: 'stay', stay: 'roam', roam: 'follow' } as const;
/** The memories that count seconds down. */
const TIMERS = ['fond', 'courting', 'resting', 'youth'];

const isTame = ({ trust }: BlockState): boolean => trust === FULL_TRUST;
const isArmed = ({ held }: PlayerAccess): boolean => /_(sword|axe)$/.test(held);

export function animal({
  foods,
  craving,
  isGame,
  coats = 1,
  draw,
  collar,
  ...fields
}: Animal): CreatureDefinition {
  const isFood = ({ held }: PlayerAccess): boolean => foods.includes(held);
  const isPrey = (creature: CreatureAccess): boolean => isGame === true && !isTame(creature.state);
  return {
    ...fields,
    temper: 'shy',
    states: [
      { name: 'coat', values: Array.from({ length: coats }, (_, coat) => coat) },
      { name: 'trust', values: [0, 1, 2, FULL_TRUST] },
      { name: 'order', values: ['roam', 'follow', 'stay'] },
      flag('young'),
      flag('fond'),
    ],
    model: draw(0),
    modelIn(state) {
      const dressed = draw(Number(state.coat)).concat(
        isTame(state) ? [{ box: collar, skin: 'red_cord' }] : [],
      );
      const posed = scaled(
        state.order === 'stay' ? lyingDown(dressed) : dressed,
        state.young ? YOUNG_SIZE : 1,
      );
      return state.fond ? posed.concat(heartOver(posed)) : posed;
    },
    onSpawn: (creature) => creature.setState({ coat: Math.floor(creature.world.random() * coats) }),
    onUse(player, _, creature) {
      if (isArmed(player) && isPrey(creature)) return false;
      if (isFood(player)) return feed(creature, player, fields);
      creature.playSound(fields.voice);
      if (isTame(creature.state)) giveOrder(creature, player);
      else player.tell(craving);
    },
    canStrike(creature, player) {
      // A finger that rests too long must not turn a meal into a blow.
      if (isFood(player)) feed(creature, player, fields);
      return isPrey(creature) && !isFood(player);
    },
    onUpdate(creature) {
      const { world, x, y, z } = creature;
      countDown(creature);
      const tempter = world.playersNear(x, y, z, TEMPTING_REACH).find(isFood);
      const { order } = creature.state;
      if (order === 'stay') creature.stay();
      else if (creature.recall('courting') && court(creature)) return;
      else if (order === 'follow') followKeeper(creature);
      else if (tempter) creature.follow(tempter);
    },
  };
}

function feed(
  creature: CreatureAccess,
  player: PlayerAccess,
  { voice, health }: Pick<Animal, 'voice' | 'health'>,
): void {
  const { state } = creature;
  // While the heart shows it is still chewing, so a double tap costs one meal.
  if (state.fond) return;
  if (player.mode === 'survival') player.useUpHeld();
  player.playSound('eat');
  creature.playSound(voice);
  creature.heal(health);
  creature.setState({ fond: true });
  creature.remember('fond', FOND_TIME);
  if (state.young) {
    creature.remember('youth', Math.max(1, Number(creature.recall('youth') ?? 0) - MEAL_GROWTH));
  } else if (isTame(state)) {
    if (!creature.recall('resting')) creature.remember('courting', COURTING_TIME);
    player.tell(TEXTS.courting);
  } else if (state.trust === FULL_TRUST - 1) {
    creature.setState({ trust: FULL_TRUST, order: 'follow' });
    creature.remember('keeper', player.id);
    player.tell(TEXTS.tamed);
  } else {
    creature.setState({ trust: Number(state.trust) + 1 });
    player.tell(TEXTS.trusting);
  }
}

/** Any player may give one, and is then whom it follows. */
function giveOrder(creature: CreatureAccess, player: PlayerAccess): void {
  const order = NEXT_ORDER[creature.state.order as keyof typeof NEXT_ORDER];
  creature.setState({ order });
  creature.remember('keeper', player.id);
  if (order === 'stay') creature.stay();
  player.tell(TEXTS[order]);
}

function countDown(creature: CreatureAccess): void {
  for (const timer of TIMERS) {
    const left = creature.recall(timer);
    if (left === undefined) continue;
    creature.remember(timer, Number(left) > 1 ? Number(left) - 1 : undefined);
    if (Number(left) > 1) continue;
    if (timer === 'fond') creature.setState({ fond: false });
    if (timer === 'youth') creature.setState({ young: false });
  }
}

/** It waits where it is while its keeper is away. */
function followKeeper(creature: CreatureAccess): void {
  const { world, x, y, z } = creature;
  const isKeeper = ({ id }: PlayerAccess): boolean => id === creature.recall('keeper');
  const keeper = world.playersNear(x, y, z, FOLLOWING_REACH).find(isKeeper);
  if (!keeper) return creature.stay();
  creature.follow(keeper);
  const hasStrayed = !world.playersNear(x, y, z, STRAYING_REACH).some(isKeeper);
  if (hasStrayed && keeper.isOnGround) creature.moveTo(keeper.x, keeper.y, keeper.z);
}

/** False if it has no mate near. */
function court(creature: CreatureAccess): boolean {
  const { world, x, y, z, id, kind } = creature;
  const mateWithin = (reach: number): CreatureAccess | undefined =>
    world
      .creaturesNear(x, y, z, reach)
      .find((other) => other.id !== id && other.kind === kind && other.recall('courting'));
  const mate = mateWithin(MATING_REACH);
  if (!mate) return false;
  if (!mateWithin(2.5)) {
    creature.walkTo(mate.x, mate.z);
    return true;
  }
  const young = world.spawn(x, y, z, kind);
  const { coat } = (world.random() < 0.5 ? creature : mate).state;
  young?.setState({ coat, trust: FULL_TRUST, young: true, fond: true });
  young?.remember('youth', YOUTH);
  young?.remember('fond', FOND_TIME);
  for (const parent of [creature, mate]) {
    parent.remember('courting', undefined);
    parent.remember('resting', BREEDING_REST);
  }
  return true;
}
