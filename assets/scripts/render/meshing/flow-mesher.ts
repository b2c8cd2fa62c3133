import { FACE_CORNERS } from '../../core/faces';
import { EMISSION, fluidDepth, fluidIn, IS_FLUID, IS_OPAQUE } from '../../registry/blocks/block-traits';
import { CENTRE, type Neighbourhood, PADDED_STEP } from './neighbourhood';
import { GLOWING, LIGHT_BITS, packOffset, QUAD_WORDS, type QuadList, UNSHADED } from './vertex';

const ABOVE = PADDED_STEP[2];

/** Meshes any fluid but a plain source. Each corner is as high as the deepest fluid that touches it, so flows slope. */
export class FlowMesher {
  /** In sixteenths, by x + 2z. */
  private readonly heights = new Int32Array(4);
  private readonly corners = new Int32Array(4);

  constructor(
    private readonly neighbours: Neighbourhood,
    private readonly out: QuadList,
  ) {}

  /** `cell` is in the middle section, and `padded` the same cell with its margin. */
  mesh(cell: number, padded: number): void {
    const { neighbours, heights, corners } = this;
    const id = fluidIn(neighbours.ownCell(cell));
    const look = id * 6;
    // Water has no creases, so an openness of 0 tells the shader that it flows.
    const bits =
      LIGHT_BITS[neighbours.light[CENTRE][cell]] |
      (id === neighbours.ownCell(cell) ? 0 : UNSHADED) |
      (EMISSION[id] ? GLOWING : 0);
    let isMeasured = false;
    for (let face = 0; face < 6; face++) {
      const next = fluidIn(neighbours.lowAt(padded + PADDED_STEP[face]));
      if (IS_FLUID[next] !== 0 || (IS_OPAQUE[next] !== 0 && face !== 2)) continue;
      for (let i = 0; i < 4 && !isMeasured; i++)
        heights[i] = this.cornerHeight(padded + (i & 1) + (i >> 1) * 18);
      isMeasured = true;
      for (let i = 0; i < 4; i++) {
        const corner = FACE_CORNERS[face][i];
        corners[i] =
          packOffset(corner[0] * 16, corner[1] * heights[corner[0] + 2 * corner[2]], corner[2] * 16) | bits;
      }
      this.out.add(
        QUAD_WORDS[look + face] | (neighbours.level << 12) | cell,
        corners[0],
        corners[1],
        corners[2],
        corners[3],
      );
    }
  }

  /** The height of the fluid at a cell's north-west corner, in sixteenths. */
  private cornerHeight(southEast: number): number {
    const { neighbours } = this;
    let height = 0;
    for (let i = 0; i < 4; i++) {
      const padded = southEast - (i & 1) - (i >> 1) * 18;
      const cell = fluidIn(neighbours.cellAt(padded));
      if (IS_FLUID[cell] === 0) continue;
      if (IS_FLUID[fluidIn(neighbours.lowAt(padded + ABOVE))] !== 0) return 16;
      height = Math.max(height, fluidDepth(cell));
    }
    return height;
  }
}
