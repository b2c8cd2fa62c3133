import { FAR_TILE_SIDE } from '../../../worldgen/far/far-model';
import { mixPaints } from './paint';
import {
  BOTTOM,
  columnAt,
  OWN_BOTTOM,
  ROW,
  RUN,
  type RunGrid,
  SIDE_PAINT,
  SKY,
  TOP,
  TOP_PAINT,
} from './run-grid';

/** By level: the height of a layer is two to this power, in half blocks. */
const LAYER_SHIFTS = [0, 1, 2, 2, 3];
/** By level: of four columns, those that must be solid. A spire survives the first step, and a wall all of them. */
const LEAST_SOLID = [1, 1, 2, 2, 2];
/** How much more a run's own paint counts than that of a filled room. */
const OWN_WEIGHT = 32;

const QUARTERS = [0, 1, ROW, ROW + 1];

/** Makes each level of detail from the one before, by joining 2×2 columns. */
export class Coarsener {
  /** By layer, for the column in hand: a bit for each of the four that is solid, and the mean paints with weights. */
  private readonly solids = new Uint8Array(SKY);
  private readonly sides = new Int32Array(SKY);
  private readonly sideWeights = new Int32Array(SKY);
  private readonly tops = new Int32Array(SKY);
  private readonly topWeights = new Int32Array(SKY);
  private lowest = SKY;
  private highest = 0;

  /** `coarse` must have been cleared. */
  *run(fine: RunGrid, coarse: RunGrid): Generator<void, void> {
    const side = FAR_TILE_SIDE >> coarse.level;
    coarse.chunks = fine.chunks;
    for (let z = 0; z < side; z++) {
      const before = coarse.length;
      for (let x = 0; x < side; x++) this.join(fine, columnAt(2 * x, 2 * z), coarse, columnAt(x, z));
      if (coarse.length > before) yield;
    }
  }

  private join(fine: RunGrid, first: number, coarse: RunGrid, column: number): void {
    const shift = LAYER_SHIFTS[coarse.level];
    let floor = SKY;
    let surface = 0;
    let soil = 0;
    for (let quarter = 0; quarter < 4; quarter++) {
      const source = first + QUARTERS[quarter];
      if (fine.starts[source] === fine.ends[source]) continue;
      this.gather(fine, source, shift, 1 << quarter);
      floor = Math.min(floor, fine.floors[source]);
      surface = Math.max(surface, fine.surfaces[source]);
      soil ||= fine.soils[source];
    }
    if (floor === SKY) return;
    const half = 1 << (shift - 1);
    coarse.beginColumn(column, (floor >> shift) << shift, ((surface + half) >> shift) << shift, soil);
    this.addRuns(coarse, shift);
  }

  private gather({ runs, starts, ends }: RunGrid, source: number, shift: number, bit: number): void {
    const { solids, sides, sideWeights, tops, topWeights } = this;
    const half = 1 << (shift - 1);
    for (let at = starts[source], end = ends[source]; at < end; at += RUN) {
      const top = (runs[at + TOP] + half) >> shift || 1;
      // A run that is thinner than a layer still fills one.
      const bottom = Math.min((runs[at + BOTTOM] + half) >> shift, top - 1);
      const ownBottom = Math.min((runs[at + OWN_BOTTOM] + half) >> shift, top - 1);
      const paint = runs[at + SIDE_PAINT];
      for (let layer = bottom; layer < top; layer++) {
        const weight = layer < ownBottom ? 1 : OWN_WEIGHT;
        const before = sideWeights[layer];
        sides[layer] =
          before === 0 || paint === sides[layer] ? paint : mixPaints(sides[layer], before, paint, weight);
        sideWeights[layer] = before + weight;
        solids[layer] |= bit;
      }
      if (at + RUN === end || runs[at + RUN + BOTTOM] > runs[at + TOP]) {
        const before = topWeights[top - 1]++;
        tops[top - 1] =
          before === 0 ? runs[at + TOP_PAINT] : mixPaints(tops[top - 1], before, runs[at + TOP_PAINT], 1);
      }
      if (bottom < this.lowest) this.lowest = bottom;
      if (top > this.highest) this.highest = top;
    }
  }

  /** Leaves the layers empty for the next column. */
  private addRuns(coarse: RunGrid, shift: number): void {
    const { solids, sides, sideWeights, tops, topWeights } = this;
    const needsTwo = LEAST_SOLID[coarse.level] > 1;
    for (let layer = this.lowest; layer < this.highest; layer++) {
      const bits = solids[layer];
      if ((needsTwo ? bits & (bits - 1) : bits) !== 0) {
        const top = topWeights[layer] > 0 ? tops[layer] : sides[layer];
        coarse.add(layer << shift, (layer + 1) << shift, top, sides[layer]);
      }
      solids[layer] = sideWeights[layer] = topWeights[layer] = 0;
    }
    this.lowest = SKY;
    this.highest = 0;
  }
}
