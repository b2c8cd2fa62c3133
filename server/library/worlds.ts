import { serverFault, serverFaultOf } from '../../assets/scripts/protocol/online/membership';
import type {
  BodyOf,
  DailySnapshot,
  ReplyOf,
  ServerWorld,
} from '../../assets/scripts/protocol/online/server-api';
import { OWNER } from '../../assets/scripts/protocol/player-constants';
import { LONGEST_NAME } from '../../assets/scripts/storage/names';
import { writeBackup } from '../../assets/scripts/storage/worlds/backup';
import type { WorldState } from '../../assets/scripts/storage/worlds/world-state';
import { tidyText } from '../accounts/text-policy';
import { bestTimeOf } from '../courses/time-rows';
import { readAllChunks, readStateText } from '../database/chunk-rows';
import { listSnapshotsOf, restoreSnapshot } from '../database/daily-snapshots';
import { lockWorld, revokeLease } from '../database/leases';
import type { AccountRow, Queries, WorldRow } from '../database/tables';
import { JobQueue, runBetweenSteps } from '../support/async';
import type { ChunkRow } from '../world/world-store';
import { deleteWorldRows, readOwner, readWorldRow, requireMember, requireOwner } from './access';
import { DownloadScreening, withoutTextMemories } from './download-screening';
import type { LibraryParts } from './library-parts';
import { readMembers } from './roster';

const MOST_WAITING_DOWNLOADS = 8;

export const sizeOfWorld = (world: WorldRow): number => world.chunk_bytes + world.state_bytes;

/** The worlds that an account has or has joined. */
export class Worlds {
  /** A download holds its whole world in memory twice. */
  private readonly downloads = new JobQueue(MOST_WAITING_DOWNLOADS);
  private readonly screening: DownloadScreening;

  constructor(private readonly parts: LibraryParts) {
    this.screening = new DownloadScreening(parts.text);
  }

  async list(account: AccountRow): Promise<ReplyOf<'listWorlds'>> {
    const worlds = await this.describeAll(account, null);
    const own = worlds.filter(({ role }) => role === 'owner');
    return { worlds, usedBytes: own.reduce((sum, { bytes }) => sum + bytes, 0) };
  }

  async describe(account: AccountRow, worldId: string): Promise<ServerWorld> {
    await requireMember(this.parts.db, worldId, account);
    const world = (await this.describeAll(account, worldId)).at(0);
    if (!world) throw serverFault('deleted');
    return world;
  }

  async update(account: AccountRow, worldId: string, wanted: BodyOf<'updateWorld'>): Promise<ServerWorld> {
    const { db, text } = this.parts;
    const world = await requireOwner(db, worldId, account);
    const changes: Partial<WorldRow> = { join_role: wanted.joinRole ?? world.join_role };
    if (wanted.allowsCopy !== undefined)
      changes.allows_copy = wanted.allowsCopy && world.kind === 'snapshot' ? 1 : 0;
    if (wanted.name !== undefined) {
      changes.name = tidyText(wanted.name, LONGEST_NAME);
      if (changes.name === '') throw serverFault('textRefused');
      changes.is_checked = world.kind === 'backup' ? 0 : await text.check(account, changes.name);
    }
    await db.updateTable('worlds').set(changes).where('id', '=', worldId).execute();
    return this.describe(account, worldId);
  }

  async delete(account: AccountRow, worldId: string): Promise<void> {
    const { db, rooms, log } = this.parts;
    try {
      await requireOwner(db, worldId, account);
    } catch (error) {
      if (serverFaultOf(error) === 'deleted') return;
      throw error;
    }
    await rooms.changing([worldId], () => db.transaction().execute((each) => deleteWorldRows(each, worldId)));
    log.info('worldDeleted', { world: worldId });
  }

