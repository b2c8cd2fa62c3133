import type { Work } from '../../core/work';
import type { ChunkContents } from '../../protocol/saved-data';
import { Chunk, ChunkPacker, FULL_SKY } from '../../voxel/chunk';
import { chunkKey } from '../../voxel/coordinates';
import { SectionPool } from '../../voxel/sections';
import type { World } from '../../voxel/world';
import { findLandmarks } from '../../worldgen/landmarks';
import type { Landscape } from '../../worldgen/landscape';
import { seal, unseal } from '../record';
import { type CellNames, ChunkCodec } from './chunk-codec';
import type { ChunkSource } from './chunk-source';
import { LandmarkIndex } from './landmark-index';
import { Reads } from './reads';
import type { ChunkToSave, SealedChunk } from './world-files';

const MOST_READS = 6;
/** Chunks that were read but then not wanted are forgotten beyond this many. */
const MOST_FETCHED = 32;
const READ_RETRY_MS = 2000;

/** A chunk that is out of the world. */
export interface StoredChunk {
  /** As `Chunk.pack` writes it. */
  readonly packed: Uint8Array;
  readonly contents: ChunkContents;
}

interface Unsaved {
  readonly cx: number;
  readonly cz: number;
  /** Counts its edits. */
  revision: number;
  /** The revision whose landmarks are in the index. */
  surveyed: number;
  /** The chunk, while it is out of the world. */
  stored: StoredChunk | null;
}

export interface Snapshot {
  readonly chunks: readonly ChunkToSave[];
  /** Call once they are stored. */
  confirm(): void;
}

export interface ArchiveEvents {
  readFailed(error: Error): void;
  landmarksChanged(cx: number, cz: number): void;
}

/** The chunks that differ from the generator's: in memory until they are saved, and then in the store. */
export class ChunkArchive {
  /** Counts edits, apart from a circuit's switching. The autosaver watches it. */
  edits = 0;
  readonly landmarks: LandmarkIndex;
  /** Hears of every change to a chunk. */
  onEdit: (cx: number, cz: number, hasNewCells: boolean) => void = () => undefined;
  private readonly unsaved = new Map<number, Unsaved>();
  private readonly reads = new Reads<number>();
  private readonly fetched = new Map<number, StoredChunk | null>();
  private readonly codec: ChunkCodec;
  private readonly packer = new ChunkPacker();
  private readonly pool = new SectionPool();
  private readonly scratch: Chunk;
  private revisions = 0;
  private mayNeedSurvey = false;
  private retryIn = 0;
  private hasReportedFailure = false;

  constructor(
    private readonly world: World,
    private readonly files: ChunkSource,
    private readonly names: CellNames,
    private readonly landscape: Landscape,
    private readonly events: ArchiveEvents,
  ) {
    this.codec = new ChunkCodec(world.height);
    this.scratch = new Chunk(this.pool, world.height);
    this.landmarks = new LandmarkIndex(files, (cx, cz) => events.landmarksChanged(cx, cz));
  }

  get unsavedCount(): number {
    return this.unsaved.size;
  }

  listUnsaved(): readonly { readonly cx: number; readonly cz: number }[] {
    return Array.from(this.unsaved.values());
  }

  isUnsaved(cx: number, cz: number): boolean {
    return this.unsaved.has(chunkKey(cx, cz));
  }

  /** A loaded chunk has changed, whether in its cells or in what lives in it. */
  noteEdit(cx: number, cz: number, hasNewCells: boolean): void {
    const entry = this.unsaved.get(chunkKey(cx, cz));
    if (this.world.origin.cause !== 'signal') this.edits++;
    this.onEdit(cx, cz, hasNewCells);
    if (entry) entry.revision = ++this.revisions;
    else
      this.unsaved.set(chunkKey(cx, cz), { cx, cz, revision: ++this.revisions, surveyed: 0, stored: null });
  }

  /** Keeps a chunk that is leaving the world, if it has changes that are not saved. Its light is discarded. */
  unloading(chunk: Chunk, describe: (chunk: Chunk) => ChunkContents): void {
    const entry = this.unsaved.get(chunkKey(chunk.cx, chunk.cz));
    if (!entry) return;
    chunk.light.fill(FULL_SKY);
    entry.stored = this.pack(chunk, describe(chunk));
    this.mayNeedSurvey = true;
  }

  /** Call when a chunk enters the world. Any copy that was read or kept of it would go out of date, so is dropped. */
  loaded({ cx, cz }: Chunk): void {
    const key = chunkKey(cx, cz);
    const entry = this.unsaved.get(key);
    if (entry) entry.stored = null;
    this.reads.abandon(key);
    this.fetched.delete(key);
  }

  /** A chunk that left the world with changes that are not saved yet. */
  findUnsaved(cx: number, cz: number): StoredChunk | null {
    return this.unsaved.get(chunkKey(cx, cz))?.stored ?? null;
  }

  /** For a chunk that is not loaded. Null if it was never changed, and undefined while that is being found out. */
  find(cx: number, cz: number): StoredChunk | null | undefined {
    const key = chunkKey(cx, cz);
    const found = this.findUnsaved(cx, cz) ?? this.fetched.get(key);
    this.fetched.delete(key);
    if (found !== undefined) return found;
    // A read that is under way must be waited for, even if the answer is known by now. Otherwise its result would be
    // picked up later, when it is out of date.
    if (this.reads.has(key)) return undefined;
    if (!this.files.mayHold(cx, cz)) return null;
    if (this.reads.count >= MOST_READS || this.retryIn > 0) return undefined;
    this.reads.start(key, this.prefetch(cx, cz), (error) => error && this.readFailed(error));
    return undefined;
  }

