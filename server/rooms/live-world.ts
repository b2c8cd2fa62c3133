import { isDeepStrictEqual } from 'node:util';
import type { Profile, ServerFault, WorldKind } from '../../assets/scripts/protocol/online/membership';
import { OWNER } from '../../assets/scripts/protocol/player-constants';
import type { Content } from '../../assets/scripts/registry/content';
import type { WorldState } from '../../assets/scripts/storage/worlds/world-state';
import type { TextPolicy } from '../accounts/text-policy';
import { DatabaseStore } from '../database/database-store';
import type { Lease, Leases } from '../database/leases';
import type { Queries } from '../database/tables';
import { refusalOf } from '../library/access';
import { type NamedMember, readMembers } from '../library/roster';
import { type Limits, SECOND_MS } from '../limits';
import { JobQueue } from '../support/async';
import type { Log } from '../support/log';
import type { Metrics } from '../support/metrics';
import {
  type Connection,
  type HostedWorld,
  type HostedWorldOptions,
  type Seat,
  UPDATE_MS,
} from '../world/hosted-world';

const RENEW_MS = 1000;
/** Members are read again this often, in case a notice of a change was lost. */
const RENEWALS_PER_ROSTER = 3;
/**
 * A room that cannot reach the database for this long closes, since another process may have taken its world. So does
 * one that cannot save: a paste that has filled its world is taken back only when the world is opened again.
 */
const LONGEST_OUTAGE_MS = 60 * SECOND_MS;
export const SEAT_MS = 15 * SECOND_MS;

export interface RoomParts {
  readonly db: Queries;
  readonly leases: Leases;
  readonly content: Content;
  readonly text: TextPolicy;
  readonly limits: Limits;
  readonly log: Log;
  readonly metrics: Metrics;
  readonly createWorld: (options: HostedWorldOptions) => HostedWorld;
}

/** A world that is being played. It runs it, keeps its lease, follows its members, and closes it when it is empty. */
export class LiveWorld {
  /** Resolves once it has saved and given up its lease. */
  readonly closed: Promise<void>;
  isClosing = false;
  private readonly world: HostedWorld;
  /** The players who have a seat and have not connected yet, with the time at which it lapses. */
  private readonly expected = new Map<string, number>();
  /** For each player who is here or expected: who they are, or why they may not be here. */
  private roster = new Map<string, Profile | ServerFault>();
  private readonly databaseTurns = new JobQueue();
  private readonly timers: NodeJS.Timeout[];
  private markClosed = (): void => undefined;
  private updatedAt = performance.now();
  private renewedAt = performance.now();
  private occupiedAt = performance.now();
  private runningAt = performance.now();
  private renewals = 0;
  private isRenewing = false;
  private countedDrops = 0;
  private loggedAt = -Infinity;

  constructor(
    private readonly parts: RoomParts,
    private readonly lease: Lease,
    private readonly kind: WorldKind,
    state: WorldState,
  ) {
    this.closed = new Promise((resolve) => (this.markClosed = resolve));
    this.world = parts.createWorld({
      content: parts.content,
      state,
      kind,
      store: new DatabaseStore(parts.db, lease, parts.limits, (fault) => void this.close(fault, false)),
      date: Date.now,
      screenText: parts.text.canCheck ? (text, ids) => this.screenText(text, ids) : undefined,
      failed: (what, error) => this.report(what, error),
      saved(bytes, ms) {
        parts.metrics.savedBytes.inc(bytes);
        parts.metrics.saveSeconds.observe(ms / 1000);
      },
    });
    this.timers = [
      setInterval(() => this.update(), UPDATE_MS),
      setInterval(() => this.keepLease(), RENEW_MS),
    ];
  }

  get playerCount(): number {
    return this.world.playerIds.length;
  }

  get isPaused(): boolean {
    return this.world.isPaused;
  }

  /** Holds a seat for a player. Null if they may come, or else why not. */
  async admit(playerId: string): Promise<ServerFault | null> {
    if (this.isClosing) return 'busy';
    if (!this.hasSeatFor(playerId)) return 'roomFull';
    this.expected.set(playerId, performance.now() + SEAT_MS);
    await this.databaseTurns.run(() => this.readRoster());
    const entry = this.isClosing ? 'busy' : (this.roster.get(playerId) ?? 'busy');
    if (typeof entry !== 'string') return null;
    this.expected.delete(playerId);
    return entry;
  }

  /** Null if the connection has been refused and closed. */
  connect(playerId: string, connection: Connection, near?: string): Seat | null {
    const profile = this.isClosing ? 'busy' : (this.roster.get(playerId) ?? 'busy');
    const entry = typeof profile !== 'string' && !this.hasSeatFor(playerId) ? 'roomFull' : profile;
    this.expected.delete(playerId);
    if (typeof entry === 'string') {
      connection.close(entry);
      return null;
    }
    const seat = this.guarded(() => this.world.connect(entry, connection, near));
    if (!seat) connection.close('serverError');
    this.keepLease();
    return seat;
  }

  /** Runs some of the world's code. If that throws, its state cannot be trusted, so it closes without saving. */
  guarded<T>(action: () => T): T | null {
    try {
      return action();
    } catch (error) {
      this.parts.metrics.roomErrors.inc({ kind: 'crash' });
      this.parts.log.error('roomCrashed', error, { world: this.lease.worldId });
      void this.close('serverError', false);
      return null;
    }
  }

