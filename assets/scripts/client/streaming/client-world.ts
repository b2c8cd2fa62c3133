import { finish } from '../../core/finish';
import type { Platform } from '../../ports/platform';
import { builtQuads, ChunkMeshes } from '../../render/chunks/chunk-meshes';
import { MeshPatcher } from '../../render/chunks/mesh-patcher';
import { ShadowMap } from '../../render/shadows/shadow-map';
import type { Simulation } from '../../sim/simulation';
import type { FarSupply } from '../../storage/far/far-supply';
import type { ChunkArchive } from '../../storage/worlds/chunk-archive';
import { type Chunk, FULL_SKY } from '../../voxel/chunk';
import { ChunkGrid } from '../../voxel/chunk-grid';
import { ColumnLighter } from '../../voxel/light/column-light';
import { LightEngine } from '../../voxel/light/light-engine';
import { World } from '../../voxel/world';
import type { Landscape } from '../../worldgen/landscape';
import { FarStreamer } from '../far/far-streamer';
import type { Job, JobBoard } from '../jobs/job';
import type { JobContext } from '../jobs/job-context';
import { JobRunner } from '../jobs/job-runner';
import type { Quality } from '../settings/quality';
import { ChunkStreamer } from './chunk-streamer';
import { HorizonStreamer } from './horizon-streamer';
import { LandBudget } from './land-budget';
import { TownLimiter } from './town-limiter';

/** Mesh bytes that jobs and patches of light may hand the host in one frame. */
const UPLOAD_BUDGET = 384 * 1024;
/** Cells of light in one slice of work. */
const LIGHT_SLICE = 120;
/** The slices for which jobs wait on the light at a new chunk's borders. Edits may keep the light busy for good. */
const JOIN_SLICES = 30;
/** Play begins once the columns within this radius are meshed, which is 3×3 of them. */
export const WALKABLE_RADIUS = 1.5;
/** The holder of the ticket that keeps the chunks in view. */
const VIEW = 'view';

/** Where the chunks that differ from the seed's come from: the archive when playing alone, and otherwise the room. */
export type ChunkSupply = Pick<
  ChunkArchive,
  'landmarks' | 'find' | 'step' | 'update' | 'surveyNext' | 'finishReads'
> & {
  /** Hears of the circle in which chunks are kept, whenever it changes. */
  follow?(cx: number, cz: number, radius: number): void;
};

/**
 * The land around the player as it is seen: its light, meshes, shadows and far view. It shares its chunks with the
 * simulation. It holds a ticket for those in view, and makes them itself, since it can do that in a worker.
 */
export class ClientWorld {
  readonly world = new World();
  /** The chunks of `world` that are in view. Only these have light and meshes. */
  readonly lit = new ChunkGrid();
  readonly meshes = new ChunkMeshes();
  readonly streamer: ChunkStreamer;
  readonly horizon = new HorizonStreamer(this.meshes, (cx, cz, chunks) =>
    this.supply?.landmarks.within(cx, cz, chunks),
  );
  /** Its work is no part of `pending`, and waits until the land is whole. */
  readonly far = new FarStreamer(this.meshes);
  readonly shadows = new ShadowMap(this.world, this.horizon.tiles, this.lit);
  readonly patcher = new MeshPatcher(this.world, this.meshes, this.lit);
  readonly light = new LightEngine(this.world, this.patcher, this.lit);
  readonly budget = new LandBudget();
  readonly limiter = new TownLimiter();
  /** Null between worlds. */
  jobs: JobRunner | null = null;
  /** From when the view has holes until it is complete, or the player walks on or builds. */
  isCatchingUp = true;
  private simulation: Simulation | null = null;
  private supply: ChunkSupply | null = null;
  /** For chunks that come into view already loaded. The jobs' own may be in the middle of another chunk. */
  private lighter: ColumnLighter | null = null;
  /** Slices for which jobs will still wait on the light at a new chunk's borders. */
  private joinSlices = 0;
  /** From a section write until its light and patches are done. */
  private hasUnsettledSections = false;
  private jobsStarted = 0;
  private uploadLimit = 0;
  private drawnCover = 0;
  private drawnTiles = 0;
  private framesSinceStep = Infinity;

