/** Finding a step to jump onto, and room to step aside. */
import { hypot } from '../../../core/exact-math';
import type { Body, Collider } from '../../../voxel/collision';

/** A rise of this much, such as a slab, is walked up. */
export const STEP_HEIGHT = 0.51;
/** Auto-jump looks this far ahead, so the player clears a step without first bumping into it. */
const LOOK_AHEAD = 0.55;

/** A body, and the way that it wants to go. */
interface Walker {
  readonly body: Body;
  readonly wishX: number;
  readonly wishZ: number;
  readonly onGround: boolean;
}

/** Whether the way ahead is blocked here, but open with the feet at the height `top`. */
export function facesLedge(
  collider: Collider,
  { body, wishX, wishZ, onGround }: Walker,
  top: number,
): boolean {
  const length = hypot(wishX, wishZ);
  if (length === 0) return false;
  const dx = (wishX / length) * LOOK_AHEAD;
  const dz = (wishZ / length) * LOOK_AHEAD;
  const rise = top - body.y;
  const isLedge = (x: number, z: number): boolean =>
    collider.overlaps(body, x, 0, z) &&
    !collider.overlaps(body, x, rise, z) &&
    !collider.overlaps(body, 0, rise, 0);
  if (!collider.overlaps(body, dx, 0, dz)) return false;
  // A half step, such as a slab or the first tread of a stair, is walked up without a jump.
  if (onGround && !collider.overlaps(body, dx * 0.85, STEP_HEIGHT, dz * 0.85)) return false;
  // Each axis is also tried alone, for a step beside a wall. Walking almost parallel to a step does not climb it.
  const mainlyX = Math.abs(dx) > LOOK_AHEAD * 0.4;
  const mainlyZ = Math.abs(dz) > LOOK_AHEAD * 0.4;
  return (
    (mainlyX && isLedge(dx, 0)) || (mainlyZ && isLedge(0, dz)) || (mainlyX && mainlyZ && isLedge(dx, dz))
  );
}

/** Moves a body that is inside a block to the nearest free place within half a block, if there is one. */
export function stepAside(collider: Collider, body: Body): void {
  for (let i = 0; i < 32 && collider.overlaps(body); i++) {
    const distance = (((i >> 2) + 1) / 16) * (i & 1 ? 1 : -1);
    const [dx, dz] = i & 2 ? [distance, 0] : [0, distance];
    if (!collider.overlaps(body, dx, 0, dz)) Object.assign(body, { x: body.x + dx, z: body.z + dz });
  }
}
