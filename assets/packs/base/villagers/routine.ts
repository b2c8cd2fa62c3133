/** A villager's day. They remember the cells `home`, `work` and `square`, and where they should be follows from the hour. */

import type { CreatureAccess, PlayerAccess, Point3 } from '../../../scripts/registry/pack-api';
import { cellOf, recallSpot, spotText } from '../points';

/** In blocks a second. */
const STROLL = 1.8;
export const RUN = 3.6;

/** Until each hour, where they are. After the last they are at home. */
const ROUTINE: readonly (readonly [until: number, spot: string])[] = [
  [6, 'home'],
  [11, 'work'],
  [13, 'square'],
  [15.5, 'work'],
  [16.8, 'square'],
];
/** Hours by which the slowest is behind the first, so that a village does not move as one. */
const MOST_LAG = 0.5;

/** In blocks. */
const FRIGHT_REACH = 10;
const SQUARE_RING = 4;
const SEEN_REACH = 20;
/** In seconds. */
const HIDING_TIME = 20;
const RETRY_TIME = 6;
const POTTERING_TIME = 14;
/** Whoever has failed to find the way this often is put there, when no player is near enough to see. */
const MOST_FAILED_ROUTES = 3;

const STEP_X = [0, 1, 0, -1, 0];
const STEP_Z = [0, 0, 1, 0, -1];

/** They stand and face a player for as long as the player stays put, as one does with a talk open. */
export function faceGuest(villager: CreatureAccess, player: PlayerAccess): void {
  villager.remember('guest', spotText(cellOf(player)));
  villager.stay();
  villager.face(player.x, player.z);
}

export function followRoutine(villager: CreatureAccess): void {
  const { time, hour } = villager.world;
  if (villager.isThreatened(FRIGHT_REACH)) villager.remember('hidesUntil', Math.ceil(time) + HIDING_TIME);
  const isHiding = time < Number(villager.recall('hidesUntil') ?? 0);
  if (!isHiding && waitOnGuest(villager)) return;
  if (time < Number(villager.recall('waitsUntil') ?? 0)) return;

  const number = Number(villager.recall('number') ?? 0);
  const lateHour = hour - ((number % 7) / 6) * MOST_LAG;
  const spot = isHiding ? 'home' : (ROUTINE.find(([until]) => lateHour < until)?.[1] ?? 'home');
  const goal = (spot !== 'home' && findDaySpot(villager, spot, number)) || recallSpot(villager, 'home');
  if (goal) travel(villager, goal, isHiding || !villager.world.isDay ? RUN : STROLL);
}

function waitOnGuest(villager: CreatureAccess): boolean {
  const at = recallSpot(villager, 'guest');
  const guest = at && villager.world.playersNear(at.x + 0.5, at.y, at.z + 0.5, 1.5)[0];
  if (!guest) {
    if (at) villager.remember('guest', undefined);
    return false;
  }
  villager.stay();
  villager.face(guest.x, guest.z);
  return true;
}

/** Each has a place of their own round the square, and now and then takes a step to one side. */
function findDaySpot(villager: CreatureAccess, spot: string, number: number): Point3 | null {
  const { world } = villager;
  const square = spot === 'square' ? recallSpot(villager, spot) : null;
  const own = square && placeInRing(square, number);
  // Where the land is not loaded nobody can stand, so they stay at work while the square is far from every player.
  const middle = own && world.canStand(own.x, own.y, own.z) ? own : recallSpot(villager, 'work');
  if (!middle) return null;
  const step = (Math.floor((world.time + number * 5) / POTTERING_TIME) * 2 + number) % STEP_X.length;
  const aside = { x: middle.x + STEP_X[step], y: middle.y, z: middle.z + STEP_Z[step] };
  return world.canStand(aside.x, aside.y, aside.z) ? aside : middle;
}

/** Five places on each of four sides, of which neighbours in number take the furthest apart. */
function placeInRing({ x, y, z }: Point3, number: number): Point3 {
  const side = 1 + (number & 3);
  const along = (((number >> 2) * 2) % 5) - 2;
  return {
    x: x + STEP_X[side] * SQUARE_RING + STEP_Z[side] * along,
    y,
    z: z + STEP_Z[side] * SQUARE_RING + STEP_X[side] * along,
  };
}

function travel(villager: CreatureAccess, { x, y, z }: Point3, speed: number): void {
  const { world } = villager;
  const progress = villager.goTo(x, y, z, speed);
  if (progress === 'arrived') villager.remember('losses', undefined);
  if (progress !== 'lost') return;
  const losses = Math.min(MOST_FAILED_ROUTES, Number(villager.recall('losses') ?? 0) + 1);
  villager.remember('losses', losses);
  villager.remember('waitsUntil', Math.ceil(world.time) + (losses - 1) * RETRY_TIME);
  const isSeen = (at: Point3): boolean => world.playersNear(at.x, at.y, at.z, SEEN_REACH).length > 0;
  if (losses === MOST_FAILED_ROUTES && world.canStand(x, y, z) && !isSeen(villager) && !isSeen({ x, y, z }))
    villager.moveTo(x + 0.5, y, z + 0.5);
}
