/** Where a player can get to in a piece, by the blocks' own collision boxes. */
import { propertyOf } from '../../assets/scripts/registry/blocks/block-states';
import { BLOCKS } from '../../assets/scripts/registry/blocks/block-table';
import { collisionOf, IS_SOLID } from '../../assets/scripts/registry/blocks/block-traits';

type CellAt = (x: number, y: number, z: number) => number;

/** In sixteenths of a block, as are all the places here. */
const HALF_WIDTH = 4.8;
const HEIGHT = 28.8;
const STRIDE = 8;
const STEP_UP = 8;
const SAFE_DROP = 16;
// prettier-ignore
const WAYS = [[STRIDE, 0], [-STRIDE, 0], [0, STRIDE], [0, -STRIDE]];

/** The bottom and top of each box that a body at (x, z) would meet near a height. Doors and gates are taken to be open. */
function spansAt(cellAt: CellAt, x: number, feet: number, z: number): number[][] {
  const spans = [];
  for (let cx = (x - 5) >> 4; cx <= (x + 4) >> 4; cx++) {
    for (let cz = (z - 5) >> 4; cz <= (z + 4) >> 4; cz++) {
      for (let cy = (feet >> 4) - 2; cy <= (feet >> 4) + 3; cy++) {
        const cell = cellAt(cx, cy, cz);
        if (
          !IS_SOLID[cell] ||
          (propertyOf(cell, 'open') !== undefined && /(door|gate)$/.test(BLOCKS[cell].name))
        )
          continue;
        const [atX, atZ] = [x - cx * 16, z - cz * 16];
        for (const [x0, y0, z0, x1, y1, z1] of collisionOf(cell)) {
          if (
            x0 < atX + HALF_WIDTH &&
            x1 > atX - HALF_WIDTH &&
            z0 < atZ + HALF_WIDTH &&
            z1 > atZ - HALF_WIDTH
          )
            spans.push([cy * 16 + y0, cy * 16 + y1]);
        }
      }
    }
  }
  return spans;
}

/**
 * The cells that the feet can be in, as "x,y,z", for someone who walks and climbs ladders but never jumps, and who stays
 * within a reach of the origin.
 */
export function walkFrom(
  cellAt: CellAt,
  start: readonly number[],
  [reachX, reachZ]: readonly number[],
): Set<string> {
  const queue = [[start[0] * 16 + 8, start[1] * 16, start[2] * 16 + 8]];
  const seen = new Set<string>();
  const cells = new Set<string>();
  const isClear = (spans: number[][], feet: number) =>
    spans.every(([low, high]) => high <= feet || low >= feet + HEIGHT);
  const isLadder = (x: number, y: number, z: number) => BLOCKS[cellAt(x >> 4, y >> 4, z >> 4)].isClimbable;
  const visit = (x: number, y: number, z: number) => {
    const key = `${x},${y},${z}`;
    if (!seen.has(key)) queue.push([x, y, z]);
    seen.add(key);
  };
  if (!isClear(spansAt(cellAt, queue[0][0], queue[0][1], queue[0][2]), queue[0][1])) return cells;
  for (const [x, y, z] of queue) {
    cells.add(`${x >> 4},${y >> 4},${z >> 4}`);
    if (isLadder(x, y, z) && isClear(spansAt(cellAt, x, y, z), y + STEP_UP)) visit(x, y + STEP_UP, z);
    for (const [dx, dz] of WAYS) {
      const [toX, toZ] = [x + dx, z + dz];
      if (Math.abs(toX >> 4) > reachX || Math.abs(toZ >> 4) > reachZ) continue;
      const spans = spansAt(cellAt, toX, y, toZ);
      const floor = Math.max(...spans.map(([, high]) => high).filter((high) => high <= y + STEP_UP));
      if (floor >= y - SAFE_DROP && isClear(spans, floor) && isClear(spans, Math.max(y, floor)))
        visit(toX, floor, toZ);
    }
  }
  return cells;
}
