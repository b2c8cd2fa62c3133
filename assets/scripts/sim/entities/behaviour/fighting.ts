import { cos, hypot, RADIANS_PER_DEGREE, sin } from '../../../core/exact-math';
import { IS_OPAQUE } from '../../../registry/blocks/block-traits';
import type { Attack } from '../../../registry/definitions/creature-definition';
import { Body, Collider } from '../../../voxel/collision';
import type { Place } from '../../../voxel/coordinates';
import { type Avatar, findPlayer, nearestPlayer } from '../../players/avatar';
import type { WorldContext } from '../../world-context';
import { type Creature, type CreatureHost, KNOCKBACK } from '../creature';
import { TICK } from '../entity';
import type { Walking } from './walking';

/** Blocks and seconds. */
const CHASE_REACH = 15;
/** For an enemy with no `attacks`. */
const STRIKE_REACH = 1.3;
const STRIKE_TIME = 1.2;
/** An attack of up to this reach needs a clear way to the player, and a longer one only a line of sight. */
const MELEE_REACH = 4;
/** A blow still lands on a player who has got this much further off during its warning. */
const LUNGE = 0.3;
/** The cosines of the angles, from straight ahead, within which a blow lands and a shield covers. */
const STRIKE_ARC = 0.6;
const SHIELD_ARC = 0.2;
const SHIELD_DAZE = 0.8;

/** How enemies choose a player, close in, warn and strike. */
export class Fighting {
  private readonly collider: Collider;
  private readonly probe = new Body(0.05, 0.1);

  constructor(
    private readonly context: WorldContext,
    private readonly host: CreatureHost,
    private readonly walking: Walking,
  ) {
    this.collider = new Collider(context.world);
  }

  /** A tick of an enemy. False if it has nobody to fight. */
  fight(creature: Creature): boolean {
    const { players } = this.context;
    const { attack, definition } = creature;
    const prey = attack
      ? findPlayer(players, creature.prey)
      : nearestPlayer(players, creature.body, canBeHurt);
    if (attack) {
      if (prey) this.windUp(creature, attack, prey);
      else Object.assign(creature, { attack: null, warningTime: 0 });
      return true;
    }
    if (!prey) return false;
    // One that has just been hit knows where the player is, however far off or well hidden.
    const isAlert = definition.isGuardian || creature.fleeTime > 0;
    const sight = CHASE_REACH * (isAlert ? 2 : Math.max(0.15, 1 - prey.gear.perks.stealth));
    const distance = creature.distanceTo(prey.movement.body);
    if (distance < sight) this.chase(creature, prey, distance);
    return distance < sight;
  }

  /** A tick of a dash. It strikes each player once. */
  stepDash(creature: Creature): void {
    const { body, dash } = creature;
    if (!dash) return;
    creature.pace = dash.speed;
    for (const player of this.context.players) {
      const other = player.movement.body;
      const touches = hypot(other.x - body.x, other.z - body.z) < body.halfWidth + other.halfWidth + LUNGE;
      const isLevel = other.y < body.y + body.height && body.y < other.y + other.height;
      if (!touches || !isLevel || dash.damage === 0 || dash.struck.includes(player.id)) continue;
      dash.struck.push(player.id);
      this.strike(creature, player, dash.damage);
    }
    if ((dash.time -= TICK) <= 0) creature.dash = null;
  }

  /** A blow or a missile. False if it does no harm. */
  strike(creature: Creature, player: Avatar, damage: number): boolean {
    const { movement, vitals, gear } = player;
    const { definition, previous } = creature;
    if (!canBeHurt(player)) return false;
    const [dx, dz] = [movement.body.x - previous.x, movement.body.z - previous.z];
    const distance = Math.max(0.01, hypot(dx, dz));
    const yaw = movement.yaw * RADIANS_PER_DEGREE;
    const isClose = definition.temper === 'enemy' && distance < MELEE_REACH;
    if ((dx * sin(yaw) + dz * cos(yaw)) / distance > SHIELD_ARC && gear.block()) {
      if (isClose && !definition.isGuardian) creature.daze(SHIELD_DAZE);
      return false;
    }
    if (!vitals.hurt(damage, 'enemy')) return false;
    movement.shove((dx / distance) * KNOCKBACK, (dz / distance) * KNOCKBACK);
    if (isClose && gear.perks.thorns > 0) this.host.hurt(creature, gear.perks.thorns, 'other', player);
    return true;
  }

  /** Whether nothing solid, not even a door, stands between it and its prey. */
  canReach({ body }: Creature, prey: Place): boolean {
    const { probe } = this;
    probe.x = body.x;
    probe.y = Math.max(body.y, prey.y) + 0.4;
    probe.z = body.z;
    return (
      !this.collider.overlaps(probe) && this.collider.move(probe, prey.x - body.x, 0, prey.z - body.z) === 0
    );
  }

