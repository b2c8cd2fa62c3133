import type { CellSet } from '../../voxel/cell-set';
import { lightCorners } from './corners';
import {
  CENTRE,
  PADDED_CELL,
  PADDED_SLOT,
  PADDED_STEP,
  paddedRow,
  type Neighbourhood,
} from './neighbourhood';
import { CORNER_SHIFT, FACE_SHIFT, LIGHT_BITS, UNSHADED } from './vertex';

const UNLIT = ~(255 << 16);

/** By corner: the bits of a face's ring for the two cells beside it. A fully shaded corner has both opaque. */
const CREASES = new Int32Array([0x0a, 0x22, 0x88, 0xa0]);

/** By `y * 16 + z`: the padded cell at which a row starts. */
const ROW_STARTS = new Int32Array(256).map((_, row) => paddedRow(row >> 4, row & 15) * 18 + 1);

/**
 * Rewrites the light of detailed quads in place, to what the mesher would give them. A quad's own words say all that is
 * needed about the blocks around it, so no block is read and no quad moves.
 */
export class Relighter {
  constructor(private readonly neighbours: Neighbourhood) {}

  /** For the quads of `cells` between two offsets of `words`. False if there are none. */
  relight(words: Int32Array, start: number, end: number, { rows }: CellSet): boolean {
    const { light } = this.neighbours;
    const unlit = UNLIT;
    let found = false;
    for (let i = start; i < end; i += 8) {
      const quad = words[i + 1];
      if (((rows[(quad >> 4) & 255] >> (quad & 15)) & 1) === 0) continue;
      found = true;
      const a = words[i] & unlit;
      const b = words[i + 2] & unlit;
      const c = words[i + 4] & unlit;
      const d = words[i + 6] & unlit;
      let lit: number;
      // Only the faces of whole cubes number their corners, and a model's words are negative. The rest are lit evenly,
      // by their own cell.
      if ((a | b) >> CORNER_SHIFT <= 0) {
        lit = light[CENTRE][quad & 4095];
      } else {
        const face = (quad >> FACE_SHIFT) & 7;
        const front = ROW_STARTS[(quad >> 4) & 255] + (quad & 15) + PADDED_STEP[face];
        lit = light[PADDED_SLOT[front]][PADDED_CELL[front]];
        if (lit !== 0 && lit !== 0xf0) {
          const isOpen = a & UNSHADED && b & UNSHADED && c & UNSHADED && d & UNSHADED;
          const ring = isOpen ? 0 : creaseAt(a) | creaseAt(b) | creaseAt(c) | creaseAt(d);
          const corners = lightCorners(light, face, front, lit, ring);
          words[i] = a | (((corners >> ((a >> 25) & 24)) & 255) << 16);
          words[i + 2] = b | (((corners >> ((b >> 25) & 24)) & 255) << 16);
          words[i + 4] = c | (((corners >> ((c >> 25) & 24)) & 255) << 16);
          words[i + 6] = d | (((corners >> ((d >> 25) & 24)) & 255) << 16);
          continue;
        }
      }
      const bits = LIGHT_BITS[lit];
      words[i] = a | bits;
      words[i + 2] = b | bits;
      words[i + 4] = c | bits;
      words[i + 6] = d | bits;
    }
    return found;
  }
}

function creaseAt(corner: number): number {
  return corner & UNSHADED ? 0 : CREASES[corner >> CORNER_SHIFT];
}
