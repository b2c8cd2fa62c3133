import { cos, sin } from '../../../core/exact-math';
import { BURNS, fluidIn, IS_FLUID, IS_SOLID } from '../../../registry/blocks/block-traits';
import { BLOCKED_X, BLOCKED_Y, BLOCKED_Z, type Body, Collider } from '../../../voxel/collision';
import type { World } from '../../../voxel/world';
import { currentAt } from '../../blocks/fluids';
import type { Creature } from '../creature';
import { TICK } from '../entity';
import { isDoorway, LOW_STEP, SAFE_DROP } from './footing';

/** In blocks and seconds. */
const GRAVITY = 28;
const JUMP_SPEED = 9;
const HOP_SPEED = 5;
const STAIR_SPEED = 6.6;
const CURRENT_SPEED = 1.4;
/** The most that a creature turns in one tick, in radians. */
const TURN_RATE = 0.6;

/** Moves a creature where it means to go, with the player's own collision. */
export class CreatureMover {
  private readonly collider: Collider;
  private readonly current = { x: 0.5, z: 0.5 };

  constructor(private readonly world: World) {
    this.collider = new Collider(world);
  }

  turn(creature: Creature): void {
    creature.turn(TURN_RATE);
  }

  /** Returns the block that its feet are in. */
  move(creature: Creature, mayWade: boolean): number {
    const { body } = creature;
    const { world, collider, current } = this;
    const { hovers, mount } = creature.definition;
    const flies = hovers !== undefined && !creature.isDazed;
    this.turn(creature);
    const x = Math.floor(body.x);
    // A boat or a mount floats at its draught.
    const y = Math.floor(body.y + (mount?.draught ?? 0.3));
    const z = Math.floor(body.z);
    const around = fluidIn(world.getBlock(x, y, z));
    const feet = mount ? Math.floor(body.y + 0.3) : y;
    if (
      IS_SOLID[mount ? world.getBlock(x, feet, z) : around] &&
      body.y < world.height &&
      collider.overlaps(body) &&
      // One that a door is shut on walks out of it, and is not lifted through the wall above.
      !isDoorway(world.getCell(x, feet, z))
    )
      body.y = feet + 1;
    const floats = IS_FLUID[around] !== 0;
    if (floats) currentAt(world, x, y, z, current);

    // Most creatures are standing still, and exact trigonometry is slow without JIT.
    const aheadX = creature.pace > 0 ? -sin(creature.heading) : 0;
    const aheadZ = creature.pace > 0 ? -cos(creature.heading) : 0;
    if (creature.pace > 0 && !floats && !flies && !this.isSafeAhead(creature, aheadX, aheadZ, mayWade)) {
      creature.pace = creature.decisionTime = 0;
      if (creature.stunTime <= 0) creature.vx = creature.vz = 0;
    }
    const grip = creature.stunTime > 0 ? 0.08 : 0.5;
    creature.vx +=
      (aheadX * creature.pace * (floats ? 0.5 : 1) + (floats ? current.x * CURRENT_SPEED : 0) - creature.vx) *
      grip;
    creature.vz +=
      (aheadZ * creature.pace * (floats ? 0.5 : 1) + (floats ? current.z * CURRENT_SPEED : 0) - creature.vz) *
      grip;
    if (creature.pace === 0 && Math.abs(creature.vx) + Math.abs(creature.vz) < 0.05)
      creature.vx = creature.vz = 0;
    if (flies) creature.vy += (this.liftFor(creature, hovers) - creature.vy) * 0.3;
    else if (floats && mount)
      creature.vy = Math.min(2, (this.surfaceOver(x, y, z) - mount.draught - body.y) * 4 - 0.1);
    else if (floats) creature.vy = Math.min(creature.vy + 1.2, Math.max(1.2, creature.vy - 1));
    else creature.vy = Math.max(-40, creature.vy - GRAVITY * TICK);

    const blocked = collider.move(body, creature.vx * TICK, creature.vy * TICK, creature.vz * TICK);
    creature.onGround = creature.vy < 0 && (blocked & BLOCKED_Y) !== 0;
    if (blocked & BLOCKED_Y) creature.vy = 0;
    creature.walked += creature.pace * TICK;
    if (flies && creature.pace > 0 && blocked & (BLOCKED_X | BLOCKED_Z)) creature.vy = HOP_SPEED;
    if (creature.pace === 0 || !(creature.onGround || floats)) return around;
    const leap = blocked & (BLOCKED_X | BLOCKED_Z) ? this.leapFor(body, aheadX, aheadZ, floats) : 0;
    if (leap > 0) creature.vy = leap;
    else if (creature.definition.hops && !floats) creature.vy = HOP_SPEED;
    return around;
  }

  /** The least upward speed that clears what is just ahead: a carpet, a stair or a block. 0 if none does. */
  private leapFor(body: Body, aheadX: number, aheadZ: number, floats: boolean): number {
    const isClear = (rise: number): boolean =>
      !this.collider.overlaps(body, aheadX * 0.3, rise, aheadZ * 0.3);
    if (!floats && isClear(LOW_STEP / 16)) return HOP_SPEED;
    if (!floats && isClear(0.55)) return STAIR_SPEED;
    return isClear(1.05) ? JUMP_SPEED + GRAVITY * TICK * 0.5 : 0;
  }

  /** The upward speed that brings a creature to a height above the ground or the water. It climbs no faster than it runs. */
  private liftFor({ body, definition }: Creature, height: number): number {
    const [x, z] = [Math.floor(body.x), Math.floor(body.z)];
    let y = Math.floor(body.y);
    for (const lowest = body.y - height - SAFE_DROP; y > lowest; y--) {
      const cell = this.world.getCell(x, y, z);
      if (IS_SOLID[cell] || IS_FLUID[cell]) break;
    }
    return Math.min((y + 1 + height - body.y) * 2, Math.max(1, definition.speed));
  }

  private surfaceOver(x: number, y: number, z: number): number {
    return y + (IS_FLUID[fluidIn(this.world.getBlock(x, y + 1, z))] ? 2 : 1);
  }

  /** False if there is a cliff or lava just ahead, or water that it may not wade into. */
  private isSafeAhead({ body }: Creature, aheadX: number, aheadZ: number, mayWade: boolean): boolean {
    const x = Math.floor(body.x + aheadX * 0.55);
    const z = Math.floor(body.z + aheadZ * 0.55);
    const feet = Math.floor(body.y + 0.01);
    for (let y = feet; y >= feet - SAFE_DROP - 1; y--) {
      const block = fluidIn(this.world.getBlock(x, y, z));
      if (IS_FLUID[block]) return mayWade && BURNS[block] === 0;
      if (IS_SOLID[block]) return true;
    }
    return false;
  }
}
