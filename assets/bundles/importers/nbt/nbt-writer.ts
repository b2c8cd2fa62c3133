import type { ByteWriter } from '../../../scripts/core/bytes/byte-writer';
import { TAG } from './nbt-tags';

/** Writes NBT field by field, so that a large array need never be held whole. Text is ASCII. */
export class NbtWriter {
  constructor(private readonly out: ByteWriter) {}

  byte(name: string, value: number): void {
    this.field(TAG.byte, name).byte(value);
  }

  short(name: string, value: number): void {
    this.field(TAG.short, name).bigUint16(value);
  }

  int(name: string, value: number): void {
    this.field(TAG.int, name).bigInt32(value);
  }

  text(name: string, value: string): void {
    this.field(TAG.text, name).bigUint16(value.length).text(value);
  }

  texts(name: string, values: readonly string[]): void {
    this.field(TAG.list, name).byte(TAG.text).bigInt32(values.length);
    for (const value of values) this.out.bigUint16(value.length).text(value);
  }

  ints(name: string, values: readonly number[]): void {
    this.field(TAG.ints, name).bigInt32(values.length);
    for (const value of values) this.out.bigInt32(value);
  }

  /** The caller writes the bytes. */
  startBytes(name: string, length: number): void {
    this.field(TAG.bytes, name).bigInt32(length);
  }

  /** A list of compounds. Each is its fields, then `end`. */
  startList(name: string, length: number): void {
    this.field(TAG.list, name).byte(TAG.compound).bigInt32(length);
  }

  startCompound(name: string): void {
    this.field(TAG.compound, name);
  }

  end(): void {
    this.out.byte(TAG.end);
  }

  private field(tag: number, name: string): ByteWriter {
    return this.out.byte(tag).bigUint16(name.length).text(name);
  }
}
