import { setImmediate } from 'node:timers/promises';
import { serverFault } from '../../assets/scripts/protocol/online/membership';

/** Rejects with `busy` if there is no answer in time. The work itself goes on. */
export function withinMs<T>(ms: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(serverFault('busy')), ms);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Runs one job at a time, in order. */
export class JobQueue {
  private last: Promise<unknown> = Promise.resolve();
  private length = 0;

  constructor(private readonly longest = Infinity) {}

  /** Rejects with `busy` if the queue is full. */
  run<T>(job: () => Promise<T>): Promise<T> {
    if (this.length >= this.longest) return Promise.reject(serverFault('busy'));
    this.length++;
    const result = this.last.then(job).finally(() => this.length--);
    this.last = result.then(
      () => undefined,
      () => undefined,
    );
    return result;
  }
}

/** Lets callers who ask for the same thing at the same time share one run of it. */
export class SharedRuns<T> {
  private readonly running = new Map<string, Promise<T>>();

  run(key: string, start: () => Promise<T>): Promise<T> {
    const run = this.running.get(key) ?? start().finally(() => this.running.delete(key));
    this.running.set(key, run);
    return run;
  }
}

/** Consecutive slices of a list. */
export function batchesOf<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, i) =>
    items.slice(i * size, (i + 1) * size),
  );
}

const SLICE_MS = 2;

/** Runs sliced work, and lets the rooms run between its slices. */
export async function runBetweenSteps<T>(work: Generator<unknown, T>): Promise<T> {
  for (let start = performance.now(); ;) {
    const slice = work.next();
    if (slice.done) return slice.value;
    if (performance.now() - start < SLICE_MS) continue;
    await setImmediate();
    start = performance.now();
  }
}
