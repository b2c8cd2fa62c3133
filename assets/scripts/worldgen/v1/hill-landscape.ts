import type { NoiseFunction2D } from 'simplex-noise';
import { AIR } from '../../registry/blocks/standard-blocks';
import type { Hut, Landscape } from '../landscape';
import { hash, type Seed } from '../seed';
import type { Species, Tree } from '../trees';
import { caveCeiling, Caves } from './caves';
import { SHORE_TOP, surfaceOf, TREE_LINE, WARMTH_UNIT } from './ground';
import { DESERT_WARMTH, Relief, SEA_LEVEL } from './relief';
import { BIRCH, MAPLE, OAK, PEACH, PINE } from './species';

/** At most one tree grows in each square plot of this side. */
const PLOT = 7;
/** The share of plots with a tree: on a plain, in what counts as forest, and at most. */
const FEWEST_TREES = 0.035;
const FOREST = 0.4;
const MOST_TREES = 0.85;

/** One chunk in each square of this many a side may have a hut. */
const HUT_SPACING = 12;

export class HillLandscape implements Landscape {
  readonly relief: Relief;
  readonly caves: Caves;
  private readonly forests: NoiseFunction2D;
  private readonly groves: NoiseFunction2D;
  private readonly treeSalt: number;

  constructor(seed: Seed) {
    this.relief = new Relief(seed);
    this.caves = new Caves(seed);
    this.forests = seed.noise2D('forests');
    this.groves = seed.noise2D('groves');
    this.treeSalt = seed.salt('trees');
  }

  groundAt(x: number, z: number): number {
    return this.relief.broadHeight(x, z) | 0;
  }

  waterAt(): number {
    return SEA_LEVEL;
  }

  surfaceAt(x: number, z: number, ground: number): number {
    return surfaceOf(ground, this.relief.warmth(x, z) * WARMTH_UNIT);
  }

  isCaveMouth(x: number, z: number, ground: number): boolean {
    return caveCeiling(ground) === ground && this.caves.isHollow(x, ground, z);
  }

  canopyAt(x: number, z: number, ground: number): number {
    const isForest = bearsTrees(ground) && this.treeShare(x, z) > FOREST;
    return isForest ? this.speciesAt(x, z, ground, 0).leaves : AIR;
  }

  treesIn(west: number, north: number, side: number): Tree[] {
    const trees: Tree[] = [];
    for (let plotZ = Math.floor(north / PLOT); plotZ * PLOT < north + side; plotZ++) {
      for (let plotX = Math.floor(west / PLOT); plotX * PLOT < west + side; plotX++) {
        const salt = hash(this.treeSalt, plotX, plotZ);
        const x = plotX * PLOT + (salt & 3);
        const z = plotZ * PLOT + ((salt >> 2) & 3);
        if (x < west || x >= west + side || z < north || z >= north + side) continue;
        if (((salt >> 4) & 255) / 256 >= this.treeShare(x, z)) continue;
        const ground = this.groundAt(x, z);
        if (!bearsTrees(ground) || this.hutIn(x >> 4, z >> 4)) continue;
        const species = this.speciesAt(x, z, ground, (((salt >> 12) & 15) - 7.5) / 7.5);
        trees.push({ species, x, z, ground, trunk: species.shortestTrunk + ((salt >> 16) % 3), salt });
      }
    }
    return trees;
  }

  hutIn(cx: number, cz: number): Hut | null {
    const [squareX, squareZ] = [Math.floor(cx / HUT_SPACING), Math.floor(cz / HUT_SPACING)];
    const bits = hash(this.treeSalt + 1, squareX, squareZ);
    if (cx !== squareX * HUT_SPACING + (bits % 8) || cz !== squareZ * HUT_SPACING + ((bits >> 8) % 8))
      return null;
    const [x, z] = [cx * 16 + 8, cz * 16 + 8];
    const floor = this.groundAt(x, z);
    const isLevel = [0, 1, 2, 3].every(
      (i) => Math.abs(this.groundAt(x + (i & 1 ? 5 : -5), z + (i & 2 ? 5 : -5)) - floor) <= 1,
    );
    return isLevel && floor > SHORE_TOP + 1 && floor < TREE_LINE ? { x, z, floor } : null;
  }

  /** The share of plots that have a tree, which thins out towards a desert. */
  treeShare(x: number, z: number): number {
    const share = Math.max(FEWEST_TREES, this.forests(x / 310 + 6.2, z / 310 - 3.3) * 1.7 + 0.05);
    return Math.min(share, MOST_TREES, (DESERT_WARMTH - 0.03 - this.relief.warmth(x, z)) * 4);
  }

  /** `jitter` runs from −1 to 1, and mixes the species where their areas meet. */
  private speciesAt(x: number, z: number, ground: number, jitter: number): Species {
    const chill = (ground - 56) / 24 - this.relief.warmth(x, z) + jitter * 0.15;
    if (chill > 0.42) return PINE;
    const grove = this.groves(x / 190 - 7.7, z / 190 + 4.4) + jitter * 0.2;
    if (grove > 0.5) return chill > -0.2 ? MAPLE : PEACH;
    return grove < -0.42 ? BIRCH : OAK;
  }
}

function bearsTrees(ground: number): boolean {
  return ground > SHORE_TOP + 1 && ground < TREE_LINE - 3;
}
