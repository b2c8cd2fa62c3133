import type { RoomGame } from '../../../scripts/client/online/room-game';
import { ByteWriter } from '../../../scripts/core/bytes/byte-writer';
import { TaskQueue } from '../../../scripts/core/task-queue';
import type { Callback, Ended, Work } from '../../../scripts/core/work';
import type { Blueprint } from '../../../scripts/protocol/blueprint';
import type { Command, Outcome, Send } from '../../../scripts/protocol/commands';
import type { GameEvent } from '../../../scripts/protocol/events';
import {
  CLIENT_CODEC,
  type ClientMessage,
  MOST_UNACKNOWLEDGED,
  type RoomRequest,
} from '../wire/client-messages';
import type { Profile, ServerFault, WorldKind } from '../../../scripts/protocol/online/membership';
import { badPacket } from '../wire/message-codec';
import { readPoses } from '../wire/poses';
import {
  isPredicted,
  type OpenContainer,
  type RosterEntry,
  type ServerMessage,
  type ServerMessageOf,
  type Status,
  type Welcome,
} from '../wire/server-messages';
import type { WireIds } from '../wire/wire-ids';
import type { FriendView, OnlineView } from '../../../scripts/protocol/views';
import { tooManyParts } from '../../../scripts/sim/circuits/part-limit';
import { CANCELLED, CLOSED } from '../../../scripts/sim/editing/editor';
import { LONGEST_FRAME } from '../../../scripts/sim/fixed-step';
import { VISITING } from '../../../scripts/sim/players/avatar';
import { checksumOf } from '../wire/body-checksum';
import type { Player } from '../../../scripts/sim/players/player';
import { Simulation, type SimulationListener, type SimulationOptions } from '../../../scripts/sim/simulation';
import { decodeBlueprint } from '../../../scripts/storage/blueprints/blueprint-codec';
import type { Place } from '../../../scripts/voxel/coordinates';
import { FigureReplicas } from './figure-replicas';
import type { JoinedRoom } from './join-room';
import { applyOwnStatus } from './own-status';
import { PowerReplica } from './power-replica';
import { Predictor } from './prediction/predictor';
import { RemoteBuilds } from './remote-builds';
import { RemoteChunks } from './remote-chunks';
import type { RoomClient } from './room-client';

/** Milliseconds between packets to the room, unless one holds something that others should see at once. */
const SEND_MS = 50;
/** Packets that may wait to be read before reading them is given all the time that it needs. */
const LONGEST_BACKLOG = 20;

const LOST = new Error(
  'The connection to the room was lost before it answered, so this may not have been done.',
);
const CLOSED_ROOM = new Error('The room was left before it answered.');

export interface RemoteGameOptions extends Required<
  Pick<SimulationOptions, 'content' | 'world' | 'landscape'>
> {
  readonly listener: SimulationListener;
  /** The room has turned the player away, or could not be reached again. */
  closed(fault: ServerFault): void;
}

/**
 * A game that is played in a room. It keeps a replica of the simulation, in which only this player's own steps are
 * taken. Everything else there is as the room last said.
 */
export class RemoteGame implements RoomGame {
  readonly room: RoomClient;
  readonly simulation: Simulation;
  readonly player: Player;
  readonly chunks: RemoteChunks;
  readonly builds: RemoteBuilds;
  readonly power: PowerReplica;
  readonly predictor: Predictor;
  readonly kind: WorldKind;
  self: Profile;
  roster: readonly Profile[] = [];
  version = 0;
  editsBegun = 0;
  /** While a race moves the body. The room's copy then only follows, and corrects nothing. */
  isBodyDriven = false;
  readonly status = {
    canUndo: false,
    canRedo: false,
    editing: null as number | null,
    isDabbing: false,
    isPaused: false,
  };
  private readonly ids: WireIds;
  private readonly figures: FigureReplicas;
  private readonly out = new ByteWriter();
  private sinceSent = 0;
  private checked = 0;
  private seenState: OnlineView['state'] = 'online';
  /** Building commands that the room has not answered yet. */
  private orders = 0;
  /** The container that the room last told of, whose screen may still be open. */
  private container: Place | null = null;
  private readonly decoding = new TaskQueue();
  private readonly stopListening: () => void;

