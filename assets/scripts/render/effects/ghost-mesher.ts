import { TILES } from '../../baked/tiles';
import { faceTile, IS_MODELLED, IS_OPAQUE, IS_PLANT, IS_WIRE } from '../../registry/blocks/block-traits';
import { AIR } from '../../registry/blocks/standard-blocks';
import { quadsOf, tileInSlot } from '../../registry/models/cell-model';
import type { Preview } from '../../sim/edits/structures';
import { sidesOf } from '../../voxel/bounds';
import { FACE_SHADE, shadeOfNormal } from '../box-faces';
import { rgba, type SpriteBatch } from '../sprite-batch';

/** A preview with a side longer than this is drawn coarsely, with several cells as one. */
export const LONGEST_SIDE = 32;
/** Stands in the grid for air that will be dug out. */
const DUG = 0xffff;
/** Cells looked at between pauses; a quad counts for twenty. */
const SLICE = 2500;

export interface GhostLook {
  /** The vertex colour for a face of some shade. */
  readonly tintOf: (shade: number) => number;
  /** Blocks that are left clear round each face of a cube. */
  readonly margin: number;
}

export const TOOL_LOOK: GhostLook = {
  tintOf: (shade) => rgba(Math.round(shade * 255) * 0x010101, 0.72),
  margin: 0,
};
/** It stays among real blocks for long, so it is blue, and each cell can be told from the next. */
export const PLAN_LOOK: GhostLook = {
  tintOf: (shade) => rgba((Math.round(shade * 205) << 16) | (Math.round(shade * 250) << 8) | 255, 0.6),
  margin: 0.05,
};
const DUG_TINTS = FACE_SHADE.map((shade) => rgba((Math.round(shade * 255) << 16) | 0x4030, 0.45));

/** Writes the outer faces of a preview into a batch, measured from the preview's lowest corner. */
export function* meshGhost(preview: Preview, batch: SpriteBatch, look: GhostLook): Generator<void, void> {
  const { west, bottom, north, top } = preview.bounds;
  const sides = sidesOf(preview.bounds);
  const stride = Math.ceil(Math.max(...sides) / LONGEST_SIDE);
  // With an empty margin, so that every cell has six neighbours.
  const [width, height, depth] = sides.map((side) => Math.ceil(side / stride) + 2);
  const grid = new Uint16Array(width * height * depth);
  const mark = (first: number, last: number, y: number, z: number, cell: number): void => {
    const row = ((((y - bottom) / stride) | 0) + 1) * depth + (((z - north) / stride) | 0) + 1;
    const start = row * width + 1;
    grid.fill(
      cell === AIR ? DUG : cell,
      start + (((first - west) / stride) | 0),
      start + (((last - west) / stride) | 0) + 1,
    );
  };
  for (let y = bottom, work = 0; y <= top; y++) {
    preview.sketch(y, stride, mark);
    if ((work += 4 * width * depth) < SLICE) continue;
    work = 0;
    yield;
  }
  batch.begin();
  const model = { grid, width, depth, stride, sides, ...look };
  for (let next = 0; next < grid.length; yield) next = addCells(model, next, batch);
  batch.end();
}

interface Model extends GhostLook {
  readonly grid: Uint16Array;
  readonly width: number;
  readonly depth: number;
  readonly stride: number;
  readonly sides: readonly number[];
}

/** Returns the cell to go on from. */
function addCells(
  { grid, width, depth, stride, sides, tintOf, margin }: Model,
  first: number,
  batch: SpriteBatch,
): number {
  const tints = FACE_SHADE.map(tintOf);
  const margins = [0, 1, 2].map((facing) => [0, 1, 2].map((axis) => (axis === facing ? 0 : margin)));
  const steps = [1, -1, width * depth, -width * depth, width, -width];
  let i = first;
  for (let work = 0; i < grid.length && work < SLICE; i++, work++) {
    const cell = grid[i];
    if (cell === 0) continue;

    const x = ((i % width) - 1) * stride;
    const y = (((i / width / depth) | 0) - 1) * stride;
    const z = ((((i / width) | 0) % depth) - 1) * stride;
    if (stride === 1 && (IS_MODELLED[cell] | IS_PLANT[cell] | IS_WIRE[cell]) !== 0) {
      const quads = quadsOf(cell);
      for (let at = 0; at < quads.length; at++, work += 40) {
        const { corners, uvs, slot, normal, border } = quads[at];
        if (border >= 0 && IS_OPAQUE[grid[i + steps[border]]] !== 0) continue;
        const tile = tileInSlot(cell, slot);
        batch.color = tintOf(shadeOfNormal(normal));
        for (let corner = 0; corner < 4; corner++) {
          const point = corners[corner];
          batch.useTilePoint(tile, uvs[corner][0], uvs[corner][1]);
          batch.addCorner(x + point[0] / 16, y + point[1] / 16, z + point[2] / 16);
        }
      }
      continue;
    }
    for (let face = 0; face < 6; face++, work++) {
      const next = grid[i + steps[face]];
      if (next === cell || IS_OPAQUE[next] !== 0) continue;
      work += 20;
      batch.color = (cell === DUG ? DUG_TINTS : tints)[face];
      batch.useTile(cell === DUG ? TILES.white : faceTile(cell, face));
      const [dx, dy, dz] = margins[face >> 1];
      batch.addBoxFace(
        face,
        x + dx,
        y + dy,
        z + dz,
        Math.min(sides[0], x + stride) - dx,
        Math.min(sides[1], y + stride) - dy,
        Math.min(sides[2], z + stride) - dz,
      );
    }
  }
  return i;
}
