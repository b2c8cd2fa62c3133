import type { SelectQueryBuilder } from 'kysely';
import { serverFault } from '../../assets/scripts/protocol/online/membership';
import { type BodyOf, PART_BYTES } from '../../assets/scripts/protocol/online/server-api';
import { OWNER } from '../../assets/scripts/protocol/player-constants';
import type { Content } from '../../assets/scripts/registry/content';
import { LONGEST_NAME } from '../../assets/scripts/storage/names';
import { Seed } from '../../assets/scripts/worldgen/seed';
import { tidyText } from '../accounts/text-policy';
import { type PlacedChunk, storedSizeOf, toPlacedChunk, writeChunks } from '../database/chunk-rows';
import { VACANT_LEASE } from '../database/leases';
import type { AccountRow, Queries, Tables, WorldRow } from '../database/tables';
import { JobQueue, SharedRuns } from '../support/async';
import { randomId } from '../support/random-ids';
import { deleteWorldRows, lockAccount } from './access';
import type { LibraryParts } from './library-parts';
import { newPlayerId } from './roster';
import { checkUpload } from './upload-check';
import { sizeOfWorld } from './worlds';

type Upload = Tables['uploads'];

/** An account's oldest unfinished upload is dropped beyond this many. */
const MOST_OPEN_UPLOADS = 3;
const MOST_WAITING_CHECKS = 32;
const COUNT_LIMITS = { shared: 'sharedWorlds', snapshot: 'snapshots', backup: 'backups' } as const;

const partCount = (bytes: number): number => Math.ceil(bytes / PART_BYTES);

/** Parts are kept in the database, so each may arrive at a different process. */
export class Uploads {
  private readonly checks = new JobQueue(MOST_WAITING_CHECKS);
  private readonly finishing = new SharedRuns<string>();

  constructor(
    private readonly parts: LibraryParts,
    private readonly content: Content,
    private readonly stopping: AbortSignal,
  ) {}

  /** Gives the parts that have arrived. */
  async start(
    account: AccountRow,
    id: string,
    { kind, bytes, replaces }: BodyOf<'startUpload'>,
  ): Promise<number[]> {
    if (bytes > this.parts.limits.worldBytes) throw serverFault('tooLarge');
    if (replaces && kind === 'shared') throw serverFault('badRequest', 'A shared world replaces nothing.');
    const upload = {
      account_id: account.id,
      id,
      kind,
      bytes,
      replaces: replaces ?? null,
      created_at: Date.now(),
    };
    return this.parts.db.transaction().execute(async (db) => {
      await lockAccount(db, account.id);
      if (await findFinished(db, account, id))
        return Array.from({ length: partCount(bytes) }, (_, part) => part);
      await this.checkQuota(db, upload, bytes);
      const open = await db
        .selectFrom('uploads')
        .selectAll()
        .where('account_id', '=', account.id)
        .orderBy('created_at', 'desc')
        .execute();
      const same = open.find((other) => other.id === id);
      if (!same) {
        for (const stale of open.slice(MOST_OPEN_UPLOADS - 1)) await dropUpload(db, stale);
        await db.insertInto('uploads').values(upload).execute();
      } else if (same.kind !== kind || same.bytes !== bytes || same.replaces !== upload.replaces) {
        throw serverFault('badRequest', 'Another upload has that id.');
      }
      return (await partsOf(db, upload).select('part').orderBy('part').execute()).map(({ part }) => part);
    });
  }

  async addPart(account: AccountRow, id: string, part: number, bytes: Uint8Array): Promise<void> {
    const { db } = this.parts;
    const upload = await findUpload(db, account, id);
    if (!upload && (await findFinished(db, account, id))) return;
    if (!upload) throw serverFault('badRequest', 'There is no such upload.');
    if (bytes.length === 0 || bytes.length !== Math.min(PART_BYTES, upload.bytes - part * PART_BYTES))
      throw serverFault('badRequest', 'The part has the wrong number or size.');
    await db
      .insertInto('upload_parts')
      .values({ account_id: account.id, upload_id: id, part, bytes })
      .onConflict((conflict) => conflict.columns(['account_id', 'upload_id', 'part']).doUpdateSet({ bytes }))
      .execute();
  }

  /** Gives the id of the new world. */
  finish(account: AccountRow, id: string, wanted: BodyOf<'finishUpload'>): Promise<string> {
    return this.finishing.run(`${account.id} ${id}`, async () => {
      try {
        return await this.checks.run(() => this.makeWorld(account, id, wanted));
      } catch (error) {
        // An earlier call, perhaps to another process, may have finished it and dropped its parts.
        const finished = await findFinished(this.parts.db, account, id);
        if (finished) return finished;
        throw error;
      }
    });
  }

