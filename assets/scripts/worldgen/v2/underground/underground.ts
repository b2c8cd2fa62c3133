import type { Chunk } from '../../../voxel/chunk';
import type { Area } from '../../area';
import type { Seed } from '../../seed';
import type { ChunkSurvey, Terrain } from '../terrain';

export class Underground {
  constructor(
    readonly seed: Seed,
    readonly terrain: Terrain,
  ) {}

  isCaveMouth(_x: number, _z: number): boolean {
    return false;
  }

  *carve(_cells: Uint8Array, _survey: ChunkSurvey, _clearings: readonly Area[]): Generator<void, void> {}

  *build(_chunk: Chunk): Generator<void, void> {}
}
