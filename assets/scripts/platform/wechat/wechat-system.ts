import type { SystemFacts } from '../../ports/diagnostics';
import type { Device } from '../../ports/platform';
import { readScreenSize } from './wechat-screen';

/** The scene of a launch in the single-page mode that Moments opens, where many calls are forbidden. */
const SINGLE_PAGE_SCENE = 1154;

interface System {
  readonly language: string;
  readonly platform: string;
  readonly benchmarkLevel: number;
  readonly SDKVersion: string;
}

/**
 * `getDeviceInfo` and `getAppBaseInfo` came with base library 2.25.3. `getSystemInfoSync` returns `{}` when it fails.
 */
function readSystem(): System {
  const { platform = '', benchmarkLevel = -1 }: Partial<System> =
    wx.getDeviceInfo?.() ?? wx.getSystemInfoSync();
  const { language = 'zh_CN', SDKVersion = '0.0.0' }: Partial<System> =
    wx.getAppBaseInfo?.() ?? wx.getSystemInfoSync();
  return { language, platform, benchmarkLevel, SDKVersion };
}

/**
 * Whether the base library is at least this version. Use it for changes in behaviour; to see whether a call exists,
 * test `wx` itself.
 */
export function hasLibrary(version: string): boolean {
  const rank = (text: string): number => text.split('.').reduce((sum, part) => sum * 1000 + Number(part), 0);
  return rank(readSystem().SDKVersion) >= rank(version);
}

export function isComputer(): boolean {
  return ['windows', 'mac', 'ohos_pc'].includes(readSystem().platform);
}

/** Whether the mouse arrives as mouse events. Outside Windows it arrives as touches. Cocos makes the same choice. */
export function hearsMouse(): boolean {
  return readSystem().platform === 'windows';
}

/** Maps WeChat's `modelLevel` to a power. Level 0 is a phone that WeChat has not rated. */
const POWER_BY_LEVEL: Partial<Record<number, Device['power']>> = { 1: 'high', 2: 'mid', 3: 'low' };

/** Asks for WeChat's rating of the phone, which came with base library 3.4.5 and covers iPhones too. */
export function ratePower(rated: (power: Device['power']) => void): void {
  wx.getDeviceBenchmarkInfo?.({
    success: ({ modelLevel }) => {
      const power = POWER_BY_LEVEL[modelLevel];
      if (power) rated(power);
    },
    fail: () => undefined,
  });
}

export function describeSystem(): SystemFacts {
  const { brand, model, system } = wx.getDeviceInfo?.() ?? wx.getSystemInfoSync();
  const { version, SDKVersion: library } = wx.getAppBaseInfo?.() ?? wx.getSystemInfoSync();
  const { isIOSHighPerformanceMode: isOn, isIOSHighPerformanceModePlus: isPlus } = GameGlobal;
  const wechat = { version, library, performanceMode: isPlus ? 'plus' : isOn ? 'on' : 'off' } as const;
  return { model: `${brand} ${model}`, system, wechat, ...readScreenSize() };
}

export function describeDevice(): Device {
  const { language, benchmarkLevel } = readSystem();
  // The score runs from 1 to about 50. It is −1 when unknown, as on iOS, and −2 or 0 for the weakest.
  const isWeak = benchmarkLevel !== -1 && benchmarkLevel < 18;
  return {
    language,
    touch: !hearsMouse(),
    savesFiles: isComputer() && wx.saveFileToDisk !== undefined,
    rotates: false,
    needsScreening: true,
    isPreview: wx.getLaunchOptionsSync().scene === SINGLE_PAGE_SCENE,
    power: isWeak ? 'low' : benchmarkLevel >= 36 ? 'high' : 'mid',
  };
}
