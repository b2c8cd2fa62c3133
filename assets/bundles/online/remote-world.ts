import type { RoomArrival, RoomWorld } from '../../scripts/client/online/room-world';
import type { Ended, Work } from '../../scripts/core/work';
import type { Platform } from '../../scripts/ports/platform';
import type { ServerFault } from '../../scripts/protocol/online/membership';
import type { JoinRoom } from '../../scripts/protocol/online/room-link';
import type { Content } from '../../scripts/registry/content';
import type { WorldState } from '../../scripts/storage/worlds/world-state';
import { findLandCells } from '../../scripts/worldgen/features/land-cells';
import { specOf } from '../../scripts/worldgen/world-spec';
import { JobContext } from '../../scripts/client/jobs/job-context';
import { type JoinedRoom, joinRoom } from './remote/join-room';
import { openRemote } from './remote/open-remote';
import type { RemoteGame } from './remote/remote-game';
import type { WorldHolders } from '../../scripts/client/worlds/open-world';

/** Milliseconds between looks at what has arrived, while a script waits for the room. */
const POLL_MS = 5;
/** How long a script that is closing waits for the room. */
const LEAVING_MS = 3000;

/** A world that is being played in a room: puts it into the running game, and takes it out again. */
class RemoteWorld implements RoomWorld {
  readonly game: RemoteGame;
  readonly state: WorldState;

  /** `id` is whatever the caller knows the world by. */
  constructor(
    private readonly platform: Platform,
    readonly id: string,
    joined: JoinedRoom,
    private readonly session: WorldHolders,
    closed: (fault: ServerFault) => void,
  ) {
    const context = new JobContext(
      specOf(joined.state),
      findLandCells(joined.state.land, joined.ids.content),
    );
    this.state = joined.state;
    this.game = openRemote(session.game, joined, context.generator.landscape, closed);
    session.clientWorld.enter(context, this.game.simulation, this.game.chunks, this.game.builds);
  }

  /** For scripts: exchanges packets for a moment without running a frame. */
  async exchange(): Promise<void> {
    const { game, platform } = this;
    game.flush();
    await new Promise<void>((resolve) => platform.after(POLL_MS, resolve));
    while (game.work());
    game.update(POLL_MS);
  }

  /** Does the building that is due, and then exchanges packets. */
  rushAndExchange(): Promise<void> {
    this.session.building.rush();
    return this.exchange();
  }

  /** For scripts: makes a request of the room, and waits for its answer whether or not frames are running. */
  async ask(request: (game: RemoteGame, done: Ended) => void): Promise<void> {
    const answers: (Error | null)[] = [];
    request(this.game, (error) => answers.push(error));
    while (answers.length === 0) await this.exchange();
    if (answers[0]) throw answers[0];
  }

  /**
   * Waits a little for the room to store what the player has done. The room saves by itself, so one that does not
   * answer must not keep a script from ending.
   */
  async saveBeforeLeaving(): Promise<void> {
    const { game, platform } = this;
    const { pending } = game;
    const deadline = platform.date() + LEAVING_MS;
    const answers: (Error | null)[] = [];
    game.save((error) => answers.push(error));
    while (answers.length === 0 && platform.date() < deadline) await this.exchange();
    if (answers[0] !== null && pending > 0)
      platform.warn('The room did not answer, so the last commands may be lost.');
  }

  leave(): void {
    const { game, clientWorld, building } = this.session;
    building.abandon();
    clientWorld.leave();
    game.close();
  }
}

/** Joins a room, for `WorldManager.playRemote`. */
export function* arriveIn(
  platform: Platform,
  session: WorldHolders,
  id: string,
  join: JoinRoom,
  content: Content,
): Work<RoomArrival> {
  const joined = yield* joinRoom(platform, join, content);
  return { room: joined.room, enter: (closed) => new RemoteWorld(platform, id, joined, session, closed) };
}
