/**
 * The far models of a world on this device. They are a cache beside its saves, in one file for each tile, so no save
 * waits for them. Each names the save that wrote its chunk. One that is missing, damaged or out of date, as in an old
 * world or a restored backup, is made again from the chunk when it comes within sight.
 */
import { TaskQueue } from '../../core/task-queue';
import type { Work } from '../../core/work';
import { chunkKey } from '../../voxel/coordinates';
import { FAR_TILE_CHUNKS, NOTHING_BUILT } from '../../worldgen/far/far-model';
import type { ChunkArchive } from '../worlds/chunk-archive';
import type { CellNames } from '../worlds/chunk-codec';
import type { WorldFiles } from '../worlds/world-files';
import { sealModels, type StoredModel, unsealModels } from './far-codec';
import type { ChunkModel, FarListener, FarSupply, SurveyOrder } from './far-supply';

/** From an edit to its survey. While the chunk is drawn as blocks nobody is waiting for that, and more edits may come. */
const SURVEY_DELAY_MS = 400;
const SHOWN_SURVEY_DELAY_MS = 5000;
/** How often the tiles that have new models are written, and the regions that could not be listed are tried again. */
const WRITE_MS = 3000;
/** Chunks that are chosen for surveys at once, since choosing looks at all that wait. */
const SURVEY_BATCH = 16;

interface Place {
  readonly cx: number;
  readonly cz: number;
}

/** A chunk whose model is missing or out of date. */
interface Outdated extends Place {
  /** The time of the first edit that its model lacks. */
  readonly since: number;
}

const fileOf = (cx: number, cz: number): string => `far/${cx >> 2}_${cz >> 2}`;

export class FarArchive implements FarSupply {
  listener: FarListener | null = null;
  /** By the `chunkKey` of each open region: its models, by `chunkKey`. */
  private readonly regions = new Map<number, Map<number, StoredModel>>();
  private readonly failedRegions: [rx: number, rz: number][] = [];
  /** These three are by `chunkKey`. A chunk goes from one to the next, and may be outdated again at any time. */
  private readonly outdated = new Map<number, Outdated>();
  private readonly surveying = new Set<number>();
  private readonly unwritten = new Map<number, Place>();
  /** The next chunks to survey, the nearest last, and the one that has been read for it. */
  private chosen: Outdated[] = [];
  private order: SurveyOrder | null = null;
  private readonly tasks = new TaskQueue();
  private time = 0;
  private chooseAt = 0;
  private writeAt = 0;

  constructor(
    private readonly files: WorldFiles,
    private readonly chunks: ChunkArchive,
    private readonly names: CellNames,
  ) {
    chunks.onEdit = (cx, cz, hasNewCells): void => {
      if (hasNewCells || !this.keepModel(cx, cz)) this.outdate(cx, cz, this.time);
    };
  }

  open(rx: number, rz: number): void {
    const models = new Map<number, StoredModel>();
    this.regions.set(chunkKey(rx, rz), models);
    for (const { cx, cz } of this.chunks.listUnsaved())
      if (cx >> 4 === rx && cz >> 4 === rz) this.outdate(cx, cz, -Infinity);
    if (this.files.holdsRegion(rx, rz))
      this.tasks.add({
        begin: () => this.readRegion(rx, rz, models),
        ended: (error) => error && this.failedRegions.push([rx, rz]),
      });
  }

  close(rx: number, rz: number): void {
    this.writeTiles();
    this.regions.delete(chunkKey(rx, rz));
    for (const places of [this.outdated, this.unwritten])
      places.forEach(({ cx, cz }, key) => cx >> 4 === rx && cz >> 4 === rz && places.delete(key));
  }

  update(elapsedMs: number): void {
    this.time += elapsedMs;
    if (this.time < this.writeAt) return;
    this.writeAt = this.time + WRITE_MS;
    this.writeTiles();
    for (const [rx, rz] of this.failedRegions.splice(0))
      if (this.regions.has(chunkKey(rx, rz))) this.open(rx, rz);
  }

  step(isSettling: boolean): boolean {
    if (this.tasks.length === 0 && this.order === null) this.readNextChunk(isSettling);
    if (isSettling && this.tasks.length + this.outdated.size + this.surveying.size === 0) this.writeTiles();
    return this.tasks.step();
  }

  finish(): Promise<void> | null {
    return this.tasks.length === 0 ? null : new Promise((resolve) => this.tasks.finish(() => resolve()));
  }

  takeSurvey(): SurveyOrder | null {
    const { order } = this;
    this.order = null;
    return order;
  }

  surveyed(chunk: ChunkModel): void {
    const key = chunkKey(chunk.cx, chunk.cz);
    const models = this.modelsOf(chunk.cx, chunk.cz);
    this.surveying.delete(key);
    if (!models) return;
    models.set(key, { ...chunk, save: 0 });
    this.unwritten.set(key, chunk);
    this.listener?.modelArrived(chunk);
  }

  isFilling(tx: number, tz: number): boolean {
    for (let i = 0; i < FAR_TILE_CHUNKS; i++)
      if (this.outdated.get(chunkKey(tx * 4 + (i & 3), tz * 4 + (i >> 2)))?.since === -Infinity) return true;
    return false;
  }

  /** Writes what it can at once, as the world is left. */
  stop(): void {
    this.listener = null;
    this.tasks.abandon(new Error('The world was closed.'));
    this.writeTiles();
    this.tasks.rush();
  }

