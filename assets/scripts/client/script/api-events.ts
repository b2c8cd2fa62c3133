/** What the listeners of the script API are given. */
import type { Happenings, PlayerActions } from '../../protocol/happenings';
import type { Cause } from '../../voxel/world-change';

export interface PlayerPresence {
  id: string;
  name: string;
  role: 'owner' | 'builder' | 'visitor';
}

export interface BlockChange {
  x: number;
  y: number;
  z: number;
  /** The two names are the same if only the block's state has changed. */
  name: string;
  previous: string;
  /** A fill has the cause `tool`, and a blast `machine`. What the room of a shared world sends has `rules`. */
  cause: Cause;
  /** The id of the player who made the change or set it off. Null if nobody did, or the room sent it. */
  actor: string | null;
}

/** By event, for `Game.on`. */
export interface GameEvents extends Happenings {
  /** A loaded cell has changed, whoever or whatever changed it. */
  blockChanged: BlockChange;
  /** Another player has come into the shared world. */
  playerJoined: PlayerPresence;
  playerLeft: PlayerPresence;
}

/** By action, for `Game.before`. */
export type GameActions = PlayerActions;
