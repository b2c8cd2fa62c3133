import { TaskQueue } from '../../../scripts/core/task-queue';
import type { Work } from '../../../scripts/core/work';
import type { ClientMessage } from '../wire/client-messages';
import type { ServerMessageOf } from '../wire/server-messages';
import type { WireIds } from '../wire/wire-ids';
import { NO_CONTENTS } from '../../../scripts/protocol/saved-data';
import type { Column } from '../../../scripts/sim/edits/edit';
import type { Simulation } from '../../../scripts/sim/simulation';
import { unseal } from '../../../scripts/storage/record';
import type { StoredChunk } from '../../../scripts/storage/worlds/chunk-archive';
import { ChunkCodec } from '../../../scripts/storage/worlds/chunk-codec';
import { LandmarkIndex } from '../../../scripts/storage/worlds/landmark-index';
import { NO_STORED_CHUNKS } from '../../../scripts/storage/worlds/world-files';
import { Chunk, ChunkPacker } from '../../../scripts/voxel/chunk';
import { chunkKey } from '../../../scripts/voxel/coordinates';
import { SectionPool } from '../../../scripts/voxel/sections';
import type { WorldChange } from '../../../scripts/voxel/world-change';
import type { ChunkSupply } from '../../../scripts/client/streaming/client-world';
import type { CellPrediction } from './prediction/cell-prediction';
import type { PowerReplica } from './power-replica';

/** In columns: the 5×5 chunks that a player needs before they can walk. */
const WALKING_RADIUS = 2.9;
/** Changes that are kept for a chunk which is not loaded yet. Past this it is asked for again instead. */
const MOST_WAITING_CHANGES = 256;

type Change = ServerMessageOf<'cells' | 'section'>;

/** A chunk that the room has been asked for. */
interface Watched extends Column {
  /** What the room sent, until it has been read. */
  record: Uint8Array | null;
  /** What it is to be made from: null for the seed, and undefined until that is known. */
  stored: StoredChunk | null | undefined;
  /** What has changed since, until it is loaded. */
  changes: Change[];
  /** Whether the loaded chunk has been brought up to date, and now takes each change as it comes. */
  isLive: boolean;
}

interface RemoteChunksOptions {
  readonly simulation: Simulation;
  readonly ids: WireIds;
  readonly cells: CellPrediction;
  readonly power: PowerReplica;
  send(message: ClientMessage): void;
  readonly landmarksChanged: (cx: number, cz: number) => void;
  failed(error: Error): void;
}

/** Gets the chunks in view from the room, which sends only those that differ from the seed's, and keeps them true. */
export class RemoteChunks implements ChunkSupply {
  readonly landmarks: LandmarkIndex;
  private readonly watched = new Map<number, Watched>();
  /** The loaded chunks that are still as they were generated. */
  private readonly untouched = new Set<Chunk>();
  private readonly work = new TaskQueue();
  private readonly codec: ChunkCodec;
  private readonly packer = new ChunkPacker();
  private readonly scratch: Chunk;
  private view = { cx: 0, cz: 0, radius: -1, wanted: -1 };
  /** Until the player can walk, only the land round them is asked for. */
  private isNearOnly = true;
  private landmarkReach = -1;

  constructor(private readonly options: RemoteChunksOptions) {
    const { world, chunks } = options.simulation;
    this.codec = new ChunkCodec(world.height);
    this.scratch = new Chunk(new SectionPool(), world.height);
    this.landmarks = new LandmarkIndex(NO_STORED_CHUNKS, options.landmarksChanged);
    chunks.listeners.push({
      added: (chunk, stored) => this.added(chunk, stored),
      removing: (chunk) => this.removing(chunk),
    });
  }

  /** Whether any chunk that it has asked for has yet to come, or to be read. */
  get isWaiting(): boolean {
    return (
      this.work.length > 0 ||
      Array.from(this.watched.values()).some(({ stored, isLive }) => stored === undefined && !isLive)
    );
  }

  /** Chunks are kept within `radius`, and asked for within `wanted`. */
  follow(cx: number, cz: number, radius: number, wanted = radius): void {
    const distanceTo = (column: Column): number => Math.hypot(column.cx - cx, column.cz - cz);
    this.view = { cx, cz, radius, wanted };
    this.watched.forEach((entry) => distanceTo(entry) > radius && this.unwatch(entry));
    const reach = this.isNearOnly ? Math.min(WALKING_RADIUS, radius) : wanted;
    const missing: (Column & { readonly distance: number })[] = [];
    for (let z = cz - Math.floor(reach); z <= cz + reach; z++) {
      for (let x = cx - Math.floor(reach); x <= cx + reach; x++) {
        const distance = this.watched.has(chunkKey(x, z)) ? Infinity : Math.hypot(x - cx, z - cz);
        if (distance <= reach) missing.push({ cx: x, cz: z, distance });
      }
    }
    for (const column of missing.sort((a, b) => a.distance - b.distance)) this.watch(column.cx, column.cz);
  }

  /** Asks for the whole view, and for what can be seen of builds within this many blocks. */
  widen(horizon: number): void {
    const reach = Math.ceil(horizon / 256);
    if (reach !== this.landmarkReach)
      this.options.send({ type: 'watchLandmarks', reach: (this.landmarkReach = reach) });
    if (!this.isNearOnly) return;
    this.isNearOnly = false;
    this.follow(this.view.cx, this.view.cz, this.view.radius, this.view.wanted);
  }

