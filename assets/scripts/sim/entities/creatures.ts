import { cos, hypot, sin } from '../../core/exact-math';
import type { SavedCreature } from '../../protocol/saved-data';
import { BURNS } from '../../registry/blocks/block-traits';
import type { CreatureAccess } from '../../registry/definitions/access';
import type { CreatureDefinition } from '../../registry/definitions/creature-definition';
import type { Blow } from '../../registry/definitions/hooks';
import { ITEMS } from '../../registry/items';
import { chunkKey, type Place } from '../../voxel/coordinates';
import type { Ray } from '../../voxel/raycast';
import type { BlockBreaker } from '../blocks/block-breaker';
import type { LightProbe } from '../blocks/light-probe';
import { distanceAlong } from '../interaction/aiming';
import { type Avatar, nearestPlayer } from '../players/avatar';
import type { WorldContext } from '../world-context';
import { CreatureMover } from './behaviour/creature-mover';
import { Fighting } from './behaviour/fighting';
import { Missiles } from './behaviour/missiles';
import { Router } from './behaviour/router';
import { Swimmer } from './behaviour/swimmer';
import { Walking } from './behaviour/walking';
import { Creature, type CreatureHost, KNOCKBACK, STUN_TIME } from './creature';
import { AWAKE_REACH, TICK } from './entity';
import { EntityStore } from './entity-store';
import { describeCreature, restoreCreature } from './saved-creature';

/**
 * How many creatures get a tick in one step, for each player. With over three times as many, they all slow down. One
 * that stands still counts for less, and looks for the ground under it only in one tick of `GROUND_TICKS`.
 */
const STEP_WORK = 16;
const STILL_WORK = 0.4;
const GROUND_TICKS = 4;

/** In seconds. */
const FLEE_TIME = 4;
/** A fish out of water loses a point of health this often, on average. */
const GASP_TIME = 5;
/** By day, night creatures take damage where the sky light is at least this. */
const SUNLIGHT = 12;
/** The ticks from one call of `onUpdate` to the next, which make a second. */
const UPDATE_TICKS = 20;

/** The creatures in the loaded chunks: their turns, and the harm that they take. behaviour/ has what they do. */
export class Creatures extends EntityStore<Creature> implements CreatureHost {
  /** Hears what a player has typed as a creature's name, so that a room can have it screened. */
  onNamed: (name: string, player: string) => void = () => undefined;
  readonly router: Router;
  readonly fighting: Fighting;
  readonly missiles: Missiles;
  private readonly walking: Walking;
  private readonly mover: CreatureMover;
  private readonly swimmer: Swimmer;
  /** By `chunkKey`: those of a missing pack, which are only kept to be saved again. */
  private readonly unknown = new Map<number, readonly SavedCreature[]>();

  constructor(
    context: WorldContext,
    private readonly breaker: BlockBreaker,
    private readonly light: LightProbe,
    readonly accessTo: (creature: Creature) => CreatureAccess,
  ) {
    super(context, STEP_WORK);
    this.router = new Router(context);
    this.walking = new Walking(context);
    this.fighting = new Fighting(context, this, this.walking);
    this.missiles = new Missiles(context, this, this.fighting, breaker);
    this.mover = new CreatureMover(context.world);
    this.swimmer = new Swimmer(context, this);
  }

  override step(): void {
    this.walking.step();
    this.router.step();
    super.step();
  }

  /** The place must be loaded. */
  spawn(definition: CreatureDefinition, x: number, y: number, z: number): Creature {
    const creature = this.add(new Creature(definition), x, y, z);
    creature.yaw = creature.heading = this.context.environment.random() * 2 * Math.PI;
    this.callHook(creature, 'onSpawn', null);
    return creature;
  }