  /** `spend` is told the size first, and may throw. */
  async download(account: AccountRow, worldId: string, spend: (bytes: number) => void): Promise<Uint8Array> {
    const { db, rooms, text } = this.parts;
    const { world } = await requireMember(db, worldId, account);
    const isOwner = world.owner_id === account.id;
    if (!isOwner && !world.allows_copy) throw serverFault('forbidden', 'The owner allows no copies.');
    spend(sizeOfWorld(world));
    const owner = isOwner ? account : await readOwner(db, world);
    // A backup holds only what its owner brought, and an owner who is not on WeChat may see anything.
    const isScreened = world.kind !== 'backup' && (!isOwner || account.openid !== null);
    const words = isOwner
      ? { name: world.name, seed: JSON.parse(world.seed) as string }
      : { name: text.worldName(world, owner) };
    if (world.kind === 'shared') await rooms.save(worldId);
    return this.downloads.run(async () => {
      // The state is read last, so a world that is deleted meanwhile fails here and is not sent in part.
      const read = async (moment: Queries): Promise<[ChunkRow[], string]> => [
        await readAllChunks(moment, worldId),
        await readStateText(moment, worldId),
      ];
      // Only a shared world changes. The others need no transaction, which on SQLite would make saves wait.
      const [rows, json] = await (world.kind === 'shared' ? this.parts.readAtOnce(read) : read(db));
      const stored = JSON.parse(json) as WorldState;
      const kept = stored.players.filter(({ id }) => id === OWNER || world.kind === 'backup');
      const players = isScreened && !isOwner ? kept.map(withoutTextMemories) : kept;
      const chunks = isScreened ? await this.screening.screen(rows, stored, owner, account) : rows;
      const state = { ...stored, ...words, players, passedTexts: undefined, course: undefined };
      return runBetweenSteps(writeBackup({ state, chunks }));
    });
  }

  async listDailySnapshots(account: AccountRow, worldId: string): Promise<DailySnapshot[]> {
    await requireOwner(this.parts.db, worldId, account);
    return listSnapshotsOf(this.parts.db, worldId);
  }

  async restore(account: AccountRow, worldId: string, snapshot: number, attempt: string): Promise<void> {
    const { db, rooms, limits, log } = this.parts;
    await requireOwner(db, worldId, account);
    const restore = async (transaction: Queries): Promise<void> => {
      await lockWorld(transaction, worldId);
      if ((await readWorldRow(transaction, worldId)).restore_attempt === attempt) return;
      await revokeLease(transaction, worldId);
      await restoreSnapshot(transaction, worldId, snapshot, limits.dailySnapshots);
      await transaction
        .updateTable('worlds')
        .set({ restore_attempt: attempt })
        .where('id', '=', worldId)
        .execute();
    };
    await rooms.save(worldId);
    await rooms.changing([worldId], () => db.transaction().execute(restore));
    log.info('worldRestored', { world: worldId, snapshot });
  }

  /** One world, or else all that the account's list shows, which leaves out other people's snapshots. */
  private async describeAll(account: AccountRow, worldId: string | null): Promise<ServerWorld[]> {
    const { db, now, text } = this.parts;
    const rows = await db
      .selectFrom('members')
      .innerJoin('worlds', 'worlds.id', 'members.world_id')
      .leftJoin('leases', (join) =>
        join.onRef('leases.world_id', '=', 'worlds.id').on('expires_at', '>', now),
      )
      .selectAll('worlds')
      .select(['role', 'player_id', 'online'])
      .where('account_id', '=', account.id)
      .where('status', '=', 'member')
      .where((test) =>
        worldId ? test('worlds.id', '=', worldId) : test('kind', '=', 'shared').or('role', '=', 'owner'),
      )
      .orderBy('saved_at', 'desc')
      .execute();
    const worlds: ServerWorld[] = [];
    for (const row of rows) {
      const isOwner = row.owner_id === account.id;
      const owner = isOwner ? account : await readOwner(db, row);
      const online = row.online ? await readMembers(db, row.id, row.online.split(',')) : [];
      worlds.push({
        id: row.id,
        kind: row.kind,
        name: isOwner ? row.name : text.worldName(row, owner),
        mode: row.mode,
        ownerName: text.playerName(owner),
        role: row.role,
        playerId: row.player_id,
        link: row.role === 'visitor' ? null : row.link,
        joinRole: row.join_role,
        allowsCopy: row.allows_copy === 1,
        tag: isOwner ? row.tag : null,
        bytes: sizeOfWorld(row),
        createdAt: row.created_at,
        savedAt: row.saved_at,
        online: online.map((member) => text.playerName(member)),
        race: row.is_course ? { best: await bestTimeOf(db, row.id) } : undefined,
      });
    }
    return worlds;
  }
}
