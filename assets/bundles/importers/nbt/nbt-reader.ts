/** Reads NBT as it is inflated, and keeps only what was selected, so memory follows the build and not the file. */
import type { Work } from '../../../scripts/core/work';
import { damaged, refuse } from '../../../scripts/storage/exchange/build-faults';
import { inflationLimit } from '../../../scripts/storage/exchange/limits';
import type { Source } from '../../../scripts/storage/exchange/source';
import { TAG } from './nbt-tags';
import type { Compound, NbtValue } from './nbt-values';

/** What to keep of a value. That of a list applies to each of its items. */
export interface Selection {
  /** A compound's fields by name, and under `*` all the others. */
  readonly fields?: ReadonlyMap<string, Selection>;
  /** Ints are given as their bytes, however many there are. */
  readonly isRaw?: boolean;
  /** Sees a compound before each of its fields is read, and may throw. */
  beforeField?(soFar: Compound): void;
  /** Gives what to keep in place of a finished compound, or null for nothing. */
  convert?(compound: Compound, name: string): NbtValue;
}

export const VALUE: Selection = {};

/** `values` names the fields that need no selection of their own. */
export function select(
  values: readonly string[],
  nested: Readonly<Record<string, Selection>> = {},
): Selection {
  const fields = new Map(values.map((name): [string, Selection] => [name, VALUE]));
  for (const name of Object.keys(nested)) fields.set(name, nested[name]);
  return { fields };
}

export const FLAT_COMPOUND = select(['*']);

export interface NbtOptions {
  /** Bedrock's is, and Java's is not. */
  readonly isLittleEndian: boolean;
  /** The most bytes that an array of this name may have. */
  largestArray(name: string): number;
}

const LARGEST_CONTENT = 256 * 1024 * 1024;
const DEEPEST = 64;
const MOST_TAGS = 32000000;
/** Values that are held at once. A converted compound counts as one. */
const MOST_KEPT = 1000000;
/** Keeping a text counts once more for each so many letters. */
const LETTERS_A_VALUE = 32;
/** The work of one slice. Passing a tag costs 1, and keeping it costs `KEEPING`. */
const SLICE = 384;
const KEEPING = 3;
/** Longer runs of numbers are dropped, unless they are wanted raw. Those that matter are positions. */
const LONGEST_NUMBERS = 16;
/** Enough for a tag, a length, and a short run of numbers. */
const LOOK_AHEAD = 160;
/** Bytes, by tag, of the values that have a fixed size. */
const SIZES = [0, 1, 2, 4, 8, 4, 8];

/** A compound or a list that is being read. */
interface Frame {
  readonly name: string;
  /** Null if it is passed over, and so is `value`. */
  readonly selection: Selection | null;
  readonly value: Compound | NbtValue[] | null;
  /** The tag of a list's items, and how many are still to come. A compound has −1 left. */
  readonly itemTag: number;
  left: number;
  readonly keptBefore: number;
}

/** Java writes a character past U+FFFF as two halves of three bytes each, and Bedrock as four bytes. */
function decodeUtf8(bytes: string): string {
  return bytes.replace(
    /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf3][\x80-\xbf]{3}/g,
    (group) => {
      let code = group.charCodeAt(0) & (0x7f >> group.length);
      for (let i = 1; i < group.length; i++) code = (code << 6) | (group.charCodeAt(i) & 63);
      return String.fromCodePoint(code);
    },
  );
}

/** It keeps its own stack, since without JIT a generator for each tag would cost more than reading it. */
class NbtReader {
  private readonly stack: Frame[] = [];
  private readonly result: Compound = new Map();
  private tags = 0;
  private kept = 0;
  private keptBytes = 0;

  constructor(
    private readonly source: Source,
    private readonly options: NbtOptions,
  ) {}

