/** The stored chunks of worlds. */
import { sql } from 'kysely';
import { serverFault } from '../../assets/scripts/protocol/online/membership';
import type { Column } from '../../assets/scripts/sim/edits/edit';
import type { ListedChunk } from '../../assets/scripts/storage/worlds/chunk-source';
import type { WorldState } from '../../assets/scripts/storage/worlds/world-state';
import { batchesOf } from '../support/async';
import type { ChunkRow } from '../world/world-store';
import type { Queries } from './tables';

/** Regions along each side of the square that places can name. It is wider than any world. */
const REGIONS = 1 << 14;
export const REGION_CHUNKS = 256;
/** Rows in one statement. This keeps each short, so that rooms run between them. */
export const BATCH_ROWS = 100;

/** One number for a chunk. Those of a region are consecutive, so one range of the index lists it. */
export function placeOf(cx: number, cz: number): number {
  const region = ((cx >> 4) + REGIONS / 2) * REGIONS + (cz >> 4) + REGIONS / 2;
  return region * REGION_CHUNKS + (cx & 15) * 16 + (cz & 15);
}

export function columnAtPlace(place: number): Column {
  const region = Math.floor(place / REGION_CHUNKS);
  const inside = place % REGION_CHUNKS;
  return {
    cx: (Math.floor(region / REGIONS) - REGIONS / 2) * 16 + (inside >> 4),
    cz: ((region % REGIONS) - REGIONS / 2) * 16 + (inside & 15),
  };
}

export interface PlacedChunk {
  readonly place: number;
  /** Null puts the chunk back as it was generated. */
  readonly record: Uint8Array | null;
  readonly landmarks: string;
}

export function toPlacedChunk({ cx, cz, record, landmarks }: ChunkRow): PlacedChunk {
  return { place: placeOf(cx, cz), record, landmarks: JSON.stringify(landmarks) };
}

export function toListedChunk({ place, landmarks }: Omit<PlacedChunk, 'record'>): ListedChunk {
  return { ...columnAtPlace(place), landmarks: JSON.parse(landmarks) as number[] };
}

/** What a chunk adds to a backup file at most. The constant covers its entry in the file's list. */
export function storedSizeOf({ record, landmarks }: PlacedChunk): number {
  return record ? record.length + landmarks.length + 16 : 0;
}

/** Replaces some chunks, and gives the bytes by which the world has grown. */
export async function writeChunks(
  db: Queries,
  worldId: string,
  chunks: readonly PlacedChunk[],
): Promise<number> {
  let growth = 0;
  for (const batch of batchesOf(chunks, BATCH_ROWS)) {
    const old = await db
      .deleteFrom('chunks')
      .where('world_id', '=', worldId)
      .where(
        'place',
        'in',
        batch.map(({ place }) => place),
      )
      .returning('size')
      .execute();
    const rows = batch.flatMap((chunk) =>
      chunk.record ? { ...chunk, record: chunk.record, world_id: worldId, size: storedSizeOf(chunk) } : [],
    );
    if (rows.length > 0) await db.insertInto('chunks').values(rows).execute();
    growth += totalSize(rows) - totalSize(old);
  }
  return growth;
}

export function totalSize(rows: readonly { size: number }[]): number {
  return rows.reduce((sum, { size }) => sum + size, 0);
}

/** Null if the chunk is as it was generated. */
export async function readChunkRecord(
  db: Queries,
  worldId: string,
  cx: number,
  cz: number,
): Promise<Uint8Array | null> {
  const row = await db
    .selectFrom('chunks')
    .select('record')
    .where('world_id', '=', worldId)
    .where('place', '=', placeOf(cx, cz))
    .executeTakeFirst();
  // A `Buffer` from PostgreSQL would not copy on `slice`, as the game's code expects.
  return row ? new Uint8Array(row.record) : null;
}

export async function readAllChunks(db: Queries, worldId: string): Promise<ChunkRow[]> {
  const chunks: ChunkRow[] = [];
  for (let after = -1; ;) {
    const rows = await db
      .selectFrom('chunks')
      .select(['place', 'record', 'landmarks'])
      .where('world_id', '=', worldId)
      .where('place', '>', after)
      .orderBy('place')
      .limit(REGION_CHUNKS)
      .execute();
    for (const row of rows) chunks.push({ ...toListedChunk(row), record: row.record });
    if (rows.length < REGION_CHUNKS) return chunks;
    after = rows[rows.length - 1].place;
  }
}

/** The save format of every stored state. A newer format needs a migration that rewrites them. */
export const STORED_FORMAT = 2;

/** A world's state as JSON. Throws `deleted` if it is gone. */
export async function readStateText(db: Queries, worldId: string): Promise<string> {
  const { state } = await db
    .selectFrom('world_states')
    .select('state')
    .where('world_id', '=', worldId)
    .executeTakeFirstOrThrow(() => serverFault('deleted'));
  return state;
}

/** Ends a save whose chunks have been written, and gives the size that the world now has. */
export async function writeStateText(
  db: Queries,
  worldId: string,
  state: string,
  growth: number,
): Promise<number> {
  await db.updateTable('world_states').set({ state }).where('world_id', '=', worldId).execute();
  const sizes = await db
    .updateTable('worlds')
    .set({
      chunk_bytes: sql`chunk_bytes + ${growth}`,
      state_bytes: Buffer.byteLength(state),
      mode: (JSON.parse(state) as WorldState).mode,
      saved_at: Date.now(),
    })
    .where('id', '=', worldId)
    .returning(['chunk_bytes', 'state_bytes'])
    .executeTakeFirstOrThrow();
  return sizes.chunk_bytes + sizes.state_bytes;
}
