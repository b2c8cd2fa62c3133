import { type Kysely, type Migration, Migrator, sql } from 'kysely';
import type { Queries } from './tables';

const OF_ACCOUNT = 'text not null references accounts (id) on delete cascade';
const OF_WORLD = 'text not null references worlds (id) on delete cascade';

/** Each runs once, in the order of the names. One that has been released never changes. */
const statementsFor = (blob: string): Record<string, string[]> => ({
  '001-first-tables': [
    `create table accounts (
      id text primary key, openid text unique, language text not null, generated_name text not null,
      typed_name text, is_checked integer not null, look integer not null, created_at bigint not null)`,
    `create table tokens (
      hash text primary key, account_id ${OF_ACCOUNT}, is_wechat integer not null, created_at bigint not null)`,
    'create index tokens_by_account on tokens (account_id)',
    `create table transfer_codes (
      account_id ${OF_ACCOUNT} primary key, hash text not null unique, attempt_hash text,
      expires_at bigint not null)`,
    `create table worlds (
      id text primary key, owner_id ${OF_ACCOUNT}, kind text not null, name text not null, seed text not null,
      is_checked integer not null, mode text not null, link text unique, join_role text not null,
      allows_copy integer not null, tag text, upload_id text not null, restore_attempt text,
      is_confirmed integer not null,
      chunk_bytes bigint not null, state_bytes bigint not null, log_bytes bigint not null,
      created_at bigint not null, saved_at bigint not null, unique (owner_id, upload_id))`,
    `create table world_states (world_id ${OF_WORLD} primary key, state text not null)`,
    `create table leases (
      world_id ${OF_WORLD} primary key, epoch bigint not null, expires_at bigint not null, room_id text not null,
      process_name text not null, peer_address text not null, online text not null)`,
    'create index leases_by_room on leases (room_id)',
    `create table members (
      world_id ${OF_WORLD}, account_id ${OF_ACCOUNT}, player_id text not null, role text not null,
      status text not null, joined_at bigint not null,
      primary key (world_id, account_id), unique (world_id, player_id))`,
    'create index members_by_account on members (account_id)',
    `create table lasting_bans (world_id ${OF_WORLD}, identity text not null, primary key (world_id, identity))`,
    `create table chunks (
      world_id ${OF_WORLD}, place bigint not null, size integer not null, landmarks text not null,
      record ${blob} not null, primary key (world_id, place))`,
    `create table changes (
      world_id ${OF_WORLD}, place bigint not null, at bigint not null, digest text not null,
      position integer not null, size integer not null, actors text not null, record ${blob} not null,
      primary key (world_id, place, at, digest))`,
    'create index changes_by_time on changes (world_id, at)',
    `create table daily_snapshots (
      world_id ${OF_WORLD}, id integer not null, taken_at bigint not null, saved_at bigint not null,
      state text not null, primary key (world_id, id))`,
    `create table daily_chunks (
      world_id text not null, snapshot integer not null, place bigint not null, landmarks text not null,
      record ${blob}, primary key (world_id, snapshot, place),
      foreign key (world_id, snapshot) references daily_snapshots (world_id, id) on delete cascade)`,
    `create table uploads (
      account_id ${OF_ACCOUNT}, id text not null, kind text not null, bytes bigint not null, replaces text,
      created_at bigint not null, primary key (account_id, id))`,
    `create table upload_parts (
      account_id text not null, upload_id text not null, part integer not null, bytes ${blob} not null,
      primary key (account_id, upload_id, part),
      foreign key (account_id, upload_id) references uploads (account_id, id) on delete cascade)`,
  ],
  '002-far-records': [`alter table chunks add column far_record ${blob}`],
  '003-course-times': [
    'alter table worlds add column is_course integer not null default 0',
    `create table course_times (
      world_id text not null, account_id text not null, rules integer not null, steps integer not null,
      ghost ${blob} not null, set_at bigint not null, primary key (world_id, account_id, rules),
      foreign key (world_id, account_id) references members (world_id, account_id) on delete cascade)`,
  ],
});

function migrationOf(statements: readonly string[]): Migration {
  const up = async (db: Kysely<unknown>): Promise<void> => {
    for (const statement of statements) await sql.raw(statement).execute(db);
  };
  // Kysely opens a transaction for PostgreSQL, but not for SQLite.
  return { up: (db: Kysely<unknown>) => (db.isTransaction ? up(db) : db.transaction().execute(up)) };
}

/** Brings the tables up to date, and gives the names of what it ran. Processes that start together take turns. */
export async function migrate(db: Queries, blobType: 'blob' | 'bytea'): Promise<string[]> {
  const migrations = Object.fromEntries(
    Object.entries(statementsFor(blobType)).map(([name, statements]) => [name, migrationOf(statements)]),
  );
  const migrator = new Migrator({ db, provider: { getMigrations: () => Promise.resolve(migrations) } });
  const { error, results = [] } = await migrator.migrateToLatest();
  if (error === undefined) return results.map(({ migrationName }) => migrationName);
  const { message, code } = error as NodeJS.ErrnoException;
  const isNewer = /previously executed migration .* is missing/.test(message);
  throw new Error(
    isNewer ? 'It is from a newer version of Fangcun, and has been left untouched.' : message || code,
    {
      cause: error,
    },
  );
}
