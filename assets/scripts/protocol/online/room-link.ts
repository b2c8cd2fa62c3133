/** The two ends of a connection to a room. Whatever carries it delivers whole packets, in order, until it closes. */
import type { ServerFault } from './membership';

/** Raised whenever the rules or the packets change, since a client predicts the rules. Both ends must have the same. */
export const RULES_VERSION = 4;

/** The largest packet that a client sends. A longer message, such as a blueprint, is split over several. */
export const LARGEST_CLIENT_PACKET = 32 * 1024;

export interface RoomLink {
  /** The bytes are only lent. A packet that is sent after the link has closed is lost. */
  send(packet: Uint8Array): void;
  /** The listener hears nothing more. */
  close(): void;
}

export interface RoomListener {
  /** The link is ready for packets. */
  opened(): void;
  received(packet: Uint8Array): void;
  /** The link could not be opened, or has ended. `unreachable`, `busy`, `tooFast` and `serverError` are worth another try. */
  closed(fault: ServerFault): void;
}

/** Makes one attempt to join a room. The listener is never called before this returns. */
export type JoinRoom = (listener: RoomListener) => RoomLink;
