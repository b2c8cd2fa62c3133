import type { CreatureDefinition, Mount } from '../../../registry/definitions/creature-definition';
import { clamp } from '../../../core/numbers';
import { vehicleKind } from '../../../protocol/vehicle';
import { Body } from '../../../voxel/collision';

export const HALF_WIDTH = 0.3;
const HEIGHT = 1.8;
export const STANDING_EYE = 1.62;
/** Blocks from a seat to the eye, and to the top of the head. */
export const SEATED_EYE = 1.1;
const SEATED_HEIGHT = 1.3;
/** Steps for which a jump still works after leaving an edge, or waits for the landing. */
export const JUMP_GRACE = 6;

export function createPlayerBody(): Body {
  return new Body(HALF_WIDTH, HEIGHT);
}

/** Where a player's body is and what it is doing, and the ways to set that from outside. `Movement` takes its steps. */
export class BodyState {
  readonly body = createPlayerBody();
  /** Where the last step began, for the view to interpolate from. */
  readonly previous = { x: 0.5, y: 0.5, z: 0.5, eyeHeight: STANDING_EYE };
  eyeHeight = STANDING_EYE;
  vx = 0;
  vy = 0;
  vz = 0;
  /** Degrees. Yaw 0 faces −z and 90 faces −x; pitch 90 is up. */
  yaw = 0;
  pitch = 0;
  /** Blocks fallen so far, and the height of the fall that ended in this step, if one did. */
  fallen = 0;
  landedFrom = 0;
  onGround = false;
  swimming = false;
  sprinting = false;
  flying = false;
  gliding = false;
  isSeated = false;
  /** What is ridden, as in protocol/vehicle.ts, and how that moves. `setMount` sets both. */
  mount = 0;
  steed: Mount | null = null;
  protected stepsSinceGround = JUMP_GRACE;
  protected stepsSinceJumpPress = JUMP_GRACE;

  constructor(private readonly kinds: readonly CreatureDefinition[]) {}

  setMount(mount: number): void {
    this.mount = mount;
    this.steed = vehicleKind(this.kinds, mount)?.mount ?? null;
    this.body.height = Math.max(HEIGHT, this.steed ? this.steed.seat + SEATED_HEIGHT : 0);
  }

  /** It leaves any mount behind. */
  teleport(x: number, y: number, z: number): void {
    this.body.x = x;
    this.body.y = y;
    this.body.z = z;
    this.vx = this.vy = this.vz = this.fallen = 0;
    this.onGround = this.isSeated = this.gliding = false;
    this.stepsSinceGround = JUMP_GRACE;
    this.setMount(0);
    this.rest();
  }

  /** All that the next step depends on, apart from the world, the controls and the perks. */
  snapshot(): number[] {
    const { body, vx, vy, vz, eyeHeight, fallen, mount } = this;
    const flags = [
      this.onGround,
      this.swimming,
      this.sprinting,
      this.flying,
      this.isSeated,
      this.gliding,
    ].reduce((bits, on, i) => bits | (Number(on) << i), 0);
    const sinceGround = Math.min(this.stepsSinceGround, JUMP_GRACE);
    const sincePress = Math.min(this.stepsSinceJumpPress, JUMP_GRACE);
    return [body.x, body.y, body.z, vx, vy, vz, eyeHeight, fallen, flags, sinceGround, sincePress, mount];
  }

  restore(snapshot: readonly number[]): void {
    const [x, y, z, vx, vy, vz, eyeHeight, fallen, flags, stepsSinceGround, stepsSinceJumpPress, mount] =
      snapshot;
    const [onGround, swimming, sprinting, flying, isSeated, gliding] = [1, 2, 4, 8, 16, 32].map(
      (bit) => (flags & bit) !== 0,
    );
    Object.assign(this.body, { x, y, z });
    Object.assign(this, { vx, vy, vz, eyeHeight, fallen, stepsSinceGround, stepsSinceJumpPress });
    Object.assign(this, { onGround, swimming, sprinting, flying, isSeated, gliding });
    this.setMount(mount);
    this.rest();
  }

  look(yaw: number, pitch: number): void {
    this.yaw = ((yaw % 360) + 360) % 360;
    this.pitch = clamp(pitch, -90, 90);
  }

  /** Knocks the player back. Speeds are in blocks a second. */
  shove(vx: number, vz: number): void {
    Object.assign(this, { vx, vz, vy: Math.max(this.vy, 5), onGround: false });
  }

  /** In blocks a second. It ends a fall without harm. */
  launch(vx: number, vy: number, vz: number): void {
    Object.assign(this, {
      vx,
      vy,
      vz,
      fallen: 0,
      landedFrom: 0,
      onGround: false,
      stepsSinceGround: JUMP_GRACE,
    });
  }

  /** Takes a step without moving, so that the view stops interpolating. */
  rest(): void {
    const { previous, body } = this;
    this.landedFrom = 0;
    previous.x = body.x;
    previous.y = body.y;
    previous.z = body.z;
    previous.eyeHeight = this.eyeHeight;
  }
}
