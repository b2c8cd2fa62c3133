import { hookError } from '../registry/checks/pack-errors';

/** Keeps an exception in one piece of the rules' work from stopping the rest, or the saving. */
export class ErrorGuard {
  private readonly reported = new Set<string>();

  constructor(private readonly report: (error: Error) => void) {}

  /** Gives undefined if `work` throws. `kind` names the work, so that its failure is reported only once. */
  run<T>(kind: string, work: () => T): T | undefined {
    try {
      return work();
    } catch (thrown) {
      this.caught(kind, thrown);
      return undefined;
    }
  }

  /** Calls a pack's hook. `owner` is the name of its block, item or creature. Gives undefined if it throws. */
  hook<T>(owner: string, hook: string, call: () => T): T | undefined {
    try {
      const result = call();
      if (!(result instanceof Promise)) return result;
      // In Node, a rejection that nobody hears ends the program.
      result.catch(() => undefined);
      throw new TypeError('A hook must finish at once, so it cannot be async.');
    } catch (thrown) {
      this.hookFailed(owner, hook, thrown);
      return undefined;
    }
  }

  hookFailed(owner: string, hook: string, thrown: unknown): void {
    const kind = `${hook} of ${owner}`;
    if (!this.reported.has(kind)) this.caught(kind, hookError(owner, hook, thrown));
  }

  /** Reports only the first exception of each kind of work, since it may well recur at every step. */
  caught(kind: string, thrown: unknown): void {
    if (this.reported.has(kind)) return;
    this.reported.add(kind);
    this.report(thrown instanceof Error ? thrown : new Error(String(thrown)));
  }
}
