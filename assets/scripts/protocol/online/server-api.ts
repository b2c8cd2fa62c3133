/**
 * The server's HTTP API, which both ends import. Only play goes over a room's socket.
 *
 * **Finding a server.** A page that a server serves has `<meta name="fangcun-server" content="/">`, whose content is
 * the server's address relative to the page. A page without that tag has no server, and needs no request to know it.
 *
 * **Calls.** Bodies and replies are JSON (`Content-Type: application/json`), but for the bytes of a world. A call with
 * `signedIn` needs `Authorization: Bearer TOKEN`. Success is always status 200. Any other status has a `FAULT_SCHEMA`
 * body, unless a proxy gave it, which counts as `unreachable`. A call whose reply was lost is safe to repeat.
 *
 * **Uploads.** `startUpload`, then `uploadPart` for each `PART_BYTES` of a backup file in any order, then
 * `finishUpload`. The world exists only once that has replied.
 *
 * **Joining a room** speaks Colyseus 0.18. Every frame is binary.
 *
 * 1. Call `joinRoom`, which reserves a seat for 15 s. It fails like any call: `busy` means try again in half a second.
 * 2. Open a WebSocket, with no subprotocol, to the server's address (`ws` for `http`, `wss` for `https`) followed by
 *    `socketPath(seat)`. The token is not sent again.
 * 3. The server sends a frame whose first byte is `FRAME.join`. Ignore the rest of it, and answer with the one byte
 *    `[FRAME.join]`. The link is now open.
 * 4. Each packet, either way, is one frame: `[FRAME.bytes, CHANNEL.packet, ...packet]`.
 * 5. Before the server ends a link, even before step 3, it sends `[FRAME.bytes, CHANNEL.fault, ...name]`, with the
 *    `ServerFault` in ASCII. It then closes with `FAULT_CLOSE_CODE` and that name as the reason. Go by the frame, since
 *    WeChat does not always pass a close code on. A frame that starts with `FRAME.error` means that the seat has
 *    lapsed, which counts as `busy`. A close after neither of them counts as `unreachable`.
 * 6. To leave, close the socket. Ignore frames of any other kind, and send none.
 */
import * as v from 'valibot';
import { LOOK_COUNT, ROLES, SERVER_FAULTS } from './membership';

export const FRAME = { join: 10, error: 11, bytes: 17 } as const;
export const CHANNEL = { packet: 0, fault: 1 } as const;
export const FAULT_CLOSE_CODE = 4100;

/** The size of every part of an upload but the last. */
export const PART_BYTES = 256 * 1024;
/** In characters. A world's name may be as long as on the device. */
export const LONGEST_PLAYER_NAME = 16;
/** A transfer code has this many capitals and digits. The server ignores case, spaces and hyphens in one. */
export const TRANSFER_CODE_LENGTH = 10;

