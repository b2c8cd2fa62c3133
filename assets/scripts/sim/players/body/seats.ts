/** Sitting down and getting up. A seated body rests on the seat, and may overlap its back. */
import { FACE_X, FACE_YAWS, FACE_Z, LEFT_OF } from '../../../core/faces';
import type { Intent } from '../../../protocol/intent';
import { frontOf, propertyOf } from '../../../registry/blocks/block-states';
import { BLOCKS } from '../../../registry/blocks/block-table';
import { UNLOADED } from '../../../registry/blocks/standard-blocks';
import { Collider } from '../../../voxel/collision';
import type { Place } from '../../../voxel/coordinates';
import type { World } from '../../../voxel/world';
import { SEATED_EYE } from './body-state';
import type { Movement } from './movement';

/** Whoever gets up is put this many blocks above the floor, which may have a carpet on it. */
const CARPET_ROOM = 0.125;

/** Where the body of someone who sits on a block is. */
export function seatPoint(world: World, { x, y, z }: Place): Place {
  return { x: x + 0.5, y: y + Math.max(1, BLOCKS[world.getCell(x, y, z)].seat ?? 0) / 16, z: z + 0.5 };
}

export function sitDown(world: World, movement: Movement, seat: Place): void {
  const { x, y, z } = seatPoint(world, seat);
  const cell = world.getCell(seat.x, seat.y, seat.z);
  movement.teleport(x, y, z);
  movement.flying = movement.sprinting = movement.swimming = false;
  movement.isSeated = true;
  if (propertyOf(cell, 'facing') !== undefined) movement.look(FACE_YAWS[frontOf(cell)], 0);
}

/** Takes the place of a step. The player gets up as soon as they try to move, or the seat is gone. */
export function stepSeated(world: World, movement: Movement, intent: Intent): void {
  const { body } = movement;
  const seat = { x: Math.floor(body.x), y: Math.ceil(body.y) - 1, z: Math.floor(body.z) };
  const cell = world.getCell(seat.x, seat.y, seat.z);
  const wantsUp =
    intent.forward !== 0 || intent.right !== 0 || intent.jump || intent.jumpPressed || intent.sneak;
  movement.rest();
  movement.eyeHeight += (SEATED_EYE - movement.eyeHeight) * 0.25;
  if (cell === UNLOADED || (BLOCKS[cell].seat !== undefined && !wantsUp)) return;
  movement.isSeated = false;
  if (BLOCKS[cell].seat === undefined) return;

  const collider = new Collider(world);
  const front = frontOf(cell);
  // This far along, the body has just left the seat's cell. A shut door there would miss it further on.
  const clear = 0.5 + body.halfWidth;
  for (const face of [front, LEFT_OF[front], LEFT_OF[front] ^ 1, front ^ 1]) {
    const [dx, dy, dz] = [FACE_X[face], seat.y + CARPET_ROOM - body.y, FACE_Z[face]];
    const isFree =
      !collider.overlaps(body, dx * clear, dy, dz * clear) && !collider.overlaps(body, dx, dy, dz);
    if (isFree && collider.overlaps(body, dx, dy - 1, dz))
      return movement.teleport(body.x + dx, body.y + dy, body.z + dz);
  }
}
