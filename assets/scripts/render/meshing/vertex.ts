/**
 * A block vertex is two 32-bit words, which the shader reads as four 16-bit numbers.
 *
 *   corner word                                  quad word, the same at all four corners
 *    0–14  offset from the cell: x, y, z          0–15  the cell's index in its chunk
 *   15     LOWERED or SWAYS                      16–18  face, or PLANT_FACE
 *   16–23  block light, sky light                19     TURNED
 *   24–25  openness: 0 in a crease, 3 on a flat  20–31  tile
 *   26–27  GLOWING, COARSE
 *   28–29  if COARSE, the chunk's x and z in its 2×2 region; otherwise which corner, which only the mesher reads
 *   30–31  zero; model-vertex.ts has the layout for which they are not
 *
 * Texture coordinates follow from the offset and the face. Every quad names its cell, so an edit can
 * find the quads to replace without any index beside the mesh.
 */
import { FACE_CORNERS } from '../../core/faces';
import type { VertexFormat } from '../../ports/frame';
import { cellOf, forEveryBlock } from '../../registry/blocks/block-table';
import { lookOf } from '../../registry/blocks/block-traits';
import { type FlatState, isModelled } from '../../registry/blocks/flat-block';
import type { Form } from '../../registry/definitions/block-definition';
import { isGrainTurned } from '../../registry/models/cell-model';

export const BLOCK_FORMAT: VertexFormat = {
  stride: 8,
  attributes: [{ name: 'a_packed', type: 'uint16', size: 4, offset: 0 }],
};

export const WORDS_PER_QUAD = 8;

/** The top of this quad is a water surface, which lies a little under the top of its cell; or a plant stands on one. */
export const LOWERED = 1 << 15;
/** The same bit in a solid mesh: the quad is of leaves, which the wind moves. */
export const SWAYS = LOWERED;
export const OPENNESS_SHIFT = 24;
export const CORNER_SHIFT = 28;
export const UNSHADED = 3 << OPENNESS_SHIFT;

/** The block gives off light, so it is drawn at full brightness. */
export const GLOWING = 1 << 26;
/** Offsets are whole blocks, not sixteenths, and the tile repeats. */
export const COARSE = 1 << 27;
export const REGION_SHIFT = 28;

export const FACE_SHIFT = 16;
export const PLANT_FACE = 6;
const TURNED = 1 << 19;
/** A plant is never turned, so its bit says that it is one of a string, which the wind bends as a whole. */
export const STACKED = TURNED;
export const TILE_SHIFT = 20;

export function packOffset(x: number, y: number, z: number): number {
  return x | (y << 5) | (z << 10);
}

/**
 * Levels 0 to 2 are all drawn as darkness. A corner takes the brightest cell that touches it, which is
 * at most two levels above the cell in front of the face, so a dark face needs no look at its neighbours.
 */
export const DARK_LEVELS = 2;

/** A light cell as bits of the corner word. */
export const LIGHT_BITS = new Int32Array(256).map((_, light) => {
  const sky = Math.max(0, (light >> 4) - DARK_LEVELS);
  const block = Math.max(0, (light & 15) - DARK_LEVELS);
  return (block << 16) | (sky << 20);
});

function quadWord(form: Form, { axis, tiles }: FlatState, face: number): number {
  return (
    (tiles[face] << TILE_SHIFT) |
    ((form === 'plant' ? PLANT_FACE : face) << FACE_SHIFT) |
    (isGrainTurned(axis, face) ? TURNED : 0)
  );
}

/** By `cell * 6 + face`: the quad word, less the cell's index. Models are not in it. It is replaced as it grows. */
export let QUAD_WORDS = new Int32Array(0);

forEveryBlock((block) => {
  if (isModelled(block)) return;
  const { id, form, looks } = block;
  const needed = ((cellOf(id, looks.length - 1) | 255) + 1) * 6;
  if (needed > QUAD_WORDS.length) {
    const grown = new Int32Array(needed);
    grown.set(QUAD_WORDS);
    QUAD_WORDS = grown;
  }
  for (let cell = id; cell < cellOf(id, looks.length); cell += 256) {
    const look = lookOf(cell);
    for (let face = 0; face < 6; face++) QUAD_WORDS[cell * 6 + face] = quadWord(form, look, face);
  }
});

/** More than any one cell's model has. */
const ROOM = 256 * 6;

/** A growing list of quads. `words` is replaced when it grows. */
export class QuadList {
  words: Int32Array = new Int32Array(2048 * WORDS_PER_QUAD);
  /** Words in use. */
  end = 0;

  get quadCount(): number {
    return this.end / WORDS_PER_QUAD;
  }

  /** Afterwards `ROOM` more quads can be written straight to `words`. */
  makeRoom(): Int32Array {
    const needed = this.end + ROOM * WORDS_PER_QUAD;
    if (needed > this.words.length) {
      const words = new Int32Array(needed + (this.end >> 1));
      words.set(this.words);
      this.words = words;
    }
    return this.words;
  }

  add(quad: number, first: number, second: number, third: number, fourth: number): void {
    const { end } = this;
    const words = end + WORDS_PER_QUAD > this.words.length ? this.makeRoom() : this.words;
    words[end] = first;
    words[end + 2] = second;
    words[end + 4] = third;
    words[end + 6] = fourth;
    words[end + 1] = words[end + 3] = words[end + 5] = words[end + 7] = quad;
    this.end = end + WORDS_PER_QUAD;
  }

  /** Adds one face of a box, given as two results of `packOffset`. `bits` go into every corner word. */
  addBoxFace(quad: number, face: number, low: number, high: number, bits: number): void {
    const picks = CORNER_PICKS;
    const flips = low ^ high;
    const base = low | bits;
    const i = face * 4;
    this.add(
      quad,
      base ^ (flips & picks[i]),
      base ^ (flips & picks[i + 1]),
      base ^ (flips & picks[i + 2]),
      base ^ (flips & picks[i + 3]),
    );
  }
}

/** By `face * 4 + corner`: the offset fields in which the corner is on a box's high side. */
const CORNER_PICKS = new Int32Array(24).map((_, i) => {
  const [x, y, z] = FACE_CORNERS[i >> 2][i & 3];
  return packOffset(x * 31, y * 31, z * 31);
});
