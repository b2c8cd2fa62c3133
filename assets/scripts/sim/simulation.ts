import type { Callback } from '../core/work';
import { checkCommand, type Command, type Outcome } from '../protocol/commands';
import type { GameEvent } from '../protocol/events';
import type { RulesObserver } from '../protocol/happenings';
import type { Role, WorldKind } from '../protocol/online/membership';
import type { Progress } from '../protocol/saved-data';
import { IS_PART } from '../registry/blocks/block-traits';
import type { Content } from '../registry/content';
import type { Mode } from '../registry/definitions/common';
import { type ArchiveEvents, ChunkArchive, type Snapshot } from '../storage/worlds/chunk-archive';
import type { ChunkSource } from '../storage/worlds/chunk-source';
import { NO_STORED_CHUNKS } from '../storage/worlds/world-files';
import type { WorldState } from '../storage/worlds/world-state';
import { placeOfCell } from '../voxel/coordinates';
import { World } from '../voxel/world';
import { NOBODY, type WorldChange } from '../voxel/world-change';
import { createGenerator } from '../worldgen/generator';
import type { Landscape } from '../worldgen/landscape';
import { specOf } from '../worldgen/world-spec';
import { ChunkContentsKeeper } from './chunks/chunk-contents';
import { ChunkManager } from './chunks/chunk-manager';
import { playerTicket, type Ticket } from './chunks/tickets';
import { applyCommand, checkPermission } from './commands/apply-command';
import { emptyBrokenContainer } from './editing/broken-container';
import { EditRunner } from './editing/edit-runner';
import { CLOSED } from './editing/editor';
import { noteLostMemory } from './editing/undo/part-memories';
import { Restorations } from './editing/restorations';
import type { Column } from './edits/edit';
import { Environment } from './environment';
import { ErrorGuard } from './error-guard';
import { Events } from './events';
import { findPlayer } from './players/avatar';
import { Player } from './players/player';
import { Roster } from './players/roster';
import type { Stance } from './players/safe-spots';
import { type JournalEntry, type JournalEvent, recordChunks, recordVetoes } from './journal';
import { WorldSystems } from './world-systems';

export interface SimulationListener extends ArchiveEvents, RulesObserver {
  /** `to` is the player whom it is for, or null if it is for all. */
  event(event: GameEvent, to: string | null): void;
  /** A piece of the rules' work threw, and was dropped. */
  ruleFailed(error: Error): void;
  /** A building operation that nobody was waiting for failed, and was taken back. */
  operationFailed(error: Error): void;
}

export interface SimulationOptions {
  readonly state: WorldState;
  readonly content: Content;
  /** Where its changed chunks are read from. By default every chunk is generated. */
  readonly files?: ChunkSource;
  /**
   * For a client in a room. A replica takes only its own player's steps, and is told all else. It saves nothing, loads
   * nothing by itself, and makes no drops or creatures.
   */
  readonly isReplica?: boolean;
  /** The kind of room that it is played in, at either end of the connection. Leave it out when playing alone. */
  readonly room?: WorldKind;
  /** An empty world to play in, for a client that listens to one. Default a new one. */
  readonly world?: World;
  /** The landscape of `state`, if the caller has made it already. */
  readonly landscape?: Landscape;
  /** By default events are dropped, and a failure is thrown. */
  readonly listener?: Partial<SimulationListener>;
  /** Receives each entry of the journal, from which `Replay` can play it all again. */
  readonly record?: (entry: JournalEntry) => void;
}

function rethrow(error: Error): never {
  throw error;
}

const NO_LISTENER: SimulationListener = {
  event: () => undefined,
  allows: () => true,
  happened: () => undefined,
  landmarksChanged: () => undefined,
  readFailed: rethrow,
  ruleFailed: rethrow,
  operationFailed: rethrow,
};

/**
 * The rules of one open world, for any number of players. It draws nothing and reads no clock. Whoever runs it calls
 * `submit` as commands come, `step` sixty times a second, `updateChunks` once a frame, and `edits.step` while it has
 * time to spare.
 */
export class Simulation {
  readonly world: World;
  readonly environment: Environment;
  readonly systems: WorldSystems;
  readonly archive: ChunkArchive;
  readonly contents: ChunkContentsKeeper;
  readonly chunks: ChunkManager;
  readonly edits: EditRunner;
  readonly restorations: Restorations;
  /** Counts the steps that have been taken. */
  steps = 0;

  private readonly roster: Roster;
  /** The ticket that each player was last given, so that one who stays in a chunk costs nothing. */
  private readonly playerTickets = new WeakMap<Player, Ticket>();
  private readonly listener: SimulationListener;
  private readonly stopListening: () => void;

