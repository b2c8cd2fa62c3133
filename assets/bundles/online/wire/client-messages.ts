/** What a client sends to a room. Each packet begins with a byte that is 1 if its last message goes on in the next. */
import * as v from 'valibot';
import { numberIn } from '../../../scripts/core/schemas';
import type { CommandOf } from '../../../scripts/protocol/commands';
import { NO_AIM } from '../../../scripts/protocol/intent';
import {
  BYTES,
  COUNT,
  FLOAT32,
  INTEGER,
  jsonOf,
  listOf,
  MessageCodec,
  type MessageOf,
} from './message-codec';

/** The actions that a client may have sent and not yet seen acknowledged. It holds the rest back. */
export const MOST_UNACKNOWLEDGED = 2000;
/** The most bytes of a blueprint or a picture that go with a command. */
export const LARGEST_ATTACHMENT = 4 * 1024 * 1024;
/** The chunks that a client may watch at once, and how far from its player's chunk they may be. */
export const MOST_WATCHED_CHUNKS = 640;
export const WATCH_REACH = 24;
/** In regions of 16×16 chunks. */
export const LARGEST_LANDMARK_REACH = 9;
/** The regions whose builds a client may watch at once. The longest view takes in about 270. */
export const MOST_WATCHED_REGIONS = 512;

const HELLO = v.object({
  rules: v.number(),
  /** `WireIds.fingerprint`. */
  content: v.number(),
  /** Random, and the same for each connection until the client leaves the world. */
  client: v.pipe(v.string(), v.maxLength(64)),
  /** How many welcomes it has read. One that missed a room's first welcome does not know that it must start afresh. */
  welcomes: v.optional(v.number(), 0),
  /** Its platform may show no words of another player's that have not been screened. */
  needsScreening: v.optional(v.boolean()),
});

/** What is asked of the room itself, and not of the rules. */
const REQUEST = v.variant('type', [
  v.object({ type: v.literal('save') }),
  v.object({
    type: v.literal('rollBack'),
    player: v.pipe(v.string(), v.maxLength(64)),
    minutes: numberIn(0, Number.MAX_SAFE_INTEGER),
  }),
]);
export type RoomRequest = v.InferOutput<typeof REQUEST>;

const LARGEST_JSON = 4096;

/**
 * Actions are numbered from 1 in the order sent. The room applies each exactly once and acknowledges its number, and
 * after a broken connection the client sends again only those that the room had not received.
 */
const ACTIONS = {
  /** One step of this player's part of the rules. The room takes it when it arrives, so jitter changes nothing. */
  step: {},
  look: { yaw: FLOAT32, pitch: FLOAT32 },
  /** The fields of the command `input`. `aim` is empty while nothing needs it. */
  input: {
    forward: FLOAT32,
    right: FLOAT32,
    held: COUNT,
    pressed: COUNT,
    aim: listOf(FLOAT32),
    creature: COUNT,
  },
  /** Any other command. See command-bytes.ts for the attachment. */
  command: {
    fields: jsonOf(v.record(v.string(), v.unknown()), LARGEST_JSON),
    attachment: BYTES,
    wantsReply: COUNT,
  },
  request: { request: jsonOf(REQUEST, LARGEST_JSON) },
};

const MESSAGES = {
  /** The first on every connection. It must stay first in this table, so that any version can be told to update. */
  hello: { hello: jsonOf(HELLO, LARGEST_JSON) },
  ...ACTIONS,
  /** The checksum of the body as the client predicts it after the last action. If it is wrong, `body` comes back. */
  check: { sum: COUNT },
  /** Asks for a chunk and all its later changes. Asking again has it sent again. */
  watchChunk: { cx: INTEGER, cz: INTEGER },
  unwatchChunk: { cx: INTEGER, cz: INTEGER },
  /** Asks for the landmarks within this many regions of the player, wherever the player goes. */
  watchLandmarks: { reach: COUNT },
  /** Asks for the far models of a region's changed chunks, and for each that replaces one. */
  watchBuilds: { rx: INTEGER, rz: INTEGER },
  unwatchBuilds: { rx: INTEGER, rz: INTEGER },
  /** The client is leaving for good, so its player need not be kept waiting for it. */
  leave: {},
  /** The client has the reply to this action, so the room need not keep it. */
  gotReply: { action: COUNT },
  /** Asks a new connection to go on sending the container that was opened on an earlier one. */
  watchContainer: { x: INTEGER, y: INTEGER, z: INTEGER },
};

export type Action = MessageOf<typeof ACTIONS>;
export type ClientMessage = MessageOf<typeof MESSAGES>;
export const CLIENT_CODEC = new MessageCodec(MESSAGES);

export function inputCommand({
  forward,
  right,
  held,
  pressed,
  aim,
  creature,
}: Action & { type: 'input' }): CommandOf<'input'> {
  const direction = aim.length === 3 ? ([aim[0], aim[1], aim[2]] as const) : NO_AIM;
  return { type: 'input', forward, right, held, pressed, aim: direction, creature };
}
