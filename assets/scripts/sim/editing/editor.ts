import { type QueuedTask, TaskQueue } from '../../core/task-queue';
import type { Callback, Work } from '../../core/work';
import type { Blueprint } from '../../protocol/blueprint';
import type { Bounds } from '../../voxel/bounds';
import { isTooManyParts } from '../circuits/part-limit';
import type { Edit } from '../edits/edit';
import type { Events } from '../events';
import { VISITING } from '../players/avatar';
import type { Operations } from './operations';
import type { Restoration } from './restoration';

export const CANCELLED = new Error('The player cancelled the operation.');
export const CLOSED = new Error('The world was closed before the operation was done.');

interface Operation extends QueuedTask {
  readonly isDab: boolean;
}

/** One player's building operations, which run in the order asked. Each `done` hears how one ended. */
export class Editor {
  /** Counts the operations that have begun. */
  begun = 0;
  /** Counts the operations that have been asked for. Those up to `cancelledUpTo` are not to run. */
  private added = 0;
  private cancelledUpTo = 0;
  private readonly queue = new TaskQueue<Operation>();

  /** `failed` hears why an operation that has no `done` failed, unless a message to the player covers it. */
  constructor(
    private readonly operations: Operations,
    private readonly events: Events,
    private readonly failed: (error: Error) => void,
  ) {}

  /** The operations that are running or waiting. */
  get length(): number {
    return this.queue.length;
  }

  get isBusy(): boolean {
    return this.queue.length > 0;
  }

  /** Whether `step` has anything to do. It has not while a chunk is being loaded for it. */
  get isReady(): boolean {
    return this.queue.isReady;
  }

  get isUndoing(): boolean {
    return this.operations.isUndoing;
  }

  /** Whether the running operation is a dab, which is one of the many small edits of a brush stroke. */
  get isDabbing(): boolean {
    return this.queue.first?.isDab === true;
  }

  /** The progress of the running operation, 0 to 1. Null if none has begun. */
  get share(): number | null {
    return this.queue.hasBegun ? this.operations.share : null;
  }

  /** The chunks that the running operation has been through. */
  get chunksDone(): number {
    return this.queue.hasBegun ? this.operations.chunksDone : 0;
  }

  /** For the player's tools. Half a door that the edits put down is removed again. */
  build(edits: readonly Edit[], done?: Callback<void>): void {
    this.add(this.operations.apply(edits, 'tool'), done);
  }

  /** For scripts, whose stairs turn no corners. */
  write(edits: readonly Edit[], policy: 'fill' | 'exact', done?: Callback<void>): void {
    this.add(this.operations.apply(edits, policy), done);
  }

  /** The dabs of one `action` are undone together. */
  dab(edits: readonly Edit[], action: number, done?: Callback<void>): void {
    this.add(this.operations.apply(edits, 'tool', action), done, true);
  }

  restore(restoration: Restoration, done: Callback<void>): void {
    this.add(this.operations.restore(restoration), done);
  }

  copy(bounds: Bounds, done?: Callback<Blueprint>): void {
    this.add(this.operations.copy(bounds), done);
  }

  undo(done?: Callback<void>): void {
    this.add(this.operations.undo(), done);
  }

  redo(done?: Callback<void>): void {
    this.add(this.operations.redo(), done);
  }

  /** Stops the running operation, and takes back what it has done so far. */
  cancel(): void {
    if (this.queue.hasBegun) this.operations.isCancelled = true;
  }

  /** Like `cancel`, and the operations that are waiting end without having begun. */
  cancelAll(): void {
    this.cancelledUpTo = this.added;
    this.cancel();
  }

  /** Does one slice. */
  step(): void {
    this.queue.step();
  }

  /** For a player who is leaving. What is half done stays so. */
  abandon(): void {
    this.queue.abandon(CLOSED);
  }

  /** The default `done`, for an operation that nobody waits for. It reports a failure. */
  readonly report = (error: Error | null): void => {
    if (!error || error === CLOSED || error === CANCELLED || error === VISITING) return;
    if (isTooManyParts(error)) this.events.showMessage('tooManyParts');
    else this.failed(error);
  };

  private add<T>(work: Work<T>, done: Callback<T> = this.report, isDab = false): void {
    const { operations } = this;
    let result: T | undefined;
    const number = ++this.added;
    const run = function* (isCancelled: boolean): Work<void> {
      operations.share = operations.chunksDone = 0;
      operations.isCancelled = isCancelled;
      if (!isCancelled) result = yield* work;
      if (operations.isCancelled) throw CANCELLED;
    };
    const begin = (): Work<void> => {
      this.begun++;
      return run(number <= this.cancelledUpTo);
    };
    this.queue.add({ isDab, begin, ended: (error) => done(error, error ? undefined : result) });
  }
}
