import { cos, RADIANS_PER_DEGREE, sin } from '../../../core/exact-math';
import { clamp } from '../../../core/numbers';
import { type Intent, STEP } from '../../../protocol/intent';
import type { WorldRules } from '../../../protocol/world-rules';
import { BLOCK_OF, BLOCKS } from '../../../registry/blocks/block-table';
import { fluidDepth, fluidIn, fluidLevel, IS_FLUID } from '../../../registry/blocks/block-traits';
import { AIR } from '../../../registry/blocks/standard-blocks';
import type { CreatureDefinition, Mount } from '../../../registry/definitions/creature-definition';
import { NO_PERKS, type Perks } from '../../../registry/definitions/perks';
import { BLOCKED_X, BLOCKED_Y, BLOCKED_Z, Collider } from '../../../voxel/collision';
import { WORLD_BORDER } from '../../../voxel/coordinates';
import type { World } from '../../../voxel/world';
import { currentAt } from '../../blocks/fluids';
import { BEDSIDE_REACH, findBedside, isLoadedWithin } from './bedside';
import { BodyState, HALF_WIDTH, JUMP_GRACE, SEATED_EYE, STANDING_EYE } from './body-state';
import { facesLedge, STEP_HEIGHT, stepAside } from './ledges';
import { isSubmergedBlock, isWaterLike } from './submersion';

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

/** A sneaking player will not walk off a drop deeper than this. */
const SAFE_DROP = 0.6;

/** The heights at which a step up is tried. The lower ones fit onto a carpet under a ceiling two blocks up. */
const STEP_LIFTS = [STEP_HEIGHT, 3 / 16, 2 / 16, 1 / 16];
const LADDER_SPEED = 2.6;
const CURRENT_SPEED = 1.5;

/** A glider opens after a fall of this many blocks. It flies and sinks at these speeds, and faster in a dive. */
const GLIDER_FALL = 1.6;
const GLIDE_SPEED = 11;
const GLIDE_SINK = 1.7;
const DIVE_SPEED = 9;
const GLIDE_GRIP = 0.05;

/** How a player's body walks, swims, climbs, rides, glides and flies. */
export class Movement extends BodyState {
  autoJump = true;
  /** Whether the item in hand is one. */
  hasGlider = false;
  /** The way the player wants to go, of length 1 at most. */
  wishX = 0;
  wishZ = 0;
  private readonly collider: Collider;
  private readonly current = { x: 0.5, z: 0.5 };

  /** `kinds` are the world's creatures. */
  constructor(
    private readonly world: World,
    private readonly rules: Readonly<WorldRules>,
    private readonly perks: Readonly<Perks> = NO_PERKS,
    kinds: readonly CreatureDefinition[] = [],
  ) {
    super(kinds);
    this.collider = new Collider(world);
  }

  /** In blocks. */
  get jumpHeight(): number {
    return this.steed ? this.steed.jump : Math.max(0, this.rules.jumpHeight + this.perks.jump);
  }

  /** Mounts a creature whose feet are at a point. False, and nothing changes, if there is no room for a rider. */
  getOn(mount: number, x: number, y: number, z: number): boolean {
    const before = this.snapshot();
    this.teleport(x, y, z);
    this.setMount(mount);
    this.flying = false;
    const fits = !this.collider.overlaps(this.body);
    if (!fits) this.restore(before);
    return fits;
  }

