import { cos, hypot, RADIANS_PER_DEGREE, sin } from '../../../core/exact-math';
import { clamp } from '../../../core/numbers';
import { type Intent, STEP } from '../../../protocol/intent';
import type { WorldRules } from '../../../protocol/world-rules';
import { BLOCK_OF, BLOCKS } from '../../../registry/blocks/block-table';
import { fluidDepth, fluidIn, fluidLevel, IS_FLUID } from '../../../registry/blocks/block-traits';
import { AIR } from '../../../registry/blocks/standard-blocks';
import { BLOCKED_X, BLOCKED_Y, BLOCKED_Z, Body, Collider } from '../../../voxel/collision';
import { WORLD_BORDER } from '../../../voxel/coordinates';
import type { World } from '../../../voxel/world';
import { currentAt } from '../../blocks/fluids';
import { BEDSIDE_REACH, findBedside, isLoadedWithin } from './bedside';
import { isSubmergedBlock, isWaterLike } from './submersion';

const HALF_WIDTH = 0.3;
const HEIGHT = 1.8;
const STANDING_EYE = 1.62;
const SNEAKING_EYE = 1.32;
const TERMINAL_SPEED = 78;
const SINK_SPEED = 1.2;
const CLIMB_SPEED = 3.4;
/** Blocks above the top of the world that a player can fly to. */
export const HEADROOM = 48;

/** Each step closes this fraction of the gap between the present speed and the wanted one. */
const GROUND_GRIP = 0.3;
const AIR_GRIP = 0.1;
const WATER_GRIP = 0.1;
const FLIGHT_GRIP = 0.16;

/** Steps for which a jump still works after leaving an edge, or waits for the landing. */
const JUMP_GRACE = 6;
/** Auto-jump looks this far ahead, so the player clears a step without first bumping into it. */
const LOOK_AHEAD = 0.55;
/** A sneaking player will not walk off a drop deeper than this. */
const SAFE_DROP = 0.6;

/** A rise of this much, such as a slab, is walked up. */
const STEP_HEIGHT = 0.51;
/** The heights at which a step up is tried. The lower ones fit onto a carpet under a ceiling two blocks up. */
const STEP_LIFTS = [STEP_HEIGHT, 3 / 16, 2 / 16, 1 / 16];
const LADDER_SPEED = 2.6;
const CURRENT_SPEED = 1.5;

export function createPlayerBody(): Body {
  return new Body(HALF_WIDTH, HEIGHT);
}

/** A player's body, and how it walks, swims, climbs and flies. */
export class Movement {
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
  isSeated = false;
  autoJump = true;
  private readonly collider: Collider;
  private stepsSinceGround = JUMP_GRACE;
  private stepsSinceJumpPress = JUMP_GRACE;
  /** The way the player wants to go, of length 1 at most. */
  private wishX = 0;
  private wishZ = 0;
  private readonly current = { x: 0.5, z: 0.5 };

  constructor(
    private readonly world: World,
    private readonly rules: Readonly<WorldRules>,
  ) {
    this.collider = new Collider(world);
  }

  teleport(x: number, y: number, z: number): void {
    this.body.x = x;
    this.body.y = y;
    this.body.z = z;
    this.vx = this.vy = this.vz = this.fallen = 0;
    this.onGround = this.isSeated = false;
    this.stepsSinceGround = JUMP_GRACE;
    this.rest();
  }

  /** All that the next step depends on, apart from the world and the controls. */
  snapshot(): number[] {
    const { body } = this;
    const flags = [this.onGround, this.swimming, this.sprinting, this.flying, this.isSeated].reduce(
      (bits, on, i) => bits | (Number(on) << i),
      0,
    );
    const sinceGround = Math.min(this.stepsSinceGround, JUMP_GRACE);
    const sincePress = Math.min(this.stepsSinceJumpPress, JUMP_GRACE);
    return [
      body.x,
      body.y,
      body.z,
      this.vx,
      this.vy,
      this.vz,
      this.eyeHeight,
      this.fallen,
      flags,
      sinceGround,
      sincePress,
    ];
  }

