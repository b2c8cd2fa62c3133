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

/** Turns the player to face along a direction of any length. */
export function faceAlong(game: GameConnection, dx: number, dy: number, dz: number): void {
  const level = Math.hypot(dx, dz);
  const yaw = level === 0 ? game.player.movement.yaw : Math.atan2(-dx, -dz) * DEGREES;
  look(game, yaw, Math.atan2(dy, level) * DEGREES);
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
