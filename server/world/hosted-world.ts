/** What the room that carries a world's connections knows of the world itself. `SharedWorld` is one. */
import type { Profile, ServerFault, WorldKind } from '../../assets/scripts/protocol/online/membership';
import type { Content } from '../../assets/scripts/registry/content';
import type { JournalEntry } from '../../assets/scripts/sim/journal';
import type { WorldState } from '../../assets/scripts/storage/worlds/world-state';
import type { ScreenText } from './sign-screening';
import type { WorldStore } from './world-store';

export interface HostedWorldOptions {
  readonly content: Content;
  readonly state: WorldState;
  readonly kind: WorldKind;
  readonly store: WorldStore;
  /** Milliseconds since 1970. */
  readonly date: () => number;
  /** Absent on a server that cannot check players' words. */
  readonly screenText?: ScreenText;
  /** For the log and the metrics. Neither ends the world. */
  failed(what: 'save' | 'read' | 'rules', error: Error): void;
  saved(bytes: number, ms: number): void;
  /** Receives each entry of the room's journal, from which `Replay` can play it all again. */
  readonly record?: (entry: JournalEntry) => void;
}

/** The server's end of one client's link. */
export interface Connection {
  /** The bytes are only lent. */
  send(packet: Uint8Array): void;
  /** The bytes that have been sent and have not left yet. */
  readonly backlog: number;
  /** Tells the client why, and ends the link. */
  close(fault: ServerFault): void;
}

export interface Seat {
  /** A packet that is malformed or over a limit closes its own connection. This never throws. */
  receive(packet: Uint8Array): void;
  /** The link has ended. The player stays in the world for a while, in case they come back. */
  disconnected(): void;
}

export interface HostedWorld {
  /** The ids of the players who are in it, those who have just lost their link included. It can close once empty. */
  readonly playerIds: readonly string[];
  /** Steps of the rules that were skipped, because `update` came too late. */
  readonly droppedSteps: number;
  /** While saves are failing, and the rules stand still. */
  readonly isPaused: boolean;
  /** An older connection of the same player is closed as `replaced`. A newcomer starts beside the player `near`. */
  connect(profile: Profile, connection: Connection, near?: string): Seat;
  /** Takes a new name, look or role, if that player is in the world. */
  updateProfile(profile: Profile): void;
  /** Takes a player out at once, if they are in the world. */
  expel(id: string, fault: ServerFault): void;
  /** Call every `UPDATE_MS` with the time that has really passed. It runs the rules, sends packets and saves. */
  update(elapsedMs: number): void;
  /** Resolves once all play so far is stored, as before a copy of the world is taken. */
  save(): Promise<void>;
  /** Ends every connection with `fault`, and then saves unless told not to. It rejects if that save fails. */
  close(fault: ServerFault, withSave: boolean): Promise<void>;
}

export const UPDATE_MS = 50;