  /** Steps aside from a door that has swung into the player, rather than be lifted on top of it. */
  squeezeOut(): void {
    if (!this.isSeated) stepAside(this.collider, this.body);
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

  step(intent: Intent): void {
    this.rest();
    if (!isLoadedWithin(this.world, this.body, HALF_WIDTH - 1e-6)) return;
    if (this.steed && (intent.sneak || this.flying || this.collider.overlaps(this.body))) this.setMount(0);
    if (!this.escapeBlocks()) return;
    const { steed } = this;
    const sneaking = intent.sneak && !this.flying;
    const eye = steed ? steed.seat + SEATED_EYE : sneaking ? SNEAKING_EYE : STANDING_EYE;
    this.eyeHeight += (eye - this.eyeHeight) * 0.25;
    this.swimming = !this.flying && this.isInWater(steed ? Math.max(0, steed.draught - 0.2) : 0.4);
    this.stepsSinceJumpPress = intent.jump || intent.jumpPressed ? 0 : this.stepsSinceJumpPress + 1;
    const { x, y, z } = this.body;
    const isOnLadder =
      !steed && BLOCKS[this.world.getCell(Math.floor(x), Math.floor(y), Math.floor(z))].isClimbable;
    const mayGlide =
      this.hasGlider && !(steed || this.onGround || this.flying || this.swimming || isOnLadder);
    this.gliding = mayGlide && (this.gliding || this.fallen > GLIDER_FALL);

    if (!this.gliding) this.steer(intent, sneaking);
    const rise = this.rise(intent, sneaking, isOnLadder);
    if (sneaking && this.onGround && rise <= 0) this.holdEdge();
    this.advance(rise);
    this.measureFall(this.flying || this.gliding || isOnLadder || this.isInWater(0));
    if (this.flying && this.onGround && intent.sneak) this.flying = false;
  }

  /** Sets the upward speed, and returns how far this step should rise. */
  private rise(intent: Intent, sneaking: boolean, isOnLadder: boolean): number {
    if (this.flying) return this.hover(intent);
    if (this.gliding) return this.glide();
    if (this.swimming) return this.steed ? this.float(this.steed) : this.swim(intent);
    return isOnLadder ? this.climb(intent) : this.fall(intent, sneaking);
  }

  private steer(intent: Intent, sneaking: boolean): void {
    const { rules, perks, steed } = this;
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
    if (steed) speed = this.swimming ? steed.waterSpeed : steed.speed;
    else if (!this.flying) speed *= Math.max(0.1, 1 + (this.swimming ? perks.swimming : perks.speed));
    const { current, body } = this;
    const push = !this.flying && this.isInWater(0) ? CURRENT_SPEED : 0;
    if (push > 0) currentAt(this.world, Math.floor(body.x), Math.floor(body.y), Math.floor(body.z), current);
    this.vx = approach(this.vx, this.wishX * speed + current.x * push, grip);
    this.vz = approach(this.vz, this.wishZ * speed + current.z * push, grip);
  }

  /** A glider goes where the player looks, so that one thumb can fly it. */
  private glide(): number {
    const dive = clamp((-this.pitch - 20) / 50, 0, 1) * DIVE_SPEED;
    const yaw = this.yaw * RADIANS_PER_DEGREE;
    this.vx = approach(this.vx, -sin(yaw) * (GLIDE_SPEED + dive / 2), GLIDE_GRIP);
    this.vz = approach(this.vz, -cos(yaw) * (GLIDE_SPEED + dive / 2), GLIDE_GRIP);
    this.vy = approach(this.vy, -GLIDE_SINK - dive, 3 * GLIDE_GRIP);
    return this.vy * STEP;
  }

  /** A mount rides at its draught, and climbs a bank that is level with the water or a block above it. */
  private float({ draught }: Mount): number {
    const { body } = this;
    const top = Math.floor(body.y + Math.max(0, draught - 0.2)) + 1;
    const surface = this.isInWater(top + 0.1 - body.y) ? top + 1 : top;
    const bank = [surface, surface + 1].find((height) => facesLedge(this.collider, this, height));
    if (bank !== undefined) this.vy = this.speedToRise(bank - body.y + 0.25);
    else this.vy = approach(this.vy, (surface - draught - body.y) * 4, 0.3);
    return this.vy * STEP;
  }

  private hover(intent: Intent): number {
    const wanted = (Number(intent.jump) - Number(intent.sneak)) * this.rules.flySpeed * 0.7;
    this.vy = approach(this.vy, wanted, FLIGHT_GRIP * 1.5);
    return Math.min(this.vy * STEP, Math.max(0, this.world.height + HEADROOM - this.body.y));
  }

  private swim(intent: Intent): number {
    const climbing = this.stepsSinceJumpPress < JUMP_GRACE;
    const mayClimb = (climbing || this.autoJump) && !this.isInWater(1.3);
    const surface = Math.floor(this.body.y + 0.4) + 1;
    const bank = mayClimb
      ? [surface, surface + 1].find((top) => facesLedge(this.collider, this, top))
      : undefined;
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
      ((this.autoJump || this.steed) &&
        this.onGround &&
        pushing &&
        !sneaking &&
        facesLedge(this.collider, this, Math.floor(this.body.y + 1e-3) + 1))
    ) {
      // A step is hopped onto with no more than the usual jump, however high the player could go.
      this.vy = this.speedToRise(asked ? this.jumpHeight : Math.min(this.jumpHeight, this.rules.jumpHeight));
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