  private chase(creature: Creature, player: Avatar, distance: number): void {
    const { attacks, damage = 0, keepsAway = 0, speed, halfWidth, isGuardian } = creature.definition;
    const prey = player.movement.body;
    const isClose = distance < 2 && this.canReach(creature, prey);
    const holdsOff =
      distance < keepsAway + (isGuardian ? 0 : 2) && keepsAway > 0 && this.canSee(creature, prey);
    this.walking.headTowards(creature, player, isClose || holdsOff);
    creature.pace =
      holdsOff || (isClose && distance < Math.max(STRIKE_REACH * 0.8, halfWidth + 0.6)) ? 0 : speed;
    if (holdsOff && distance < keepsAway && !isGuardian) {
      creature.heading += Math.PI;
      creature.pace = speed;
    }
    if (creature.decisionTime <= 0) {
      this.walking.playVoice(creature, 1, CHASE_REACH);
      creature.decisionTime = 3 + this.context.environment.random() * 3;
    }

    if (creature.attackCooldown > 0 || (creature.stunTime > 0 && !isGuardian)) return;
    if (attacks) return this.chooseAttack(creature, attacks, player, distance);
    if (!isClose || distance > STRIKE_REACH) return;
    creature.attackCooldown = STRIKE_TIME;
    this.strike(creature, player, damage);
  }

  private chooseAttack(
    creature: Creature,
    attacks: readonly Attack[],
    player: Avatar,
    distance: number,
  ): void {
    const prey = player.movement.body;
    for (let i = 0; i < attacks.length; i++) {
      const index = (creature.nextAttack + i) % attacks.length;
      const attack = attacks[index];
      if (distance > attack.reach || distance < (attack.nearest ?? 0)) continue;
      if (!(attack.reach > MELEE_REACH ? this.canSee(creature, prey) : this.canReach(creature, prey)))
        continue;
      if (this.call(creature, attack, 'when', player) === false) continue;
      Object.assign(creature, {
        attack,
        nextAttack: index + 1,
        warningTime: attack.warning,
        prey: player.id,
        pace: 0,
      });
      creature.headFor(prey.x, prey.z);
      this.walking.playVoice(creature, 1, 2 * CHASE_REACH, 'warn');
      return void this.call(creature, attack, 'onWarn', player);
    }
  }

  private windUp(creature: Creature, attack: Attack, player: Avatar): void {
    const { body, heading } = creature;
    const prey = player.movement.body;
    creature.pace = 0;
    creature.warningTime -= TICK;
    if (creature.warningTime > attack.warning / 2) creature.headFor(prey.x, prey.z);
    if (creature.warningTime > 0) return;
    Object.assign(creature, {
      attack: null,
      restTime: attack.rest,
      attackCooldown: attack.rest + (attack.cooldown ?? 0),
    });
    const [dx, dz] = [prey.x - body.x, prey.z - body.z];
    const across = hypot(dx, dz);
    const isAhead =
      across < body.halfWidth + 0.2 || -(dx * sin(heading) + dz * cos(heading)) / across > STRIKE_ARC;
    if (
      attack.damage &&
      isAhead &&
      creature.distanceTo(prey) <= attack.reach + LUNGE &&
      this.canReach(creature, prey)
    )
      this.strike(creature, player, attack.damage);
    if (!creature.isGone) this.call(creature, attack, 'onStrike', player);
  }

  private canSee({ body }: Creature, prey: Place): boolean {
    const eye = body.y + body.height * 0.8;
    const [dx, dy, dz] = [prey.x - body.x, prey.y + 1.4 - eye, prey.z - body.z];
    const samples = Math.ceil(hypot(dx, dy, dz) / 0.6);
    for (let i = 1; i < samples; i++) {
      const share = i / samples;
      const cell = this.context.world.getCell(
        Math.floor(body.x + dx * share),
        Math.floor(eye + dy * share),
        Math.floor(body.z + dz * share),
      );
      if (IS_OPAQUE[cell]) return false;
    }
    return true;
  }

  private call(
    creature: Creature,
    attack: Attack,
    hook: 'when' | 'onWarn' | 'onStrike',
    player: Avatar,
  ): boolean | void {
    if (!attack[hook]) return;
    return this.context.guard.hook(creature.definition.kind, hook, () =>
      attack[hook]?.(this.host.accessTo(creature), player.access),
    );
  }
}

function canBeHurt({ vitals }: Avatar): boolean {
  return !vitals.isImmune && vitals.health > 0;
}
