import { cos, sin } from '../../../core/exact-math';
import { clamp } from '../../../core/numbers';
import type { Place } from '../../../voxel/coordinates';
import type { World } from '../../../voxel/world';
import { isWaterLike } from '../../players/body/submersion';
import type { WorldContext } from '../../world-context';
import type { Creature } from '../creature';
import { TICK } from '../entity';
import type { EntityStore } from '../entity-store';

/** Blocks within which fish of a kind keep together, and within which they dart from a player. */
const SCHOOL_REACH = 9;
const STARTLE_REACH = 2;
/** A follower makes for a point this far ahead of its leader, so that a school swims side by side. */
const LEAD = 2;
/** Blocks of water that a fish keeps before its nose, and over and under its body. */
const LOOK_AHEAD = 0.55;
const CLEARANCE = 0.2;
/** In blocks a second. */
const FASTEST_CLIMB = 0.6;
/** The most that a fish turns in one tick, in radians. */
const TURN_RATE = 0.22;

/**
 * Steers and moves `aquatic` creatures. A fish tests three cells a tick and needs no collision, since it only ever
 * enters water. A school has no state of its own: each fish follows the oldest one near it.
 */
export class Swimmer {
  private readonly world: World;

  constructor(
    private readonly context: WorldContext,
    private readonly creatures: EntityStore<Creature>,
  ) {
    this.world = context.world;
  }

  /** Gives a fish its tick. False, with nothing done, if it is out of the water. */
  swim(fish: Creature, player: Place, distance: number): boolean {
    const { body } = fish;
    if (!this.isWater(body.x, body.y + body.height / 2, body.z)) return false;
    if (distance < STARTLE_REACH && fish.fleeTime <= 0) {
      fish.fleeTime = 1;
      fish.decisionTime = 0;
    }
    if (fish.decisionTime <= 0) this.decide(fish, player);
    this.move(fish);
    return true;
  }

  private decide(fish: Creature, player: Place): void {
    const { random } = this.context.environment;
    const { speed } = fish.definition;
    const leader = fish.fleeTime > 0 ? null : this.leaderOf(fish);
    fish.decisionTime = 0.8 + random();
    fish.vy = (random() - 0.5) * FASTEST_CLIMB;
    if (!leader) {
      fish.headFor(player.x, player.z);
      fish.heading += Math.PI + random() - 0.5;
      fish.pace = speed;
    } else if (leader === fish) {
      fish.heading = fish.yaw + (random() - 0.5) * 1.6;
      fish.pace = speed / 4;
    } else {
      const { x, y, z } = leader.body;
      const stray = (): number => (random() - 0.5) * 2.4;
      fish.headFor(x - sin(leader.yaw) * LEAD + stray(), z - cos(leader.yaw) * LEAD + stray());
      fish.pace = speed * clamp(fish.distanceTo(leader.body) / 8, 0.18, 0.6);
      fish.vy = clamp(fish.vy + (y - fish.body.y) / 2, -FASTEST_CLIMB, FASTEST_CLIMB);
    }
  }

  private leaderOf(fish: Creature): Creature {
    let leader = fish;
    for (const other of this.creatures.near(fish.body.x, fish.body.z, SCHOOL_REACH))
      if (
        other.definition === fish.definition &&
        other.id < leader.id &&
        fish.distanceTo(other.body) < SCHOOL_REACH
      )
        leader = other;
    return leader;
  }

  private move(fish: Creature): void {
    const { body } = fish;
    fish.turn(fish.fleeTime > 0 ? 3 * TURN_RATE : TURN_RATE);
    fish.walked += fish.pace * TICK;
    const aheadX = -sin(fish.yaw);
    const aheadZ = -cos(fish.yaw);
    const step = Math.min(fish.pace * TICK, LOOK_AHEAD);
    const middle = body.y + body.height / 2;
    const x = body.x + aheadX * step;
    const z = body.z + aheadZ * step;
    // The second test keeps it from cutting the corner of a block.
    if (
      this.isWater(body.x + aheadX * LOOK_AHEAD, middle, body.z + aheadZ * LOOK_AHEAD) &&
      this.isWater(x, middle, z)
    ) {
      body.x = x;
      body.z = z;
    } else {
      // Each fish always turns the same way from a bank, so that it cannot dither in a corner.
      fish.heading = fish.yaw + (fish.id & 1 ? 1 : -1);
      fish.decisionTime = Math.max(fish.decisionTime, 0.5);
    }
    // A fall into the water, or a blow, leaves it faster than it can swim.
    fish.vy = clamp(fish.vy, -FASTEST_CLIMB, FASTEST_CLIMB);
    fish.vx = fish.vz = 0;
    const edge = fish.vy > 0 ? body.y + body.height + CLEARANCE : body.y - CLEARANCE;
    if (this.isWater(body.x, edge, body.z)) body.y += fish.vy * TICK;
  }

  private isWater(x: number, y: number, z: number): boolean {
    return isWaterLike(this.world.getCell(Math.floor(x), Math.floor(y), Math.floor(z)));
  }
}
