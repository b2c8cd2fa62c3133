/** What an animal does by itself, once a second. */

import type { CreatureAccess, PlayerAccess } from '../../../scripts/registry/pack-api';
import { cellOf } from '../points';
import { type Animal, FULL_TRUST, isTame } from './animal-kind';
import { FOND_TIME } from './care';

/** In seconds. */
const BREEDING_REST = 300;
const YOUTH = 600;
/** Blocks within which it notices food in a hand, a mate and an enemy, and from which a follower is brought to heel. */
const TEMPTING_REACH = 8;
const MATING_REACH = 6;
const GUARDING_REACH = 7;
const STRAYING_REACH = 16;
const FOLLOWING_REACH = 48;
const BITE = 3;

/** The memories that count seconds down. */
const TIMERS = ['fond', 'courting', 'resting', 'youth'];

export function updateAnimal(creature: CreatureAccess, { foods, guards }: Animal): void {
  const { world, x, y, z, state } = creature;
  countDown(creature);
  if (creature.isRidden) return;
  if (state.order === 'stay') return creature.stay();
  if (guards && isTame(state) && !state.young && guard(creature)) return;
  if (creature.recall('courting') && court(creature)) return;
  if (state.order !== 'roam') return followKeeper(creature);
  const tempter = world.playersNear(x, y, z, TEMPTING_REACH).find(({ held }) => foods.includes(held));
  if (tempter) creature.follow(tempter);
  // A mount waits where its rider left it.
  else if (state.saddled) creature.stay();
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

function findKeeper(creature: CreatureAccess, reach: number): PlayerAccess | undefined {
  const { world, x, y, z } = creature;
  return world.playersNear(x, y, z, reach).find(({ id }) => id === creature.recall('keeper'));
}

/** It waits where it is while its keeper is away. */
function followKeeper(creature: CreatureAccess): void {
  const keeper = findKeeper(creature, FOLLOWING_REACH);
  if (!keeper) return creature.stay();
  creature.follow(keeper);
  if (!keeper.isOnGround || findKeeper(creature, STRAYING_REACH)) return;
  // A keeper may stand in lava, or so near a wall that a wider body would be inside it.
  const { x, y, z } = cellOf(keeper);
  if (creature.world.canStand(x, y, z)) creature.moveTo(x + 0.5, keeper.y, z + 0.5);
}

/** False if no enemy is near. */
function guard(creature: CreatureAccess): boolean {
  const { world, x, y, z } = creature;
  const enemyWithin = (reach: number): CreatureAccess | undefined =>
    world.creaturesNear(x, y, z, reach).find(({ temper }) => temper === 'enemy');
  const enemy = enemyWithin(GUARDING_REACH);
  if (!enemy || (creature.state.order !== 'roam' && !findKeeper(creature, STRAYING_REACH))) return false;
  creature.walkTo(enemy.x, enemy.z);
  creature.playSound('bark');
  enemyWithin(2)?.hurt(BITE);
  return true;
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
    if (young) findKeeper(parent, FOLLOWING_REACH)?.did('base:bred');
  }
  return true;
}
