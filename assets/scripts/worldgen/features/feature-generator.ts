import type { LandTables } from '../../registry/land/land-tables';
import type { Chunk } from '../../voxel/chunk';
import { areaAround, areaOfChunk } from '../area';
import type { Seed } from '../seed';
import type { TerrainGenerator } from '../terrain-generator';
import { WIDEST_CROWN } from '../trees';
import type { FeatureLandscape } from './feature-landscape';
import type { LandCells } from './land-cells';
import { OreVeins } from './ores';
import { PlantBeds } from './plants';
import { StructureBuilder } from './structures';

/** Blocks round a world's spawn in which no plant or ore is put. */
const NO_PLANT_REACH = 2;

/**
 * Lays packs' structures, ores and plants over any preset's land. Saves hold only changed chunks, so what this folder
 * makes of a `LandTables` of one version must never change.
 */
export class FeatureGenerator {
  private readonly structures: StructureBuilder;
  private readonly ores: readonly OreVeins[];
  private readonly plants: readonly PlantBeds[];

  constructor(
    private readonly base: TerrainGenerator,
    private readonly landscape: FeatureLandscape,
    private readonly land: LandTables,
    seed: Seed,
    cells: LandCells,
  ) {
    this.structures = new StructureBuilder(cells);
    this.ores = land.ores.map((table, i) => new OreVeins(table, seed.salt(`ore ${i}`), cells));
    this.plants = land.plants.map((table, i) => new PlantBeds(table, seed.salt(`plant ${i}`), cells));
  }

  *generate(chunk: Chunk): Generator<void, void> {
    const { landscape, ores, plants } = this;
    const { spawn } = this.land;
    const clearings = landscape.clearingsIn(areaOfChunk(chunk.cx, chunk.cz, WIDEST_CROWN));
    const sites = landscape.plan.sitesIn(areaOfChunk(chunk.cx, chunk.cz));
    const spawnAreas = spawn ? [areaAround(spawn[0], spawn[1], NO_PLANT_REACH)] : [];
    const built = spawnAreas.concat(sites.map(({ footprint }) => footprint));
    const barren = built.concat(clearings);
    yield;
    yield* this.base.generate(chunk, clearings);

    const spots: number[][] = [];
    for (let i = 0; i < plants.length; i++) {
      spots.push(plants[i].chooseSpots(chunk, barren));
      yield;
    }
    for (let i = 0; i < sites.length; i++) yield* this.structures.build(chunk, sites[i]);
    for (let i = 0; i < ores.length; i++) {
      ores[i].scatter(chunk, built);
      yield;
    }
    for (let i = 0; i < plants.length; i++) plants[i].grow(chunk, spots[i]);
    chunk.octree.build(chunk.low);
  }
}
