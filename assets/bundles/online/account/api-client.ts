import * as v from 'valibot';
import { parseJson } from '../../../scripts/core/bytes/json-bytes';
import { call, type Callback, type Work } from '../../../scripts/core/work';
import type { HttpRequest, HttpResponse } from '../../../scripts/ports/network';
import type { Platform } from '../../../scripts/ports/platform';
import { serverFault, serverFaultOf } from '../../../scripts/protocol/online/membership';
import { packFault } from '../wire/pack-match';
import {
  API,
  type BodyOf,
  BYTES,
  type CallName,
  type Endpoint,
  FAULT_SCHEMA,
  pathOf,
  type ReplyOf,
} from '../../../scripts/protocol/online/server-api';

interface Patience {
  readonly timeoutMs: number;
  /** The wait before each further attempt. None is made once twice the timeout has passed since the first. */
  readonly waitsMs: readonly number[];
}

const ORDINARY: Patience = { timeoutMs: 5000, waitsMs: [300, 1000] };
const SLOW: Patience = { timeoutMs: 60000, waitsMs: [500, 1500, 4000, 8000] };

const PATIENCE: Partial<Record<CallName, Patience>> = {
  // The code works once. The server's own call to WeChat is part of the wait.
  loginWeChat: { timeoutMs: 15000, waitsMs: [] },
  // `RoomClient` decides when to try again.
  joinRoom: { timeoutMs: 10000, waitsMs: [] },
  uploadPart: SLOW,
  finishUpload: SLOW,
  addTime: { ...ORDINARY, timeoutMs: 20000 },
  deleteWorld: { ...ORDINARY, timeoutMs: 20000 },
  deleteAccount: { ...ORDINARY, timeoutMs: 20000 },
  restoreDailySnapshot: SLOW,
  downloadWorld: { ...ORDINARY, timeoutMs: 300000 },
};

/** Whether the same request may well work a little later. */
export function mayPass(error: unknown): boolean {
  const fault = serverFaultOf(error);
  return fault === 'unreachable' || fault === 'busy' || fault === 'serverError';
}

/** A random id, by which the server knows a request that is repeated. It is no secret. */
export function attemptId(): string {
  return Math.random().toString(36).slice(2) + Math.random().toString(36).slice(2);
}

/** Like `call`, but `start` returns a way to stop, which is used if the work is abandoned while it waits. */
export function* stoppable<T>(start: (reply: Callback<T>) => () => void): Work<T> {
  let stop = (): void => undefined;
  let hasReplied = false;
  try {
    return yield* call<T>((reply) => {
      stop = start((error, value) => {
        if (hasReplied) return;
        hasReplied = true;
        reply(error, value);
      });
    });
  } finally {
    if (!hasReplied) stop();
  }
}

function parseBody(body: string | Uint8Array): unknown {
  try {
    return typeof body === 'string' ? JSON.parse(body) : parseJson(body);
  } catch {
    return undefined;
  }
}

/** Makes the calls of one server's HTTP API. Every failure is thrown as a `ServerFault`. */
export class ApiClient {
  constructor(
    private readonly platform: Pick<Platform, 'network' | 'after' | 'date'>,
    readonly address: string,
  ) {}

  /** `path` fills in the endpoint's path. Every call is safe to repeat, so one that gets no answer is repeated. */
  *call<Name extends CallName>(
    name: Name,
    path: readonly (string | number)[],
    body: BodyOf<Name>,
    token?: string,
  ): Work<ReplyOf<Name>> {
    const { platform } = this;
    const { timeoutMs, waitsMs } = PATIENCE[name] ?? ORDINARY;
    const endpoint: Endpoint = API[name];
    const headers: Record<string, string> = {};
    if (token !== undefined) headers.Authorization = `Bearer ${token}`;
    if (endpoint.body)
      headers['Content-Type'] = endpoint.body === BYTES ? 'application/octet-stream' : 'application/json';
    const request: HttpRequest = {
      method: endpoint.method,
      url: this.address + pathOf(name, path),
      headers,
      body: endpoint.body === BYTES ? (body as Uint8Array) : endpoint.body && JSON.stringify(body),
      expects: endpoint.reply === BYTES ? 'bytes' : 'text',
      timeoutMs,
    };
    const deadline = platform.date() + 2 * timeoutMs;
    for (let attempt = 0; ; attempt++) {
      try {
        return this.read(endpoint, yield* this.exchange(request)) as ReplyOf<Name>;
      } catch (error) {
        if (!mayPass(error) || attempt === waitsMs.length || platform.date() >= deadline) throw error;
      }
      yield* stoppable<void>((reply) => platform.after(waitsMs[attempt], () => reply(null)));
    }
  }

  private exchange(request: HttpRequest): Work<HttpResponse> {
    return stoppable<HttpResponse>((reply) => {
      let abort = (): void => undefined;
      const stopTimer = this.platform.after(request.timeoutMs, () => {
        reply(this.unreachable('It did not answer in time.'));
        abort();
      });
      abort = this.platform.network.request(request, (error, response) => {
        stopTimer();
        reply(error && this.unreachable(error.message), response);
      });
      return () => {
        stopTimer();
        abort();
      };
    });
  }

  /** An answer that is not the server's own comes from something in between, such as a proxy or a Wi-Fi login page. */
  private read({ reply }: Endpoint, { status, body }: HttpResponse): unknown {
    if (status !== 200) {
      const refusal = v.safeParse(FAULT_SCHEMA, parseBody(body));
      if (refusal.success && refusal.output.packs) throw packFault(refusal.output.packs);
      if (refusal.success) throw serverFault(refusal.output.fault, refusal.output.message);
      throw this.unreachable(`The answer had the status ${status}.`);
    }
    if (reply === BYTES) return body;
    const answer = v.safeParse(reply, parseBody(body));
    if (answer.success) return answer.output;
    throw this.unreachable('The answer was not that of a Fangcun server.');
  }

  private unreachable(reason: string): Error {
    return serverFault('unreachable', `The server at ${this.address} could not be reached. ${reason}`);
  }
}
