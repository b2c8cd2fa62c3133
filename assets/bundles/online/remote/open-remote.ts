import type { ClientGame } from '../../../scripts/client/client-game';
import type { ServerFault } from '../../../scripts/protocol/online/membership';
import type { Landscape } from '../../../scripts/worldgen/landscape';
import type { JoinedRoom } from './join-room';
import { RemoteGame } from './remote-game';

/** Opens the world of a room that has just welcomed this client. */
export function openRemote(
  game: ClientGame,
  joined: JoinedRoom,
  landscape: Landscape,
  closed: (fault: ServerFault) => void,
): RemoteGame {
  const { content } = joined.ids;
  return game.openRemote(
    (world, listener) => new RemoteGame(joined, { content, world, listener, landscape, closed }),
  );
}