  *read(root: Selection): Work<Compound> {
    const { source, stack } = this;
    source.limit = LARGEST_CONTENT;
    yield* source.ahead(3);
    if (source.byte() !== TAG.compound) throw damaged();
    yield* source.skip(this.uint16());
    this.open('', root, TAG.end, -1);
    for (let work = 0; stack.length > 0; work++) {
      if (work >= SLICE) {
        work = 0;
        yield;
      }
      if (source.end - source.at < LOOK_AHEAD) yield* source.ahead(LOOK_AHEAD);
      const frame = stack[stack.length - 1];
      let { name, selection } = frame;
      const isField = frame.left < 0;
      const tag = isField ? source.byte() : frame.left-- > 0 ? frame.itemTag : TAG.end;
      if (tag === TAG.end) {
        this.close();
        continue;
      }
      if (++this.tags > MOST_TAGS) throw refuse({ code: 'tooManyParts' });
      if (isField) {
        const length = this.uint16();
        if (source.end - source.at < length + LOOK_AHEAD) yield* source.ahead(length + LOOK_AHEAD);
        name = this.text(length, selection !== null);
        selection?.beforeField?.(frame.value as Compound);
        selection = selection?.fields?.get(name) ?? selection?.fields?.get('*') ?? null;
      }
      if (selection) work += KEEPING;

      if (tag < SIZES.length) {
        const number = this.number(tag);
        if (selection) this.keep(name, number);
      } else if (tag === TAG.text) {
        const length = this.uint16();
        if (source.end - source.at < length) yield* source.ahead(length);
        const text = this.text(length, selection !== null);
        if (selection) this.keep(name, decodeUtf8(text));
      } else if (tag === TAG.compound) this.open(name, selection, TAG.end, -1);
      else {
        const copying = this.startSequence(tag, name, selection);
        if (copying) yield* copying;
      }
    }
    yield* source.finish();
    return this.result.get('') as Compound;
  }

  /** Gives the work that is left, if the list or array is a long one of numbers. */
  private startSequence(tag: number, name: string, selection: Selection | null): Work<void> | null {
    if (tag > TAG.longs) throw damaged();
    const itemTag =
      tag === TAG.list
        ? this.source.byte()
        : tag === TAG.bytes
          ? TAG.byte
          : tag === TAG.ints
            ? TAG.int
            : TAG.long;
    const length = this.int32();
    if (length < 0) throw damaged();
    const isRaw =
      tag === TAG.bytes || tag === TAG.longs || (selection?.isRaw === true && itemTag === TAG.int);
    if (itemTag < SIZES.length && (isRaw || length > LONGEST_NUMBERS))
      return this.readBytes(name, length * SIZES[itemTag], isRaw && selection !== null);
    if (this.tags + length > MOST_TAGS) throw refuse({ code: 'tooManyParts' });
    this.open(name, selection, itemTag, length);
    return null;
  }

  private *readBytes(name: string, length: number, isKept: boolean): Work<void> {
    if (isKept) this.keptBytes += length;
    if (length > this.options.largestArray(name) || this.keptBytes > inflationLimit())
      throw refuse({ code: 'inflatesTooFar' });
    if (isKept) this.keep(name, yield* this.source.take(length));
    else yield* this.source.skip(length);
  }

  private open(name: string, selection: Selection | null, itemTag: number, left: number): void {
    const value = selection && (left < 0 ? new Map<string, NbtValue>() : []);
    if (this.stack.push({ name, selection, value, itemTag, left, keptBefore: this.kept }) > DEEPEST)
      throw refuse({ code: 'tooManyParts' });
  }

  private close(): void {
    const { name, selection, value, keptBefore } = this.stack.pop() as Frame;
    if (!selection) return;
    if (!selection.convert || Array.isArray(value)) return this.keep(name, value);
    this.kept = keptBefore;
    const converted = selection.convert(value as Compound, name);
    if (converted !== null) this.keep(name, converted);
  }

  private keep(name: string, value: NbtValue): void {
    this.kept +=
      1 + Math.floor((name.length + (typeof value === 'string' ? value.length : 0)) / LETTERS_A_VALUE);
    if (this.kept > MOST_KEPT) throw refuse({ code: 'tooManyParts' });
    const parent = this.stack[this.stack.length - 1]?.value ?? this.result;
    if (Array.isArray(parent)) parent.push(value);
    else parent.set(name, value);
  }

  private text(length: number, isWanted: boolean): string {
    if (isWanted) return this.source.text(length);
    this.source.advance(length);
    return '';
  }

  private number(tag: number): number | null {
    if (tag === TAG.byte) return (this.source.byte() << 24) >> 24;
    if (tag === TAG.short) return (this.uint16() << 16) >> 16;
    if (tag === TAG.int) return this.int32();
    this.source.advance(SIZES[tag]);
    return null;
  }

  private uint16(): number {
    const value = this.source.bigUint16();
    return this.options.isLittleEndian ? (value >> 8) | ((value & 255) << 8) : value;
  }

  private int32(): number {
    return this.options.isLittleEndian ? this.source.littleInt32() : this.source.bigInt32();
  }
}

export function readNbt(source: Source, root: Selection, options: NbtOptions): Work<Compound> {
  return new NbtReader(source, options).read(root);
}
