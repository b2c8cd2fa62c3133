/** Finds the space that a model takes up, to an eighth of a cell, as the baker does for Minecraft's. */
import type { Box } from '../../../../scripts/registry/definitions/common';
import type { CellQuad } from '../../../../scripts/registry/models/cell-model';
import { GRID, type Voxels } from '../data/shapes';

/** How far points are moved into a model and in from a quad's edges, in sixteenths, so that none is on a voxel's side. */
const INSET = 0.1;

/** Shares of the way along an edge, closer together than voxels are. */
function sharesAlong(from: readonly number[], to: readonly number[]): number[] {
  const length = Math.max(1, Math.hypot(to[0] - from[0], to[1] - from[1], to[2] - from[2]));
  const steps = Math.ceil(length / 1.9);
  return Array.from({ length: steps + 1 }, (_, i) => (INSET + ((length - 2 * INSET) * i) / steps) / length);
}

function markSurface(voxels: Voxels, { corners: [a, b, c, d], normal }: CellQuad): void {
  const inward = -INSET / Math.max(1, Math.hypot(normal[0], normal[1], normal[2]));
  const across = sharesAlong(a, b);
  for (const v of sharesAlong(b, c)) {
    for (const u of across) {
      const at = (i: number): number =>
        Math.floor(
          ((a[i] + (b[i] - a[i]) * u) * (1 - v) + (d[i] + (c[i] - d[i]) * u) * v + normal[i] * inward) / 2,
        );
      const [x, y, z] = [at(0), at(1), at(2)];
      if (Math.min(x, y, z) >= 0 && Math.max(x, y, z) < GRID) voxels[y * GRID + z] |= 1 << x;
    }
  }
}

/** A model may lack the faces that nobody sees, so a voxel is inside if the surface is on both sides along two axes. */
function fillInside(surface: Voxels): Voxels {
  const union = (first: number, step: number, count: number): number => {
    let bits = 0;
    for (let i = 0; i < count; i++) bits |= surface[first + i * step];
    return bits;
  };
  return surface.map((row, at) => {
    const [y, z] = [Math.floor(at / GRID), at % GRID];
    const alongX = row === 0 ? 0 : (2 << (31 - Math.clz32(row))) - (row & -row);
    const alongY = union(at, -GRID, y + 1) & union(at, GRID, GRID - y);
    const alongZ = union(at, -1, z + 1) & union(at, 1, GRID - z);
    return (alongX & alongY) | (alongX & alongZ) | (alongY & alongZ);
  });
}

/** A box for each run of voxels along x. What lies outside the cell is left out. */
export function modelBoxes(quads: readonly CellQuad[]): Box[] {
  const surface = new Uint8Array(GRID * GRID);
  for (const quad of quads) markSurface(surface, quad);
  const boxes: Box[] = [];
  fillInside(surface).forEach((row, at) => {
    const [y, z] = [2 * Math.floor(at / GRID), 2 * (at % GRID)];
    for (let start = 0, end = 0; start < GRID; start = ++end) {
      while ((row >> end) & 1) end++;
      if (end > start) boxes.push([2 * start, y, z, 2 * end, y + 2, z + 2]);
    }
  });
  return boxes;
}