  constructor(
    private readonly platform: Platform,
    private readonly wantsWorker: boolean,
  ) {
    this.world.listen(({ kind, chunk }) => {
      if (this.lit.chunkAt(chunk.cx, chunk.cz) === null) return;
      this.isCatchingUp = false;
      this.budget.noteEdit();
      if (kind !== 'section') return;
      this.budget.noteSectionWrite();
      this.hasUnsettledSections = true;
    });
    this.streamer = new ChunkStreamer(this.world, this.lit, this.meshes, {
      findStored: (cx, cz) => this.supply?.find(cx, cz),
      loaded: (chunk, stored) => {
        this.lit.add(chunk);
        this.simulation?.chunks.add(chunk, stored);
        this.joinLight(chunk);
      },
      leftView: (chunk) => this.dropFromView(chunk),
      moved: (cx, cz, radius) => {
        this.simulation?.chunks.setTicket(VIEW, { cx, cz, radius, keepRadius: radius, isSupplied: true });
        this.supply?.follow?.(cx, cz, radius);
      },
    });
  }

  /** Null between worlds. */
  get landscape(): Landscape | null {
    return this.simulation && this.simulation.environment.landscape;
  }

  get pending(): number {
    const others = Number(this.light.pending > 0) + Number(this.shadows.isBehind);
    return this.streamer.pending + this.horizon.pending + this.patcher.pending + others;
  }

  /** Whether any chunk, mesh or tile of the far view is still to be made. */
  get isStreaming(): boolean {
    return this.streamer.pending + this.horizon.pending > 0;
  }

  /** Whether the columns round the player can be drawn. */
  get isWalkable(): boolean {
    return this.streamer.countHoles(WALKABLE_RADIUS) === 0;
  }

  /** False while holes or the results of an edit are waiting to be drawn. */
  get hasSpareTime(): boolean {
    return !this.isCatchingUp && !this.budget.isRebuilding;
  }

  /** False once this frame has made all the mesh bytes that it may. */
  get mayUpload(): boolean {
    return this.meshes.bytesInstalled < this.uploadLimit;
  }

  /** Whether other columns or tiles are drawn than in the last frame, so that drawing must copy the far view again. */
  get hasNewFarView(): boolean {
    const isNew =
      this.meshes.coverVersion !== this.drawnCover || this.horizon.tiles.version !== this.drawnTiles;
    return isNew && !this.isCatchingUp;
  }

  /** `simulation` must have been made with `world`. */
  enter(context: JobContext, simulation: Simulation, supply: ChunkSupply, farSupply: FarSupply): void {
    const { streamer, horizon } = this;
    this.supply = supply;
    this.simulation = simulation;
    this.far.enter(farSupply);
    this.lit.height = context.spec.height;
    simulation.chunks.listeners.push({
      added: ({ cx, cz }) => streamer.cancelLoading(cx, cz),
      removing: (chunk) => this.dropFromView(chunk),
    });
    const board: JobBoard = {
      next: () => this.nextJob(),
      loaded: (job, chunk) => streamer.loaded(job, chunk),
      meshed: (job, style, mesh) => {
        streamer.meshed(job, style, mesh);
        this.limiter.noteMesh({ cx: job.cx, cz: job.cz, style }, builtQuads(mesh));
      },
      built: (job, mesh) => horizon.built(job, mesh),
      finished: (job, result) => this.far.finished(job, result),
    };
    this.jobs = new JobRunner(this.platform, context, this.world, board, this.wantsWorker);
    if (this.limiter.view !== null) this.applyView();
  }

  setQuality(quality: Quality): void {
    this.limiter.setQuality(quality);
    this.applyView();
  }

