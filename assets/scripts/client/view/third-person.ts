import { STEP } from '../../protocol/intent';
import { POSE_FLAGS } from '../../protocol/online/pose-flags';
import { INVULNERABLE_TIME } from '../../protocol/player-constants';
import { AIR } from '../../registry/blocks/standard-blocks';
import type { Camera } from '../../render/camera';
import { ChaseCamera } from '../../render/players/chase-camera';
import type { OwnFigure } from '../../render/players/player-figures';
import type { World } from '../../voxel/world';
import type { ClientGame } from '../client-game';

/** A player who moves slower than this, in blocks a second, can pose for a photo. */
const STILL = 0.5;
const DEGREES = 180 / Math.PI;

/** The player's own figure, and the camera that follows it. */
export class ThirdPerson implements OwnFigure {
  x = 0.5;
  y = 0.5;
  z = 0.5;
  yaw = 0;
  pitch = 0;
  speed = 0;
  held = AIR;
  flags = 0;
  swings = 0;
  vehicle = 0;
  look = 0;
  isFaint = false;
  readonly chase: ChaseCamera;
  private readonly eye = { x: 0.5, y: 0.5, z: 0.5 };

  constructor(
    world: World,
    private readonly game: ClientGame,
  ) {
    this.chase = new ChaseCamera(world);
  }

  /** Puts the figure where the player is shown in this frame: between two steps, and easing out of a correction. */
  follow(): void {
    const { eye } = this;
    const { blend, player, online } = this.game;
    const offset = online?.predictor.body.offset;
    const { previous, body, eyeHeight, steed } = player.movement;
    eye.x = this.x = previous.x + (body.x - previous.x) * blend + (offset?.x ?? 0);
    eye.z = this.z = previous.z + (body.z - previous.z) * blend + (offset?.z ?? 0);
    this.y = previous.y + (body.y - previous.y) * blend + (offset?.y ?? 0);
    eye.y = this.y + previous.eyeHeight + (eyeHeight - previous.eyeHeight) * blend;
    this.y += steed?.seat ?? 0;
    this.yaw = player.movement.yaw;
    this.speed = Math.hypot(body.x - previous.x, body.z - previous.z) / STEP;
    this.vehicle = player.riding.vehicle;
  }

  /** Moves a camera that is at the player's eyes to its place behind them. */
  carry(camera: Camera): void {
    this.follow();
    this.chase.carry(camera, this.eye);
  }

  /** In blocks, from a camera to the figure's eyes. */
  distanceFrom({ worldX, y, worldZ }: Camera): number {
    return Math.hypot(worldX - this.eye.x, y - this.eye.y, worldZ - this.eye.z);
  }

  /** Brings the figure up to date with the player. With `facesCamera` it turns round whenever they stand still. */
  update(camera: Camera, seconds: number, isAiming: boolean, facesCamera: boolean): void {
    const { chase, eye } = this;
    const { movement, vitals, intent, interaction, inventory } = this.game.player;
    this.held = inventory.held;
    this.flags =
      (vitals.sinceHurt < INVULNERABLE_TIME / 2 ? POSE_FLAGS.hurt : 0) |
      (intent.sneak && !movement.flying ? POSE_FLAGS.sneaking : 0) |
      (movement.flying ? POSE_FLAGS.flying : 0) |
      (movement.isSeated || movement.steed ? POSE_FLAGS.seated : 0) |
      (interaction.progress > 0 ? POSE_FLAGS.digging : 0) |
      (vitals.health === 0 ? POSE_FLAGS.dead : 0) |
      (movement.swimming && !movement.steed ? POSE_FLAGS.swimming : 0);
    this.isFaint = isAiming && chase.isCrowded;

    const [east, up, south] = [camera.worldX - eye.x, camera.y - eye.y, camera.worldZ - eye.z];
    const turn = Math.atan2(-east, -south) * DEGREES - movement.yaw;
    const tip = Math.atan2(up, Math.hypot(east, south)) * DEGREES - movement.pitch;
    // It always turns to its right, which is the side that the camera is on.
    this.yaw = movement.yaw + (turn - 360 * Math.ceil(turn / 360)) * chase.posing;
    this.pitch = movement.pitch + tip * chase.posing;
    chase.animate(seconds, facesCamera && this.speed < STILL, this.vehicle !== 0);
  }
}
