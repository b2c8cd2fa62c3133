import { formatDate } from '../../core/dates';
import { TaskQueue } from '../../core/task-queue';
import { call, type Callback, type Ended, type Work } from '../../core/work';
import type { FileStore, PickedFile } from '../../ports/files';
import type { ExampleName } from '../../ports/bundles';
import type { Platform } from '../../ports/platform';
import { type ServerFault, serverFault } from '../../protocol/online/membership';
import { fault, faultOf } from '../../storage/faults';
import { MemoryStore } from '../../storage/memory-store';
import { fileNameOf, freeName } from '../../storage/names';
import { LARGEST_BACKUP, packWorld, readBackup, writeBackup } from '../../storage/worlds/backup';
import type { Loss } from '../../storage/worlds/world-files';
import { BIN_MS, type LockedWorld, type WorldEntry, WorldLibrary } from '../../storage/worlds/world-library';
import { findMissingPacks, withPacksPlayed } from '../../storage/worlds/world-packs';
import type { Draft, Worlds } from '../../ui/screens/context';
import { hasGenerator } from '../../worldgen/generator';
import type { BundleLoader } from '../bundles/bundle-loader';
import type { BundlePrompt } from '../bundles/bundle-prompt';
import type { RoomArrival, RoomWorld } from '../online/room-world';
import { fetchLand, withLand } from './fetch-land';
import { findExample } from './find-example';
import { derivedFrom, newWorldState, type Source } from './new-world-state';
import { OpenWorld, type WorldHolders } from './open-world';
import { isWanted, WORLD_OPTIONS } from './world-options';

export interface WorldEvents {
  entered(): void;
  /** Work before the list is read, such as a fresh thumbnail. */
  beforeListing(current: OpenWorld): Work<void>;
  lost(loss: Loss): void;
  /** The world has been opened without these packs. `isNews` unless it was last played without them too. */
  packsMissing(names: readonly string[], isNews: boolean): void;
  /** The room has turned the player away, or could not be reached again. Its world is still shown, standing still. */
  disconnected(fault: ServerFault): void;
  failed(error: Error): void;
  storageUnavailable(): void;
  /** At the start: the id of a world that is passed over because it cannot be read. */
  passedOver(id: string): void;
  /** Even the note that a world is in the bin could not be stored. */
  tooFullForBin(id: string): void;
  succeeded(action: 'backedUp' | 'restored' | 'copied' | 'movedToBin' | 'broughtBack'): void;
  /** `list`, `busy` or `currentId` has changed. */
  changed(): void;
}

/** Does what the world screens ask, one thing at a time. */
export class WorldManager implements Worlds {
  list: readonly WorldEntry[] = [];
  bin: readonly WorldEntry[] = [];
  /** At most one of these is set: the world of this device that is being played, or the one in a room. */
  current: OpenWorld | null = null;
  remote: RoomWorld | null = null;
  private library: WorldLibrary;
  private readonly queue = new TaskQueue();

  constructor(
    private readonly platform: Platform,
    private readonly session: WorldHolders & { readonly bundles: BundleLoader },
    private readonly events: WorldEvents,
    private readonly bundlePrompt: BundlePrompt,
    files: FileStore = platform.files,
  ) {
    this.library = new WorldLibrary(files);
  }

  get busy(): boolean {
    return this.queue.length > 0;
  }

  get isOpen(): boolean {
    return this.current !== null || this.remote !== null;
  }

  get currentId(): string | null {
    return this.current?.held.id ?? null;
  }

  get canBackUp(): boolean {
    return this.platform.device.savesFiles;
  }

  /** Resumes the last world that has whatever `wanted` specifies, or else makes one. */
  start(wanted: Partial<Draft>, draft: Draft, mayDoWithoutStorage: boolean): void {
    this.runAtOnce(this.resume(wanted, draft, mayDoWithoutStorage));
  }

  refresh(): void {
    this.run(this.readList());
  }

  play(id: string): void {
    this.runAtOnce(this.switchTo(this.open(id)));
  }

  create(draft: Draft): void {
    this.runAtOnce(this.switchTo(this.make(draft)));
  }

  /** Leaves the present world for one that is kept only in memory, and is in no list. */
  playUnsaved(draft: Draft): void {
    const library = new WorldLibrary(new MemoryStore());
    this.runAtOnce(this.switchTo(this.make(draft, library), true, library));
  }

  /** Joins a room, and leaves the present world only once that has worked. `done` alone hears of a failure. */
  playRemote(joining: Work<RoomArrival>, done: Ended): void {
    const ended = (error: Error | null): void => {
      this.events.changed();
      done(error);
    };
    this.queue.add({ begin: () => this.enterRoom(joining), ended });
    this.queue.rush();
  }

  playExample(name: string, which: ExampleName = 'example'): void {
    this.run(this.enterExample(name, which));
  }

  rename(id: string, name: string): void {
    const { current } = this;
    this.runOn(id, function* (held) {
      // A renamed example is the player's own, and Example makes a fresh one.
      held.state = { ...held.state, name, isExample: undefined };
      yield* held === current?.held ? current.saver.save() : held.files.save(held.state, [], false);
    });
  }

