import { LocalLocks, type FileStore, type Reply, type StoredFile } from '../ports/files';

/** Keeps worlds until the game ends: for scripts with no folder, and browsers that forbid storage. */
export class MemoryStore implements FileStore {
  readonly files = new Map<string, Uint8Array>();
  private readonly locks = new LocalLocks();

  read(path: string, reply: Reply<Uint8Array | null>): void {
    reply(null, this.files.get(path) ?? null);
  }

  write(files: readonly StoredFile[], reply: Reply<void>): void {
    for (const { path, bytes } of files) this.files.set(path, bytes);
    reply(null);
  }

  remove(paths: readonly string[], reply: Reply<void>): void {
    for (const path of paths) {
      if (!this.files.delete(path)) for (const inner of this.under(path)) this.files.delete(inner);
    }
    reply(null);
  }

  list(folder: string, reply: Reply<string[]>): void {
    reply(
      null,
      Array.from(new Set(this.under(folder).map((path) => path.slice(folder.length + 1).split('/')[0]))),
    );
  }

  lock(name: string, reply: Reply<(() => void) | null>): void {
    reply(null, this.locks.take(name));
  }

  private under(folder: string): string[] {
    return Array.from(this.files.keys()).filter((path) => path.startsWith(`${folder}/`));
  }
}
