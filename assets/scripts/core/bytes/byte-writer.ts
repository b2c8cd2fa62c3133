/** A buffer that grows. Each call returns the writer. */
export class ByteWriter {
  length = 0;
  private bytes = new Uint8Array(256);

  /** What has been written so far. It is good until the next write. */
  get written(): Uint8Array {
    return this.bytes.subarray(0, this.length);
  }

  byte(value: number): this {
    if (this.length === this.bytes.length) this.reserve(1);
    this.bytes[this.length++] = value;
    return this;
  }

  bigUint16(value: number): this {
    return this.byte(value >> 8).byte(value);
  }

  bigInt32(value: number): this {
    return this.bigUint16(value >> 16).bigUint16(value);
  }

  littleInt32(value: number): this {
    for (let shift = 0; shift < 32; shift += 8) this.byte(value >> shift);
    return this;
  }

  /** An unsigned LEB128 number: seven bits a byte, the lowest first. `ByteReader` takes those below 2²⁸. */
  varint(value: number): this {
    for (; value > 127; value >>= 7) this.byte(value | 128);
    return this.byte(value);
  }

  /** ASCII only. */
  text(text: string): this {
    this.reserve(text.length);
    for (let i = 0; i < text.length; i++) this.bytes[this.length++] = text.charCodeAt(i);
    return this;
  }

  append(bytes: Uint8Array): this {
    this.reserve(bytes.length);
    this.bytes.set(bytes, this.length);
    this.length += bytes.length;
    return this;
  }

  /** Gives what has been written and starts again. The result is good until the next write. */
  drain(): Uint8Array {
    const { written } = this;
    this.length = 0;
    return written;
  }

  private reserve(more: number): void {
    if (this.length + more <= this.bytes.length) return;
    const larger = new Uint8Array(Math.max(this.length + more, this.bytes.length * 2));
    larger.set(this.bytes);
    this.bytes = larger;
  }
}

/** The bytes that `ByteWriter.varint` takes for a value. */
export function varintLength(value: number): number {
  return Math.max(1, Math.ceil((32 - Math.clz32(value)) / 7));
}
