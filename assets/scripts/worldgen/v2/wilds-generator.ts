import { AIR, BEDROCK, WATER } from '../../registry/blocks/standard-blocks';
import type { Chunk } from '../../voxel/chunk';
import { ScratchColumn } from '../../voxel/sections';
import type { Seed } from '../seed';
import { fillChunk, type TerrainGenerator } from '../terrain-generator';
import { STONE } from '../v1/ground';
import { SEA_LEVEL } from '../v1/relief';
import { ChunkSurvey, WILDS_HEIGHT } from './terrain';
import { WildsLandscape } from './wilds-landscape';

export class WildsGenerator implements TerrainGenerator {
  readonly landscape: WildsLandscape;
  private readonly column = new ScratchColumn(WILDS_HEIGHT);
  private readonly survey = new ChunkSurvey();

  constructor(seed: Seed) {
    this.landscape = new WildsLandscape(seed);
  }

  *generate(chunk: Chunk): Generator<void, void> {
    const { survey, landscape } = this;
    const { cells } = this.column;
    survey.cx = chunk.cx;
    survey.cz = chunk.cz;
    landscape.terrain.survey(survey);
    yield;
    cells
      .fill(AIR)
      .fill(WATER, 0, (SEA_LEVEL + 1) << 8)
      .fill(STONE, 0, survey.lowestGround << 8)
      .fill(BEDROCK, 0, 256);
    for (let i = 0; i < 256; i++) {
      const ground = survey.grounds[i];
      for (let y = survey.lowestGround; y < ground; y++) cells[(y << 8) | i] = STONE;
      cells[(ground << 8) | i] = landscape.surfaceAt(0, 0, ground);
    }
    yield;
    // STAGE underground
    // STAGE sea
    fillChunk(this.column, Math.max(survey.highestGround, SEA_LEVEL) + 1, chunk);
    // STAGE places
  }
}
