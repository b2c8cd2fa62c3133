import { ChunkCodec } from '../../storage/chunk-codec';
import { seal, unseal } from '../../storage/record';
import type { ChunkToSave, Vault } from '../../storage/vault';
import { Task, type Work } from '../../storage/work';
import { Chunk, FULL_SKY } from '../../world/chunk';
import { SectionPool } from '../../world/sections';
import type { World } from '../../world/world';
import { ChunkPacker } from '../jobs/messages';

const MOST_READS = 6;
/** Chunks that were read but then not wanted are forgotten beyond this many. */
const MOST_FETCHED = 32;
const READ_RETRY_MS = 2000;

interface Unsaved {
  readonly cx: number;
  readonly cz: number;
  /** Counts its edits. */
  revision: number;
  /** The chunk, while it is out of the world. */
  packed: Uint8Array | null;
}

export interface Snapshot {
  readonly chunks: readonly ChunkToSave[];
  /** Call once they are stored. */
  confirm(): void;
}

function keyOf(cx: number, cz: number): number {
  return cx * 0x40000 + cz;
}

/** The chunks that differ from the generator's: in memory until they are saved, and then in the vault. */
export class ChunkArchive {
  /** Counts all edits. */
  edits = 0;
  private readonly unsaved = new Map<number, Unsaved>();
  private readonly reads = new Map<number, Task>();
  private readonly fetched = new Map<number, Uint8Array | null>();
  private readonly codec = new ChunkCodec();
  private readonly packer = new ChunkPacker();
  private readonly scratch = new Chunk(new SectionPool());
  private retryIn = 0;
  private hasReportedFailure = false;
  private onIdle: (() => void)[] = [];

  constructor(
    private readonly world: World,
    private readonly vault: Vault,
    private readonly readFailed: (error: Error) => void,
  ) {}

  get unsavedCount(): number {
    return this.unsaved.size;
  }

  noteEdit({ cx, cz }: Chunk): void {
    const entry = this.unsaved.get(keyOf(cx, cz));
    if (entry) entry.revision = ++this.edits;
    else this.unsaved.set(keyOf(cx, cz), { cx, cz, revision: ++this.edits, packed: null });
  }

  /** Spoils the chunk's light, which is worked out afresh when it comes back. */
  unloading(chunk: Chunk): void {
    const entry = this.unsaved.get(keyOf(chunk.cx, chunk.cz));
    if (!entry) return;
    chunk.light.fill(FULL_SKY);
    entry.packed = this.pack(chunk);
  }

  loaded({ cx, cz }: Chunk): void {
    const entry = this.unsaved.get(keyOf(cx, cz));
    if (entry) entry.packed = null;
  }

  /** The packed chunk; null if it was never changed; or undefined while that is being found out. */
  find(cx: number, cz: number): Uint8Array | null | undefined {
    const key = keyOf(cx, cz);
    const found = this.unsaved.get(key)?.packed ?? this.fetched.get(key);
    this.fetched.delete(key);
    if (found !== undefined) return found;
    // Its read must be waited for even if the answer is known by now, or that would be taken later, stale.
    if (this.reads.has(key)) return undefined;
    if (!this.vault.mayHold(cx, cz)) return null;
    if (this.reads.size >= MOST_READS || this.retryIn > 0) return undefined;
    this.reads.set(key, new Task(this.read(cx, cz), (error) => this.readEnded(key, error)));
    return undefined;
  }

  /** Copies the unsaved chunks as they are now, so that a save made over many frames is of one moment. */
  snapshot(): Snapshot {
    const entries = Array.from(this.unsaved.values());
    const revisions = entries.map(({ revision }) => revision);
    const chunks = entries.map(({ cx, cz, packed }): ChunkToSave => {
      const bytes = packed ?? this.pack(this.world.chunkAt(cx, cz) as Chunk);
      return { cx, cz, seal: () => this.seal(cx, cz, bytes) };
    });
    const confirm = (): void =>
      entries.forEach(
        ({ cx, cz, revision }, i) => revision === revisions[i] && this.unsaved.delete(keyOf(cx, cz)),
      );
    return { chunks, confirm };
  }

  update(elapsedMs: number): void {
    this.retryIn -= elapsedMs;
  }

  /** Does a slice of reading. False if there is none to do now. */
  step(): boolean {
    return this.reads.size > 0 && Array.from(this.reads.values()).some((task) => task.step());
  }

  /** Resolves when the reads in hand are done. Null if there are none. */
  finishReads(): Promise<void> | null {
    if (this.reads.size === 0) return null;
    const idle = new Promise<void>((resolve) => this.onIdle.push(resolve));
    Array.from(this.reads.values()).forEach((task) => task.rush());
    return idle;
  }

  close(): void {
    this.reads.forEach((task, key) => {
      task.abandon();
      this.readEnded(key, null);
    });
  }

  private pack(chunk: Chunk): Uint8Array {
    return this.packer.pack([chunk]).slice();
  }

  private *seal(cx: number, cz: number, packed: Uint8Array): Work<Uint8Array> {
    Object.assign(this.scratch, { cx, cz }).unpack(packed, 0);
    const content = this.codec.encode(this.scratch);
    yield;
    return yield* seal('chunk', content);
  }

  private *read(cx: number, cz: number): Work<void> {
    const packed = yield* this.vault.readChunk(cx, cz, (record) => this.parse(cx, cz, record));
    if (this.fetched.size >= MOST_FETCHED) this.fetched.clear();
    this.fetched.set(keyOf(cx, cz), packed);
  }

  private *parse(cx: number, cz: number, record: Uint8Array): Work<Uint8Array> {
    const content = yield* unseal('chunk', record);
    this.scratch.clear();
    this.codec.decode(content, Object.assign(this.scratch, { cx, cz }));
    return this.pack(this.scratch);
  }

  /** A chunk that cannot be read stays unloaded. Generating it instead would lose it at the next edit. */
  private readEnded(key: number, error: Error | null): void {
    this.reads.delete(key);
    if (error) {
      this.retryIn = READ_RETRY_MS;
      if (!this.hasReportedFailure) this.readFailed(error);
      this.hasReportedFailure = true;
    }
    if (this.reads.size === 0) this.onIdle.splice(0).forEach((resolve) => resolve());
  }
}
