import { hypot } from '../../core/exact-math';
import { clamp } from '../../core/numbers';
import { describeCreatureState, numberCreatureState } from '../../registry/creature-states';
import type { CreatureAccess, PlayerAccess, Point3, WorldAccess } from '../../registry/definitions/access';
import type { BlockState, Noise, StateValue, Temper } from '../../registry/definitions/common';
import { isSamePlace } from '../../voxel/coordinates';
import { velocityTo } from '../entities/behaviour/missiles';
import type { Creature } from '../entities/creature';
import type { Creatures } from '../entities/creatures';
import { findPlayer } from '../players/avatar';
import type { WorldContext } from '../world-context';
import {
  checkAmount,
  checkBlock,
  checkMissile,
  checkNoise,
  checkPlayer,
  checkPoint,
  checkReach,
  checkSeconds,
  checkSpeed,
} from './hook-arguments';

/** Seconds for which a creature keeps to one `walkTo`, `follow` or `stay`, before it makes up its own mind again. */
const LONGEST_WALK = 2;
/** An enemy this many blocks higher or lower, as in a cave under a house, is no threat. */
const THREAT_HEIGHT = 5;

/** What a pack's hooks are given of a creature. definitions/access.ts describes each call. */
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

  get temper(): Temper {
    return this.creature.definition.temper;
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

  get yaw(): number {
    return this.creature.yaw;
  }

  get isNamed(): boolean {
    return this.creature.name !== '';
  }

  get isRidden(): boolean {
    return this.creature.isRidden;
  }

  get isResting(): boolean {
    return this.creature.restTime > 0 && !this.creature.dash;
  }

  get state(): BlockState {
    return describeCreatureState(this.creature.definition, this.creature.state);
  }

  /** A replica only shows creatures, and the room says what becomes of them. */
  private get canChange(): boolean {
    return !this.creature.isGone && !this.systems.environment.isReplica;
  }

  setState(changes: BlockState): void {
    const { creature } = this;
    const { definition } = creature;
    for (const [name, value] of Object.entries(changes)) {
      if (!definition.states?.some((property) => property.name === name && property.values.includes(value)))
        throw new RangeError(`The creature "${definition.kind}" cannot have the ${name} "${String(value)}".`);
    }
    const state = numberCreatureState(definition, { ...this.state, ...changes });
    if (!this.canChange || state === creature.state) return;
    creature.state = state;
    this.systems.world.touch(creature.cx, creature.cz);
  }

  recall(key: string): StateValue | undefined {
    return this.creature.memory.recall(key);
  }

  remember(key: string, value: StateValue | undefined): void {
    const { creature } = this;
    if (!this.canChange || value === this.recall(key)) return;
    creature.memory.remember(key, value);
    creature.hasMoved = true;
  }

  follow(player: PlayerAccess): void {
    const leader = checkPlayer(player);
    if (this.canChange) Object.assign(this.creature, { leader, obeyTime: LONGEST_WALK, route: null });
  }

  stay(): void {
    if (this.canChange) Object.assign(this.creature, { leader: null, obeyTime: LONGEST_WALK, route: null });
  }

  goTo(
    x: number,
    y: number,
    z: number,
    speed = this.creature.definition.speed,
  ): 'going' | 'arrived' | 'lost' {
    const { creature } = this;
    const goal = checkBlock(this.systems.world, { x, y, z });
    checkSpeed(speed, 0, 0);
    if (!this.canChange) return 'lost';
    const known = creature.route && isSamePlace(creature.route.goal, goal) ? creature.route : null;
    const hasStrayed = known?.status === 'arrived' && creature.distanceTo({ x: x + 0.5, y, z: z + 0.5 }) > 2;
    const route = known && !hasStrayed ? known : this.systems.creatures.router.request(creature, goal);
    const { status } = route;
    route.speed = clamp(speed, 0, creature.definition.speed);
    creature.obeyTime = 0;
    if (status === 'lost') creature.route = null;
    return status === 'lost' || status === 'arrived' ? status : 'going';
  }

  isThreatened(reach: number): boolean {
    const { body } = this.creature;
    return this.systems.creatures
      .near(body.x, body.z, checkReach(reach))
      .some(
        (other) =>
          other.definition.temper === 'enemy' &&
          Math.abs(other.body.y - body.y) < THREAT_HEIGHT &&
          other.distanceTo(body) < reach,
      );
  }

  moveTo(x: number, y: number, z: number): void {
    const { creature } = this;
    checkPoint(x, y, z);
    if (
      !this.canChange ||
      creature.isRidden ||
      !this.world.blockAt(Math.floor(x), Math.floor(y), Math.floor(z))
    )
      return;
    this.systems.creatures.place(Object.assign(creature, { route: null, onGround: false }), x, y, z);
  }

  face(x: number, z: number): void {
    checkPoint(x, 0, z);
    if (this.canChange) this.creature.headFor(x, z);
  }

  dash(speed: number, seconds: number, damage: number): void {
    checkSpeed(speed, 0, 0);
    const dash = { speed, time: checkSeconds(seconds), damage: checkAmount(damage), struck: [] };
    if (this.canChange) this.creature.dash = dash;
  }

  daze(seconds: number): void {
    checkSeconds(seconds);
    if (this.canChange) this.creature.daze(seconds);
  }

  strike(target: PlayerAccess, points: number): boolean {
    const { players, creatures, environment } = this.systems;
    const player = findPlayer(players, checkPlayer(target));
    return (
      checkAmount(points) > 0 &&
      !environment.isReplica &&
      !!player &&
      creatures.fighting.strike(this.creature, player, points)
    );
  }

  shoot(kind: string, at: Point3): void {
    const { creatures, environment } = this.systems;
    const { x, y, z, height } = this.creature.body;
    const definition = checkMissile(environment.content, kind);
    const from = { x, y: y + height * 0.7, z };
    checkPoint(at?.x, at?.y, at?.z);
    const velocity = velocityTo(definition, from, at);
    checkSpeed(velocity[0], velocity[1], velocity[2]);
    const missile = creatures.find(this.world.spawn(from.x, from.y, from.z, kind)?.id ?? 0);
    if (missile) creatures.missiles.launch(missile, { velocity, damage: definition.damage ?? 0 });
  }

  hurt(points: number): boolean {
    const { creature } = this;
    return (
      checkAmount(points) > 0 &&
      this.canChange &&
      creature.stunTime <= 0 &&
      this.systems.creatures.hurt(creature, points, 'other', null)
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
    creature.obeyTime = 0;
    creature.route = null;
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
