import { call, type Work } from '../../../scripts/core/work';
import { serverFault } from '../../../scripts/protocol/online/membership';
import type { JoinRoom } from '../../../scripts/protocol/online/room-link';
import type { Welcome } from '../wire/server-messages';
import { WireIds } from '../wire/wire-ids';
import type { Content } from '../../../scripts/registry/content';
import { SAVE_FORMAT } from '../../../scripts/storage/record';
import { parseWorldState, type WorldState } from '../../../scripts/storage/worlds/world-state';
import { RoomClient, type RoomPlatform } from './room-client';

/** A room that has welcomed this client. Its packets wait until a `RemoteGame` takes it over. */
export interface JoinedRoom {
  readonly room: RoomClient;
  readonly ids: WireIds;
  readonly welcome: Welcome;
  readonly state: WorldState;
}

/** Throws a `ServerFault` if the room cannot be joined. */
export function* joinRoom(platform: RoomPlatform, join: JoinRoom, content: Content): Work<JoinedRoom> {
  const ids = new WireIds(content);
  const room = new RoomClient(platform, join, ids.fingerprint);
  let joined: JoinedRoom | null = null;
  try {
    const welcome = yield* call<Welcome>((reply) => {
      room.listener = {
        welcomed: (given) => reply(null, given),
        closed: (fault) => reply(serverFault(fault)),
      };
    });
    return (joined = { room, ids, welcome, state: parseWorldState(welcome.state, SAVE_FORMAT) });
  } finally {
    if (!joined) room.close();
  }
}
