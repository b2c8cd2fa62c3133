import type { PlaceTables } from '../../registry/land/places/place-tables';
import type { Chunk } from '../../voxel/chunk';
import type { Area } from '../area';
import type { LandCells } from '../features/land-cells';
import type { Loot } from '../landscape';
import type { Place, PlaceFinder, Resident } from '../place';
import type { Seed } from '../seed';
import type { ChunkSurvey, Terrain } from '../v2/terrain';

export class Places implements PlaceFinder {
  readonly kinds: readonly string[] = [];
  constructor(_terrain: Terrain, _seed: Seed, _added?: PlaceTables, _cells: LandCells = {}) {}
  placesIn(_area: Area): Place[] {
    return [];
  }
  nearest(_kind: string, _x: number, _z: number): Place | null {
    return null;
  }
  roughClearingsIn(_area: Area): Area[] {
    return [];
  }
  *prepare(_area: Area): Generator<void, void> {}
  clearingsIn(_area: Area): Area[] {
    return [];
  }
  *build(_chunk: Chunk, _survey?: ChunkSurvey): Generator<void, boolean> {
    return false;
  }
  lootIn(_cx: number, _cz: number): Loot[] {
    return [];
  }
  residentsIn(_cx: number, _cz: number): Resident[] {
    return [];
  }
}
