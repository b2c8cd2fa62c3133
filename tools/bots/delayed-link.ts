import type { RoomPlatform } from '../../assets/bundles/online/remote/room-client';
import type { JoinRoom } from '../../assets/scripts/protocol/online/room-link';

export interface NetworkConditions {
  /** Milliseconds. Each packet, each way, takes half the round trip, and up to half the jitter more or less. */
  readonly roundTripMs: number;
  readonly jitterMs: number;
  readonly random: () => number;
}

/** Puts a slow network between a client and its room. Like TCP, it keeps packets in order. */
export function delayed(
  join: JoinRoom,
  timers: RoomPlatform,
  { roundTripMs, jitterMs, random }: NetworkConditions,
): JoinRoom {
  const oneWay = (): ((deliver: () => void) => void) => {
    const queue: (() => void)[] = [];
    let lastAt = 0;
    return (deliver) => {
      lastAt = Math.max(lastAt, timers.now() + roundTripMs / 2 + (random() - 0.5) * jitterMs);
      queue.push(deliver);
      timers.after(lastAt - timers.now(), () => queue.shift()?.());
    };
  };
  return (listener) => {
    const [up, down] = [oneWay(), oneWay()];
    let isOpen = true;
    const link = join({
      opened: () => down(() => isOpen && listener.opened()),
      received: (packet) => down(() => isOpen && listener.received(packet)),
      closed: (fault) => down(() => isOpen && listener.closed(fault)),
    });
    return {
      send(packet): void {
        const copy = packet.slice();
        up(() => link.send(copy));
      },
      close(): void {
        isOpen = false;
        up(() => link.close());
      },
    };
  };
}
