import type { Ended } from '../../core/work';
import type { ServerFault } from '../../protocol/online/membership';
import type { WorldState } from '../../storage/worlds/world-state';
import type { RoomGame } from './room-game';

/** What the main scripts know of a world that is being played in a room: see `RemoteWorld` in the online bundle. */
export interface RoomWorld {
  readonly id: string;
  readonly game: RoomGame;
  readonly state: WorldState;
  exchange(): Promise<void>;
  rushAndExchange(): Promise<void>;
  ask(request: (game: RoomGame, done: Ended) => void): Promise<void>;
  saveBeforeLeaving(): Promise<void>;
  leave(): void;
}

/** A room that has welcomed the player, who has yet to leave the present world for it. */
export interface RoomArrival {
  readonly room: { readonly state: RoomGame['state'] | 'joining'; close(): void };
  /** Puts its world into the running game. */
  enter(closed: (fault: ServerFault) => void): RoomWorld;
}
