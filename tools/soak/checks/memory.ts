import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { Player } from '../../../assets/scripts/sim/players/player';
import type { MemoryStore } from '../../../assets/scripts/storage/memory-store';

const MEGABYTE = 1024 * 1024;
/** What holding a stored file costs besides its bytes. */
const FILE_OVERHEAD = 400;

/** Samples in a run. They are judged in three equal parts. */
export const SAMPLES = 6;
/** Megabytes by which each part may lie above the one before, since a model is kept of every block that is seen. */
const ALLOWANCE = 3;
/** Closed worlds and games that may still be reachable, since a cache may hold on to whichever used it last. */
const MOST_SURVIVORS = 2;

function collect(): void {
  setFlagsFromString('--expose-gc');
  const gc = runInNewContext('gc') as () => void;
  // Buffers are freed one collection after their owners.
  gc();
  gc();
}

/** Bytes that are no leak: the store stands for a disk, and undo and the clipboard have their own limits. */
export function bytesKeptFor({ files }: MemoryStore, { history, toolbox }: Player): number {
  let bytes = history.bytes + (toolbox.clipboard?.cells.byteLength ?? 0);
  files.forEach((file) => (bytes += file.buffer.byteLength + FILE_OVERHEAD));
  return bytes;
}

/** Megabytes in use after collection, without compiled code and without `keptBytes`. */
export function measureMemory(keptBytes: number): number {
  collect();
  const spaces = getHeapSpaceStatistics().filter(({ space_name: name }) => !/code|trusted/.test(name));
  const heap = spaces.reduce((sum, space) => sum + space.space_used_size, 0);
  return (heap + process.memoryUsage().arrayBuffers - keptBytes) / MEGABYTE;
}

/** A cache fills ever more slowly and a peak passes, but a leak lifts the lowest sample of each third above that of the last. */
export function hasGrown(megabytes: readonly number[]): boolean {
  if (megabytes.length < SAMPLES) return false;
  const third = megabytes.length / 3;
  const [early, middle, late] = [0, 1, 2].map((i) =>
    Math.min(...megabytes.slice(i * third, (i + 1) * third)),
  );
  return middle > early + ALLOWANCE && late > middle + ALLOWANCE;
}

/** Watches things that have been closed, which nothing should keep. */
export class ClosedThings {
  private things: WeakRef<object>[] = [];

  add(thing: object): void {
    this.things.push(new WeakRef(thing));
  }

  /** Call in a later task than `add`, since a new `WeakRef` keeps its target until then. */
  check(): void {
    collect();
    this.things = this.things.filter((thing) => thing.deref());
    const kinds = this.things.map((thing) => thing.deref()?.constructor.name);
    if (kinds.length > MOST_SURVIVORS)
      throw new Error(`Closed things are still in memory: ${kinds.join(', ')}.`);
  }
}
