import { atan2 } from '../../core/exact-math';
import type { CreatureDefinition } from '../../registry/definitions/creature-definition';
import { Entity } from './entity';

export class Creature extends Entity {
  health: number;
  /** Radians. 0 faces −z, and a quarter turn faces −x. */
  yaw = 0;
  /** The yaw that it is turning towards, and the speed that it wants, in blocks a second. */
  heading = 0;
  pace = 0;
  /** Blocks walked, which swings its legs. */
  walked = 0;
  /** Seconds left: until it next decides what to do, of running away, of being stunned, and until it can attack. */
  decisionTime = 0;
  fleeTime = 0;
  stunTime = 0;
  attackCooldown = 0;
  /** Ticks since its `onUpdate` was last called. */
  sinceUpdate = 0;

  constructor(readonly definition: CreatureDefinition) {
    super(definition.halfWidth, definition.height);
    this.health = definition.health;
  }

  /** Turns the shorter way towards its heading, by at most `most` radians. */
  turn(most: number): void {
    const turn = ((((this.heading - this.yaw) % (2 * Math.PI)) + 3 * Math.PI) % (2 * Math.PI)) - Math.PI;
    this.yaw += Math.max(-most, Math.min(most, turn));
  }

  headFor(x: number, z: number): void {
    this.heading = atan2(this.body.x - x, this.body.z - z);
  }
}
