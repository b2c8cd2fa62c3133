import { standardBlock } from '../../../../scripts/registry/blocks/standard-blocks';
import { hash } from '../../../../scripts/worldgen/seed';

const CORALS = [standardBlock('red_coral'), standardBlock('gold_coral'), standardBlock('violet_coral')];

/** Each square of this side has one colony at most, which stays inside it. */
const PLOT = 7;
const EMPTY_PLOTS = 3;

/** The shapes of a colony. The last is a cluster of pipes. */
const MOUND = 0;
const TABLE = 1;
const SHAPES = 3;
const TALLEST_TABLE = 7;

/** Colonies of coral. Each column works out its own part, so that chunks agree without seeing each other. */
export class Reefs {
  constructor(private readonly salt: number) {}

  /**
   * Builds a column's coral on the cell `bed`, at most `room` blocks high. Gives the blocks from the bed to the top of
   * it.
   */
  raise(cells: Uint8Array, bed: number, room: number, x: number, z: number): number {
    const plotX = Math.floor(x / PLOT);
    const plotZ = Math.floor(z / PLOT);
    const bits = hash(this.salt, plotX, plotZ);
    if ((bits & 15) < EMPTY_PLOTS) return 0;
    const dx = x - plotX * PLOT - 2 - ((bits >> 4) % 3);
    const dz = z - plotZ * PLOT - 2 - ((bits >> 8) % 3);
    const squared = dx * dx + dz * dz;
    if (squared > 5) return 0;

    const shape = (bits >> 12) % SHAPES;
    const size = (bits >> 16) & 1;
    let bottom = 0;
    let top: number;
    if (shape === MOUND) {
      top = 2 + size - ((squared + 1) >> 1) + (squared > 2 ? size : 0);
    } else if (shape === TABLE) {
      // Its top is counted from the surface, so that it is level over an uneven bed.
      top = room - ((bits >> 17) % 3);
      bottom = squared === 0 ? 0 : top - 1;
      if (squared > 2 + 3 * size || top < 2 || top > TALLEST_TABLE) return 0;
    } else {
      top = (dx + dz) & 1 ? Number(squared < 2) : 1 + (hash(bits, dx, dz) % (squared > 2 ? 2 : 5));
    }
    top = Math.min(top, room);
    for (let up = bottom; up < top; up++) cells[bed + (up << 8)] = CORALS[(bits >> 20) % CORALS.length];
    return Math.max(0, top);
  }
}