  /** Centres the view on a place, and lets the simulation unload what that leaves behind. */
  follow(x: number, y: number, z: number, yaw: number): void {
    const { centreX, centreZ } = this.streamer;
    this.drawnCover = this.meshes.coverVersion;
    this.drawnTiles = this.horizon.tiles.version;
    const hasBacklog = this.streamer.pending > 0;
    this.streamer.follow(x, y, z, yaw);
    const hasMoved = centreX !== this.streamer.centreX || centreZ !== this.streamer.centreZ;
    if (hasMoved) this.isCatchingUp = false;
    this.budget.isBehind = hasBacklog && (hasMoved || this.budget.isBehind);
    this.limitView();
    // Each of these takes milliseconds without JIT, so after a step to the next chunk they come in frames of their own.
    const isStep = Math.abs(centreX - this.streamer.centreX) + Math.abs(centreZ - this.streamer.centreZ) <= 2;
    this.framesSinceStep = hasMoved ? (isStep && this.framesSinceStep > 1 ? 0 : 2) : this.framesSinceStep + 1;
    if (this.framesSinceStep > 0 || this.isCatchingUp) this.simulation?.updateChunks();
    if (this.framesSinceStep > 1 || this.isCatchingUp)
      this.horizon.follow(this.streamer.centreX, this.streamer.centreZ);
  }

  leave(): void {
    this.jobs?.stop();
    this.jobs = this.supply = this.simulation = this.lighter = null;
    this.streamer.clear();
    this.horizon.clear();
    this.far.leave();
    this.limiter.forget();
    this.shadows.reset();
  }

  /**
   * Sets the frame's budget, of which `spentMs` has gone already, and shows the frame's edits. While `isBulkEditing`,
   * more sections are about to be written, so large changes wait to be lit together.
   */
  beginFrame(elapsedMs: number, spentMs: number, isBulkEditing: boolean): void {
    const { light, patcher, streamer, budget } = this;
    this.isCatchingUp = streamer.hasHoles || (this.isCatchingUp && this.pending > 0);
    budget.isRebuilding =
      light.hasBoxes || (budget.isRebuilding && light.pending + patcher.pending + streamer.pending > 0);
    if (light.isSignSwitching && (light.isLightingBox || patcher.hasWorkDue)) budget.noteLateLamps();
    budget.hasWorker = this.jobs?.usesWorker ?? false;
    budget.beginFrame(this.isCatchingUp, spentMs);
    light.beginFrame(isBulkEditing);
    streamer.beginFrame();
    if (this.hasUnsettledSections && !isBulkEditing && light.pending + patcher.pending === 0) {
      // Distant columns rest while an operation goes on changing them. Now that it is over, they need not.
      streamer.endRests();
      this.hasUnsettledSections = false;
    }
    this.uploadLimit = this.meshes.bytesInstalled + UPLOAD_BUDGET;
    this.jobs?.watchWorker(elapsedMs);
    this.supply?.update(elapsedMs);
    this.far.update(elapsedMs, this.isCatchingUp ? 'waiting' : 'running', streamer.centreX, streamer.centreZ);
    patcher.showEdits();
  }

  /** Does a slice of lighting. False if no more can be done now. */
  stepLight(): boolean {
    return this.light.update(LIGHT_SLICE);
  }

  /** Does a slice of loading or meshing. It first lets light cross a new chunk's borders, so no mesh is made twice. */
  stepJobs(): boolean {
    if (this.joinSlices === 0) return this.stepLoading();
    const isLighting = this.stepLight();
    if (this.light.pending === 0) this.patcher.queueRelitCells(this.light);
    // Relit cells that were still waiting when a column's mesh was begun would mark it as stale.
    this.joinSlices = isLighting || this.patcher.invalidateNext() ? this.joinSlices - 1 : 0;
    return true;
  }

  /** Has distant columns that were edited meshed again. False if there are none. */
  noteStaleColumns(): boolean {
    const isAnyStale = this.patcher.takeStaleNews();
    if (isAnyStale) this.streamer.replan();
    return isAnyStale;
  }

  /** Returns true while tiles are still coming, when showing them takes some time. */
  showHorizon(): boolean {
    const { horizon, streamer } = this;
    horizon.show();
    this.shadows.follow(streamer.centreX, streamer.centreZ, horizon.pending === 0);
    return horizon.pending > 0;
  }

