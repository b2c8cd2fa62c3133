import { setImmediate as nextTurn } from 'node:timers/promises';
import '../../assets/bundles/wilds/add-generator';
import { type Clock, runFor } from '../../assets/scripts/core/scheduler';
import type { GameEvent } from '../../assets/scripts/protocol/events';
import { STEP } from '../../assets/scripts/protocol/intent';
import type { RoomRequest } from '../../assets/bundles/online/wire/client-messages';
import { type Profile, serverFault, type ServerFault } from '../../assets/scripts/protocol/online/membership';
import type { RosterEntry, Welcome } from '../../assets/bundles/online/wire/server-messages';
import { WireIds } from '../../assets/bundles/online/wire/wire-ids';
import { OWNER } from '../../assets/scripts/protocol/player-constants';
import { BLOCK_OF } from '../../assets/scripts/registry/blocks/block-table';
import { AIR } from '../../assets/scripts/registry/blocks/standard-blocks';
import { FixedStep, LONGEST_FRAME } from '../../assets/scripts/sim/fixed-step';
import type { Player } from '../../assets/scripts/sim/players/player';
import { Simulation } from '../../assets/scripts/sim/simulation';
import type { WorldState } from '../../assets/scripts/storage/worlds/world-state';
import { placeOfCell } from '../../assets/scripts/voxel/coordinates';
import type { WorldChange } from '../../assets/scripts/voxel/world-change';
import { specOf } from '../../assets/scripts/worldgen/world-spec';
import type { RoomView } from './client-feeds';
import { FarRecords } from './far-records';
import { ChunkChanges } from './feeds/chunk-changes';
import { ChangeLog } from './history/change-log';
import { Rollbacks } from './history/roll-back';
import type { Connection, HostedWorld, HostedWorldOptions, Seat } from './hosted-world';
import { RemotePlayer, type Room } from './remote-player';
import { SignScreening } from './sign-screening';
import { StoredChunks } from './stored-chunks';
import { WorldSaver } from './world-saver';

/** Milliseconds of each update for building operations and loading, and for saving. */
const BUILDING_MS = 8;
const SAVING_MS = 12;
/** For making the far models of changed chunks. */
const SURVEYING_MS = 3;
/** The most that building operations may hold up the last save. */
const CLOSING_MS = 2000;
/** Building waits while this many chunks are unsaved, so that a long paste never makes a save too large to be quick. */
const MOST_UNSAVED_CHUNKS = 64;
/** An operation that has been through fewer chunks than this goes on meanwhile, until twice as many are unsaved. */
const SHORT_OPERATION_CHUNKS = 10;

/** A world that is being played in a room: the simulation, its players' connections, and its saves. */
export class SharedWorld implements HostedWorld, Room, RoomView {
  readonly simulation: Simulation;
  readonly ids: WireIds;
  readonly stored: StoredChunks;
  readonly farRecords: FarRecords;
  readonly changes: ChunkChanges;
  readonly screening: SignScreening;
  roster: readonly RosterEntry[] = [];
  figures: readonly RemotePlayer[] = [];
  droppedSteps = 0;
  isPaused = false;
  private readonly log: ChangeLog;
  private readonly saver: WorldSaver;
  private readonly rollbacks: Rollbacks;
  private readonly steps = new FixedStep();
  private lastFigure = 0;
  private isClosed = false;
  /** What is left of this update's time for building. Some may be used later, when the database has answered. */
  private buildingMs = 0;

