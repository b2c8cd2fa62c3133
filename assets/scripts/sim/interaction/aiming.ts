import { UP } from '../../core/faces';
import { IS_SOLID } from '../../registry/blocks/block-traits';
import { AIR, BEDROCK } from '../../registry/blocks/standard-blocks';
import type { Body } from '../../voxel/collision';
import type { Ray, RayHit } from '../../voxel/raycast';
import type { World } from '../../voxel/world';
import { isWaterLike } from '../players/submersion';

/** A thumb is less exact than a mouse, so a body is enlarged by this many blocks for aiming. */
const AIM_MARGIN = 0.15;

/** Blocks along a ray to where it enters a body, or `reach` if it does not before then. */
export function distanceAlong(ray: Ray, body: Body, reach: number, margin = AIM_MARGIN): number {
  let enter = 0;
  let leave = reach;
  for (let axis = 0; axis < 3; axis++) {
    const middle =
      axis === 0 ? body.x - ray.x : axis === 1 ? body.y + body.height / 2 - ray.y : body.z - ray.z;
    const half = (axis === 1 ? body.height / 2 : body.halfWidth) + margin;
    const direction = (axis === 0 ? ray.dx : axis === 1 ? ray.dy : ray.dz) || 1e-9;
    enter = Math.max(enter, (middle - Math.sign(direction) * half) / direction);
    leave = Math.min(leave, (middle + Math.sign(direction) * half) / direction);
    if (enter > leave) return reach;
  }
  return enter;
}

/** The top of the first open water along a ray, which other rays pass through. Null if a solid block comes first. */
export function findWaterSurface(world: World, ray: Ray, reach: number): RayHit | null {
  for (let along = 0; along < reach; along += 0.1) {
    const [x, y, z] = [ray.x + ray.dx * along, ray.y + ray.dy * along, ray.z + ray.dz * along].map(
      Math.floor,
    );
    if (IS_SOLID[world.getCell(x, y, z)]) break;
    // The water is given as a solid block, so that what is placed goes on top of it and not into it.
    if (isWaterLike(world.getCell(x, y, z)) && world.getCell(x, y + 1, z) === AIR)
      return { x, y, z, block: BEDROCK, face: UP };
  }
  return null;
}
