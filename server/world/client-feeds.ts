import type { GameEvent } from '../../assets/scripts/protocol/events';
import type { RosterEntry } from '../../assets/bundles/online/wire/server-messages';
import type { WireIds } from '../../assets/bundles/online/wire/wire-ids';
import type { Player } from '../../assets/scripts/sim/players/player';
import type { Simulation } from '../../assets/scripts/sim/simulation';
import { distanceBetween } from '../../assets/scripts/voxel/coordinates';
import type { FarRecords } from './far-records';
import { BuildFeed } from './feeds/build-feed';
import type { ChunkChanges } from './feeds/chunk-changes';
import { ChunkFeed, SLOW_BACKLOG } from './feeds/chunk-feed';
import { ExhibitFeed } from './feeds/exhibit-feed';
import { FigureFeed, type PlayerFigure } from './feeds/figure-feed';
import { LandmarkFeed } from './feeds/landmark-feed';
import { PacketWriter } from './feeds/packet-writer';
import { PlayerFeed } from './feeds/player-feed';
import { PowerFeed } from './feeds/power-feed';
import type { SignScreening } from './sign-screening';
import type { StoredChunks } from './stored-chunks';

/** The events that one client is sent in one update. A blast would otherwise send hundreds. */
const MOST_EVENTS = 24;
/** Blocks within which something that happens at a place can be heard or seen. */
const EVENT_REACH = 24;
const LOUD_EVENT_REACH = 96;
/** Circuits take a step in every second update. */
const POWER_PERIOD = 2;

/** What the feeds of every client share. */
export interface FeedSources {
  readonly simulation: Simulation;
  readonly ids: WireIds;
  readonly changes: ChunkChanges;
  readonly stored: StoredChunks;
  readonly farRecords: FarRecords;
  readonly screening: SignScreening;
  readonly readFailed: (error: Error) => void;
}

/** All that one connection has been told. A new connection has a new one, and so is told everything afresh. */
export class ClientFeeds {
  readonly out = new PacketWriter();
  readonly chunks: ChunkFeed;
  readonly landmarks: LandmarkFeed;
  readonly builds: BuildFeed;
  readonly own: PlayerFeed;
  readonly exhibits: ExhibitFeed;
  private readonly power: PowerFeed;
  private readonly figures: FigureFeed;
  private roster: readonly RosterEntry[] | null = null;
  private acknowledged = -1;
  private events = 0;
  private updates = 0;

  constructor(
    private readonly sources: FeedSources,
    private readonly player: Player,
    needsScreening = false,
  ) {
    const { simulation, ids, changes, stored, readFailed } = sources;
    this.power = new PowerFeed(simulation);
    this.chunks = new ChunkFeed(changes, stored, { readFailed, dropped: (key) => this.power.forget(key) });
    this.landmarks = new LandmarkFeed(stored, readFailed);
    this.builds = new BuildFeed(stored, sources.farRecords, readFailed);
    this.figures = new FigureFeed(simulation, ids);
    this.exhibits = new ExhibitFeed(
      simulation.systems.exhibits,
      sources.screening,
      player.id,
      needsScreening,
    );
    this.own = new PlayerFeed(simulation, player, ids, this.exhibits.mayShow);
  }

  /** `isForAll` unless it is for this player alone. */
  addEvent(event: GameEvent, isForAll: boolean): void {
    const { out } = this;
    if (isForAll && !this.canNotice(event)) return;
    if (event.type === 'containerOpened') this.own.openContainer(out, event.at);
    if (event.type === 'broke' || event.type === 'built')
      out.add({ type: event.type, ...event.at, block: this.sources.ids.numberOf(event.block) });
    else if (event.type !== 'placed') out.add({ type: 'event', event });
  }

  /** Has the next packet sent even if there is nothing new in it. */
  repeatAcknowledgement(): void {
    this.acknowledged = -1;
  }

  /** Finishes this update's packet, which is empty if there is nothing to say. It is good until the next call. */
  finishPacket(room: RoomView, applied: number, backlog: number): Uint8Array {
    const { out, player } = this;
    const { body } = player.movement;
    this.events = 0;
    if (room.roster !== this.roster) out.add({ type: 'roster', roster: (this.roster = room.roster) });
    this.chunks.write(out, body, backlog);
    this.own.write(out, room.isPaused);
    // These can all wait, since each sends how things now differ from what it last sent.
    if (backlog < SLOW_BACKLOG) {
      this.figures.write(out, player, room.figures);
      this.landmarks.write(out, body);
      this.builds.write(out, body);
      this.exhibits.write(out, body);
      if (this.updates++ % POWER_PERIOD === 0) this.power.write(out, body, this.chunks.sent);
    }
    if (applied !== this.acknowledged || out.length > 0)
      out.add({ type: 'acknowledge', action: (this.acknowledged = applied) });
    return out.drain();
  }

  private canNotice(event: GameEvent): boolean {
    const { type } = event;
    const isLoud = type === 'exploded' || type === 'note';
    if (!isLoud && type !== 'broke' && type !== 'built' && type !== 'soundAt' && type !== 'puff') return true;
    const isNear =
      distanceBetween(event.at, this.player.movement.body) <= (isLoud ? LOUD_EVENT_REACH : EVENT_REACH);
    return isNear && ++this.events <= MOST_EVENTS;
  }
}

/** What every client is told of the room as a whole. */
export interface RoomView {
  /** A new array whenever it changes. */
  readonly roster: readonly RosterEntry[];
  readonly figures: readonly PlayerFigure[];
  readonly isPaused: boolean;
}
