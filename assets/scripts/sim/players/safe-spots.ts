/** Finds where a player who is put somewhere, rather than walking there, can safely be. */
import { atan2, cos, hypot, RADIANS_PER_DEGREE, sin } from '../../core/exact-math';
import { FACE_X, FACE_Y, FACE_Z } from '../../core/faces';
import type { SavedPlayer } from '../../protocol/saved-data';
import { BURNS, fluidIn, IS_FLUID, IS_SOLID } from '../../registry/blocks/block-traits';
import { UNLOADED } from '../../registry/blocks/standard-blocks';
import { type Body, Collider } from '../../voxel/collision';
import { distanceBetween, type Place } from '../../voxel/coordinates';
import type { World } from '../../voxel/world';
import type { WorldSystems } from '../world-systems';

/** In blocks: how far in front of their host a newcomer stands best, and how near and far they may be. */
const BEST_DISTANCE = 2.5;
const LEAST_DISTANCE = 1.2;
const SEARCH_REACH = 4;

export type Surroundings = Pick<WorldSystems, 'world' | 'creatures'>;

export type Stance = Pick<SavedPlayer, 'x' | 'y' | 'z' | 'yaw' | 'pitch' | 'flying'>;

/**
 * The best place for the feet near a host, or null if none is safe. The search spreads only through open cells, so it
 * never ends on the other side of a wall. The land must be loaded.
 */
export function findSpotBeside(
  { world, creatures }: Surroundings,
  body: Body,
  host: Stance,
  flies: boolean,
): Place | null {
  const others = creatures.near(host.x, host.z, SEARCH_REACH + 1).map((creature) => creature.body);
  const collider = new Collider(world);
  const isBlocked = ({ x, y, z }: Place, drop = 0): boolean =>
    collider.overlaps(body, x - body.x, y - drop - body.y, z - body.z);
  const angle = host.yaw * RADIANS_PER_DEGREE;
  const best = { x: host.x - sin(angle) * BEST_DISTANCE, y: host.y, z: host.z - cos(angle) * BEST_DISTANCE };
  let found: Place | null = null;
  for (const { x, y, z } of openCellsAround(world, host)) {
    // On a slab the feet are half a block above the cell under the open one.
    for (const height of [y, y - 0.5]) {
      const feet = { x: x + 0.5, y: height, z: z + 0.5 };
      if (hypot(feet.x - host.x, feet.z - host.z) < LEAST_DISTANCE) continue;
      if (found && distanceBetween(feet, best) >= distanceBetween(found, best)) continue;
      if (others.some((other) => wouldMeet(body, feet, other))) continue;
      const isHeadClear = !IS_FLUID[fluidIn(world.getCell(x, y + 1, z))];
      if (isHeadClear && !isBlocked(feet) && (flies || isBlocked(feet, 0.1))) found = feet;
    }
  }
  return found;
}

/** Whether a body with its feet at a place would be inside another. */
function wouldMeet(body: Body, { x, y, z }: Place, other: Body): boolean {
  const reach = body.halfWidth + other.halfWidth;
  const isLevel = y < other.y + other.height && other.y < y + body.height;
  return isLevel && Math.abs(x - other.x) < reach && Math.abs(z - other.z) < reach;
}

/** Whether a body that fell straight down from where it is would end in something that burns. */
export function isAboveFire(world: World, { x, y, z }: Place): boolean {
  for (let level = Math.min(world.height, Math.floor(y)); level >= 0; level--) {
    const cell = world.getCell(Math.floor(x), level, Math.floor(z));
    if (cell === UNLOADED || IS_SOLID[cell] || IS_FLUID[cell]) return BURNS[cell] > 0;
  }
  return false;
}

/** The yaw, in degrees, with which somebody at one place faces another. */
export function yawTowards(from: Place, to: Place): number {
  return atan2(from.x - to.x, from.z - to.z) / RADIANS_PER_DEGREE;
}

function openCellsAround(world: World, host: Place): Place[] {
  const start = { x: Math.floor(host.x), y: Math.floor(host.y + 1), z: Math.floor(host.z) };
  const seen = new Set<string>();
  const cells: Place[] = [start];
  for (let i = 0; i < cells.length; i++) {
    for (let face = 0; face < 6; face++) {
      const [x, y, z] = [cells[i].x + FACE_X[face], cells[i].y + FACE_Y[face], cells[i].z + FACE_Z[face]];
      const distance = Math.max(Math.abs(x - start.x), Math.abs(y - start.y), Math.abs(z - start.z));
      if (distance > SEARCH_REACH || seen.has(`${x},${y},${z}`)) continue;
      seen.add(`${x},${y},${z}`);
      const cell = world.getCell(x, y, z);
      if (cell !== UNLOADED && !IS_SOLID[cell] && BURNS[cell] === 0) cells.push({ x, y, z });
    }
  }
  return cells.slice(1);
}
