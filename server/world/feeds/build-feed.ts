import { MOST_WATCHED_REGIONS } from '../../../assets/bundles/online/wire/client-messages';
import { badPacket } from '../../../assets/bundles/online/wire/message-codec';
import type { Column } from '../../../assets/scripts/sim/edits/edit';
import { checksumOf } from '../../../assets/scripts/storage/record';
import { chunkKey, type Place, WORLD_BORDER } from '../../../assets/scripts/voxel/coordinates';
import type { FarRecords } from '../far-records';
import type { StoredChunks } from '../stored-chunks';
import type { PacketWriter } from './packet-writer';

/** Times are in updates, of which there are 20 a second. */
const BYTES_PER_UPDATE = 1600;
/** After a save, a chunk waits for more edits. One that keeps changing is sent no more often than the second. */
const CHANGE_DELAY = 20;
const RESEND_DELAY = 200;
const RETRY_DELAY = 60;
/** Chunks that are read at once. */
const BATCH = 16;

interface Region {
  readonly rx: number;
  readonly rz: number;
  /** By `chunkKey`: the chunks that are owed, and those that have been sent. */
  readonly owed: Map<number, Column & { readonly dueAt: number }>;
  readonly sent: Map<number, { readonly checksum: number; readonly at: number }>;
}

/** Sends one client the far models of the changed chunks in the regions that it watches, the nearest first. */
export class BuildFeed {
  /** By `chunkKey`. */
  private readonly regions = new Map<number, Region>();
  private readonly unlisted = new Set<Region>();
  private readonly ready: (Column & { readonly record: Uint8Array })[] = [];
  private isListing = false;
  private isReading = false;
  private time = 0;
  /** Nothing is read before this time, because nothing is due or a read has failed. */
  private restsUntil = 0;
  private allowance = 0;

  constructor(
    private readonly stored: StoredChunks,
    private readonly records: FarRecords,
    private readonly readFailed: (error: Error) => void,
  ) {}

  watch(rx: number, rz: number): void {
    if (Math.max(Math.abs(rx), Math.abs(rz)) * 256 > WORLD_BORDER + 256) return;
    const region = { rx, rz, owed: new Map(), sent: new Map() };
    this.unwatch(rx, rz);
    this.regions.set(chunkKey(rx, rz), region);
    this.unlisted.add(region);
    if (this.regions.size > MOST_WATCHED_REGIONS) throw badPacket('It watches too many regions.');
  }

  unwatch(rx: number, rz: number): void {
    const region = this.regions.get(chunkKey(rx, rz));
    if (region) this.unlisted.delete(region);
    this.regions.delete(chunkKey(rx, rz));
  }

  /** Call once these chunks have been saved. */
  changed(chunks: readonly Column[]): void {
    for (const chunk of chunks) this.owe(chunk, CHANGE_DELAY);
  }

  write(out: PacketWriter, body: Place): void {
    this.time++;
    this.allowance = Math.min(BYTES_PER_UPDATE, this.allowance + BYTES_PER_UPDATE);
    for (let next; this.allowance > 0 && (next = this.ready.shift());) {
      const { cx, cz, record } = next;
      const sent = this.regionOf(next)?.sent;
      const checksum = checksumOf(record);
      // Much that changes a chunk, such as a passing creature, does not change its model.
      const isNews = sent?.get(chunkKey(cx, cz))?.checksum !== checksum;
      sent?.set(chunkKey(cx, cz), { checksum, at: this.time });
      if (!sent || !isNews) continue;
      out.add({ type: 'builds', record });
      this.allowance -= record.length;
    }
    if (this.time < this.restsUntil) return;
    if (!this.isListing && this.unlisted.size > 0) void this.list();
    if (!this.isReading && this.ready.length < BATCH) void this.read(this.takeNearest(body));
  }

  private regionOf({ cx, cz }: Column): Region | undefined {
    return this.regions.get(chunkKey(cx >> 4, cz >> 4));
  }

  private owe({ cx, cz }: Column, delay: number): void {
    const key = chunkKey(cx, cz);
    const region = this.regionOf({ cx, cz });
    if (!region || region.owed.has(key)) return;
    const sentAt = region.sent.get(key)?.at ?? -Infinity;
    region.owed.set(key, { cx, cz, dueAt: Math.max(this.time + delay, sentAt + RESEND_DELAY) });
  }

  /** A client asks for the nearest regions first. */
  private async list(): Promise<void> {
    this.isListing = true;
    try {
      for (const region of [...this.unlisted].slice(0, BATCH)) {
        for (const chunk of await this.stored.list(region.rx, region.rz)) this.owe(chunk, 0);
        this.unlisted.delete(region);
      }
    } catch (error) {
      this.failed(error as Error);
    }
    this.isListing = false;
  }

  private takeNearest({ x, z }: Place): Column[] {
    const due: (Column & { readonly distance: number })[] = [];
    for (const { owed } of this.regions.values())
      for (const { cx, cz, dueAt } of owed.values())
        if (dueAt <= this.time)
          due.push({ cx, cz, distance: (cx * 16 + 8 - x) ** 2 + (cz * 16 + 8 - z) ** 2 });
    const nearest = due.sort((a, b) => a.distance - b.distance).slice(0, BATCH);
    for (const chunk of nearest) this.regionOf(chunk)?.owed.delete(chunkKey(chunk.cx, chunk.cz));
    if (nearest.length === 0 && this.unlisted.size === 0) this.restsUntil = this.time + CHANGE_DELAY / 2;
    return nearest;
  }

  private async read(chunks: readonly Column[]): Promise<void> {
    if (chunks.length === 0) return;
    this.isReading = true;
    try {
      const records = await this.records.read(chunks);
      records.forEach((record, i) => record && this.ready.push({ ...chunks[i], record }));
    } catch (error) {
      for (const chunk of chunks) this.owe(chunk, RETRY_DELAY);
      this.failed(error as Error);
    }
    this.isReading = false;
  }

  private failed(error: Error): void {
    this.restsUntil = this.time + RETRY_DELAY;
    this.readFailed(error);
  }
}
