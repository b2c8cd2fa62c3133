import type { PickedFile, Reply } from '../../ports/files';
import type { Bitmap } from '../../ports/frame';
import type {
  Device,
  Insets,
  Platform,
  PlatformListener,
  TextRequest,
  TextStyle,
  WorkerListener,
  WorkerPort,
} from '../../ports/platform';
import { WebAudioSpeaker } from '../audio';
import { rasteriseText } from '../text';
import { WeChatSharing } from './wechat-sharing';
import { WeChatStore } from './wechat-store';
import { readInsets, readSystem } from './wechat-screen';

/** Inside the package. game.json names its folder, and `npm install` bakes it. */
const WORKER_FILE = 'workers/jobs.js';
const SETTINGS_KEY = 'fangcun.settings';

export class WeChatPlatform implements Platform {
  readonly device = describeDevice();
  readonly launchOptions = wx.getLaunchOptionsSync().query;
  readonly files = new WeChatStore();
  readonly speaker = new WebAudioSpeaker(
    () => (wx.createWebAudioContext?.() ?? null) as unknown as AudioContext | null,
  );
  private textCanvas: HTMLCanvasElement | null = null;
  private screenStaysOn = false;
  private readonly clock = wx.getPerformance();
  /** The clock counts microseconds on a phone, and milliseconds in the developer tools. */
  private readonly ticksPerMs = readSystem().platform === 'devtools' ? 1 : 1000;
  private readonly removers: (() => void)[] = [];
  readonly sharing = new WeChatSharing(this.removers);

  date(): number {
    return Date.now();
  }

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
    const wake = (): void => this.speaker.wake();
    const show = (): void => {
      listener.visibilityChanged(true);
      wake();
      // It lapses whenever the player leaves.
      this.keepScreenOn(this.screenStaysOn);
    };
    const hide = (): void => {
      listener.visibilityChanged(false);
      this.speaker.sleep();
    };
    const warn = (): void => listener.memoryWarning();
    wx.onShow(show);
    wx.onHide(hide);
    wx.onMemoryWarning(warn);
    wx.onAudioInterruptionEnd(wake);
    this.removers.push(
      () => wx.offShow(show),
      () => wx.offHide(hide),
      () => wx.offMemoryWarning?.(warn),
      () => wx.offAudioInterruptionEnd(wake),
    );
    const updates = wx.getUpdateManager?.();
    updates?.onUpdateReady(() => listener.updateReady(() => updates.applyUpdate()));
    wake();

    // On a computer other than Windows, hosts hear only the mouse, and as a finger.
    if (!isComputer() || readSystem().platform === 'windows') return;
    const press = ({ code }: { code: string }): void => listener.key(true, code);
    const release = ({ code }: { code: string }): void => listener.key(false, code);
    wx.onKeyDown(press);
    wx.onKeyUp(release);
    this.removers.push(
      () => wx.offKeyDown(press),
      () => wx.offKeyUp(release),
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

  loadSettings(): string | null {
    try {
      return wx.getStorageSync<string>(SETTINGS_KEY) || null;
    } catch {
      return null;
    }
  }

  storeSettings(text: string): boolean {
    try {
      wx.setStorageSync(SETTINGS_KEY, text);
      return true;
    } catch {
      return false;
    }
  }

  askText({ value: defaultValue, maxLength }: TextRequest, done: (text: string) => void): void {
    // This fires when the keyboard goes, by its own button or not.
    const complete = ({ value }: { value: string }): void => {
      wx.offKeyboardComplete(complete);
      done(value);
    };
    wx.offKeyboardComplete();
    wx.onKeyboardComplete(complete);
    wx.showKeyboard({
      defaultValue,
      maxLength,
      multiple: false,
      confirmHold: false,
      confirmType: 'done',
      keyboardType: 'text',
      fail: () => wx.offKeyboardComplete(complete),
    });
  }

  rasterise(text: string, style: TextStyle): Bitmap | null {
    // By now the screen has been made, so this canvas is an offscreen one.
    return rasteriseText(
      (this.textCanvas ??= wx.createCanvas() as unknown as HTMLCanvasElement),
      text,
      style,
    );
  }

  pickFile(reply: Reply<PickedFile>): void {
    this.files.pick(reply);
  }

  offerFile(name: string, bytes: Uint8Array, reply: Reply<void>): void {
    this.files.offer(name, bytes, reply);
  }

  vibrate(): void {
    wx.vibrateShort({ type: 'light', fail: () => undefined });
  }

  keepScreenOn(on: boolean): void {
    wx.setKeepScreenOn({ keepScreenOn: (this.screenStaysOn = on), fail: () => undefined });
  }

  restart(): void {
    const fail = (): void =>
      this.fatal(
        '画面已中断，世界已保存，请重新打开游戏。The picture was lost. Your world is saved; please open the game again.',
      );
    if (wx.restartMiniProgram) wx.restartMiniProgram({ fail });
    else fail();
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
    this.speaker.sleep();
    for (const remove of this.removers.splice(0)) remove();
  }
}

function isComputer(): boolean {
  return ['windows', 'mac', 'ohos_pc'].includes(readSystem().platform);
}

function describeDevice(): Device {
  const { language, platform, benchmarkLevel } = readSystem();
  const touch = platform !== 'windows';
  // The score runs from 1 to about 50. It is −1 when unknown, as on iOS, and −2 or 0 for the weakest.
  const isWeak = benchmarkLevel !== -1 && benchmarkLevel < 18;
  return {
    language,
    touch,
    savesFiles: isComputer(),
    power: isWeak ? 'low' : benchmarkLevel >= 36 ? 'high' : 'mid',
  };
}
