/** Runs a mini-game package in a Web Worker: no DOM, a phone's globals only, `require` and a simulated `wx`. */
import { FRAME_PACER_SOURCE } from '../frame-pacer';
import type { GameJson } from '../../build/subpackages';
import { CodePackage, type Network } from './code-package';
import { Disk } from './disk';
import { STRIP_GLOBALS_SOURCE, stripGlobals } from './phone-globals';
import { type Boot, type Call, NEWEST_LIBRARY, type Phone, type Report } from './protocol';
import { createWx, type EventName, type Surroundings } from './wx';
import { PhoneNetwork } from './wx-network';
import { Pictures } from './wx-pictures';
import { Publishing } from './wx-publishing';
import { applyRules } from './wx-rules';
import { Services } from './wx-services';
import { Sharing } from './wx-sharing';

// The simulator keeps its own references to the globals that it is about to hide from the game.
const real = { Function, Worker, Blob, URL, performance };
const report: (message: Report) => void = self.postMessage.bind(self);
const scope = globalThis as unknown as Record<string, Record<string, (...args: unknown[]) => unknown>>;

function createRequire(
  codePackage: CodePackage,
  folder: string,
  loaded: Map<string, { exports: unknown }>,
  prelude: string,
): (path: string) => unknown {
  return (wanted) => {
    const path = new real.URL(
      wanted.endsWith('.js') ? wanted : `${wanted}.js`,
      `file:///${folder}`,
    ).pathname.slice(1);
    const source = codePackage.read(path);
    if (typeof source !== 'string') throw new Error(`module "${path}" is not defined`);
    let module = loaded.get(path);
    if (!module) {
      loaded.set(path, (module = { exports: {} }));
      const run = new real.Function(
        'require',
        'module',
        'exports',
        `${prelude}${source}\n//# sourceURL=${path}`,
      );
      run.call(
        undefined,
        createRequire(codePackage, path.replace(/[^/]*$/, ''), loaded, prelude),
        module,
        module.exports,
      );
    }
    return module.exports;
  };
}

/** As on a phone: one worker at a time, from the folder that game.json names, with every message copied. */
class Workers {
  private current: { worker: Worker; killed: (() => void)[] } | null = null;

  constructor(private readonly codePackage: CodePackage) {}

  create(path: string): WechatMinigame.Worker {
    const { workers } = JSON.parse(this.codePackage.read('game.json') as string) as GameJson;
    const script = this.codePackage.read(path);
    if (this.current) throw new Error('createWorker:fail exceed max concurrent workers limit');
    if (!path.startsWith(`${workers?.path}/`) || typeof script !== 'string')
      throw new Error(`createWorker:fail no ${path}`);
    const prelude = `const worker = ((post, listen) => ({
      postMessage: (message) => post(message),
      onMessage: (listener) => listen('message', (event) => listener(event.data)),
    }))(postMessage.bind(self), addEventListener.bind(self));${STRIP_GLOBALS_SOURCE}`;
    const worker = new real.Worker(real.URL.createObjectURL(new real.Blob([prelude, script])));
    const killed: (() => void)[] = [];
    this.current = { worker, killed };
    const facade: Partial<WechatMinigame.Worker> = {
      postMessage: (message) => worker.postMessage(message),
      onMessage: (listener) => (worker.onmessage = (event): void => listener(event.data as never)),
      onProcessKilled: (listener) => killed.push(listener as () => void),
      terminate: () => this.stop(),
    };
    return facade as WechatMinigame.Worker;
  }

  /** What iOS does when it wants the memory back. */
  kill(): void {
    const listeners = this.current?.killed ?? [];
    this.stop();
    for (const listener of listeners) listener();
  }

  private stop(): void {
    this.current?.worker.terminate();
    this.current = null;
  }
}

