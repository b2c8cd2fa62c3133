import type { Blueprint } from '../../play/building/blueprint';
import type { Edit, Region } from '../../play/building/edit';
import type { Workbench } from '../../play/building/tools';
import type { Simulation } from '../../play/simulation';
import type { Platform } from '../../ports/platform';
import { Task, type Work } from '../../storage/work';
import type { Land } from '../streaming/land';
import { Operations } from './operations';

/** Milliseconds a frame. A brush leaves more for showing what it does. */
const BUDGET = 5;
const DAB_BUDGET = 2;
/** An operation gets its bar after this many frames, so that short ones do not flash one. */
const QUIET_FRAMES = 10;
/** A script that runs no frame for this long is waiting for its operation, which is then done at once. */
const PATIENCE_MS = 120;

const CLOSED = new Error('The world was closed before the operation was done.');

interface EditorEvents {
  failed(error: Error): void;
  /** Whether the host's own loop is running frames, however slowly. */
  isRunning(): boolean;
}

interface Order {
  readonly work: () => Work<void>;
  readonly ended: (error: Error | null) => void;
  /** One dab of a brush, which is never worth a bar. */
  readonly isDab: boolean;
}

/** Runs building operations one after another, a little of each frame. */
export class Editor implements Workbench {
  readonly operations: Operations;
  private readonly orders: Order[] = [];
  private task: Task | null = null;
  private frames = 0;
  private beganAt = 0;
  private isRushed = false;
  private isRushing = false;
  private rushedAt = 0;
  private stopWatching: (() => void) | null = null;

  constructor(
    private readonly platform: Platform,
    private readonly land: Land,
    private readonly game: Simulation,
    private readonly events: EditorEvents,
  ) {
    this.operations = new Operations(land, game);
    game.toolbox.bench = this;
  }

  get isBusy(): boolean {
    return this.orders.length > 0;
  }

  get progress(): number | null {
    return this.task && !this.orders[0].isDab && this.frames - this.beganAt > QUIET_FRAMES
      ? this.operations.share
      : null;
  }

  apply(edits: readonly Edit[], stroke = 0): void {
    this.order(() => this.operations.apply(edits, stroke), this.report, stroke !== 0);
  }

  copy(region: Region, done: (blueprint: Blueprint) => void): void {
    const { operations } = this;
    this.order(function* () {
      const blueprint = yield* operations.copy(region);
      if (blueprint) done(blueprint);
    });
  }

  undo(): void {
    this.order(() => this.operations.travel(this.game.history.done, this.game.history.undone));
  }

  redo(): void {
    this.order(() => this.operations.travel(this.game.history.undone, this.game.history.done));
  }

  cancel(): void {
    if (this.task) this.operations.isCancelled = true;
  }

  /** For scripts. It takes its turn, and rejects if it fails or the player cancels it. */
  perform<T>(work: () => Work<T>): Promise<T> {
    const { operations } = this;
    return new Promise((resolve, reject) => {
      let result: T;
      const keep = function* (): Work<void> {
        result = yield* work();
        if (operations.isCancelled) throw new Error('The player cancelled the operation.');
      };
      this.order(keep, (error) => (error ? reject(error) : resolve(result)));
      if (this.orders.length === 1) this.work();
      this.watch();
    });
  }

  update(): void {
    this.frames++;
    this.work();
  }

  rush(): void {
    this.isRushed = this.isBusy;
    if (this.isRushing) return;
    this.isRushing = true;
    for (let task; (task = this.current());) {
      task.rush();
      if (!task.finished) break;
    }
    this.isRushing = false;
  }

  finish(): Promise<void> {
    if (!this.isBusy) return Promise.resolve();
    return new Promise((resolve) => {
      this.order(
        function* () {},
        () => resolve(),
      );
      this.rush();
    });
  }

  /** For a world that is being left. What is half done stays so. */
  abandon(): void {
    this.stopWatching?.();
    this.task?.abandon();
    this.task = this.stopWatching = null;
    this.isRushed = this.land.isBulkEditing = false;
    for (const { ended } of this.orders.splice(0)) ended(CLOSED);
  }

  private order(work: Order['work'], ended: Order['ended'] = this.report, isDab = false): void {
    this.orders.push({ work, ended, isDab });
  }

  /** Nobody waits on the player's own operations, so they end in silence unless they fail. */
  private readonly report = (error: Error | null): void =>
    void (error && error !== CLOSED && this.events.failed(error));

  private work(): void {
    if (!this.isBusy) return;
    const deadline = this.platform.now() + (this.orders[0].isDab ? DAB_BUDGET : BUDGET);
    while (this.current()?.step() && this.platform.now() < deadline);
  }

  private watch(): void {
    const { frames } = this;
    if (!this.isBusy || this.stopWatching) return;
    this.stopWatching = this.platform.after(frames === this.rushedAt ? 0 : PATIENCE_MS, () => {
      this.stopWatching = null;
      const isLeftAlone = this.frames === frames && !this.events.isRunning();
      this.rushedAt = isLeftAlone ? frames : -1;
      if (isLeftAlone) this.rush();
      else this.watch();
    });
  }

  private current(): Task | null {
    const order = this.orders[0] as Order | undefined;
    if (this.task || !order) return this.task;
    Object.assign(this.operations, { share: 0, isCancelled: false });
    this.beganAt = this.frames;
    this.land.isBulkEditing = true;
    return (this.task = new Task(order.work(), (error) => {
      this.task = null;
      this.orders.shift();
      this.land.isBulkEditing = false;
      order.ended(error);
      if (this.isRushed) this.rush();
    }));
  }
}
