/**
 * Keeps the far builds round the player. A region that comes within sight is searched for what the generator built in
 * it, and the supply is asked for its changed chunks. Tiles are then surveyed and meshed in jobs, the nearest first.
 */
import type { ChunkMeshes } from '../../render/chunks/chunk-meshes';
import { farLookOf, forgetFarLooks, hasFarLook } from '../../render/far/far-looks';
import { type FarTile, FarTiles, gapToSquare } from '../../render/far/far-tiles';
import type { FarSupply } from '../../storage/far/far-supply';
import { chunkKey } from '../../voxel/coordinates';
import { FAR_TILE_CHUNKS, FAR_TILE_SIDE } from '../../worldgen/far/far-model';
import type { Job } from '../jobs/job';
import { FarIndex } from './far-index';
import { orderMeshes, orderSearch, orderSurvey, readMeshes, readModels, readSearch } from './far-jobs';

const REGION_SIDE = 256;
/** Blocks past the horizon's edge at which a region is forgotten. */
const REGION_SLACK = 64;
/** Blocks that the player may go before regions and levels of detail are chosen again. */
const FOLLOW_STEP = 24;
/** Jobs that are out at once. They are long, and would hold up the land's in the worker. */
const MOST_JOBS = 2;
/** A tile is meshed once none of its models has changed for this long, and levels are chosen again this often. */
const REST_MS = 300;
/** The quads that a view may draw: half as many on the tiers with a short horizon. */
const MOST_QUADS = 15000;
const FULL_HORIZON = 1024;

/** While `waiting`, nothing is read, asked for or begun. While `settling`, nothing is put off. */
export type FarPace = 'waiting' | 'running' | 'settling';

/** A region that is yet to be searched, or a tile whose generated builds are yet to be surveyed. */
interface Square {
  readonly x: number;
  readonly z: number;
  readonly side: number;
  gap: number;
}

interface Region {
  readonly rx: number;
  readonly rz: number;
  /** All of it is wanted, even beyond the horizon. */
  isAskedFor: boolean;
}

export class FarStreamer {
  readonly builds = new FarIndex();
  readonly tiles = new FarTiles();
  private supply: FarSupply | null = null;
  /** The open regions, by `chunkKey`. */
  private readonly regions = new Map<number, Region>();
  private unknown: Square[] = [];
  /** The tiles whose meshes lack a change, with the time of the last. */
  private readonly stale = new Map<FarTile, number>();
  /** The cells of models that have arrived, whose looks have yet to be made. */
  private readonly unpainted = new Set<number>();
  private readonly active = new Map<Job, (result: Uint8Array) => void>();
  private readonly meshing = new Set<FarTile>();
  private readonly centre = { x: NaN, z: NaN };
  private pace: FarPace = 'waiting';
  private time = 0;
  /** When the levels of detail are next to be chosen. */
  private planAt = Infinity;
  /** Whether there has been no job to start since anything last happened. */
  private isIdle = false;

  constructor(private readonly meshes: ChunkMeshes) {
    this.builds.listeners.push((cx, cz) => this.modelChanged(cx, cz));
  }

  /** The memory of the models and the meshes. */
  get bytes(): number {
    return this.builds.bytes + this.tiles.bytes;
  }

  /** Whether any job is out. */
  get isBusy(): boolean {
    return this.active.size > 0;
  }

  enter(supply: FarSupply): void {
    this.supply = supply;
    supply.listener = {
      modelArrived: (chunk) => this.regionAt(chunk.cx >> 4, chunk.cz >> 4) && this.builds.set(chunk, true),
      distanceTo: (cx, cz) => (this.meshes.shownAt(cx, cz) ? 0 : 1 + this.gapTo(cx, cz, 16)),
    };
  }

  leave(): void {
    this.supply = null;
    this.pace = 'waiting';
    this.regions.forEach((region) => this.close(region));
    this.active.forEach((_, job) => (job.cancelled = true));
    for (const collection of [this.active, this.meshing, this.unpainted]) collection.clear();
    this.centre.x = NaN;
    forgetFarLooks();
  }

  /** `radius` is in blocks. */
  setHorizon(radius: number): void {
    if (radius === this.tiles.radius) return;
    this.tiles.radius = radius;
    this.tiles.mostQuads = MOST_QUADS * Math.min(1, radius / FULL_HORIZON);
    this.centre.x = NaN;
  }

