import { FAR_TILE_SIDE } from '../../../worldgen/far/far-model';
import { isAlike, mixPaints } from './paint';

/** From one row of columns to the next. There is a border all round, so a neighbour needs no check. */
export const ROW = FAR_TILE_SIDE + 2;
/** Heights are in half blocks. This one is above everything. */
export const SKY = 513;

/** The numbers of a run. It fills the heights from `BOTTOM` up to but not including `TOP`. */
export const BOTTOM = 0;
export const TOP = 1;
export const TOP_PAINT = 2;
export const SIDE_PAINT = 3;
/** Under this height the run only fills a room that cannot be seen into, and its paint means nothing. */
export const OWN_BOTTOM = 4;
export const RUN = 5;

export function columnAt(x: number, z: number): number {
  return (z + 1) * ROW + x + 1;
}

/** One tile's builds at one level of detail, as the solid runs of each column, the lowest first. */
export class RunGrid {
  /** A column is `1 << level` blocks wide. */
  level = 0;
  /** How far paints may differ and still be merged. */
  tolerance = 0;
  /** A bit for each chunk that has anything. */
  chunks = 0;
  runs = new Int32Array(1024 * RUN);
  /** The numbers of `runs` that are in use. */
  length = 0;
  /** By column: where its runs start and end. */
  readonly starts = new Int32Array(ROW * ROW);
  readonly ends = new Int32Array(ROW * ROW);
  /** By column: the top of the land under its runs, and of the land as it was made. */
  readonly floors = new Int16Array(ROW * ROW);
  readonly surfaces = new Int16Array(ROW * ROW);
  /** By column: the paint of its footing, or 0 if it needs none. */
  readonly soils = new Int32Array(ROW * ROW);
  private column = 0;

  clear(level: number, tolerance: number): void {
    const { floors } = this;
    Object.assign(this, { level, tolerance, chunks: 0, length: 0 });
    this.starts.fill(0);
    this.ends.fill(0);
    // The border counts as solid, so that a room which the tile's edge cuts through is still closed.
    floors.fill(SKY);
    for (let z = 0; z < FAR_TILE_SIDE; z++) floors.fill(0, columnAt(0, z), columnAt(FAR_TILE_SIDE, z));
  }

  beginColumn(column: number, floor: number, surface: number, soil: number): void {
    this.column = column;
    this.starts[column] = this.ends[column] = this.length;
    this.floors[column] = floor;
    this.surfaces[column] = surface;
    this.soils[column] = soil;
  }

  /** Adds a run above the column's others, or lengthens the last of them. */
  add(bottom: number, top: number, topPaint: number, sidePaint: number): void {
    let { runs, length: at } = this;
    const last = at - RUN;
    const touches = at > this.starts[this.column] && runs[last + TOP] === bottom;
    if (touches && isAlike(runs[last + SIDE_PAINT], sidePaint, this.tolerance)) {
      const height = bottom - runs[last + BOTTOM];
      runs[last + SIDE_PAINT] = mixPaints(runs[last + SIDE_PAINT], height, sidePaint, top - bottom);
      at = last;
    } else {
      if (at === runs.length) (runs = new Int32Array(at * 2)).set(this.runs);
      this.runs = runs;
      runs[at + BOTTOM] = runs[at + OWN_BOTTOM] = bottom;
      runs[at + SIDE_PAINT] = sidePaint;
      this.ends[this.column] = this.length = at + RUN;
    }
    runs[at + TOP] = top;
    runs[at + TOP_PAINT] = topPaint;
  }

  /** The column's lowest run that reaches above a height, or −1. */
  runAbove(column: number, y: number): number {
    const { runs } = this;
    for (let at = this.starts[column], end = this.ends[column]; at < end; at += RUN)
      if (runs[at + TOP] > y) return at;
    return -1;
  }

  isSolid(column: number, y: number): boolean {
    const run = this.runAbove(column, y);
    return y < this.floors[column] || (run >= 0 && this.runs[run + BOTTOM] <= y);
  }

  /** Whether there is something on every side of a place, and over it. */
  isIndoors(column: number, y: number): boolean {
    return (
      this.runAbove(column, y + 2) >= 0 &&
      this.isSolid(column - 1, y) &&
      this.isSolid(column + 1, y) &&
      this.isSolid(column - ROW, y) &&
      this.isSolid(column + ROW, y)
    );
  }
}
