import type { GameEvent } from '../../assets/scripts/protocol/events';
import { Intent, STEP } from '../../assets/scripts/protocol/intent';
import type { ClientMessage, RoomRequest } from '../../assets/bundles/online/wire/client-messages';
import {
  type Profile,
  type ServerFault,
  serverFault,
  serverFaultOf,
} from '../../assets/scripts/protocol/online/membership';
import { badPacket } from '../../assets/bundles/online/wire/message-codec';
import { RULES_VERSION } from '../../assets/scripts/protocol/online/room-link';
import { isPredicted, type Welcome } from '../../assets/bundles/online/wire/server-messages';
import type { Player } from '../../assets/scripts/sim/players/player';
import { ActionQueue } from './action-queue';
import { ClientFeeds, type FeedSources, type RoomView } from './client-feeds';
import type { PlayerFigure } from './feeds/figure-feed';
import type { Connection, Seat } from './hosted-world';
import { PacketInbox } from './packet-inbox';

/** Milliseconds without a step after which a player is away: they stand still, and nothing can hurt them. */
const AWAY_MS = 1500;
/** Milliseconds for which a player stays in the room after their link has gone, in case they come back. */
const LINGER_MS = 60000;
/** A client that says nothing for this long, or reads nothing while this many bytes wait, has gone. */
const SILENCE_MS = 120000;
const LARGEST_BACKLOG = 8 * 1024 * 1024;
/** An idle client is sent a packet this often, by which it tells a quiet room from a dead link. */
const HEARTBEAT_MS = 1000;

export interface Room extends FeedSources {
  /** The world for a client that is joining, with no player but its own. */
  describeFor(player: Player): Pick<Welcome, 'state' | 'kind'>;
  request(from: RemotePlayer, request: RoomRequest): Promise<void>;
}

/** One link to the player's client. It has no feeds until it has said hello. */
interface Link {
  readonly connection: Connection;
  readonly inbox: PacketInbox;
  feeds: ClientFeeds | null;
}

/** A player in a room, with whichever connection is theirs at present. */
export class RemotePlayer implements PlayerFigure {
  swings = 0;
  private actions: ActionQueue;
  private link: Link | null = null;
  /** The `hello.client` whose actions those are. */
  private client: string | null = null;
  /** The welcomes that it had read before this room's first. */
  private earlierWelcomes = 0;
  /** The steps of earlier clients. */
  private earlierSteps = 0;
  private sinceStep = AWAY_MS;
  private sinceHeard = 0;
  private sinceSent = 0;
  private hasLeft = false;

  constructor(
    private readonly room: Room,
    public profile: Profile,
    readonly player: Player,
    readonly figure: number,
  ) {
    this.actions = this.createActions();
  }

  get steps(): number {
    return this.earlierSteps + this.actions.steps;
  }

  get feeds(): ClientFeeds | null {
    return this.link?.feeds ?? null;
  }

  /** Whether the player has nobody to wait for, and nothing left to do. */
  get isDone(): boolean {
    if (this.link !== null || this.player.isEditing) return false;
    return this.sinceHeard > LINGER_MS || (this.hasLeft && this.actions.isEmpty);
  }

  connect(connection: Connection): Seat {
    const link: Link = { connection, inbox: new PacketInbox(), feeds: null };
    this.close('replaced');
    this.link = link;
    this.sinceHeard = 0;
    this.hasLeft = false;
    return {
      receive: (packet) => this.link === link && this.receive(link, packet),
      disconnected: () => void (this.link === link && (this.link = null)),
    };
  }

  close(fault: ServerFault): void {
    const { link } = this;
    this.link = null;
    link?.connection.close(fault);
  }

  /** Cancels all that the player has asked for. They are done as soon as that has been taken back. */
  dismiss(): void {
    this.hasLeft = true;
    this.client = null;
    this.actions = this.createActions();
    this.room.simulation.setRole(this.player, 'visitor');
  }

  /** Applies the actions that are due, once the room has taken this many steps. */
  apply(steps: number): void {
    const before = this.steps;
    this.actions.apply(steps);
    if (this.steps !== before) this.sinceStep = 0;
    this.sinceStep += steps * STEP * 1000;
    this.room.simulation.setAway(this.player, this.sinceStep > AWAY_MS);
  }

