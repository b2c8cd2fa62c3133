import type { NoiseFunction2D } from 'simplex-noise';
import { AIR, blockId } from '../world/blocks';
import { caveCeiling, type Caves } from './caves';
import { DIRT, GRASS, SHORE_TOP, TREE_LINE } from './ground';
import type { Relief } from './relief';
import { hash, type Seed } from './seed';

interface Species {
  readonly log: number;
  readonly leaves: number;
  readonly shortestTrunk: number;
  /** The squared radius of each layer of the crown, from the bottom. The trunk ends two below its top. */
  readonly crown: readonly number[];
}

const OAK: Species = {
  log: blockId('log'),
  leaves: blockId('leaves'),
  shortestTrunk: 5,
  crown: [5, 8, 5, 4, 1],
};
const BIRCH: Species = {
  log: blockId('birch_log'),
  leaves: blockId('birch_leaves'),
  shortestTrunk: 6,
  crown: [2, 5, 4, 2, 1],
};
const PEACH: Species = {
  log: blockId('log'),
  leaves: blockId('blossom'),
  shortestTrunk: 4,
  crown: [10, 10, 5, 1],
};

const TALL_GRASS = blockId('tall_grass');
const FLOWERS = ['peony', 'marigold', 'bellflower'].map(blockId);

/** At most one tree grows in each square plot of this side. */
const PLOT = 6;
const CROWN_RADIUS = 3;

/**
 * Trees and plants. Each chunk works out every tree that reaches into it, rooted there or not, and
 * draws its own part, so crowns are whole whatever order chunks are made in.
 */
export class Vegetation {
  private readonly forests: NoiseFunction2D;
  private readonly groves: NoiseFunction2D;
  private readonly treeSalt: number;
  private readonly plantSalt: number;

  constructor(
    seed: Seed,
    private readonly relief: Relief,
    private readonly caves: Caves,
  ) {
    this.forests = seed.noise2D('forests');
    this.groves = seed.noise2D('groves');
    this.treeSalt = seed.salt('trees');
    this.plantSalt = seed.salt('plants');
  }

  /** `relief` must be prepared for the chunk. Returns the y above the highest crown. */
  growTrees(cells: Uint8Array, cx: number, cz: number): number {
    const west = cx * 16 - CROWN_RADIUS;
    const north = cz * 16 - CROWN_RADIUS;
    const side = 16 + 2 * CROWN_RADIUS;
    let height = 0;
    for (let plotZ = Math.floor(north / PLOT); plotZ * PLOT < north + side; plotZ++) {
      for (let plotX = Math.floor(west / PLOT); plotX * PLOT < west + side; plotX++) {
        const bits = hash(this.treeSalt, plotX, plotZ);
        const x = plotX * PLOT + (bits & 3);
        const z = plotZ * PLOT + ((bits >> 2) & 3);
        if (x < west || x >= west + side || z < north || z >= north + side) continue;
        const ground = this.rootHeight(x, z, ((bits >> 4) & 255) / 256);
        if (ground < 0) continue;
        const species = this.speciesAt(x, z, (bits >> 12) & 15);
        const top = ground + species.shortestTrunk + ((bits >> 16) % 3);
        drawTree(cells, species, x - cx * 16, z - cz * 16, ground, top, bits);
        height = Math.max(height, top + 3);
      }
    }
    return height;
  }

  growPlants(cells: Uint8Array, grounds: Uint8Array, cx: number, cz: number): void {
    for (let column = 0; column < 256; column++) {
      const soil = (grounds[column] << 8) | column;
      if (cells[soil] !== GRASS || cells[soil + 256] !== AIR) continue;
      const x = cx * 16 + (column & 15);
      const z = cz * 16 + (column >> 4);
      const roll = hash(this.plantSalt, x, z) & 255;
      if (roll < 22) {
        cells[soil + 256] = TALL_GRASS;
      } else if (roll < 44) {
        // Flowers come in beds of one kind.
        const bed = hash(this.plantSalt + 1, x >> 3, z >> 3) % 12;
        if (bed < FLOWERS.length) cells[soil + 256] = FLOWERS[bed];
      }
    }
  }

  /** The y of the grass that a tree here stands on, or −1 if none grows. `roll` is 0 to 1. */
  private rootHeight(x: number, z: number, roll: number): number {
    const density = this.forests(x / 170 + 6.2, z / 170 - 3.3) * 1.1 + 0.05;
    if (roll > Math.min(0.75, Math.max(0.04, density))) return -1;
    const ground = this.relief.groundAt(x, z);
    if (ground <= SHORE_TOP || ground > TREE_LINE) return -1;
    return caveCeiling(ground) === ground && this.caves.isHollow(x, ground, z) ? -1 : ground;
  }

  private speciesAt(x: number, z: number, roll: number): Species {
    const grove = this.groves(x / 110 - 7.7, z / 110 + 4.4) + (roll - 7.5) / 30;
    return grove > 0.48 ? PEACH : grove < -0.4 ? BIRCH : OAK;
  }
}

/** (x, z) is the trunk's place relative to the chunk, and `top` the y of its last log. */
function drawTree(
  cells: Uint8Array,
  species: Species,
  x: number,
  z: number,
  ground: number,
  top: number,
  salt: number,
): void {
  const { crown, leaves, log } = species;
  for (let leafZ = Math.max(0, z - CROWN_RADIUS); leafZ <= Math.min(15, z + CROWN_RADIUS); leafZ++) {
    for (let leafX = Math.max(0, x - CROWN_RADIUS); leafX <= Math.min(15, x + CROWN_RADIUS); leafX++) {
      const distance = (leafX - x) * (leafX - x) + (leafZ - z) * (leafZ - z);
      let index = ((top + 3 - crown.length) << 8) | (leafZ << 4) | leafX;
      for (let layer = 0; layer < crown.length; layer++, index += 256) {
        if (distance > crown[layer] || cells[index] !== AIR) continue;
        // Some leaves on the rim are missing, so that no two crowns are alike.
        const onRim = distance === crown[layer] && distance > 2;
        if (!onRim || hash(salt + layer, leafX - x, leafZ - z) % 3 !== 0) cells[index] = leaves;
      }
    }
  }
  if (x < 0 || x > 15 || z < 0 || z > 15) return;
  const column = (z << 4) | x;
  cells[(ground << 8) | column] = DIRT;
  for (let y = ground + 1; y <= top; y++) cells[(y << 8) | column] = log;
}
