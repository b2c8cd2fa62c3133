export interface Clock {
  /** Milliseconds since any fixed moment. */
  now(): number;
}

/** One kind of work that is done in slices. Times are milliseconds since the scheduler began the frame. */
export interface ScheduledWork {
  /** Called in every frame before its slices, for whatever cannot be put off. False if that took next to no time. */
  beginTurn?(spentMs: number): boolean;
  /** The time at which it must stop, given the time at which its turn starts. */
  deadline(spentMs: number): number;
  /** Does one slice. False if there is no more to do now. */
  step(): boolean;
  /** The frames in a row that it may be passed over when its turn starts late. Default 0. */
  readonly patience?: number;
  /** The milliseconds past its deadline from which its turn counts as late. Default 0. */
  readonly grace?: number;
}

/**
 * Shares a frame among all sliced work. Each kind takes its turn in order of priority, and runs until its deadline.
 * It gets one slice even past that, unless it has patience left, so no kind can starve another. Of those whose patience
 * has run out, one is served in each frame, so that their slices do not pile up in a frame that is long already.
 */
export class Scheduler {
  private readonly framesSkipped: number[];

  /** `work` has the most urgent first. */
  constructor(
    private readonly clock: Clock,
    private readonly work: readonly ScheduledWork[],
  ) {
    this.framesSkipped = work.map(() => 0);
  }

  runFrame(): void {
    const { clock, framesSkipped } = this;
    const start = clock.now();
    // Reading the clock is slow on some phones, so it is read only after something has been done.
    let spent = 0;
    let hasServedOverdue = false;
    for (let i = 0; i < this.work.length; i++) {
      const work = this.work[i];
      if (work.beginTurn?.(spent)) spent = clock.now() - start;
      if (work.patience && spent > work.deadline(spent) + (work.grace ?? 0)) {
        if (framesSkipped[i]++ < work.patience || hasServedOverdue) continue;
        hasServedOverdue = true;
      }
      framesSkipped[i] = 0;
      if (!work.step()) continue;
      const deadline = work.deadline(spent);
      while ((spent = clock.now() - start) < deadline && work.step());
    }
  }
}

/** Does slices outside any frame, for about this many milliseconds. */
export function runFor(clock: Clock, ms: number, step: () => boolean): void {
  const deadline = clock.now() + ms;
  while (step() && clock.now() < deadline);
}
