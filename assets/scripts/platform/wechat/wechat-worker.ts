import type { WorkerListener, WorkerPort } from '../../ports/platform';

/** The first base library that can download a worker. */
export const WORKER_LIBRARY = '2.27.3';

/** The worker's path inside the package. game.json names its folder, and `npm install` builds it. */
const WORKER_FILE = 'workers/jobs.js';

/** The worker is a subpackage, since play can begin without it. Messages wait here until it has been downloaded. */
export class WeChatWorker implements WorkerPort {
  private worker: WechatMinigame.Worker | null = null;
  private readonly unsent: ArrayBuffer[] = [];
  private isStopped = false;

  constructor(private readonly listener: WorkerListener) {
    wx.preDownloadSubpackage({
      name: 'workers',
      packageType: 'workers',
      success: () => this.start(),
      fail: ({ errMsg }: WechatMinigame.GeneralCallbackResult) => listener.died(errMsg),
      complete: () => undefined,
    });
  }

  send(bytes: ArrayBuffer): void {
    if (this.worker) this.worker.postMessage({ bytes });
    else this.unsent.push(bytes.slice(0));
  }

  stop(): void {
    this.isStopped = true;
    this.worker?.terminate();
  }

  private start(): void {
    const { listener } = this;
    if (this.isStopped) return;
    try {
      // The experimental worker has a JIT on iOS, at the price that the system may reclaim it.
      const worker = (this.worker = wx.createWorker(WORKER_FILE, { useExperimentalWorker: true }));
      // The typings wrap what was posted in `message`, but the runtime hands it over bare.
      worker.onMessage((posted) => listener.received((posted as unknown as { bytes: ArrayBuffer }).bytes));
      worker.onProcessKilled(() => listener.reclaimed());
      worker.onError?.(({ error }) => listener.died(String((error as Error | undefined)?.message)));
      for (const bytes of this.unsent.splice(0)) this.send(bytes);
    } catch (error) {
      listener.died(String(error));
    }
  }
}
