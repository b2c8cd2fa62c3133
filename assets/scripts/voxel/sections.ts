import { SECTION_CELLS } from './coordinates';

/** A byte for each of 16³ cells, with a view of the same memory that reads four cells at once. */
export interface Section {
  readonly bytes: Uint8Array;
  readonly words: Int32Array;
}

export function createSection(): Section {
  const bytes = new Uint8Array(SECTION_CELLS);
  return { bytes, words: new Int32Array(bytes.buffer) };
}

const uniformSections: (Section | undefined)[] = [];

/** The one shared section full of a value. Never write to it. */
export function uniformSection(value: number): Section {
  let section = uniformSections[value];
  if (!section) {
    section = uniformSections[value] = createSection();
    section.bytes.fill(value);
  }
  return section;
}

/** The free sections that are kept. A row of chunks that leaves the view frees about twice this many. */
const MOST_FREE = 64;

/** Recycles section memory, so that streaming allocates little once it is under way. */
export class SectionPool {
  /** The memory of all its sections, whether in use or free. */
  bytes = 0;
  private readonly free: Section[] = [];

  /** The contents are left over from the last user. */
  take(): Section {
    if (this.free.length === 0) this.bytes += SECTION_CELLS;
    return this.free.pop() ?? createSection();
  }

  give(section: Section): void {
    if (this.free.length < MOST_FREE) this.free.push(section);
    else this.bytes -= SECTION_CELLS;
  }

  trim(): void {
    this.bytes -= this.free.length * SECTION_CELLS;
    this.free.length = 0;
  }
}

/**
 * A byte for every cell of a chunk. A uniform section has no memory of its own: it points at a shared
 * one and is copied on the first write, so reading never needs a branch.
 */
export class SectionStack {
  readonly sections: Section[] = [];
  /** The same as `sections[i].bytes`, which saves hot loops a property read. */
  readonly bytes: Uint8Array[] = [];
  /** A bit for each section that has its own memory. */
  private owned = 0;

  constructor(
    private readonly pool: SectionPool,
    readonly count: number,
  ) {
    this.fill(0);
  }

  get(index: number): number {
    return this.bytes[index >> 12][index & 4095];
  }

  set(index: number, value: number): void {
    const level = index >> 12;
    if (((this.owned >> level) & 1) === 0) {
      const shared = this.bytes[level];
      if (shared[0] === value) return;
      this.own(level).set(shared);
    }
    this.bytes[level][index & 4095] = value;
  }

  /** Whether a section is known to hold nothing but `value`. */
  isUniform(level: number, value: number): boolean {
    return ((this.owned >> level) & 1) === 0 && this.bytes[level][0] === value;
  }

  fill(value: number): void {
    for (let level = 0; level < this.count; level++) this.share(level, value);
  }

  /** Copies a whole column in. Cells from `height` up must be `above`, and are not examined. */
  load(column: readonly Section[], height: number, above: number): void {
    for (let level = 0; level < this.count; level++) {
      if (level * 16 >= height) this.share(level, above);
      else this.write(level, column[level]);
    }
  }

  /** Copies a section in. */
  write(level: number, source: Section): void {
    if (source === uniformSections[source.bytes[0]] || holdsOneValue(source.words))
      this.share(level, source.bytes[0]);
    else this.own(level).set(source.bytes);
  }

  /** A section that may be written to directly. */
  edit(level: number): Section {
    const before = this.bytes[level];
    if (this.own(level) !== before) this.bytes[level].set(before);
    return this.sections[level];
  }

  /** Gives a section's memory back if it has become uniform. */
  compact(level: number): void {
    if (holdsOneValue(this.sections[level].words)) this.share(level, this.bytes[level][0]);
  }

  /** Copies every cell out, in the order of `cellIndex`. */
  copyTo(column: Uint8Array): void {
    for (let level = 0; level < this.count; level++) column.set(this.bytes[level], level << 12);
  }

  /** The bytes that `pack` writes. */
  get packedBytes(): number {
    let bytes = 2 + this.count;
    for (let rest = this.owned; rest !== 0; rest &= rest - 1) bytes += SECTION_CELLS - 1;
    return bytes;
  }

  /** Writes two bytes of flags, then each section as one byte or in full. Returns the offset after them. */
  pack(target: Uint8Array, offset: number): number {
    target[offset++] = this.owned;
    target[offset++] = this.owned >> 8;
    for (let level = 0; level < this.count; level++) {
      if ((this.owned >> level) & 1) {
        target.set(this.bytes[level], offset);
        offset += SECTION_CELLS;
      } else {
        target[offset++] = this.bytes[level][0];
      }
    }
    return offset;
  }

  unpack(source: Uint8Array, offset: number): number {
    const owned = source[offset++] | (source[offset++] << 8);
    for (let level = 0; level < this.count; level++) {
      if ((owned >> level) & 1) {
        this.own(level).set(source.subarray(offset, offset + SECTION_CELLS));
        offset += SECTION_CELLS;
      } else {
        this.share(level, source[offset++]);
      }
    }
    return offset;
  }

  private own(level: number): Uint8Array {
    if (((this.owned >> level) & 1) === 0) {
      this.place(level, this.pool.take());
      this.owned |= 1 << level;
    }
    return this.bytes[level];
  }

  private share(level: number, value: number): void {
    if ((this.owned >> level) & 1) this.pool.give(this.sections[level]);
    this.owned &= ~(1 << level);
    this.place(level, uniformSection(value));
  }

  private place(level: number, section: Section): void {
    this.sections[level] = section;
    this.bytes[level] = section.bytes;
  }
}

function holdsOneValue(words: Int32Array): boolean {
  const first = words[0];
  if (first >>> 8 !== (first & 0xffffff)) return false;
  // Sections change most from bottom to top, so a coarse pass rejects nearly all of them early.
  for (let i = 1023; i > 0; i -= 37) if (words[i] !== first) return false;
  for (let i = 0; i < 1024; i += 4)
    if (words[i] !== first || words[i + 1] !== first || words[i + 2] !== first || words[i + 3] !== first)
      return false;
  return true;
}

/**
 * One flat array for a whole chunk, which is quicker to fill than a `SectionStack`. `sections` views the same memory.
 */
export class ScratchColumn {
  readonly cells: Uint8Array;
  readonly sections: Section[] = [];

  constructor(height: number) {
    this.cells = new Uint8Array(height << 8);
    for (let level = 0; level < height >> 4; level++) {
      const offset = level * SECTION_CELLS;
      this.sections.push({
        bytes: this.cells.subarray(offset, offset + SECTION_CELLS),
        words: new Int32Array(this.cells.buffer, offset, SECTION_CELLS / 4),
      });
    }
  }
}
