import { STEP } from '../../../scripts/protocol/intent';
import type { Profile } from '../../../scripts/protocol/online/membership';
import {
  CREATURE_FLAGS,
  figureKey,
  idOfFigure,
  type Pose,
  POSE,
  POSE_UNIT,
  type PoseListener,
  sortOfFigure,
  TURN_UNIT,
  VEHICLE_SHIFT,
} from '../wire/poses';
import type { RosterEntry } from '../wire/server-messages';
import type { WireIds } from '../wire/wire-ids';
import type { FriendView } from '../../../scripts/protocol/views';
import { AIR } from '../../../scripts/registry/blocks/standard-blocks';
import type { CreatureDefinition } from '../../../scripts/registry/definitions/creature-definition';
import { Creature, STUN_TIME } from '../../../scripts/sim/entities/creature';
import { Drop } from '../../../scripts/sim/entities/drops';
import { type Entity, TICK, TICK_STEPS } from '../../../scripts/sim/entities/entity';
import type { EntityStore } from '../../../scripts/sim/entities/entity-store';
import { createPlayerBody } from '../../../scripts/sim/players/body/body-state';
import type { WorldSystems } from '../../../scripts/sim/world-systems';
import { Track } from './track';

/** The steps by which each is shown late. Players' poses cross the network twice, and entities' are sent less often. */
const PLAYER_DELAY = 11;
const ENTITY_DELAY = 10;

/** Another player, as they are shown in this frame. */
class Friend implements FriendView {
  x = 0;
  y = 0;
  z = 0;
  yaw = 0;
  pitch = 0;
  speed = 0;
  held = AIR;
  flags = 0;
  swings = 0;
  vehicle = 0;
  /** Where the room last said that they are, which is ahead of where they are shown. */
  readonly body = createPlayerBody();

  constructor(
    public profile: Profile,
    readonly track: Track,
  ) {}
}

interface EntityReplica {
  readonly track: Track;
  /** Null while its chunk is not loaded. */
  entity: Creature | Drop | null;
}

/** Shows the other players, and the creatures and drops, from the poses that the room sends. */
export class FigureReplicas implements PoseListener {
  friends: readonly Friend[] = [];
  /** By id, what players have called the creatures near by. */
  names = new Map<number, string>();
  private roster: readonly RosterEntry[] = [];
  /** By `figureKey`. */
  private readonly players = new Map<number, Track>();
  private readonly entities = new Map<number, EntityReplica>();

  constructor(
    private readonly systems: WorldSystems,
    private readonly ids: WireIds,
  ) {}

  setRoster(roster: readonly RosterEntry[]): void {
    this.roster = roster;
    this.listFriends();
  }

  lastPose(key: number): Pose | undefined {
    return (this.players.get(key) ?? this.entities.get(key)?.track)?.latest;
  }

  moved(key: number, pose: Pose, steps: number): void {
    const track = this.players.get(key) ?? this.entities.get(key)?.track;
    if (track) return track.push(pose, steps);
    if (sortOfFigure(key) !== 'player')
      return void this.entities.set(key, { track: new Track(pose, ENTITY_DELAY), entity: null });
    this.players.set(key, new Track(pose, PLAYER_DELAY));
    this.listFriends();
  }

  gone(key: number): void {
    const entity = this.entities.get(key)?.entity;
    if (entity && !entity.isGone) this.storeOf(entity).dismiss(entity);
    this.entities.delete(key);
    if (this.players.delete(key)) this.listFriends();
  }

  clear(): void {
    for (const key of Array.from(this.entities.keys()).concat(Array.from(this.players.keys())))
      this.gone(key);
  }

  /** Call once a frame. */
  movePlayers(seconds: number): void {
    for (let i = 0; i < this.friends.length; i++) {
      const friend = this.friends[i];
      const { track } = friend;
      const { x, z } = track;
      track.advance(seconds / STEP);
      const { pose } = track;
      if (seconds > 0)
        friend.speed = Math.sqrt((track.x - x) * (track.x - x) + (track.z - z) * (track.z - z)) / seconds;
      friend.x = track.x;
      friend.y = track.y;
      friend.z = track.z;
      friend.yaw = track.yaw * 360;
      friend.pitch = (pose[POSE.extra] / TURN_UNIT) * 360;
      friend.held = this.ids.item(pose[POSE.kind]);
      friend.flags = pose[POSE.flags];
      friend.vehicle = friend.flags >> VEHICLE_SHIFT;
      friend.swings = pose[POSE.swings];
      friend.body.x = track.latest[POSE.x] / POSE_UNIT;
      friend.body.y = track.latest[POSE.y] / POSE_UNIT;
      friend.body.z = track.latest[POSE.z] / POSE_UNIT;
    }
  }

  /** Call once a step. Entities move in ticks, as the rules' own do, and the renderer glides between those. */
  stepEntities(): void {
    const { creatures, drops } = this.systems;
    creatures.steps++;
    drops.steps++;
    if (creatures.steps % TICK_STEPS === 0) this.entities.forEach((replica, key) => this.tick(replica, key));
  }

  private tick(replica: EntityReplica, key: number): void {
    const { track } = replica;
    track.advance(TICK_STEPS);
    if (replica.entity === null || replica.entity.isGone) replica.entity = this.create(key, track);
    const { entity } = replica;
    if (entity === null) return;
    this.storeOf(entity).mirror(entity, idOfFigure(key), track);
    if (!(entity instanceof Creature)) return;
    entity.walked += entity.pace * TICK;
    entity.yaw = track.yaw * 2 * Math.PI;
    entity.pace = track.pose[POSE.extra] / POSE_UNIT;
    entity.state = track.latest[POSE.swings];
    entity.name = this.names.get(entity.id) ?? '';
    // A warning is shown as soon as it is heard of, since the blow will not wait.
    const flags = track.latest[POSE.flags];
    entity.warningTime = flags & CREATURE_FLAGS.warning ? TICK : 0;
    entity.isRidden = (flags & CREATURE_FLAGS.ridden) !== 0;
    // A blow of the player's own has already stunned it.
    const isHurt = (flags & CREATURE_FLAGS.hurt) !== 0;
    entity.stunTime = isHurt && entity.stunTime <= 0 ? STUN_TIME : Math.max(0, entity.stunTime - TICK);
  }

  private create(key: number, { x, z, pose }: Track): Creature | Drop | null {
    const { world, environment } = this.systems;
    if (world.chunkAt(Math.floor(x) >> 4, Math.floor(z) >> 4) === null) return null;
    if (sortOfFigure(key) === 'drop') return new Drop(this.ids.item(pose[POSE.kind]), 1, 0);
    const definition = environment.content.creatures[pose[POSE.kind]] as CreatureDefinition | undefined;
    // Only the room decides when it dies.
    return definition ? Object.assign(new Creature(definition), { health: Infinity }) : null;
  }

  private storeOf(entity: Entity): EntityStore<Entity> {
    return entity instanceof Creature ? this.systems.creatures : this.systems.drops;
  }

  private listFriends(): void {
    const friends: Friend[] = [];
    for (const entry of this.roster) {
      const track = this.players.get(figureKey('player', entry.figure));
      if (!track) continue;
      const friend = this.friends.find((each) => each.track === track) ?? new Friend(entry, track);
      friends.push(Object.assign(friend, { profile: entry }));
    }
    this.friends = friends;
    this.systems.remoteBodies = friends
      .filter(({ profile }) => profile.role !== 'visitor')
      .map(({ body }) => body);
    this.movePlayers(0);
  }
}