  /** `clock` times the work within an update. */
  constructor(
    private readonly options: HostedWorldOptions,
    private readonly clock: Clock = performance,
  ) {
    const { state, content, store } = options;
    this.ids = new WireIds(content);
    this.stored = new StoredChunks(store);
    this.farRecords = new FarRecords(store, specOf(state), content);
    const ruleFailed = (error: Error): void => options.failed('rules', error);
    this.simulation = new Simulation({
      state,
      content,
      room: options.kind,
      files: this.stored,
      record: options.record,
      listener: {
        event: (event, to) => this.announce(event, to),
        readFailed: this.readFailed,
        ruleFailed,
        operationFailed: ruleFailed,
      },
    });
    this.simulation.world.listen((change) => this.announceBuilding(change));
    this.changes = new ChunkChanges(this.simulation, this.ids);
    this.log = new ChangeLog(this.simulation, options.date, state);
    this.screening = new SignScreening(options, (id) =>
      this.announce({ type: 'message', message: 'signRefused' }, id),
    );
    this.simulation.systems.signs.listeners.push((_chunk, _index, _before, text) => {
      const { actor, cause } = this.simulation.world.origin;
      if (cause === 'hand' && text !== '') this.screening.checkTyped(text, actor);
    });
    this.simulation.systems.creatures.onNamed = (name, author): void => {
      if (name !== '') this.screening.checkTyped(name, author);
    };
    this.saver = new WorldSaver(options, this.simulation, this.log, this.screening, (rows) => {
      const changed = this.stored.noteSaved(rows);
      this.farRecords.outdate(rows);
      for (const { feeds } of this.figures) {
        feeds?.landmarks.changed(changed);
        feeds?.builds.changed(rows);
      }
    });
    this.rollbacks = new Rollbacks(this.simulation, store, () => this.saver.save());
    this.rollbacks
      .recover(this.log.unfinished)
      .catch((error: Error) => this.isClosed || this.readFailed(error));
  }

  get playerIds(): string[] {
    return this.figures.map(({ profile }) => profile.id);
  }

  readonly readFailed = (error: Error): void => this.options.failed('read', error);

  connect(profile: Profile, connection: Connection, near?: string): Seat {
    if (this.isClosed) throw serverFault('busy');
    const remote = this.find(profile.id) ?? this.admit(profile, near);
    this.updateProfile(profile);
    return remote.connect(connection);
  }

  updateProfile(profile: Profile): void {
    const remote = this.find(profile.id);
    if (!remote) return;
    remote.profile = this.options.kind === 'snapshot' ? { ...profile, role: 'visitor' } : profile;
    this.simulation.setRole(remote.player, remote.profile.role);
    this.setFigures(this.figures);
  }

  expel(id: string, fault: ServerFault): void {
    const remote = this.find(id);
    if (!remote) return;
    remote.close(fault);
    // Half of a move may hold a build nowhere, so they stay as a visitor until their operation has been taken back.
    if (remote.player.isEditing) return remote.dismiss();
    this.simulation.leave(remote.player);
    this.setFigures(this.figures.filter((each) => each !== remote));
  }

  update(elapsedMs: number): void {
    if (this.isClosed) return;
    const { simulation, saver } = this;
    const playMs = Math.min(elapsedMs, LONGEST_FRAME * 1000);
    this.isPaused = saver.isBehind(playMs);
    if (!this.isPaused) this.play(elapsedMs);
    saver.update(elapsedMs, this.isPaused ? 0 : playMs);
    runFor(this.clock, SAVING_MS, () => saver.step());
    simulation.archive.update(elapsedMs);
    runFor(this.clock, SURVEYING_MS, () => this.farRecords.step());

    this.changes.finish();
    for (const remote of this.figures) remote.flush(this, elapsedMs);
    this.changes.messages.clear();
    for (const { isDone, profile } of this.figures) if (isDone) this.expel(profile.id, 'unreachable');
  }

  save(): Promise<void> {
    return this.saver.save();
  }

  async close(fault: ServerFault, withSave: boolean): Promise<void> {
    const { simulation } = this;
    if (this.isClosed) return;
    this.isClosed = true;
    this.screening.close();
    for (const remote of this.figures) remote.close(fault);
    try {
      // An operation that needs longer is saved as unfinished, and the next room takes it back.
      if (withSave) await this.buildFor(CLOSING_MS);
      if (withSave) await this.saver.save();
    } finally {
      simulation.close();
    }
  }

  describeFor(player: Player): Pick<Welcome, 'state' | 'kind'> {
    const { state, kind } = this.options;
    const { name, requires, playedAt, course } = state;
    const { mode } = this.simulation.environment;
    const own: WorldState = {
      ...specOf(state),
      ...this.simulation.describe(),
      name,
      mode,
      requires,
      playedAt,
      course,
      players: [player.describe()],
      // A pack may keep a world's secrets there.
      memory: undefined,
    };
    return { state: own, kind };
  }