  private modelsOf(cx: number, cz: number): Map<number, StoredModel> | undefined {
    return this.regions.get(chunkKey(cx >> 4, cz >> 4));
  }

  private outdate(cx: number, cz: number, since: number): void {
    const key = chunkKey(cx, cz);
    if (!this.outdated.has(key) && this.modelsOf(cx, cz)) this.outdated.set(key, { cx, cz, since });
  }

  /** For a chunk that will be saved with the cells that it had. False if no model of those is at hand. */
  private keepModel(cx: number, cz: number): boolean {
    const key = chunkKey(cx, cz);
    if (this.outdated.has(key) || this.surveying.has(key) || this.unwritten.has(key)) return true;
    const models = this.modelsOf(cx, cz);
    const save = this.files.saveOf(cx, cz);
    if (!models || (models.get(key)?.save ?? 0) !== save) return false;
    if (!models.has(key)) models.set(key, { cx, cz, save, model: NOTHING_BUILT, isAsGenerated: true });
    this.unwritten.set(key, { cx, cz });
    return true;
  }

  private *readRegion(rx: number, rz: number, models: Map<number, StoredModel>): Work<void> {
    const listed = yield* this.files.listRegion(rx, rz);
    const read = new Set<string>();
    for (const { cx, cz } of listed) {
      if (this.modelsOf(cx, cz) !== models) return;
      if (read.size < read.add(fileOf(cx, cz)).size) yield* this.readTile(cx, cz, models);
      if (models.get(chunkKey(cx, cz))?.save !== this.files.saveOf(cx, cz)) this.outdate(cx, cz, -Infinity);
    }
  }

  /** A model that is out of date is shown until it is replaced. One whose chunk is no longer stored is not. */
  private *readTile(cx: number, cz: number, models: Map<number, StoredModel>): Work<void> {
    let stored: StoredModel[] = [];
    try {
      const record = yield* this.files.readCache(fileOf(cx, cz));
      if (record) stored = yield* unsealModels(record, this.names);
    } catch {
      // Its models are made again.
    }
    for (const chunk of stored) {
      const key = chunkKey(chunk.cx, chunk.cz);
      const belongs =
        this.modelsOf(chunk.cx, chunk.cz) === models && this.files.saveOf(chunk.cx, chunk.cz) > 0;
      if (!belongs || models.has(key)) continue;
      models.set(key, chunk);
      if (!chunk.isAsGenerated) this.listener?.modelArrived(chunk);
    }
  }

  private readNextChunk(isSettling: boolean): void {
    if (this.chosen.length === 0 && this.outdated.size > 0 && (isSettling || this.time >= this.chooseAt))
      this.choose(isSettling);
    const next = this.chosen.pop();
    if (!next) return;
    const key = chunkKey(next.cx, next.cz);
    if (!this.outdated.delete(key)) return this.readNextChunk(isSettling);
    this.surveying.add(key);
    this.tasks.add({
      begin: () => this.readChunk(next),
      // A chunk that cannot be read keeps the model that it has, and is tried again at the next launch.
      ended: () => this.order ?? (this.surveying.delete(key) && this.unwritten.delete(key)),
    });
  }

  private choose(isSettling: boolean): void {
    const due: [distance: number, chunk: Outdated][] = [];
    this.outdated.forEach((chunk, key) => {
      const distance = this.listener?.distanceTo(chunk.cx, chunk.cz) ?? 0;
      const delay = isSettling ? 0 : distance > 0 ? SURVEY_DELAY_MS : SHOWN_SURVEY_DELAY_MS;
      if (chunk.since + delay <= this.time && !this.surveying.has(key)) due.push([distance, chunk]);
    });
    due.sort((a, b) => b[0] - a[0]);
    this.chosen = due.slice(-SURVEY_BATCH).map(([, chunk]) => chunk);
    if (due.length === 0) this.chooseAt = this.time + SURVEY_DELAY_MS;
  }

  private *readChunk({ cx, cz }: Place): Work<void> {
    const packed = yield* this.chunks.readCells(cx, cz);
    if (packed) this.order = { cx, cz, packed };
  }

  /**
   * A new model can be written once its chunk has been saved, if that has not changed again. None is written before a
   * save has counted, so that merely opening a world leaves its folder as it was.
   */
  private writeTiles(): void {
    if (!this.files.hasSaved) return;
    const tiles = new Map<string, Map<number, StoredModel>>();
    this.unwritten.forEach(({ cx, cz }, key) => {
      const models = this.modelsOf(cx, cz) as Map<number, StoredModel>;
      if (this.outdated.has(key) || this.surveying.has(key) || this.chunks.isUnsaved(cx, cz)) return;
      models.set(key, { ...(models.get(key) as StoredModel), save: this.files.saveOf(cx, cz) });
      this.unwritten.delete(key);
      tiles.set(fileOf(cx, cz), models);
    });
    tiles.forEach((models, file) =>
      this.tasks.add({ begin: () => this.writeTile(file, models), ended: () => undefined }),
    );
  }

  private *writeTile(file: string, models: Map<number, StoredModel>): Work<void> {
    const saved = Array.from(models.values()).filter(
      ({ cx, cz, save }) => save > 0 && fileOf(cx, cz) === file,
    );
    if (saved.length > 0) this.files.writeCache(file, yield* sealModels(saved));
  }
}
