import type { Platform, WorkerPort } from '../../ports/platform';
import type { Chunk } from '../../world/chunk';
import type { World } from '../../world/world';
import type { Job, JobBoard } from './job';
import { ChunkPacker, readBytes, readHeader, readMesh, readTile, writeBytes, writeRecipe } from './messages';
import { PROBE_HEADER } from './probe';
import type { WorldRecipe } from './workshop';

/** Enough to keep the worker busy between frames, and few enough that priorities stay fresh. */
const MOST_IN_FLIGHT = 8;

const NO_BYTES = new Uint8Array(0);

/** The game's side of the worker. */
export class WorkerLink {
  /** It takes jobs only once its probe has matched the main thread's. */
  state: 'starting' | 'ready' | 'gone' = 'starting';
  /** Jobs it took and will never finish, for the main thread to run. */
  readonly abandoned: Job[] = [];
  /** Called once, when it next answers or dies. */
  onNews: (() => void) | null = null;
  private readonly port: WorkerPort | null;
  private readonly inFlight = new Map<number, Job>();
  private readonly replies: ArrayBuffer[] = [];
  private readonly packer = new ChunkPacker();
  private readonly area: Chunk[] = [];
  private lastId = 0;
  private theirProbe: Uint8Array | null = null;
  private ourProbe: Uint8Array | null = null;

  constructor(
    private readonly platform: Platform,
    source: string,
    recipe: WorldRecipe,
    private readonly world: World,
    private readonly board: JobBoard,
  ) {
    this.port = platform.startWorker(source, {
      received: (message) => this.received(message),
      died: (reason) => this.giveUp(reason),
    });
    if (this.port) this.port.send(writeRecipe(PROBE_HEADER, recipe));
    else this.state = 'gone';
  }

  /** Whether it owes an answer that has not arrived. */
  get isAwaited(): boolean {
    return this.state === 'starting' ? this.theirProbe === null : this.inFlight.size > this.replies.length;
  }

  get needsOurProbe(): boolean {
    return this.state === 'starting' && this.theirProbe !== null && this.ourProbe === null;
  }

  compareProbe(ours: Uint8Array): void {
    this.ourProbe = ours;
    if (this.state !== 'starting') return;
    if (ours.join() === this.theirProbe?.join()) this.state = 'ready';
    else this.giveUp('its results differ from the game’s; run `npm install` to bake it again');
  }

  /** Sends the board's next job. False if there is none, or no room for one. */
  sendNext(): boolean {
    const job = this.state === 'ready' && this.inFlight.size < MOST_IN_FLIGHT ? this.board.next() : null;
    if (!job) return false;
    const header = { kind: job.kind, id: ++this.lastId, cx: job.cx, cz: job.cz };
    let body = job.input ?? NO_BYTES;
    if (job.kind !== 'load' && job.kind !== 'horizon' && this.world.gatherArea(job.cx, job.cz, this.area))
      body = this.packer.pack(this.area);
    this.inFlight.set(header.id, job);
    this.port?.send(writeBytes(header, body));
    return true;
  }

  /** Gives the board one result. False if none has arrived. */
  deliverNext(): boolean {
    const reply = this.replies.shift();
    if (!reply) return false;
    const { id } = readHeader(reply);
    const job = this.inFlight.get(id);
    this.inFlight.delete(id);
    if (!job || job.cancelled) return true;
    if (job.kind === 'load') {
      const chunk = this.world.createChunk(job.cx, job.cz);
      chunk.unpack(readBytes(reply), 0);
      this.board.loaded(job, chunk);
    } else if (job.kind === 'horizon') {
      this.board.built(job, readTile(reply));
    } else {
      this.board.meshed(job, job.kind, readMesh(reply));
    }
    return true;
  }

  giveUp(reason: string): void {
    if (this.state === 'gone') return;
    this.platform.warn(`The world is now built on the main thread, because the worker failed: ${reason}`);
    this.stop();
  }

  stop(): void {
    if (this.state === 'gone') return;
    this.state = 'gone';
    this.port?.stop();
    this.inFlight.forEach((job) => this.abandoned.push(job));
    this.inFlight.clear();
    this.replies.length = 0;
    this.announce();
  }

  private received(message: ArrayBuffer): void {
    if (this.state === 'starting') this.theirProbe = readBytes(message);
    else if (this.state === 'ready') this.replies.push(message);
    this.announce();
  }

  private announce(): void {
    const listener = this.onNews;
    this.onNews = null;
    listener?.();
  }
}
