/** All that the glTF writer knows of how a block looks. */
import { FACE_CORNERS, FACE_NAMES } from '../../../scripts/core/faces';
import { BLOCKS } from '../../../scripts/registry/blocks/block-table';
import { fluidDepth, lookOf, shapeOf } from '../../../scripts/registry/blocks/block-traits';
import type { Box } from '../../../scripts/registry/definitions/common';

type Numbers = readonly number[];

export interface Quad {
  /** Counter-clockwise from outside, in cells from the cell's lowest corner. They need not lie along an axis. */
  readonly corners: readonly Numbers[];
  /** For each corner, its place in the tile, from 0 to 1, right and down. */
  readonly uvs: readonly Numbers[];
  readonly tile: number;
  /** The face of the cell that it lies on, where a neighbour can hide it, or −1. */
  readonly face: number;
  /** Whether it is drawn as a clear liquid, whatever its tile's alpha. */
  readonly isLiquid: boolean;
}

/** As the shader of blocks maps it. */
function uvOf([x, y, z]: Numbers, face: number, axis: string): Numbers {
  const faceAxis = FACE_NAMES[face][1];
  const uv = faceAxis === 'y' ? [x, z] : [[1 - z, z, 0, 0, x, 1 - x][face], 1 - y];
  return (axis === 'x' ? faceAxis !== 'x' : axis === 'z' && faceAxis === 'x') ? uv.reverse() : uv;
}

function crossedQuads(tile: number): Quad[] {
  return [0, 1].map((z) => {
    const corners = [
      [0, 0, z],
      [1, 0, 1 - z],
      [1, 1, 1 - z],
      [0, 1, z],
    ];
    return { corners, uvs: corners.map(([x, y]) => [x, 1 - y]), tile, face: -1, isLiquid: false };
  });
}

/** `isUnderItsLike` is whether the same block is above it, which fills a fluid's cell to the top. */
export function quadsOf(cell: number, isUnderItsLike: boolean): Quad[] {
  const { form, mayGlow } = BLOCKS[cell];
  const { tiles, axis } = lookOf(cell);
  if (form === 'none') return [];
  if (form === 'plant') return crossedQuads(tiles[0]);
  const isFluid = form === 'fluid';
  const boxes: readonly Box[] = isFluid
    ? [[0, 0, 0, 16, isUnderItsLike ? 16 : fluidDepth(cell), 16]]
    : shapeOf(cell);
  const quads: Quad[] = [];
  for (const box of boxes) {
    FACE_CORNERS.forEach((ends, face) => {
      const corners = ends.map((corner) => corner.map((end, i) => box[i + 3 * end] / 16));
      const isOuter = corners[0][face >> 1] === 1 - (face & 1);
      const uvs = corners.map((corner) => uvOf(corner, face, axis));
      quads.push({
        corners,
        uvs,
        tile: tiles[face],
        face: isOuter ? face : -1,
        isLiquid: isFluid && !mayGlow,
      });
    });
  }
  return quads;
}

/** Whether a cell hides the faces of a neighbour that lie against it. */
export function hides(cell: number, neighbour: number): boolean {
  const { form, id } = BLOCKS[cell];
  return (
    form === 'cube' ||
    (id === BLOCKS[neighbour].id && (form === 'glass' || form === 'leaves' || form === 'fluid'))
  );
}
