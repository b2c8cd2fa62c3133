import { matchMaker } from '@colyseus/core';
import { setTimeout as sleep } from 'node:timers/promises';
import { serverFault, type ServerFault } from '../../assets/scripts/protocol/online/membership';
import { checkPlayerPacks, checkWorldPacks } from '../../assets/bundles/online/wire/pack-match';
import { RULES_VERSION } from '../../assets/scripts/protocol/online/room-link';
import type { BodyOf, SeatReservation } from '../../assets/scripts/protocol/online/server-api';
import type { Content } from '../../assets/scripts/registry/content';
import { faultOf } from '../../assets/scripts/storage/faults';
import { withPacksPlayed } from '../../assets/scripts/storage/worlds/world-packs';
import { parseWorldState } from '../../assets/scripts/storage/worlds/world-state';
import { readStateText, STORED_FORMAT } from '../database/chunk-rows';
import type { RoomPlace } from '../database/leases';
import type { AccountRow, WorldRow } from '../database/tables';
import { readOwner, requireMember } from '../library/access';
import type { RoomNotices } from '../library/library-parts';
import { SECOND_MS } from '../limits';
import { SharedRuns, withinMs } from '../support/async';
import { randomId } from '../support/random-ids';
import { LiveWorld, type RoomParts } from './live-world';
import { ROOM_NAME, type SeatHolder, type WorldRoom, type WorldRoomOptions } from './world-room';

/** A join waits this long for a room that is closing or does not answer, before the client is told to try again. */
const JOIN_MS = 2 * SECOND_MS;
const RETRY_MS = 100;
const REMOTE_CALL_MS = SECOND_MS;
const SAVE_MS = 5 * SECOND_MS;

type ProcessPlace = Omit<RoomPlace, 'room_id'>;

/**
 * Finds a world's room by its lease, and opens one here if there is none. Colyseus's `joinOrCreate` is not used,
 * since under a race or a stall it opens a second room.
 */
export class RoomDirectory implements RoomNotices {
  /** This process's rooms, by the world's id. */
  private readonly rooms = new Map<string, { room: WorldRoom; live: LiveWorld; ended: Promise<void> }>();
  private readonly openings = new SharedRuns<RoomPlace | null>();
  private readonly opening = new Set<Promise<unknown>>();
  private isStopping = false;

  constructor(
    private readonly parts: RoomParts,
    private readonly here: ProcessPlace,
  ) {
    const total = (count: (live: LiveWorld) => number) => (): number =>
      [...this.rooms.values()].reduce((sum, { live }) => sum + count(live), 0);
    parts.metrics.gauge('fangcun_rooms', 'Rooms that are open.', () => this.rooms.size);
    parts.metrics.gauge(
      'fangcun_players',
      'Players in rooms.',
      total((live) => live.playerCount),
    );
    parts.metrics.gauge(
      'fangcun_paused_rooms',
      'Rooms that cannot save.',
      total((live) => Number(live.isPaused)),
    );
  }

  async join(account: AccountRow, request: BodyOf<'joinRoom'>): Promise<SeatReservation> {
    checkVersion(request, this.parts.content);
    const { world, member } = await requireMember(this.parts.db, request.world, account);
    if (world.kind === 'backup') throw serverFault('forbidden', 'A backup has no room.');
    const holder: SeatHolder = { accountId: account.id, playerId: member.player_id, near: request.near };
    for (const deadline = performance.now() + JOIN_MS; performance.now() < deadline; await sleep(RETRY_MS)) {
      if (this.isStopping) break;
      const place =
        (await this.find(world.id)) ?? (await this.openings.run(world.id, () => this.open(world)));
      const seat = place && (await this.reserveSeat(place, holder));
      if (seat) return seat;
    }
    throw serverFault('busy');
  }

  async changing<T>(worldIds: readonly string[], change: () => Promise<T>): Promise<T> {
    // They are found first, since the change may end their leases.
    const places = await Promise.all(worldIds.map((id) => this.find(id)));
    const result = await change();
    await Promise.all(places.map((place) => this.notify(place, 'refresh', REMOTE_CALL_MS)));
    return result;
  }

  async save(worldId: string): Promise<void> {
    await this.notify(await this.find(worldId), 'save', SAVE_MS);
  }

  /** Saves and closes every room. Their players are told `busy`, so they join again wherever they can. */
  async stop(): Promise<void> {
    this.isStopping = true;
    await Promise.allSettled(this.opening);
    await Promise.all(
      [...this.rooms.values()].map(({ live, ended }) => live.close('busy', true).then(() => ended)),
    );
  }

