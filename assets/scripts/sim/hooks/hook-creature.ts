import { hypot } from '../../core/exact-math';
import type { Noise } from '../../registry/definitions/common';
import type { CreatureAccess, WorldAccess } from '../../registry/definitions/hooks';
import type { Creature } from '../entities/creature';
import type { Creatures } from '../entities/creatures';
import type { WorldContext } from '../world-context';
import { checkAmount, checkNoise, checkPoint, checkSpeed } from './hook-arguments';

/** Seconds for which a creature keeps to one `walkTo`, before it makes up its own mind again. */
const LONGEST_WALK = 2;

/** What a pack's hooks are given of a creature. definitions/hooks.ts describes each call. */
export class HookCreature implements CreatureAccess {
  constructor(
    readonly world: WorldAccess,
    private readonly systems: WorldContext & { readonly creatures: Creatures },
    private readonly creature: Creature,
  ) {}

  get id(): number {
    return this.creature.id;
  }

  get kind(): string {
    return this.creature.definition.kind;
  }

  get x(): number {
    return this.creature.body.x;
  }

  get y(): number {
    return this.creature.body.y;
  }

  get z(): number {
    return this.creature.body.z;
  }

  get health(): number {
    return Math.max(0, this.creature.health);
  }

  /** A replica only shows creatures, and the room says what becomes of them. */
  private get canChange(): boolean {
    return !this.creature.isGone && !this.systems.environment.isReplica;
  }

  hurt(points: number): boolean {
    const { creature } = this;
    return (
      checkAmount(points) > 0 &&
      this.canChange &&
      creature.stunTime <= 0 &&
      this.systems.creatures.hurt(creature, points, null)
    );
  }

  heal(points: number): void {
    const { creature } = this;
    if (checkAmount(points) === 0 || !this.canChange) return;
    creature.health = Math.min(creature.definition.health, creature.health + points);
    creature.hasMoved = true;
  }

  walkTo(x: number, z: number): void {
    const { creature } = this;
    const { speed } = creature.definition;
    checkPoint(x, 0, z);
    if (!this.canChange || creature.fleeTime > 0 || speed === 0) return;
    creature.headFor(x, z);
    creature.pace = speed;
    creature.decisionTime = Math.min(LONGEST_WALK, hypot(x - this.x, 0, z - this.z) / speed);
  }

  launch(vx: number, vy: number, vz: number): void {
    checkSpeed(vx, vy, vz);
    if (this.canChange) Object.assign(this.creature, { vx, vy, vz });
  }

  remove(): void {
    if (this.canChange) this.systems.creatures.dismiss(this.creature);
  }

  playSound(noise: Noise): void {
    this.systems.events.playSoundAt(
      checkNoise(this.systems.environment.content, noise),
      Math.floor(this.x),
      Math.floor(this.y),
      Math.floor(this.z),
    );
  }
}
