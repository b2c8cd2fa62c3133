import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import {
  type ServerFault,
  serverFault,
  serverFaultOf,
} from '../../assets/scripts/protocol/online/membership';
import { packMismatchOf } from '../../assets/bundles/online/wire/pack-match';
import { API, type BodyOf, type CallName } from '../../assets/scripts/protocol/online/server-api';
import type { AccountRow } from '../database/tables';
import { MINUTE_MS } from '../limits';
import type { Metrics } from '../support/metrics';
import { subscriberOf } from '../support/network';
import { OpenCount, RateLimit } from '../support/rates';
import { type Call, createHandlers, type Handlers, type Services } from './api-handlers';
import { largestBodyOf, matchCall, type MatchedCall, parseBody } from './parse-call';
import type { RequestPolicy } from './request-policy';

/** 502 to 504 are left to proxies, which take them for a sign that a process is down. */
const STATUS_OF: Readonly<Record<ServerFault, number>> = {
  badRequest: 400,
  signedOut: 401,
  loginFailed: 401,
  forbidden: 403,
  banned: 403,
  removed: 403,
  badCode: 403,
  deadLink: 404,
  deleted: 404,
  roomFull: 409,
  replaced: 409,
  clientTooOld: 409,
  serverTooOld: 409,
  overQuota: 409,
  busy: 409,
  tooLarge: 413,
  badWorld: 422,
  textRefused: 422,
  tooFast: 429,
  serverError: 500,
  unreachable: 500,
};

const PREFLIGHT_HEADERS = {
  'Access-Control-Allow-Methods': 'GET, POST, PUT, DELETE',
  'Access-Control-Allow-Headers': 'Authorization, Content-Type',
  'Access-Control-Max-Age': 7200,
};

/** Stops keeping a body once it is too long, but leaves the socket open for the reply. */
function readBody(request: IncomingMessage, largest: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const pieces: Buffer[] = [];
    let size = 0;
    request.on('data', (piece: Buffer) => {
      size += piece.length;
      if (size <= largest) pieces.push(piece);
      else reject(serverFault('tooLarge'));
    });
    request.on('end', () => resolve(Buffer.concat(pieces)));
    request.on('error', () => reject(serverFault('badRequest', 'The request was cut short.')));
  });
}

function send(response: ServerResponse, status: number, reply: unknown): void {
  const isBytes = reply instanceof Uint8Array;
  const body = isBytes ? reply : Buffer.from(JSON.stringify(reply ?? {}));
  const headers: OutgoingHttpHeaders = {
    'Content-Type': isBytes ? 'application/octet-stream' : 'application/json; charset=utf-8',
    'Content-Length': body.length,
    'Cache-Control': 'no-store',
    'X-Content-Type-Options': 'nosniff',
  };
  response.writeHead(status, headers).end(body);
}

/** Checks each request to the API, hands it to its handler, and writes the reply or the fault. */
export class ApiRouter {
  private readonly handlers: Handlers;
  private readonly accountCalls: RateLimit;
  /** Each may hold a part of an upload, or a whole download, for as long as its client takes. */
  private readonly openCalls: OpenCount;

  constructor(
    private readonly services: Services,
    private readonly policy: RequestPolicy,
    private readonly addressCalls: RateLimit,
    private readonly metrics: Metrics,
  ) {
    this.handlers = createHandlers(services);
    this.openCalls = new OpenCount(services.library.limits.addressOpenCalls);
    this.accountCalls = new RateLimit(services.library.limits.accountCallsPerMinute, MINUTE_MS);
  }

  /** It never rejects. */
  async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    // Logs and metrics name the call and never its path, which may hold a link.
    let call = 'unknown';
    try {
      if (!this.policy.allows(request))
        throw serverFault('forbidden', 'This server does not know that Origin or Host.');
      const { origin } = request.headers;
      if (origin) response.setHeader('Access-Control-Allow-Origin', origin).setHeader('Vary', 'Origin');
      if (request.method === 'OPTIONS') return void response.writeHead(204, PREFLIGHT_HEADERS).end();
      const address = subscriberOf(this.policy.clientAddress(request));
      this.addressCalls.spend(address);
      this.openCalls.add(address, response);
      const matched = matchCall(request.method ?? '', request.url ?? '');
      if (!matched) throw serverFault('badRequest', 'The API has no such call.');
      call = matched.name;
      send(response, 200, await this.run(matched, request, address));
      this.metrics.calls.inc({ call, result: 'ok' });
    } catch (error) {
      const known = serverFaultOf(error);
      if (!known) this.services.library.log.error('callFailed', error, { call });
      const fault = known ?? 'serverError';
      send(response, STATUS_OF[fault], {
        fault,
        message: (known ? (error as Error) : serverFault(fault)).message,
        packs: packMismatchOf(known && error),
      });
      this.metrics.calls.inc({ call, result: fault });
    }
  }

  private async run(
    { name, values }: MatchedCall,
    request: IncomingMessage,
    address: string,
  ): Promise<unknown> {
    const bytes = await readBody(request, largestBodyOf(name));
    const account = API[name].signedIn ? await this.authenticate(request) : null;
    const handle = this.handlers[name] as (call: Call<CallName>) => unknown;
    return handle({
      values,
      address,
      body: parseBody(name, bytes) as BodyOf<CallName>,
      get account(): AccountRow {
        if (account) return account;
        throw serverFault('signedOut');
      },
    });
  }

  private async authenticate({ headers }: IncomingMessage): Promise<AccountRow> {
    const token = /^Bearer (\S+)$/i.exec(headers.authorization ?? '')?.[1];
    const account = token && (await this.services.accounts.findByToken(token));
    if (!account) throw serverFault('signedOut');
    this.accountCalls.spend(account.id);
    return account;
  }
}