function boot({ canvas, files, phone, query, diskImage }: Boot): void {
  const codePackage: CodePackage = new CodePackage(files, (path) => requireFromRoot(path));
  const { iOSHighPerformance } = JSON.parse(files['game.json'] as string) as GameJson;
  const isHighPerformance = phone.platform === 'ios' && phone.allowsHighPerformance && iOSHighPerformance;
  // That mode runs every script as strict, whatever the script says.
  const requireFromRoot = createRequire(codePackage, '', new Map(), isHighPerformance ? '"use strict";' : '');
  const disk = new Disk(diskImage);
  disk.numbersErrors = phone.library === NEWEST_LIBRARY;
  const services = new Services(disk, phone);
  const pictures = new Pictures(disk, codePackage);
  const sharing = new Sharing(disk, services, pictures);
  const phoneNetwork = new PhoneNetwork();
  const workers = new Workers(codePackage);
  const canvases = [Object.assign(canvas, { width: phone.width, height: phone.height })];
  const around: Surroundings = {
    phone,
    query,
    codePackage,
    disk,
    services,
    pictures,
    sharing,
    phoneNetwork,
    isHighPerformance,
    nowMs: () => real.performance.now(),
    createCanvas: () => canvases.pop() ?? pictures.createCanvas(),
    createWorker: (path) => workers.create(path),
    showModal: (modal) => report({ modal }),
  };
  const { wx, emit } = createWx(around);
  const publishing = new Publishing();
  Object.assign(wx, applyRules(publishing.createCalls(), phone));
  const simulator = {
    emit: (name: EventName, event: unknown) => emit(name, event),
    resize(resized: Phone): void {
      around.phone = resized;
      emit('WindowResize', { windowWidth: resized.width, windowHeight: resized.height });
    },
    resizeSilently: (resized: Phone) => void (around.phone = resized),
    killWorker: () => workers.kill(),
    /** Hides the game and takes the disk as it is before any timer or promise can run. */
    swipeAway(): unknown {
      emit('Hide', {});
      return JSON.parse(JSON.stringify(disk.image));
    },
    setQuota: (bytes: number) => void (disk.quota = bytes),
    setNetwork(network: Network): void {
      codePackage.setNetwork(network);
      phoneNetwork.setUp(network === 'up');
      publishing.isOnline = network === 'up';
    },
    cutOffNetwork: () => phoneNetwork.cutOff(),
    setUser: (user: string) => void (phoneNetwork.user = user),
    takeRequests: () => phoneNetwork.log.splice(0),
    subpackageRequests: () => codePackage.requests,
    require: (path: string) => void requireFromRoot(path),
    typeText: (text: string) => services.typeText(text),
    chooseChatFile: (bytes: number[], name?: string) => services.chooseChatFile(bytes, name),
    setAgrees: (agrees: boolean) => void (services.agrees = agrees),
    allowAlbum: () => sharing.allowAlbum(),
    chooseAction: (index: number) => sharing.chooseAction(index),
    chooseAlbumPicture: (bytes: number[]) => sharing.chooseAlbumPicture(bytes),
    shareFromMenu: () => sharing.shareFromMenu(),
    shareToMoments: () => sharing.shareToMoments(),
    readClipboard: () => sharing.clipboard,
    takeCards: () => sharing.cards.splice(0),
    takeAlbum: () => sharing.album.splice(0),
    setHasVideos: (hasVideos: boolean) => void (publishing.hasVideos = hasVideos),
    closeVideo: (isEnded: boolean) => publishing.closeVideo(isEnded),
    takeReports: () => publishing.reports.splice(0),
    deliverUpdate: () => services.deliverUpdate(),
    takeLog: () => services.log.splice(0),
    loseContext: () => canvas.getContext('webgl')?.getExtension('WEBGL_lose_context')?.loseContext(),
    evaluate: (source: string): unknown => new real.Function(`return ${source}`).call(undefined),
    typeOf: (name: string) => typeof scope[name],
    setLive: (isLive: boolean) => void Object.assign(scope.framePacer, { isLive }),
    read: (name: string): unknown => JSON.parse(JSON.stringify(scope[name] ?? null)),
  };
  new real.Function(FRAME_PACER_SOURCE).call(undefined);
  const { framePacer } = scope;
  stripGlobals();
  Object.assign(globalThis, { framePacer, wx, GameGlobal: globalThis, simulator });
  if (isHighPerformance) Object.assign(globalThis, { isIOSHighPerformanceMode: true });
  // The benchmark of the start counts from this mark.
  console.timeStamp('script');
  requireFromRoot('game.js');
}

async function answer({ id, target, name, args }: Call): Promise<void> {
  try {
    report({ id, value: await scope[target][name](...args) });
  } catch (error) {
    report({ id, error: String(error) });
  }
}

self.addEventListener('error', (event) =>
  report({ uncaught: (event.error as Error | null)?.stack ?? event.message }),
);
self.addEventListener('unhandledrejection', (event) =>
  report({ uncaught: String((event.reason as Error).stack) }),
);
self.addEventListener('message', ({ data }: MessageEvent<Boot | Call>) => {
  if ('canvas' in data) boot(data);
  else void answer(data);
});
