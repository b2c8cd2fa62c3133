import { AIR, BEDROCK } from '../../registry/blocks/standard-blocks';
import type { Chunk } from '../../voxel/chunk';
import { ScratchColumn } from '../../voxel/sections';
import type { Landscape } from '../landscape';
import { fillChunk, type TerrainGenerator } from '../terrain-generator';
import { DIRT, GRASS, STONE } from './ground';

export const FLAT_GROUND = 63;

export const FLAT_LANDSCAPE: Landscape = {
  isFlat: true,
  groundAt: () => FLAT_GROUND,
  waterAt: () => 0,
  surfaceAt: () => GRASS,
  isCaveMouth: () => false,
  canopyAt: () => AIR,
  treesIn: () => [],
  hutIn: () => null,
};

export class FlatGenerator implements TerrainGenerator {
  readonly landscape = FLAT_LANDSCAPE;
  private readonly column = new ScratchColumn(FLAT_GROUND + 1);

  constructor() {
    this.column.cells
      .fill(GRASS, 0, (FLAT_GROUND + 1) << 8)
      .fill(DIRT, 0, FLAT_GROUND << 8)
      .fill(STONE, 0, (FLAT_GROUND - 3) << 8)
      .fill(BEDROCK, 0, 256);
  }

  *generate(chunk: Chunk): Generator<void, void> {
    fillChunk(this.column, FLAT_GROUND + 1, chunk);
    yield;
  }
}
