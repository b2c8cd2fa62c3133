import { call, type Ended, Task, type Work } from '../../core/work';
import { type Fault, faultOf } from '../../storage/faults';
import type { Snapshot } from '../../storage/worlds/chunk-archive';
import type { LockedWorld } from '../../storage/worlds/world-library';
import type { Simulation } from '../simulation';

/** From a change to the start of its save. That leaves time to finish within five seconds. */
const DELAY_MS = 2000;
/**
 * Once a save has run for `LATE_MS`, a large one gets more of each frame. A small one stops compressing, gets more of
 * each frame at three times that, and is finished at once after `LONGEST_SPREAD_MS`.
 */
const LATE_MS = 700;
const LONGEST_SPREAD_MS = 2400;
/** Finishing more chunks than this at once would freeze the game, so a larger save stays spread, and may be late. */
const MOST_RUSHED_CHUNKS = 48;
/** The longest wait for circuits to finish a step, before they are made to. */
const CIRCUIT_WAIT_MS = 500;
/** The time between saves when nothing changes but the hour. */
const IDLE_MS = 30000;
const RETRY_MS = 4000;
const NO_CHUNKS: Snapshot = { chunks: [], confirm: () => undefined };

/** Building operations, as far as saving must wait for them. */
export interface PendingEdits {
  readonly isBusy: boolean;
  /** Whether the one in hand has been going for some frames. */
  readonly isLong?: boolean;
  finish(done: Ended): void;
}

/**
 * Saves the world that is being played: a little each frame soon after a change, or at once. It never does so
 * during a building operation, since half of a move or an undo may hold a build nowhere.
 */
export class Autosaver {
  /** Why the last save failed, until one succeeds. */
  failure: Fault | null = null;
  /** Whether the save in hand should have most of each frame. */
  isPrompt = false;
  private task: Task | null = null;
  private waiters: Ended[] = [];
  /** Milliseconds until the next save starts, and since the present one did. */
  private dueIn = 0;
  private age = 0;
  private chunkCount = 0;
  /** Whether nothing has changed since the last save began but the hour, and where creatures have wandered. */
  private isIdle = false;
  private seenEdits = 0;
  private seenPlayers = 0;

  /** `date` gives the milliseconds since 1970. */
  constructor(
    private readonly world: LockedWorld,
    private readonly simulation: Simulation,
    private readonly date: () => number,
    private readonly editor: PendingEdits = simulation.edits,
  ) {}

  /** Whether the save in hand needs more of each frame. */
  get isLate(): boolean {
    return this.age > (this.chunkCount > MOST_RUSHED_CHUNKS ? LATE_MS : 3 * LATE_MS);
  }

  /** Call once a frame. Begins a save if one is due, and returns true if it did. */
  update(elapsedMs: number): boolean {
    const { editor } = this;
    this.dueIn -= elapsedMs;
    this.age += elapsedMs;
    if (this.hasChanged()) this.saveSoon();
    if (this.task !== null) {
      if (this.age > LONGEST_SPREAD_MS && this.chunkCount <= MOST_RUSHED_CHUNKS) this.task.rush();
      return false;
    }
    // The delay after a long operation starts at its end, which also lets its light and meshes be made first.
    if (editor.isBusy && editor.isLong) this.dueIn = DELAY_MS;
    if (editor.isBusy || this.dueIn > (this.simulation.systems.circuits.isMidStep ? -CIRCUIT_WAIT_MS : 0))
      return false;
    this.begin('gradually');
    return true;
  }

  /** Does a slice of the save in hand. False if there is none to do now. */
  step(): boolean {
    return this.task?.step() ?? false;
  }

  /** For a change that the saver does not watch for. */
  saveSoon(): void {
    this.isIdle = false;
    if (this.failure === null) this.dueIn = Math.min(this.dueIn, DELAY_MS);
  }

