import type { Chunk } from '../../../voxel/chunk';
import type { Area } from '../../area';
import type { PlaceFinder } from '../../place';
import type { Seed } from '../../seed';
import type { ChunkSurvey, Terrain } from '../terrain';

export class Underground {
  readonly mines: PlaceFinder = { kinds: ['mine'], placesIn: () => [], nearest: () => null };

  constructor(
    readonly seed: Seed,
    readonly terrain: Terrain,
    readonly places: PlaceFinder,
  ) {}

  isCaveMouth(_x: number, _z: number): boolean {
    return false;
  }

  *carve(_cells: Uint8Array, _survey: ChunkSurvey, _clearings: readonly Area[]): Generator<void, void> {}

  lootIn(_cx: number, _cz: number): never[] {
    return [];
  }

  *build(_chunk: Chunk): Generator<void, void> {}
}