  /** Does a slice of the work that its actions need. False if there is none. */
  step(): boolean {
    return this.actions.step();
  }

  /** `isForAll` unless it is for this player alone. */
  hear(event: GameEvent, isForAll: boolean): void {
    if (!isForAll && (event.type === 'swung' || event.type === 'placed')) this.swings++;
    if (!this.actions.isApplying || !isPredicted(event)) this.feeds?.addEvent(event, isForAll);
  }

  /** Call at the end of each update. */
  flush(room: RoomView, elapsedMs: number): void {
    const { link } = this;
    this.sinceHeard += elapsedMs;
    this.sinceSent += elapsedMs;
    if (!link) return;
    const { connection, inbox, feeds } = link;
    inbox.update(elapsedMs);
    if (this.sinceHeard > SILENCE_MS || connection.backlog > LARGEST_BACKLOG)
      return this.close('unreachable');
    if (!feeds) return;
    if (this.sinceSent >= HEARTBEAT_MS) feeds.repeatAcknowledgement();
    const packet = feeds.finishPacket(room, this.actions.applied, connection.backlog);
    if (packet.length === 0) return;
    connection.send(packet);
    this.sinceSent = 0;
  }

  private receive(link: Link, packet: Uint8Array): void {
    this.sinceHeard = 0;
    try {
      link.inbox.receive(packet, (message) => this.link === link && this.handle(link, message));
    } catch (error) {
      this.close(serverFaultOf(error) ?? 'badRequest');
    }
  }

  private handle(link: Link, message: ClientMessage): void {
    const { feeds } = link;
    if (message.type === 'hello' && !feeds) return this.welcome(link, message.hello);
    if (message.type === 'hello' || !feeds) throw badPacket('A connection says hello first, and only once.');
    if (message.type === 'watchChunk') feeds.chunks.watch(message.cx, message.cz);
    else if (message.type === 'unwatchChunk') feeds.chunks.unwatch(message.cx, message.cz);
    else if (message.type === 'watchLandmarks') feeds.landmarks.setReach(message.reach);
    else if (message.type === 'watchBuilds') feeds.builds.watch(message.rx, message.rz);
    else if (message.type === 'unwatchBuilds') feeds.builds.unwatch(message.rx, message.rz);
    else if (message.type === 'watchContainer') feeds.own.reopenContainer(message);
    else if (message.type === 'gotReply') this.actions.replies.delete(message.action);
    else if (message.type === 'leave') this.hasLeft = true;
    else this.actions.add(message);
  }

  private welcome(
    link: Link,
    { rules, content, client, welcomes, needsScreening }: (ClientMessage & { type: 'hello' })['hello'],
  ): void {
    const { room, player } = this;
    if (rules > RULES_VERSION) throw serverFault('serverTooOld');
    if (rules < RULES_VERSION || content !== room.ids.fingerprint) throw serverFault('clientTooOld');
    const isResumed = client === this.client && welcomes > this.earlierWelcomes;
    if (!isResumed) {
      this.earlierSteps = this.steps;
      this.actions = this.createActions();
      this.client = client;
      this.earlierWelcomes = welcomes;
      room.simulation.submit(player, { type: 'input', ...new Intent().pack(false) });
      room.simulation.submit(player, { type: 'setMirror', plane: null });
    }
    const { out } = (link.feeds = new ClientFeeds(room, player, needsScreening));
    const received = isResumed ? this.actions.received : null;
    out.add({ type: 'welcome', welcome: { ...room.describeFor(player), self: this.profile, received } });
    this.actions.sendBody();
    for (const reply of this.actions.replies.values()) out.add(reply);
  }

  private createActions(): ActionQueue {
    const actions: ActionQueue = new ActionQueue(this.room.simulation, this.player, {
      request: (request) => this.room.request(this, request),
      mayShow: (text) => this.feeds?.exhibits.mayShow(text) ?? false,
      screened: () => this.room.screening.settled,
      // An operation of an earlier client may end after another has taken its place.
      send: (message) => void (this.actions === actions && this.feeds?.out.add(message)),
    });
    return actions;
  }
}
