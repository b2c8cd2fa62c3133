import { cos, sin } from '../../core/exact-math';
import { SIDE_X, SIDE_Z } from '../../core/faces';
import type { SavedCreature } from '../../protocol/saved-data';
import { BURNS } from '../../registry/blocks/block-traits';
import type { CreatureDefinition } from '../../registry/definitions/creature-definition';
import type { CreatureAccess } from '../../registry/definitions/hooks';
import { Body, Collider } from '../../voxel/collision';
import { chunkKey, type Place } from '../../voxel/coordinates';
import type { Ray } from '../../voxel/raycast';
import type { BlockBreaker } from '../blocks/block-breaker';
import type { LightProbe } from '../blocks/light-probe';
import { distanceAlong } from '../interaction/aiming';
import { type Avatar, nearestPlayer } from '../players/avatar';
import type { WorldContext } from '../world-context';
import { Creature } from './creature';
import { CreatureMover } from './creature-mover';
import { AWAKE_REACH, TICK } from './entity';
import { EntityStore } from './entity-store';
import { PathField } from './path-field';
import { Swimmer } from './swimmer';

/** How many creatures get a tick in one step, for each player. With over three times as many, they all slow down. */
const STEP_WORK = 16;

/** Blocks and seconds. */
const CHASE_REACH = 15;
const STRIKE_REACH = 1.3;
const STRIKE_TIME = 1.2;
const FLEE_TIME = 4;
export const STUN_TIME = 0.35;
/** A fish out of water loses a point of health this often, on average. */
const GASP_TIME = 5;
const KNOCKBACK = 6;
const VOICE_REACH = 14;
const GREETING_REACH = 5;
/** By day, night creatures take damage where the sky light is at least this. */
const SUNLIGHT = 12;
/** The ticks from one call of `onUpdate` to the next, which make a second. */
const UPDATE_TICKS = 20;

/** The creatures in the loaded chunks, and how they decide what to do. */
export class Creatures extends EntityStore<Creature> {
  private readonly mover: CreatureMover;
  private readonly swimmer: Swimmer;
  private readonly paths = new WeakMap<Avatar, PathField>();
  private readonly collider: Collider;
  private readonly probe = new Body(0.05, 0.1);
  /** By `chunkKey`: those of a missing pack, which are only kept to be saved again. */
  private readonly unknown = new Map<number, readonly SavedCreature[]>();

  constructor(
    context: WorldContext,
    private readonly breaker: BlockBreaker,
    private readonly light: LightProbe,
    private readonly accessTo: (creature: Creature) => CreatureAccess,
  ) {
    super(context, STEP_WORK);
    this.mover = new CreatureMover(context.world);
    this.swimmer = new Swimmer(context, this);
    this.collider = new Collider(context.world);
  }

  override step(): void {
    const { players } = this.context;
    for (let i = 0; i < players.length; i++) {
      this.paths.get(players[i])?.step(players[i].movement.body);
    }
    super.step();
  }

  /** The place must be loaded. */
  spawn(definition: CreatureDefinition, x: number, y: number, z: number): Creature {
    const creature = this.add(new Creature(definition), x, y, z);
    creature.yaw = creature.heading = this.context.environment.random() * 2 * Math.PI;
    return creature;
  }

  /** The nearest creature that a ray meets within `reach`. `margin` is as for `distanceAlong`. */
  pick(ray: Ray, reach: number, margin?: number): Creature | null {
    let nearest: Creature | null = null;
    const candidates = this.near(ray.x + (ray.dx * reach) / 2, ray.z + (ray.dz * reach) / 2, reach / 2);
    for (let i = 0; i < candidates.length; i++) {
      const distance = distanceAlong(ray, candidates[i].body, reach, margin);
      if (distance >= reach) continue;
      reach = distance;
      nearest = candidates[i];
    }
    return nearest;
  }

  /** Whether an enemy within `reach` blocks has a way to a player. */
  threatens(player: Avatar, reach: number): boolean {
    const prey = player.movement.body;
    return this.near(prey.x, prey.z, reach).some((creature) => {
      const { x, y, z } = creature.body;
      if (creature.definition.temper !== 'enemy' || creature.distanceTo(prey) >= reach) return false;
      // A straight line is tried first, as a path takes a moment to find and never leads through a door.
      if (Math.abs(y - prey.y) < 1.5 && this.canReach(creature, prey)) return true;
      return this.pathsTo(player).wayFrom(Math.floor(x), Math.floor(y + 0.01), Math.floor(z)) >= 0;
    });
  }

