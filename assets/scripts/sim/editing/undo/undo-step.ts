import type { SavedStack } from '../../../protocol/saved-data';
import type { CellSet } from '../../../voxel/cell-set';
import type { Chunk, SectionContent } from '../../../voxel/chunk';
import { cellIndex, chunkKey, MOST_SECTIONS, SECTION_CELLS } from '../../../voxel/coordinates';
import type { Canvas, Column, Edit } from '../../edits/edit';

/** Cells that were noted one by one are packed into runs once a section has this many. */
const MOST_SINGLES = 256;
/** No cell has this value. */
const UNTOUCHED = 0xffff;
/** Estimates of the memory that the objects for one section, and for one entry of a map, take. */
const SECTION_BYTES = 240;
const ENTRY_BYTES = 64;

/** What a block has besides its state. */
export interface CellExtras {
  readonly stacks?: readonly SavedStack[];
  readonly text?: string;
  readonly memory?: number;
}

interface SectionRecord {
  /** The old cells, as pairs of a cell and a run's length. If that would be longer, it is all 4,096 cells instead. */
  cells: Uint16Array;
  /** Old cells that were noted one by one since `cells` was packed, by their place in the section. */
  singles: Map<number, number> | null;
  extras: Map<number, CellExtras> | null;
}

const scratch = new Uint16Array(SECTION_CELLS);
const scratchPairs = new Int32Array(scratch.buffer);
const runs = new Uint16Array(SECTION_CELLS);

/** What one action overwrote, with all that followed from it. It is itself the edit that puts that back. */
export class UndoStep implements Edit {
  readonly columns: Column[] = [];
  bytes = 0;
  /** Whether cells have been released from it, so that it may hold only one half of a door. */
  hasGaps = false;
  private readonly byChunk = new Map<number, (SectionRecord | undefined)[]>();

  /** `action` is that of the changes that it records. See `Origin.action`. */
  constructor(readonly action: number) {}

  get isEmpty(): boolean {
    return this.columns.length === 0;
  }

  /** Of all the notes for one cell, the first is kept. */
  noteCell(chunk: Chunk, index: number, cell: number): void {
    const singles = (this.sectionOf(chunk, index >> 12).singles ??= new Map());
    if (singles.has(index & 4095)) return;
    singles.set(index & 4095, cell);
    this.bytes += ENTRY_BYTES;
    if (singles.size >= MOST_SINGLES) this.close(this.open(chunk, index >> 12));
  }

  /** Whether undoing this step would set a cell. */
  holds({ cx, cz }: Column, index: number): boolean {
    const section = this.byChunk.get(chunkKey(cx, cz))?.[index >> 12];
    if (!section) return false;
    const { cells, singles } = section;
    const at = index & 4095;
    if (singles?.has(at)) return true;
    if (cells.length === SECTION_CELLS) return cells[at] !== UNTOUCHED;
    for (let i = 0, end = 0; i < cells.length; i += 2)
      if (at < (end += cells[i + 1])) return cells[i] !== UNTOUCHED;
    return false;
  }

  holdsAt(x: number, y: number, z: number): boolean {
    return this.holds({ cx: x >> 4, cz: z >> 4 }, cellIndex(x, y, z));
  }

  noteSection(chunk: Chunk, level: number, before: SectionContent, { rows }: CellSet): void {
    const isFirst =
      this.sectionOf(chunk, level).cells.length === 0 && this.sectionOf(chunk, level).singles === null;
    const section = this.open(chunk, level);
    const [lowWords, highWords] = [before.low.words, before.high.words];
    const low = before.low.bytes;
    const high = before.high.bytes;
    for (let row = 0, i = 0; row < 256; row++, i += 4) {
      // A fast path, since most rows change whole and held only one block with a high byte of 0.
      const word = lowWords[i];
      const isPlain = isFirst && rows[row] === 0xffff && word >>> 8 === (word & 0xffffff);
      const others = (lowWords[i + 1] ^ word) | (lowWords[i + 2] ^ word) | (lowWords[i + 3] ^ word);
      if (isPlain && (others | highWords[i] | highWords[i + 1] | highWords[i + 2] | highWords[i + 3]) === 0) {
        scratch.fill(word & 255, row << 4, (row + 1) << 4);
        continue;
      }
      for (let mask = rows[row], at = row << 4; mask !== 0; mask >>= 1, at++) {
        if ((mask & 1) !== 0 && scratch[at] === UNTOUCHED) scratch[at] = low[at] | (high[at] << 8);
      }
    }
    this.close(section);
  }

  noteExtras(chunk: Chunk, index: number, noted: CellExtras): void {
    const extras = (this.sectionOf(chunk, index >> 12).extras ??= new Map<number, CellExtras>());
    extras.set(index & 4095, { ...noted, ...extras.get(index & 4095) });
    this.bytes += ENTRY_BYTES * (1 + (noted.stacks?.length ?? 0)) + 2 * (noted.text?.length ?? 0);
  }

