/**
 * Everything that comes into a simulation from outside, in order. Besides commands, that is whatever depends on the
 * speed of the device: when each chunk came and went, and when each slice of a building operation ran. Given the same
 * entries, the rules do the same on any device.
 */

import type { Command } from '../protocol/commands';
import type { RulesObserver } from '../protocol/happenings';
import type { Role, WorldKind } from '../protocol/online/membership';
import type { StoredChunk } from '../storage/worlds/chunk-archive';
import type { WorldState } from '../storage/worlds/world-state';
import type { ChunkListener } from './chunks/chunk-manager';
import type { SectionPatch } from './editing/restoration';
import type { Column } from './edits/edit';
import type { Stance } from './players/safe-spots';

export type JournalEvent =
  | { readonly type: 'open'; readonly state: WorldState; readonly room?: WorldKind }
  | { readonly type: 'join'; readonly player: string; readonly isOperator: boolean }
  | { readonly type: 'leave'; readonly player: string }
  | { readonly type: 'command'; readonly player: string; readonly command: Command }
  /** In a room, where each player's steps come when their client sends them: one step of that player. */
  | { readonly type: 'step'; readonly player: string }
  | { readonly type: 'role'; readonly player: string; readonly role: Role }
  | { readonly type: 'away'; readonly player: string; readonly isAway: boolean }
  | { readonly type: 'placeAt' | 'placeBeside'; readonly player: string; readonly stance: Stance }
  /** The calls `Restorations.begin` and `Restorations.supply`. */
  | { readonly type: 'restore'; readonly player: string | null; readonly actor: string }
  | { readonly type: 'patches'; readonly number: number; readonly patches: readonly SectionPatch[] | null }
  /** One slice of that player's building operation, or with `NOBODY`, of the room's own. */
  | { readonly type: 'edit'; readonly player: string }
  | ({ readonly type: 'load'; readonly stored: StoredChunk | null; readonly isDormant: boolean } & Column)
  | ({ readonly type: 'unload' | 'loadFailed' } & Column)
  /** The observer vetoed an action. `question` counts, from 1, all that it has been asked. */
  | { readonly type: 'veto'; readonly question: number }
  /** Circuits were made to finish their step, for a save. */
  | { readonly type: 'rest' };

/** `step` is the number of steps that had been taken before it. */
export type JournalEntry = JournalEvent & { readonly step: number };

export function recordChunks(record: (event: JournalEvent) => void): ChunkListener {
  return {
    added: ({ cx, cz }, stored, isDormant) => record({ type: 'load', cx, cz, stored, isDormant }),
    removing: ({ cx, cz }) => record({ type: 'unload', cx, cz }),
    loadFailed: (cx, cz) => record({ type: 'loadFailed', cx, cz }),
  };
}

/** A veto comes from outside the rules, as a command does, so a replay must be told of it. */
export function recordVetoes(observer: RulesObserver, record: (event: JournalEvent) => void): RulesObserver {
  let question = 0;
  return {
    allows(action, details) {
      question++;
      const isAllowed = observer.allows(action, details);
      if (!isAllowed) record({ type: 'veto', question });
      return isAllowed;
    },
    happened: (name, details) => observer.happened(name, details),
  };
}