  copy(id: string, name: string): void {
    const { library, current, events } = this;
    const thumbnail = this.list.find((entry) => entry.id === id)?.thumbnail ?? null;
    this.runOn(id, function* (held) {
      if (held === current?.held) yield* current.saver.save();
      // A moment older, so that the next launch still resumes the original.
      const playedAt = held.state.playedAt - 1;
      const state = { ...derivedFrom(held.state, 'copy'), name, playedAt };
      yield* library.add(yield* packWorld(held.files, state), thumbnail);
      events.succeeded('copied');
    });
  }

  backUp(id: string): void {
    const { platform, events } = this;
    const write = (held: LockedWorld): Work<Uint8Array> => this.backupOf(held);
    this.runOn(id, function* (held) {
      const file = yield* write(held);
      const name = fileNameOf(`${held.state.name} ${formatDate(platform.date())}`, 'fangcun');
      yield* call<void>((reply) => platform.offerFile(name, file, reply));
      events.succeeded('backedUp');
    });
  }

  /** Makes a world into a backup file, for an upload. `reply` alone hears of a failure. */
  pack(id: string, reply: Callback<Uint8Array>): void {
    let file: Uint8Array | undefined;
    const write = (held: LockedWorld): Work<Uint8Array> => this.backupOf(held);
    const keep = function* (held: LockedWorld): Work<void> {
      file = yield* write(held);
    };
    this.queue.add({ begin: () => this.holding(id, keep), ended: (error) => reply(error, file) });
  }

  restore(): void {
    this.platform.pickFile((error, file) => {
      if (error) this.events.failed(error);
      else if (file) this.restoreFrom(file);
    });
  }

  /** This is queued even if other work is running, since the system may hand over a file at any time. */
  restoreFrom(file: PickedFile, source: Source = 'backup'): void {
    this.enqueue(this.addBackup(file, source));
  }

  remove(id: string): void {
    this.run(this.thenList(this.moveToBin(id)));
  }

  bringBack(id: string): void {
    this.run(this.thenList(this.takeFromBin(id)));
  }

  erase(id: string): void {
    this.run(this.thenList(this.library.erase(id)));
  }

  /** Does one slice. False if there is none to do now. */
  step(): boolean {
    return this.queue.step();
  }

  /** Finishes the queued work at once. A failure is reported to the events, and does not reject. */
  finish(): Promise<void> {
    return new Promise((resolve) => this.queue.finish(() => resolve()));
  }

  leave(): void {
    (this.current ?? this.remote)?.leave();
    this.current = this.remote = null;
  }

  private enqueue(work: Work<void>): void {
    this.queue.add({
      begin: () => work,
      ended: (error) => {
        if (error) this.events.failed(error);
        this.events.changed();
      },
    });
    this.events.changed();
  }

  /** A request that comes during other work is ignored, as a second tap on a button should be. */
  private run(work: Work<void>): void {
    if (!this.busy) this.enqueue(work);
  }

  private runAtOnce(work: Work<void>): void {
    if (this.busy) return;
    this.enqueue(work);
    this.queue.rush();
  }

  private runOn(id: string, action: (held: LockedWorld) => Work<void>): void {
    this.run(this.thenList(this.holding(id, action)));
  }

  private make(draft: Draft, library = this.library): Work<LockedWorld> {
    const { bundles, game } = this.session;
    return withLand(bundles, draft.preset, () =>
      library.create(newWorldState(draft, this.platform.date(), game.ownContent)),
    );
  }

  private *open(id: string): Work<LockedWorld> {
    try {
      return yield* this.library.open(id, (loss) => this.events.lost(loss));
    } catch (error) {
      if (faultOf(error) === 'deleted') yield* this.loadLists();
      throw error;
    }
  }

  private freeName(wanted: string): string {
    const taken = this.list.map(({ state }) => state?.name);
    return freeName(wanted, taken);
  }

  private *holding(id: string, action: (held: LockedWorld) => Work<void>): Work<void> {
    if (this.current?.held.id === id) return yield* action(this.current.held);
    const held = yield* this.open(id);
    try {
      yield* action(held);
    } finally {
      held.unlock();
    }
  }

  private *thenList(work: Work<void>): Work<void> {
    yield* work;
    yield* this.loadLists();
  }

  private *readList(): Work<void> {
    const { current } = this;
    if (current) {
      // The list shows what is stored, and the pause menu's save may still be under way.
      yield* call<void>((reply) => current.saver.finishPrompt(() => reply(null)));
      yield* this.events.beforeListing(current);
    }
    yield* this.loadLists();
  }