  /** For a new connection, which knows nothing of what was asked for. Loaded chunks stay until their news comes. */
  watchAgain(): void {
    this.watched.clear();
    this.landmarkReach = -1;
    this.follow(this.view.cx, this.view.cz, this.view.radius);
    for (const { cx, cz } of this.options.simulation.world.chunks)
      if (!this.watched.has(chunkKey(cx, cz))) this.watch(cx, cz);
  }

  find(cx: number, cz: number): StoredChunk | null | undefined {
    return this.watched.get(chunkKey(cx, cz))?.stored;
  }

  receiveChunk({ cx, cz, record }: ServerMessageOf<'chunk'>): void {
    if (!this.watched.has(chunkKey(cx, cz))) return;
    const entry: Watched = { cx, cz, record, stored: undefined, changes: [], isLive: false };
    const loaded = this.options.simulation.world.chunkAt(cx, cz);
    this.watched.set(chunkKey(cx, cz), entry);
    this.options.power.forget(cx, cz);
    if (record.length > 0 || (loaded && !this.untouched.has(loaded))) return this.prepare(entry);
    Object.assign(entry, { record: null, stored: null, isLive: loaded !== null });
  }

  receiveChange(change: Change): void {
    const entry = this.watched.get(chunkKey(change.cx, change.cz));
    const hasCome = entry && (entry.record !== null || entry.stored !== undefined);
    if (entry?.isLive) this.apply(change);
    else if (hasCome && entry.changes.push(change) > MOST_WAITING_CHANGES) this.watch(entry.cx, entry.cz);
  }

  worldChanged({ chunk }: WorldChange): void {
    this.untouched.delete(chunk);
  }

  step(): boolean {
    return this.work.step();
  }

  update(): void {}

  /** The room surveys its chunks and reads its store, so there is nothing of either to finish here. */
  surveyNext(): boolean {
    return false;
  }

  finishReads(): null {
    return null;
  }

  private watch(cx: number, cz: number): void {
    this.watched.set(chunkKey(cx, cz), {
      cx,
      cz,
      record: null,
      stored: undefined,
      changes: [],
      isLive: false,
    });
    this.options.send({ type: 'watchChunk', cx, cz });
  }

  private unwatch({ cx, cz }: Column): void {
    this.watched.delete(chunkKey(cx, cz));
    this.options.power.forget(cx, cz);
    this.options.send({ type: 'unwatchChunk', cx, cz });
  }

  private added(chunk: Chunk, stored: StoredChunk | null): void {
    const entry = this.watched.get(chunkKey(chunk.cx, chunk.cz));
    if (stored === null) this.untouched.add(chunk);
    this.options.power.chunkChanged(chunk);
    // Newer news of it may have come while its job was running.
    if (entry?.stored === stored) this.goLive(entry);
    else if (entry && entry.stored !== undefined) this.prepare(entry);
  }

  private removing(chunk: Chunk): void {
    const entry = this.watched.get(chunkKey(chunk.cx, chunk.cz));
    this.untouched.delete(chunk);
    this.options.cells.forget(chunk);
    if (entry) this.unwatch(entry);
  }

  private prepare(entry: Watched): void {
    this.work.add({ begin: () => this.read(entry), ended: (error) => error && this.options.failed(error) });
  }

  /** Reads a chunk's record. If an older version of the chunk is loaded, it is then overwritten in place. */
  private *read(entry: Watched): Work<void> {
    const { cx, cz, record } = entry;
    const { world, chunks, environment } = this.options.simulation;
    const isCurrent = (): boolean => this.watched.get(chunkKey(cx, cz)) === entry && !entry.isLive;
    if (!isCurrent()) return;
    if (record?.length) {
      const content = yield* unseal('chunk', record);
      const scratch = Object.assign(this.scratch, { cx, cz });
      scratch.clear();
      const { parts } = this.codec.decode(content, scratch, environment.content);
      entry.stored = { packed: this.packer.pack([scratch]).slice(), contents: { ...NO_CONTENTS, parts } };
    }
    entry.stored ??= null;
    entry.record = null;
    if (world.chunkAt(cx, cz) === null) return;
    const fresh = yield* chunks.make(cx, cz, entry.stored);
    const loaded = isCurrent() ? world.chunkAt(cx, cz) : null;
    for (let level = 0; loaded && level < fresh.low.count; level++) {
      this.options.cells.setSection(loaded, level, ({ low, high }) => {
        low.bytes.set(fresh.low.bytes[level]);
        high.bytes.set(fresh.high.bytes[level]);
      });
    }
    world.recycle(fresh);
    if (loaded) this.goLive(entry);
  }

  private goLive(entry: Watched): void {
    entry.isLive = true;
    entry.stored = undefined;
    for (const change of entry.changes.splice(0)) this.apply(change);
  }

  private apply(change: Change): void {
    const { simulation, cells, ids } = this.options;
    const chunk = simulation.world.chunkAt(change.cx, change.cz) as Chunk;
    if (change.type === 'cells') {
      for (let i = 0; i + 1 < change.cells.length; i += 2)
        cells.setCell(chunk, change.cells[i], ids.cell(change.cells[i + 1]));
      return;
    }
    const { level, runs } = change;
    cells.setSection(chunk, level, ({ low, high }) => {
      for (let i = 0, start = 0; i + 1 < runs.length; start += runs[i + 1], i += 2) {
        const cell = ids.cell(runs[i]);
        low.bytes.fill(cell & 255, start, start + runs[i + 1]);
        high.bytes.fill(cell >> 8, start, start + runs[i + 1]);
      }
    });
  }
}
