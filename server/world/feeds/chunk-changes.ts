import { ByteWriter } from '../../../assets/scripts/core/bytes/byte-writer';
import { SERVER_CODEC } from '../../../assets/bundles/online/wire/server-messages';
import type { WireIds } from '../../../assets/bundles/online/wire/wire-ids';
import type { Column } from '../../../assets/scripts/sim/edits/edit';
import type { Simulation } from '../../../assets/scripts/sim/simulation';
import type { StoredChunk } from '../../../assets/scripts/storage/worlds/chunk-archive';
import { ChunkCodec } from '../../../assets/scripts/storage/worlds/chunk-codec';
import { cellIn, Chunk } from '../../../assets/scripts/voxel/chunk';
import { chunkKey, SECTION_CELLS } from '../../../assets/scripts/voxel/coordinates';
import { SectionPool } from '../../../assets/scripts/voxel/sections';
import type { WorldChange } from '../../../assets/scripts/voxel/world-change';
import { encodeForClient, stripForClient } from './client-record';

/** A section in which more cells than this have changed is sent whole. */
const MOST_SINGLE_CELLS = 128;
export const NO_RECORD = new Uint8Array(0);

/** The changes to the world in this update, as messages that are encoded once for all clients. */
export class ChunkChanges {
  /** By `chunkKey`. */
  readonly messages = new Map<number, ByteWriter>();
  /** Cells that changed since the last message of their chunk was written. */
  private readonly cells = new Map<number, Column & { readonly cells: number[] }>();
  /** The loaded chunks that are still as they were generated. */
  private readonly untouched = new WeakSet<Chunk>();
  /** In a snapshot, by `chunkKey`: those that have changed. Nothing is saved, so each loads again as it first was. */
  private readonly altered = new Set<number>();
  private readonly records = new WeakMap<
    Chunk | StoredChunk,
    { parts: readonly number[]; record: Uint8Array }
  >();
  private readonly codec: ChunkCodec;
  private readonly scratch: Chunk;

  constructor(
    private readonly simulation: Simulation,
    private readonly ids: WireIds,
  ) {
    const { world, chunks } = simulation;
    this.codec = new ChunkCodec(world.height);
    this.scratch = new Chunk(new SectionPool(), world.height);
    world.listen((change) => this.note(change));
    chunks.listeners.push({
      added: (chunk, stored) => this.added(chunk, stored),
      removing: (chunk) => this.forget(chunk),
    });
  }

  /** Call before the messages are sent. */
  finish(): void {
    for (const key of this.cells.keys()) this.writerFor(key);
  }

  /** Whether a chunk is in memory, and so is newer there than in the database. */
  holds(cx: number, cz: number): boolean {
    return (
      this.simulation.world.chunkAt(cx, cz) !== null || this.simulation.archive.findUnsaved(cx, cz) !== null
    );
  }

  /** The record of a chunk that it `holds`. It is encoded once for all the clients that ask, until it changes. */
  recordOf(cx: number, cz: number): Uint8Array {
    const { world, archive, systems } = this.simulation;
    const loaded = world.chunkAt(cx, cz);
    if (loaded && this.untouched.has(loaded)) return NO_RECORD;
    const unsaved = archive.findUnsaved(cx, cz) as StoredChunk;
    const parts = loaded ? systems.circuits.board.describe(loaded) : unsaved.contents.parts;
    // A part's memory can change while its cell does not.
    const known = this.records.get(loaded ?? unsaved);
    if (known?.parts.length === parts.length && known.parts.every((number, i) => number === parts[i]))
      return known.record;
    if (!loaded) Object.assign(this.scratch, { cx, cz }).unpack(unsaved.packed, 0);
    const record = encodeForClient(this.codec, loaded ?? this.scratch, parts);
    this.records.set(loaded ?? unsaved, { parts, record });
    return record;
  }

  /** What a client is sent of a record from the database. */
  recordFrom(stored: Uint8Array | null): Uint8Array {
    return stored ? stripForClient(this.codec, stored) : NO_RECORD;
  }

  /** Chunks are pooled, so this must also be called when one is unloaded. */
  private forget(chunk: Chunk): void {
    this.untouched.delete(chunk);
    this.records.delete(chunk);
  }

  private added(chunk: Chunk, stored: StoredChunk | null): void {
    if (stored === null) this.untouched.add(chunk);
    // Clients see further than the room keeps chunks, so some may still show the changes.
    if (!this.altered.has(chunkKey(chunk.cx, chunk.cz))) return;
    for (let level = 0; level < chunk.low.count; level++) this.writeSection(chunk, level);
  }

  private note(change: WorldChange): void {
    const { chunk } = change;
    const { cx, cz } = chunk;
    const key = chunkKey(cx, cz);
    this.forget(chunk);
    if (this.simulation.environment.room === 'snapshot') this.altered.add(key);
    if (change.kind === 'section' && change.cells.count() > MOST_SINGLE_CELLS)
      return this.writeSection(chunk, change.level);
    const entry = this.cells.get(key) ?? { cx, cz, cells: [] };
    const add = (index: number): void =>
      void entry.cells.push(index, this.ids.numberOf(chunk.getCell(index)));
    this.cells.set(key, entry);
    if (change.kind === 'cell') add(change.index);
    else change.cells.forEach((cell) => add((change.level << 12) | cell));
  }

  /** The cells that are waiting are written first, so that the client applies the changes in order. */
  private writerFor(key: number): ByteWriter {
    const writer = this.messages.get(key) ?? new ByteWriter();
    const entry = this.cells.get(key);
    this.messages.set(key, writer);
    if (entry) SERVER_CODEC.write(writer, { type: 'cells', ...entry });
    this.cells.delete(key);
    return writer;
  }

  private writeSection(chunk: Chunk, level: number): void {
    const { cx, cz } = chunk;
    SERVER_CODEC.write(this.writerFor(chunkKey(cx, cz)), {
      type: 'section',
      cx,
      cz,
      level,
      runs: this.runsOf(chunk, level),
    });
  }

  private runsOf(chunk: Chunk, level: number): number[] {
    const section = chunk.section(level);
    const runs: number[] = [];
    for (let start = 0, end = 1; start < SECTION_CELLS; start = end++) {
      const cell = cellIn(section, start);
      while (end < SECTION_CELLS && cellIn(section, end) === cell) end++;
      runs.push(this.ids.numberOf(cell), end - start);
    }
    return runs;
  }
}
