import { MOST_WATCHED_CHUNKS, WATCH_REACH } from '../../../assets/bundles/online/wire/client-messages';
import { badPacket } from '../../../assets/bundles/online/wire/message-codec';
import type { Column } from '../../../assets/scripts/sim/edits/edit';
import { chunkKey, type Place } from '../../../assets/scripts/voxel/coordinates';
import type { StoredChunks } from '../stored-chunks';
import { type ChunkChanges, NO_RECORD } from './chunk-changes';
import type { PacketWriter } from './packet-writer';

/** Bytes waiting to leave, past which a client gets no more chunks, and past which it is not even sent changes. */
export const SLOW_BACKLOG = 64 * 1024;
const STUCK_BACKLOG = 512 * 1024;
/** The chunks that are read from the database for one client at once. */
const MOST_READS = 16;
/** Work for one client in one update: a loaded chunk must be encoded, which costs far more than one that is stored. */
const UPDATE_WORK = 64;
const ENCODING_COST = 10;

/** A chunk that a client has asked for and has not been sent yet. */
interface Request extends Column {
  /** Its stored record: undefined until it is asked for, and null while that is being read. */
  record?: Uint8Array | null;
}

interface ChunkFeedListener {
  readFailed(error: Error): void;
  /** The client no longer has what it was sent of the chunk with this `chunkKey`. */
  dropped(key: number): void;
}

/** Sends one client the chunks that it watches, and then every change to them. */
export class ChunkFeed {
  /** By `chunkKey`: those that it has been sent, and those that it waits for, in the order that it asked. */
  readonly sent = new Map<number, Column>();
  private readonly requests = new Map<number, Request>();
  private reads = 0;

  constructor(
    private readonly changes: ChunkChanges,
    private readonly stored: StoredChunks,
    private readonly listener: ChunkFeedListener,
  ) {}

  watch(cx: number, cz: number): void {
    if (this.sent.delete(chunkKey(cx, cz))) this.listener.dropped(chunkKey(cx, cz));
    this.requests.set(chunkKey(cx, cz), { cx, cz });
    if (this.sent.size + this.requests.size > MOST_WATCHED_CHUNKS)
      throw badPacket('It watches too many chunks.');
  }

  unwatch(cx: number, cz: number): void {
    if (this.sent.delete(chunkKey(cx, cz))) this.listener.dropped(chunkKey(cx, cz));
    this.requests.delete(chunkKey(cx, cz));
  }

  /** `body` is the client's player, and `backlog` the bytes that have not left for it yet. */
  write(out: PacketWriter, body: Place, backlog: number): void {
    const { sent, requests } = this;
    for (const [key, messages] of this.changes.messages) {
      const column = sent.get(key);
      // What has been read of a chunk is out of date now. One that is sent afresh needs none of the changes so far.
      const resent = requests.get(key) ?? (backlog + out.length > STUCK_BACKLOG ? column : undefined);
      if (resent) this.watch(resent.cx, resent.cz);
      else if (column) out.append(messages.written);
    }
    let work = 0;
    for (const [key, request] of requests) {
      const { cx, cz } = request;
      if (work >= UPDATE_WORK || backlog + out.length > SLOW_BACKLOG) break;
      // The request stays, since the player may be on the way there.
      if (Math.max(Math.abs(cx - body.x / 16), Math.abs(cz - body.z / 16)) > WATCH_REACH) continue;
      const isInMemory = this.changes.holds(cx, cz);
      const record = isInMemory ? this.changes.recordOf(cx, cz) : this.findStored(request);
      if (!record) continue;
      work += record.length === 0 ? 0.25 : isInMemory ? ENCODING_COST : 1;
      out.add({ type: 'chunk', cx, cz, record });
      requests.delete(key);
      sent.set(key, { cx, cz });
    }
  }

  /** Null until it has been read. */
  private findStored(request: Request): Uint8Array | null {
    const { cx, cz } = request;
    if (!this.stored.mayHold(cx, cz)) return NO_RECORD;
    if (request.record !== undefined || this.reads >= MOST_READS) return request.record ?? null;
    request.record = null;
    this.reads++;
    const failed = (error: Error): void => {
      request.record = undefined;
      this.listener.readFailed(error);
    };
    void this.stored
      .readRecord(cx, cz)
      .then((record) => void (request.record = this.changes.recordFrom(record)))
      .catch(failed)
      .finally(() => this.reads--);
    return null;
  }
}
