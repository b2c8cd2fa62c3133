/** An edit of many cells, which is applied one section at a time. */
import type { SavedStack } from '../../protocol/saved-data';
import { Bounds } from '../../voxel/bounds';
import type { Chunk, SectionContent } from '../../voxel/chunk';
import { MOST_SECTIONS, WORLD_BORDER } from '../../voxel/coordinates';
import { createSection } from '../../voxel/sections';
import type { Cause } from '../../voxel/world-change';

/** Whether some of it lies above the sky or below the floor. */
export function isCutOff({ bottom, top }: Bounds, worldHeight: number): boolean {
  return bottom < 0 || top >= worldHeight;
}

export interface Column {
  readonly cx: number;
  readonly cz: number;
}

/** The chunks that a box reaches, short of the world's border. */
export function columnsOf({ west, north, east, south }: Bounds): Column[] {
  const [first, last] = [-WORLD_BORDER >> 4, (WORLD_BORDER - 1) >> 4];
  const columns: Column[] = [];
  for (let cz = Math.max(first, north >> 4); cz <= Math.min(last, south >> 4); cz++)
    for (let cx = Math.max(first, west >> 4); cx <= Math.min(last, east >> 4); cx++) columns.push({ cx, cz });
  return columns;
}

/** A bit for each section between two heights. */
export function levelsBetween(bottom: number, top: number): number {
  let levels = 0;
  for (let level = Math.max(0, bottom >> 4); level <= top >> 4 && level < MOST_SECTIONS; level++)
    levels |= 1 << level;
  return levels;
}

/** A copy of one section for an edit to paint on. Places are the world's. */
export class Canvas implements SectionContent {
  readonly low = createSection();
  readonly high = createSection();
  /** What containers are to hold, by their place in the section. */
  readonly contents = new Map<number, readonly SavedStack[]>();
  /** What parts of circuits are to remember, likewise. */
  readonly memories = new Map<number, number>();
  /** What signs are to say, likewise. An empty text wipes one. */
  readonly texts = new Map<number, string>();
  /** The places where a paste has put down a block that joins. Each is new, even if the same one was there. */
  readonly pastedJoiners: number[] = [];
  /** The chunk that it was copied from, which may be unloaded once the operation next yields. */
  chunk: Chunk | null = null;
  /** Its lowest corner. */
  x = 0;
  y = 0;
  z = 0;

  load(chunk: Chunk, level: number): void {
    this.low.bytes.set(chunk.low.bytes[level]);
    this.high.bytes.set(chunk.high.bytes[level]);
    this.contents.clear();
    this.memories.clear();
    this.texts.clear();
    this.pastedJoiners.length = 0;
    this.chunk = chunk;
    this.x = chunk.cx * 16;
    this.y = level * 16;
    this.z = chunk.cz * 16;
  }

  /** The part of a box that is in this section. If there is none, its minimum is past its maximum. */
  clip({ west, bottom, north, east, top, south }: Bounds): Bounds {
    const { x, y, z } = this;
    return new Bounds().set(
      Math.max(west, x),
      Math.max(bottom, y),
      Math.max(north, z),
      Math.min(east, x + 15),
      Math.min(top, y + 15),
      Math.min(south, z + 15),
    );
  }

  get(at: number): number {
    return this.low.bytes[at] | (this.high.bytes[at] << 8);
  }

  set(at: number, cell: number): void {
    this.low.bytes[at] = cell & 255;
    this.high.bytes[at] = cell >> 8;
  }

  /** Fills the places in the section from `start` up to, but not including, `end`. */
  fill(start: number, end: number, cell: number): void {
    this.low.bytes.fill(cell & 255, start, end);
    this.high.bytes.fill(cell >> 8, start, end);
  }
}

/** A cell's place in its section. */
export function placeIn(x: number, y: number, z: number): number {
  return ((y & 15) << 8) | ((z & 15) << 4) | (x & 15);
}

/** Some sections of some chunks. */
export interface Extent {
  readonly columns: readonly Column[];
  /** Called for each of its chunks in turn. Returns a bit for each section that is to be visited. */
  enter(chunk: Chunk): number;
}

export interface Edit extends Extent {
  /** Default that of its operation. */
  readonly cause?: Cause;
  /** The only cell besides air that it puts down, if there is one. It spares the repairs a search of each section. */
  readonly cell?: number;
  paint(canvas: Canvas): void;
}

/** Leaves the world's floor as it is, whatever the edit does. */
export function sparingFloor(edit: Edit): Edit {
  return {
    columns: edit.columns,
    cell: edit.cell,
    enter: (chunk) => edit.enter(chunk),
    paint(canvas): void {
      const floor = canvas.y === 0 ? [canvas.low, canvas.high].map(({ bytes }) => bytes.slice(0, 256)) : null;
      edit.paint(canvas);
      if (floor) [canvas.low, canvas.high].forEach(({ bytes }, i) => bytes.set(floor[i]));
    },
  };
}