  /** (cx, cz) is the chunk in the middle of the view. */
  update(elapsedMs: number, pace: FarPace, cx: number, cz: number): void {
    const { centre, supply } = this;
    const x = cx * 16 + 8;
    const z = cz * 16 + 8;
    this.pace = pace;
    if (supply === null || pace === 'waiting') return;
    this.time += elapsedMs;
    supply.update(elapsedMs);
    if (!(Math.abs(x - centre.x) + Math.abs(z - centre.z) < FOLLOW_STEP)) this.follow(x, z);
    if (this.stale.size > 0) this.isIdle = false;
  }

  /** Has the models of a region brought into `builds`, wherever it is. They stay until the player next moves on. */
  open(rx: number, rz: number): void {
    if (this.supply) this.openRegion(rx, rz).isAskedFor = true;
    this.isIdle = false;
  }

  /** Does a slice of the work that is not a job. False if there is none now. */
  step(): boolean {
    const isSettling = this.pace === 'settling';
    if (this.supply === null || this.pace === 'waiting') return false;
    if (this.unpainted.size > 0) {
      const cell = this.unpainted.values().next().value as number;
      farLookOf(cell);
      return this.unpainted.delete(cell);
    }
    // A plan that is due comes first, or nothing would be drawn until a whole town had been read.
    if (this.planAt > this.time && this.supply.step(isSettling)) return true;
    if (this.planAt > (isSettling ? this.time + REST_MS : this.time)) return false;
    this.plan();
    return true;
  }

  next(): Job | null {
    const { supply } = this;
    const isSettling = this.pace === 'settling';
    if (supply === null || this.pace === 'waiting' || this.active.size >= MOST_JOBS) return null;
    const order = supply.takeSurvey?.();
    if (order) {
      const { cx, cz } = order;
      return this.start(cx, cz, orderSurvey(order.packed), (result) =>
        supply.surveyed?.({ cx, cz, model: readModels(result)[0] }),
      );
    }
    if (this.isIdle && !isSettling) return null;
    const job =
      (isSettling ? null : this.nextMesh(REST_MS)) ??
      this.nextSurvey() ??
      (isSettling ? this.nextMesh(0) : null);
    this.isIdle = job === null;
    return job;
  }

  finished(job: Job, result: Uint8Array): void {
    const take = this.active.get(job);
    this.active.delete(job);
    this.isIdle = false;
    take?.(result);
  }

  /** Resolves when the reading or writing in hand is done. Null if there is none. */
  finishReads(): Promise<void> | null {
    return this.supply && this.pace !== 'waiting' ? this.supply.finish() : null;
  }

  private start(cx: number, cz: number, input: Uint8Array, take: (result: Uint8Array) => void): Job {
    const job: Job = { kind: 'far', cx, cz, input, cancelled: false };
    this.active.set(job, take);
    return job;
  }

  /** (x, z) counts squares of that side. */
  private gapTo(x: number, z: number, side: number): number {
    return gapToSquare(this.centre.x, this.centre.z, x * side, z * side, side);
  }

  private regionAt(rx: number, rz: number): Region | undefined {
    return this.regions.get(chunkKey(rx, rz));
  }

  private follow(x: number, z: number): void {
    const { radius } = this.tiles;
    Object.assign(this.centre, { x, z });
    this.regions.forEach((region) => {
      if (this.gapTo(region.rx, region.rz, REGION_SIDE) > radius + REGION_SLACK) this.close(region);
    });
    const added: Square[] = [];
    for (let rz = (z - radius) >> 8; rz <= (z + radius) >> 8; rz++)
      for (let rx = (x - radius) >> 8; rx <= (x + radius) >> 8; rx++)
        if (!this.regionAt(rx, rz)) added.push(this.square(rx, rz, REGION_SIDE));
    for (const region of added.sort(byGap)) if (region.gap < radius) this.openRegion(region.x, region.z);
    for (const square of this.unknown) square.gap = this.gapTo(square.x, square.z, square.side);
    this.planAt = this.time;
  }

  private square(x: number, z: number, side: number): Square {
    return { x, z, side, gap: this.gapTo(x, z, side) };
  }