  /** Also erases the worlds whose week in the bin is over. */
  private *loadLists(): Work<void> {
    const entries = yield* this.library.list();
    const cutoff = this.platform.date() - BIN_MS;
    this.list = entries.filter(({ deletedAt }) => deletedAt === null);
    this.bin = entries.filter(({ deletedAt }) => deletedAt !== null && deletedAt > cutoff);
    for (const { id, deletedAt } of entries) {
      if (deletedAt === null || deletedAt > cutoff) continue;
      try {
        yield* this.library.erase(id, cutoff);
      } catch {
        // It only wastes space until the next try.
      }
    }
  }

  private *moveToBin(id: string): Work<void> {
    const { current } = this;
    if (current?.held.id === id) {
      // A save that fails must not stop the deletion, which is how a player makes room.
      yield* call<void>((reply) => current.saver.saveNow(() => reply(null)));
      this.leave();
    }
    try {
      yield* this.library.moveToBin(id, this.platform.date());
      this.events.succeeded('movedToBin');
    } catch (error) {
      if (faultOf(error) !== 'full') throw error;
      this.events.tooFullForBin(id);
    }
  }

  private *takeFromBin(id: string): Work<void> {
    yield* this.library.takeFromBin(id);
    this.events.succeeded('broughtBack');
  }

  private *backupOf(held: LockedWorld): Work<Uint8Array> {
    // It is taken as it is in memory, since a backup is needed most when storage is full.
    const unsaved = held === this.current?.held ? yield* this.current.saver.copyUnsaved() : [];
    return yield* writeBackup(yield* packWorld(held.files, held.state, unsaved));
  }

  private *addBackup(file: PickedFile, source: Source): Work<void> {
    if (file.size > LARGEST_BACKUP) throw fault('tooLarge');
    const { state, chunks } = yield* readBackup(yield* call<Uint8Array>((reply) => file.read(reply)));
    yield* this.readList();
    const name = this.freeName(state.name);
    const restored = { ...derivedFrom(state, source), name, playedAt: this.platform.date() };
    yield* this.library.add({ state: restored, chunks }, null);
    yield* this.loadLists();
    this.events.succeeded(source === 'backup' ? 'restored' : 'copied');
  }

  private *resume(wanted: Partial<Draft>, draft: Draft, mayDoWithoutStorage: boolean): Work<void> {
    try {
      yield* this.readList();
    } catch (error) {
      if (!mayDoWithoutStorage) throw error;
      this.library = new WorldLibrary(new MemoryStore());
      this.events.storageUnavailable();
    }
    // With nothing asked for, a world that cannot be read is reported, not passed over for a new one.
    const match = this.list.find((entry) => isWanted(entry, wanted));
    if (match && match.id === this.currentId) return;
    for (const { id, state } of this.list) if (!state && id !== match?.id) this.events.passedOver(id);
    if (match) return yield* this.switchTo(this.open(match.id), true);
    yield* this.switchTo(this.make({ ...draft, name: this.freeName(draft.name) }), true);
  }

  /** A new example world is saved whole first, and then opened like any other. */
  private *enterExample(name: string, which: ExampleName): Work<void> {
    const { library, platform, events } = this;
    yield* this.loadLists();
    const found = findExample(this.list, which);
    if (found?.id === this.currentId) return events.entered();
    if (found) return yield* this.switchTo(this.open(found.id));
    const example = this.bundlePrompt.request(which, () => this.playExample(name, which));
    if (!example) return;
    const id = yield* library.add(
      yield* example.packExample(name, platform.date(), this.session.game.ownContent),
      null,
    );
    yield* this.switchTo(this.open(id));
  }

  /** The old world is left only once it is saved and the new one is open. */
  private *switchTo(opening: Work<LockedWorld>, isLaunch = false, library = this.library): Work<void> {
    if (this.current) yield* this.current.saver.save();
    const hadWilds = hasGenerator('wilds');
    const held = yield* opening;
    try {
      yield* fetchLand(this.session.bundles, held.state.preset);
      // Play may have gone on during the download.
      if (this.current && hasGenerator('wilds') !== hadWilds) yield* this.current.saver.save();
    } catch (error) {
      held.unlock();
      throw error;
    }
    if (!isLaunch) this.platform.dropLaunchOptions(WORLD_OPTIONS);
    this.leave();
    const { platform, session, events } = this;
    held.files.onLoss = (loss): void => events.lost(loss);
    const { packNames } = session.game.ownContent;
    const { names, isNews } = findMissingPacks(held.state, packNames);
    held.state = withPacksPlayed(held.state, packNames);
    this.current = new OpenWorld(platform, library, held, session);
    events.entered();
    if (names.length > 0) events.packsMissing(names, isNews);
  }

  private *enterRoom(joining: Work<RoomArrival>): Work<void> {
    const { events } = this;
    const joined = yield* joining;
    try {
      // A room's land is not known here, and most are wilds.
      yield* fetchLand(this.session.bundles, 'wilds');
      if (this.current) yield* this.current.saver.save();
      if (joined.room.state === 'closed') throw serverFault('unreachable');
    } catch (error) {
      joined.room.close();
      throw error;
    }
    this.leave();
    this.remote = joined.enter((fault) => events.disconnected(fault));
    events.entered();
  }
}
