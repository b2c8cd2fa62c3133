/** What the libraries of worlds and of blueprints share. Folders have made-up ids, so a name never becomes a path. */
import type { FileStore } from '../ports/files';
import { fault } from './faults';
import { call, type Work } from './work';

/** `date` is in milliseconds since 1970. */
export function newId(date: number): string {
  return Math.floor(date).toString(36) + Math.floor(Math.random() * 36 ** 6).toString(36);
}

/** Passes over whatever else lies in the folder. */
export function* listIds(store: FileStore, folder: string): Work<string[]> {
  const names = yield* call<string[]>((reply) => store.list(folder, reply));
  return names.filter((name) => /^[a-z0-9]+$/.test(name));
}

/** For a file that must be there, so that its absence is damage. */
export function* readRequired(store: FileStore, path: string): Work<Uint8Array> {
  const bytes = yield* call<Uint8Array | null>((reply) => store.read(path, reply));
  if (!bytes) throw fault('damaged');
  return bytes;
}
