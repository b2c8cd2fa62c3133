import { AIR, BEDROCK } from '../world/blocks';
import type { Chunk } from '../world/chunk';
import { ScratchColumn } from '../world/sections';
import { caveCeiling, Caves } from './caves';
import { DIRT, GRASS, layGround, scatterOres, STONE } from './ground';
import { Relief, SEA_LEVEL } from './relief';
import type { Seed } from './seed';
import { Vegetation } from './vegetation';

/** Saves hold only changed chunks, so a world must always be opened with the generator that made it. */
export const TERRAIN_VERSION = 1;

export const PRESETS = ['normal', 'flat'] as const;
export type Preset = (typeof PRESETS)[number];

/** Makes chunks as a pure function of seed and position, one at a time. */
export interface TerrainGenerator {
  /** Fills the blocks and octree of an empty chunk, pausing between slices of the work. */
  generate(chunk: Chunk): Generator<void, void>;
  /** Roughly the y of the ground, without making the chunk. */
  estimateGround(x: number, z: number): number;
}

export function createGenerator(seed: Seed, preset: Preset): TerrainGenerator {
  return preset === 'flat' ? new FlatGenerator() : new HillGenerator(seed);
}

/** Runs sliced work to its end. */
export function finish<T>(slices: Generator<void, T>): T {
  for (;;) {
    const slice = slices.next();
    if (slice.done) return slice.value;
  }
}

function store(column: ScratchColumn, height: number, chunk: Chunk): void {
  chunk.height = height;
  chunk.blocks.load(column.sections, height, AIR);
  chunk.octree.build(chunk.blocks);
}

const FLAT_GROUND = 63;

class FlatGenerator implements TerrainGenerator {
  private readonly column = new ScratchColumn();

  constructor() {
    this.column.cells
      .fill(GRASS, 0, (FLAT_GROUND + 1) << 8)
      .fill(DIRT, 0, FLAT_GROUND << 8)
      .fill(STONE, 0, (FLAT_GROUND - 3) << 8)
      .fill(BEDROCK, 0, 256);
  }

  *generate(chunk: Chunk): Generator<void, void> {
    store(this.column, FLAT_GROUND + 1, chunk);
    yield;
  }

  estimateGround(): number {
    return FLAT_GROUND;
  }
}

class HillGenerator implements TerrainGenerator {
  private readonly relief: Relief;
  private readonly caves: Caves;
  private readonly vegetation: Vegetation;
  private readonly salt: number;
  private readonly column = new ScratchColumn();
  private readonly grounds = new Uint8Array(256);
  private readonly ceilings = new Uint8Array(256);

  constructor(seed: Seed) {
    this.relief = new Relief(seed);
    this.caves = new Caves(seed);
    this.vegetation = new Vegetation(seed, this.relief, this.caves);
    this.salt = seed.salt('ground');
  }

  *generate(chunk: Chunk): Generator<void, void> {
    const { cx, cz } = chunk;
    const { cells } = this.column;
    const highestGround = this.survey(cx, cz);
    cells.fill(AIR);
    layGround(cells, this.grounds, this.salt, cx, cz);
    scatterOres(cells, this.salt, cx, cz);
    yield;

    this.caves.begin(cx, cz);
    for (let z = 0; z < 16; z += 4) {
      this.caves.carve(cells, this.ceilings, z);
      yield;
    }

    const highestCrown = this.vegetation.growTrees(cells, cx, cz);
    this.vegetation.growPlants(cells, this.grounds, cx, cz);
    store(this.column, Math.max(highestCrown, highestGround + 2, SEA_LEVEL + 1), chunk);
    yield;
  }

  estimateGround(x: number, z: number): number {
    return this.relief.broadHeight(x, z);
  }

  /** Fills `grounds` and `ceilings`, and returns the highest ground. */
  private survey(cx: number, cz: number): number {
    this.relief.prepare(cx, cz);
    let highest = 0;
    for (let column = 0; column < 256; column++) {
      const ground = this.relief.groundAt(cx * 16 + (column & 15), cz * 16 + (column >> 4));
      this.grounds[column] = ground;
      this.ceilings[column] = caveCeiling(ground);
      if (ground > highest) highest = ground;
    }
    return highest;
  }
}
