import type { Chunk } from '../../voxel/chunk';
import { type Area, areaOfChunk, overlaps } from '../area';
import { FeatureLandscape } from '../features/feature-landscape';
import type { LandCells } from '../features/land-cells';
import type { Site } from '../features/site-plan';
import { StructureBuilder } from '../features/structures';
import type { TerrainGenerator } from '../terrain-generator';
import { buildHut } from '../v1/hut';
import { FAR_TILE_SIDE } from './far-model';

/** What a generator builds on its land: places, traders' huts and packs' structures. The land itself is not made. */
export class GeneratedBuilds {
  private readonly structures: StructureBuilder;

  constructor(
    private readonly generator: TerrainGenerator,
    cells: LandCells,
  ) {
    this.structures = new StructureBuilder(cells);
  }

  /** False if nothing is built in a tile. */
  mayBeIn(tx: number, tz: number): boolean {
    const { landscape, places } = this.generator;
    const [west, north] = [tx * FAR_TILE_SIDE, tz * FAR_TILE_SIDE];
    const area = { west, north, east: west + FAR_TILE_SIDE - 1, south: north + FAR_TILE_SIDE - 1 };
    for (let i = 0; i < 16; i++) if (landscape.hutIn(tx * 4 + (i & 3), tz * 4 + (i >> 2))) return true;
    return this.sitesIn(area).length > 0 || (places !== undefined && places.placesIn(area).length > 0);
  }

  /** Draws them in an empty chunk. Its octree is not kept true. */
  *draw(chunk: Chunk): Generator<void, void> {
    const { landscape, places } = this.generator;
    const hut = landscape.hutIn(chunk.cx, chunk.cz);
    if (hut) buildHut(chunk, hut);
    if (places) yield* places.build(chunk);
    const sites = this.sitesIn(areaOfChunk(chunk.cx, chunk.cz));
    for (let i = 0; i < sites.length; i++) yield* this.structures.build(chunk, sites[i]);
  }

  private sitesIn(area: Area): Site[] {
    const { landscape } = this.generator;
    const sites = landscape instanceof FeatureLandscape ? landscape.plan.sitesIn(area) : [];
    return sites.filter(({ isBuried, footprint }) => !isBuried && overlaps(footprint, area));
  }
}
