import { ByteWriter } from '../../core/bytes/byte-writer';
import { BLOCK_OF } from '../../registry/blocks/block-table';
import { AIR } from '../../registry/blocks/standard-blocks';
import {
  type FarModel,
  isSameList,
  LARGEST_PALETTE,
  MOST_RUNS,
  NOTHING_BUILT,
  REPEAT,
  RUN_BYTES,
} from './far-model';

const LONGEST_REPEAT = 256 - REPEAT;
const EMPTY_COLUMN = [0];

/** Writes one `FarModel`. It is given each column's cells from the top down. */
export class ModelWriter {
  private readonly bytes = new ByteWriter();
  private readonly indexes = new Map<number, number>([[AIR, 0]]);
  /** The runs of the column in hand, the highest first. */
  private readonly runs: number[] = [];
  private previous = EMPTY_COLUMN;
  private repeats = 0;

  addCell(y: number, cell: number): void {
    const { runs } = this;
    const last = runs.length - RUN_BYTES;
    const index = this.indexOf(cell);
    // The last run of a full column takes in all that is under it.
    if (
      last >= 0 &&
      ((runs[last] === y + 1 && runs[last + 2] === index) || runs.length === MOST_RUNS * RUN_BYTES)
    )
      runs[last] = y;
    else runs.push(y, y, index);
  }

  /** `soil` is a cell. */
  endColumn(floor: number, surface: number, soil: number): void {
    const { runs } = this;
    const entry =
      runs.length === 0 ? EMPTY_COLUMN : [runs.length / RUN_BYTES, floor, surface, this.indexOf(soil)];
    for (let at = runs.length - RUN_BYTES; at >= 0; at -= RUN_BYTES)
      entry.push(runs[at], runs[at + 1], runs[at + 2]);
    runs.length = 0;
    if (entry === this.previous || isSameList(entry, this.previous)) {
      this.repeats++;
      return;
    }
    this.writeRepeats();
    for (let i = 0; i < entry.length; i++) this.bytes.byte(entry[i]);
    this.previous = entry;
  }

  finish(): FarModel {
    if (this.bytes.length === 0) return NOTHING_BUILT;
    this.writeRepeats();
    return { palette: Array.from(this.indexes.keys()), columns: this.bytes.written.slice() };
  }

  private writeRepeats(): void {
    for (; this.repeats > 0; this.repeats -= LONGEST_REPEAT)
      this.bytes.byte(REPEAT - 1 + Math.min(this.repeats, LONGEST_REPEAT));
    this.repeats = 0;
  }

  /** Once the palette is full, a new cell is shown as its block's default state, or else as the last that fitted. */
  private indexOf(cell: number): number {
    const { indexes } = this;
    const known = indexes.get(cell);
    if (known !== undefined) return known;
    if (indexes.size === LARGEST_PALETTE) return indexes.get(BLOCK_OF[cell]) ?? LARGEST_PALETTE - 1;
    indexes.set(cell, indexes.size);
    return indexes.size - 1;
  }
}
