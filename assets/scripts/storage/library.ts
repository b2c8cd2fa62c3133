import type { FileStore } from '../ports/files';
import { chunksToSave, type PackedWorld } from './backup';
import { fault, faultOf, type Fault } from './faults';
import { listIds, newId } from './folders';
import { seal, unseal, verify } from './record';
import { Vault, type Loss } from './vault';
import { call, type Work } from './work';
import type { WorldState } from './world-state';

export const THUMBNAIL = { width: 64, height: 36 } as const;

export interface WorldEntry {
  readonly id: string;
  /** Null if it cannot be read, and `problem` then says why. */
  readonly state: WorldState | null;
  readonly problem: Fault | null;
  /** RGBA. */
  readonly thumbnail: Uint8Array | null;
}

/** A world that this game alone may write, until `unlock`. */
export interface HeldWorld {
  readonly id: string;
  readonly vault: Vault;
  state: WorldState;
  unlock(): void;
}

const folderOf = (id: string): string => `worlds/${id}`;

/** All the worlds in a store. */
export class Library {
  constructor(private readonly store: FileStore) {}

  /** The last played first. */
  *list(): Work<WorldEntry[]> {
    const entries: WorldEntry[] = [];
    for (const id of yield* listIds(this.store, 'worlds')) {
      if (!(yield* this.hasHead(id))) continue;
      try {
        const state = yield* new Vault(this.store, folderOf(id)).open(false);
        entries.push({ id, state, problem: null, thumbnail: yield* this.readThumbnail(id) });
      } catch (error) {
        entries.push({ id, state: null, problem: faultOf(error), thumbnail: null });
      }
    }
    return entries.sort((a, b) => (b.state?.playedAt ?? 0) - (a.state?.playedAt ?? 0));
  }

  *open(id: string, onLoss: (loss: Loss) => void): Work<HeldWorld> {
    const vault = Object.assign(new Vault(this.store, folderOf(id)), { onLoss });
    const unlock = yield* this.lock(id);
    try {
      return { id, vault, state: yield* vault.open(true), unlock };
    } catch (error) {
      unlock();
      throw error;
    }
  }

  /** Nothing is written until the world is first saved. */
  *create(state: WorldState): Work<HeldWorld> {
    const id = newId(state.playedAt);
    return { id, vault: new Vault(this.store, folderOf(id)), state, unlock: yield* this.lock(id) };
  }

  /** Adds a whole world under a new id, which it returns, or nothing. */
  *add(world: PackedWorld, thumbnail: Uint8Array | null): Work<string> {
    const held = yield* this.create(world.state);
    try {
      yield* held.vault.save(world.state, chunksToSave(world), false);
      if (thumbnail) yield* this.writeThumbnail(held.id, thumbnail);
      return held.id;
    } finally {
      held.unlock();
    }
  }

  *remove(id: string): Work<void> {
    const unlock = yield* this.lock(id);
    try {
      yield* call<void>((reply) => this.store.remove([`${folderOf(id)}/heads`, folderOf(id)], reply));
    } finally {
      unlock();
    }
  }

  /** A thumbnail is only a nicety, so failing to write or read one is no error. */
  *writeThumbnail(id: string, pixels: Uint8Array): Work<void> {
    const bytes = yield* seal('thumbnail', pixels);
    this.store.write([{ path: `${folderOf(id)}/thumbnail`, bytes }], () => undefined);
  }

  /** A folder without one is a world that has been deleted, or whose first save was never finished. */
  private *hasHead(id: string): Work<boolean> {
    const heads = `${folderOf(id)}/heads`;
    const names = yield* call<string[]>((reply) => this.store.list(heads, reply));
    if (names.join() !== '1') return names.length > 0;
    try {
      const head = yield* call<Uint8Array | null>((reply) => this.store.read(`${heads}/1`, reply));
      verify('head', head ?? new Uint8Array(0));
      return true;
    } catch (error) {
      return faultOf(error) !== 'cutShort';
    }
  }

  private *readThumbnail(id: string): Work<Uint8Array | null> {
    try {
      const record = yield* call<Uint8Array | null>((reply) =>
        this.store.read(`${folderOf(id)}/thumbnail`, reply),
      );
      const pixels = record && (yield* unseal('thumbnail', record));
      return pixels?.length === THUMBNAIL.width * THUMBNAIL.height * 4 ? pixels : null;
    } catch {
      return null;
    }
  }

  private *lock(id: string): Work<() => void> {
    const unlock = yield* call<(() => void) | null>((reply) => this.store.lock(id, reply));
    if (!unlock) throw fault('locked');
    return unlock;
  }
}
