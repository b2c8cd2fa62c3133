/** How a player turns under a camera that does not turn with them, as in a top-down game. */
import type { Intent } from '../../protocol/intent';
import type { GameConnection } from '../../protocol/views';
import type { Ray } from '../../voxel/raycast';

const DEGREES = 180 / Math.PI;
/** A smaller turn, in degrees, is not worth a command. */
const LEAST_TURN = 0.01;

function look(game: GameConnection, yaw: number, pitch: number): void {
  const { movement } = game.player;
  const turn = ((((yaw - movement.yaw) % 360) + 540) % 360) - 180;
  if (Math.abs(turn) + Math.abs(pitch - movement.pitch) > LEAST_TURN) game.send({ type: 'look', yaw, pitch });
}

/** The yaw and pitch of a direction of any length. One that is straight up or down keeps `yaw`. */
export function anglesAlong(dx: number, dy: number, dz: number, yaw: number): [number, number] {
  const level = Math.hypot(dx, dz);
  return [level === 0 ? yaw : Math.atan2(-dx, -dz) * DEGREES, Math.atan2(dy, level) * DEGREES];
}

export function faceAlong(game: GameConnection, { dx, dy, dz }: Ray): void {
  look(game, ...anglesAlong(dx, dy, dz, game.player.movement.yaw));
}

/** Takes the stick to mean a direction on the screen: turns the player that way, and has them walk forward. */
export function steerByView(game: GameConnection, intent: Intent, viewYaw: number): void {
  const { forward, right } = intent;
  if (forward === 0 && right === 0) return;
  look(game, viewYaw - Math.atan2(right, forward) * DEGREES, 0);
  intent.forward = Math.min(1, Math.hypot(forward, right));
  intent.right = 0;
}

/** Points a ray the way that the player faces. */
export function aimAhead(game: GameConnection, ray: Ray): void {
  const { yaw, pitch } = game.player.movement;
  const level = Math.cos(pitch / DEGREES);
  ray.dx = -Math.sin(yaw / DEGREES) * level;
  ray.dy = Math.sin(pitch / DEGREES);
  ray.dz = -Math.cos(yaw / DEGREES) * level;
}
