import type { DrawLayer, QuadBuffer } from '../layer';
import type { CellSet } from '../../voxel/cell-set';
import { MOST_SECTIONS } from '../../voxel/coordinates';
import type { Relighter } from '../meshing/relighter';
import { WORDS_PER_QUAD } from '../meshing/vertex';

/** By segment: the quads that `layOut` is to make room for. */
const wanted = new Int32Array(MOST_SECTIONS);

/**
 * One buffer holding several runs of quads: the sections of a column, or the columns of a region. Each
 * run may be followed by spare slots, kept zero so that they draw nothing.
 */
export class SegmentedMesh {
  /** A bit for each segment that has quads. */
  protected filled = 0;
  protected buffer: QuadBuffer | null = null;
  /** In quads. The last entry is where the last segment's room ends. */
  private readonly starts: Int32Array;
  private readonly counts: Int32Array;

  constructor(
    protected readonly layer: DrawLayer,
    segments: number,
    /** Slots left free after each segment that has quads. */
    private readonly spare: number,
  ) {
    this.starts = new Int32Array(segments + 1);
    this.counts = new Int32Array(segments);
  }

  /** The bytes that a host uploads when the mesh changes. */
  get bytes(): number {
    return this.starts[this.counts.length] * WORDS_PER_QUAD * 4;
  }

  /** Replaces everything. `words` holds the segments one after another. */
  assign(words: Int32Array, counts: Int32Array): void {
    this.clear();
    wanted.set(counts);
    this.layOut();
    for (let segment = 0, first = 0; segment < counts.length; first += counts[segment++]) {
      this.append(segment, words.subarray(first * WORDS_PER_QUAD), counts[segment]);
    }
  }

  replace(segment: number, words: Int32Array, quads: number): void {
    if (quads === 0 && this.counts[segment] === 0) return;
    this.setCount(segment, 0);
    this.makeRoom(segment, quads);
    this.append(segment, words, quads);
  }

  /** Swaps the quads of some cells for new ones, in place: a freed slot takes the segment's last quad. */
  patch(segment: number, cells: CellSet, words: Int32Array, quads: number): void {
    this.removeCells(segment, cells);
    const needed = this.counts[segment] + quads;
    if (this.starts[segment] + needed > this.starts[segment + 1]) this.makeRoom(segment, needed);
    this.append(segment, words, quads);
  }

  hasQuads(segment: number): boolean {
    return this.counts[segment] > 0;
  }

  /** Rewrites only the light of some cells' quads. */
  relight(segment: number, cells: CellSet, relighter: Relighter): void {
    const start = this.starts[segment] * WORDS_PER_QUAD;
    const end = start + this.counts[segment] * WORDS_PER_QUAD;
    if (this.buffer !== null && relighter.relight(this.buffer.words, start, end, cells)) this.commit();
  }

  /** One draw, from the first of the flagged segments to the last. */
  draw(segments: number, x: number, z: number): void {
    segments &= this.filled;
    if (segments === 0 || this.buffer === null) return;
    const first = 31 - Math.clz32(segments & -segments);
    const last = 31 - Math.clz32(segments);
    const start = this.starts[first];
    this.layer.draw(this.buffer, start, this.starts[last] + this.counts[last] - start, x, z);
  }

  clear(): void {
    if (this.buffer) this.layer.give(this.buffer);
    this.buffer = null;
    this.filled = 0;
    this.starts.fill(0);
    this.counts.fill(0);
  }

  private removeCells(segment: number, cells: CellSet): void {
    if (this.buffer === null) return;
    const { words } = this.buffer;
    const { rows } = cells;
    const start = this.starts[segment] * WORDS_PER_QUAD;
    const oldEnd = start + this.counts[segment] * WORDS_PER_QUAD;
    let end = oldEnd;
    for (let i = oldEnd - 7; i > start; i -= 8) {
      const quad = words[i];
      if (((rows[(quad >> 4) & 255] >> (quad & 15)) & 1) === 0) continue;
      end -= 8;
      words.copyWithin(i - 1, end, end + 8);
    }
    if (end === oldEnd) return;
    words.fill(0, end, oldEnd);
    this.setCount(segment, (end - start) / WORDS_PER_QUAD);
    this.commit();
  }

  private append(segment: number, words: Int32Array, quads: number): void {
    if (quads === 0 || this.buffer === null) return;
    const offset = (this.starts[segment] + this.counts[segment]) * WORDS_PER_QUAD;
    this.buffer.words.set(words.subarray(0, quads * WORDS_PER_QUAD), offset);
    this.setCount(segment, this.counts[segment] + quads);
    this.commit();
  }

  private makeRoom(segment: number, quads: number): void {
    wanted.set(this.counts);
    wanted[segment] = quads;
    this.layOut();
  }

  /** Moves the quads to a buffer in which each segment has room for `wanted`, and its spare slots. */
  private layOut(): void {
    const { starts, counts, buffer: old } = this;
    let total = 0;
    for (let segment = 0; segment < counts.length; segment++) {
      if (wanted[segment] > 0) total += wanted[segment] += this.spare;
    }
    const buffer = total > 0 ? this.layer.take(total) : null;
    buffer?.words.fill(0, 0, total * WORDS_PER_QUAD);
    for (let segment = 0, start = 0; segment < counts.length; start += wanted[segment++]) {
      if (old && buffer && counts[segment] > 0) {
        const from = starts[segment] * WORDS_PER_QUAD;
        buffer.words.set(
          old.words.subarray(from, from + counts[segment] * WORDS_PER_QUAD),
          start * WORDS_PER_QUAD,
        );
      }
      starts[segment] = start;
    }
    starts[counts.length] = total;
    if (old) this.layer.give(old);
    this.buffer = buffer;
    this.commit();
  }

  private setCount(segment: number, quads: number): void {
    this.counts[segment] = quads;
    this.filled = quads > 0 ? this.filled | (1 << segment) : this.filled & ~(1 << segment);
  }

  protected commit(): void {
    this.buffer?.commit(this.starts[this.counts.length]);
  }
}
