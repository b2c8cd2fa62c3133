/** All that the glTF writer knows of how a block looks. */
import { BLOCKS, findBlock } from '../../../scripts/registry/blocks/block-table';
import { EMISSION, fluidDepth } from '../../../scripts/registry/blocks/block-traits';
import { displayBoxes } from '../../../scripts/registry/blocks/displays';
import { box } from '../../../scripts/registry/makers/model-makers';
import {
  type CellQuad,
  quadsOf,
  resolveModel,
  tileInSlot,
} from '../../../scripts/registry/models/cell-model';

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
  readonly isTwoSided: boolean;
  readonly glows: boolean;
}

function listCellQuads(cell: number, isUnderItsLike: boolean): readonly CellQuad[] {
  const { form } = BLOCKS[cell];
  if (form === 'none') return [];
  if (form !== 'fluid') return quadsOf(cell);
  return resolveModel(box([0, 0, 0, 16, isUnderItsLike ? 16 : fluidDepth(cell), 16]), {});
}

/** `isUnderItsLike` is whether the same block is above it, which fills a fluid's cell to the top. */
export function facesOf(cell: number, isUnderItsLike: boolean): Quad[] {
  const { form, mayGlow } = BLOCKS[cell];
  const quads = listCellQuads(cell, isUnderItsLike);
  const glowsInPart = quads.some(({ glows }) => glows);
  const inCells = (point: Numbers): Numbers => point.map((sixteenths) => sixteenths / 16);
  // The back of a two-sided quad follows its front. It is dropped, since a ray tracer would shade one with the other.
  let twoSided = 0;
  return quads
    .filter(({ isTwoSided }) => !isTwoSided || twoSided++ % 2 === 0)
    .map(({ corners, uvs, slot, border, isTwoSided, glows }) => ({
      corners: corners.map(inCells),
      uvs: uvs.map(inCells),
      tile: tileInSlot(cell, slot),
      face: isTwoSided ? -1 : border,
      isLiquid: form === 'fluid' && !mayGlow,
      isTwoSided,
      glows: EMISSION[cell] > 0 && (glows || !glowsInPart),
    }));
}

/** A block that a pot or a shelf shows, shrunk into its place. Other items have no faces. */
export function shownFaces(holder: number, slot: number, name: string): Quad[] {
  const [place, block] = [displayBoxes(holder)[slot], findBlock(name)];
  if (!place || block === undefined) return [];
  const shrink = (corner: Numbers): Numbers =>
    corner.map((share, axis) => (place[axis] + share * (place[axis + 3] - place[axis])) / 16);
  return facesOf(block, false).map((quad) => ({ ...quad, corners: quad.corners.map(shrink), face: -1 }));
}

/** Whether a cell hides the faces of a neighbour that lie against it. */
export function hides(cell: number, neighbour: number): boolean {
  const { form, id, isTranslucent } = BLOCKS[cell];
  return (
    form === 'cube' ||
    (isTranslucent && cell === neighbour) ||
    (id === BLOCKS[neighbour].id && (form === 'glass' || form === 'leaves' || form === 'fluid'))
  );
}
