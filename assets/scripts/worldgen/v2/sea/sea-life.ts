import type { Area } from '../../area';
import type { Seed } from '../../seed';
import type { ChunkSurvey } from '../terrain';

export class SeaLife {
  constructor(readonly seed: Seed) {}

  grow(_cells: Uint8Array, _survey: ChunkSurvey, _clearings: readonly Area[]): void {}
}
