/**
 * A file's content, inflated only as it is asked for. A reader therefore meets every declared size before
 * the data behind it, and can refuse a bomb without inflating it.
 */
import { zlibInflate, zlibInflateInit2, zlibInflateReset, ZStream } from 'pako';
import type { Work } from '../../core/work';
import { damaged, refuse } from './build-faults';
import { ByteReader } from '../../core/bytes/byte-reader';
import { inflationLimit } from './limits';
import { UNWATCHED, type OnProgress } from '../../core/slices';

type Packing = 'none' | 'gzip' | 'deflate';

/** Holds the longest NBT string and a slice more. */
const WINDOW_BYTES = 96 * 1024;
/** The most bytes that one slice takes in, and gives out. */
const SLICE_IN = 1536;
const SLICE_OUT = 8192;
/** The highest ratio of compression that DEFLATE can reach. */
const BEST_RATIO = 1032;
/** Bytes that may follow the content. */
const LONGEST_TAIL = 1024 * 1024;

const [NO_FLUSH, OK, STREAM_END, NO_PROGRESS] = [0, 0, 1, -5] as const;

export function isGzip(bytes: Uint8Array, at = 0): boolean {
  return bytes[at] === 0x1f && bytes[at + 1] === 0x8b;
}

/** Small reads work on a window, so call `ahead` before them. */
export class Source extends ByteReader {
  /** The most content that may be asked for. Lower it once the size of the build is known. */
  limit = inflationLimit();
  private readonly stream: ZStream | null = null;
  /** Content that came before the window. */
  private passed = 0;
  private state: 'open' | 'ended' | 'cut' = 'ended';

  constructor(
    private readonly file: Uint8Array,
    private readonly packing: Packing,
    private readonly onProgress: OnProgress = UNWATCHED,
  ) {
    super(packing === 'none' ? file : new Uint8Array(WINDOW_BYTES), damaged);
    if (packing === 'none') return;
    this.stream = new ZStream();
    this.stream.input = file;
    zlibInflateInit2(this.stream, packing === 'gzip' ? 16 + 15 : -15);
    this.end = 0;
    this.state = 'open';
  }

  get position(): number {
    return this.passed + this.at;
  }

  /** Whether the compressed data stopped before its end. */
  get isCut(): boolean {
    return this.state === 'cut';
  }

  /** Brings the next `length` bytes into the window, or as many as there are. */
  *ahead(length: number): Work<void> {
    while (this.end - this.at < length && this.state === 'open') {
      if (this.position > this.limit) throw refuse({ code: 'inflatesTooFar' });
      if (this.end + SLICE_OUT > WINDOW_BYTES) this.slide();
      this.end += this.inflate(this.bytes, this.end);
      yield;
    }
  }

  /** The result may share memory with the file, and is not to be changed. */
  *take(length: number): Work<Uint8Array> {
    this.expect(length);
    if (!this.stream) return this.bytes.subarray(this.advance(length), this.at);
    const taken = new Uint8Array(length);
    let filled = Math.min(length, this.end - this.at);
    taken.set(this.bytes.subarray(this.advance(filled), this.at));
    while (filled < length) {
      if (this.state !== 'open') throw this.overrun();
      const count = this.inflate(taken, filled);
      filled += count;
      this.passed += count;
      yield;
    }
    return taken;
  }

  *skip(length: number): Work<void> {
    this.expect(length);
    for (let left = length; left > 0;) {
      yield* this.ahead(1);
      const count = Math.max(1, Math.min(left, this.end - this.at));
      this.advance(count);
      left -= count;
    }
  }

  /** Runs to the end, where a gzip file has its checksum. */
  *finish(): Work<void> {
    this.limit = this.position + LONGEST_TAIL;
    while (this.state === 'open') {
      this.at = this.end;
      yield* this.ahead(1);
    }
    if (this.isCut) throw this.overrun();
  }

  protected override overrun(): Error {
    return refuse({ code: 'cutShort' });
  }

  private expect(length: number): void {
    if (length < 0) throw damaged();
    if (!this.stream) return;
    if (this.position + length > this.limit) throw refuse({ code: 'inflatesTooFar' });
    if (length > this.file.length * BEST_RATIO) throw this.overrun();
  }

  private slide(): void {
    this.bytes.copyWithin(0, this.at, this.end);
    this.passed += this.at;
    this.end -= this.at;
    this.at = 0;
  }

  /** One slice. Gives the number of bytes that came out. */
  private inflate(output: Uint8Array, start: number): number {
    const stream = this.stream as ZStream;
    stream.avail_in = Math.min(SLICE_IN, this.file.length - stream.next_in);
    stream.output = output as ZStream['output'];
    stream.next_out = start;
    stream.avail_out = Math.min(SLICE_OUT, output.length - start);
    const status = zlibInflate(stream, NO_FLUSH);
    if (status === NO_PROGRESS) this.state = 'cut';
    else if (status !== OK && status !== STREAM_END) throw damaged();
    else if (status === STREAM_END) {
      // Parallel compressors write a gzip file as several members.
      if (this.packing === 'gzip' && isGzip(this.file, stream.next_in)) zlibInflateReset(stream);
      else this.state = 'ended';
    }
    this.onProgress(stream.next_in / Math.max(1, this.file.length));
    return stream.next_out - start;
  }
}
