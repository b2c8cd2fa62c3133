/** The `wilds` land of terrain 2. docs/worldgen.md says how its parts fit together. */
import type { PlaceTables } from '../../../scripts/registry/land/places/place-tables';
import type { Chunk } from '../../../scripts/voxel/chunk';
import type { Place } from '../../../scripts/voxel/coordinates';
import { ScratchColumn } from '../../../scripts/voxel/sections';
import { type Area, areaOfChunk, isInAny } from '../../../scripts/worldgen/area';
import type { LandCells } from '../../../scripts/worldgen/features/land-cells';
import { Places } from '../places/places';
import type { Seed } from '../../../scripts/worldgen/seed';
import { fillChunk, type TerrainGenerator } from '../../../scripts/worldgen/terrain-generator';
import { WIDEST_CROWN } from '../../../scripts/worldgen/trees';
import { layBulk, laySkin } from './land/ground';
import { LandSurvey } from './land/land-survey';
import { layWaterfalls, setFlowing } from './land/waterfalls';
import { WildsTerrain } from './land/wilds-terrain';
import { SeaLife } from './sea/sea-life';
import { findWildsSpawn } from './spawn/wilds-spawn';
import { WILDS_HEIGHT } from '../../../scripts/worldgen/v2/terrain';
import { Underground } from './underground/underground';
import { drawWildTree } from './vegetation/draw-tree';
import { growPlants, TALLEST_PLANT } from './vegetation/plants';
import { WildsLandscape } from './wilds-landscape';

interface Plans {
  readonly digest: string;
  readonly terrain: WildsTerrain;
  readonly places: Places;
}

let lastPlans: Plans | undefined;

/**
 * The search for the spawn, the rules and the chunk jobs each make a generator of the same world. They share its plans,
 * which only remember pure functions, so that each village is sited and laid out once.
 */
function plansFor(seed: Seed, addedPlaces?: PlaceTables, cells?: LandCells): Plans {
  if (!addedPlaces && lastPlans?.digest === seed.digest) return lastPlans;
  const terrain = new WildsTerrain(seed);
  const plans = { digest: seed.digest, terrain, places: new Places(terrain, seed, addedPlaces, cells) };
  lastPlans = addedPlaces ? undefined : plans;
  return plans;
}

export class WildsGenerator implements TerrainGenerator {
  readonly landscape: WildsLandscape;
  readonly places: Places;
  private readonly underground: Underground;
  private readonly seaLife: SeaLife;
  private readonly plantSalt: number;
  /** Made for the first chunk, since many generators are asked only for their landscape. */
  private scratch?: { column: ScratchColumn; survey: LandSurvey };

  /** `addedPlaces` are those of packs, and `cells` has the blocks that they name. */
  constructor(seed: Seed, addedPlaces?: PlaceTables, cells?: LandCells) {
    const { terrain, places } = plansFor(seed, addedPlaces, cells);
    this.places = places;
    this.underground = new Underground(seed, terrain, this.places);
    this.seaLife = new SeaLife(seed);
    this.landscape = new WildsLandscape(seed, terrain, this.places, this.underground);
    this.plantSalt = seed.salt('plants');
  }

  findSpawn(): Place {
    return findWildsSpawn(this.landscape);
  }

  *generate(chunk: Chunk, barren: readonly Area[] = []): Generator<void, void> {
    const { cx, cz } = chunk;
    const { column, survey } = (this.scratch ??= {
      column: new ScratchColumn(WILDS_HEIGHT),
      survey: new LandSurvey(),
    });
    const { cells } = column;
    const withinCrowns = areaOfChunk(cx, cz, WIDEST_CROWN);
    yield* this.places.prepare(withinCrowns);
    const clearings = this.places.clearingsIn(withinCrowns).concat(barren);

    yield* survey.take(this.landscape.terrain, cx, cz);
    layBulk(cells, survey);
    for (let first = 0; first < 256; first += 128) {
      laySkin(cells, survey, first, first + 128);
      yield;
    }
    yield* this.underground.carve(cells, survey);
    this.seaLife.grow(cells, survey, clearings);
    this.landscape.boulders.lay(cells, survey, clearings);
    const waterfalls = layWaterfalls(cells, survey);
    yield;

    let height = Math.max(survey.highestGround, survey.highestWater) + TALLEST_PLANT + 1;
    for (const { top } of waterfalls) height = Math.max(height, top + 1);
    for (const tree of this.landscape.woods.treesIn(
      withinCrowns.west,
      withinCrowns.north,
      16 + 2 * WIDEST_CROWN,
    ))
      if (!isInAny(clearings, tree.x, tree.z)) height = Math.max(height, drawWildTree(cells, tree, cx, cz));
    yield;
    growPlants(cells, survey, this.plantSalt, clearings, barren);
    fillChunk(column, Math.min(WILDS_HEIGHT, height), chunk);
    chunk.measureHeight(chunk.height);
    setFlowing(chunk, waterfalls);
    yield;
    yield* this.underground.build(chunk);
    yield* this.places.build(chunk, survey);
  }
}
