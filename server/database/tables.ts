/** The tables, as migrations.ts leaves them. Times are in milliseconds since 1970. */
import type { Kysely } from 'kysely';
import type { Role } from '../../assets/scripts/protocol/online/membership';

/** SQLite has no booleans. */
type Bit = 0 | 1;

export interface AccountRow {
  id: string;
  openid: string | null;
  language: 'zh' | 'en';
  generated_name: string;
  typed_name: string | null;
  /** Whether `typed_name` passed WeChat's check. */
  is_checked: Bit;
  look: number;
  created_at: number;
}

export interface WorldRow {
  id: string;
  owner_id: string;
  kind: 'shared' | 'snapshot' | 'backup';
  /** The name, and the seed as JSON, as the owner typed them. Only a backup's stored state holds them too. */
  name: string;
  seed: string;
  /** Whether `name` passed WeChat's check. */
  is_checked: Bit;
  mode: string;
  link: string | null;
  join_role: 'builder' | 'visitor';
  allows_copy: Bit;
  /** Whether it is a snapshot whose state has a `course`. */
  is_course: Bit;
  tag: string | null;
  /** These two tell a repeated call from a new one. */
  upload_id: string;
  restore_attempt: string | null;
  /** 0 while an upload's chunks are still being written. */
  is_confirmed: Bit;
  chunk_bytes: number;
  state_bytes: number;
  /** The size of its change log. Rows that expire are only taken off when it is next trimmed. */
  log_bytes: number;
  created_at: number;
  saved_at: number;
}

/** Every world has one. A transaction that changes a world locks this row first. */
export interface LeaseRow {
  world_id: string;
  /** Raised whenever the world passes to another room, or is restored. A commit with an older one fails. */
  epoch: number;
  /** By the database's clock. */
  expires_at: number;
  room_id: string;
  process_name: string;
  peer_address: string;
  /** The ids of the players in the room, with commas between. */
  online: string;
}

export interface MemberRow {
  world_id: string;
  account_id: string;
  player_id: string;
  role: Role;
  status: 'member' | 'left' | 'removed' | 'banned';
  joined_at: number;
}

export interface Tables {
  accounts: AccountRow;
  tokens: { hash: string; account_id: string; is_wechat: Bit; created_at: number };
  transfer_codes: { account_id: string; hash: string; attempt_hash: string | null; expires_at: number };
  worlds: WorldRow;
  /** A `WorldState` as JSON, apart from `worlds` so that lists need not read it. */
  world_states: { world_id: string; state: string };
  leases: LeaseRow;
  members: MemberRow;
  /** The bans of WeChat accounts that have been deleted, by a hash of the world's id and the openid. */
  lasting_bans: { world_id: string; identity: string };
  /** `place` is from `placeOf`, and `landmarks` is JSON. `far_record` is a cache, which `size` leaves out. */
  chunks: {
    world_id: string;
    place: number;
    record: Uint8Array;
    landmarks: string;
    size: number;
    far_record: Uint8Array | null;
  };
  changes: {
    world_id: string;
    place: number;
    at: number;
    /** Of the record. It keeps a commit that is tried again from adding the row twice. */
    digest: string;
    /** Its position in its commit. */
    position: number;
    /** JSON. */
    actors: string;
    record: Uint8Array;
    size: number;
  };
  /** `saved_at` is the time of the last save that the snapshot includes. */
  daily_snapshots: { world_id: string; id: number; taken_at: number; saved_at: number; state: string };
  /** What a chunk was when a snapshot was taken, if it changed before the next. A null record means as generated. */
  daily_chunks: {
    world_id: string;
    snapshot: number;
    place: number;
    record: Uint8Array | null;
    landmarks: string;
  };
  /** A member's best run under one `RULES_VERSION`. Its time is in steps. */
  course_times: {
    world_id: string;
    account_id: string;
    rules: number;
    steps: number;
    ghost: Uint8Array;
    set_at: number;
  };
  uploads: {
    account_id: string;
    id: string;
    kind: WorldRow['kind'];
    bytes: number;
    replaces: string | null;
    created_at: number;
  };
  upload_parts: { account_id: string; upload_id: string; part: number; bytes: Uint8Array };
}

/** The database, or a transaction in it. */
export type Queries = Kysely<Tables>;