  private async makeWorld(account: AccountRow, id: string, wanted: BodyOf<'finishUpload'>): Promise<string> {
    const { db, text, log } = this.parts;
    const upload = await findUpload(db, account, id);
    if (!upload) throw serverFault('badRequest', 'There is no such upload.');
    const { kind } = upload;
    const isPlayed = kind !== 'backup';
    const { state, chunks } = await checkUpload(
      {
        file: await joinParts(db, upload),
        isPlayed,
        courseBlocks: kind === 'snapshot' ? this.content.roles.course : [],
      },
      this.content,
      this.stopping,
    );
    const name = tidyText(state.name, LONGEST_NAME);
    // A seed is typed too. Its digest makes the same land.
    const stored = JSON.stringify(
      isPlayed ? { ...state, name: '', seed: new Seed(state.seed).digest } : state,
    );
    const placed = chunks.map(toPlacedChunk);
    const world: WorldRow = {
      id: randomId(),
      owner_id: account.id,
      kind,
      name,
      // PostgreSQL cannot store every string, but it can store every string's JSON.
      seed: JSON.stringify(state.seed),
      is_checked: isPlayed ? await text.check(account, name).catch(() => 0 as const) : 0,
      mode: state.mode,
      link: isPlayed ? randomId() : null,
      join_role: 'builder',
      allows_copy: kind === 'snapshot' && wanted.allowsCopy ? 1 : 0,
      is_course: kind === 'snapshot' && state.course ? 1 : 0,
      tag: wanted.tag ?? null,
      upload_id: id,
      restore_attempt: null,
      is_confirmed: 1,
      chunk_bytes: placed.reduce((sum, chunk) => sum + storedSizeOf(chunk), 0),
      state_bytes: Buffer.byteLength(stored),
      log_bytes: 0,
      created_at: Date.now(),
      saved_at: Date.now(),
    };
    await this.store(upload, world, stored, placed);
    log.info('worldUploaded', { world: world.id, account: account.id, kind, bytes: sizeOfWorld(world) });
    return world.id;
  }

  /**
   * The chunks go in first, a few at a time, under a world that has no members and no link. One long transaction would
   * keep every room from saving to SQLite. A short one then makes the world real.
   */
  private async store(
    upload: Upload,
    world: WorldRow,
    state: string,
    chunks: readonly PlacedChunk[],
  ): Promise<void> {
    const { db, rooms } = this.parts;
    const confirm = async (transaction: Queries): Promise<void> => {
      await lockAccount(transaction, world.owner_id);
      const replaced = await this.checkQuota(transaction, upload, sizeOfWorld(world));
      if (replaced) await deleteWorldRows(transaction, replaced.id);
      await confirmWorld(transaction, world, state);
      await dropUpload(transaction, upload);
    };
    await db
      .insertInto('worlds')
      .values({ ...world, link: null, upload_id: world.id, is_confirmed: 0 })
      .execute();
    try {
      await writeChunks(db, world.id, chunks);
      await rooms.changing(upload.replaces ? [upload.replaces] : [], () => db.transaction().execute(confirm));
    } catch (error) {
      await db.deleteFrom('worlds').where('id', '=', world.id).where('is_confirmed', '=', 0).execute();
      throw error;
    }
  }

  /** Throws unless the account has room for a world of this size. Gives the world that it would replace, if any. */
  private async checkQuota(db: Queries, upload: Upload, bytes: number): Promise<WorldRow | undefined> {
    const { limits } = this.parts;
    if (bytes > limits.worldBytes) throw serverFault('tooLarge');
    const own = await db
      .selectFrom('worlds')
      .selectAll()
      .where('owner_id', '=', upload.account_id)
      .where('is_confirmed', '=', 1)
      .execute();
    const replaced = own.find(({ id, kind }) => id === upload.replaces && kind === upload.kind);
    const kept = own.filter((world) => world !== replaced);
    if (kept.filter(({ kind }) => kind === upload.kind).length >= limits[COUNT_LIMITS[upload.kind]])
      throw serverFault('overQuota', 'The account has as many worlds of that kind as it may.');
    if (kept.reduce((sum, world) => sum + sizeOfWorld(world), bytes) > limits.accountBytes)
      throw serverFault('overQuota', 'The account has too little space left.');
    return replaced;
  }
}

function findUpload(db: Queries, account: AccountRow, id: string): Promise<Upload | undefined> {
  return db
    .selectFrom('uploads')
    .selectAll()
    .where('account_id', '=', account.id)
    .where('id', '=', id)
    .executeTakeFirst();
}

async function findFinished(db: Queries, account: AccountRow, uploadId: string): Promise<string | undefined> {
  const worlds = db
    .selectFrom('worlds')
    .select('id')
    .where('owner_id', '=', account.id)
    .where('is_confirmed', '=', 1);
  return (await worlds.where('upload_id', '=', uploadId).executeTakeFirst())?.id;
}

async function dropUpload(db: Queries, { account_id, id }: Upload): Promise<void> {
  await db.deleteFrom('uploads').where('account_id', '=', account_id).where('id', '=', id).execute();
}

function partsOf(
  db: Queries,
  { account_id, id }: Upload,
): SelectQueryBuilder<Tables, 'upload_parts', object> {
  return db.selectFrom('upload_parts').where('account_id', '=', account_id).where('upload_id', '=', id);
}

async function joinParts(db: Queries, upload: Upload): Promise<Uint8Array> {
  const file = new Uint8Array(upload.bytes);
  for (let part = 0; part < partCount(upload.bytes); part++) {
    const { bytes } = await partsOf(db, upload)
      .select('bytes')
      .where('part', '=', part)
      .executeTakeFirstOrThrow(() => serverFault('badRequest', `Part ${part} has not arrived.`));
    file.set(bytes, part * PART_BYTES);
  }
  return file;
}

async function confirmWorld(db: Queries, { id: world_id, ...world }: WorldRow, state: string): Promise<void> {
  await db.updateTable('worlds').set(world).where('id', '=', world_id).execute();
  await db.insertInto('world_states').values({ world_id, state }).execute();
  await db
    .insertInto('leases')
    .values({ ...VACANT_LEASE, world_id, epoch: 0 })
    .execute();
  await db
    .insertInto('members')
    .values({
      world_id,
      account_id: world.owner_id,
      // In a snapshot's room its owner is a visitor like the others, and `OWNER` only marks where they all start.
      player_id: world.kind === 'snapshot' ? newPlayerId() : OWNER,
      role: 'owner',
      status: 'member',
      joined_at: world.created_at,
    })
    .execute();
}
