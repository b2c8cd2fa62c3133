import type {
  Device,
  Insets,
  Platform,
  PlatformListener,
  WorkerListener,
  WorkerPort,
} from '../../ports/platform';
import { readInsets, readSystem } from './wechat-screen';

/** Inside the package. game.json names its folder, and `npm install` bakes it. */
export const WORKER_FILE = 'workers/jobs.js';

export class WeChatPlatform implements Platform {
  readonly device = describeDevice();
  readonly launchOptions = wx.getLaunchOptionsSync().query;
  private readonly clock = wx.getPerformance();
  /** The clock counts microseconds on a phone, and milliseconds in the developer tools. */
  private readonly ticksPerMs = readSystem().platform === 'devtools' ? 1 : 1000;
  private readonly removers: (() => void)[] = [];

  now(): number {
    return this.clock.now() / this.ticksPerMs;
  }

  after(ms: number, callback: () => void): () => void {
    const timer = setTimeout(callback, ms);
    return () => clearTimeout(timer);
  }

  insets(): Insets {
    return readInsets();
  }

  listen(listener: PlatformListener): void {
    const show = (): void => listener.visibilityChanged(true);
    const hide = (): void => listener.visibilityChanged(false);
    const warn = (): void => listener.memoryWarning();
    wx.onShow(show);
    wx.onHide(hide);
    wx.onMemoryWarning(warn);
    this.removers.push(
      () => wx.offShow(show),
      () => wx.offHide(hide),
      () => wx.offMemoryWarning?.(warn),
    );
  }

  lockPointer(): void {
    // Never granted: on a PC the mouse drags the view, as it does in a browser that refuses the lock.
  }

  startWorker(_source: string, listener: WorkerListener): WorkerPort | null {
    try {
      // The experimental worker has a JIT on iOS, at the price that the system may reclaim it.
      const worker = wx.createWorker(WORKER_FILE, { useExperimentalWorker: true });
      // The typings wrap what was posted in `message`, but the runtime hands it over bare.
      worker.onMessage((posted) => listener.received((posted as unknown as { bytes: ArrayBuffer }).bytes));
      worker.onProcessKilled?.(() => listener.died('the system reclaimed it'));
      worker.onError?.(({ error }) => listener.died(String((error as Error | undefined)?.message)));
      return { send: (bytes) => worker.postMessage({ bytes }), stop: () => worker.terminate() };
    } catch (error) {
      this.warn(`The world is built on the main thread, because no worker could start: ${String(error)}`);
      return null;
    }
  }

  expose(api: object): void {
    GameGlobal.fangcun = api;
  }

  warn(message: string): void {
    console.warn(message);
  }

  fatal(message: string): void {
    void wx.showModal({ title: '无法运行 Cannot run', content: message, showCancel: false });
  }

  dispose(): void {
    for (const remove of this.removers.splice(0)) remove();
  }
}

function describeDevice(): Device {
  const { language, platform, benchmarkLevel } = readSystem();
  const touch = !['windows', 'mac', 'ohos_pc'].includes(platform);
  // The score runs from 1 to about 50. It is −1 when unknown, as on iOS, and −2 or 0 for the weakest.
  const isWeak = benchmarkLevel !== -1 && benchmarkLevel < 18;
  return { language, touch, power: isWeak ? 'low' : benchmarkLevel >= 36 ? 'high' : 'mid' };
}
