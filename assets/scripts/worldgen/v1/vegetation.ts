import { AIR, standardBlock } from '../../registry/blocks/standard-blocks';
import { type Area, isInAny } from '../area';
import { hash, type Seed } from '../seed';
import { CROWN_RADIUS, drawTree } from '../trees';
import { DIRT, GRASS, SAND, SHORE_TOP, STONE } from './ground';
import type { HillLandscape } from './hill-landscape';
import { SEA_LEVEL } from './relief';

const TALL_GRASS = standardBlock('tall_grass');
const FERN = standardBlock('fern');
const REEDS = standardBlock('reeds');
const DRY_SHRUB = standardBlock('dry_shrub');
const CACTUS = standardBlock('cactus');
const CRYSTAL = standardBlock('crystal');
const FLOWERS = (['peony', 'marigold', 'bellflower'] as const).map(standardBlock);

/** Crystals grow on cave floors below this y. */
const CRYSTAL_TOP = 24;

/**
 * Trees and plants. Each chunk works out every tree that reaches into it, rooted there or not, and
 * draws its own part, so crowns are whole whatever order chunks are made in.
 */
export class Vegetation {
  private readonly salt: number;

  constructor(
    seed: Seed,
    private readonly landscape: HillLandscape,
  ) {
    this.salt = seed.salt('plants');
  }

  /** The relief must be prepared for the chunk. Returns the y above the highest crown. */
  growTrees(cells: Uint8Array, cx: number, cz: number, clearings: readonly Area[]): number {
    const { landscape } = this;
    let height = 0;
    const trees = landscape.treesIn(cx * 16 - CROWN_RADIUS, cz * 16 - CROWN_RADIUS, 16 + 2 * CROWN_RADIUS);
    for (const tree of trees) {
      const { x, z } = tree;
      if (isInAny(clearings, x, z)) continue;
      const ground = landscape.relief.groundAt(x, z);
      if (landscape.isCaveMouth(x, z, ground)) continue;
      drawTree(cells, tree, ground, cx, cz);
      if (x >> 4 === cx && z >> 4 === cz) cells[(ground << 8) | ((z & 15) << 4) | (x & 15)] = DIRT;
      height = Math.max(height, ground + tree.trunk + 3);
    }
    return height;
  }

  /** Nothing reaches more than three blocks above the ground. */
  growPlants(
    cells: Uint8Array,
    grounds: Uint8Array,
    cx: number,
    cz: number,
    clearings: readonly Area[],
  ): void {
    const isWooded = this.landscape.treeShare(cx * 16 + 8, cz * 16 + 8) > 0.3;
    for (let column = 0; column < 256; column++) {
      const ground = grounds[column];
      const soil = (ground << 8) | column;
      if (cells[soil + 256] !== AIR) continue;
      const x = cx * 16 + (column & 15);
      const z = cz * 16 + (column >> 4);
      const roll = hash(this.salt, x, z) & 1023;
      if (roll >= 176 || (clearings.length > 0 && isInAny(clearings, x, z))) continue;
      if (cells[soil] === GRASS) {
        // Flowers come in beds of one kind.
        const bed = hash(this.salt + 1, x >> 3, z >> 3) % 12;
        if (roll < 88) cells[soil + 256] = isWooded && roll < 40 ? FERN : TALL_GRASS;
        else if (bed < FLOWERS.length) cells[soil + 256] = FLOWERS[bed];
      } else if (cells[soil] === SAND && ground > SHORE_TOP + 1) {
        for (let y = 1; roll < 4 && y <= 2 + (roll & 1); y++) cells[soil + (y << 8)] = CACTUS;
        if (roll >= 4 && roll < 14) cells[soil + 256] = DRY_SHRUB;
      } else if (cells[soil] === SAND && ground === SEA_LEVEL) {
        if (hash(this.salt + 2, x >> 3, z >> 3) % 3 === 0) cells[soil + 256] = REEDS;
      }
    }
  }

  growCrystals(cells: Uint8Array, cx: number, cz: number): void {
    for (let attempt = 0; attempt < 2; attempt++) {
      const column = hash(this.salt + 3 + attempt, cx, cz) & 255;
      let index = column + 256;
      while (index < CRYSTAL_TOP << 8 && cells[index] !== AIR) index += 256;
      const isRoomy = cells[index] === AIR && cells[index + (6 << 8)] === AIR;
      if (isRoomy && cells[index - 256] === STONE) cells[index] = CRYSTAL;
    }
  }
}
