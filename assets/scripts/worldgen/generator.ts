import type { PlaceTables } from '../registry/land/places/place-tables';
import { FeatureGenerator } from './features/feature-generator';
import { FeatureLandscape } from './features/feature-landscape';
import type { LandCells } from './features/land-cells';
import { SitePlan } from './features/site-plan';
import { Seed } from './seed';
import type { TerrainGenerator } from './terrain-generator';
import { FlatGenerator } from './v1/flat-generator';
import { HillGenerator } from './v1/hill-generator';
import { SEA_LEVEL } from './v1/relief';
import { checkSpec, type Preset, type WorldSpec } from './world-spec';

type WildsMaker = (seed: Seed, places: PlaceTables | undefined, cells: LandCells) => TerrainGenerator;

let makeWilds: WildsMaker | null = null;

/** The generator of `wilds` is in the bundle of that name, which calls this as it runs. */
export function provideWilds(maker: WildsMaker): void {
  makeWilds = maker;
}

export function hasGenerator(preset: Preset): boolean {
  return preset !== 'wilds' || makeWilds !== null;
}

/**
 * The generator that a world names, which need not be the newest. If the spec has land tables, making a chunk needs
 * their `cells`, from `findLandCells`. The landscape does not.
 */
export function createGenerator(spec: WorldSpec, cells: LandCells = {}): TerrainGenerator {
  const { height, land } = spec;
  const base = createPresetGenerator(spec, cells);
  if (!land) return base;
  const seed = new Seed(spec.seed);
  const plan = new SitePlan(land, seed, { landscape: base.landscape, seaLevel: SEA_LEVEL, height });
  const landscape = new FeatureLandscape(base.landscape, plan);
  let features: FeatureGenerator | undefined;
  return {
    landscape,
    places: base.places,
    generate: (chunk) =>
      (features ??= new FeatureGenerator(base, landscape, land, seed, cells)).generate(chunk),
  };
}

/** The preset's own land with its places, but without the packs' ores, plants and structures. */
export function createPresetGenerator(spec: WorldSpec, cells: LandCells = {}): TerrainGenerator {
  const { preset, seed, land } = checkSpec(spec);
  if (preset === 'flat') return new FlatGenerator();
  if (preset !== 'wilds') return new HillGenerator(new Seed(seed));
  if (!makeWilds) throw new Error('The land of "wilds" is in a bundle that has not been loaded.');
  return makeWilds(new Seed(seed), land?.places, cells);
}
