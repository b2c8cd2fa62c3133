/** What a room sends to a client. Blocks and items go by their `WireIds`. */
import * as v from 'valibot';
import type { BlockState, Mode } from '../../../scripts/registry/definitions/common';
import type { Place } from '../../../scripts/voxel/coordinates';
import type { GameEvent } from '../../../scripts/protocol/events';
import type { MapMarks } from '../../../scripts/protocol/exploration';
import type { Harm } from '../../../scripts/protocol/player-constants';
import type { ActiveEffect, SavedStack } from '../../../scripts/protocol/saved-data';
import type { Exhibit } from '../../../scripts/protocol/views';
import type { WorldRules } from '../../../scripts/protocol/world-rules';
import type { Profile, WorldKind } from '../../../scripts/protocol/online/membership';
import {
  BYTES,
  COUNT,
  type Field,
  FLOAT32,
  FLOAT64,
  INTEGER,
  jsonOf,
  listOf,
  MessageCodec,
  type MessageOf,
} from './message-codec';

/** What the client is told of its own player and of the world, besides the body and the bag. */
export interface Status extends MapMarks {
  readonly health: number;
  readonly food: number;
  readonly breath: number;
  /** The harm that the player has just come to, if any. */
  readonly harm: Harm | null;
  readonly bed: Place | null;
  readonly keepsakes: readonly Place[];
  readonly goals: readonly string[];
  readonly effects: readonly ActiveEffect[];
  readonly seen: readonly string[];
  readonly memory: BlockState;
  /** The names of the creatures near by, which have been screened. */
  readonly names: readonly (readonly [id: number, name: string])[];
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** How far the player's building operation has come, 0 to 1. Null if there is none. */
  readonly editing: number | null;
  readonly isDabbing: boolean;
  readonly rules: WorldRules;
  readonly mode: Mode;
  /** The room cannot save, so nothing moves until it can. */
  readonly isPaused: boolean;
}

/** A player in the room. `figure` is their number in `poses`. */
export interface RosterEntry extends Profile {
  readonly figure: number;
}

export interface Welcome {
  /** A `WorldState` whose one player is the client's. */
  readonly state: unknown;
  readonly kind: WorldKind;
  readonly self: Profile;
  /** The number of this client's last action that the room has received, or null if it does not know the client. */
  readonly received: number | null;
}

export interface ActionReply {
  /** The number of the action. */
  readonly action: number;
  readonly error?: string;
  readonly outcome?: boolean | number;
}

export interface OpenContainer {
  readonly at: Place;
  readonly stacks: readonly SavedStack[];
  readonly heat: number;
  readonly progress: number;
}

/** A client trusts the room that its player chose to join, so it checks no more than that it was sent an object. */
function objectOf<T>(): Field<T> {
  return jsonOf(v.custom<T>((value) => typeof value === 'object' && value !== null));
}

const COUNTS = listOf(COUNT);

const MESSAGES = {
  welcome: { welcome: objectOf<Welcome>() },
  /** Ends a packet. All that the actions up to this one have changed is in it, or in those before. */
  acknowledge: { action: COUNT },
  /** `attachment` is a blueprint that is the outcome, or is empty. */
  reply: { reply: objectOf<ActionReply>(), attachment: BYTES },
  /** `Movement.snapshot` as it was after an action. */
  body: { action: COUNT, numbers: listOf(FLOAT64) },
  /** The slots that have changed, each as its number, item, count and wear. */
  bag: { selected: COUNT, slots: COUNTS },
  /** Only the fields that have changed. */
  status: { status: objectOf<Partial<Status>>() },
  hour: { day: COUNT, hour: FLOAT32 },
  container: { container: objectOf<OpenContainer>() },
  roster: { roster: objectOf<readonly RosterEntry[]>() },
  /** See poses.ts. */
  poses: { numbers: listOf(INTEGER) },
  event: { event: objectOf<GameEvent>() },
  /** The two most frequent events. */
  broke: { x: INTEGER, y: INTEGER, z: INTEGER, block: COUNT },
  built: { x: INTEGER, y: INTEGER, z: INTEGER, block: COUNT },
  /** A chunk's record as a save holds it, or nothing if the chunk is as it was generated. */
  chunk: { cx: INTEGER, cz: INTEGER, record: BYTES },
  /** Each cell as its `cellIndex`, then what it now holds. */
  cells: { cx: INTEGER, cz: INTEGER, cells: COUNTS },
  /** A whole section as runs, each a cell and then how many there are of it. */
  section: { cx: INTEGER, cz: INTEGER, level: COUNT, runs: COUNTS },
  /** Each part whose power has changed as its `cellIndex`, then its bits of `POWER`. */
  power: { cx: INTEGER, cz: INTEGER, parts: COUNTS },
  landmarks: { cx: INTEGER, cz: INTEGER, landmarks: COUNTS },
  /** The far model of a changed chunk, as storage/far/far-codec.ts seals it. */
  builds: { record: BYTES },
  /** All that the signs and shelves of one chunk show, in place of what was sent before. */
  exhibits: { cx: INTEGER, cz: INTEGER, exhibits: objectOf<readonly Exhibit[]>() },
};

/** `glow` and `secondGlow` are the two channels that are drawn, and `live` is what the part's card shows. */
export const POWER = { glow: 1, secondGlow: 2, live: 4, paused: 8 } as const;

export type ServerMessage = MessageOf<typeof MESSAGES>;
export type ServerMessageOf<Type extends ServerMessage['type']> = ServerMessage & { readonly type: Type };
export const SERVER_CODEC = new MessageCodec(MESSAGES);

/** Whether the client shows an event of its own player's doing as it predicts it, so that the room leaves it out. */
export function isPredicted({ type }: GameEvent): boolean {
  return type === 'broke' || type === 'placed' || type === 'swung' || type === 'partHandled';
}
