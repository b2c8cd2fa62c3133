/**
 * The network of rivers. Junctions lie on a shaken grid, and each drains to a lower neighbour, so all water runs
 * downhill until it comes to the sea or to a lake with no way out. The land is shaped round this network afterwards.
 */
import type { NoiseFunction2D } from 'simplex-noise';
import { SIDE_X, SIDE_Z } from '../../../../../scripts/core/faces';
import { hash, type Seed } from '../../../../../scripts/worldgen/seed';
import { ramp, SEA_LEVEL } from '../../../../../scripts/worldgen/v1/relief';
import { GridCache } from '../grid-cache';
import { Waterway } from './waterway';

/** Blocks between junctions, which is also the side of a region. */
export const REGION_SIDE = 192;
/** Blocks by which a junction may lie off the grid. */
const SHAKE = 38;
/** Blocks by which a mountain range raises the floors of its valleys. */
const RANGE_RISE = 46;
/** Half the width of a river, by the number of junctions in the longest chain upstream. */
const HALF_WIDTHS = [2, 2.6, 4, 6];
const NO_OUTLET = -1;

export interface Junction {
  readonly x: number;
  readonly z: number;
  /** The height of the valley's floor, or of the sea bed. */
  readonly elevation: number;
  /** From 0 on a plain to 1 in the heart of a range. */
  readonly uplift: number;
  readonly salt: number;
}

const levelOf = ({ elevation }: Junction): number => Math.max(SEA_LEVEL, Math.floor(elevation));

export class Drainage {
  readonly junctions = new GridCache(5, (i, j) => this.makeJunction(i, j));
  /** The lake at each junction and the river that leaves it, if it has them. */
  readonly waterways = new GridCache(4, (i, j) => this.makeWaterways(i, j));
  private readonly outlets = new GridCache(5, (i, j) => this.findOutlet(i, j));
  private readonly salt: number;

  constructor(
    seed: Seed,
    private readonly noise: NoiseFunction2D,
  ) {
    this.salt = seed.salt('junctions');
  }

  private makeJunction(i: number, j: number): Junction {
    const { noise } = this;
    const salt = hash(this.salt, i, j);
    const land = noise(i / 15 + 17.3, j / 15 - 5.6) + 0.22 * noise(i / 4.3 - 40.2, j / 4.3 + 9.1) + 0.55;
    // Ranges follow the lines on which a noise is zero, so they form long chains with basins between them.
    const uplift = ramp(0.42, 0.06, Math.abs(noise(i / 12 + 63.7, j / 12 + 21.4))) * ramp(0, 0.35, land);
    const basin = land < 0 ? Math.max(-22, land * 90) : 2 + land * 13;
    return {
      x: i * REGION_SIDE + (salt % (2 * SHAKE)) - SHAKE,
      z: j * REGION_SIDE + ((salt >> 8) % (2 * SHAKE)) - SHAKE,
      elevation:
        SEA_LEVEL + basin + ((salt >> 16) & 255) * (1 / 64 + uplift / 12) + uplift * (RANGE_RISE - 16),
      uplift,
      salt,
    };
  }

  /** The side that a junction drains to. It is not always the steepest, or rivers on a slope would never meet. */
  private findOutlet(i: number, j: number): number {
    const { elevation, salt } = this.junctions.get(i, j);
    let outlet = NO_OUTLET;
    for (let side = 0, best = 0; side < 4 && elevation >= SEA_LEVEL; side++) {
      const drop = elevation - this.junctions.get(i + SIDE_X[side], j + SIDE_Z[side]).elevation;
      const pull = drop * (1 + (hash(salt, side, 0) & 3));
      if (pull <= best) continue;
      best = pull;
      outlet = side;
    }
    return outlet;
  }

  /** The number of junctions in the longest chain that drains into one, up to `most`. */
  private countUpstream(i: number, j: number, most: number): number {
    let longest = 0;
    for (let side = 0; side < 4 && longest < most; side++) {
      const outlet = this.outlets.get(i + SIDE_X[side], j + SIDE_Z[side]);
      if (outlet === NO_OUTLET || SIDE_X[outlet] !== -SIDE_X[side] || SIDE_Z[outlet] !== -SIDE_Z[side])
        continue;
      longest = Math.max(longest, 1 + this.countUpstream(i + SIDE_X[side], j + SIDE_Z[side], most - 1));
    }
    return longest;
  }

  /** The radius of the lake at a junction, or 0. A river always rises in one, if only a pool. */
  private lakeRadius(i: number, j: number): number {
    const { elevation, uplift, salt } = this.junctions.get(i, j);
    if (elevation < SEA_LEVEL) return 0;
    const bits = hash(salt, 0, 1);
    const size = ((bits >> 8) & 255) / 255;
    if (this.outlets.get(i, j) === NO_OUTLET) return 34 + 22 * size;
    const upstream = this.countUpstream(i, j, 2);
    if (upstream > 0 && bits % 5 === 0) return (24 + 20 * size) * (1 - 0.35 * uplift);
    const isSpring = upstream === 0 ? uplift > 0.3 && bits % 3 === 0 : upstream === 1;
    return isSpring ? 7 + 9 * size : 0;
  }

  private makeWaterways(i: number, j: number): Waterway[] {
    const from = this.junctions.get(i, j);
    const radius = this.lakeRadius(i, j);
    const found = radius > 0 ? [Waterway.lake(from.x, from.z, levelOf(from), radius)] : [];
    const outlet = this.outlets.get(i, j);
    const upstream = this.countUpstream(i, j, HALF_WIDTHS.length - 1);
    if (outlet === NO_OUTLET || (upstream === 0 && radius === 0)) return found;
    const [toI, toJ] = [i + SIDE_X[outlet], j + SIDE_Z[outlet]];
    const to = this.junctions.get(toI, toJ);
    // A river must be down to sea level before the coast, which lies somewhere short of a junction in the sea.
    const toRadius = to.elevation < SEA_LEVEL ? REGION_SIDE / 3 : this.lakeRadius(toI, toJ);
    const start = { x: from.x, z: from.z, level: levelOf(from), radius };
    const end = { x: to.x, z: to.z, level: levelOf(to), radius: toRadius };
    return found.concat(Waterway.river(start, end, HALF_WIDTHS[upstream], from.salt));
  }
}