  /** A room of this process counts even if its lease has run out, as it will renew it or close within a second. */
  private async find(worldId: string): Promise<RoomPlace | undefined> {
    const local = this.rooms.get(worldId);
    return local ? { ...this.here, room_id: local.room.roomId } : this.parts.leases.find('world_id', worldId);
  }

  private async notify(place: RoomPlace | undefined, method: 'refresh' | 'save', ms: number): Promise<void> {
    if (!place) return;
    await withinMs(ms, matchMaker.remoteRoomCall<WorldRoom>(place.room_id, method, [], ms)).catch(() =>
      this.parts.log.warn('roomDidNotAnswer', { room: place.room_id, method }),
    );
  }

  /** Null if the room is closing or does not answer. */
  private async reserveSeat(place: RoomPlace, holder: SeatHolder): Promise<SeatReservation | null> {
    const roomId = place.room_id;
    const admission = matchMaker.remoteRoomCall<WorldRoom>(roomId, 'admit', [holder], REMOTE_CALL_MS);
    const fault = (await withinMs(JOIN_MS, admission).catch(() => 'busy')) as ServerFault | null;
    if (fault === 'busy') return null;
    if (fault) throw serverFault(fault);
    const listing = { name: ROOM_NAME, roomId, processId: place.process_name };
    // Colyseus takes the seat's id from here. Its own ids are too short for what is, for 15 s, a password.
    const sessionId = randomId();
    const reservation = matchMaker.reserveSeatFor(
      { ...listing, clients: 0, maxClients: Infinity },
      {},
      { ...holder, sessionId },
    );
    return withinMs(JOIN_MS, reservation).then(
      () => ({ ...listing, sessionId }),
      () => null,
    );
  }

  /** Null if another process opened it first. */
  private async open(world: WorldRow): Promise<RoomPlace | null> {
    if (this.rooms.has(world.id) || this.isStopping) return null;
    if (this.rooms.size + this.opening.size >= this.parts.limits.processRooms)
      throw serverFault('busy', 'The server has as many rooms as it may.');
    const opened = this.createRoom(world);
    this.opening.add(opened);
    return opened.finally(() => this.opening.delete(opened));
  }

  /** The room is made before the lease is taken, so whoever reads the lease finds a room that answers. */
  private async createRoom(world: WorldRow): Promise<RoomPlace | null> {
    const { log, limits } = this.parts;
    let settle: (live: LiveWorld | null) => void = () => undefined;
    const options: WorldRoomOptions = {
      opening: new Promise((resolve) => (settle = resolve)),
      mayEnter: (id) =>
        [...this.rooms.values()].filter(({ room }) => room.holds(id)).length < limits.accountRooms,
      failed: (error) => log.error('roomCrashed', error, { world: world.id }),
    };
    const { roomId } = await matchMaker.handleCreateRoom(ROOM_NAME, options);
    const room = matchMaker.getLocalRoomById(roomId) as WorldRoom;
    const place = { ...this.here, room_id: roomId };
    let live: LiveWorld | null = null;
    try {
      live = await this.load(world, place);
    } finally {
      settle(live);
      if (!live) void room.end();
    }
    if (!live) return null;
    const ended = live.closed.then(() => {
      this.rooms.delete(world.id);
      return room.end();
    });
    this.rooms.set(world.id, { room, live, ended });
    return place;
  }

  private async load(world: WorldRow, place: RoomPlace): Promise<LiveWorld | null> {
    const { db, leases, content, text, log } = this.parts;
    const lease = await leases.take(world.id, place);
    if (!lease) return null;
    try {
      const stored = parseWorldState(JSON.parse(await readStateText(db, world.id)), STORED_FORMAT);
      checkWorldPacks(content, stored.packs);
      const name = text.worldName(world, await readOwner(db, world));
      const state = { ...withPacksPlayed(stored, content.packNames), name };
      const live = new LiveWorld(this.parts, lease, world.kind === 'snapshot' ? 'snapshot' : 'shared', state);
      log.info('roomOpened', { world: world.id, room: place.room_id, epoch: lease.epoch });
      return live;
    } catch (error) {
      await leases.release(lease);
      throw faultOf(error) === 'newer' ? serverFault('serverTooOld') : error;
    }
  }
}

/** Both ends must have the same rules, and the player must have the server's packs. */
function checkVersion({ rules, packs, fingerprints }: BodyOf<'joinRoom'>, content: Content): void {
  if (rules !== RULES_VERSION) throw serverFault(rules < RULES_VERSION ? 'clientTooOld' : 'serverTooOld');
  checkPlayerPacks(content, packs, fingerprints);
}
