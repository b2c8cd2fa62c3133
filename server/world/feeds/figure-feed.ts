import { POSE_FLAGS } from '../../../assets/scripts/protocol/online/pose-flags';
import {
  CREATURE_FLAGS,
  figureKey,
  type Pose,
  POSE_UNIT,
  TURN_UNIT,
  VEHICLE_SHIFT,
  writeGone,
  writePose,
} from '../../../assets/bundles/online/wire/poses';
import type { WireIds } from '../../../assets/bundles/online/wire/wire-ids';
import { STUN_TIME } from '../../../assets/scripts/sim/entities/creature';
import type { Entity } from '../../../assets/scripts/sim/entities/entity';
import type { EntityStore } from '../../../assets/scripts/sim/entities/entity-store';
import type { Player } from '../../../assets/scripts/sim/players/player';
import type { Simulation } from '../../../assets/scripts/sim/simulation';
import { distanceBetween, type Place } from '../../../assets/scripts/voxel/coordinates';
import type { PacketWriter } from './packet-writer';

/** Blocks, along either axis, within which each sort of figure is sent. Players are sent at any distance. */
const CREATURE_SIGHT = 56;
const DROP_SIGHT = 28;
/** The most of each that one client is sent, the nearest first. It could not draw many more. */
const MOST_CREATURES = 76;
const MOST_DROPS = 160;
/** Entities are sent in every second update. Players further off than `NEAR_PLAYER` blocks are sent once a second. */
const ENTITY_PERIOD = 2;
const NEAR_PLAYER = 96;
const FAR_PERIOD = 20;

/** A player as the others see them. */
export interface PlayerFigure {
  readonly player: Player;
  /** Their number in the roster. */
  readonly figure: number;
  /** The steps that they have taken, which is the clock that their movement is smooth by. */
  readonly steps: number;
  readonly swings: number;
}

interface Sent {
  pose: Pose;
  /** The figure's clock when it was last looked at, and the update in which that was. */
  time: number;
  update: number;
}

const units = (blocks: number): number => Math.round(blocks * POSE_UNIT);
const turns = (share: number): number => Math.round(share * TURN_UNIT) & (TURN_UNIT - 1);

/** Sends one client the poses of the other players, and of the creatures and drops near it. */
export class FigureFeed {
  private readonly players = new Map<number, Sent>();
  private readonly entities = new Map<number, Sent>();
  private readonly numbers: number[] = [];
  private updates = 0;

  constructor(
    private readonly simulation: Simulation,
    private readonly ids: WireIds,
  ) {}

  write(out: PacketWriter, self: Player, everybody: readonly PlayerFigure[]): void {
    const { body } = self.movement;
    this.numbers.length = 0;
    this.updates++;
    for (const other of everybody) if (other.player !== self) this.addPlayer(other, body);
    this.removeUnseen(this.players);
    if (this.updates % ENTITY_PERIOD === 0) this.addEntities(body);
    if (this.numbers.length > 0) out.add({ type: 'poses', numbers: this.numbers });
  }

  private addPlayer({ player, figure, steps, swings }: PlayerFigure, viewer: Place): void {
    const { movement, intent, vitals } = player;
    const { body, steed } = movement;
    const key = figureKey('player', figure);
    const sent = this.players.get(key);
    if (sent && distanceBetween(body, viewer) > NEAR_PLAYER && this.updates % FAR_PERIOD !== 0) {
      sent.update = this.updates;
      return;
    }
    const flags =
      (vitals.sinceHurt < STUN_TIME ? POSE_FLAGS.hurt : 0) |
      (intent.sneak && !movement.flying ? POSE_FLAGS.sneaking : 0) |
      (movement.flying ? POSE_FLAGS.flying : 0) |
      (movement.isSeated || steed ? POSE_FLAGS.seated : 0) |
      (player.interaction.progress > 0 ? POSE_FLAGS.digging : 0) |
      (player.isAway ? POSE_FLAGS.away : 0) |
      (vitals.health === 0 ? POSE_FLAGS.dead : 0) |
      (movement.swimming && !steed ? POSE_FLAGS.swimming : 0) |
      (player.riding.vehicle << VEHICLE_SHIFT);
    const place = steed ? { x: body.x, y: body.y + steed.seat, z: body.z } : body;
    const pitch = Math.round((movement.pitch / 360) * TURN_UNIT);
    const held = this.ids.numberOf(player.inventory.held);
    this.add(
      this.players,
      key,
      poseAt(place, turns(movement.yaw / 360), pitch, flags, swings & 15, held),
      steps,
    );
  }

  private addEntities(viewer: Place): void {
    const { systems, environment, steps } = this.simulation;
    for (const creature of nearest(systems.creatures, viewer, CREATURE_SIGHT, MOST_CREATURES)) {
      const { id, body, yaw, pace, stunTime, warningTime, isRidden, state, definition } = creature;
      const kind = environment.content.creatures.indexOf(definition);
      const pose = poseAt(
        body,
        turns(yaw / (2 * Math.PI)),
        units(pace),
        (stunTime > 0 ? CREATURE_FLAGS.hurt : 0) |
          (warningTime > 0 ? CREATURE_FLAGS.warning : 0) |
          (isRidden ? CREATURE_FLAGS.ridden : 0),
        state,
        kind,
      );
      this.add(this.entities, figureKey('creature', id), pose, steps);
    }
    for (const { id, body, item } of nearest(systems.drops, viewer, DROP_SIGHT, MOST_DROPS))
      this.add(
        this.entities,
        figureKey('drop', id),
        poseAt(body, 0, 0, 0, 0, this.ids.numberOf(item)),
        steps,
      );
    this.removeUnseen(this.entities);
  }

  private add(known: Map<number, Sent>, key: number, pose: Pose, time: number): void {
    const sent = known.get(key);
    writePose(this.numbers, key, sent?.pose, pose, sent ? time - sent.time : 0);
    if (sent) Object.assign(sent, { pose, time, update: this.updates });
    else known.set(key, { pose, time, update: this.updates });
  }

  private removeUnseen(known: Map<number, Sent>): void {
    for (const [key, { update }] of known) {
      if (update === this.updates) continue;
      known.delete(key);
      writeGone(this.numbers, key);
    }
  }
}

/** In the order of `POSE`. */
function poseAt(
  { x, y, z }: Place,
  yaw: number,
  extra: number,
  flags: number,
  swings: number,
  kind: number,
): Pose {
  return [units(x), units(z), units(y), yaw, extra, flags, swings, kind];
}

function nearest<T extends Entity>(store: EntityStore<T>, viewer: Place, sight: number, most: number): T[] {
  const found = store.near(viewer.x, viewer.z, sight).filter((entity) => entity.distanceTo(viewer) <= sight);
  return found.length <= most
    ? found
    : found.sort((a, b) => a.distanceTo(viewer) - b.distanceTo(viewer)).slice(0, most);
}
