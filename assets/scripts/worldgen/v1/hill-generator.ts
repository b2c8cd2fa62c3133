/** The `normal` land of terrain 1. Saves hold only changed chunks, so what this folder makes must never change. */

import { AIR } from '../../registry/blocks/standard-blocks';
import type { Chunk } from '../../voxel/chunk';
import { DEFAULT_HEIGHT } from '../../voxel/coordinates';
import { ScratchColumn } from '../../voxel/sections';
import type { Area } from '../area';
import type { Seed } from '../seed';
import { fillChunk, type TerrainGenerator } from '../terrain-generator';
import { caveCeiling } from './caves';
import { GroundPlan, layGround, scatterOres, WARMTH_UNIT } from './ground';
import { HillLandscape } from './hill-landscape';
import { buildHut } from './hut';
import { SEA_LEVEL } from './relief';
import { Vegetation } from './vegetation';

export class HillGenerator implements TerrainGenerator {
  readonly landscape: HillLandscape;
  private readonly vegetation: Vegetation;
  private readonly salt: number;
  private readonly column = new ScratchColumn(DEFAULT_HEIGHT);
  private readonly plan = new GroundPlan();
  private readonly ceilings = new Uint8Array(256);

  constructor(seed: Seed) {
    this.landscape = new HillLandscape(seed);
    this.vegetation = new Vegetation(seed, this.landscape);
    this.salt = seed.salt('ground');
  }

  *generate(chunk: Chunk, clearings: readonly Area[] = []): Generator<void, void> {
    const { cx, cz } = chunk;
    const { cells } = this.column;
    const highestGround = this.survey(cx, cz);
    yield;
    cells.fill(AIR);
    layGround(cells, this.plan, this.salt, cx, cz);
    scatterOres(cells, this.salt, cx, cz);
    yield;

    this.landscape.caves.begin(cx, cz);
    for (let quarter = 0; quarter < 4; quarter++) {
      this.landscape.caves.carve(cells, this.ceilings, (quarter & 1) * 8, (quarter >> 1) * 8);
      yield;
    }

    const highestCrown = this.vegetation.growTrees(cells, cx, cz, clearings);
    this.vegetation.growPlants(cells, this.plan.heights, cx, cz, clearings);
    this.vegetation.growCrystals(cells, cx, cz);
    fillChunk(this.column, Math.max(highestCrown, highestGround + 4, SEA_LEVEL + 1), chunk);
    const hut = this.landscape.hutIn(cx, cz);
    if (hut) buildHut(chunk, hut);
    yield;
  }

  /** Fills `plan` and `ceilings`, and returns the highest ground. */
  private survey(cx: number, cz: number): number {
    const { relief } = this.landscape;
    const { heights, warmths } = this.plan;
    relief.prepare(cx, cz);
    // Warmth changes slowly, so the chunk's corners are enough.
    const [northWest, northEast, southWest, southEast] = [0, 1, 2, 3].map(
      (corner) => (relief.warmth((cx + (corner & 1)) * 16, (cz + (corner >> 1)) * 16) * WARMTH_UNIT) | 0,
    );
    let highest = 0;
    for (let z = 0, column = 0; z < 16; z++) {
      const west = northWest * (16 - z) + southWest * z;
      const east = northEast * (16 - z) + southEast * z;
      for (let x = 0; x < 16; x++, column++) {
        const ground = relief.groundAt(cx * 16 + x, cz * 16 + z);
        heights[column] = ground;
        warmths[column] = (west * (16 - x) + east * x) >> 8;
        this.ceilings[column] = caveCeiling(ground);
        if (ground > highest) highest = ground;
      }
    }
    return highest;
  }
}
