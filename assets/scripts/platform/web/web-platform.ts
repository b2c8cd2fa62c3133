import type { LoadBundle } from '../../ports/bundles';
import type { SystemFacts } from '../../ports/diagnostics';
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
import { BasePlatform } from '../base-platform';
import { rasteriseText } from '../text';
import { askText, chooseFile, describeFile, offerFile } from './web-dialogs';
import { WebNetwork } from './web-network';
import { WebSharing } from './web-sharing';
import { WebStore } from './web-store';

export class WebPlatform extends BasePlatform implements Platform {
  readonly device = describeDevice();
  readonly launchOptions: Record<string, string> = {};
  readonly files = new WebStore();
  readonly network = new WebNetwork();
  readonly speaker = new WebAudioSpeaker(() =>
    typeof AudioContext === 'undefined' ? null : new AudioContext(),
  );
  private readonly removers: (() => void)[] = [];
  readonly sharing = new WebSharing(this.removers);

  /** `workerUrl` is null where the worker's script is not served. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    readonly loadBundle: LoadBundle,
    private readonly workerUrl: string | null,
  ) {
    super();
    new URLSearchParams(location.search).forEach((value, name) => (this.launchOptions[name] = value));
  }

  now(): number {
    return performance.now();
  }

  /** Only CSS knows the safe area, so an element is padded by it and measured. */
  insets(): Insets {
    const probe = document.createElement('div');
    const sides = ['top', 'right', 'bottom', 'left'].map((side) => `env(safe-area-inset-${side}, 0px)`);
    probe.style.cssText = `position: fixed; visibility: hidden; padding: ${sides.join(' ')}`;
    document.body.appendChild(probe);
    const style = getComputedStyle(probe);
    const read = (length: string): number => parseFloat(length) || 0;
    const insets = {
      left: read(style.paddingLeft),
      top: read(style.paddingTop),
      right: read(style.paddingRight),
      bottom: read(style.paddingBottom),
      capsule: null,
    };
    probe.remove();
    return insets;
  }

  listen(listener: PlatformListener): void {
    const show = (visible: boolean): void => {
      listener.visibilityChanged(visible);
      if (!visible) this.speaker.sleep();
      else if (navigator.userActivation?.hasBeenActive) this.speaker.wake();
    };
    this.on(document, 'visibilitychange', () => show(!document.hidden));
    this.on(window, 'pagehide', () => show(false));
    this.on(window, 'pageshow', () => listener.visibilityChanged(!document.hidden));
    for (const gesture of ['touchend', 'mouseup'])
      this.on(
        window,
        gesture,
        () => navigator.userActivation?.hasBeenActive !== false && this.speaker.wake(),
      );
    this.on(document, 'pointerlockchange', () => listener.pointerLockChanged(this.isLocked));
    this.on(window, 'blur', () => listener.focusLost());
  }

  lockPointer(wanted: boolean): void {
    if (wanted === this.isLocked || !this.canvas.requestPointerLock) return;
    // Browsers often refuse, for example just after Escape. The mouse then drags the view until the next click.
    if (wanted) Promise.resolve(this.canvas.requestPointerLock()).catch(() => undefined);
    else document.exitPointerLock();
  }

  dropLaunchOptions(names: readonly string[]): void {
    const url = new URL(location.href);
    const isKept = (option: string): boolean => !names.includes(option.split('=')[0]);
    for (const part of ['search', 'hash'] as const)
      url[part] = url[part].slice(1).split('&').filter(isKept).join('&');
    history.replaceState(history.state, '', url.href);
  }

  override requestPersistence(done: (granted: boolean) => void): void {
    // Pages on plain HTTP have no storage manager.
    Promise.resolve(navigator.storage?.persist?.() ?? false).then(done, () => done(false));
  }

  askText(request: TextRequest, done: (text: string) => void): void {
    askText(request, done);
  }

  rasterise(text: string, style: TextStyle): Bitmap | null {
    return rasteriseText(document.createElement('canvas'), text, style);
  }

  pickFile(reply: Reply<PickedFile>): void {
    chooseFile('', (file) => reply(null, describeFile(file)));
  }

  offerFile(name: string, bytes: Uint8Array, reply: Reply<void>): void {
    offerFile(name, bytes, reply);
  }

  vibrate(): void {
    if (this.device.touch && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(12);
  }

  keepScreenOn(): void {
    // A browser keeps the screen on for as long as it is touched.
  }

  restart(): void {
    location.reload();
  }

  expose(api: object): void {
    Object.assign(window, { fangcun: api });
  }

  /** A browser names the device only in its user agent. */
  describeSystem(): SystemFacts {
    const system = navigator.userAgent;
    return { model: '', system, width: innerWidth, height: innerHeight, pixelRatio: devicePixelRatio };
  }

  fatal(message: string): void {
    const box = document.createElement('div');
    box.setAttribute('role', 'alert');
    box.style.cssText =
      'position: fixed; top: 0; left: 0; right: 0; bottom: 0; z-index: 1000; display: flex; padding: 24px;' +
      'align-items: center; justify-content: center; text-align: center; white-space: pre-wrap;' +
      'overflow-wrap: anywhere; background: #f4e9d0; color: #3b2c22; font: 18px/1.6 sans-serif';
    box.textContent = `方寸世界无法运行 · Fangcun cannot run\n\n${message}`;
    document.body.appendChild(box);
    this.lockPointer(false);
  }

  dispose(): void {
    this.speaker.close();
    for (const remove of this.removers.splice(0)) remove();
  }

  protected watchUncaught(heard: (message: string) => void): () => void {
    const thrown = ({ message }: ErrorEvent): void => heard(message);
    const rejected = ({ reason }: PromiseRejectionEvent): void => heard(String(reason));
    window.addEventListener('error', thrown);
    window.addEventListener('unhandledrejection', rejected);
    return () => {
      window.removeEventListener('error', thrown);
      window.removeEventListener('unhandledrejection', rejected);
    };
  }

  protected createWorker(listener: WorkerListener): WorkerPort | null {
    if (this.workerUrl === null) return null;
    const worker = new Worker(this.workerUrl);
    worker.onmessage = (event: MessageEvent<ArrayBuffer>): void => listener.received(event.data);
    worker.onerror = (event): void => {
      event.preventDefault();
      listener.died(event.message || 'it could not be started');
    };
    return {
      send: (message) => worker.postMessage(message),
      stop: () => worker.terminate(),
    };
  }

  protected readValue(key: string): string | null {
    return localStorage.getItem(key);
  }

  protected writeValue(key: string, value: string): void {
    localStorage.setItem(key, value);
  }

  private get isLocked(): boolean {
    return document.pointerLockElement === this.canvas;
  }

  private on(target: EventTarget, type: string, handler: () => void): void {
    // These are heard in the capture phase, since Cocos stops its canvas's events from bubbling.
    const captures = type === 'touchend' || type === 'mouseup';
    target.addEventListener(type, handler, captures);
    this.removers.push(() => target.removeEventListener(type, handler, captures));
  }
}

function describeDevice(): Device {
  const touch = matchMedia('(pointer: coarse)').matches;
  // This is in gigabytes, and only Chromium reports it.
  const memory = (navigator as Navigator & { deviceMemory?: number }).deviceMemory ?? 4;
  const isStrongDesktop = !touch && navigator.hardwareConcurrency >= 8;
  return {
    language: navigator.language,
    touch,
    savesFiles: true,
    rotates: true,
    power: memory <= 2 ? 'low' : isStrongDesktop ? 'high' : 'mid',
  };
}