  /** A blow from a player, for a creature that is no longer stunned by the last. */
  strike(creature: Creature, damage: number, player: Avatar): void {
    const { movement, events } = player;
    creature.headFor(movement.body.x, movement.body.z);
    creature.vx = sin(creature.heading) * KNOCKBACK;
    creature.vz = cos(creature.heading) * KNOCKBACK;
    creature.vy = KNOCKBACK;
    creature.fleeTime = FLEE_TIME;
    creature.decisionTime = 0;
    events.playSound('hit');
    events.playSound(creature.definition.voice);
    this.hurt(creature, damage, player);
  }

  /** Damage from an explosion. */
  blast(creature: Creature, damage: number): void {
    creature.vy = KNOCKBACK;
    this.hurt(creature, damage, null);
  }

  /** One that is killed drops its yields. A trader is not hurt, since nothing would replace him. */
  hurt(creature: Creature, damage: number, player: Avatar | null): boolean {
    const { x, y, z } = creature.body;
    const { temper, yields } = creature.definition;
    if (temper === 'trader' || creature.isGone) return false;
    if (this.wound(creature, damage, player)) this.breaker.scatter(x, y + 0.3, z, yields);
    return true;
  }

  describe(cx: number, cz: number): SavedCreature[] {
    return this.inChunk(cx, cz)
      .map(({ id, definition: { kind }, body: { x, y, z }, yaw, health }): SavedCreature => ({
        id,
        kind,
        x,
        y,
        z,
        yaw,
        health,
      }))
      .concat(this.unknown.get(chunkKey(cx, cz)) ?? []);
  }

  restore(cx: number, cz: number, saved: readonly SavedCreature[]): void {
    const unknown: SavedCreature[] = [];
    for (const each of saved) {
      const { id, kind, x, y, z, yaw, health } = each;
      const definition = this.context.environment.content.findCreature(kind);
      if (definition)
        this.admit(Object.assign(new Creature(definition), { yaw, heading: yaw, health }), x, y, z, id);
      else unknown.push(each);
    }
    if (unknown.length > 0) this.unknown.set(chunkKey(cx, cz), unknown);
  }

  override forget(cx: number, cz: number): void {
    super.forget(cx, cz);
    this.unknown.delete(chunkKey(cx, cz));
  }

  protected tick(creature: Creature): number {
    const { definition, body } = creature;
    const { players, environment } = this.context;
    // Only a creature that is near a player gets a tick.
    const nearest = (nearestPlayer(players, body) as Avatar).movement.body;
    const distance = creature.distanceTo(nearest);
    const isEnemy = definition.temper === 'enemy';
    if (isEnemy && (environment.rules.peaceful || distance > AWAKE_REACH - 2)) {
      this.remove(creature);
      return 1;
    }
    if (definition.onUpdate && ++creature.sinceUpdate === UPDATE_TICKS) {
      creature.sinceUpdate = 0;
      this.callHook(creature, 'onUpdate', null);
      if (creature.isGone) return 1;
    }
    creature.decisionTime -= TICK;
    if (creature.stunTime > 0) creature.stunTime -= TICK;
    if (creature.fleeTime > 0) creature.fleeTime -= TICK;
    if (creature.attackCooldown > 0) creature.attackCooldown -= TICK;

    if (definition.aquatic && this.swimmer.swim(creature, nearest, distance)) return 1;

    const prey = isEnemy ? nearestPlayer(players, body, canBeHurt) : null;
    const chases = prey !== null && creature.distanceTo(prey.movement.body) < CHASE_REACH;
    if (chases) this.chase(creature, prey);
    else if (definition.temper === 'trader') this.waitForCustomers(creature, nearest, distance);
    else if (creature.decisionTime <= 0) this.roam(creature, nearest);

    const around = this.mover.move(
      creature,
      chases || definition.swims === true || definition.aquatic === true,
    );
    if (creature.stunTime > 0 || definition.temper === 'trader') return 1;
    const isSunlit =
      definition.habitat?.light === 'night' &&
      environment.isDay &&
      this.light.hasSkyLight(Math.floor(body.x), Math.floor(body.y + 1), Math.floor(body.z), SUNLIGHT);
    if (isSunlit || BURNS[around] > 0) this.wound(creature, isSunlit ? 1 : BURNS[around], null);
    else if (definition.aquatic && environment.random() < TICK / GASP_TIME) this.hurt(creature, 1, null);
    return 1;
  }

