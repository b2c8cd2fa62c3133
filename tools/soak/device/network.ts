import { fetchRequest } from '../../../assets/scripts/platform/fetch-request';
import {
  MemoryProfile,
  type Network,
  type Socket,
  type SocketListener,
} from '../../../assets/scripts/ports/network';
import type { Platform } from '../../../assets/scripts/ports/platform';
import { NodeNetwork } from '../../../hosts/node/node-network';

/** A real network to the soak's own server, which is slow by the phone's clock, and can fail. */
export class FlakyNetwork implements Network {
  readonly profile = new MemoryProfile();
  readonly guestProfile = null;
  readonly login = null;
  /** Each way. A socket keeps the figure that it began with, so that its frames stay in order. */
  delayMs = 0;
  /** While set, nothing gets through, and neither end is told. */
  isDown = false;
  /** The requests and connections that the server has yet to answer. */
  unanswered = 0;
  private readonly real = new NodeNetwork();
  private readonly links = new Set<{
    isDead: boolean;
    readonly socket: Socket;
    readonly listener: SocketListener;
  }>();

  constructor(
    readonly pageServer: string,
    private readonly after: Platform['after'],
  ) {}

  readonly request: Network['request'] = (request, reply) => {
    if (this.isDown) return this.after(this.delayMs, () => reply(new Error('No network.')));
    const answered = this.expectAnswer();
    const abort = fetchRequest(request, (error, response) => {
      answered();
      reply(error, response);
    });
    return () => {
      answered();
      abort();
    };
  };

  connect(url: string, listener: SocketListener): Socket {
    const { delayMs } = this;
    const answered = this.expectAnswer();
    const pass = (act: () => void): void => {
      // One frame that is lost ends the link, as it would with TCP.
      link.isDead ||= this.isDown;
      if (!link.isDead) this.after(delayMs, act);
    };
    const hear = (act: () => void): void => {
      answered();
      pass(act);
    };
    const socket = this.real.connect(url, {
      received: (frame) => hear(() => listener.received(frame)),
      closed: () => hear(() => listener.closed()),
    });
    const link = { isDead: false, socket, listener };
    this.links.add(link);
    return {
      send: (frame) => pass(() => socket.send(frame)),
      close: (): void => {
        answered();
        this.links.delete(link);
        socket.close();
      },
    };
  }

  /** Ends every link, which both ends notice. */
  cut(): void {
    for (const { socket } of this.links) socket.close();
  }

  /** A game finds a dead link by its silence, which it does not measure while no time passes. */
  reportDeadLinks(): void {
    for (const { isDead, listener } of [...this.links]) if (isDead) listener.closed();
  }

  private expectAnswer(): () => void {
    let isAnswered = false;
    this.unanswered++;
    return () => {
      if (!isAnswered) this.unanswered--;
      isAnswered = true;
    };
  }
}