  constructor(
    { room, ids, welcome, state }: JoinedRoom,
    private readonly options: RemoteGameOptions,
  ) {
    const { content, world, landscape, listener } = options;
    this.room = room;
    this.ids = ids;
    const event = (event: GameEvent): void => {
      if (!this.predictor?.isPredicting || isPredicted(event)) listener.event(event, null);
    };
    const simulation = new Simulation({
      content,
      world,
      landscape,
      state,
      isReplica: true,
      room: welcome.kind,
      // The room takes the same steps without asking, so a veto here would only be undone.
      listener: { ...listener, event, allows: () => true },
    });
    this.simulation = simulation;
    this.kind = welcome.kind;
    this.self = welcome.self;
    this.player = simulation.join(welcome.self.id);
    simulation.setRole(this.player, welcome.self.role);
    this.predictor = new Predictor(simulation, this.player, ids);
    this.power = new PowerReplica(world, simulation.systems.circuits.board);
    this.figures = new FigureReplicas(simulation.systems, ids);
    const { cells } = this.predictor;
    const send = (message: ClientMessage): void => CLIENT_CODEC.write(this.out, message);
    this.builds = new RemoteBuilds(ids.content, send);
    this.chunks = new RemoteChunks({
      simulation,
      ids,
      cells,
      power: this.power,
      send,
      landmarksChanged: (cx, cz) => listener.landmarksChanged(cx, cz),
      failed: (error) => this.failed(error),
    });
    this.player.workbench = {
      submit: (command, reply) => this.order(command, reply),
      isBusy: () => this.isEditing,
    };
    this.stopListening = world.listen((change) => {
      cells.worldChanged(change);
      this.chunks.worldChanged(change);
      this.power.worldChanged(change);
    });
    room.listener = { welcomed: (again) => this.rejoined(again), closed: (fault) => this.closed(fault) };
  }

  get state(): OnlineView['state'] {
    return this.room.state === 'joining' ? 'reconnecting' : this.room.state;
  }

  get friends(): readonly FriendView[] {
    return this.figures.friends;
  }

  get pending(): number {
    return this.predictor.unanswered + this.decoding.length;
  }

  get isPaused(): boolean {
    return this.status.isPaused;
  }

  /** Whether a building operation of the player's is under way, or on its way to the room. */
  get isEditing(): boolean {
    return this.orders > 0 || this.status.editing !== null;
  }

  /** Whether the room still owes it anything. */
  get isWaiting(): boolean {
    const isOwed =
      this.pending > 0 || this.predictor.log.length > 0 || this.chunks.isWaiting || this.isEditing;
    return this.state === 'reconnecting' || (this.state === 'online' && (isOwed || this.room.backlog > 0));
  }

  get isFarBehind(): boolean {
    return this.room.backlog > LONGEST_BACKLOG;
  }

  readonly send: Send = (command, reply) => {
    if (this.state !== 'closed') this.predictor.send(command, reply);
    else reply?.(CLOSED_ROOM);
  };

  rollBack(player: string, minutes: number, done: Ended): void {
    this.request({ type: 'rollBack', player, minutes }, done);
  }

  /** Calls back once the room has stored all that the player has done so far. */
  save(done: Ended): void {
    this.request({ type: 'save' }, done);
  }

  /** One step of the rules. The player stands still while the room cannot take their steps. */
  step(): void {
    const { simulation, player, predictor } = this;
    const isRunning = this.state === 'online' && !this.isPaused;
    const { environment } = simulation;
    const { day, hour } = environment;
    const { food } = player.vitals;
    if (isRunning && predictor.log.length < MOST_UNACKNOWLEDGED && simulation.isLoadedAround(player)) {
      predictor.step();
    } else {
      player.movement.rest();
      player.intent.forgetPresses();
    }
    // A hook may have changed these, but only the room decides whether a night is slept through or a meal is eaten.
    environment.setClock(day, hour);
    player.vitals.food = food;
    if (isRunning) environment.step();
    this.figures.stepEntities();
  }

  /** Call once a frame, after its steps. */
  update(elapsedMs: number): void {
    const seconds = Math.min(elapsedMs / 1000, LONGEST_FRAME);
    this.room.update(elapsedMs);
    this.figures.movePlayers(seconds);
    this.predictor.body.ease(seconds);
    this.power.update();
    if (this.state !== this.seenState) this.version++;
    this.seenState = this.state;
    if ((this.sinceSent += elapsedMs) >= SEND_MS - 1 || this.predictor.isUrgent) this.flush();
  }

  /** Sends the room all that is waiting. */
  flush(): void {
    const { out, predictor, room } = this;
    const { log } = predictor;
    this.sinceSent = 0;
    predictor.isUrgent = false;
    if (room.state !== 'online') return;
    log.writeUnsent(out);
    if (log.isAllSent && log.last !== this.checked && !this.isBodyDriven)
      CLIENT_CODEC.write(out, { type: 'check', sum: checksumOf(this.player.movement) });
    this.checked = log.last;
    room.send(out.drain());
  }

  /** Reads one message from the room, or does a slice of work on a blueprint. False if there is nothing to do. */
  work(): boolean {
    const message = this.room.next();
    if (!message) return this.predictor.stepPacking() || this.decoding.step();
    try {
      this.handle(message);
    } catch (error) {
      this.failed(error as Error);
    }
    return true;
  }

