/** Makes the parts of a server and joins them up. */
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { GAME_PACKS } from '../assets/packs/game-packs';
import { RULES_VERSION } from '../assets/scripts/protocol/online/room-link';
import type { ServerInfo } from '../assets/scripts/protocol/online/server-api';
import { Content } from '../assets/scripts/registry/content';
import { Accounts } from './accounts/accounts';
import { TextPolicy } from './accounts/text-policy';
import { WeChatClient } from './accounts/wechat-client';
import { checkOptions, secretsOf } from './check-options';
import { type Database, openDatabase } from './database/database';
import { deleteExpired } from './database/housekeeping';
import { Leases } from './database/leases';
import { ApiRouter } from './http/api-router';
import { FrontDoor } from './http/front-door';
import { RequestPolicy } from './http/request-policy';
import { Uploads } from './library/uploads';
import { DEFAULT_LIMITS, HOUR_MS, type Limits, MINUTE_MS, SECOND_MS } from './limits';
import type { RunningServer, ServerOptions } from './options';
import type { RoomParts } from './rooms/live-world';
import { type Matchmaker, useMatchmaker } from './rooms/matchmaker';
import { RoomDirectory } from './rooms/room-directory';
import { SocketGate } from './rooms/socket-gate';
import { withinMs } from './support/async';
import { Log } from './support/log';
import { Metrics } from './support/metrics';
import { lanAddresses } from './support/network';
import { randomText } from './support/random-ids';
import { RateLimit } from './support/rates';

const LOOPBACK = '127.0.0.1';
/** The last saves may take this long, in case the database is away. */
const STOP_MS = 20 * SECOND_MS;

interface Foundations {
  readonly options: ServerOptions;
  readonly createWorld: RoomParts['createWorld'];
  readonly content: Content;
  readonly log: Log;
  readonly database: Database;
  readonly matchmaker: Matchmaker;
  readonly http: Server;
}

async function listen({ port, host }: ServerOptions): Promise<Server> {
  const http = createServer({ headersTimeout: 20 * SECOND_MS, requestTimeout: 2 * MINUTE_MS });
  // Longer than a proxy keeps an idle connection, so that the proxy is the one to close it.
  http.keepAliveTimeout = 65 * SECOND_MS;
  // Drops a client that has stopped reading a download.
  http.timeout = 2 * MINUTE_MS;
  await once(http.listen(port, host ? '0.0.0.0' : LOOPBACK), 'listening');
  return http;
}

function describeServer(
  publicUrl: string,
  content: Content,
  text: TextPolicy,
  limits: Limits,
): Omit<ServerInfo, 'hasWeChatLogin'> {
  const { roomPlayers, worldBytes, accountBytes, sharedWorlds, snapshots, backups } = limits;
  return {
    rules: RULES_VERSION,
    packs: [...content.packNames],
    publicUrl: new URL(publicUrl).origin,
    typedText: text.typedText,
    limits: { roomPlayers, worldBytes, accountBytes, sharedWorlds, snapshots, backups },
  };
}

/** Starts answering on a port that is already open. */
function assemble({
  options,
  createWorld,
  content,
  log,
  database,
  matchmaker,
  http,
}: Foundations): RunningServer {
  const { db } = database;
  const { port } = http.address() as AddressInfo;
  const address = `${(options.host && lanAddresses().at(0)) || LOOPBACK}:${port}`;
  const here = { process_name: options.name ?? randomText(8), peer_address: options.peerAddress ?? address };
  const stop = new AbortController();
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const metrics = new Metrics();
  const leases = new Leases(database);
  const wechat = options.wechat ? new WeChatClient(options.wechat, log) : null;
  const text = new TextPolicy(wechat, options.allowsUncheckedText ?? false);
  const roomParts = { db, leases, content, text, limits, log, metrics, createWorld };
  const directory = new RoomDirectory(roomParts, here);
  const library = { ...database, text, leases, rooms: directory, limits, log };
  const services = {
    library,
    directory,
    info: {
      ...describeServer(options.publicUrl ?? `http://${address}`, content, text, limits),
      hasWeChatLogin: wechat !== null,
    },
    accounts: new Accounts(db, text, wechat),
    content,
    uploads: new Uploads(library, content, stop.signal),
  };
  const policy = new RequestPolicy(options);
  const addressCalls = new RateLimit(limits.addressCallsPerMinute, MINUTE_MS);
  const api = new ApiRouter(services, policy, addressCalls, metrics);
  const door = new FrontDoor({
    api,
    policy,
    db,
    matchmaker,
    metrics,
    stopping: stop.signal,
    siteFiles: options.siteFiles,
  });
  const gate = new SocketGate(roomParts, policy, addressCalls);

  const answering = new Set<Promise<void>>();
  const track = (work: Promise<void>, event: string): void => {
    const tracked = work.catch((error) => log.error(event, error)).finally(() => answering.delete(tracked));
    answering.add(tracked);
  };
  http.on('request', (request, response) => track(door.answer(request, response), 'requestFailed'));
  http.on('upgrade', (request, socket, head) => track(gate.upgrade(request, socket, head), 'requestFailed'));
  http.on('error', (error) => log.error('listenerFailed', error));
  const cleanUp = (): void => track(deleteExpired(db, limits), 'cleanUpFailed');
  const cleaner = setInterval(cleanUp, HOUR_MS);
  cleanUp();
  if (!options.redis) track(leases.releaseAllOf(here.peer_address), 'cleanUpFailed');
  log.info('started', { port, name: here.process_name, rules: RULES_VERSION, typedText: text.typedText });

  const close = async (): Promise<void> => {
    stop.abort();
    clearInterval(cleaner);
    // New connections are refused from here on, which makes a proxy try another process.
    http.close();
    const finished = Promise.all([directory.stop(), ...answering]);
    await withinMs(STOP_MS, finished).catch(() => log.warn('stoppedBeforeSaving'));
    await gate.stop();
    http.closeAllConnections();
    await matchmaker.stop();
    await withinMs(STOP_MS, db.destroy()).catch(() => log.warn('databaseNotClosed'));
    log.info('stopped');
  };
  let closing: Promise<void> | undefined;
  return { url: `http://${LOOPBACK}:${port}`, close: () => (closing ??= close()) };
}

/** `createWorld` makes what runs inside each room. */
export async function launch(
  options: ServerOptions,
  createWorld: RoomParts['createWorld'],
): Promise<RunningServer> {
  checkOptions(options);
  const content = new Content(GAME_PACKS.concat(options.packs ?? []));
  const log = new Log(options.log, secretsOf(options));
  const database = await openDatabase(options, log);
  let matchmaker: Matchmaker | undefined;
  try {
    matchmaker = await useMatchmaker(options.redis, log);
    return assemble({
      options,
      createWorld,
      content,
      log,
      database,
      matchmaker,
      http: await listen(options),
    });
  } catch (error) {
    await matchmaker?.stop();
    await database.db.destroy();
    throw error;
  }
}
