/** The ground round an altar, and who is on it. */

import type {
  CreatureAccess,
  PlayerAccess,
  Point3,
  WorldAccess,
} from '../../../../scripts/registry/pack-api';
import { type Burst, floorAt, markGround, towards } from '../attacks';
import { COMPASS } from '../shapes';
import type { Realm } from './legend';

/** Blocks from the altar within which a player takes part. */
const ARENA_REACH = 18;
/** Of the 9×9 cells round an altar, this many must be floor with the realm's headroom. */
const ROOM_REACH = 4;
const LEAST_FLOOR = 64;
export const HEADROOM: Readonly<Record<Realm, number>> = { earth: 3, sky: 6 };
/** Blocks between the marks of a row, which leaves no gap to stand in. */
const MARK_SPACING = 2.8;

export function hasRoom(world: WorldAccess, altar: Point3, realm: Realm): boolean {
  let clear = 0;
  for (let z = altar.z - ROOM_REACH; z <= altar.z + ROOM_REACH; z++) {
    for (let x = altar.x - ROOM_REACH; x <= altar.x + ROOM_REACH; x++) {
      const floor = floorAt(world, { x, y: altar.y, z });
      const isFree = (up: number): boolean => {
        const traits = floor && world.traitsAt(x, Math.floor(floor.y) + up, z);
        return floor !== null && !traits?.isFluid && (up === 0 || !traits?.isSolid);
      };
      let free = 0;
      while (free < HEADROOM[realm] && isFree(free)) free++;
      if (free === HEADROOM[realm]) clear++;
    }
  }
  return clear >= LEAST_FLOOR;
}

export function altarOf(guardian: CreatureAccess): Point3 {
  const [x, y, z] = ['x', 'y', 'z'].map((axis) => Number(guardian.recall(axis)));
  return { x, y, z };
}

export function bindToAltar(guardian: CreatureAccess, altar: Point3): void {
  for (const axis of ['x', 'y', 'z'] as const) guardian.remember(axis, altar[axis]);
}

export function fightersOf(guardian: CreatureAccess): PlayerAccess[] {
  const { x, y, z } = altarOf(guardian);
  return guardian.world.playersNear(x, y, z, ARENA_REACH).filter(({ mode }) => mode === 'survival');
}

/** The creatures of a kind in the same fight, the nearest first. */
export function findNear({ world, x, y, z }: CreatureAccess, kind: string): CreatureAccess[] {
  return world.creaturesNear(x, y, z, ARENA_REACH + 6).filter((each) => each.kind === kind);
}

/** Up to eight places to stand, spread round a point. Where a wall or a drop is in the way, one comes nearer. */
export function spotsAround(world: WorldAccess, middle: Point3, count: number, radius: number): Point3[] {
  const first = Math.floor(world.random() * COMPASS.length);
  const spots: Point3[] = [];
  for (let i = 0; i < count; i++) {
    const [east, south] = COMPASS[(first + Math.floor((i * COMPASS.length) / count)) % COMPASS.length];
    let spot: Point3 | null = null;
    for (let reach = radius; reach > 0 && !spot; reach--)
      spot = floorAt(world, {
        x: middle.x + Math.round(east * reach),
        y: middle.y,
        z: middle.z + Math.round(south * reach),
      });
    spots.push(spot ?? middle);
  }
  return spots;
}

export function markEveryone(guardian: CreatureAccess, burst: Burst, damage: number): void {
  for (const player of fightersOf(guardian)) markGround(guardian.world, player, burst, damage);
}

/** A row of three through each player, pointing at the guardian. The way out is to the side. */
export function markRows(guardian: CreatureAccess, burst: Burst, damage: number): void {
  const { world, x, z } = guardian;
  markEveryone(guardian, burst, damage);
  for (const player of fightersOf(guardian).slice(0, 4))
    for (const blocks of [MARK_SPACING, -MARK_SPACING])
      markGround(world, floorAt(world, towards(player, { x, y: player.y, z }, blocks)), burst, damage);
}

/** A ring round a player, who is safe if they keep still. */
export function markWheel(
  { world }: CreatureAccess,
  { x, y, z }: Point3,
  burst: Burst,
  damage: number,
): void {
  for (const [east, south] of COMPASS)
    markGround(world, floorAt(world, { x: x + east * 3.6, y, z: z + south * 3.6 }), burst, damage);
}
