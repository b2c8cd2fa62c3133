import { Deflate } from 'pako';
import type { Work } from '../../core/work';
import { ByteWriter } from '../../core/bytes/byte-writer';
import { checkWrittenSize } from './limits';

/** `quick` looks only for runs of one byte. Trying harder takes longer a byte, so its slices are shorter. */
const EFFORTS = {
  quick: { strategy: 3, slice: 2048 },
  thorough: { strategy: 0, slice: 256 },
} as const;

/** Compresses what is written to it, each time that it is flushed. */
export class Sink extends ByteWriter {
  private readonly deflate: Deflate;
  private readonly packed = new ByteWriter();
  private readonly slice: number;

  constructor(packing: 'gzip' | 'zlib' | 'deflate', effort: keyof typeof EFFORTS) {
    super();
    const { strategy, slice } = EFFORTS[effort];
    // Sliding the window and ending a block cannot be paused, so both are kept small. Every slide goes through the
    // whole hash table, and only pako's legacy hash keeps that as small as `memLevel` asks.
    this.deflate = new Deflate({
      gzip: packing === 'gzip',
      raw: packing === 'deflate',
      strategy,
      legacyHash: true,
      windowBits: 13,
      memLevel: 4,
      chunkSize: 4096,
    });
    this.deflate.onData = (part): void => void this.packed.append(part);
    this.slice = slice;
  }

  /** Compresses what has been written. Data without runs is slower to compress, so pass it a shorter `slice`. */
  *flush(slice = this.slice): Work<void> {
    const content = this.drain();
    for (let start = 0; start < content.length; start += slice) {
      this.deflate.push(content.subarray(start, start + slice), false);
      checkWrittenSize(this.packed.length);
      yield;
    }
  }

  *finish(): Work<Uint8Array> {
    yield* this.flush();
    this.deflate.push(new Uint8Array(0), true);
    checkWrittenSize(this.packed.length);
    return this.packed.drain().slice();
  }
}
