/** What passes between the simulator's page and the worker that stands in for WeChat. */

import type { PackageFiles } from './code-package';
import type { DiskImage } from './disk';

export interface Phone {
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
  readonly language: string;
  readonly platform: 'ios' | 'windows';
  /** The version of WeChat's base library. */
  readonly library: string;
  /** WeChat's rating: 1 is high, 2 mid and 3 low. Without one the phone is unrated. */
  readonly modelLevel?: number;
  /** The publisher has switched on iOS's high-performance mode in WeChat's console. game.json must ask for it too. */
  readonly allowsHighPerformance?: boolean;
  /** The game was opened in the single-page mode of Moments. */
  readonly isSinglePage?: boolean;
  /** CSS pixels that the notch takes from each side, or from the top in portrait, and the home bar from the bottom. */
  readonly notch: number;
  readonly homeBar: number;
}

export const NEWEST_LIBRARY = '3.15.2';
/** The oldest that the game supports. */
export const OLDEST_LIBRARY = '2.10.1';

type Edges = Record<'left' | 'top' | 'right' | 'bottom' | 'width' | 'height', number>;

const CAPSULE = { width: 87, height: 32, top: 8, margin: 10 } as const;

export function safeAreaOf({ width, height, notch, homeBar }: Phone): Edges {
  const [left, top] = width > height ? [notch, 0] : [0, notch];
  const [right, bottom] = [width - left, height - homeBar];
  return { left, top, right, bottom, width: right - left, height: bottom - top };
}

/** WeChat's menu button. */
export function capsuleOf(phone: Phone): Edges {
  const { width, height } = CAPSULE;
  const safeArea = safeAreaOf(phone);
  const [right, top] = [safeArea.right - CAPSULE.margin, safeArea.top + CAPSULE.top];
  return { left: right - width, top, right, bottom: top + height, width, height };
}

export interface Boot {
  readonly canvas: OffscreenCanvas;
  readonly files: PackageFiles;
  readonly phone: Phone;
  readonly query: Record<string, string>;
  /** What an earlier run left on the phone. */
  readonly diskImage?: DiskImage;
}

/** A call to a function of an object in the game's global scope. */
export interface Call {
  readonly id: number;
  readonly target: 'fangcun' | 'simulator' | 'framePacer';
  readonly name: string;
  readonly args: unknown[];
}

export type Report =
  | { readonly id: number; readonly value?: unknown; readonly error?: string }
  | { readonly uncaught: string }
  | { readonly modal: string };
