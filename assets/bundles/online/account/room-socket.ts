/** A small Colyseus client. protocol/online/server-api.ts describes the steps and the frames. */
import { Task, type Work } from '../../../scripts/core/work';
import type { Socket } from '../../../scripts/ports/network';
import type { Platform } from '../../../scripts/ports/platform';
import { SERVER_FAULTS, type ServerFault, serverFaultOf } from '../../../scripts/protocol/online/membership';
import type { RoomLink, RoomListener } from '../../../scripts/protocol/online/room-link';
import { type BodyOf, CHANNEL, FRAME, socketPath } from '../../../scripts/protocol/online/server-api';
import type { ServerAccount } from './server-account';

function faultIn(name: Uint8Array): ServerFault {
  const text = String.fromCharCode(...Array.from(name.subarray(0, 32)));
  return SERVER_FAULTS.find((fault) => fault === text) ?? 'serverError';
}

/** One attempt to join a room: it reserves a seat, and then carries packets over that seat's socket. */
export class RoomSocket implements RoomLink {
  /** Why no seat was reserved. It may say more than the fault that the listener hears. */
  refusal: Error | null = null;
  private readonly reserving: Task;
  private socket: Socket | null = null;
  private isClosed = false;
  private readonly stopTimer: () => void;

  constructor(
    private readonly platform: Pick<Platform, 'network' | 'after'>,
    account: ServerAccount,
    request: BodyOf<'joinRoom'>,
    private readonly listener: RoomListener,
  ) {
    this.reserving = new Task(this.connect(account, request), (error) => {
      this.refusal = error;
      if (error) this.fail(serverFaultOf(error) ?? 'unreachable');
    });
    // The work can fail at once, and the listener must not be called before the caller has the link.
    this.stopTimer = platform.after(0, () => this.reserving.rush());
  }

  send(packet: Uint8Array): void {
    const frame = new Uint8Array(packet.length + 2);
    frame[0] = FRAME.bytes;
    frame[1] = CHANNEL.packet;
    frame.set(packet, 2);
    if (!this.isClosed) this.socket?.send(frame);
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.stopTimer();
    this.reserving.abandon();
    this.socket?.close();
  }

  /** Closes the link, and tells the listener why. */
  fail(fault: ServerFault): void {
    if (this.isClosed) return;
    this.close();
    this.listener.closed(fault);
  }

  private *connect(account: ServerAccount, request: BodyOf<'joinRoom'>): Work<void> {
    const seat = yield* account.call('joinRoom', [], request);
    this.socket = this.platform.network.connect(
      account.api.address.replace(/^http/, 'ws') + socketPath(seat),
      {
        received: (frame) => this.received(frame),
        closed: () => this.fail('unreachable'),
      },
    );
  }

  private received(frame: Uint8Array): void {
    if (this.isClosed) return;
    if (frame[0] === FRAME.bytes && frame[1] === CHANNEL.packet) {
      this.listener.received(frame.subarray(2));
    } else if (frame[0] === FRAME.bytes && frame[1] === CHANNEL.fault) {
      this.fail(faultIn(frame.subarray(2)));
    } else if (frame[0] === FRAME.error) {
      this.fail('busy');
    } else if (frame[0] === FRAME.join) {
      this.socket?.send(new Uint8Array([FRAME.join]));
      this.listener.opened();
    }
  }
}
