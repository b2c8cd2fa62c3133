import type { WorkerListener, WorkerPort } from '../ports/platform';

const SETTINGS_KEY = 'fangcun.settings';
export const PROFILE_KEY = 'fangcun.profile';

/** What every platform does alike: timers, warnings, and carrying on when storage or a worker is refused. */
export abstract class BasePlatform {
  private errorWatcher: ((message: string) => void) | null = null;

  date(): number {
    return Date.now();
  }

  after(ms: number, callback: () => void): () => void {
    const timer = setTimeout(callback, ms);
    return () => clearTimeout(timer);
  }

  warn(message: string): void {
    console.warn(message);
    this.errorWatcher?.(message);
  }

  watchErrors(heard: (message: string) => void): () => void {
    this.errorWatcher = heard;
    const stop = this.watchUncaught(heard);
    return () => {
      this.errorWatcher = null;
      stop();
    };
  }

  /** Only browsers evict storage that the player has not asked to clear. */
  requestPersistence(done: (granted: boolean) => void): void {
    done(true);
  }

  startWorker(listener: WorkerListener): WorkerPort | null {
    try {
      return this.createWorker(listener);
    } catch (error) {
      this.warn(`The world is built on the main thread, because no worker could start: ${String(error)}`);
      return null;
    }
  }

  loadSettings(): string | null {
    try {
      return this.readValue(SETTINGS_KEY);
    } catch {
      return null;
    }
  }

  storeSettings(text: string): boolean {
    try {
      this.writeValue(SETTINGS_KEY, text);
      return true;
    } catch {
      return false;
    }
  }

  /** Returns the function that stops it. */
  protected abstract watchUncaught(heard: (message: string) => void): () => void;

  /** Returns null on a platform that has no workers. This and the two methods below may throw. */
  protected abstract createWorker(listener: WorkerListener): WorkerPort | null;

  protected abstract readValue(key: string): string | null;

  protected abstract writeValue(key: string, value: string): void;
}
