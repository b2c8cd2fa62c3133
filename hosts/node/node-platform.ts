import { Worker } from 'node:worker_threads';
import { BasePlatform } from '../../assets/scripts/platform/base-platform';
import type { SystemFacts } from '../../assets/scripts/ports/diagnostics';
import type { FileStore, PickedFile, Reply } from '../../assets/scripts/ports/files';
import type { Network } from '../../assets/scripts/ports/network';
import {
  type Device,
  type Insets,
  NO_INSETS,
  type Platform,
  type PlatformListener,
  type WorkerListener,
  type WorkerPort,
} from '../../assets/scripts/ports/platform';
import type { SharingPort } from '../../assets/scripts/ports/sharing';
import type { Speaker } from '../../assets/scripts/ports/speaker';
import { MemoryStore } from '../../assets/scripts/storage/memory-store';
import { WORKER_SOURCE } from '../baked/worker-source';
import { NodeNetwork } from './node-network';

/** Gives the baked worker the `self` that it has in a browser. */
const WORKER_PRELUDE = `
const { parentPort } = require('node:worker_threads');
const self = { postMessage: (message, { transfer }) => parentPort.postMessage(message, transfer) };
parentPort.on('message', (data) => self.onmessage({ data }));
`;

function ignore(): void {
  // Nothing here can be seen, heard or felt.
}

function refuse(_: unknown, reply: Reply<never>): void {
  reply(new Error('There is nobody to share with.'));
}

/** Runs the game with no screen, as a phone with no notch. */
export class NodePlatform extends BasePlatform implements Platform {
  readonly device: Device = { language: 'en', touch: true, power: 'mid', savesFiles: false, rotates: true };
  readonly speaker: Speaker = { addFile: ignore, play: ignore, loop: ignore };
  readonly sharing: SharingPort = {
    sends: false,
    listen: ignore,
    linkTo: (query) => `?${query}`,
    send: refuse,
    savePicture: (name, _, reply) => refuse(name, reply),
    pickPicture: refuse,
    copyText: refuse,
    pasteText: (reply) => refuse(null, reply),
  };
  /** A program in Node imports the bundles that it needs, as all-bundles.ts does, and so never waits for one. */
  loadBundle: Platform['loadBundle'] = (_, reply) => reply(null);
  /** A script has no hands, no keyboard and no screen. */
  lockPointer: (wanted: boolean) => void = ignore;
  askText: Platform['askText'] = ignore;
  vibrate: () => void = ignore;
  keepScreenOn: (on: boolean) => void = ignore;
  restart: () => void = ignore;
  dropLaunchOptions: Platform['dropLaunchOptions'] = ignore;
  private readonly values = new Map<string, string>();

  /** Nothing here calls it, but tests and benchmarks do. */
  listener: PlatformListener | null = null;

  constructor(
    readonly files: FileStore = new MemoryStore(),
    readonly network: Network = new NodeNetwork(),
    readonly launchOptions: Readonly<Record<string, string>> = {},
  ) {
    super();
  }

  now(): number {
    return performance.now();
  }

  insets(): Insets {
    return NO_INSETS;
  }

  listen(listener: PlatformListener): void {
    this.listener = listener;
  }

  rasterise(): null {
    return null;
  }

  pickFile(reply: Reply<PickedFile>): void {
    reply(new Error('There is nobody to pick a file.'));
  }

  offerFile(_name: string, _bytes: Uint8Array, reply: Reply<void>): void {
    reply(new Error('There is nobody to take a file.'));
  }

  expose(api: object): void {
    Object.assign(globalThis, { fangcun: api });
  }

  describeSystem(): SystemFacts {
    return { model: 'Node', system: process.version, width: 0, height: 0, pixelRatio: 1 };
  }

  fatal(message: string): void {
    console.error(message);
  }

  dispose(): void {
    this.listener = null;
  }

  /** An uncaught error ends the program. */
  protected watchUncaught(): () => void {
    return ignore;
  }

  protected createWorker(listener: WorkerListener): WorkerPort {
    const worker = new Worker(WORKER_PRELUDE + WORKER_SOURCE, { eval: true });
    worker.on('message', (message: ArrayBuffer) => listener.received(message));
    worker.on('error', (error: Error) => listener.died(error.message));
    worker.on('exit', () => listener.died('it exited'));
    // Copied, as WeChat does. Node would count a transferred buffer as ours until the worker collected it.
    return { send: (message) => worker.postMessage(message), stop: () => void worker.terminate() };
  }

  protected readValue(key: string): string | null {
    return this.values.get(key) ?? null;
  }

  protected writeValue(key: string, value: string): void {
    this.values.set(key, value);
  }
}