  close(): void {
    this.flush();
    this.room.close();
    this.predictor.abandon(CLOSED_ROOM);
    this.decoding.abandon(CLOSED_ROOM);
    this.stopListening();
    this.simulation.close();
  }

  private request(request: RoomRequest, done: Ended): void {
    if (this.state === 'closed') done(CLOSED_ROOM);
    else this.predictor.request(request, (error) => done(error));
  }

  /** For what the building tools ask for. */
  private order(command: Command, reply: Callback<Outcome> = this.player.editor.report): void {
    this.orders++;
    this.send(command, (error, outcome) => {
      this.orders--;
      reply(error === LOST || error === CLOSED_ROOM ? CANCELLED : error, outcome);
    });
  }

  private handle(message: ServerMessage): void {
    const { predictor, chunks, ids, options } = this;
    switch (message.type) {
      case 'acknowledge':
        return predictor.acknowledge(message.action);
      case 'poses':
        return readPoses(message.numbers, this.figures);
      case 'cells':
      case 'section':
        return chunks.receiveChange(message);
      case 'chunk':
        return chunks.receiveChunk(message);
      case 'landmarks':
        return chunks.landmarks.set(message.cx, message.cz, message.landmarks);
      case 'builds':
        return this.builds.receive(message.record);
      case 'exhibits':
        return this.simulation.systems.exhibits.receive(message.cx, message.cz, message.exhibits);
      case 'power':
        return this.power.receive(message);
      case 'body':
        return this.isBodyDriven ? undefined : predictor.correctBody(message);
      case 'bag':
        return predictor.bag.receive(message);
      case 'status':
        return this.applyStatus(message.status);
      case 'hour':
        return this.simulation.environment.setClock(message.day, message.hour);
      case 'container':
        return this.applyContainer(message.container);
      case 'roster':
        return this.applyRoster(message.roster);
      case 'reply':
        return this.answer(message);
      case 'event':
        return options.listener.event(message.event, null);
      case 'broke':
      case 'built': {
        const { type, x, y, z, block } = message;
        return options.listener.event({ type, at: { x, y, z }, block: ids.cell(block) }, null);
      }
      case 'welcome':
        throw badPacket('A room says welcome only once.');
    }
  }

  private applyStatus(status: Partial<Status>): void {
    if (status.names) this.figures.names = new Map(status.names);
    const rest = applyOwnStatus(this.simulation, this.player, status);
    if (typeof rest.editing === 'number' && this.status.editing === null) this.editsBegun++;
    Object.assign(this.status, rest);
    if (rest.isPaused !== undefined) this.version++;
  }

  private applyContainer({ at, stacks, heat, progress }: OpenContainer): void {
    const container = this.simulation.systems.containers.at(at.x, at.y, at.z);
    this.container = at;
    if (container) Object.assign(container, { heat, progress }).restore(stacks);
  }

  private applyRoster(roster: readonly RosterEntry[]): void {
    this.self = roster.find(({ id }) => id === this.self.id) ?? this.self;
    this.simulation.setRole(this.player, this.self.role);
    this.roster = roster;
    this.figures.setRoster(roster);
    this.version++;
  }

  private answer({ reply: { action, error, outcome }, attachment }: ServerMessageOf<'reply'>): void {
    const reply = this.predictor.log.takeReply(action);
    CLIENT_CODEC.write(this.out, { type: 'gotReply', action });
    if (!reply) return;
    if (attachment.length === 0) return reply(error === undefined ? null : errorFrom(error), outcome);
    let blueprint: Blueprint | undefined;
    const decode = function* (): Work<void> {
      blueprint = yield* decodeBlueprint(attachment);
    };
    this.decoding.add({ begin: decode, ended: (failure) => reply(failure, blueprint) });
  }

  private rejoined({ received }: Welcome): void {
    this.out.drain();
    this.figures.clear();
    this.simulation.systems.exhibits.clear();
    if (received === null) this.predictor.restart(LOST);
    else this.predictor.log.resume(received);
    this.chunks.watchAgain();
    this.builds.watchAgain();
    if (this.container) CLIENT_CODEC.write(this.out, { type: 'watchContainer', ...this.container });
    this.checked = -1;
  }

  /** The replica can no longer be trusted. */
  private failed(error: Error): void {
    this.options.listener.ruleFailed(error);
    this.room.fail('serverError');
  }

  private closed(fault: ServerFault): void {
    this.predictor.abandon(CLOSED_ROOM);
    this.version++;
    this.options.closed(fault);
  }
}

/** The errors that the building tools know by sight are given back as themselves. */
function errorFrom(message: string): Error {
  return (
    [CANCELLED, CLOSED, VISITING, tooManyParts()].find((known) => known.message === message) ??
    new Error(message)
  );
}
