import { UP } from '../../core/faces';
import { AIR } from '../../registry/blocks/standard-blocks';
import type { Body } from '../../voxel/collision';
import { castRay, distanceTo, type Ray, RayHit } from '../../voxel/raycast';
import type { World } from '../../voxel/world';
import { isWaterLike } from '../players/body/submersion';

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

/**
 * The empty cell over the first open water that a ray crosses the top of. Null if a block comes first. The octree holds
 * no fluids, so the ray is tested where it passes from one layer of cells to the next.
 */
export function findWaterSurface(world: World, ray: Ray, reach: number): RayHit | null {
  const hit = new RayHit();
  const end = castRay(world, ray, reach, hit) ? distanceTo(world, ray, hit) : reach;
  const step = ray.dy > 0 ? 1 : -1;
  for (
    let y = Math.floor(ray.y) + (ray.dy > 0 ? 1 : 0);
    ray.dy !== 0 && (y - ray.y) / ray.dy < end;
    y += step
  ) {
    const along = (y - ray.y) / ray.dy;
    const [x, z] = [Math.floor(ray.x + ray.dx * along), Math.floor(ray.z + ray.dz * along)];
    if (isWaterLike(world.getCell(x, y - 1, z)) && world.getCell(x, y, z) === AIR)
      return { x, y, z, block: AIR, face: UP };
  }
  return null;
}