  /** Finishes all pending work, however long it takes. */
  async settle(): Promise<void> {
    const { light, patcher } = this;
    this.horizon.follow(this.streamer.centreX, this.streamer.centreZ);
    for (;;) {
      while (this.simulation?.updateChunks());
      patcher.showEdits();
      light.settle();
      patcher.queueRelitCells(light);
      while (patcher.patchNext());
      this.noteStaleColumns();
      this.streamer.checkDepth();
      this.streamer.endRests();
      if (this.limitView()) this.horizon.follow(this.streamer.centreX, this.streamer.centreZ);
      this.far.update(
        0,
        this.isStreaming ? 'waiting' : 'settling',
        this.streamer.centreX,
        this.streamer.centreZ,
      );
      if (this.stepLoading() || patcher.relinkNext()) continue;
      if (this.supply?.surveyNext(true)) continue;
      const answer = this.supply?.finishReads() ?? this.far.finishReads() ?? this.jobs?.waitForWorker();
      if (!answer) break;
      await answer;
    }
    this.showHorizon();
    while (this.shadows.stepInOrder());
    this.shadows.publish(true);
    this.isCatchingUp = false;
  }

  /** Lets go of pooled memory, and first of the chunks that a smaller view no longer keeps. */
  trim(): void {
    while (this.simulation?.updateChunks());
    this.world.trim();
  }

  /** True if the view has become shorter or longer. */
  private limitView(): boolean {
    const hasChanged = this.limiter.update(this.streamer.centreX, this.streamer.centreZ);
    if (hasChanged) this.applyView();
    return hasChanged;
  }

  private applyView(): void {
    const { radius, detailRadius, horizon, terrace } = this.limiter.view as Quality;
    this.streamer.setRadius(radius, detailRadius);
    this.far.setHorizon(horizon);
    const isRelief = this.landscape?.far !== undefined;
    this.horizon.resize({ radius: horizon, blockRadius: radius * 16, step: terrace, isRelief });
  }

  /** The ground underfoot comes first. While there are holes, tiles take every other turn, as they fill them sooner. */
  private nextJob(): Job | null {
    const { streamer, horizon } = this;
    const isHorizonsTurn =
      horizon.pending > 0 && streamer.hasHoles && (this.jobsStarted++ & 1) === 0 && this.isWalkable;
    return (isHorizonsTurn ? horizon.next() : null) ?? streamer.next() ?? horizon.next() ?? this.far.next();
  }

  /** Looking for a job may start a read, or find a chunk that lacks light, so those are tried after it too. */
  private stepLoading(): boolean {
    const { simulation, supply, jobs } = this;
    if (simulation === null || supply === null || jobs === null) return false;
    return (
      supply.step() ||
      this.lightUnlit(simulation) ||
      jobs.step() ||
      supply.step() ||
      this.lightUnlit(simulation) ||
      this.far.step()
    );
  }

  /** Brings into view a chunk that is loaded already. A dormant one is about to go, and is then loaded afresh. */
  private lightUnlit({ chunks }: Simulation): boolean {
    const chunk = this.streamer.takeUnlit();
    if (chunk === null || chunks.isDormant(chunk)) return false;
    chunk.light.fill(FULL_SKY);
    finish((this.lighter ??= new ColumnLighter(this.world.height)).run(chunk));
    this.lit.add(chunk);
    this.joinLight(chunk);
    return true;
  }

  private joinLight(chunk: Chunk): void {
    this.shadows.heights.chunkChanged(chunk.cx, chunk.cz);
    this.light.join(chunk);
    this.joinSlices = JOIN_SLICES;
  }

  private dropFromView(chunk: Chunk): void {
    if (this.lit.chunkAt(chunk.cx, chunk.cz) === null) return;
    this.light.beforeUnload(chunk);
    this.shadows.heights.chunkChanged(chunk.cx, chunk.cz);
    this.lit.remove(chunk);
  }
}
