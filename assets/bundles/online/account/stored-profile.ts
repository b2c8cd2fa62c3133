import * as v from 'valibot';
import type { ProfileStore } from '../../../scripts/ports/network';
import { API } from '../../../scripts/protocol/online/server-api';

/** Only the token cannot be had again from the server, so anything else that cannot be read is just dropped. */
const RECORD_SCHEMA = v.object({
  token: v.string(),
  account: v.fallback(v.nullable(API.account.reply), null),
  /** The list as it last was, so that it shows with no network. */
  worlds: v.fallback(v.array(API.world.reply), []),
  /** For each world on the device that was moved to the server, its id there. */
  fallbacks: v.fallback(v.record(v.string(), v.string()), {}),
  /** The shared world that the next launch returns to. */
  playing: v.fallback(v.nullable(v.string()), null),
});

/** What a device remembers of one server. */
export type ServerRecord = v.InferOutput<typeof RECORD_SCHEMA>;

const PROFILE_SCHEMA = v.looseObject({ servers: v.record(v.string(), v.unknown()) });

/** One server's record in a profile, which is JSON that holds a record for each server by its address. */
export class StoredProfile {
  /** Null until the player has an account on this server. */
  record: ServerRecord | null = null;
  /** True while the record is only in memory, because storage refused it. */
  isUnsaved = false;

  constructor(
    private readonly store: ProfileStore,
    private readonly address: string,
  ) {
    this.reload();
  }

  /** Takes in what other windows have written. */
  reload(): void {
    if (this.isUnsaved) return;
    const stored = v.safeParse(RECORD_SCHEMA, this.readAll().servers[this.address]);
    this.record = stored.success ? stored.output : null;
  }

  /** Does nothing if there is no account. */
  change(changesOf: (record: ServerRecord) => Partial<ServerRecord>): void {
    this.reload();
    if (this.record) this.replace({ ...this.record, ...changesOf(this.record) });
  }

  replace(record: ServerRecord | null): void {
    const profile = this.readAll();
    this.record = record;
    try {
      const servers = { ...profile.servers, [this.address]: record ?? undefined };
      this.store.write(JSON.stringify({ ...profile, servers }));
      this.isUnsaved = false;
    } catch {
      this.isUnsaved = true;
    }
  }

  private readAll(): v.InferOutput<typeof PROFILE_SCHEMA> {
    try {
      return v.parse(PROFILE_SCHEMA, JSON.parse(this.store.read() ?? ''));
    } catch {
      return { servers: {} };
    }
  }
}
