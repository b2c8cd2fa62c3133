import { isIP } from 'node:net';
import * as v from 'valibot';
import { ID_SCHEMA } from '../assets/scripts/protocol/online/server-api';
import { DEFAULT_LIMITS } from './limits';
import type { ServerOptions } from './options';

const textThat = (isGood: (text: string) => boolean, what: string): v.GenericSchema<string> =>
  v.pipe(v.string(what), v.check(isGood, what));

const hasScheme = (url: string, scheme: RegExp): boolean =>
  URL.canParse(url) && scheme.test(new URL(url).protocol);

function isOrigin(url: string): boolean {
  return hasScheme(url, /^https?:$/) && new URL(url).href === `${new URL(url).origin}/`;
}

function isSubnet(text: string): boolean {
  const [, address = '', bits = '0'] = /^([^/]+)(?:\/(\d+))?$/.exec(text) ?? [];
  return isIP(address) !== 0 && Number(bits) <= (isIP(address) === 4 ? 32 : 128);
}

const FLAG = v.optional(v.boolean('must be true or false'));
const FILLED = textThat((text) => text !== '', 'must be text that is not empty');
const ORIGIN = textThat(isOrigin, 'must be an origin with no path, such as https://play.example.com');
const LIMIT = v.custom<number>(
  (n) => Number.isSafeInteger(n) && Number(n) > 0,
  'must be a whole number above 0',
);

/** No message repeats the value, which may hold a password. */
const OPTIONS_SCHEMA = v.strictObject(
  {
    port: v.custom<number>(
      (port) => Number.isInteger(port) && Number(port) >= 0 && Number(port) <= 65535,
      'must be a whole number from 0 to 65535',
    ),
    dataDir: v.optional(FILLED),
    database: v.optional(textThat((url) => /^postgres(ql)?:\/\//.test(url), 'must be a postgres:// URL')),
    redis: v.optional(textThat((url) => hasScheme(url, /^rediss?:$/), 'must be a redis:// or rediss:// URL')),
    packs: v.optional(v.array(v.unknown(), 'must be an array of packs')),
    siteFiles: v.optional(v.record(v.string(), v.instance(Uint8Array, 'must be bytes'), 'must be an object')),
    host: FLAG,
    publicUrl: v.optional(ORIGIN),
    allowedOrigins: v.optional(v.array(ORIGIN, 'must be an array')),
    trustedProxies: v.optional(
      v.array(textThat(isSubnet, 'must be an IP address or a CIDR range'), 'must be an array'),
    ),
    name: v.optional(textThat((name) => v.is(ID_SCHEMA, name), 'must be letters, digits and hyphens')),
    peerAddress: v.optional(
      textThat((text) => /^\S+:\d+$/.test(text) && isOrigin(`http://${text}`), 'must be HOST:PORT'),
    ),
    wechat: v.optional(
      v.strictObject(
        { appId: FILLED, appSecret: FILLED, apiUrl: v.optional(ORIGIN) },
        'is missing or unknown',
      ),
    ),
    allowsUncheckedText: FLAG,
    limits: v.optional(
      v.record(
        v.picklist(Object.keys(DEFAULT_LIMITS), 'is not the name of a limit'),
        LIMIT,
        'must be an object',
      ),
    ),
    log: v.optional(v.function('must be a function')),
  },
  'is missing or unknown',
);

/** Throws an error that names the first bad option. */
export function checkOptions(options: ServerOptions): void {
  const issue = v.safeParse(OPTIONS_SCHEMA, options).issues?.[0];
  if (issue) throw new Error(`The option "${v.getDotPath(issue) ?? 'port'}" ${issue.message}.`);
  if (options.redis && !options.database)
    throw new Error('The option "redis" needs "database", since processes share worlds through PostgreSQL.');
  if ((options.limits?.worldBytes ?? 0) > DEFAULT_LIMITS.worldBytes)
    throw new Error('The limit "worldBytes" can only be lowered, since a world must fit in a backup file.');
}

/** All that must never be logged. */
export function secretsOf({ database, redis, wechat }: ServerOptions): string[] {
  const passwords = [database, redis].map((url) =>
    /(?::\/\/[^:/]*:([^/]*)@|[?&]password=([^&]*))/.exec(url ?? ''),
  );
  return [wechat?.appSecret, ...passwords.map((found) => found?.[1] ?? found?.[2])].filter(
    (secret): secret is string => Boolean(secret),
  );
}
