import type { LoadBundle } from '../../ports/bundles';
import type { SystemFacts } from '../../ports/diagnostics';
import type { PickedFile, Reply } from '../../ports/files';
import type { Bitmap } from '../../ports/frame';
import type {
  Insets,
  Platform,
  PlatformListener,
  TextRequest,
  TextStyle,
  WorkerListener,
  WorkerPort,
} from '../../ports/platform';
import { WebAudioSpeaker } from '../audio';
import { BasePlatform } from '../base-platform';
import { rasteriseText } from '../text';
import { createClock } from './wechat-clock';
import { listenToKeys } from './wechat-input';
import { showNotice } from './wechat-modal';
import { WeChatNetwork } from './wechat-network';
import { readInsets } from './wechat-screen';
import { WeChatSharing } from './wechat-sharing';
import { WeChatStore } from './wechat-store';
import {
  describeDevice,
  describeSystem,
  hasLibrary,
  hearsMouse,
  isComputer,
  ratePower,
} from './wechat-system';
import { WeChatWorker, WORKER_LIBRARY } from './wechat-worker';

/** A scene that is entered again makes a new platform, which must not obey these launch options once more. */
const droppedOptions = new Set<string>();

function readLaunchOptions(): Record<string, string> {
  const options = { ...wx.getLaunchOptionsSync().query };
  droppedOptions.forEach((name) => delete options[name]);
  return options;
}

export class WeChatPlatform extends BasePlatform implements Platform {
  readonly device = describeDevice();
  readonly launchOptions = readLaunchOptions();
  readonly files = new WeChatStore();
  readonly network = new WeChatNetwork();
  readonly speaker = new WebAudioSpeaker(
    () => (wx.createWebAudioContext?.() ?? null) as unknown as AudioContext | null,
  );
  private textCanvas: HTMLCanvasElement | null = null;
  private screenStaysOn = false;
  private isRestarting = false;
  private readonly clock = createClock();
  private onKeyboardComplete: ((result: { value: string }) => void) | null = null;
  private readonly removers: (() => void)[] = [];
  readonly sharing = new WeChatSharing(this.removers);

  constructor(readonly loadBundle: LoadBundle) {
    super();
  }

  now(): number {
    return this.clock();
  }

  insets(): Insets {
    return readInsets();
  }

  listen(listener: PlatformListener): void {
    const wake = (): void => this.speaker.wake();
    const show = (): void => {
      listener.visibilityChanged(true);
      wake();
      // WeChat forgets this setting whenever the player leaves the game.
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
      () => wx.offMemoryWarning(warn),
      () => wx.offAudioInterruptionEnd(wake),
    );
    // These listeners cannot be removed.
    let isListening = true;
    this.removers.push(() => (isListening = false));
    const updates = this.device.isPreview ? null : wx.getUpdateManager();
    updates?.onUpdateReady(() => isListening && listener.updateReady(() => updates.applyUpdate()));
    ratePower((power) => isListening && listener.powerRated(power));
    wake();

    // On a computer whose mouse arrives as touches, the host does not listen for keys, so the platform must.
    if (isComputer() && !hearsMouse())
      this.removers.push(listenToKeys((down, code) => listener.key(down, code)));
  }

  lockPointer(): void {
    // WeChat has no pointer lock. On a PC the mouse drags the view, as it does in a browser that refuses the lock.
  }

  dropLaunchOptions(names: readonly string[]): void {
    for (const name of names) droppedOptions.add(name);
  }

  askText({ value: defaultValue, maxLength }: TextRequest, done: (text: string) => void): void {
    this.forgetKeyboard();
    // This fires whenever the keyboard closes, whether or not its Done button was pressed.
    this.onKeyboardComplete = ({ value }): void => {
      this.forgetKeyboard();
      done(value);
    };
    wx.onKeyboardComplete(this.onKeyboardComplete);
    wx.showKeyboard({
      defaultValue,
      maxLength,
      multiple: false,
      confirmHold: false,
      confirmType: 'done',
      keyboardType: 'text',
      fail: () => this.forgetKeyboard(),
    });
  }

  rasterise(text: string, style: TextStyle): Bitmap | null {
    // WeChat's first canvas is the screen. That one exists by now, so this one is offscreen.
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
    // The host asks again each second while the GL context is lost, and every failure would add a dialog.
    if (this.isRestarting) return;
    this.isRestarting = true;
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

  describeSystem(): SystemFacts {
    return describeSystem();
  }

  fatal(message: string): void {
    showNotice('无法运行 Cannot run', message);
  }

  dispose(): void {
    this.speaker.close();
    this.forgetKeyboard();
    for (const remove of this.removers.splice(0)) remove();
  }

  protected watchUncaught(heard: (message: string) => void): () => void {
    const thrown = (error: object): void => heard((error as WechatMinigame.ListenerError).message);
    const rejected = ({ reason }: { reason: string }): void => heard(String(reason));
    wx.onError(thrown);
    wx.onUnhandledRejection(rejected);
    return () => {
      wx.offError(thrown);
      wx.offUnhandledRejection(rejected);
    };
  }

  protected createWorker(listener: WorkerListener): WorkerPort | null {
    return hasLibrary(WORKER_LIBRARY) ? new WeChatWorker(listener) : null;
  }

  protected readValue(key: string): string | null {
    return wx.getStorageSync<string>(key) || null;
  }

  protected writeValue(key: string, value: string): void {
    wx.setStorageSync(key, value);
  }

  /** Without an argument, `offKeyboardComplete` would take the engine's listeners too. */
  private forgetKeyboard(): void {
    if (this.onKeyboardComplete) wx.offKeyboardComplete(this.onKeyboardComplete);
    this.onKeyboardComplete = null;
  }
}