  private openRegion(rx: number, rz: number): Region {
    let region = this.regionAt(rx, rz);
    if (region) return region;
    this.regions.set(chunkKey(rx, rz), (region = { rx, rz, isAskedFor: false }));
    this.unknown.push(this.square(rx, rz, REGION_SIDE));
    this.supply?.open(rx, rz);
    return region;
  }

  private close(region: Region): void {
    const { rx, rz } = region;
    this.unknown = this.unknown.filter((square) => this.regionOf(square) !== region);
    this.regions.delete(chunkKey(rx, rz));
    this.supply?.close(rx, rz);
    this.builds.forgetRegion(rx, rz);
    for (let i = 0; i < 16; i++) {
      const tile = this.tiles.remove(rx * 4 + (i & 3), rz * 4 + (i >> 2));
      if (tile) this.stale.delete(tile);
    }
  }

  private regionOf({ x, z, side }: Square): Region | undefined {
    return this.regionAt((x * side) >> 8, (z * side) >> 8);
  }

  private modelChanged(cx: number, cz: number): void {
    const models = this.builds.modelsOfTile(cx >> 2, cz >> 2);
    const bytes = models.reduce((sum, { columns }) => sum + columns.length, 0);
    this.stale.set(this.tiles.expect(cx >> 2, cz >> 2, bytes), this.time);
    for (const cell of this.builds.modelAt(cx, cz).palette) if (!hasFarLook(cell)) this.unpainted.add(cell);
    this.planSoon();
  }

  private planSoon(): void {
    this.planAt = Math.min(this.planAt, this.time + REST_MS);
  }

  private plan(): void {
    this.tiles.plan(this.centre.x, this.centre.z);
    this.planAt = Infinity;
    this.isIdle = false;
  }

  private nextSurvey(): Job | null {
    const { unknown, tiles } = this;
    let nearest: Square | null = null;
    for (const square of unknown) {
      const isWanted = square.gap < tiles.radius || this.regionOf(square)?.isAskedFor;
      if (isWanted && !(nearest && nearest.gap <= square.gap)) nearest = square;
    }
    if (nearest === null) return null;
    const square = unknown.splice(unknown.indexOf(nearest), 1)[0];
    const { x, z, side } = square;
    const region = this.regionOf(square);
    return this.start(x, z, side === REGION_SIDE ? orderSearch() : orderSurvey(null), (result) => {
      if (this.regionOf(square) !== region) return;
      if (side === REGION_SIDE) this.searched(x, z, readSearch(result));
      else this.surveyed(x, z, result);
    });
  }

  private searched(rx: number, rz: number, found: number): void {
    for (let i = 0; i < 16; i++)
      if ((found >> i) & 1)
        this.unknown.push(this.square(rx * 4 + (i & 3), rz * 4 + (i >> 2), FAR_TILE_SIDE));
  }

  private surveyed(tx: number, tz: number, result: Uint8Array): void {
    const models = readModels(result);
    for (let i = 0; i < FAR_TILE_CHUNKS; i++)
      if (models[i].columns.length > 0)
        this.builds.set({ cx: tx * 4 + (i & 3), cz: tz * 4 + (i >> 2), model: models[i] }, false);
  }

  private nextMesh(restMs: number): Job | null {
    const { stale, meshing, tiles } = this;
    if (this.unpainted.size > 0 || (restMs === 0 && this.planAt < Infinity)) return null;
    const tile = tiles.inSight.find((each) => {
      const changedAt = stale.get(each);
      const isDue = changedAt === undefined ? each.level < each.heldLevel : changedAt + restMs <= this.time;
      // A mesh costs more than a survey, so it is not made again for each chunk that comes.
      return isDue && !meshing.has(each) && !this.supply?.isFilling?.(each.tx, each.tz);
    });
    if (!tile) return null;
    const { tx, tz, level } = tile;
    const models = this.builds
      .modelsOfTile(tx, tz)
      .map(({ palette, columns }) => ({ looks: palette.map(farLookOf), columns }));
    stale.delete(tile);
    meshing.add(tile);
    return this.start(tx, tz, orderMeshes(level, models), (result) => {
      meshing.delete(tile);
      tiles.install(tile, level, readMeshes(result));
      this.planSoon();
    });
  }
}

function byGap(a: Square, b: Square): number {
  return a.gap - b.gap;
}