const whole = (least: number, most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const text = (longest: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(longest));

/** The shape of every id and link code, including the ids that a client makes up. */
export const ID_SCHEMA = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
/** Milliseconds since 1970. */
const TIME = v.number();
const LOOK = whole(0, LOOK_COUNT - 1);
const LANGUAGE = v.picklist(['zh', 'en']);
const GUEST_ROLE = v.picklist(['builder', 'visitor']);
/** A `backup` is private to its owner. It has no link, no members and no room. */
const KIND = v.picklist(['shared', 'snapshot', 'backup']);
const NOTHING = v.object({});

/** Goes with the fault `clientTooOld` or `serverTooOld`, when packs are its cause. */
const PACK_MISMATCH = v.object({
  problem: v.picklist(['missing', 'different', 'notOnServer']),
  names: v.array(v.string()),
});
export type PackMismatch = v.InferOutput<typeof PACK_MISMATCH>;

export const FAULT_SCHEMA = v.object({
  fault: v.picklist(SERVER_FAULTS),
  message: v.string(),
  packs: v.optional(PACK_MISMATCH),
});

const INFO = v.object({
  /** Its `RULES_VERSION`. */
  rules: v.number(),
  /** Those of every room, in order. */
  packs: v.array(v.string()),
  /** What invitations start with, with no slash at the end. Under `--host` it is the address on the LAN. */
  publicUrl: v.string(),
  /** Whose typed names others see: nobody's, those of WeChat accounts once checked, or everybody's. */
  typedText: v.picklist(['none', 'wechat', 'all']),
  hasWeChatLogin: v.boolean(),
  /** Those that a player may meet. docs/server.md has them all. */
  limits: v.object({
    roomPlayers: v.number(),
    worldBytes: v.number(),
    accountBytes: v.number(),
    sharedWorlds: v.number(),
    snapshots: v.number(),
    backups: v.number(),
  }),
});

const ACCOUNT = v.object({
  /** For its holder alone, to tell accounts apart. Other players never see it. */
  id: v.string(),
  name: v.string(),
  look: LOOK,
  isWeChat: v.boolean(),
  /** If false, offer only generated names. */
  mayType: v.boolean(),
});

/** The token lasts until the account is deleted. Keep it for this server, and send it to no other. */
const SIGN_IN = v.object({ token: v.string(), account: ACCOUNT });

const WORLD = v.object({
  id: v.string(),
  kind: KIND,
  /** The owner sees what they typed. Others see that only if it was screened, and otherwise a generated name. */
  name: v.string(),
  mode: v.string(),
  ownerName: v.string(),
  /** The caller's role, and their id in the world's room. */
  role: v.picklist(ROLES),
  playerId: v.string(),
  /** The code in `publicUrl/?join=CODE`. Null for a backup, and for a visitor. */
  link: v.nullable(v.string()),
  /** The role of a newcomer to a shared world. */
  joinRole: GUEST_ROLE,
  /** Whether a snapshot's visitors may download it. */
  allowsCopy: v.boolean(),
  /** What the owner gave `finishUpload`. Null for others. */
  tag: v.nullable(v.string()),
  bytes: v.number(),
  createdAt: TIME,
  savedAt: TIME,
  /** The names of those who are in its room. */
  online: v.array(v.string()),
  /** For a snapshot that has a course. `best` is in steps. */
  race: v.optional(v.object({ best: v.nullable(v.number()) })),
});

const BOARD = v.object({
  /** The `RULES_VERSION` of all its times. Those of any other are only counted. */
  rules: v.number(),
  otherTimes: v.number(),
  /** The fastest few, and the caller's own with the one ahead of it. `player` is their id in the world. */
  times: v.array(
    v.object({
      player: v.string(),
      name: v.string(),
      look: LOOK,
      rank: v.number(),
      steps: v.number(),
      isOwn: v.boolean(),
    }),
  ),
  /** So that a racer can pass on the link that they came by. */
  link: v.string(),
  publicUrl: v.string(),
});

const LINK = v.object({
  worldId: v.string(),
  kind: v.picklist(['shared', 'snapshot']),
  name: v.string(),
  mode: v.string(),
  ownerName: v.string(),
  allowsCopy: v.boolean(),
  onlineCount: v.number(),
});

const MEMBER = v.object({
  /** Their id in this world. */
  id: v.string(),
  name: v.string(),
  look: LOOK,
  role: v.picklist(ROLES),
  /** Only the owner is told of those who are no longer members, whose changes can still be rolled back. */
  status: v.picklist(['member', 'left', 'removed', 'banned']),
  isOnline: v.boolean(),
  joinedAt: TIME,
});

const DAILY_SNAPSHOT = v.object({ id: v.number(), takenAt: TIME });
const SEAT = v.object({ name: v.string(), processId: ID_SCHEMA, roomId: ID_SCHEMA, sessionId: ID_SCHEMA });

export type ServerInfo = v.InferOutput<typeof INFO>;
export type Account = v.InferOutput<typeof ACCOUNT>;
export type SignIn = v.InferOutput<typeof SIGN_IN>;
export type ServerWorld = v.InferOutput<typeof WORLD>;
export type Board = v.InferOutput<typeof BOARD>;
export type BoardEntry = Board['times'][number];
export type LinkTarget = v.InferOutput<typeof LINK>;
export type Member = v.InferOutput<typeof MEMBER>;
export type DailySnapshot = v.InferOutput<typeof DAILY_SNAPSHOT>;
export type SeatReservation = v.InferOutput<typeof SEAT>;

/** Stands for `application/octet-stream` in place of a schema. */
export const BYTES = 'bytes';
type Payload = v.GenericSchema | typeof BYTES;

export interface Endpoint<Body extends Payload | null = Payload | null, Reply extends Payload = Payload> {
  readonly method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** Each `:name` in it is filled in by `pathOf`. */
  readonly path: string;
  readonly signedIn: boolean;
  readonly body: Body;
  readonly reply: Reply;
}

function open<Body extends Payload | null, Reply extends Payload>(
  method: Endpoint['method'],
  path: string,
  body: Body,
  reply: Reply,
): Endpoint<Body, Reply> {
  return { method, path, signedIn: false, body, reply };
}

const signedIn: typeof open = (method, path, body, reply) => ({
  ...open(method, path, body, reply),
  signedIn: true,
});

const NEW_ACCOUNT = { language: LANGUAGE, look: v.optional(LOOK) };

/** Any call may fail with `badRequest`, `signedOut`, `tooFast`, `busy` or `serverError`. Other faults are noted. */
export const API = {
  info: open('GET', '/api/info', null, INFO),

  /** Makes an account with a generated name and, unless one is given, a random look. */
  createGuest: open('POST', '/api/guests', v.object(NEW_ACCOUNT), SIGN_IN),
  /** Finds or makes the account behind a code from `wx.login`. A repeat needs a new code. `loginFailed`. */
  loginWeChat: open('POST', '/api/wechat-logins', v.object({ ...NEW_ACCOUNT, code: text(256) }), SIGN_IN),
  account: signedIn('GET', '/api/account', null, ACCOUNT),
  /**
   * `name` is typed: `textRefused` if it fails the check or the account may not type. `generatedName` goes back to a
   * generated one, where each number picks a name in that language.
   */
  updateAccount: signedIn(
    'PUT',
    '/api/account',
    v.object({
      name: v.optional(text(256)),
      generatedName: v.optional(v.object({ language: LANGUAGE, number: whole(0) })),
      look: v.optional(LOOK),
    }),
    ACCOUNT,
  ),
  /** Deletes its own worlds too. A repeat fails with `signedOut`, which then means that it is done. */
  deleteAccount: signedIn('DELETE', '/api/account', null, NOTHING),
  /** Voids the account's earlier code. */
  createTransferCode: signedIn(
    'POST',
    '/api/account/transfer-code',
    NOTHING,
    v.object({ code: v.string(), lifetimeMs: v.number() }),
  ),
  /** A code works once, but for repeats with the same `attempt`, a random id. Both devices stay signed in. `badCode`. */
  redeemTransferCode: open(
    'POST',
    '/api/transfers',
    v.object({ code: text(64), attempt: ID_SCHEMA }),
    SIGN_IN,
  ),

  /** The account's own worlds of every kind and the shared worlds that it has joined, the last saved first. */
  listWorlds: signedIn(
    'GET',
    '/api/worlds',
    null,
    v.object({ worlds: v.array(WORLD), usedBytes: v.number() }),
  ),
  /** This and every call on a world may fail with `deleted`, `forbidden`, `removed` or `banned`. */
  world: signedIn('GET', '/api/worlds/:world', null, WORLD),
  /** For the owner. `textRefused` if the name fails the check. */
  updateWorld: signedIn(
    'PUT',
    '/api/worlds/:world',
    v.object({
      name: v.optional(text(256)),
      joinRole: v.optional(GUEST_ROLE),
      allowsCopy: v.optional(v.boolean()),
    }),
    WORLD,
  ),
  /** For the owner. This is also how a snapshot is withdrawn. */
  deleteWorld: signedIn('DELETE', '/api/worlds/:world', null, NOTHING),
  /** For anybody but the owner. Their bag is kept, in case they come back. */
  leaveWorld: signedIn('POST', '/api/worlds/:world/leave', NOTHING, NOTHING),
  /** A backup file of the world as it is now. For the owner, and for a snapshot's visitors if it `allowsCopy`. */
  downloadWorld: signedIn('GET', '/api/worlds/:world/file', null, BYTES),

  /** The client makes up the upload's id. The reply lists the parts that have arrived. `tooLarge`, `overQuota`. */
  startUpload: signedIn(
    'PUT',
    '/api/uploads/:upload',
    v.object({
      kind: KIND,
      bytes: whole(1),
      /** A snapshot or backup of the same kind, which is deleted at the moment that this one is confirmed. */
      replaces: v.optional(ID_SCHEMA),
    }),
    v.object({ parts: v.array(v.number()) }),
  ),
  /** Parts count from 0. */
  uploadPart: signedIn('PUT', '/api/uploads/:upload/parts/:part', BYTES, NOTHING),
  /**
   * Checks the file, which may take some seconds, and makes the world. A repeat gives the same world. A name that
   * fails the text check is no fault: others see a generated one. `badWorld`, `tooLarge`, `overQuota`, and
   * `serverTooOld` if the world needs a pack or a version that the server lacks.
   */
  finishUpload: signedIn(
    'POST',
    '/api/uploads/:upload/finish',
    v.object({
      allowsCopy: v.optional(v.boolean()),
      /** Anything by which the device knows the world again, such as its id there. */
      tag: v.optional(ID_SCHEMA),
    }),
    WORLD,
  ),

  /** `deadLink`. */
  link: open('GET', '/api/links/:link', null, LINK),
  /** Makes the caller a member or a snapshot's visitor, as `joinRoom` needs. `deadLink`, `banned`, `overQuota`. */
  acceptLink: signedIn('POST', '/api/links/:link/accept', NOTHING, WORLD),
  /** For the owner. Voids the code `old` if it is still the link. Members stay, but a snapshot's visitors do not. */
  renewLink: signedIn('POST', '/api/worlds/:world/link', v.object({ old: ID_SCHEMA }), WORLD),

  /** Of a shared world. */
  listMembers: signedIn('GET', '/api/worlds/:world/members', null, v.object({ members: v.array(MEMBER) })),
  /** For the owner. A ban outlasts new links, and giving another role lifts it. It resolves once the room knows. */
  setRole: signedIn(
    'PUT',
    '/api/worlds/:world/members/:player',
    v.object({ role: v.picklist(['builder', 'visitor', 'banned']) }),
    NOTHING,
  ),
  /** For the owner. The player can come back by the link, until it is renewed. */
  removeMember: signedIn('DELETE', '/api/worlds/:world/members/:player', null, NOTHING),

  /** For the owner of a shared world. The newest is first. */
  listDailySnapshots: signedIn(
    'GET',
    '/api/worlds/:world/daily',
    null,
    v.object({ snapshots: v.array(DAILY_SNAPSHOT) }),
  ),
  /**
   * The world as it is becomes a daily snapshot first, so this can be undone. Its room closes with `busy`, and the
   * players join again. `attempt` is a random id: a repeat with the same one does nothing.
   */
  restoreDailySnapshot: signedIn(
    'POST',
    '/api/worlds/:world/daily/:snapshot/restore',
    v.object({ attempt: ID_SCHEMA }),
    NOTHING,
  ),

  /** These three are for a snapshot that has a course. docs/formats.md describes a run's bytes, and a ghost's. */
  times: signedIn('GET', '/api/worlds/:world/times', null, BOARD),
  /** Replays a run, and keeps its time if that is the caller's best. `badRequest` if it does not finish. */
  addTime: signedIn('POST', '/api/worlds/:world/times', BYTES, BOARD),
  ghost: signedIn('GET', '/api/worlds/:world/times/:player', null, BYTES),

  /** `rules` is `RULES_VERSION`, and `packs` is `Content.packNames`. `clientTooOld`, `serverTooOld`, `roomFull`. */
  joinRoom: signedIn(
    'POST',
    '/matchmake/joinOrCreate/world',
    v.object({
      world: ID_SCHEMA,
      rules: whole(0),
      packs: v.pipe(v.array(text(64)), v.maxLength(64)),
      /** The `packFingerprint` of each. Without them, a different version is found only by the room, which cannot name it. */
      fingerprints: v.optional(v.pipe(v.array(whole(0)), v.maxLength(64))),
      /** The player beside whom a newcomer starts. */
      near: v.optional(ID_SCHEMA),
    }),
    SEAT,
  ),
};

export type CallName = keyof typeof API;
type DataOf<P> = P extends v.GenericSchema ? v.InferOutput<P> : P extends typeof BYTES ? Uint8Array : null;
export type BodyOf<Name extends CallName> = DataOf<(typeof API)[Name]['body']>;
export type ReplyOf<Name extends CallName> = DataOf<(typeof API)[Name]['reply']>;

/** `values` fill the path's `:name`s in order. */
export function pathOf(name: CallName, values: readonly (string | number)[] = []): string {
  let next = 0;
  return API[name].path.replace(/:\w+/g, () => encodeURIComponent(values[next++]));
}

export function socketPath({ processId, roomId, sessionId }: SeatReservation): string {
  return `/${processId}/${roomId}?sessionId=${sessionId}`;
}
