import { Task, type Work } from '../../assets/scripts/core/work';
import type { Simulation } from '../../assets/scripts/sim/simulation';
import type { Snapshot } from '../../assets/scripts/storage/worlds/chunk-archive';
import type { WorldState } from '../../assets/scripts/storage/worlds/world-state';
import type { ChangeLog } from './history/change-log';
import type { HostedWorldOptions } from './hosted-world';
import type { SignScreening } from './sign-screening';
import { awaiting } from './stored-chunks';
import type { ChangeRow, ChunkRow } from './world-store';

/** Milliseconds between the starts of two saves, while anything changes. */
const SAVE_INTERVAL_MS = 700;
/** The most play that is ever unsaved, which the rules stand still rather than pass. Two seconds is the promise. */
const MOST_UNSAVED_MS = 1900;
const RETRY_MS = 1000;
/** Chunks in which something has only walked about are saved this often. */
const WANDERER_INTERVAL_MS = 30000;

interface Waiter {
  readonly resolve: () => void;
  readonly reject: (error: Error) => void;
}

/** Saves a room's world about once a second. Each save is of one moment, and is one transaction. */
export class WorldSaver {
  /** Milliseconds of play since the moment that the last good save holds. */
  private unsavedMs = 0;
  private task: Task | null = null;
  private dueIn = SAVE_INTERVAL_MS;
  private sinceWanderers = 0;
  /** Those who wait for a save that has not begun yet. */
  private waiters: Waiter[] = [];
  /** Whether one of them wants it begun as soon as the save in hand ends. */
  private isUrgent = false;
  /** The changes of saves that failed, which go into the next. */
  private changes: ChangeRow[] = [];
  private savedPlayers = '';

  constructor(
    private readonly options: HostedWorldOptions,
    private readonly simulation: Simulation,
    private readonly log: ChangeLog,
    private readonly screening: SignScreening,
    private readonly committed: (rows: readonly ChunkRow[]) => void,
  ) {}

  /** Whether this many more milliseconds of play would be too many to lose. */
  isBehind(playMs: number): boolean {
    return this.unsavedMs + playMs > MOST_UNSAVED_MS;
  }

  /** `playedMs` is the part of `elapsedMs` for which the rules ran. */
  update(elapsedMs: number, playedMs: number): void {
    this.unsavedMs += playedMs;
    this.sinceWanderers += playedMs;
    this.dueIn -= elapsedMs;
    if (this.task === null && this.dueIn <= 0) this.begin();
  }

  /** Does a slice of the save in hand. False if there is none to do now. */
  step(): boolean {
    return this.task?.step() ?? false;
  }

  /** Resolves once the next regular save is stored. Unlike `save`, a client cannot make the room save more with it. */
  whenSaved(): Promise<void> {
    return new Promise((resolve, reject) => this.waiters.push({ resolve, reject }));
  }

  /** Resolves once all play so far is stored. It needs no further `update` or `step`. */
  save(): Promise<void> {
    return new Promise((resolve, reject) => {
      this.waiters.push({ resolve, reject });
      this.isUrgent = this.task !== null;
      (this.task ?? this.begin()).rush();
    });
  }

  private begin(): Task {
    const waiters = this.waiters.splice(0);
    const heldMs = this.unsavedMs;
    this.dueIn = SAVE_INTERVAL_MS;
    this.isUrgent = false;
    const work = this.capture(waiters.length > 0 || this.sinceWanderers > WANDERER_INTERVAL_MS);
    return (this.task = new Task(work, (error) => {
      this.task = null;
      if (error) this.options.failed('save', error);
      if (error) this.dueIn = RETRY_MS;
      else this.unsavedMs -= heldMs;
      for (const { resolve, reject } of waiters) (error ? reject : resolve)(error as Error);
      if (this.isUrgent) this.begin().rush();
    }));
  }

  /** Copies the world at once, and gives the work that stores the copy. */
  private capture(withWanderers: boolean): Work<void> {
    const { simulation, options } = this;
    const snapshot = simulation.snapshot(withWanderers);
    this.changes = this.changes.concat(this.log.drain());
    const progress = {
      ...simulation.describe(),
      ...this.screening.describe(),
      unfinished: this.log.unfinished.describe(),
    };
    if (withWanderers) this.sinceWanderers = 0;
    const players = JSON.stringify([
      progress.players,
      progress.rules,
      progress.mode,
      progress.passedTexts?.at(-1),
      Math.floor(progress.hour),
      progress.unfinished,
    ]);
    const isIdle = !withWanderers && snapshot.chunks.length === 0 && players === this.savedPlayers;
    return this.store({ ...options.state, ...progress, playedAt: options.date() }, snapshot, players, isIdle);
  }

  private *store(state: WorldState, snapshot: Snapshot, players: string, isIdle: boolean): Work<void> {
    const { options, changes } = this;
    // A snapshot of a world is never written, so what changes in it is forgotten once its chunk unloads.
    if (options.kind === 'shared' && !isIdle) {
      const began = options.date();
      const chunks: ChunkRow[] = [];
      for (const chunk of snapshot.chunks)
        chunks.push({ cx: chunk.cx, cz: chunk.cz, ...(yield* chunk.seal()) });
      yield* awaiting(options.store.commit({ state, chunks, changes }));
      this.committed(chunks);
      options.saved(
        chunks.reduce((sum, { record }) => sum + record.length, 0),
        options.date() - began,
      );
    }
    snapshot.confirm();
    this.changes = [];
    this.savedPlayers = players;
  }
}
