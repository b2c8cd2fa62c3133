import type { Platform } from '../../../scripts/ports/platform';
import { CLIENT_CODEC } from '../wire/client-messages';
import { type ServerFault, serverFault } from '../../../scripts/protocol/online/membership';
import {
  type JoinRoom,
  LARGEST_CLIENT_PACKET,
  type RoomLink,
  RULES_VERSION,
} from '../../../scripts/protocol/online/room-link';
import { SERVER_CODEC, type ServerMessage, type Welcome } from '../wire/server-messages';
import { attemptId, mayPass } from '../account/api-client';

/** Milliseconds. A room sends something every second, so this much silence is a dead link. */
const SILENCE_MS = 3500;
const WAKING_SILENCE_MS = 2000;
const JOIN_TIMEOUT_MS = 8000;
/** The wait before another attempt doubles from the first to the longest. */
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 2000;
/** How long a room that is busy is tried at the first join, and a room that was lost is tried after it. */
const FIRST_PATIENCE_MS = 15000;
const PATIENCE_MS = 120000;
/** A frame counts for no more than this, so that a game which was frozen does not take the room for dead. */
const LONGEST_COUNTED_MS = 100;

export type RoomPlatform = Pick<Platform, 'after' | 'now' | 'warn'> & Partial<Pick<Platform, 'device'>>;

export interface RoomClientListener {
  /** The first message of a connection. The room then sends everything afresh. */
  welcomed(welcome: Welcome): void;
  /** It has given up, or been turned away. */
  closed(fault: ServerFault): void;
}

/** Keeps a client connected to its room. It joins again whenever the link breaks, and queues what arrives. */
export class RoomClient {
  state: 'joining' | 'online' | 'reconnecting' | 'closed' = 'joining';
  listener: RoomClientListener | null = null;
  /** The payload of every packet so far. */
  bytesReceived = 0;
  private link: RoomLink | null = null;
  private packets: Uint8Array[] = [];
  /** Those of the first of the packets that have not been taken yet, the next one last. */
  private messages: ServerMessage[] = [];
  private silentMs = 0;
  private lastUpdateAt = 0;
  private lastHeardAt = 0;
  /** Since it was last online: the waits between attempts, and the length of the next. */
  private waitedMs = 0;
  private retryMs = FIRST_RETRY_MS;
  private cancelTimer: (() => void) | null = null;
  private isVisible = true;
  private welcomes = 0;
  private readonly client = attemptId();

  constructor(
    private readonly platform: RoomPlatform,
    private readonly join: JoinRoom,
    private readonly fingerprint: number,
  ) {
    this.connect();
  }

  /** The packets that have arrived and have not been read. */
  get backlog(): number {
    return this.packets.length + (this.messages.length > 0 ? 1 : 0);
  }

  /** The next message that has arrived, if any has. */
  next(): ServerMessage | undefined {
    const packet = this.messages.length === 0 ? this.packets.shift() : undefined;
    if (packet) this.messages = this.decode(packet).reverse();
    return this.messages.pop();
  }

  /** Sends whole messages, in as many packets as they take. */
  send(messages: Uint8Array): void {
    const room = LARGEST_CLIENT_PACKET - 1;
    for (let start = 0; start < messages.length; start += room) {
      const part = messages.subarray(start, start + room);
      const packet = new Uint8Array(part.length + 1);
      packet[0] = start + room < messages.length ? 1 : 0;
      packet.set(part, 1);
      this.link?.send(packet);
    }
  }

  /** Call once a frame. A script's frames may be far shorter than they say, so the clock has its say too. */
  update(elapsedMs: number): void {
    const now = this.platform.now();
    this.silentMs += Math.min(elapsedMs, now - this.lastUpdateAt, LONGEST_COUNTED_MS);
    this.lastUpdateAt = now;
    if (this.state === 'online' && this.silentMs > SILENCE_MS) this.lost('unreachable');
  }

  /** A hidden game makes no attempts, since a phone has cut its network. It makes one as soon as it is shown. */
  setVisible(isVisible: boolean): void {
    this.isVisible = isVisible;
    // A link that was silent while the game slept is most likely dead, and whatever was sent on it would be lost.
    const isSilent = this.state === 'online' && this.platform.now() - this.lastHeardAt > WAKING_SILENCE_MS;
    if (isVisible && isSilent) this.lost('unreachable');
    if (!isVisible || this.state === 'closed' || this.link !== null) return;
    this.waitedMs = 0;
    this.retryMs = FIRST_RETRY_MS;
    this.connect();
  }

  /** The listener hears nothing. */
  close(): void {
    if (this.state === 'online') this.send(CLIENT_CODEC.encode({ type: 'leave' }));
    this.state = 'closed';
    this.disconnect();
  }

  /** Ends the connection for good, and tells the listener. */
  fail(fault: ServerFault): void {
    this.close();
    this.listener?.closed(fault);
  }

  private connect(): void {
    this.disconnect();
    const hello = {
      rules: RULES_VERSION,
      content: this.fingerprint,
      client: this.client,
      welcomes: this.welcomes,
      needsScreening: this.platform.device?.needsScreening,
    };
    const link: RoomLink = this.join({
      opened: () => this.link === link && this.send(CLIENT_CODEC.encode({ type: 'hello', hello })),
      received: (packet) => this.link === link && this.received(packet),
      closed: (fault) => this.link === link && this.lost(fault),
    });
    this.link = link;
    this.cancelTimer = this.platform.after(JOIN_TIMEOUT_MS, () => {
      this.waitedMs += JOIN_TIMEOUT_MS;
      this.lost('unreachable');
    });
  }

  /** What has arrived and not been read is dropped, since the next connection starts afresh. */
  private disconnect(): void {
    this.cancelTimer?.();
    this.link?.close();
    this.link = this.cancelTimer = null;
    this.packets = [];
    this.messages = [];
  }

  private received(packet: Uint8Array): void {
    this.silentMs = 0;
    this.lastHeardAt = this.platform.now();
    this.bytesReceived += packet.length;
    this.packets.push(packet);
    if (this.state === 'online') return;
    const first = this.next();
    if (first?.type !== 'welcome') return this.link ? this.fail('serverError') : undefined;
    this.cancelTimer?.();
    this.state = 'online';
    this.welcomes++;
    this.waitedMs = 0;
    this.retryMs = FIRST_RETRY_MS;
    this.listener?.welcomed(first.welcome);
  }

  private decode(packet: Uint8Array): ServerMessage[] {
    const messages: ServerMessage[] = [];
    try {
      SERVER_CODEC.read(packet, (message) => messages.push(message));
      return messages;
    } catch (error) {
      this.platform.warn((error as Error).message);
      this.fail('serverError');
      return [];
    }
  }

  private lost(fault: ServerFault): void {
    const isFirst = this.state === 'joining';
    const isPassing = isFirst ? fault === 'busy' : fault === 'tooFast' || mayPass(serverFault(fault));
    this.state = isFirst ? 'joining' : 'reconnecting';
    if (!isPassing || this.waitedMs > (isFirst ? FIRST_PATIENCE_MS : PATIENCE_MS)) return this.fail(fault);
    this.disconnect();
    if (!this.isVisible) return;
    this.cancelTimer = this.platform.after(this.retryMs, () => this.connect());
    this.waitedMs += this.retryMs;
    this.retryMs = Math.min(LONGEST_RETRY_MS, this.retryMs * 2);
  }
}
