import { atan2, hypot } from '../../../core/exact-math';
import type { Flight } from '../../../protocol/saved-data';
import type { CreatureAccess, PlayerAccess } from '../../../registry/definitions/access';
import type { CreatureDefinition } from '../../../registry/definitions/creature-definition';
import { Collider } from '../../../voxel/collision';
import type { Place } from '../../../voxel/coordinates';
import { Ray } from '../../../voxel/raycast';
import type { BlockBreaker } from '../../blocks/block-breaker';
import { distanceAlong } from '../../interaction/aiming';
import { type Avatar, findPlayer } from '../../players/avatar';
import type { WorldContext } from '../../world-context';
import type { Creature, CreatureHost } from '../creature';
import { TICK } from '../entity';
import type { Fighting } from './fighting';

/** Less than for bodies, so that an arc is easy to follow. In blocks and seconds. */
const GRAVITY = 14;
const LONGEST_FLIGHT = 5;

/** The velocity that takes a missile from one point to another at its own speed. */
export function velocityTo(
  { speed, hovers }: CreatureDefinition,
  from: Place,
  to: Place,
): Flight['velocity'] {
  const [dx, dy, dz] = [to.x - from.x, to.y - from.y, to.z - from.z];
  const seconds = Math.min(LONGEST_FLIGHT, Math.max(TICK, hypot(dx, dy, dz) / Math.max(1, speed)));
  return [
    dx / seconds,
    dy / seconds + (hovers === undefined ? (GRAVITY * (seconds + TICK)) / 2 : 0),
    dz / seconds,
  ];
}

/** How arrows and the like fly, and what they hit. */
export class Missiles {
  private readonly collider: Collider;
  private readonly ray = new Ray();

  constructor(
    private readonly context: WorldContext,
    private readonly host: CreatureHost,
    private readonly fighting: Fighting,
    private readonly breaker: BlockBreaker,
  ) {
    this.collider = new Collider(context.world);
  }

  launch(missile: Creature, flight: Flight): void {
    [missile.vx, missile.vy, missile.vz] = flight.velocity;
    missile.flight = flight;
    missile.yaw = missile.heading = atan2(-missile.vx, -missile.vz);
  }

  /** A tick of a missile. */
  fly(missile: Creature): void {
    const { body, previous, definition, flight } = missile;
    const { ray } = this;
    if (definition.hovers === undefined) missile.vy = Math.max(-100, missile.vy - GRAVITY * TICK);
    const isBlocked = this.collider.move(body, missile.vx * TICK, missile.vy * TICK, missile.vz * TICK) !== 0;
    const length = Math.max(1e-3, hypot(body.x - previous.x, body.y - previous.y, body.z - previous.z));
    Object.assign(ray, previous, {
      dx: (body.x - previous.x) / length,
      dy: (body.y - previous.y) / length,
      dz: (body.z - previous.z) / length,
    });
    const target = !flight
      ? null
      : flight.player
        ? this.hitCreature(missile, flight, length)
        : this.hitPlayer(missile, flight, length);
    missile.flightTime += TICK;
    if (!target && !isBlocked && missile.flightTime < LONGEST_FLIGHT) return;
    if (!target && isBlocked) this.breaker.scatter(body.x, body.y + 0.1, body.z, definition.yields);
    if (definition.onImpact && (target || isBlocked))
      this.context.guard.hook(definition.kind, 'onImpact', () =>
        definition.onImpact?.(this.host.accessTo(missile), target),
      );
    if (!missile.isGone) this.host.dismiss(missile);
  }

  private hitPlayer(missile: Creature, { damage }: Flight, length: number): PlayerAccess | null {
    const isInTheWay = ({ movement, vitals }: Avatar): boolean =>
      !vitals.isImmune && distanceAlong(this.ray, movement.body, length, missile.body.halfWidth) < length;
    const player = this.context.players.find(isInTheWay);
    if (player && damage > 0) this.fighting.strike(missile, player, damage);
    return player?.access ?? null;
  }

  private hitCreature(missile: Creature, flight: Flight, length: number): CreatureAccess | null {
    const { ray, host } = this;
    const isInTheWay = ({ id, definition, body }: Creature): boolean =>
      (definition.temper === 'enemy' || id === flight.target) &&
      distanceAlong(ray, body, length, 0.3) < length;
    const creature = host.near(ray.x, ray.z, length).find(isInTheWay);
    if (!creature) return null;
    const { players, observer } = this.context;
    const { id, definition, body } = creature;
    const { player = '', damage } = flight;
    if (observer.allows('strike', { player, id, kind: definition.kind, x: body.x, y: body.y, z: body.z }))
      host.strike(creature, damage, findPlayer(players, player), missile);
    return host.accessTo(creature);
  }
}
