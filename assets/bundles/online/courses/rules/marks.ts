/** Finds the blocks that mark out a course, and makes a `Course` of them. */
import { FACE_YAWS } from '../../../../scripts/core/faces';
import { type Course, COURSE_BOUNDS } from '../../../../scripts/protocol/course';
import type { Chunk } from '../../../../scripts/voxel/chunk';
import { distanceBetween, type Place, placeOfCell } from '../../../../scripts/voxel/coordinates';

/** Blocks from the start, along x and z, within which a mark belongs to its course. */
export const MARK_REACH = COURSE_BOUNDS - 16;
/** Of a course's checkpoint and finish blocks, only this many count: those nearest to the start. */
export const MOST_MARKS = 256;

/** In the order of `Roles.course`. */
export const MARK_KINDS = ['start', 'checkpoint', 'finish'] as const;
export type MarkKind = (typeof MARK_KINDS)[number];

/** One state of a block that is a mark. */
export interface MarkCell {
  readonly cell: number;
  readonly kind: MarkKind;
  readonly face: number;
}

export type Mark = Place & Omit<MarkCell, 'cell'>;

/** It gives no more than `MOST_MARKS` of each cell, so that a chunk that is full of them costs little. */
export function marksIn({ cx, cz, low, high }: Chunk, cells: readonly MarkCell[]): Mark[] {
  const marks: Mark[] = [];
  for (const { cell, kind, face } of cells) {
    const most = marks.length + MOST_MARKS;
    for (let level = 0; level < low.count; level++) {
      if (cell > 255 && high.isUniform(level, 0)) continue;
      const bytes = low.bytes[level];
      for (
        let i = bytes.indexOf(cell & 255);
        i >= 0 && marks.length < most;
        i = bytes.indexOf(cell & 255, i + 1)
      )
        if (high.bytes[level][i] === cell >> 8)
          marks.push({ ...placeOfCell(cx, cz, (level << 12) | i), kind, face });
    }
  }
  return marks;
}

export function isWithin(reach: number, start: Place, { x, z }: Omit<Place, 'y'>): boolean {
  return Math.abs(x - start.x) <= reach && Math.abs(z - start.z) <= reach;
}

/** Null unless a finish is in reach. The order of `marks` makes no difference. */
export function layCourse(start: Mark, marks: readonly Mark[]): Course | null {
  const near = marks
    .filter((mark) => mark.kind !== 'start' && isWithin(MARK_REACH, start, mark))
    .sort(
      (a, b) => distanceBetween(a, start) - distanceBetween(b, start) || a.x - b.x || a.y - b.y || a.z - b.z,
    )
    .slice(0, MOST_MARKS);
  const placesOf = (wanted: MarkKind): Place[] =>
    near.filter(({ kind }) => kind === wanted).map(({ x, y, z }) => ({ x, y, z }));
  const finish = placesOf('finish');
  if (finish.length === 0) return null;
  const { x, y, z, face } = start;
  return {
    start: { x, y, z, yaw: FACE_YAWS[face] },
    checkpoints: groupTouching(placesOf('checkpoint')),
    finish,
  };
}

/** Cells that meet at a face, an edge or a corner go together. */
function groupTouching(cells: readonly Place[]): Place[][] {
  const groups: Place[][] = [];
  for (let rest = cells; rest.length > 0;) {
    const group = [rest[0]];
    for (let i = 0; i < group.length; i++) {
      rest = rest.filter((cell) => group.indexOf(cell) < 0);
      group.push(...rest.filter((cell) => distanceBetween(cell, group[i]) < 2));
    }
    groups.push(group);
  }
  return groups;
}
