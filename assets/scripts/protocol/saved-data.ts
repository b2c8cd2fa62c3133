/** What a save needs of play, besides the blocks. Everything goes by name, never by id. */

import type { BlockState, Mode } from '../registry/definitions/common';
import type { Place } from '../voxel/coordinates';
import type { SavedExploration } from './exploration';
import type { WorldRules } from './world-rules';

export interface SavedStack {
  readonly slot: number;
  readonly name: string;
  readonly count: number;
  readonly wear: number;
}

export type ActiveEffect = readonly [name: string, secondsLeft: number];

/** The whole of one player, apart from their undo history. */
export interface SavedPlayer extends Place {
  readonly id: string;
  readonly yaw: number;
  readonly pitch: number;
  readonly flying: boolean;
  /** Blocks fallen so far, so that reopening does not break a fall. */
  readonly fallen: number;
  readonly health: number;
  readonly food: number;
  readonly breath: number;
  readonly selected: number;
  readonly stacks: readonly SavedStack[];
  readonly bed: Place | null;
  /** The places of the bundles, which are blocks that hold what they carried when they died. */
  readonly keepsakes: readonly Place[];
  /** The names of the goals that are done. */
  readonly goals: readonly string[];
  /** Absent until they have taken a step. */
  readonly exploration?: SavedExploration;
  /** Each of the rest is absent while it is empty. The slots of what is worn count from 0. */
  readonly worn?: readonly SavedStack[];
  readonly effects?: readonly ActiveEffect[];
  /** The items and creatures of the journal's collections that they have found. */
  readonly seen?: readonly string[];
  /** What hooks remember of them. */
  readonly memory?: BlockState;
  /** The id of the creature that they ride, which is saved with its chunk. */
  readonly riding?: number;
}

/** What changes in a world as it is played, and belongs to no chunk. */
export interface Progress {
  /** These two are absent until the mode has been switched. The second is the one that the world was made in. */
  readonly mode?: Mode;
  readonly firstMode?: Mode;
  readonly hour: number;
  /** The midnights that have passed. Absent until the first. */
  readonly day?: number;
  /** The seconds for which it has been played, and what hooks remember of it. Each is absent while there is none. */
  readonly time?: number;
  readonly memory?: BlockState;
  /** Where a new player starts, and where one with no bed wakes. */
  readonly spawn: Place;
  /** A rule that is absent has its default. */
  readonly rules: Readonly<Partial<WorldRules>>;
  readonly nextEntityId: number;
  /** Everyone who has ever joined. */
  readonly players: readonly SavedPlayer[];
}

export interface SavedContainer {
  readonly cell: number;
  readonly stacks: readonly SavedStack[];
  readonly heat: number;
  readonly progress: number;
}

export interface SavedEntity extends Place {
  /** An entity with no id is given one when it is loaded. */
  readonly id?: number;
}

export interface SavedDrop extends SavedEntity {
  readonly name: string;
  readonly count: number;
  readonly wear: number;
  /** Present while it waits for the player who threw it to come back for it. */
  readonly thrown?: boolean;
  /** The id of that player. Default `OWNER`. */
  readonly thrower?: string;
}

export interface SavedCreature extends SavedEntity {
  readonly kind: string;
  readonly yaw: number;
  readonly health: number;
  /** Its properties by name, and what its hooks remember. Each is left out if it has none. */
  readonly state?: BlockState;
  readonly memory?: BlockState;
  /** What a player has called it. It is a player's text, so a server screens it. */
  readonly name?: string;
  readonly flight?: Flight;
}

/** How a missile is flying. */
export interface Flight {
  /** In blocks a second. */
  readonly velocity: readonly [number, number, number];
  readonly damage: number;
  /** The id of the player who shot it, and of the creature that they aimed at, or 0. A creature's has neither. */
  readonly player?: string;
  readonly target?: number;
}

/** All that is saved with a chunk besides its blocks. Each cell here is a `cellIndex`. */
export interface ChunkContents {
  readonly containers: readonly SavedContainer[];
  /** The cells that are due an update. */
  readonly updates: readonly number[];
  /** With `updates`: the world's `time` when this was saved, from which those cells catch up. */
  readonly time?: number;
  /** The seconds of an earlier absence that blocks have yet to catch up on. */
  readonly missed?: readonly (readonly [cell: number, seconds: number])[];
  /** The cells from which a collapse has yet to spread. */
  readonly collapses?: readonly number[];
  readonly drops: readonly SavedDrop[];
  readonly creatures: readonly SavedCreature[];
  /** The parts of circuits: each one's cell, then its memory. */
  readonly parts: readonly number[];
  /** What signs say. */
  readonly texts?: readonly (readonly [cell: number, text: string])[];
  /** The players whose work budgets pay for its updates and for its circuits. Default `OWNER`. */
  readonly updateActor?: string;
  readonly partActor?: string;
  /** The cells whose update or collapse was set off by a player other than `updateActor`. */
  readonly otherUpdateActors?: readonly (readonly [cell: number, actor: string])[];
}

export const NO_CONTENTS: ChunkContents = {
  containers: [],
  updates: [],
  drops: [],
  creatures: [],
  parts: [],
};
