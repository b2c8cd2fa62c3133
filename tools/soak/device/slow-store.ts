import type { Reply, StoredFile } from '../../../assets/scripts/ports/files';
import { MemoryStore } from '../../../assets/scripts/storage/memory-store';

/** Answers at once as WeChat's files do, or in order and frames later as IndexedDB does. */
export class SlowStore extends MemoryStore {
  isSlow = false;
  private readonly waiting: (() => void)[] = [];

  answer(count: number): void {
    for (let i = 0; i < count; i++) this.waiting.shift()?.();
  }

  drain(): void {
    while (this.waiting.length > 0) this.answer(1);
  }

  /** As when the game is killed. */
  dropRequests(): void {
    this.waiting.length = 0;
  }

  override read(path: string, reply: Reply<Uint8Array | null>): void {
    this.take(() => super.read(path, reply));
  }

  override write(files: readonly StoredFile[], reply: Reply<void>): void {
    this.take(() => super.write(files, reply));
  }

  override remove(paths: readonly string[], reply: Reply<void>): void {
    this.take(() => super.remove(paths, reply));
  }

  override list(folder: string, reply: Reply<string[]>): void {
    this.take(() => super.list(folder, reply));
  }

  private take(request: () => void): void {
    if (this.isSlow) this.waiting.push(request);
    else request();
  }
}
