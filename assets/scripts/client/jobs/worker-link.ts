import type { Platform, WorkerPort } from '../../ports/platform';
import { BLOCK_LIST } from '../../registry/blocks/block-table';
import { CELL_MESHES } from '../../render/meshing/models/cell-mesh';
import type { Chunk } from '../../voxel/chunk';
import type { World } from '../../voxel/world';
import { areaOfChunk } from '../../worldgen/area';
import type { Job, JobBoard } from './job';
import type { JobContext } from './job-context';
import {
  chunksToMesh,
  MeshRequestWriter,
  readBytes,
  readHeader,
  readMesh,
  readMissing,
  readTile,
  writeBytes,
  writeCellMeshes,
  writeSetup,
} from './messages';
import { PROBE_HEADER } from './probe';

/** Jobs that the worker may hold at once: enough to keep it busy, but few, since their order cannot change later. */
const MOST_IN_FLIGHT = 8;

/** A system that reclaims the worker more often than this in one world has no memory to spare for it. */
const MOST_RESTARTS = 5;

const NO_BYTES = new Uint8Array(0);

/** The game's side of the worker. */
export class WorkerLink {
  /** The worker is given jobs only once its probe has matched the main thread's. */
  state: 'starting' | 'ready' | 'gone' = 'starting';
  /** Jobs that it took and did not finish, for the main thread or a worker to run again. */
  private readonly abandoned: Job[] = [];
  /** Called once, when it next answers or dies. */
  onNews: (() => void) | null = null;
  private port: WorkerPort | null = null;
  private restarts = 0;
  private readonly inFlight = new Map<number, Job>();
  private readonly replies: ArrayBuffer[] = [];
  private readonly area: Chunk[] = [];
  private readonly meshRequests = new MeshRequestWriter();
  /** The laying out of places that the first reply waits for. */
  private planning: Generator<void, void> | undefined;
  private lastId = 0;
  private blocksSent = 0;
  /** The cells whose meshes it has asked for, and those meshes that have been made for it but not yet sent. */
  private wantedCells: number[] = [];
  private readonly unsentMeshes = new Map<number, Int32Array>();
  private theirProbe: Uint8Array | null = null;
  private ourProbe: Uint8Array | null = null;

  constructor(
    private readonly platform: Platform,
    private readonly context: Pick<JobContext, 'spec' | 'landCells' | 'generator'>,
    private readonly world: World,
    private readonly board: JobBoard,
  ) {
    this.start();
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
    if (this.state !== 'starting' || this.theirProbe === null) return;
    if (ours.join() === this.theirProbe.join()) this.state = 'ready';
    else this.giveUp('its results differ from the game’s; run `npm install` to bake it again');
  }

  /** The job to run next, here or on the main thread. Abandoned jobs come before the board's. */
  nextJob(): Job | null {
    let job: Job | null;
    do job = this.abandoned.shift() ?? this.board.next();
    while (job?.cancelled);
    return job;
  }

  /** Sends the next job, or prepares what the worker lacked for an earlier one. False if there is nothing to do now. */
  sendNext(): boolean {
    if (this.wantedCells.length > 0) {
      this.supplyCellMesh();
      return true;
    }
    const job = this.state === 'ready' && this.inFlight.size < MOST_IN_FLIGHT ? this.nextJob() : null;
    if (!job) return false;
    // A chunk that has just been read may hold blocks that no pack defines, which are registered as they are met.
    if (this.blocksSent < BLOCK_LIST.length) this.sendBlocks('blocks');
    const header = { kind: job.kind, id: ++this.lastId, cx: job.cx, cz: job.cz, floor: job.floor };
    const isMeshing = job.kind === 'detailed' || job.kind === 'simple';
    this.inFlight.set(header.id, job);
    this.port?.send(
      isMeshing && this.world.gatherArea(job.cx, job.cz, this.area)
        ? this.meshRequests.write(header, chunksToMesh(this.area, job.kind))
        : writeBytes(header, job.input ?? NO_BYTES),
    );
    return true;
  }

  /** Gives the board one result. False if none has arrived. */
  deliverNext(): boolean {
    if (this.replies.length === 0) return false;
    const reply = this.replies[0];
    const { id, kind } = readHeader(reply);
    const job = this.inFlight.get(id);
    if (job?.kind === 'load' && !job.input && this.stepPlanning(job)) return true;
    this.replies.shift();
    this.inFlight.delete(id);
    if (!job || job.cancelled) return true;
    if (kind === 'missing') {
      this.wantedCells = this.wantedCells.concat(readMissing(reply));
      this.abandoned.push(job);
    } else if (job.kind === 'load') {
      const chunk = this.world.createChunk(job.cx, job.cz);
      chunk.unpack(readBytes(reply), 0);
      this.board.loaded(job, chunk);
    } else if (job.kind === 'far') {
      this.board.finished(job, readBytes(reply));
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
    this.replies.length = this.wantedCells.length = 0;
    this.unsentMeshes.clear();
    this.planning = undefined;
    this.announce();
  }

  /**
   * The rules ask for a new chunk's loot and creatures as it arrives, which needs the layout of its places on this
   * thread too. This does a slice of that, and is false once there is none left.
   */
  private stepPlanning({ cx, cz }: Job): boolean {
    this.planning ??= this.context.generator.landscape.preparePlaces?.(areaOfChunk(cx, cz));
    if (this.planning?.next().done) this.planning = undefined;
    return this.planning !== undefined;
  }

  private start(): void {
    // A worker that has been replaced may still have messages on their way.
    const { restarts } = this;
    const isCurrent = (): boolean => this.restarts === restarts && this.state !== 'gone';
    this.theirProbe = null;
    this.port = this.platform.startWorker({
      received: (message) => isCurrent() && this.received(message),
      died: (reason) => isCurrent() && this.giveUp(reason),
      reclaimed: () => isCurrent() && this.restart(),
    });
    this.state = this.port ? 'starting' : 'gone';
    this.blocksSent = 0;
    this.sendBlocks('start');
  }

  private sendBlocks(kind: 'start' | 'blocks'): void {
    const { spec, landCells } = this.context;
    this.port?.send(
      writeSetup({ ...PROBE_HEADER, kind }, spec, BLOCK_LIST.slice(this.blocksSent), landCells),
    );
    this.blocksSent = BLOCK_LIST.length;
  }

  /** Making one mesh is a slice of work. They are sent together. */
  private supplyCellMesh(): void {
    const cell = this.wantedCells.pop() as number;
    this.unsentMeshes.set(cell, CELL_MESHES.of(cell));
    if (this.wantedCells.length > 0) return;
    this.port?.send(writeCellMeshes(this.unsentMeshes));
    this.unsentMeshes.clear();
  }

  private restart(): void {
    if (this.restarts++ === MOST_RESTARTS) return this.giveUp('the system keeps reclaiming it');
    this.stop();
    this.start();
  }

  private received(message: ArrayBuffer): void {
    const { kind } = readHeader(message);
    if (kind === 'blocks' || kind === 'meshes') return;
    if (this.state === 'ready') this.replies.push(message);
    else {
      this.theirProbe = readBytes(message);
      if (this.ourProbe) this.compareProbe(this.ourProbe);
    }
    this.announce();
  }

  private announce(): void {
    const listener = this.onNews;
    this.onNews = null;
    listener?.();
  }
}