  /**
   * Finishes any building operation, and saves the world as it then is, in place of any save under way. On most
   * stores it is done on return.
   */
  saveNow(done: Ended = () => undefined): void {
    this.editor.finish((error) => {
      if (error) return done(error);
      this.waiters.push(done);
      this.begin('atOnce').rush();
    });
  }

  /** Saves at once, unless that would freeze the game to finish a building operation. Autosave then follows that. */
  saveUnlessBuilding(): void {
    if (!this.editor.isBusy) this.saveNow();
  }

  /** The same over the next few frames, for a menu that should open without a hitch. */
  savePromptly(): void {
    if (!this.editor.isBusy) this.begin('promptly');
  }

  /** Finishes such a save at once, if there is one. `done` is not told of a failure, which `failure` shows. */
  finishPrompt(done = (): void => undefined): void {
    if (!this.isPrompt || this.task === null) return done();
    this.waiters.push(() => done());
    this.task.rush();
  }

  save(): Work<void> {
    return call<void>((reply) => this.saveNow(reply));
  }

  /** What a save would write, though nothing is written. The world's state is of the same moment. */
  *copyUnsaved(): Work<Snapshot['chunks']> {
    // This is a loop because frames may pass before the work resumes, and another operation may have begun by then.
    while (this.editor.isBusy) yield* call<void>((reply) => this.editor.finish(reply));
    return this.capture(true).chunks;
  }

  stop(): void {
    this.task?.abandon();
    this.ended(new Error('The world was closed before it was saved.'));
  }

  private hasChanged(): boolean {
    const { players, archive } = this.simulation;
    let sum = 0;
    for (let i = 0; i < players.length; i++) {
      const { movement, inventory, vitals } = players[i];
      const { body, yaw, pitch } = movement;
      // The sum is a cheap hash of the players. The factors differ, so that no ordinary move leaves it the same.
      sum +=
        body.x +
        body.y * 3.1 +
        body.z * 7.3 +
        yaw * 0.13 +
        pitch * 0.017 +
        vitals.health * 1.9 +
        vitals.food * 4.7 +
        inventory.version * 11.3;
    }
    const changed = sum !== this.seenPlayers || archive.edits !== this.seenEdits;
    this.seenPlayers = sum;
    this.seenEdits = archive.edits;
    return changed;
  }

  /** Brings the world's state up to date, and copies its unsaved chunks at the same moment. */
  private capture(withWanderers: boolean): Snapshot {
    const { world, simulation } = this;
    const isHourOnly = !withWanderers && this.isIdle && simulation.archive.unsavedCount === 0;
    const snapshot = isHourOnly ? NO_CHUNKS : simulation.snapshot(withWanderers);
    world.state = { ...world.state, ...simulation.describe(), playedAt: this.date() };
    return snapshot;
  }

  private begin(pace: 'gradually' | 'promptly' | 'atOnce'): Task {
    const { world } = this;
    this.task?.abandon();
    const snapshot = this.capture(pace !== 'gradually');
    this.hasChanged();
    this.isIdle = true;
    this.isPrompt = pace === 'promptly';
    this.dueIn = IDLE_MS;
    this.age = 0;
    this.chunkCount = snapshot.chunks.length;
    const isSmall = this.chunkCount <= MOST_RUSHED_CHUNKS;
    const chunks = snapshot.chunks.map((chunk) => ({
      ...chunk,
      seal: () => chunk.seal(isSmall && pace === 'gradually' && this.age > LATE_MS),
    }));
    return (this.task = new Task(world.files.save(world.state, chunks, pace === 'atOnce'), (error) => {
      if (!error) snapshot.confirm();
      this.ended(error);
    }));
  }

  private ended(error: Error | null): void {
    this.task = null;
    this.isPrompt = false;
    this.failure = error ? faultOf(error) : null;
    if (error) this.dueIn = RETRY_MS;
    for (const done of this.waiters.splice(0)) done(error);
  }
}