  constructor(private readonly options: SimulationOptions) {
    const { state, content, files = NO_STORED_CHUNKS, isReplica = false, room } = options;
    const listener = (this.listener = { ...NO_LISTENER, ...options.listener });
    const landscape = options.landscape ?? createGenerator(state).landscape;
    const world = (this.world = options.world ?? new World());
    world.setHeight(state.height);

    this.environment = new Environment(state, content, landscape, isReplica, room);
    this.roster = new Roster(this.environment, state.players);
    const players = this.roster.present;

    const events = new Events((event) => listener.event(event, null));
    const guard = new ErrorGuard((error) => listener.ruleFailed(error));
    const observer = recordVetoes(listener, (event) => this.record(event));
    const context = { world, environment: this.environment, players, events, guard, observer };
    this.systems = new WorldSystems(context, (container) =>
      emptyBrokenContainer(this.systems, container, findPlayer(players, world.origin.actor)?.history),
    );
    this.systems.containers.listeners.push({ used: (place) => this.roster.claim(world.origin.actor, place) });
    this.systems.signs.listeners.push((chunk, index, text) => {
      const { actor, cause } = world.origin;
      findPlayer(players, actor)?.history.noteExtras(world.origin, chunk, index, { text });
      if (cause === 'hand') this.roster.claim(actor, placeOfCell(chunk.cx, chunk.cz, index));
    });
    this.archive = new ChunkArchive(world, files, content, landscape, listener);
    this.contents = new ChunkContentsKeeper(this.systems);
    this.chunks = new ChunkManager(this.systems, specOf(state), this.archive, this.contents);
    this.restorations = new Restorations(this.systems, this.chunks, players, (event) => this.record(event));
    this.edits = new EditRunner(players, this.chunks, this.restorations.editor, (player) =>
      this.record({ type: 'edit', player }),
    );

    if (!isReplica) world.onTouch = (cx, cz): void => this.archive.noteEdit(cx, cz, false);
    this.stopListening = world.listen((change) => this.worldChanged(change));
    if (options.record) this.chunks.listeners.push(recordChunks((event) => this.record(event)));
    this.record({ type: 'open', state, room });
  }

  /** Those who are in the world now, in the order that they joined. */
  get players(): readonly Player[] {
    return this.roster.present;
  }

  /** A player comes back as they left, or starts at the spawn. Unless they are the owner, they are a builder. */
  join(id: string, isOwner = false): Player {
    if (id === NOBODY || findPlayer(this.players, id))
      throw new Error(`A player needs an id that nobody in the world has, unlike ${JSON.stringify(id)}.`);
    const { systems, chunks, listener } = this;
    this.record({ type: 'join', player: id, isOperator: isOwner });
    const player: Player = this.roster.add(
      id,
      (saved, history) =>
        new Player(systems, chunks, saved, {
          role: isOwner ? 'owner' : 'builder',
          history,
          events: new Events((event) => listener.event(event, id)),
          // These commands follow from others that the journal holds, so they are not recorded themselves.
          apply: (command, reply) => applyCommand(command, { systems, player, simulation: this }, reply),
          failed: (error) => listener.operationFailed(error),
        }),
    );
    return player;
  }

  /** An operation that is half done stays so; `edits.finish` first avoids that. */
  leave(player: Player): void {
    if (!this.players.includes(player)) return;
    this.record({ type: 'leave', player: player.id });
    player.editor.abandon();
    this.systems.updates.scanner.forget(player.id);
    this.roster.remove(player);
    player.riding.release();
    this.chunks.setTicket(ticketHolder(player), null);
    this.loadFor(player, null);
    this.edits.answerWaiters(null);
  }

  /** Checks a command and applies it. `reply` hears when it is done, or why it was refused. */
  submit(player: Player, command: Command, reply?: Callback<Outcome>): void {
    try {
      if (!this.players.includes(player)) throw new Error(`The player "${player.id}" is not in this world.`);
      checkCommand(command);
    } catch (error) {
      return reply ? reply(error as Error) : this.systems.guard.caught('commands', error);
    }
    this.record({ type: 'command', player: player.id, command });
    applyCommand(command, { systems: this.systems, player, simulation: this }, reply);
  }

  /** Advances the rules by `STEP` seconds: each player, and then the world. */
  step(): void {
    const { present } = this.roster;
    for (let i = 0; i < present.length; i++) present[i].step();
    this.stepWorld();
  }

  /** A room calls this in place of `step`, and takes each player's steps as their client sends them. */
  stepWorld(): void {
    // Only the day goes by on a course.
    if (this.environment.course) this.environment.step();
    else this.systems.step();
    this.steps++;
  }

  /** Taking a step ends a player's time away, so no step of theirs is ever protected by it. */
  stepPlayer(player: Player): void {
    this.setAway(player, false);
    this.record({ type: 'step', player: player.id });
    player.step();
  }

