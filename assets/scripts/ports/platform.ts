/** What the game needs from a browser, from WeChat or from Node. */
import type { LoadBundle } from './bundles';
import type { SystemFacts } from './diagnostics';
import type { FileStore, PickedFile, Reply } from './files';
import type { Bitmap } from './frame';
import type { Network } from './network';
import type { SharingPort } from './sharing';
import type { Speaker } from './speaker';

/** A rectangle in CSS pixels, with y growing downwards. */
export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly w: number;
  readonly h: number;
}

export interface ScreenSize {
  /** CSS pixels. */
  readonly width: number;
  readonly height: number;
  /** Device pixels per CSS pixel. */
  readonly pixelRatio: number;
}

/** The parts of the screen that controls must stay out of, in CSS pixels. */
export interface Insets {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  /** Where WeChat's menu button, known as the capsule, covers the game. */
  readonly capsule: Rect | null;
}

export const NO_INSETS: Insets = { left: 0, top: 0, right: 0, bottom: 0, capsule: null };

export interface Device {
  /** A language tag in any spelling, such as `zh_CN` or `en-GB`. */
  readonly language: string;
  /** Whether play starts with touch controls; the first real input overrules it. */
  readonly touch: boolean;
  /** A first guess at how fast the device is. Measured frame times correct it. */
  readonly power: 'low' | 'mid' | 'high';
  /** Whether `offerFile` works. */
  readonly savesFiles: boolean;
  /** Whether the game turns with the device. A mini-game keeps the orientation that it was built with. */
  readonly rotates: boolean;
  /** Set where the rules of the store forbid showing other players' words unless they have been screened. */
  readonly needsScreening?: boolean;
  /** Set in the page that a post in WeChat's Moments opens, whose storage is not the game's. */
  readonly isPreview?: boolean;
}

export interface TextRequest {
  readonly title: string;
  readonly confirm: string;
  readonly value: string;
  readonly maxLength: number;
}

/** Sizes are in pixels, and the colour is a CSS colour. */
export interface TextStyle {
  readonly size: number;
  readonly maxWidth: number;
  readonly color: string;
}

export interface PlatformListener {
  visibilityChanged(visible: boolean): void;
  /** Keys and buttons that are down now may never report their release. */
  focusLost(): void;
  pointerLockChanged(locked: boolean): void;
  memoryWarning(): void;
  /** The system has rated the device, which replaces the guess in `Device`. It comes soon after the start, or never. */
  powerRated(power: Device['power']): void;
  /** A new version has been fetched. `apply` restarts the game in it. */
  updateReady(apply: () => void): void;
  /** Reports a key on platforms where the host does not listen for keys itself. */
  key(down: boolean, code: string): void;
}

/** Messages are bare buffers, the one kind that every WeChat version copies intact. */
export interface WorkerPort {
  /** The buffer is copied before this returns, so the caller may use it again. */
  send(message: ArrayBuffer): void;
  stop(): void;
}

export interface WorkerListener {
  received(message: ArrayBuffer): void;
  died(reason: string): void;
  /** The system ended it to free memory. Nothing was wrong with it, so another may be started. */
  reclaimed(): void;
}

export interface Platform {
  readonly device: Device;
  /** URL options, or the query that a mini-game was launched with. */
  readonly launchOptions: Readonly<Record<string, string>>;
  readonly files: FileStore;
  readonly speaker: Speaker;
  readonly sharing: SharingPort;
  readonly network: Network;
  readonly loadBundle: LoadBundle;
  /** Milliseconds since 1970. */
  date(): number;
  /** Milliseconds on a steady clock. */
  now(): number;
  /** Calls back once after a delay, and returns a function that cancels it. */
  after(ms: number, callback: () => void): () => void;
  insets(): Insets;
  listen(listener: PlatformListener): void;
  /** Locks or frees the mouse pointer, now or at the next click. The listener hears whether it was granted. */
  lockPointer(wanted: boolean): void;
  /** Null where there can be no worker. */
  startWorker(listener: WorkerListener): WorkerPort | null;
  /** Keeps these launch options from coming back with a reload. `launchOptions` itself does not change. */
  dropLaunchOptions(names: readonly string[]): void;
  /** Asks the system not to evict `files`. `done` is called once, at once or later. */
  requestPersistence(done: (granted: boolean) => void): void;
  loadSettings(): string | null;
  /** Stores synchronously, and returns false if that failed. */
  storeSettings(text: string): boolean;
  /** Brings up the system's keyboard. `done` is not called if the player backs out. */
  askText(request: TextRequest, done: (text: string) => void): void;
  /** Draws a line of text in the system's font. Returns null on a platform that has no canvas. */
  rasterise(text: string, style: TextStyle): Bitmap | null;
  /** No reply comes if the player backs out. */
  pickFile(reply: Reply<PickedFile>): void;
  /** The error has `blocked` set in a browser that allows no downloads, and `cancelled` if the player backs out. */
  offerFile(name: string, bytes: Uint8Array, reply: Reply<void>): void;
  /** Gives one short vibration. */
  vibrate(): void;
  keepScreenOn(on: boolean): void;
  restart(): void;
  /** Puts the script API at the global `fangcun`. */
  expose(api: object): void;
  warn(message: string): void;
  /** Passes on warnings and uncaught errors, until the function that it returns is called. */
  watchErrors(heard: (message: string) => void): () => void;
  describeSystem(): SystemFacts;
  /** Tells the player why the game cannot go on, without using the game's own renderer. */
  fatal(message: string): void;
  /** Stops calling the listener. */
  dispose(): void;
}
