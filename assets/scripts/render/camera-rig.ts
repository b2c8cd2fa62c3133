import type { Movement } from '../sim/players/body/movement';
import type { Place } from '../voxel/coordinates';
import type { Camera } from './camera';

interface CameraRigTunables {
  /** Vertical, in degrees. */
  fieldOfView: number;
  /** How far the camera rises and falls with each stride, in blocks. */
  bobHeight: number;
}

export const HEAD_DEFAULTS: Readonly<CameraRigTunables> = { fieldOfView: 70, bobHeight: 0.045 };

/** Blocks covered by a left and a right step. */
const STRIDE = 3.6;
/** Degrees added to the view while sprinting. */
const SPRINT_WIDENING = 6;
const NO_OFFSET: Place = { x: 0, y: 0, z: 0 };

/**
 * Moves the camera with the player. It interpolates between steps of the rules, bobs with the walk, and widens the view
 * in a sprint.
 */
export class CameraRig {
  readonly tunables: CameraRigTunables = { ...HEAD_DEFAULTS };
  /** The present bob, in blocks. */
  swayX = 0;
  swayY = 0;
  /** The player's settings: degrees added to the view, and whether it bobs. */
  extraAngle = 0;
  bobs = true;
  /** Degrees by which the camera is turned from where the player faces, and blocks by which it is above their eyes. */
  readonly glance = { yaw: 0, pitch: 0, lift: 0 };
  private phase = 0;
  private strength = 0;
  private widening = 0;

  animate(player: Movement, seconds: number): void {
    const speed = Math.hypot(player.vx, player.vz);
    const ease = Math.min(1, seconds * 10);
    this.phase = (this.phase + (speed * seconds * 2 * Math.PI) / STRIDE) % (2 * Math.PI);
    this.strength += ((player.onGround && this.bobs ? Math.min(1, speed / 4) : 0) - this.strength) * ease;
    this.widening += ((player.sprinting && speed > 1 ? SPRINT_WIDENING : 0) - this.widening) * ease;
    this.swayX = Math.sin(this.phase) * this.strength * this.tunables.bobHeight * 0.7;
    this.swayY = (Math.abs(Math.cos(this.phase)) - 0.6) * this.strength * this.tunables.bobHeight * 1.6;
  }

  /** `blend` is how far through the last rule step to stand. */
  carry(camera: Camera, player: Movement, blend: number, offset: Place = NO_OFFSET): void {
    const { previous, body, yaw } = player;
    const from = previous.y + previous.eyeHeight;
    const radians = (yaw * Math.PI) / 180;
    camera.fieldOfView = this.tunables.fieldOfView + this.extraAngle + this.widening;
    camera.place(
      offset.x + previous.x + (body.x - previous.x) * blend + Math.cos(radians) * this.swayX,
      offset.y + from + (body.y + player.eyeHeight - from) * blend + this.swayY + this.glance.lift,
      offset.z + previous.z + (body.z - previous.z) * blend - Math.sin(radians) * this.swayX,
      yaw + this.glance.yaw,
      player.pitch + this.glance.pitch,
    );
  }
}
