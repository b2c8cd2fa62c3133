import { LARGEST_LANDMARK_REACH } from '../../../assets/bundles/online/wire/client-messages';
import type { ListedChunk } from '../../../assets/scripts/storage/worlds/chunk-source';
import { chunkKey, type Place } from '../../../assets/scripts/voxel/coordinates';
import type { StoredChunks } from '../stored-chunks';
import type { PacketWriter } from './packet-writer';

/** Regions that are being listed for one client at once, and landmarks that it is sent in one update. */
const MOST_READS = 4;
const MOST_SENT = 64;

/** Sends one client what the changed chunks round it show from afar, the nearest regions first. */
export class LandmarkFeed {
  /** In regions of 16×16 chunks. */
  private reach = -1;
  private centre = { rx: NaN, rz: NaN };
  /** By the `chunkKey` of the region: those that have been sent, or are being. */
  private readonly watched = new Set<number>();
  /** The nearest last. */
  private missing: (readonly [rx: number, rz: number])[] = [];
  /** By `chunkKey`, so that a client which reads slowly is owed each chunk only once. */
  private readonly waiting = new Map<number, ListedChunk>();
  private reads = 0;

  constructor(
    private readonly stored: StoredChunks,
    private readonly readFailed: (error: Error) => void,
  ) {}

  setReach(reach: number): void {
    this.reach = Math.min(reach, LARGEST_LANDMARK_REACH);
    this.centre = { rx: NaN, rz: NaN };
  }

  changed(chunks: readonly ListedChunk[]): void {
    for (const chunk of chunks)
      if (this.watched.has(chunkKey(chunk.cx >> 4, chunk.cz >> 4)))
        this.waiting.set(chunkKey(chunk.cx, chunk.cz), chunk);
  }

  write(out: PacketWriter, { x, z }: Place): void {
    const [rx, rz] = [Math.floor(x) >> 8, Math.floor(z) >> 8];
    if (rx !== this.centre.rx || rz !== this.centre.rz) this.follow(rx, rz);
    while (this.missing.length > 0 && this.reads < MOST_READS && this.waiting.size < MOST_SENT)
      void this.read(...(this.missing.pop() as readonly [number, number]));
    let left = MOST_SENT;
    for (const [key, { cx, cz, landmarks }] of this.waiting) {
      if (left-- === 0) break;
      out.add({ type: 'landmarks', cx, cz, landmarks });
      this.waiting.delete(key);
    }
  }

  private follow(rx: number, rz: number): void {
    const { reach } = this;
    const square: (readonly [number, number])[] = [];
    for (let dz = -reach; dz <= reach; dz++)
      for (let dx = -reach; dx <= reach; dx++) square.push([rx + dx, rz + dz]);
    const keys = new Set(square.map(([x, z]) => chunkKey(x, z)));
    for (const key of this.watched) if (!keys.has(key)) this.watched.delete(key);
    const distance = ([x, z]: readonly [number, number]): number => Math.hypot(x - rx, z - rz);
    this.missing = square
      .filter(([x, z]) => !this.watched.has(chunkKey(x, z)))
      .sort((a, b) => distance(b) - distance(a));
    this.centre = { rx, rz };
  }

  private async read(rx: number, rz: number): Promise<void> {
    this.reads++;
    this.watched.add(chunkKey(rx, rz));
    try {
      this.changed((await this.stored.list(rx, rz)).filter(({ landmarks }) => landmarks.length > 0));
    } catch (error) {
      this.missing.unshift([rx, rz]);
      this.readFailed(error as Error);
    } finally {
      this.reads--;
    }
  }
}