  private pathsTo(player: Avatar): PathField {
    let field = this.paths.get(player);
    if (!field) this.paths.set(player, (field = new PathField(this.world)));
    return field;
  }

  /** True if that kills it. */
  private wound(creature: Creature, damage: number, player: Avatar | null): boolean {
    creature.health -= damage;
    creature.stunTime = STUN_TIME;
    creature.hasMoved = true;
    const isKilled = creature.health <= 0;
    if (isKilled) this.remove(creature);
    this.callHook(creature, isKilled ? 'onDeath' : 'onHurt', player);
    return isKilled;
  }

  private callHook(creature: Creature, hook: 'onUpdate' | 'onHurt' | 'onDeath', player: Avatar | null): void {
    const { definition } = creature;
    const { guard, environment } = this.context;
    if (definition[hook] && !environment.isReplica)
      guard.hook(definition.kind, hook, () =>
        definition[hook]?.(this.accessTo(creature), player?.access ?? null),
      );
  }

  /** Plays its voice to each player within `reach`, louder for those who are nearer. */
  private playVoice(creature: Creature, volume: number, reach: number): void {
    for (const { movement, events } of this.context.players) {
      const distance = creature.distanceTo(movement.body);
      if (distance < reach) events.playSound(creature.definition.voice, volume * (1 - distance / reach));
    }
  }

  private roam(creature: Creature, player: Place): void {
    const { random } = this.context.environment;
    const { speed, temper } = creature.definition;
    if (creature.fleeTime > 0 && temper === 'shy') {
      creature.headFor(player.x, player.z);
      // If a cliff has stopped it, it picks a direction from a wider range, to run along the edge.
      creature.heading += Math.PI + (random() - 0.5) * (creature.pace === 0 ? 3.6 : 1);
      creature.pace = speed;
      creature.decisionTime = 0.6;
      return;
    }
    creature.pace = random() < 0.45 ? speed / 3 : 0;
    if (creature.pace > 0) creature.heading = random() * 2 * Math.PI;
    creature.decisionTime = 1.5 + random() * 3.5;
    if (creature.distanceTo(player) < VOICE_REACH && random() < 0.2)
      this.playVoice(creature, 0.7, VOICE_REACH);
  }

  /** A trader stays where he is, so that he is always found at home. */
  private waitForCustomers(creature: Creature, player: Place, distance: number): void {
    if (distance < GREETING_REACH) creature.headFor(player.x, player.z);
    else if (creature.decisionTime <= 0) creature.heading += this.context.environment.random() * 2 - 1;
    if (creature.decisionTime > 0) return;
    creature.decisionTime = 3;
    // A hook may have set him walking.
    creature.pace = 0;
  }

  private chase(creature: Creature, player: Avatar): void {
    const { body, definition } = creature;
    const prey = player.movement.body;
    const distance = creature.distanceTo(prey);
    const x = Math.floor(body.x);
    const z = Math.floor(body.z);
    const way = this.pathsTo(player).wayFrom(x, Math.floor(body.y + 0.01), z);
    const isClose = distance < 2 && this.canReach(creature, prey);
    if (way >= 0 && !isClose) creature.headFor(x + SIDE_X[way] + 0.5, z + SIDE_Z[way] + 0.5);
    else if (creature.onGround || isClose) creature.headFor(prey.x, prey.z);
    creature.pace = isClose && distance < STRIKE_REACH * 0.8 ? 0 : definition.speed;
    if (creature.decisionTime <= 0) {
      this.playVoice(creature, 1, CHASE_REACH);
      creature.decisionTime = 3 + this.context.environment.random() * 3;
    }

    if (!isClose || distance > STRIKE_REACH || creature.attackCooldown > 0 || creature.stunTime > 0) return;
    creature.attackCooldown = STRIKE_TIME;
    if (player.vitals.hurt(definition.damage ?? 0, 'enemy'))
      player.movement.shove(-sin(creature.heading) * KNOCKBACK, -cos(creature.heading) * KNOCKBACK);
  }

  /** Whether nothing solid, not even a door, stands between it and its prey. */
  private canReach({ body }: Creature, prey: Place): boolean {
    const { probe } = this;
    probe.x = body.x;
    probe.y = Math.max(body.y, prey.y) + 0.4;
    probe.z = body.z;
    return (
      !this.collider.overlaps(probe) && this.collider.move(probe, prey.x - body.x, 0, prey.z - body.z) === 0
    );
  }
}

function canBeHurt({ vitals }: Avatar): boolean {
  return !vitals.isImmune && vitals.health > 0;
}
