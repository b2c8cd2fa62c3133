import type { Platform } from '../../ports/platform';
import type { OnProgress } from '../../storage/exchange/slices';
import { Task, type Work } from '../../storage/work';
import type { StringKey } from '../../ui/strings';
import type { Running } from './running';

/** Milliseconds a frame, as the player is waiting. */
const BUDGET = 8;
/** Work that ends sooner shows no bar, which would only flash. */
const QUIET_FRAMES = 8;

interface Errand {
  /** Null for work that the player did not ask for, which shows no bar. */
  readonly label: StringKey | null;
  work(onProgress: OnProgress): Work<void>;
  /** The words for its failure. */
  explain(error: Error): string;
}

/** Runs long work in turn, a little each frame, behind a progress bar that can cancel it. */
export class Errands {
  private readonly waiting: Errand[] = [];
  private running: {
    readonly task: Task;
    readonly label: StringKey | null;
    share: number;
    frames: number;
  } | null = null;

  constructor(
    private readonly platform: Platform,
    private readonly game: Running,
  ) {}

  get busy(): boolean {
    return this.running !== null || this.waiting.length > 0;
  }

  add(errand: Errand): void {
    this.waiting.push(errand);
  }

  update(): void {
    if (!this.busy) return;
    const deadline = this.platform.now() + BUDGET;
    do this.startNext();
    while (this.running?.task.step() && this.platform.now() < deadline);
    const { running } = this;
    if (!running?.label || ++running.frames !== QUIET_FRAMES) return;
    this.game.ui.screens.showProgress({
      label: running.label,
      share: () => running.share,
      cancel: () => this.cancel(),
    });
  }

  /** For scripts: does without pauses whatever does not wait for the store. */
  rush(): void {
    do this.startNext();
    while (this.running?.task.step());
  }

  cancel(): void {
    this.waiting.length = 0;
    this.running?.task.abandon();
    this.end();
  }

  private startNext(): void {
    const errand = this.running ? undefined : this.waiting.shift();
    if (!errand) return;
    const ended = (error: Error | null): void => {
      this.end();
      if (error) this.game.ui.screens.tell({ text: errand.explain(error) });
    };
    const task = new Task(
      errand.work((share) => (running.share = share)),
      ended,
    );
    const running = (this.running = { task, label: errand.label, share: 0, frames: 0 });
  }

  private end(): void {
    this.running = null;
    this.game.ui.screens.showProgress(null);
  }
}
