import type { OnlineSession } from '../../../scripts/client/bundles/online-exports';
import type { RoomGame } from '../../../scripts/client/online/room-game';
import { call, type Ended, type Work } from '../../../scripts/core/work';
import { serverFault } from '../../../scripts/protocol/online/membership';

/** Waits for the room's answer, whether or not frames are running. */
export function askRoom(session: OnlineSession, request: (game: RoomGame, done: Ended) => void): Work<void> {
  return call<void>((reply) => {
    const { remote } = session.worlds;
    if (!remote) return reply(serverFault('serverError', 'This world is not on a server.'));
    remote.ask(request).then(
      () => reply(null),
      (error: Error) => reply(serverFault('serverError', error.message)),
    );
  });
}
