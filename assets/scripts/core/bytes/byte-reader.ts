/** Reads `bytes` from `at`, and throws rather than pass `end`. */
export class ByteReader {
  at = 0;
  end: number;
  private readonly view: DataView;

  /** `damaged` makes the error for bytes that make no sense. */
  constructor(
    readonly bytes: Uint8Array,
    private readonly damaged: () => Error,
  ) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.end = bytes.length;
  }

  byte(): number {
    return this.bytes[this.advance(1)];
  }

  bigUint16(): number {
    return this.view.getUint16(this.advance(2));
  }

  bigInt32(): number {
    return this.view.getInt32(this.advance(4));
  }

  littleInt32(): number {
    return this.view.getInt32(this.advance(4), true);
  }

  /** An unsigned LEB128 number below 2²⁸: seven bits a byte, the lowest first. */
  varint(): number {
    let value = 0;
    for (let shift = 0; shift < 28; shift += 7) {
      if (this.at >= this.end) throw this.overrun();
      const byte = this.bytes[this.at++];
      value |= (byte & 127) << shift;
      if (byte < 128) return value;
    }
    throw this.damaged();
  }

  /** Reads ASCII text. It skips all `length` bytes but returns at most the first thousand, as no name is longer. */
  text(length: number): string {
    const start = this.advance(length);
    const letters = this.bytes.subarray(start, start + Math.min(length, 1000));
    return String.fromCharCode.apply(null, letters as unknown as number[]);
  }

  /** Moves on by `length` bytes, and returns the position that it was at. */
  advance(length: number): number {
    if (length < 0) throw this.damaged();
    if (this.at + length > this.end) throw this.overrun();
    return (this.at += length) - length;
  }

  protected overrun(): Error {
    return this.damaged();
  }
}
