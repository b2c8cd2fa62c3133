import { TOOL_REACH } from '../../protocol/tools';
import { IS_SOLID } from '../../registry/blocks/block-traits';
import type { Camera } from '../../render/camera';
import { distanceAlong } from '../../sim/interaction/aiming';
import { isInsideBorder, isSamePlace, type Place } from '../../voxel/coordinates';
import { castRay, distanceTo, Ray, RayHit } from '../../voxel/raycast';
import type { World } from '../../voxel/world';
import type { ClientGame } from '../client-game';

/** How far inside a block's face the eye aims, in blocks, so that rounding cannot make it miss. */
const DEPTH = 0.01;
/** Points of a face to try when the one that was pointed at is hidden from the eye, as shares of its two sides. */
// prettier-ignore
const FACE_POINTS = [[0.5, 0.5], [0.08, 0.08], [0.92, 0.08], [0.08, 0.92], [0.92, 0.92]];
/** Blocks beyond the player within which a creature can be pointed at. */
const CREATURE_REACH = 5;
/** A place on the horizon can be pointed at up to this many blocks away, and is found to within this many. */
const LAND_REACH = 1500;
const LAND_STEP = 4;

/**
 * Turns a point of the screen into the ray that the rules cast. That ray starts at the player's eye, so when the camera
 * is elsewhere it is aimed at whatever the camera sees at that point.
 */
export class ScreenAim {
  /** Whether the last aim was at a block that the eye cannot see, and whether it cannot see that face of it. */
  isBlockHidden = false;
  isFaceHidden = false;
  private readonly sight = new Ray();
  private readonly seen = new RayHit();
  private readonly reached = new RayHit();
  private readonly point = [0.5, 0.5, 0.5];

  constructor(
    private readonly world: World,
    private readonly game: ClientGame,
    private readonly camera: Camera,
  ) {}

  /**
   * Sets all of `ray`, for a camera that is not at the eye. The coordinates are those of `Camera.aim`. Whatever is
   * within `skip` blocks of the camera is looked through. The eye is `toEye` blocks from the camera.
   */
  fromEye(screenX: number, screenY: number, skip: number, toEye: number, ray: Ray): void {
    const { world, game, seen } = this;
    const reach = toEye + CREATURE_REACH;
    const sight = this.sightThrough(screenX, screenY, skip);
    const isHit = castRay(world, sight, TOOL_REACH, seen);
    const distance = isHit ? distanceTo(world, sight, seen) : TOOL_REACH;
    const creature =
      game.player.toolbox.tool === 'hand' && game.simulation.systems.creatures.pick(sight, reach);
    // A creature that stands in grass is aimed at, but not one behind a wall.
    const along = creature ? distanceAlong(sight, creature.body, reach) : Infinity;
    this.isBlockHidden = this.isFaceHidden = false;
    game.targeting.startAtEye(ray);
    if (creature && (along < distance || (isHit && !IS_SOLID[seen.block]))) {
      const { x, y, z, height } = creature.body;
      return aimAt(ray, [x, y + height / 2, z]);
    }

    const { point } = this;
    point[0] = sight.x + sight.dx * distance;
    point[1] = sight.y + sight.dy * distance;
    point[2] = sight.z + sight.dz * distance;
    if (isHit) this.aimAtFace(ray);
    else aimAt(ray, point);
  }

  /** The block or the distant land at a point of the screen, or null if there is only sky. */
  placeAt(screenX: number, screenY: number): Place | null {
    const { world, seen } = this;
    const { landscape } = this.game;
    const sight = this.sightThrough(screenX, screenY, 0);
    const at = (distance: number): Place => ({
      x: sight.x + sight.dx * distance,
      y: sight.y + sight.dy * distance,
      z: sight.z + sight.dz * distance,
    });
    if (castRay(world, sight, TOOL_REACH, seen)) return at(distanceTo(world, sight, seen) - DEPTH);
    for (let distance = LAND_STEP; distance < LAND_REACH; distance += LAND_STEP) {
      const place = at(distance);
      const [x, z] = [Math.floor(place.x), Math.floor(place.z)];
      if (!isInsideBorder(x, z) || (place.y > world.height && sight.dy >= 0)) break;
      if (distance < TOOL_REACH && world.chunkAt(x >> 4, z >> 4) !== null) continue;
      const bed = landscape.groundAt(x, z);
      const ground = Math.max(bed, landscape.waterAt(x, z, bed)) + 1;
      if (place.y <= ground) return { ...place, y: ground };
    }
    return null;
  }

  private sightThrough(screenX: number, screenY: number, skip: number): Ray {
    const { sight, camera } = this;
    camera.aim(screenX, screenY, sight);
    sight.x = camera.worldX + sight.dx * skip;
    sight.y = camera.y + sight.dy * skip;
    sight.z = camera.worldZ + sight.dz * skip;
    return sight;
  }

  /** Aims at `point`, or if the eye cannot see that, at another point of the same face, or else of the same block. */
  private aimAtFace(ray: Ray): void {
    const { seen, point } = this;
    const axis = seen.face >> 1;
    const [first, second] = [(axis + 1) % 3, (axis + 2) % 3];
    const corner = [seen.x, seen.y, seen.z];
    point[axis] += seen.face & 1 ? DEPTH : -DEPTH;
    let fallback: readonly number[] | null = null;
    for (let i = -1; i < FACE_POINTS.length; i++) {
      const tried = point.slice();
      if (i >= 0) tried[first] = corner[first] + FACE_POINTS[i][0];
      if (i >= 0) tried[second] = corner[second] + FACE_POINTS[i][1];
      aimAt(ray, tried);
      if (!castRay(this.world, ray, TOOL_REACH, this.reached) || !isSamePlace(this.reached, seen)) continue;
      if (this.reached.face === seen.face) return;
      fallback ??= tried;
    }
    this.isFaceHidden = true;
    this.isBlockHidden = fallback === null;
    aimAt(ray, fallback ?? point);
  }
}

/** Leaves the direction as it was if the point is the ray's own origin. */
function aimAt(ray: Ray, [x, y, z]: readonly number[]): void {
  const length = Math.hypot(x - ray.x, y - ray.y, z - ray.z);
  if (length < DEPTH) return;
  ray.dx = (x - ray.x) / length;
  ray.dy = (y - ray.y) / length;
  ray.dz = (z - ray.z) / length;
}
