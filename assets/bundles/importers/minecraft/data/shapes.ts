/** Describes the shapes of blocks, Minecraft's and ours, in ways that can be compared. Boxes are in sixteenths. */
import type { Box } from '../../../../scripts/registry/definitions/common';

/** A cell as 8×8×8 voxels: a byte for each row along x, at `y * 8 + z`. */
export type Voxels = Uint8Array;
export const GRID = 8;

/** Every voxel that a box reaches into is set. */
export function voxelsOf(boxes: readonly Box[]): Voxels {
  const voxels = new Uint8Array(GRID * GRID);
  for (const [x0, y0, z0, x1, y1, z1] of boxes) {
    const row = (1 << ((x1 + 1) >> 1)) - (1 << (x0 >> 1));
    for (let y = y0 >> 1; y * 2 < y1; y++) for (let z = z0 >> 1; z * 2 < z1; z++) voxels[y * GRID + z] |= row;
  }
  return voxels;
}

/** As x0, z0, x1, z1: the ground that a body covers in the middle of a cell, and on its way to each side. */
const PATHS = [
  [4, 4, 12, 12],
  [4, 4, 16, 12],
  [0, 4, 12, 12],
  [4, 4, 12, 16],
  [4, 0, 12, 12],
];

/** The heights that a body can take up: all, over a carpet, over a slab, under a trapdoor and under a slab. */
const HEIGHTS = [
  [0, 16],
  [3, 16],
  [8, 16],
  [0, 13],
  [0, 8],
];

const CORNERS = [
  [2, 2],
  [14, 2],
  [2, 14],
  [14, 14],
];

/** Whether some corner of the cell is a step of half its height, as in any stairs. */
function hasTread(boxes: readonly Box[]): boolean {
  return CORNERS.some(([x, z]) => {
    const tops = boxes.map((box) => (box[0] < x && box[3] > x && box[2] < z && box[5] > z ? box[4] : 0));
    return Math.max(0, ...tops) === 8;
  });
}

/** A body walks over what is no higher than this, such as a carpet, as if it were the floor. */
const FLOORING = 1;

/** A bit for each path and height at which a body meets none of the boxes, and one if it can step up onto them. */
export function passagesThrough(all: readonly Box[]): number {
  const boxes = all.filter((box) => box[4] > FLOORING);
  let passages = 0;
  for (const [x0, z0, x1, z1] of PATHS) {
    const inTheWay = boxes.filter((box) => box[0] < x1 && box[3] > x0 && box[2] < z1 && box[5] > z0);
    for (const [y0, y1] of HEIGHTS)
      passages = (passages << 1) | Number(!inTheWay.some((box) => box[1] < y1 && box[4] > y0));
  }
  // The hollow of a cauldron leads to no side, and so is no passage.
  const reachesSide = passages % 2 ** ((PATHS.length - 1) * HEIGHTS.length) !== 0;
  if (!reachesSide) return Number(hasTread(boxes));
  const isLow = !boxes.some((box) => box[0] < 12 && box[3] > 4 && box[2] < 12 && box[5] > 4 && box[4] > 8);
  return (passages << 1) | Number(isLow || hasTread(boxes));
}
