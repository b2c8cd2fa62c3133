import { call, type Ended, type Work } from '../../../core/work';
import type { Bitmap } from '../../../ports/frame';
import { serverFault } from '../../../protocol/online/membership';
import type { Settings } from '../../../ui/settings';
import type { Ui } from '../../../ui/ui';
import type { ClientGame } from '../../client-game';
import type { RemoteGame } from '../../remote/remote-game';
import type { WorldManager } from '../../worlds/world-manager';

/** What the flows need of the session. The interface is made later, so nothing may keep it at construction. */
export interface OnlineSession {
  readonly ui: Ui;
  readonly game: ClientGame;
  readonly settings: Settings;
  readonly worlds: WorldManager;
  readonly renderer: { ownLook: number };
  /** The share that is on screen, whose picture goes on an invitation's card. */
  readonly sharing: { readonly outbox: { readonly prepared: { readonly picture: Bitmap | null } | null } };
}

/** Waits for the room's answer, whether or not frames are running. */
export function askRoom(
  session: OnlineSession,
  request: (game: RemoteGame, done: Ended) => void,
): Work<void> {
  return call<void>((reply) => {
    const { remote } = session.worlds;
    if (!remote) return reply(serverFault('serverError', 'This world is not on a server.'));
    remote.ask(request).then(
      () => reply(null),
      (error: Error) => reply(serverFault('serverError', error.message)),
    );
  });
}
