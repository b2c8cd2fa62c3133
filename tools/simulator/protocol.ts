/** What passes between the simulator's page and the worker that stands in for WeChat. */

import type { DiskImage } from './disk';

export interface Phone {
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
  readonly language: string;
  readonly platform: 'ios' | 'windows';
  /** The version of WeChat's base library. */
  readonly library: string;
  /** CSS pixels that the notch takes from each side, and the home bar from the bottom. */
  readonly notch: number;
  readonly homeBar: number;
}

export const NEWEST_LIBRARY = '3.15.2';
/** The oldest that the game supports. */
export const OLDEST_LIBRARY = '2.10.1';

export const CAPSULE = { width: 87, height: 32, top: 8, margin: 10 } as const;

export interface Boot {
  readonly canvas: OffscreenCanvas;
  readonly files: Readonly<Record<string, string>>;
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
