/** What a room needs of the database, for the one world whose lease it holds. */
import type { Column } from '../../assets/scripts/sim/edits/edit';
import type { ListedChunk } from '../../assets/scripts/storage/worlds/chunk-source';
import type { SealedChunk } from '../../assets/scripts/storage/worlds/world-files';
import type { WorldState } from '../../assets/scripts/storage/worlds/world-state';

export interface ChunkRow extends SealedChunk {
  readonly cx: number;
  readonly cz: number;
}

/** The changes that one save holds for one chunk, which a rollback reads. */
export interface ChangeRow {
  readonly cx: number;
  readonly cz: number;
  /** Milliseconds since 1970. */
  readonly at: number;
  /** The ids of the players who have a change in it. */
  readonly actors: readonly string[];
  readonly record: Uint8Array;
}

export interface WorldSave {
  readonly state: WorldState;
  /** Each takes the place of what is stored for its chunk. */
  readonly chunks: readonly ChunkRow[];
  readonly changes: readonly ChangeRow[];
}

/** Every call rejects if the database cannot be reached, and may then be tried again. */
export interface WorldStore {
  /** Null if the chunk is as it was generated. */
  readChunk(cx: number, cz: number): Promise<Uint8Array | null>;
  /** The stored chunks of a square of 16×16, with their landmarks. */
  listRegion(rx: number, rz: number): Promise<ListedChunk[]>;
  /** For each chunk, the record of its far model. Null if none has been written since the chunk was. */
  readFarRecords(chunks: readonly Column[]): Promise<(Uint8Array | null)[]>;
  /** Does nothing unless the chunk's own record is still `madeFrom`. */
  writeFarRecord(chunk: Column, madeFrom: Uint8Array, record: Uint8Array): Promise<void>;
  /** Stores all of it or none, and only while the lease is still this room's. It rejects with `overQuota` if full. */
  commit(save: WorldSave): Promise<void>;
  /** The chunks in which a player has changed something at this time or later. */
  listChanged(actor: string, since: number): Promise<Column[]>;
  /** Everybody's changes to a chunk at this time or later, the oldest first. */
  readChanges(cx: number, cz: number, since: number): Promise<ChangeRow[]>;
}
