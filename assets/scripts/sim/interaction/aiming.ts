import type { Body } from '../../voxel/collision';
import type { Ray } from '../../voxel/raycast';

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
