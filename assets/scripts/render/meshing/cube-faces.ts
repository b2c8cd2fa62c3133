/**
 * The faces of whole cubes in a detailed mesh. They are first listed a row at a time, and then all turned into quads by
 * one loop, since a row has only two or three of them and without JIT a call costs as much as a quad.
 */
import { EMISSION } from '../../registry/blocks/block-traits';
import { CORNER_WORDS, lightCorners } from './corners';
import { CENTRE, type Neighbourhood, PADDED_CELL, PADDED_SLOT, PADDED_STEP } from './neighbourhood';
import { GLOWING, LIGHT_BITS, LOWERED, QUAD_WORDS, type QuadList, WORDS_PER_QUAD } from './vertex';

/**
 * An entry of the list is a row mask of the cells that show one face, plus their padded row and that face. Its lowest
 * bit is set if the quads are to be `LOWERED`, or to sway.
 */
export const ENTRY_ROW_SHIFT = 17;
export const ENTRY_FACE_SHIFT = 26;
export const ENTRY_MOVES = 1;

/** Each row may have every face of three kinds: opaque cubes, leaves and glass. */
const MOST_ENTRIES = 256 * 6 * 3;
const MOST_ROW_WORDS = 16 * WORDS_PER_QUAD;

/** By face: the step in padded rows to the row in front. */
const FRONT_ROW = [0, 0, 18, -18, 1, -1];

const FULL_SKY_BITS = LIGHT_BITS[0xf0];

/** By a row's 16 bits: the x of its last cell. */
const LAST_CELL = new Uint8Array(1 << 16);
for (let x = 0; x < 16; x++) LAST_CELL.fill(x, 1 << x, 2 << x);

export class CubeFaces {
  readonly entries = new Int32Array(MOST_ENTRIES);
  count = 0;

  /** `opaque` are the row masks of the section that `neighbours` is bound to. */
  constructor(
    private readonly neighbours: Neighbourhood,
    private readonly opaque: Int32Array,
    private readonly out: QuadList,
  ) {}

  /** Appends a quad for each listed face, and empties the list. */
  flush(): void {
    const { entries, count, opaque, out } = this;
    const { light, high, level } = this.neighbours;
    const blocks = this.neighbours.blocks[CENTRE];
    const [firsts, seconds, thirds, fourths] = CORNER_WORDS;
    const lastCell = LAST_CELL;
    const levelBits = level << 12;
    const quadWords = QUAD_WORDS;
    const emission = EMISSION;
    let { words, end } = out;
    let limit = words.length - MOST_ROW_WORDS;
    let before = 0;
    let middle = 0;
    let after = 0;
    let frontLight = light[CENTRE];
    let frontFirst = 0;
    for (let i = 0; i < count; i++) {
      if (end > limit) {
        out.end = end;
        words = out.makeRoom();
        limit = words.length - MOST_ROW_WORDS;
      }
      const entry = entries[i];
      const face = entry >> ENTRY_FACE_SHIFT;
      const row = (entry >> ENTRY_ROW_SHIFT) & 511;
      const bits = entry & ENTRY_MOVES ? LOWERED : 0;
      const rowStart = row * 18 + 1;
      const first = PADDED_CELL[rowStart];
      const faceStart = face << 9;
      // The padded cell in front of the row's first. Unless the face looks along x, all those in front are one row.
      const front = rowStart + PADDED_STEP[face];
      const isAlongX = face < 2;
      if (!isAlongX) {
        const frontRow = row + FRONT_ROW[face];
        const across = face < 4 ? 1 : 18;
        before = opaque[frontRow - across];
        middle = opaque[frontRow] << 3;
        after = opaque[frontRow + across] << 6;
        frontLight = light[PADDED_SLOT[front]];
        frontFirst = PADDED_CELL[front];
      }

      let mask = (entry >> 1) & 65535;
      do {
        const x = lastCell[mask];
        mask ^= 1 << x;
        let ring: number;
        let lit: number;
        if (isAlongX) {
          const shift = face ? x : x + 2;
          const bit = 1 << shift;
          ring =
            ((bit & opaque[row - 19]) |
              ((bit & opaque[row - 18]) << 1) |
              ((bit & opaque[row - 17]) << 2) |
              ((bit & opaque[row - 1]) << 3) |
              ((bit & opaque[row + 1]) << 5) |
              ((bit & opaque[row + 17]) << 6) |
              ((bit & opaque[row + 18]) << 7) |
              ((bit & opaque[row + 19]) << 8)) >>
            shift;
          lit = light[PADDED_SLOT[front + x]][PADDED_CELL[front + x]];
        } else {
          ring = ((before >> x) & 7) | ((middle >> x) & 0x38) | ((after >> x) & 0x1c0);
          lit = frontLight[frontFirst | x];
        }

        const cell = first | x;
        const look = high ? blocks[cell] | (high[cell] << 8) : blocks[cell];
        const template = faceStart | ring;
        let own = emission[look] ? bits | GLOWING : bits;
        if (!lit || lit === 0xf0) {
          // Dark, or under open sky with no lamp near: no neighbour can change the corners.
          if (lit) own |= FULL_SKY_BITS;
          words[end] = own | firsts[template];
          words[end + 2] = own | seconds[template];
          words[end + 4] = own | thirds[template];
          words[end + 6] = own | fourths[template];
        } else {
          const corners = lightCorners(light, face, front + x, lit, ring);
          // A word's own corner number, times eight, picks its byte.
          let word = firsts[template];
          words[end] = own | word | (((corners >> ((word >> 25) & 24)) & 255) << 16);
          word = seconds[template];
          words[end + 2] = own | word | (((corners >> ((word >> 25) & 24)) & 255) << 16);
          word = thirds[template];
          words[end + 4] = own | word | (((corners >> ((word >> 25) & 24)) & 255) << 16);
          word = fourths[template];
          words[end + 6] = own | word | (((corners >> ((word >> 25) & 24)) & 255) << 16);
        }
        words[end + 1] =
          words[end + 3] =
          words[end + 5] =
          words[end + 7] =
            cell | (levelBits | quadWords[face + look * 6]);
        end += 8;
      } while (mask);
    }
    out.end = end;
    this.count = 0;
  }
}
