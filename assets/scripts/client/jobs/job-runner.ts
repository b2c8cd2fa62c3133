import type { Platform } from '../../ports/platform';
import type { Chunk } from '../../voxel/chunk';
import type { World } from '../../voxel/world';
import type { Job, JobBoard } from './job';
import { readTileOrder } from './messages';
import { probe } from './probe';
import { WorkerLink } from './worker-link';
import type { JobContext } from './job-context';

/** A worker that owes an answer for this long is taken for dead. */
const PATIENCE_MS = 8000;

/** Runs jobs in the worker while there is one, and otherwise on the main thread, a slice at a time. */
export class JobRunner {
  private readonly worker: WorkerLink | null;
  private readonly area: Chunk[] = [];
  /** The slices that the main thread is working through, and the job that they are for. */
  private slices: Generator<void, void> | null = null;
  private job: Job | null = null;
  /** The slices of the `far` jobs that the main thread has taken. They are long, so other jobs interrupt them. */
  private readonly farSlices: Generator<void, void>[] = [];
  /** Milliseconds of frames for which the worker has owed an answer, and the time at which those began. */
  private silence = 0;
  private silentSince = 0;

  constructor(
    private readonly platform: Platform,
    readonly context: JobContext,
    private readonly world: World,
    private readonly board: JobBoard,
    wantsWorker: boolean,
  ) {
    this.worker = wantsWorker ? new WorkerLink(platform, context, world, board) : null;
  }

  /** Whether jobs go to a worker. While they do, the main thread starts none. */
  get usesWorker(): boolean {
    return this.worker?.state === 'ready';
  }

  /** Does a slice of work: well under a millisecond without JIT. False if there is nothing to do now. */
  step(): boolean {
    const { worker } = this;
    if (worker?.deliverNext()) {
      this.silence = 0;
      return true;
    }
    if (worker?.sendNext()) return true;
    if (this.job?.cancelled) this.endSlices();
    if (!this.context.far.holdsGenerator) this.slices ??= this.takeWork();
    if (this.slices === null) return this.stepFar();
    if (this.slices.next().done) this.endSlices();
    return true;
  }

  /**
   * Call once a frame. Both frames and the clock must say that it is late: a worker is frozen whenever the game is, and
   * a script may run many frames without letting an answer in.
   */
  watchWorker(elapsedMs: number): void {
    const { worker, platform } = this;
    if (!worker?.isAwaited) return void (this.silence = 0);
    if (this.silence === 0) this.silentSince = platform.now();
    this.silence += Math.min(elapsedMs, 20);
    if (this.silence > PATIENCE_MS && platform.now() - this.silentSince > PATIENCE_MS)
      worker.giveUp('it stopped answering');
  }

  /** Resolves when the worker has answered or died. Null if nothing is expected from it. */
  waitForWorker(): Promise<void> | null {
    const { worker } = this;
    if (!worker?.isAwaited) return null;
    return new Promise((resolve) => {
      const cancel = this.platform.after(PATIENCE_MS, () => worker.giveUp('it stopped answering'));
      const earlier = worker.onNews;
      worker.onNews = (): void => {
        cancel();
        earlier?.();
        resolve();
      };
    });
  }

  stop(): void {
    this.worker?.stop();
    this.farSlices.length = 0;
    if (this.job) this.job.cancelled = true;
    this.endSlices();
  }

  private takeWork(): Generator<void, void> | null {
    const { worker } = this;
    if (worker?.needsOurProbe) return this.checkWorker(worker);
    if (worker?.state === 'ready') return null;
    const job = worker ? worker.nextJob() : this.board.next();
    if (job === null) return null;
    if (job.kind !== 'far') return this.run((this.job = job));
    this.farSlices.push(this.run(job));
    return this.takeWork();
  }

  private stepFar(): boolean {
    const { farSlices } = this;
    if (farSlices.length === 0) return false;
    if (farSlices[0].next().done) farSlices.shift();
    return true;
  }

  private endSlices(): void {
    this.slices?.return();
    this.slices = this.job = null;
  }

  private *checkWorker(worker: WorkerLink): Generator<void, void> {
    worker.compareProbe(yield* probe(this.context));
  }

  private *run(job: Job): Generator<void, void> {
    if (job.kind === 'far')
      return this.board.finished(job, yield* this.context.far.run(job.cx, job.cz, job.input as Uint8Array));
    if (job.kind === 'horizon') {
      const order = readTileOrder(job.cx, job.cz, job.input as Uint8Array);
      return this.board.built(job, yield* this.context.tileBuilder.build(order));
    }
    if (job.kind !== 'load') {
      this.world.gatherArea(job.cx, job.cz, this.area);
      this.board.meshed(job, job.kind, yield* this.context.mesher.meshColumn(this.area, job.kind, job.floor));
      return;
    }
    const chunk = this.world.createChunk(job.cx, job.cz);
    try {
      yield* this.context.load(chunk, job.input);
      yield;
    } finally {
      if (job.cancelled) this.world.recycle(chunk);
    }
    this.board.loaded(job, chunk);
  }
}