  /** The nearest creature that a ray meets within `reach`. `margin` is as for `distanceAlong`. */
  pick(ray: Ray, reach: number, margin?: number): Creature | null {
    let nearest: Creature | null = null;
    const candidates = this.near(ray.x + (ray.dx * reach) / 2, ray.z + (ray.dz * reach) / 2, reach / 2);
    for (let i = 0; i < candidates.length; i++) {
      const distance = isTangible(candidates[i])
        ? distanceAlong(ray, candidates[i].body, reach, margin)
        : reach;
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
      if (creature.definition.temper !== 'enemy' || creature.distanceTo(prey) >= reach) return false;
      // A straight line is tried first, as a path takes a moment to find and never leads through a door.
      if (Math.abs(creature.body.y - prey.y) < 1.5 && this.fighting.canReach(creature, prey)) return true;
      return this.walking.wayTo(creature, player) >= 0;
    });
  }

  /** A player's blow, for a creature that is no longer stunned by the last; or their missile. They may have left since. */
  strike(creature: Creature, damage: number, player: Avatar | null, missile?: Creature): void {
    const { definition, body } = creature;
    const from = missile?.previous ?? player?.movement.body ?? body;
    const weapon = missile?.definition.kind ?? (player ? ITEMS[player.inventory.held].name : '');
    player?.discoveries.add(definition.kind);
    const taken = this.damageTaken(
      creature,
      { by: missile ? 'missile' : 'hand', damage, weapon },
      player,
      from,
    );
    player?.events.playSound(taken > 0 ? 'hit' : 'clang');
    creature.fleeTime = FLEE_TIME;
    if (taken <= 0) return void (creature.stunTime = STUN_TIME);
    if (!definition.isGuardian) {
      const distance = Math.max(0.01, hypot(body.x - from.x, body.z - from.z));
      if (!creature.attack && !creature.dash) creature.headFor(from.x, from.z);
      creature.vx = ((body.x - from.x) / distance) * KNOCKBACK;
      creature.vz = ((body.z - from.z) / distance) * KNOCKBACK;
      creature.vy = KNOCKBACK;
    }
    creature.decisionTime = 0;
    player?.events.playSound(definition.voice);
    this.woundAndDrop(creature, taken, player);
  }

  /** Damage from an explosion. */
  blast(creature: Creature, damage: number): void {
    if (!creature.definition.isGuardian) creature.vy = KNOCKBACK;
    this.hurt(creature, damage, 'blast', null);
  }

  /** False if it does no harm. One that is killed drops its yields. */
  hurt(creature: Creature, damage: number, by: Blow['by'], player: Avatar | null): boolean {
    const taken = this.damageTaken(creature, { by, damage, weapon: '' }, player, null);
    if (taken > 0) this.woundAndDrop(creature, taken, player);
    return taken > 0;
  }

  describe(cx: number, cz: number): SavedCreature[] {
    return this.inChunk(cx, cz)
      .map(describeCreature)
      .concat(this.unknown.get(chunkKey(cx, cz)) ?? []);
  }

  restore(cx: number, cz: number, saved: readonly SavedCreature[]): void {
    const unknown: SavedCreature[] = [];
    for (const each of saved) {
      const definition = this.context.environment.content.findCreature(each.kind);
      if (!definition) {
        unknown.push(each);
        continue;
      }
      const creature = this.admit(restoreCreature(definition, each), each.x, each.y, each.z, each.id);
      // It waits for its first `onUpdate`, which may tell it to stay. Those of one chunk get theirs at different ticks.
      if (definition.onUpdate)
        Object.assign(creature, { decisionTime: 1.1, sinceUpdate: creature.id % UPDATE_TICKS });
    }
    if (unknown.length > 0) this.unknown.set(chunkKey(cx, cz), unknown);
  }

  override forget(cx: number, cz: number): void {
    super.forget(cx, cz);
    this.unknown.delete(chunkKey(cx, cz));
  }

  protected tick(creature: Creature): number {
    const { definition, body } = creature;
    const { temper } = definition;
    const { players, environment } = this.context;
    if (temper === 'missile') {
      this.missiles.fly(creature);
      return 1;
    }
    // Only a creature that is near a player gets a tick.
    const nearest = (nearestPlayer(players, body) as Avatar).movement.body;
    const distance = creature.distanceTo(nearest);
    if (
      temper === 'enemy' &&
      (environment.rules.peaceful || (distance > AWAKE_REACH - 2 && !definition.isGuardian))
    ) {
      this.remove(creature);
      return 1;
    }
    if (definition.onUpdate && ++creature.sinceUpdate === UPDATE_TICKS) {
      creature.sinceUpdate = 0;
      this.callHook(creature, 'onUpdate', null);
      if (creature.isGone) return 1;
    }
    countDown(creature);
    if (creature.isRidden) return STILL_WORK;
    if (definition.aquatic && this.swimmer.swim(creature, nearest, distance)) return 1;

    const hasGoal = this.decide(creature, nearest, distance);
    if (creature.isGone) return 1;
    const isStill =
      creature.onGround && creature.pace === 0 && creature.vx === 0 && creature.vy === 0 && creature.vz === 0;
    creature.stillTicks = isStill ? creature.stillTicks + 1 : 0;
    if (creature.stillTicks % GROUND_TICKS !== 0 && temper !== 'enemy' && !definition.aquatic) {
      if (creature.yaw !== creature.heading) this.mover.turn(creature);
      return STILL_WORK;
    }
    const around = this.mover.move(
      creature,
      hasGoal || definition.swims === true || definition.aquatic === true,
    );
    if (creature.stunTime <= 0 && temper !== 'trader') this.harmBySurroundings(creature, around);
    return 1;
  }

  /** Sets its heading and pace. True if it is chasing, following or on a route, and so will wade. */
  private decide(creature: Creature, nearest: Place, distance: number): boolean {
    const { route, definition } = creature;
    const isCalm = creature.fleeTime <= 0 || definition.temper !== 'shy';
    if (creature.dash) this.fighting.stepDash(creature);
    else if (creature.restTime > 0 || definition.temper === 'object') creature.pace = 0;
    else if (definition.temper === 'enemy' && this.fighting.fight(creature)) return true;
    else if (isCalm && creature.obeyTime > 0) this.walking.obey(creature);
    else if (isCalm && (route?.status === 'walking' || route?.status === 'searching'))
      this.router.lead(creature, route);
    else {
      if (definition.temper === 'trader') this.walking.waitForCustomers(creature, nearest, distance);
      else if (creature.decisionTime <= 0) this.walking.roam(creature, nearest);
      return false;
    }
    return true;
  }

  /** The harm of sunlight, lava and dry land. `around` is the block that its feet are in. */
  private harmBySurroundings(creature: Creature, around: number): void {
    const { definition, body } = creature;
    const { environment } = this.context;
    const isSunlit =
      definition.habitat?.light === 'night' &&
      environment.isDay &&
      this.light.hasSkyLight(Math.floor(body.x), Math.floor(body.y + 1), Math.floor(body.z), SUNLIGHT);
    if (isSunlit || BURNS[around] > 0) this.wound(creature, isSunlit ? 1 : BURNS[around], null);
    else if (definition.aquatic && environment.random() < TICK / GASP_TIME)
      this.hurt(creature, 1, 'other', null);
  }

  /** The damage that it takes, once its `onStruck` has had its say. A trader takes none, since nothing would replace him. */
  private damageTaken(
    creature: Creature,
    blow: Pick<Blow, 'by' | 'damage' | 'weapon'>,
    player: Avatar | null,
    from: Place | null,
  ): number {
    const { definition, body, yaw } = creature;
    const { guard, environment } = this.context;
    if (definition.temper === 'trader' || creature.isGone || !isTangible(creature)) return 0;
    if (!definition.onStruck || environment.isReplica) return blow.damage;
    const isFromBehind = from !== null && (from.x - body.x) * sin(yaw) + (from.z - body.z) * cos(yaw) > 0;
    const taken = guard.hook(definition.kind, 'onStruck', () =>
      definition.onStruck?.(this.accessTo(creature), {
        ...blow,
        player: player?.access ?? null,
        isFromBehind,
      }),
    );
    return creature.isGone ? 0 : taken !== undefined && taken >= 0 && taken < Infinity ? taken : blow.damage;
  }

  private woundAndDrop(creature: Creature, damage: number, player: Avatar | null): void {
    const { x, y, z } = creature.body;
    if (this.wound(creature, damage, player)) this.breaker.scatter(x, y + 0.3, z, creature.definition.yields);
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

  private callHook(
    creature: Creature,
    hook: 'onSpawn' | 'onUpdate' | 'onHurt' | 'onDeath',
    player: Avatar | null,
  ): void {
    const { definition } = creature;
    const { guard, environment } = this.context;
    if (definition[hook] && !environment.isReplica)
      guard.hook(definition.kind, hook, () =>
        definition[hook]?.(this.accessTo(creature), player?.access ?? null),
      );
  }
}

export function isTangible({ definition, isRidden }: Creature): boolean {
  return !isRidden && !definition.isIntangible && definition.temper !== 'missile';
}

function countDown(creature: Creature): void {
  creature.decisionTime -= TICK;
  if (creature.stunTime > 0) creature.stunTime -= TICK;
  if (creature.fleeTime > 0) creature.fleeTime -= TICK;
  if (creature.obeyTime > 0) creature.obeyTime -= TICK;
  // An attack that ends in a dash has its rest after that.
  if (creature.dash) return;
  if (creature.attackCooldown > 0) creature.attackCooldown -= TICK;
  if (creature.restTime > 0) creature.restTime -= TICK;
  else creature.isDazed = false;
}
