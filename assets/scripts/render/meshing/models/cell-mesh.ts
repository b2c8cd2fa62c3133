/**
 * A *cell mesh* is the model of one cell as vertices ready to copy, near and far. It is made when the cell is first
 * drawn, and is all that the worker learns of a model. It is one array of integers:
 *
 *   `NEAR`, `FAR`  eight offsets each: where the quads on each face of the cell start, then the other quads, then the end
 *   `FAR_CUBE`     1 if from afar it is a cube, which can be merged with its neighbours
 *   the quads      four corner words, the quad word, and for a quad on a face of the cell its *outline*
 */
import { DOWN } from '../../../core/faces';
import { describeState } from '../../../registry/blocks/block-states';
import { BLOCKS } from '../../../registry/blocks/block-table';
import { EMISSION, shapeOf } from '../../../registry/blocks/block-traits';
import { volumeOf } from '../../../registry/blocks/flat-block';
import { box } from '../../../registry/makers/model-makers';
import {
  buildQuads,
  type CellQuad,
  resolveModel,
  sharedByModel,
  tileInSlot,
} from '../../../registry/models/cell-model';
import { areaOf, boundsOf, nearestFace, rectangleFace } from '../../../registry/models/quad-geometry';
import { GLOWS, packModelCorner, wayOfLooking } from './model-vertex';
import { FACE_SHIFT, TILE_SHIFT } from '../vertex';

export const NEAR = 0;
export const FAR = 8;
export const FAR_CUBE = 16;
const FIRST_QUAD = 17;
export const QUAD_WORD = 4;
export const OUTLINE = 5;
export const QUAD_LENGTH = 6;

/** The tiles of every mesh that has been made here. */
export const TILES_ON_MODELS = new Set<number>();

/** The mesh of a cell that is not known yet. */
export const NO_MESH = new Int32Array(FIRST_QUAD);

/** A shape that fills this much of its cell, as stairs do, is a cube from afar. */
const CUBE_SHARE = 0.7;
/** In square sixteenths. Where the simple mesh begins, this is about twenty pixels of a phone. */
const LEAST_FAR_AREA = 40;
const MOST_FAR_QUADS = 8;

/**
 * The outline of a rectangle is its two lowest and two highest edges, six bits each, with the highest counted down from
 * 16. One rectangle then covers another if none of its four numbers is greater. Any other outline is negative.
 */
const SPARE_BITS = 0x820820;
const otherOutlines = new Map<string, number>();

export function covers(cover: number, outline: number): boolean {
  return (
    cover === outline ||
    cover === 0 ||
    ((cover | outline) >= 0 && (((outline | SPARE_BITS) - cover) & SPARE_BITS) === SPARE_BITS)
  );
}

function outlineOf({ corners, border }: CellQuad): number {
  if (border < 0) return 0;
  // The two axes that lie in the face.
  const s = border < 2 ? 1 : 0;
  const t = border < 4 ? 2 : 1;
  if (rectangleFace(corners) >= 0) {
    const bounds = boundsOf(corners);
    return bounds[s] | (bounds[t] << 6) | ((16 - bounds[s + 3]) << 12) | ((16 - bounds[t + 3]) << 18);
  }
  const points = corners.map((corner) => corner[s] * 17 + corner[t]);
  const key = points
    .filter((point, i) => points.indexOf(point) === i)
    .sort()
    .join();
  if (!otherOutlines.has(key)) otherOutlines.set(key, -1 - otherOutlines.size);
  return otherOutlines.get(key) as number;
}

/** Quads of the same area stay or go together, so that what is left is as symmetrical as the model. */
function largestQuads(quads: readonly CellQuad[]): CellQuad[] {
  // From afar, undersides are seen only at a grazing angle, so a narrow one is not missed.
  const areas = quads.map(({ corners, normal }) => {
    const area = areaOf(corners);
    return area < 128 && nearestFace(normal) === DOWN ? 0 : area;
  });
  const sorted = areas.slice().sort((a, b) => b - a);
  if (!(sorted[0] >= LEAST_FAR_AREA)) return [];
  const least = Math.min(LEAST_FAR_AREA, sorted[0] / 4);
  const tooMany = sorted[MOST_FAR_QUADS] ?? 0;
  return quads.filter((_, i) => areas[i] >= least && (areas[i] > tooMany || areas[i] === sorted[0]));
}

