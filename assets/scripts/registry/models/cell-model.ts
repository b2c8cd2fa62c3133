/**
 * The quads that any cell is drawn with. They are worked out when first needed, and only once for all the blocks that
 * share a `model` or `shape`. A shared quad names its tile by a *slot*, which `tileInSlot` looks up for one cell.
 */

import { FACE_NAMES } from '../../core/faces';
import { describeState } from '../blocks/block-states';
import { type Block, BLOCKS } from '../blocks/block-table';
import { lookOf, shapeOf } from '../blocks/block-traits';
import type { BlockState } from '../definitions/common';
import { type ModelCorner, type Model, OWN_TILES, type Quad, type TilePoint } from '../definitions/model';
import { box, cross } from '../makers/model-makers';
import { tileOf } from '../tiles';
import { listQuads, nearestFace, normalOf, projectOnTile } from './quad-geometry';
import { tidyQuads } from './tidy-quads';

/** Slots 0 to 5 are the cell's tiles by face. `OWN_TILES` follow them, and then every tile of the atlas. */
const FIRST_OWN_SLOT = 6;
const FIRST_ATLAS_SLOT = FIRST_OWN_SLOT + OWN_TILES.length;

/** One side of a quad. */
export interface CellQuad {
  readonly corners: readonly ModelCorner[];
  readonly uvs: readonly TilePoint[];
  readonly slot: number;
  /** As `normalOf` gives it. */
  readonly normal: ModelCorner;
  /** The face of the cell that it lies on, where a neighbour can hide it, or −1. */
  readonly border: number;
  readonly isTwoSided: boolean;
  /** As the model says. In a cell that gives light, all glow if none says so. */
  readonly glows: boolean;
}

export function tileInSlot(cell: number, slot: number): number {
  return slot >= FIRST_ATLAS_SLOT ? slot - FIRST_ATLAS_SLOT : lookOf(cell).tiles[slot];
}

/** Blocks for which this is the same are drawn alike in the same state, but for their tiles. */
function sourceOf({ form, model, shape }: Block): unknown {
  return form === 'plant' ? form : (model ?? shape);
}

/** Remembers what `make` gives for a cell, for every cell with the same state and `source`. */
export function sharedByModel<T>(make: (cell: number) => T, source = sourceOf): (cell: number) => T {
  const bySource = new Map<unknown, Map<string, T>>();
  return (cell) => {
    const byState = bySource.get(source(BLOCKS[cell])) ?? new Map<string, T>();
    bySource.set(source(BLOCKS[cell]), byState);
    const state = JSON.stringify(describeState(cell));
    const made = byState.get(state) ?? make(cell);
    byState.set(state, made);
    return made;
  };
}

const sharedQuads = sharedByModel(buildQuads);
const quadsByCell = new Map<number, readonly CellQuad[]>();

/** A cell that stands alone. Fluid and wire, which follow their neighbours, are given as their shapes. */
export function quadsOf(cell: number): readonly CellQuad[] {
  let quads = quadsByCell.get(cell);
  if (!quads) quadsByCell.set(cell, (quads = sharedQuads(cell)));
  return quads;
}

/** Like `quadsOf`, for a caller that keeps the result in a smaller form. */
export function buildQuads(cell: number): CellQuad[] {
  const { form, model } = BLOCKS[cell];
  const state = describeState(cell);
  if (form === 'plant') return resolveModel(cross([0, 0, 0, 16, 16, 16], '#side'), state);
  return resolveModel(model ? model(state) : shapeOf(cell).map((bounds) => box(bounds)), state);
}

export function resolveModel(model: Model, { axis }: BlockState): CellQuad[] {
  const quads: CellQuad[] = [];
  for (const quad of tidyQuads(listQuads(model))) {
    const front = resolveQuad(quad, String(axis ?? 'y'));
    quads.push(front);
    if (quad.twoSided) quads.push(backOf(front));
  }
  return quads;
}

function resolveQuad({ corners, tile, uvs, twoSided = false, glows = false }: Quad, axis: string): CellQuad {
  const normal = normalOf(corners);
  const face = nearestFace(normal);
  const own = (OWN_TILES as readonly unknown[]).indexOf(tile);
  const slot = tile === undefined ? face : own >= 0 ? FIRST_OWN_SLOT + own : FIRST_ATLAS_SLOT + tileOf(tile);
  const points =
    uvs ?? projectOnTile(corners).map((point) => (isGrainTurned(axis, face) ? swap(point) : point));
  return { corners, uvs: points, slot, normal, border: borderOf(corners, face), isTwoSided: twoSided, glows };
}

/** Whether a face's tile lies on its side, so that the grain of a log or beam runs along its axis. */
export function isGrainTurned(axis: string, face: number): boolean {
  const faceAxis = FACE_NAMES[face][1];
  return axis === 'x' ? faceAxis !== 'x' : axis === 'z' && faceAxis === 'x';
}

function swap([u, v]: TilePoint): TilePoint {
  return [v, u];
}

function backOf(front: CellQuad): CellQuad {
  const reverse = <T>([a, b, c, d]: readonly T[]): T[] => [a, d, c, b];
  const corners = reverse(front.corners);
  const normal = normalOf(corners);
  return {
    ...front,
    corners,
    uvs: reverse(front.uvs),
    normal,
    border: borderOf(corners, nearestFace(normal)),
  };
}

function borderOf(corners: readonly ModelCorner[], face: number): number {
  const plane = face & 1 ? 0 : 16;
  for (let i = 0; i < 4; i++) {
    const corner = corners[i];
    const isOutside =
      Math.min(corner[0], corner[1], corner[2]) < 0 || Math.max(corner[0], corner[1], corner[2]) > 16;
    if (corner[face >> 1] !== plane || isOutside) return -1;
  }
  return face;
}
