import { JobServer } from '../../../assets/scripts/client/jobs/job-server';
import type { PickedFile, Reply } from '../../../assets/scripts/ports/files';
import type { Bitmap } from '../../../assets/scripts/ports/frame';
import {
  NO_INSETS,
  type Insets,
  type Platform,
  type WorkerListener,
  type WorkerPort,
} from '../../../assets/scripts/ports/platform';
import type { SharingPort } from '../../../assets/scripts/ports/sharing';
import '../../../hosts/node/all-bundles';
import { NodePlatform } from '../../../hosts/node/node-platform';
import type { Random } from '../random';
import { FlakyNetwork } from './network';
import { SlowStore } from './slow-store';

const TYPED = ['', '  ', '7', '-42', '桃花源 🌸', 'a/../b', '方寸'.repeat(150)];
/** The clock moves by this each time that it is read, so a frame's budget is the same work on any machine. */
const MS_PER_READING = 0.2;
const FIRST_DATE = 1.8e12;

/** Stands for every photo and screenshot. */
export const PICTURE: Bitmap = {
  width: 40,
  height: 24,
  pixels: new Uint8Array(40 * 24 * 4).map((_, i) => (i % 4 === 3 ? 255 : i >> 4)),
  version: 0,
};

/** A device with no real clock or thread. What a real one answers later, this answers between frames. */
export class Phone extends NodePlatform {
  override readonly device = {
    language: 'zh',
    touch: true,
    power: 'low',
    savesFiles: true,
    rotates: true,
  } as const;
  override readonly sharing: SharingPort = {
    sends: true,
    listen: () => undefined,
    linkTo: (query) => `?${query}`,
    send: (_, reply) => void this.after(100, () => reply(null)),
    savePicture: (_, __, reply) => void this.after(100, () => reply(null)),
    pickPicture: (_, reply) =>
      void this.after(300, () => reply(null, { size: 1000, decode: (_, done) => done(null, PICTURE) })),
    copyText: (text, reply) => {
      this.clipboard = text;
      reply(null);
    },
    pasteText: (reply) => void this.after(100, () => reply(null, this.clipboard)),
  };
  readonly warnings: string[] = [];
  safeArea: Insets = NO_INSETS;
  private time = 0;
  private timers: { due: number; act: () => void }[] = [];
  private clipboard = '';
  private isLocked = false;
  private lastFile: Uint8Array = new Uint8Array(0);

  /** With `server`, the game runs on a page of that server, whose address has this query. */
  constructor(
    private readonly random: Random,
    server?: string,
    query: Readonly<Record<string, string>> = {},
    readonly store = new SlowStore(),
  ) {
    super(store, server ? new FlakyNetwork(server, (ms, act) => this.after(ms, act)) : undefined, query);
  }

  override lockPointer = (wanted: boolean): void =>
    void this.after(0, () => {
      if (wanted !== this.isLocked) this.listener?.pointerLockChanged((this.isLocked = wanted));
    });

  override askText: Platform['askText'] = ({ maxLength }, done) =>
    void this.after(this.random.between(0, 500), () => done(this.random.pick(TYPED).slice(0, maxLength)));

  pass(ms: number): void {
    const now = (this.time += ms);
    this.store.answer(this.random.whole(0, 8));
    for (const timer of this.timers.filter(({ due }) => due <= now)) {
      const index = this.timers.indexOf(timer);
      if (index >= 0) this.timers.splice(index, 1)[0].act();
    }
  }

  override date(): number {
    return FIRST_DATE + Math.floor(this.time);
  }

  override now(): number {
    return (this.time += MS_PER_READING);
  }

  override after(ms: number, act: () => void): () => void {
    const timer = { due: this.time + ms, act };
    this.timers.push(timer);
    return () => void (this.timers = this.timers.filter((other) => other !== timer));
  }

  override insets(): Insets {
    return this.safeArea;
  }

  override offerFile(_name: string, bytes: Uint8Array, reply: Reply<void>): void {
    this.lastFile = bytes;
    this.after(100, () => reply(null));
  }

  /** The player picks whatever the game last gave them, whether or not it is what was asked for. */
  override pickFile(reply: Reply<PickedFile>): void {
    const bytes = this.lastFile;
    this.after(300, () =>
      reply(null, { name: '小屋.vox', size: bytes.length, read: (done) => done(null, bytes) }),
    );
  }

  override startWorker(listener: WorkerListener): WorkerPort {
    const server = new JobServer();
    let isStopped = false;
    return {
      send: (message): void => {
        const copy = message.slice(0);
        this.after(0, () => isStopped || listener.received(server.answer(copy)));
      },
      stop: () => void (isStopped = true),
    };
  }

  override warn(message: string): void {
    this.warnings.push(message);
  }

  override fatal(message: string): void {
    this.warnings.push(message);
  }

  override dispose(): void {
    super.dispose();
    this.timers = [];
    this.isLocked = false;
  }
}