/** Its quad words hold slots in place of tiles, and 1 for a quad that the model says glows. */
interface Template {
  readonly near: Int32Array;
  readonly far: Int32Array;
  readonly hasGlowingParts: boolean;
}

const TEMPLATE_SLOT = 0xffff;
const TEMPLATE_GLOWS = 1 << TILE_SHIFT;

/** Eight offsets from its own first quad, then the quads. */
function packQuads(quads: readonly CellQuad[], isFar: boolean): Int32Array {
  const words = new Int32Array(8 + quads.length * QUAD_LENGTH);
  let at = 8;
  for (let group = 0; group < 7; group++) {
    for (let i = 0; i < quads.length; i++) {
      const quad = quads[i];
      if (quad.border !== (group < 6 ? group : -1)) continue;
      for (let corner = 0; corner < 4; corner++)
        words[at++] = packModelCorner(quad.corners[corner], quad.uvs[corner], isFar);
      words[at++] = quad.slot | (wayOfLooking(quad) << FACE_SHIFT) | (quad.glows ? TEMPLATE_GLOWS : 0);
      words[at++] = outlineOf(quad);
    }
    words[group + 1] = at - 8;
  }
  return words;
}

const templateOf = sharedByModel((cell): Template => {
  const quads = buildQuads(cell);
  return {
    near: packQuads(quads, false),
    far: packQuads(largestQuads(quads), true),
    hasGlowingParts: quads.some(({ glows }) => glows),
  };
});

const ownFarQuads = sharedByModel(
  (cell) =>
    packQuads(resolveModel(BLOCKS[cell].farModel?.(describeState(cell)) ?? [], describeState(cell)), true),
  ({ farModel }) => farModel,
);

let cubeQuads: Int32Array | undefined;

function isCubeFromAfar(cell: number): boolean {
  const { model, farModel, isTranslucent, mayGlow } = BLOCKS[cell];
  return !model && !farModel && !isTranslucent && !mayGlow && volumeOf(shapeOf(cell)) >= CUBE_SHARE;
}

function buildMesh(cell: number): Int32Array {
  const template = templateOf(cell);
  const isCube = isCubeFromAfar(cell);
  cubeQuads ??= packQuads(resolveModel(box([0, 0, 0, 16, 16, 16]), {}), true);
  const { near } = template;
  const far = isCube ? cubeQuads : BLOCKS[cell].farModel ? ownFarQuads(cell) : template.far;
  const mesh = new Int32Array(FIRST_QUAD + near[7] + far[7]);
  for (let i = 0; i < 8; i++) {
    mesh[NEAR + i] = FIRST_QUAD + near[i];
    mesh[FAR + i] = FIRST_QUAD + near[7] + far[i];
  }
  mesh[FAR_CUBE] = Number(isCube);
  mesh.set(near.subarray(8), mesh[NEAR]);
  mesh.set(far.subarray(8), mesh[FAR]);

  // A block with no light may still have parts that glow. One that has light glows only while it gives some.
  const isLit = EMISSION[cell] > 0 || !BLOCKS[cell].mayGlow;
  const glowsWhole = EMISSION[cell] > 0 && !template.hasGlowingParts;
  for (let at = FIRST_QUAD + QUAD_WORD; at < mesh.length; at += QUAD_LENGTH) {
    const word = mesh[at];
    const glows = glowsWhole || (isLit && (word & TEMPLATE_GLOWS) !== 0);
    const tile = tileInSlot(cell, word & TEMPLATE_SLOT);
    TILES_ON_MODELS.add(tile);
    mesh[at] = (tile << TILE_SHIFT) | (glows ? GLOWS << FACE_SHIFT : word & (15 << FACE_SHIFT));
  }
  return mesh;
}

/** The meshes that a mesher has, by cell. Like the block table, it only grows. */
export class CellMeshes {
  readonly known = new Map<number, Int32Array>();

  /** `find` supplies a mesh that is not known yet. If it gives `NO_MESH`, it is asked again the next time. */
  constructor(private readonly find: (cell: number) => Int32Array) {}

  of(cell: number): Int32Array {
    const known = this.known.get(cell);
    if (known !== undefined) return known;
    const mesh = this.find(cell);
    if (mesh !== NO_MESH) this.known.set(cell, mesh);
    return mesh;
  }
}

/** Those of the main thread, which has the packs' functions and so can make any. */
export const CELL_MESHES = new CellMeshes(buildMesh);
