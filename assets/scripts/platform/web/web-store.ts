import type { FileStore, Reply, StoredFile } from '../../ports/files';

const DATABASE = 'fangcun';
const FILES = 'files';
/** Milliseconds that another tab gets to say that it holds a lock, or a closing page to let go of one. */
const LOCK_WAIT = 400;
const LOST_LOCK = 'Another tab has taken this world over.';

function everythingIn(folder: string): IDBKeyRange {
  return IDBKeyRange.bound(`${folder}/`, `${folder}/\uffff`);
}

/** Files in IndexedDB, keyed by path. */
export class WebStore implements FileStore {
  private database: IDBDatabase | null = null;
  /** By lock name, the tokens of locks that were taken by asking. */
  private readonly tokens = new Map<string, string>();

  read(path: string, reply: Reply<Uint8Array | null>): void {
    this.transact('readonly', reply, (files) => {
      const request = files.get(path) as IDBRequest<Uint8Array | undefined>;
      return () => request.result ?? null;
    });
  }

  write(written: readonly StoredFile[], reply: Reply<void>): void {
    if (this.hasLostLock()) return reply(new Error(LOST_LOCK));
    this.transact('readwrite', reply, (files) => {
      // A view would be stored with all the memory behind it.
      for (const { path, bytes } of written) files.put(bytes.slice(), path);
      // Without this it waits for the page's next turn, which a closing page does not get.
      files.transaction.commit?.();
      return () => undefined;
    });
  }

  remove(paths: readonly string[], reply: Reply<void>): void {
    if (this.hasLostLock()) return reply(new Error(LOST_LOCK));
    this.transact('readwrite', reply, (files) => {
      for (const path of paths) [path, everythingIn(path)].forEach((keys) => files.delete(keys));
      return () => undefined;
    });
  }

  list(folder: string, reply: Reply<string[]>): void {
    this.transact('readonly', reply, (files) => {
      const names: string[] = [];
      const request = files.openKeyCursor(everythingIn(folder));
      request.onsuccess = (): void => {
        if (!request.result) return;
        const [name, inner] = (request.result.key as string).slice(folder.length + 1).split('/');
        names.push(name);
        // Jumps over what an inner folder holds, so that a large world is listed as fast as a small one.
        request.result.continue(inner === undefined ? undefined : `${folder}/${name}/\uffff`);
      };
      return () => names;
    });
  }

  /** The browser itself lets go of a dead tab's lock. */
  lock(name: string, reply: Reply<(() => void) | null>): void {
    const id = `${DATABASE}:${name}`;
    if (!navigator.locks) return this.lockWithToken(id, reply);
    const patience = new AbortController();
    window.setTimeout(() => patience.abort(), LOCK_WAIT);
    navigator.locks
      .request(id, { signal: patience.signal }, () => new Promise<void>((unlock) => reply(null, unlock)))
      .catch((error: Error) =>
        error.name === 'AbortError' ? reply(null, null) : this.lockWithToken(id, reply),
      );
  }

  /** A frozen tab cannot answer, so its lock may be taken. The token tells it so when it wakes. */
  private lockWithToken(id: string, reply: Reply<(() => void) | null>): void {
    lockByAsking(id, (_, unlock) => {
      if (!unlock) return reply(null, null);
      try {
        const token = String(Math.random());
        localStorage.setItem(id, token);
        this.tokens.set(id, token);
      } catch {
        // Without that storage, asking is all there is.
      }
      reply(null, () => {
        this.tokens.delete(id);
        unlock();
      });
    });
  }

  private hasLostLock(): boolean {
    return Array.from(this.tokens).some(([id, token]) => (localStorage.getItem(id) ?? token) !== token);
  }

  /** `act` makes its requests, and returns what to reply with once they are all done. */
  private transact<T>(
    mode: IDBTransactionMode,
    reply: Reply<T>,
    act: (files: IDBObjectStore) => () => T,
  ): void {
    const fail = (cause: Error | null): void =>
      reply(
        Object.assign(new Error(cause?.message ?? 'Storage failed.'), {
          full: cause?.name === 'QuotaExceededError',
        }),
      );
    try {
      if (!this.database) return this.connect(() => this.transact(mode, reply, act), fail);
      const transaction = this.database.transaction(FILES, mode);
      const result = act(transaction.objectStore(FILES));
      transaction.oncomplete = (): void => reply(null, result());
      transaction.onabort = (): void => fail(transaction.error);
    } catch (error) {
      // Browsers close the connection of a page in the background; the next try opens another.
      this.database = null;
      fail(error as Error);
    }
  }

  private connect(then: () => void, fail: (cause: Error | null) => void): void {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = (): void => void request.result.createObjectStore(FILES);
    request.onerror = (): void => fail(request.error);
    request.onsuccess = (): void => {
      this.database = request.result;
      then();
    };
  }
}

/** For pages on plain HTTP, which have no locks: a tab that holds one answers whoever asks. */
function lockByAsking(id: string, reply: Reply<(() => void) | null>): void {
  if (typeof BroadcastChannel === 'undefined') return reply(null, () => undefined);
  const channel = new BroadcastChannel(id);
  let isTaken = false;
  channel.onmessage = ({ data }): void => {
    if (data === 'asking') channel.postMessage('taken');
    else isTaken = true;
  };
  channel.postMessage('asking');
  window.setTimeout(() => {
    if (isTaken) channel.close();
    reply(null, isTaken ? null : () => channel.close());
  }, LOCK_WAIT);
}
