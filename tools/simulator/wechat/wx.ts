/** A simulated `wx`, typed by WeChat's own typings. What it lacks throws, as a missing call would. */
import type { CodePackage } from './code-package';
import { type Disk, USER_DATA_PATH } from './disk';
import { capsuleOf, type Phone, safeAreaOf } from './protocol';
import type { PhoneNetwork } from './wx-network';
import type { Pictures } from './wx-pictures';
import { applyRules } from './wx-rules';
import type { Services } from './wx-services';
import type { Sharing } from './wx-sharing';

type Wx = WechatMinigame.Wx;
type Listener = (event: never) => void;

/** `onX` and `offX` exist for each of these. */
const EVENTS = [
  'TouchStart',
  'TouchMove',
  'TouchEnd',
  'TouchCancel',
  'Show',
  'Hide',
  'WindowResize',
  'MemoryWarning',
  'DeviceOrientationChange',
  'Error',
  'UnhandledRejection',
  'AudioInterruptionEnd',
  'MouseDown',
  'MouseUp',
  'MouseMove',
  'Wheel',
  'KeyDown',
  'KeyUp',
] as const;
export type EventName = (typeof EVENTS)[number];

export interface Surroundings {
  phone: Phone;
  readonly query: Record<string, string>;
  readonly codePackage: CodePackage;
  readonly disk: Disk;
  readonly services: Services;
  readonly pictures: Pictures;
  readonly sharing: Sharing;
  readonly phoneNetwork: PhoneNetwork;
  readonly isHighPerformance?: boolean;
  nowMs(): number;
  createCanvas(): OffscreenCanvas;
  createWorker(path: string): WechatMinigame.Worker;
  showModal(text: string): void;
}

export function createWx(around: Surroundings): {
  wx: object;
  emit: (name: EventName, event?: unknown) => void;
} {
  const { disk, services } = around;
  const listeners = new Map(EVENTS.map((name) => [name, new Set<Listener>()]));
  const events = Object.fromEntries(
    EVENTS.flatMap((name) => [
      [`on${name}`, (listener: Listener): unknown => listeners.get(name)?.add(listener)],
      [
        `off${name}`,
        (listener?: Listener): unknown =>
          listener ? listeners.get(name)?.delete(listener) : listeners.get(name)?.clear(),
      ],
    ]),
  ) as Partial<Pick<Wx, `on${EventName}` | `off${EventName}`>>;

  const getWindowInfo = (): WechatMinigame.WindowInfo => {
    const { width, height, pixelRatio } = around.phone;
    return {
      pixelRatio,
      screenWidth: width,
      screenHeight: height,
      windowWidth: width,
      windowHeight: height,
      screenTop: 0,
      statusBarHeight: 0,
      safeArea: safeAreaOf(around.phone),
    };
  };
  const { platform } = around.phone;
  const device = {
    platform,
    system: platform === 'ios' ? 'iOS 16.0' : 'Windows 10',
    brand: platform === 'ios' ? 'iPhone' : 'microsoft',
    model: platform === 'ios' ? 'iPhone 13<iPhone14,5>' : 'microsoft',
    benchmarkLevel: -1,
  };
  const app = { language: around.phone.language, SDKVersion: around.phone.library, version: '8.0.60' };

  const calls = {
    getWindowInfo,
    getDeviceInfo: () => device as WechatMinigame.DeviceInfo,
    getAppBaseInfo: () => app as WechatMinigame.AppBaseInfo,
    getSystemInfoSync() {
      const info: Partial<WechatMinigame.SystemInfo> = {
        ...getWindowInfo(),
        ...device,
        ...app,
        deviceOrientation: around.phone.width > around.phone.height ? 'landscape' : 'portrait',
      };
      // The typings leave `devicePixelRatio` out, but the engine's adapter relies on it.
      return Object.assign(info as WechatMinigame.SystemInfo, { devicePixelRatio: around.phone.pixelRatio });
    },
    getDeviceBenchmarkInfo: (option) =>
      option?.success?.({ benchmarkLevel: -1, modelLevel: around.phone.modelLevel ?? 0, errMsg: 'ok' }),
    getMenuButtonBoundingClientRect: () => capsuleOf(around.phone),
    getLaunchOptionsSync: () =>
      ({
        query: around.query,
        scene: around.phone.isSinglePage ? 1154 : 1001,
      }) as WechatMinigame.LaunchOptionsGame,
    // The mode's clock is taken to be no finer than a web page's on iOS, which counts whole milliseconds.
    getPerformance: () => ({
      now: () => (around.isHighPerformance ? Math.floor(around.nowMs()) : around.nowMs() * 1000),
    }),
    createCanvas: () => around.createCanvas() as unknown as WechatMinigame.Canvas,
    createWorker: (path) => around.createWorker(path),
    showModal: (({ content }: WechatMinigame.ShowModalOption) =>
      around.showModal(content ?? '')) as Wx['showModal'],
    setPreferredFramesPerSecond(rate) {
      if (!(rate >= 1 && rate <= 60)) throw new Error(`setPreferredFramesPerSecond:fail ${rate}`);
    },
    env: { USER_DATA_PATH },
    getStorageSync: ((key: string) => disk.image.storage[key] ?? '') as Wx['getStorageSync'],
    setStorageSync: (key, value) => disk.store(key, value as string),
    removeStorageSync: (key) => void delete disk.image.storage[key],
    getFileSystemManager: () =>
      ({
        ...disk.createManager(),
        access: (option) => around.codePackage.access(option),
        readFile: (option) => around.codePackage.readFile(option),
      }) as WechatMinigame.FileSystemManager,
    loadSubpackage: (option) => around.codePackage.loadSubpackage(option),
    preDownloadSubpackage: (option) => around.codePackage.preDownloadSubpackage(option),
    createImage: () => around.pictures.createImage(),
    // Only the engine's adapter asks for this.
    getOpenDataContext: () => ({}) as WechatMinigame.OpenDataContext,
  } satisfies Partial<Wx>;

  return {
    wx: applyRules(
      {
        ...events,
        ...calls,
        ...services.createCalls(),
        ...around.sharing.createCalls(),
        ...around.phoneNetwork.createCalls(),
      },
      around.phone,
    ),
    emit(name, event): void {
      if (name === 'Show' || name === 'Hide') around.phoneNetwork.setHidden(name === 'Hide');
      listeners.get(name)?.forEach((listener) => listener(event as never));
    },
  };
}
