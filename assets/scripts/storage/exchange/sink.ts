import { Deflate } from 'pako';
import type { Work } from '../work';
import { ByteWriter } from './byte-writer';
import { checkWrittenSize } from './limits';

/** Trying harder takes longer for each byte, so its slices are shorter. */
const EFFORTS = {
  quick: { level: 1, slice: 2048 },
  thorough: { level: 6, slice: 512 },
} as const;

/** Compresses what is written to it, each time that it is flushed. */
export class Sink extends ByteWriter {
  private readonly deflate: Deflate;
  private readonly packed = new ByteWriter();
  private readonly slice: number;

  constructor(packing: 'gzip' | 'deflate', effort: keyof typeof EFFORTS) {
    super();
    const { level, slice } = EFFORTS[effort];
    const wrapper = packing === 'gzip' ? { gzip: true } : { raw: true };
    // Sliding the window and ending a block cannot be paused, so both are kept small.
    this.deflate = new Deflate({ ...wrapper, level, windowBits: 13, memLevel: 4, chunkSize: 4096 });
    this.deflate.onData = (part): void => void this.packed.append(part);
    this.slice = slice;
  }

  *flush(): Work<void> {
    const content = this.drain();
    for (let start = 0; start < content.length; start += this.slice) {
      this.deflate.push(content.subarray(start, start + this.slice), false);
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