  async request({ profile, player }: RemotePlayer, request: RoomRequest): Promise<void> {
    if (request.type === 'save') return this.saver.whenSaved();
    if (profile.role !== 'owner') throw new Error('Only the owner may roll a player back.');
    await this.rollbacks.rollBack(player, request.player, this.options.date() - request.minutes * 60000);
  }

  private play(elapsedMs: number): void {
    const { simulation, figures } = this;
    const steps = this.steps.advance(elapsedMs / 1000);
    this.droppedSteps += Math.max(0, Math.round((elapsedMs / 1000 - LONGEST_FRAME) / STEP));
    // The first to be served wins a race for a block or a stack, so they take turns at being first.
    for (let i = 0; i < figures.length; i++) figures[(i + simulation.steps) % figures.length].apply(steps);
    for (let i = 0; i < steps; i++) simulation.stepWorld();
    simulation.updateChunks();
    this.buildingMs = BUILDING_MS;
    this.build();
  }

  /** Runs building operations, and loads the chunks that they and the players need. */
  private build(): void {
    if (this.isClosed || this.isPaused || this.buildingMs <= 0) return;
    const { edits, chunks, archive } = this.simulation;
    const began = this.clock.now();
    runFor(this.clock, this.buildingMs, () => {
      const hasDecoded = this.figures.some((remote) => remote.step());
      const fullness = archive.unsavedCount / MOST_UNSAVED_CHUNKS;
      return edits.step(fullness < 1 ? Infinity : fullness < 2 ? SHORT_OPERATION_CHUNKS : 0) || hasDecoded;
    });
    this.buildingMs -= this.clock.now() - began;
    chunks.afterWait(() => this.build());
  }

  /** Runs building operations until they are done, or for this long. Other rooms get their turns meanwhile. */
  private async buildFor(ms: number): Promise<void> {
    const { edits } = this.simulation;
    for (const end = this.clock.now() + ms; edits.isBusy && this.clock.now() < end; await nextTurn())
      runFor(this.clock, BUILDING_MS, () => edits.step());
  }

  private admit(profile: Profile, near: string | undefined): RemotePlayer {
    const { simulation, options } = this;
    const { players } = simulation.describe();
    const isSnapshot = options.kind === 'snapshot';
    const player = simulation.join(profile.id);
    // A snapshot opens at the very spot from which it was shown. A newcomer to a shared world stands beside their host.
    const host = (isSnapshot ? options.state.players : players).find(
      ({ id }) => id === (isSnapshot ? OWNER : (near ?? OWNER)),
    );
    simulation.setRole(player, isSnapshot ? 'visitor' : profile.role);
    const start = simulation.environment.course?.start;
    if (start)
      simulation.placeAt(player, { ...start, x: start.x + 0.5, z: start.z + 0.5, pitch: 0, flying: false });
    else if (host && isSnapshot) simulation.placeAt(player, host);
    else if (host && !players.some(({ id }) => id === profile.id)) simulation.placeBeside(player, host);
    const remote = new RemotePlayer(this, profile, player, ++this.lastFigure);
    this.setFigures(this.figures.concat(remote));
    return remote;
  }

  private find(id: string): RemotePlayer | undefined {
    return this.figures.find(({ profile }) => profile.id === id);
  }

  private setFigures(figures: readonly RemotePlayer[]): void {
    this.figures = figures;
    this.roster = figures.map(({ profile: { id, name, look, role }, figure }) => ({
      id,
      name,
      look,
      role,
      figure,
    }));
  }

  private announce(event: GameEvent, to: string | null): void {
    for (const remote of this.figures)
      if (to === null || to === remote.profile.id) remote.hear(event, to === null);
  }

  /** The rules tell only a player of the block that they have placed. Those near by should hear it too. */
  private announceBuilding(change: WorldChange): void {
    const { origin, chunk } = change;
    if (change.kind !== 'cell' || origin.cause !== 'hand' || change.cell === AIR) return;
    const event: GameEvent = {
      type: 'built',
      at: placeOfCell(chunk.cx, chunk.cz, change.index),
      block: BLOCK_OF[change.cell],
    };
    for (const remote of this.figures) if (remote.profile.id !== origin.actor) remote.hear(event, true);
  }
}
