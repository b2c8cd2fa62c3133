import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { WebSocket } from 'ws';
import { fetchRequest } from '../../assets/scripts/platform/fetch-request';
import {
  MemoryProfile,
  type Network,
  type ProfileStore,
  type Socket,
  type SocketListener,
} from '../../assets/scripts/ports/network';

/** A server that has stalled never answers a close, and its socket would keep the process alive. */
const CLOSE_TIMEOUT_MS = 1000;

/** A profile in a file that only this user can read. */
export class FolderProfile implements ProfileStore {
  private readonly file: string;

  /** Throws if the folder cannot be made. */
  constructor(folder: string) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    this.file = join(resolve(folder), 'profile.json');
  }

  read(): string | null {
    try {
      return readFileSync(this.file, 'utf8');
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return null;
      throw error;
    }
  }

  /** The file is replaced whole, since a torn write would lose every token in it. */
  write(text: string | null): void {
    if (text === null) return rmSync(this.file, { force: true });
    const draft = `${this.file}.${process.pid}`;
    writeFileSync(draft, text, { mode: 0o600 });
    renameSync(draft, this.file);
  }
}

export class NodeNetwork implements Network {
  readonly pageServer = null;
  readonly guestProfile = null;
  readonly login = null;
  readonly request = fetchRequest;

  constructor(readonly profile: ProfileStore = new MemoryProfile()) {}

  /** The library is loaded only now, since it brings Node's HTTP and TLS, which a game that is played alone never needs. */
  connect(url: string, listener: SocketListener): Socket {
    let socket: WebSocket | null = null;
    const opening = import('ws').then(({ WebSocket }) => {
      socket = new WebSocket(url, { perMessageDeflate: false });
      // A copy is a plain `Uint8Array`. A `Buffer` shares its memory with others, and its `slice` does not copy.
      socket.on('message', (data: Buffer, isBinary) => isBinary && listener.received(new Uint8Array(data)));
      socket.on('error', () => listener.closed());
      socket.on('close', () => listener.closed());
    });
    const ready = opening.catch(() => listener.closed());
    return {
      send: (frame) => void (socket && socket.readyState === socket.OPEN && socket.send(frame)),
      close(): void {
        void ready.then(() => socket?.close());
        setTimeout(() => socket?.terminate(), CLOSE_TIMEOUT_MS).unref();
      },
    };
  }
}