  /** Leaves one cell out from now on. */
  releaseCell(column: Column, index: number): void {
    const at = index & 4095;
    const section = this.byChunk.get(chunkKey(column.cx, column.cz))?.[index >> 12];
    if (!section) return;
    if (section.extras?.delete(at)) this.hasGaps = true;
    if (!this.holds(column, index)) return;
    this.hasGaps = true;
    this.open(column, index >> 12);
    scratch[at] = UNTOUCHED;
    this.close(section);
  }

  /** Leaves some cells of a section out from now on. */
  releaseCells(column: Column, level: number, cells: CellSet): void {
    const section = this.byChunk.get(chunkKey(column.cx, column.cz))?.[level];
    if (!section) return;
    const { singles, extras } = section;
    const isReleased = (at: number): boolean => ((cells.rows[at >> 4] >> (at & 15)) & 1) !== 0;
    this.hasGaps = true;
    extras?.forEach((_, at) => isReleased(at) && extras.delete(at));
    singles?.forEach((_, at) => isReleased(at) && singles.delete(at) && (this.bytes -= ENTRY_BYTES));
    // Most steps are a block placed by hand, and have nothing to unpack.
    if (section.cells.length === 0) return;
    this.open(column, level);
    cells.forEach((at) => (scratch[at] = UNTOUCHED));
    this.close(section);
  }

  enter({ cx, cz }: Chunk): number {
    const sections = this.byChunk.get(chunkKey(cx, cz)) ?? [];
    return sections.reduce((levels: number, section, level) => (section ? levels | (1 << level) : levels), 0);
  }

  paint(canvas: Canvas): void {
    const section = this.byChunk.get(chunkKey(canvas.x >> 4, canvas.z >> 4))?.[canvas.y >> 4];
    if (!section) return;
    forEachRun(section, (start, end, cell) => canvas.fill(start, end, cell));
    section.extras?.forEach(({ stacks, text, memory }, at) => {
      if (stacks) canvas.contents.set(at, stacks);
      if (text !== undefined) canvas.texts.set(at, text);
      if (memory !== undefined) canvas.memories.set(at, memory);
    });
  }

  private sectionOf({ cx, cz }: Column, level: number): SectionRecord {
    let sections = this.byChunk.get(chunkKey(cx, cz));
    if (!sections) {
      this.byChunk.set(chunkKey(cx, cz), (sections = new Array<undefined>(MOST_SECTIONS).fill(undefined)));
      this.columns.push({ cx, cz });
    }
    if (!sections[level]) this.bytes += SECTION_BYTES;
    return (sections[level] ??= { cells: new Uint16Array(0), singles: null, extras: null });
  }

  /** Unpacks a section into `scratch`. `close` packs it again. */
  private open(chunk: Column, level: number): SectionRecord {
    const section = this.sectionOf(chunk, level);
    scratch.fill(UNTOUCHED);
    forEachRun(section, (start, end, cell) => scratch.fill(cell, start, end));
    this.bytes -= ENTRY_BYTES * (section.singles?.size ?? 0);
    section.singles = null;
    return section;
  }

  private close(section: SectionRecord): void {
    let length = 0;
    for (let start = 0, end = 1; start < SECTION_CELLS && length < SECTION_CELLS; start = end++) {
      const cell = scratch[start];
      const pair = cell | (cell << 16);
      while (end < SECTION_CELLS && scratch[end] === cell) {
        // Runs are mostly long, so they are followed four cells at a time where they can be.
        let i = ++end >> 1;
        if (end & 3) continue;
        while (i < SECTION_CELLS / 2 && scratchPairs[i] === pair && scratchPairs[i + 1] === pair) i += 2;
        end = i << 1;
      }
      runs[length++] = cell;
      runs[length++] = end - start;
    }
    this.bytes += 2 * (length - section.cells.length);
    section.cells = length < SECTION_CELLS ? runs.slice(0, length) : scratch.slice();
  }
}

/** If a cell was noted twice, the earlier note is visited last, so that it overwrites the later one. */
function forEachRun(
  { cells, singles }: SectionRecord,
  visit: (start: number, end: number, cell: number) => void,
): void {
  const isRaw = cells.length === SECTION_CELLS;
  singles?.forEach((cell, at) => visit(at, at + 1, cell));
  for (let i = 0, start = 0; i < cells.length; i += isRaw ? 1 : 2) {
    const end = start + (isRaw ? 1 : cells[i + 1]);
    if (cells[i] !== UNTOUCHED) visit(start, end, cells[i]);
    start = end;
  }
}
