import { atan2 } from '../../core/exact-math';
import type { Flight } from '../../protocol/saved-data';
import type { CreatureAccess } from '../../registry/definitions/access';
import type { Attack, CreatureDefinition } from '../../registry/definitions/creature-definition';
import type { Blow } from '../../registry/definitions/hooks';
import { Memory } from '../hooks/memory';
import type { Avatar } from '../players/avatar';
import { Entity } from './entity';
import type { Route } from './route';

/** Seconds after a hit in which a creature flashes, and cannot be hit again. */
export const STUN_TIME = 0.35;
/** The speed at which a blow throws its target back, in blocks a second. */
export const KNOCKBACK = 6;
const MOST_MEMORIES = 24;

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
  /** Ticks since its `onUpdate` was last called, and for which it has stood quite still. */
  sinceUpdate = 0;
  stillTicks = 0;
  /** As in creature-states.ts. */
  state = 0;
  readonly memory = new Memory(MOST_MEMORIES);
  /** What a player has called it, if anything. */
  name = '';
  isRidden = false;
  /** Seconds for which it still does as a hook has told it: follow the player with this id, or else stand still. */
  obeyTime = 0;
  leader: string | null = null;
  route: Route | null = null;

  /** The attack that it is warning of, the id of the player that it is meant for, and the seconds until it comes. */
  attack: Attack | null = null;
  prey = '';
  warningTime = 0;
  /** The place in its `attacks` of the one whose turn it is. */
  nextAttack = 0;
  /** Seconds for which it still does nothing, and whether that is because it was dazed. */
  restTime = 0;
  isDazed = false;
  /** `struck` has the ids of the players whom it has already run into. */
  dash: { readonly speed: number; readonly damage: number; readonly struck: string[]; time: number } | null =
    null;
  /** For a missile. Its velocity is that of the launch. */
  flight: Flight | null = null;
  flightTime = 0;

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

  daze(seconds: number): void {
    Object.assign(this, { attack: null, dash: null, warningTime: 0, isDazed: true });
    this.restTime = Math.max(this.restTime, seconds);
  }
}

/** What the behaviours need of the store that runs them. */
export interface CreatureHost {
  accessTo(creature: Creature): CreatureAccess;
  near(x: number, z: number, reach: number): Creature[];
  dismiss(creature: Creature): void;
  hurt(creature: Creature, damage: number, by: Blow['by'], player: Avatar | null): boolean;
  strike(creature: Creature, damage: number, player: Avatar | null, missile?: Creature): void;
}
