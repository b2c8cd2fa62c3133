import { type SelectQueryBuilder, sql } from 'kysely';
import { type ServerFault, serverFault } from '../../assets/scripts/protocol/online/membership';
import { OWNER } from '../../assets/scripts/protocol/player-constants';
import type { Column } from '../../assets/scripts/sim/edits/edit';
import type { ListedChunk } from '../../assets/scripts/storage/worlds/chunk-source';
import type { WorldState } from '../../assets/scripts/storage/worlds/world-state';
import type { Limits } from '../limits';
import type { ChangeRow, WorldSave, WorldStore } from '../world/world-store';
import { appendChanges, oldestChangeTime } from './change-log';
import {
  columnAtPlace,
  placeOf,
  readChunkRecord,
  REGION_CHUNKS,
  toListedChunk,
  toPlacedChunk,
  writeStateText,
} from './chunk-rows';
import { ensureDailySnapshot, overwriteChunks } from './daily-snapshots';
import { type Lease, lockWorld } from './leases';
import type { Queries, Tables } from './tables';

/** A room's way to the database. */
export class DatabaseStore implements WorldStore {
  /** `fenced` is called when a commit finds that the lease has passed on. */
  constructor(
    private readonly db: Queries,
    private readonly lease: Lease,
    private readonly limits: Limits,
    private readonly fenced: (fault: ServerFault) => void,
  ) {}

  readChunk(cx: number, cz: number): Promise<Uint8Array | null> {
    return readChunkRecord(this.db, this.lease.worldId, cx, cz);
  }

  async listRegion(rx: number, rz: number): Promise<ListedChunk[]> {
    const first = placeOf(rx * 16, rz * 16);
    const rows = await this.db
      .selectFrom('chunks')
      .select(['place', 'landmarks'])
      .where('world_id', '=', this.lease.worldId)
      .where('place', '>=', first)
      .where('place', '<', first + REGION_CHUNKS)
      .orderBy('place')
      .execute();
    return rows.map(toListedChunk);
  }

  async readFarRecords(chunks: readonly Column[]): Promise<(Uint8Array | null)[]> {
    const places = chunks.map(({ cx, cz }) => placeOf(cx, cz));
    const rows = await this.db
      .selectFrom('chunks')
      .select(['place', 'far_record'])
      .where('world_id', '=', this.lease.worldId)
      .where('place', 'in', places)
      .execute();
    const records = new Map(
      rows.map(({ place, far_record }) => [place, far_record && new Uint8Array(far_record)]),
    );
    return places.map((place) => records.get(place) ?? null);
  }

  async writeFarRecord({ cx, cz }: Column, madeFrom: Uint8Array, record: Uint8Array): Promise<void> {
    await this.db
      .updateTable('chunks')
      .set({ far_record: record })
      .where('world_id', '=', this.lease.worldId)
      .where('place', '=', placeOf(cx, cz))
      .where('record', '=', madeFrom)
      .execute();
  }

  commit({ state, chunks, changes }: WorldSave): Promise<void> {
    const { limits } = this;
    const { worldId, epoch } = this.lease;
    return this.db.transaction().execute(async (db) => {
      const current = await lockWorld(db, worldId);
      if (current !== epoch) {
        const fault = current === null ? 'deleted' : 'busy';
        this.fenced(fault);
        throw serverFault(fault, 'The room no longer holds the lease.');
      }
      const snapshot = await ensureDailySnapshot(db, worldId, limits.dailySnapshots);
      const growth = await overwriteChunks(db, worldId, snapshot, chunks.map(toPlacedChunk));
      const kept = await withoutDeletedPlayers(db, worldId, state);
      const bytes = await writeStateText(db, worldId, JSON.stringify({ ...kept, name: '' }), growth);
      if (bytes > limits.worldBytes && growth > 0) throw serverFault('overQuota', 'The world is full.');
      await appendChanges(db, worldId, changes, limits);
    });
  }

  async listChanged(actor: string, since: number): Promise<Column[]> {
    const quoted = JSON.stringify(actor);
    const rows = await this.changesSince(since)
      .select('place')
      .distinct()
      // SQLite's `like` ignores case, and the two databases name the search for a substring differently.
      .where(sql<string>`replace(actors, ${quoted}, '')`, '<>', sql.ref<string>('actors'))
      .orderBy('place')
      .execute();
    return rows.map(({ place }) => columnAtPlace(place));
  }

  async readChanges(cx: number, cz: number, since: number): Promise<ChangeRow[]> {
    const rows = await this.changesSince(since)
      .select(['at', 'actors', 'record'])
      .where('place', '=', placeOf(cx, cz))
      .orderBy('at')
      .orderBy('position')
      .execute();
    return rows.map(({ at, actors, record }) => ({
      cx,
      cz,
      at,
      actors: JSON.parse(actors) as string[],
      record: new Uint8Array(record),
    }));
  }

  private changesSince(since: number): SelectQueryBuilder<Tables, 'changes', object> {
    return this.db
      .selectFrom('changes')
      .where('world_id', '=', this.lease.worldId)
      .where('at', '>=', Math.floor(Math.max(since, oldestChangeTime(this.limits))));
  }
}

/** A room that was open when an account was deleted still has its player, who must not be stored again. */
async function withoutDeletedPlayers(db: Queries, worldId: string, state: WorldState): Promise<WorldState> {
  if (state.players.every(({ id }) => id === OWNER)) return state;
  const members = await db
    .selectFrom('members')
    .select('player_id')
    .where('world_id', '=', worldId)
    .execute();
  const ids = new Set(members.map(({ player_id }) => player_id));
  return { ...state, players: state.players.filter(({ id }) => ids.has(id)) };
}