  /** Reads the lease and the members again, and acts on what has changed. */
  async refresh(): Promise<void> {
    await this.databaseTurns.run(async () => {
      await this.readRoster();
      await this.renew();
    });
  }

  save(): Promise<void> {
    return this.isClosing ? this.closed : this.world.save();
  }

  /** It never rejects. */
  close(fault: ServerFault, withSave: boolean): Promise<void> {
    if (!this.isClosing) {
      this.isClosing = true;
      // A commit that finds its lease gone calls this from inside the world's own save.
      queueMicrotask(() => void this.shutDown(fault, withSave));
    }
    return this.closed;
  }

  private async shutDown(fault: ServerFault, withSave: boolean): Promise<void> {
    const { leases, log } = this.parts;
    const world = this.lease.worldId;
    try {
      // The lease is still renewed during the last save, so the world cannot be opened again before it ends.
      await this.world.close(fault, withSave);
    } catch (error) {
      this.parts.metrics.roomErrors.inc({ kind: 'lastSave' });
      log.error('lastSaveFailed', error, { world });
    }
    this.timers.forEach(clearInterval);
    await leases.release(this.lease).catch((error: Error) => log.warn('leaseNotReleased', { world, error }));
    log.info('roomClosed', { world, fault, withSave });
    this.markClosed();
  }

  /** The owner always has one, so that a full room cannot keep them from moderating it. */
  private hasSeatFor(playerId: string): boolean {
    const seated = this.seatedIds();
    return playerId === OWNER || seated.includes(playerId) || seated.length < this.parts.limits.roomPlayers;
  }

  private seatedIds(): string[] {
    return [...new Set([...this.world.playerIds, ...this.expected.keys()])];
  }

  private update(): void {
    if (this.isClosing) return;
    const { metrics } = this.parts;
    const now = performance.now();
    this.guarded(() => this.world.update(now - this.updatedAt));
    this.updatedAt = now;
    metrics.updateSeconds.observe((performance.now() - now) / 1000);
    metrics.droppedSteps.inc(this.world.droppedSteps - this.countedDrops);
    this.countedDrops = this.world.droppedSteps;

    for (const [id, lapsesAt] of this.expected) if (lapsesAt < now) this.expected.delete(id);
    if (this.playerCount > 0 || this.expected.size > 0) this.occupiedAt = now;
    if (!this.isPaused) this.runningAt = now;
    // A world whose saves are failing stays for a while, even empty, in case they come to work.
    if (now - this.runningAt > LONGEST_OUTAGE_MS) void this.close('busy', false);
    else if (!this.isPaused && now - this.occupiedAt > RENEW_MS) void this.close('busy', true);
  }

  private keepLease(): void {
    if (this.isRenewing) return;
    this.isRenewing = true;
    const renewal =
      ++this.renewals % RENEWALS_PER_ROSTER === 0
        ? this.refresh()
        : this.databaseTurns.run(() => this.renew());
    void renewal
      .catch((error: Error) => {
        this.report('lease', error);
        if (performance.now() - this.renewedAt > LONGEST_OUTAGE_MS) void this.close('busy', false);
      })
      .finally(() => (this.isRenewing = false));
  }

  private async renew(): Promise<void> {
    const fault = await this.parts.leases.renew(this.lease, this.world.playerIds);
    if (fault) void this.close(fault, false);
    else this.renewedAt = performance.now();
  }

  private async readRoster(): Promise<void> {
    const ids = this.seatedIds();
    const members = await readMembers(this.parts.db, this.lease.worldId, ids);
    // The members of a deleted world are gone too, and its players must hear the true reason.
    if (members.length < ids.length) await this.renew();
    if (this.isClosing) return;
    const before = this.roster;
    this.roster = new Map(
      ids.map((id) => [id, this.entryOf(members.find(({ player_id }) => player_id === id))]),
    );
    this.guarded(() => {
      for (const [id, entry] of this.roster) {
        if (typeof entry === 'string') this.world.expel(id, entry);
        else if (!isDeepStrictEqual(entry, before.get(id))) this.world.updateProfile(entry);
      }
    });
  }

  private async screenText(text: string, playerIds: readonly string[]): Promise<boolean | null> {
    const members = await readMembers(this.parts.db, this.lease.worldId, playerIds);
    const openids = playerIds.map((id) => members.find(({ player_id }) => player_id === id)?.openid);
    return this.parts.text.passes(openids, text);
  }

  /** Only the deletion of an account takes a member's row away. */
  private entryOf(member: NamedMember | undefined): Profile | ServerFault {
    if (!member) return 'signedOut';
    const { player_id: id, look, role, status } = member;
    const name = this.parts.text.playerName(member);
    return refusalOf(status) ?? { id, name, look, role: this.kind === 'snapshot' ? 'visitor' : role };
  }

  /** An outage fails every room many times a second, so each logs only now and then. The metric counts them all. */
  private report(kind: string, error: Error): void {
    this.parts.metrics.roomErrors.inc({ kind });
    if (performance.now() - this.loggedAt < 10 * SECOND_MS) return;
    this.loggedAt = performance.now();
    this.parts.log.error('roomError', error, { world: this.lease.worldId, kind });
  }
}
