import { RADIANS_PER_DEGREE } from '../../../core/exact-math';
import type { Message } from '../../../protocol/events';
import { vehicleNumber } from '../../../protocol/vehicle';
import { ITEMS } from '../../../registry/items';
import type { Place } from '../../../voxel/coordinates';
import type { Creature } from '../../entities/creature';
import type { WorldSystems } from '../../world-systems';
import type { Avatar } from '../avatar';

/** Blocks within which a mount must still be, for a player who was slow to choose it or has come back to the game. */
const MOUNTING_REACH = 16;
/** Steps for which one who has come back waits for its chunk, in case it was saved over the border from them. */
const REMOUNT_STEPS = 120;

/**
 * Keeps a mount with its rider. It is the player's body that moves, so a client can predict it. The creature stays in
 * the world, hidden and carried along, and is saved with its chunk as any other.
 */
export class Riding {
  private creature: Creature | null = null;
  private waited = 0;

  /** `awaited` is the id of the creature that a saved player was riding, or 0. */
  constructor(
    private readonly systems: WorldSystems,
    private readonly player: Avatar,
    private awaited = 0,
  ) {}

  /** The id of the creature that they ride, or 0. */
  get id(): number {
    return this.creature?.id ?? this.awaited;
  }

  /** What is drawn with the player. */
  get vehicle(): number {
    const { movement, inventory } = this.player;
    const { content } = this.systems.environment;
    const glider = movement.gliding ? ITEMS[inventory.held].glider : undefined;
    return glider ? vehicleNumber(content.creatures, content.creature(glider), 0) : movement.mount;
  }

  /** False if it cannot be mounted now, which the player is told. */
  mount(creature: Creature): boolean {
    const { movement, events } = this.player;
    const refusal = this.refusalOf(creature) ?? (this.getOn(creature, creature.body) ? null : 'noHeadroom');
    events.showMessage(refusal ?? 'riding');
    if (!refusal) movement.rest();
    return !refusal;
  }

  /** Call after each of the player's steps. */
  step(): void {
    const { movement, vitals } = this.player;
    const { creature } = this;
    if (this.awaited !== 0) return this.remount();
    if (!creature) return;
    if (movement.mount === 0 || creature.isGone || vitals.health === 0) return this.release();
    const { x, y, z } = movement.body;
    this.systems.creatures.place(creature, x, y, z);
    creature.yaw = creature.heading = movement.yaw * RADIANS_PER_DEGREE;
  }

  /** Leaves the mount where it was last carried to. */
  release(): void {
    if (this.creature) this.creature.isRidden = false;
    this.creature = null;
    this.awaited = 0;
    this.player.movement.setMount(0);
  }

  private refusalOf(creature: Creature): Message | null {
    if (creature.isRidden) return 'hasRider';
    return creature.distanceTo(this.player.movement.body) < MOUNTING_REACH ? null : 'tooFar';
  }

  private getOn(creature: Creature, { x, y, z }: Place): boolean {
    const { creatures } = this.systems.environment.content;
    const before = this.creature;
    if (!this.player.movement.getOn(vehicleNumber(creatures, creature.definition, creature.state), x, y, z))
      return false;
    if (before) before.isRidden = false;
    this.awaited = 0;
    this.creature = Object.assign(creature, { isRidden: true, vx: 0, vy: 0, vz: 0, pace: 0 });
    return true;
  }

  private remount(): void {
    const { body } = this.player.movement;
    const creature = this.systems.creatures.find(this.awaited);
    const isLoaded = this.systems.world.chunkAt(Math.floor(body.x) >> 4, Math.floor(body.z) >> 4) !== null;
    if (!isLoaded || (!creature && ++this.waited < REMOUNT_STEPS)) return;
    this.awaited = 0;
    if (creature?.definition.mount && !this.refusalOf(creature)) this.getOn(creature, body);
  }
}