  restore(snapshot: readonly number[]): void {
    const [x, y, z, vx, vy, vz, eyeHeight, fallen, flags, stepsSinceGround, stepsSinceJumpPress] = snapshot;
    const [onGround, swimming, sprinting, flying, isSeated] = [1, 2, 4, 8, 16].map(
      (bit) => (flags & bit) !== 0,
    );
    Object.assign(this.body, { x, y, z });
    Object.assign(this, { vx, vy, vz, eyeHeight, fallen, stepsSinceGround, stepsSinceJumpPress });
    Object.assign(this, { onGround, swimming, sprinting, flying, isSeated });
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

  /** Steps aside from a door that has swung into the player, rather than be lifted on top of it. */
  squeezeOut(): void {
    const { body, collider } = this;
    for (let i = 0; i < 32 && !this.isSeated && collider.overlaps(body); i++) {
      const distance = (((i >> 2) + 1) / 16) * (i & 1 ? 1 : -1);
      const [dx, dz] = i & 2 ? [distance, 0] : [0, distance];
      if (!collider.overlaps(body, dx, 0, dz)) Object.assign(body, { x: body.x + dx, z: body.z + dz });
    }
  }

  /** The fluid at a height above the feet, or `AIR`. */
  fluidAt(aboveFeet: number): number {
    const { world, body } = this;
    const x = Math.floor(body.x);
    const y = Math.floor(body.y + aboveFeet);
    const z = Math.floor(body.z);
    const cell = fluidIn(world.getCell(x, y, z));
    if (IS_FLUID[cell] === 0) return AIR;
    return fluidLevel(cell) === 0 || (body.y + aboveFeet - y) * 16 < fluidDepth(cell) + 2
      ? BLOCK_OF[cell]
      : AIR;
  }

  get isHeadUnderWater(): boolean {
    const { x, y, z } = this.body;
    return (
      isWaterLike(this.fluidAt(this.eyeHeight)) ||
      isSubmergedBlock(this.world, Math.floor(x), Math.floor(y + this.eyeHeight), Math.floor(z))
    );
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

  step(intent: Intent): void {
    this.rest();
    if (!isLoadedWithin(this.world, this.body, HALF_WIDTH - 1e-6) || !this.escapeBlocks()) return;
    const sneaking = intent.sneak && !this.flying;
    this.eyeHeight += ((sneaking ? SNEAKING_EYE : STANDING_EYE) - this.eyeHeight) * 0.25;
    this.swimming = !this.flying && this.isInWater(0.4);
    this.stepsSinceJumpPress = intent.jump || intent.jumpPressed ? 0 : this.stepsSinceJumpPress + 1;

    this.steer(intent, sneaking);
    const { x, y, z } = this.body;
    const isOnLadder = BLOCKS[this.world.getCell(Math.floor(x), Math.floor(y), Math.floor(z))].isClimbable;
    const rise = this.flying
      ? this.hover(intent)
      : this.swimming
        ? this.swim(intent)
        : isOnLadder
          ? this.climb(intent)
          : this.fall(intent, sneaking);
    if (sneaking && this.onGround && rise <= 0) this.holdEdge();
    this.advance(rise);
    this.measureFall(this.flying || isOnLadder || this.isInWater(0));
    if (this.flying && this.onGround && intent.sneak) this.flying = false;
  }

  private steer(intent: Intent, sneaking: boolean): void {
    const { rules } = this;
    const { forward, right } = intent;
    const scale = 1 / Math.max(1, Math.sqrt(forward * forward + right * right));
    const isMoving = forward !== 0 || right !== 0;
    const sine = isMoving ? sin(this.yaw * RADIANS_PER_DEGREE) * scale : 0;
    const cosine = isMoving ? cos(this.yaw * RADIANS_PER_DEGREE) * scale : 0;
    this.wishX = right * cosine - forward * sine;
    this.wishZ = 0 - right * sine - forward * cosine;
    this.sprinting = intent.sprint && forward > 0 && !sneaking;

    let speed = sneaking ? rules.sneakSpeed : this.sprinting ? rules.sprintSpeed : rules.walkSpeed;
    let grip = this.onGround ? GROUND_GRIP : AIR_GRIP;
    if (this.flying || this.swimming) {
      speed = (this.flying ? rules.flySpeed : rules.swimSpeed) * (this.sprinting ? 1.4 : 1);
      grip = this.flying ? FLIGHT_GRIP : WATER_GRIP;
    }
    const { current, body } = this;
    const push = !this.flying && this.isInWater(0) ? CURRENT_SPEED : 0;
    if (push > 0) currentAt(this.world, Math.floor(body.x), Math.floor(body.y), Math.floor(body.z), current);
    this.vx = approach(this.vx, this.wishX * speed + current.x * push, grip);
    this.vz = approach(this.vz, this.wishZ * speed + current.z * push, grip);
  }

  /** Like `swim` and `fall`, sets the upward speed and returns how far this step should rise. */
  private hover(intent: Intent): number {
    const wanted = (Number(intent.jump) - Number(intent.sneak)) * this.rules.flySpeed * 0.7;
    this.vy = approach(this.vy, wanted, FLIGHT_GRIP * 1.5);
    return Math.min(this.vy * STEP, Math.max(0, this.world.height + HEADROOM - this.body.y));
  }

  private swim(intent: Intent): number {
    const climbing = this.stepsSinceJumpPress < JUMP_GRACE;
    const mayClimb = (climbing || this.autoJump) && !this.isInWater(1.3);
    const surface = Math.floor(this.body.y + 0.4) + 1;
    const bank = mayClimb ? [surface, surface + 1].find((top) => this.facesLedge(top)) : undefined;
    if (bank !== undefined) {
      this.vy = this.speedToRise(bank - this.body.y + 0.25);
    } else {
      const submerged = this.isInWater(1.2);
      const dive = intent.forward * sin(this.pitch * RADIANS_PER_DEGREE) * this.rules.swimSpeed;
      // A swimmer who is moving forward stays at the surface unless looking steeply down.
      const cruise = submerged ? (dive > -0.9 ? Math.max(dive, 0.8) : dive) : -SINK_SPEED;
      const drift = intent.forward > 0 ? cruise : -SINK_SPEED;
      const lift = this.isInWater(0.8) ? CLIMB_SPEED : 0;
      this.vy = approach(this.vy, climbing ? lift : intent.sneak ? -CLIMB_SPEED : drift, WATER_GRIP);
    }
    return this.vy * STEP;
  }

  /** On a ladder, walking forward climbs unless the player looks steeply down, and sneaking holds still. */
  private climb(intent: Intent): number {
    const rises = intent.jump || (intent.forward > 0.3 && this.pitch > -50);
    this.vy = rises ? LADDER_SPEED : intent.sneak ? 0 : -LADDER_SPEED;
    return this.vy * STEP;
  }

  private measureFall(isCushioned: boolean): void {
    this.fallen = isCushioned ? 0 : Math.max(0, this.fallen + this.previous.y - this.body.y);
    if (!this.onGround) return;
    this.landedFrom = this.fallen;
    this.fallen = 0;
  }

  private fall(intent: Intent, sneaking: boolean): number {
    const asked = this.stepsSinceGround < JUMP_GRACE && this.stepsSinceJumpPress < JUMP_GRACE;
    const pushing = Math.abs(intent.forward) + Math.abs(intent.right) > 0.3;
    if (
      asked ||
      (this.autoJump &&
        this.onGround &&
        pushing &&
        !sneaking &&
        this.facesLedge(Math.floor(this.body.y + 1e-3) + 1))
    ) {
      this.vy = this.speedToRise(this.rules.jumpHeight);
      this.stepsSinceGround = this.stepsSinceJumpPress = JUMP_GRACE;
    }
    const before = this.vy;
    this.vy = Math.max(-TERMINAL_SPEED, before - this.rules.gravity * STEP);
    // The mean of the two speeds follows the true arc, so the apex is `jumpHeight`.
    return ((before + this.vy) / 2) * STEP;
  }

  private speedToRise(blocks: number): number {
    return Math.sqrt(2 * this.rules.gravity * blocks);
  }

  /** Whether the way ahead is blocked here, but open with the feet at the height `top`. */
  private facesLedge(top: number): boolean {
    const { body, collider } = this;
    const length = hypot(this.wishX, this.wishZ);
    if (length === 0) return false;
    const dx = (this.wishX / length) * LOOK_AHEAD;
    const dz = (this.wishZ / length) * LOOK_AHEAD;
    const rise = top - body.y;
    const isLedge = (x: number, z: number): boolean =>
      collider.overlaps(body, x, 0, z) &&
      !collider.overlaps(body, x, rise, z) &&
      !collider.overlaps(body, 0, rise, 0);
    if (!collider.overlaps(body, dx, 0, dz)) return false;
    // A half step, such as a slab or the first tread of a stair, is walked up without a jump.
    if (this.onGround && !collider.overlaps(body, dx * 0.85, STEP_HEIGHT, dz * 0.85)) return false;
    // Each axis is also tried alone, for a step beside a wall. Walking almost parallel to a step does not climb it.
    const mainlyX = Math.abs(dx) > LOOK_AHEAD * 0.4;
    const mainlyZ = Math.abs(dz) > LOOK_AHEAD * 0.4;
    return (
      (mainlyX && isLedge(dx, 0)) || (mainlyZ && isLedge(0, dz)) || (mainlyX && mainlyZ && isLedge(dx, dz))
    );
  }

  private holdEdge(): void {
    const { body, collider } = this;
    if (!collider.overlaps(body, this.vx * STEP, -SAFE_DROP, 0)) this.vx = 0;
    if (!collider.overlaps(body, 0, -SAFE_DROP, this.vz * STEP)) this.vz = 0;
    if (!collider.overlaps(body, this.vx * STEP, -SAFE_DROP, this.vz * STEP)) this.vz = 0;
  }

  private advance(rise: number): void {
    const { body } = this;
    const limit = WORLD_BORDER - HALF_WIDTH;
    const dx = Math.max(-limit - body.x, Math.min(limit - body.x, this.vx * STEP));
    const dz = Math.max(-limit - body.z, Math.min(limit - body.z, this.vz * STEP));
    const { x, y, z } = body;
    let blocked = this.collider.move(body, dx, rise, dz);
    if (blocked & (BLOCKED_X | BLOCKED_Z) && this.onGround && rise < 0)
      blocked = this.stepUp(x + dx, y, z + dz) ?? blocked;
    if (blocked & BLOCKED_X) this.vx = 0;
    if (blocked & BLOCKED_Y) this.vy = 0;
    if (blocked & BLOCKED_Z) this.vz = 0;
    this.onGround = rise < 0 && (blocked & BLOCKED_Y) !== 0;
    this.stepsSinceGround = this.onGround ? 0 : this.stepsSinceGround + 1;
  }

  /** Moves the body up a low step to a place, and gives the blocked axes, or null if the step is too high. */
  private stepUp(x: number, y: number, z: number): number | null {
    const { body, collider } = this;
    const lift = STEP_LIFTS.find(
      (up) => !collider.overlaps(body, x - body.x, up, z - body.z) && !collider.overlaps(body, 0, up, 0),
    );
    if (lift === undefined) return null;
    Object.assign(body, { x, y: y + lift, z });
    collider.move(body, 0, -lift, 0);
    // The eye stays where it was, and then rises smoothly over the next steps.
    this.eyeHeight -= body.y - y;
    return BLOCKED_Y;
  }

  /**
   * A player who finds a block where they stand, after a teleport say, comes out on top. One who wakes on a bed
   * or a seat gets up beside it instead. False while the land round that is still loading.
   */
  private escapeBlocks(): boolean {
    const { body, collider, world } = this;
    if (!collider.overlaps(body)) return true;
    const feet = { x: Math.floor(body.x), y: Math.floor(body.y), z: Math.floor(body.z) };
    const { bed, seat } = BLOCKS[world.getCell(feet.x, feet.y, feet.z)];
    if (bed || seat !== undefined) {
      if (!isLoadedWithin(world, body, BEDSIDE_REACH)) return false;
      const bedside = findBedside(world, collider, body, feet);
      if (bedside) this.teleport(bedside.x, bedside.y, bedside.z);
    }
    // A carpet needs only a small lift. A whole block would put the head into a low ceiling, and so the player on the roof.
    if (collider.overlaps(body)) this.stepUp(body.x, body.y, body.z);
    while (body.y < world.height && collider.overlaps(body)) {
      body.y = this.previous.y = Math.max(0, Math.floor(body.y) + 1);
      this.vy = 0;
    }
    return true;
  }

  private isInWater(aboveFeet: number): boolean {
    return this.fluidAt(aboveFeet) !== AIR;
  }
}

function approach(value: number, goal: number, share: number): number {
  // Adding zero turns −0 into 0.
  return Math.abs(goal - value) < 0.01 ? goal + 0 : value + (goal - value) * share;
}
