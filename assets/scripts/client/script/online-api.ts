import { type Profile, serverFault } from '../../protocol/online/membership';
import type { ServerWorld } from '../../protocol/online/server-api';
import { OWNER } from '../../protocol/player-constants';
import type { Place } from '../../voxel/coordinates';
import type { LoadedOnline } from '../bundles/online-exports';
import { choose } from '../options';
import type { Session } from '../session';
import type { Game, PlayerInfo } from './api';
import { finite, shown } from './arguments';

type OnlineApi = Pick<Game, 'invite' | 'players' | 'connection' | 'setRole' | 'rollBack'>;

const GIVEN_ROLES = ['builder', 'visitor', 'banned'] as const;
/** What the player is called until they have an account. */
const NO_NAME = 'Player';

function text(name: string, value: string): string {
  if (typeof value !== 'string' || value === '')
    throw new TypeError(`${name} must be some text, not ${shown(value)}.`);
  return value;
}

function infoOf({ id, name, role }: Omit<Profile, 'look'>, { x, y, z }: Place, self: boolean): PlayerInfo {
  return { id, name, role, x, y, z, self };
}

/** The part of the script API that is about other players. */
export function createOnlineApi(session: Session, checkOpen: () => void): OnlineApi {
  const { game, online } = session;

  /** If the bundle is there, `act` begins within this very call, so that the script can change nothing before it. */
  const withBundle = <T>(act: (loaded: LoadedOnline) => Promise<T>): Promise<T> =>
    new Promise((resolve, reject) =>
      online.load((error, loaded) => (error ? reject(error) : resolve(act(loaded as LoadedOnline)))),
    );

  const ownWorld = (): ServerWorld => {
    const world = online.rooms.current;
    checkOpen();
    if (world?.kind !== 'shared') throw new Error('This is not a shared world. Call invite() first.');
    if (world.role !== 'owner') throw serverFault('forbidden', 'Only the owner of the world may do that.');
    return world;
  };

  return {
    async invite(server) {
      const address = text('server', server);
      checkOpen();
      const link = await withBundle((loaded) => loaded.invite(address));
      await session.settle();
      return link;
    },

    players() {
      const { body } = game.player.movement;
      const alone = { id: OWNER, name: online.profile.account?.name ?? NO_NAME, role: 'owner' } as const;
      const friends = game.online && game.online.state !== 'closed' ? game.online.friends : [];
      return [infoOf(game.online?.self ?? alone, body, true)].concat(
        friends.map((friend) => infoOf(friend.profile, friend, false)),
      );
    },

    connection() {
      if (game.online) return { state: game.online.state, pending: game.online.pending };
      return { state: session.worlds.isOpen ? 'local' : 'closed', pending: 0 };
    },

    async setRole(id, role) {
      const chosen = choose('role', role, GIVEN_ROLES, null);
      if (!chosen) throw new Error(`The role must be one of ${GIVEN_ROLES.join(', ')}.`);
      const worldId = ownWorld().id;
      text('id', id);
      await withBundle((loaded) => loaded.setRole(worldId, id, chosen));
      // The room tells of the new role before it answers anything else, so `players()` has it after this.
      await session.save();
    },

    async rollBack(id, minutes) {
      text('id', id);
      if (!(finite('minutes', minutes) > 0))
        throw new RangeError(`minutes must be more than 0, not ${minutes}.`);
      ownWorld();
      await session.worlds.remote?.ask((room, done) => room.rollBack(id, minutes, done));
      await session.settle();
    },
  };
}
