/**
 * Fills the rooms, whose walls and furniture would be most of a house's quads. The gap under a run stays open only if
 * it can be seen from the east, west, south or north, as under a bridge, under eaves or in a pavilion.
 */
import { FAR_TILE_SIDE } from '../../../worldgen/far/far-model';
import { BOTTOM, columnAt, ROW, RUN, type RunGrid, TOP } from './run-grid';

const ALONG_X = 1;
const ALONG_Z = 2;

export function* fillRooms(grid: RunGrid): Generator<void, void> {
  const { runs, starts, ends, floors } = grid;
  const fromNorthWest = yield* findSeenGaps(grid, 1);
  const fromSouthEast = yield* findSeenGaps(grid, -1);
  for (let column = 0; column < starts.length; column++) {
    for (
      let at = starts[column], below = floors[column];
      at < ends[column];
      below = runs[at + TOP], at += RUN
    )
      if (runs[at + BOTTOM] > below && fromNorthWest[at] + fromSouthEast[at] === 0) runs[at + BOTTOM] = below;
    if ((column & 1023) === 1023) yield;
  }
}

/** By run: the axes along which the gap under it is seen by an eye that looks in the direction `step`, 1 or −1. */
function* findSeenGaps(grid: RunGrid, step: number): Generator<void, Uint8Array> {
  const { runs, starts, ends, floors } = grid;
  const seen = new Uint8Array(grid.length);
  const passes = (column: number, y: number, axis: number): number => {
    if (y < floors[column]) return 0;
    const run = grid.runAbove(column, y);
    return run < 0 ? axis : runs[run + BOTTOM] > y ? seen[run] & axis : 0;
  };
  const first = step > 0 ? 0 : FAR_TILE_SIDE - 1;
  for (let row = 0; row < FAR_TILE_SIDE; row++) {
    for (let i = 0, column = columnAt(first, first + row * step); i < FAR_TILE_SIDE; i++, column += step) {
      for (
        let at = starts[column], below = floors[column];
        at < ends[column];
        below = runs[at + TOP], at += RUN
      ) {
        if (runs[at + BOTTOM] <= below) continue;
        const middle = (below + runs[at + BOTTOM]) >> 1;
        seen[at] = passes(column - step, middle, ALONG_X) | passes(column - step * ROW, middle, ALONG_Z);
      }
    }
    if ((row & 3) === 3) yield;
  }
  return seen;
}