  /** Whether the 3×3 chunks round a player are in play, so that their next step cannot meet the edge of what is loaded. */
  isLoadedAround({ movement }: Player): boolean {
    return this.chunks.isInPlayAround(movement.body);
  }

  /** Keeps one more chunk loaded for a player, in place of any other. Null lets it go. */
  loadFor(player: Player, column: Column | null): void {
    const ticket = column && { ...column, radius: 0, keepRadius: 0, isSupplied: false };
    this.chunks.setTicket(`target of ${ticketHolder(player)}`, ticket);
  }

  /** A new role holds at once, and cancels the player's building operations. */
  setRole(player: Player, role: Role): void {
    if (role !== player.role) this.record({ type: 'role', player: player.id, role });
    player.setRole(role);
  }

  /** Every undo history is forgotten, since what was built for nothing must not be undone or redone for items. */
  setMode(mode: Mode): void {
    const { environment } = this;
    if (mode === environment.mode) return;
    environment.firstMode ??= environment.mode;
    environment.mode = mode;
    this.roster.modeChanged();
    this.systems.events.emit({ type: 'worldSwitched' });
  }

  /** A player whose client has fallen silent stands still, and nothing can hurt them. */
  setAway(player: Player, isAway: boolean): void {
    if (isAway !== player.isAway) this.record({ type: 'away', player: player.id, isAway });
    player.setAway(isAway);
  }

  /** Puts a player at exactly this place. A visitor flies there. */
  placeAt(player: Player, stance: Stance): void {
    this.record({ type: 'placeAt', player: player.id, stance });
    player.arrival.placeAt(stance);
  }

  /** Puts a player at a safe place near their host, facing them. The land there need not be loaded yet. */
  placeBeside(player: Player, stance: Stance): void {
    this.record({ type: 'placeBeside', player: player.id, stance });
    player.arrival.placeBeside(stance);
  }

  /** Why a command would be refused before it is applied, or null if it would not be. */
  refusalOf(player: Player, command: Command): Error | null {
    try {
      checkPermission(checkCommand(command).type, { systems: this.systems, player, simulation: this });
      return null;
    } catch (error) {
      return error as Error;
    }
  }

  /**
   * Moves each player's ticket to where they are, and unloads some chunks that no ticket keeps. True if more remain.
   */
  updateChunks(): boolean {
    const { players: present, chunks } = this;
    for (let i = 0; i < present.length && !this.environment.isReplica; i++) {
      const { body } = present[i].movement;
      const ticket = this.playerTickets.get(present[i]);
      if (ticket?.cx === Math.floor(body.x) >> 4 && ticket.cz === Math.floor(body.z) >> 4) continue;
      this.playerTickets.set(present[i], playerTicket(body));
      chunks.setTicket(ticketHolder(present[i]), playerTicket(body));
    }
    return chunks.unloadUnwanted();
  }

  describe(): Progress {
    const { day, hour, spawn, rules, nextEntityId, mode, firstMode, time } = this.environment;
    const memory = this.environment.memory.describe();
    return {
      ...(firstMode && { mode, firstMode }),
      ...(day > 0 && { day }),
      ...(time > 0 && { time }),
      memory,
      hour,
      spawn,
      rules: { ...rules },
      nextEntityId,
      players: this.roster.describe(),
    };
  }

  /**
   * Copies the unsaved chunks, for a save that must hold `describe()` of the same moment. Without `withWanderers`,
   * chunks whose only change is that an entity has moved within them are left for a later save.
   */
  snapshot(withWanderers: boolean): Snapshot {
    const { circuits } = this.systems;
    if (circuits.isMidStep) this.record({ type: 'rest' });
    circuits.comeToRest();
    if (withWanderers) this.contents.touchMoved();
    this.contents.touchCrossed();
    return this.archive.snapshot(this.contents.describe);
  }

  /** Empties the world. Whatever has not been saved is dropped. */
  close(): void {
    for (const { editor } of this.players) editor.abandon();
    this.restorations.editor.abandon();
    this.edits.answerWaiters(CLOSED);
    this.stopListening();
    this.world.onTouch = (): void => undefined;
    this.chunks.close();
    this.archive.close();
  }

  private record(event: JournalEvent): void {
    this.options.record?.({ ...event, step: this.steps });
  }

  private worldChanged(change: WorldChange): void {
    if (!this.environment.isReplica) this.archive.noteEdit(change.chunk.cx, change.chunk.cz, true);
    if (change.kind === 'cell' && IS_PART[change.previous])
      noteLostMemory(this.systems, change, findPlayer(this.players, change.origin.actor)?.history);
    this.systems.worldChanged(change);
    this.roster.worldChanged(change);
  }
}

function ticketHolder({ id }: Player): string {
  return `player ${id}`;
}