  /** The same, for work that can wait for the answer. It throws if the chunk cannot be read. */
  *read(cx: number, cz: number): Work<StoredChunk | null> {
    const unsaved = this.findUnsaved(cx, cz);
    if (unsaved || !this.files.mayHold(cx, cz)) return unsaved;
    return yield* this.files.readChunk(cx, cz, (record) => this.parse(cx, cz, record));
  }

  /** A chunk as it is now, whether or not it is loaded, as `Chunk.pack` writes it. */
  *readCells(cx: number, cz: number): Work<Uint8Array | null> {
    const chunk = this.world.chunkAt(cx, cz);
    return chunk ? this.packer.pack([chunk]).slice() : ((yield* this.read(cx, cz))?.packed ?? null);
  }

  /** Copies the unsaved chunks as they are now, so that a save made over many frames is of one moment. */
  snapshot(describe: (chunk: Chunk) => ChunkContents): Snapshot {
    const entries = Array.from(this.unsaved.values());
    const revisions = entries.map(({ revision }) => revision);
    const chunks = entries.map((entry): ChunkToSave => {
      const { cx, cz, revision } = entry;
      const chunk = this.world.chunkAt(cx, cz) as Chunk;
      const stored = entry.stored ?? this.pack(chunk, describe(chunk));
      return { cx, cz, seal: (isHurried) => this.seal(entry, revision, stored, isHurried) };
    });
    const confirm = (): void =>
      entries.forEach(
        ({ cx, cz, revision }, i) => revision === revisions[i] && this.unsaved.delete(chunkKey(cx, cz)),
      );
    return { chunks, confirm };
  }

  update(elapsedMs: number): void {
    this.retryIn -= elapsedMs;
    this.landmarks.update(elapsedMs);
  }

  /** Does a slice of reading or surveying. False if there is none to do now. */
  step(): boolean {
    return (
      this.reads.step() || this.landmarks.reads.step() || (this.mayNeedSurvey &&= this.surveyNext(false))
    );
  }

  /** Finds the landmarks of one chunk. Those still in the world can wait for their save, unless `all`. */
  surveyNext(all: boolean): boolean {
    const entry = Array.from(this.unsaved.values()).find(
      ({ surveyed, revision, stored }) => surveyed < revision && (all || stored !== null),
    );
    if (!entry) return false;
    const { cx, cz, stored, revision } = entry;
    if (stored) Object.assign(this.scratch, { cx, cz }).unpack(stored.packed, 0);
    this.survey(entry, revision, stored ? this.scratch : (this.world.chunkAt(cx, cz) as Chunk));
    return true;
  }

  /** Resolves when the reads in hand are done. Null if there are none. */
  finishReads(): Promise<void> | null {
    return this.reads.finish() ?? this.landmarks.reads.finish();
  }

  close(): void {
    this.landmarks.reads.close();
    this.reads.close();
  }

  private pack(chunk: Chunk, contents: ChunkContents): StoredChunk {
    return { packed: this.packer.pack([chunk]).slice(), contents };
  }

  private survey(entry: Unsaved, revision: number, chunk: Chunk): number[] {
    const landmarks = findLandmarks(chunk, this.landscape);
    if (revision > entry.surveyed) this.landmarks.set(entry.cx, entry.cz, landmarks);
    entry.surveyed = Math.max(entry.surveyed, revision);
    return landmarks;
  }

  /** It unpacks a chunk of its own, since other work may use the scratch chunk during a pause. */
  private *seal(
    entry: Unsaved,
    revision: number,
    { packed, contents }: StoredChunk,
    isHurried = false,
  ): Work<SealedChunk> {
    const chunk = Object.assign(new Chunk(this.pool, this.world.height), { cx: entry.cx, cz: entry.cz });
    chunk.unpack(packed, 0);
    const landmarks = this.survey(entry, revision, chunk);
    yield;
    const content = yield* this.codec.encodeInSlices(chunk, contents);
    chunk.clear();
    yield;
    return { record: yield* seal('chunk', content, isHurried), landmarks };
  }

  private *prefetch(cx: number, cz: number): Work<void> {
    const stored = yield* this.read(cx, cz);
    if (this.fetched.size >= MOST_FETCHED) this.fetched.clear();
    this.fetched.set(chunkKey(cx, cz), stored);
  }

  private *parse(cx: number, cz: number, record: Uint8Array): Work<StoredChunk> {
    const content = yield* unseal('chunk', record);
    this.scratch.clear();
    return this.pack(
      this.scratch,
      this.codec.decode(content, Object.assign(this.scratch, { cx, cz }), this.names),
    );
  }

  /** A chunk that cannot be read stays unloaded. Generating it instead would lose it at the next edit. */
  readFailed(error: Error): void {
    this.retryIn = READ_RETRY_MS;
    if (!this.hasReportedFailure) this.events.readFailed(error);
    this.hasReportedFailure = true;
  }
}
