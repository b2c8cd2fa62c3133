/** The kinds of country, as data. Each region of the world is of one kind. */
import type { Biome } from '../../../../../scripts/registry/land/biomes';
import { ROCKS } from '../../../../../scripts/worldgen/v2/strata';

/** The least and the most. */
export type Range = readonly [number, number];

/** Towers of rock that stand on the ground. */
export interface CragStyle {
  /** The share of plots that have one. */
  readonly share: number;
  readonly radius: Range;
  readonly height: Range;
  /** The share of the height by which the top is rounded. */
  readonly dome: number;
  /** The share of them that are arches. */
  readonly arches: number;
}

export interface Landform {
  readonly biome: Biome;
  /** A place in `ROCKS`. */
  readonly rock: number;
  /** The height of the hill or the peak in its middle. */
  readonly rise: Range;
  /** Whether that is a pointed peak with spurs, and not a round hill. */
  readonly isPeak?: boolean;
  /** The share of the ground that woods cover, roughly. */
  readonly woods: number;
  readonly crags?: CragStyle;
}

// prettier-ignore
type LandformName =
  | 'sea' | 'islets' | 'meadow' | 'woods' | 'bamboo' | 'terraces' | 'karst' | 'redRock' | 'pillars' | 'foothill' | 'peak';

// prettier-ignore
export const LANDFORMS: Record<LandformName, Landform> = {
  sea: { biome: 'grassland', rock: ROCKS.limestone, rise: [0, 0], woods: 0.2 },
  islets: {
    biome: 'grassland', rock: ROCKS.limestone, rise: [0, 0], woods: 0.2,
    crags: { share: 0.3, radius: [8, 16], height: [26, 58], dome: 0.45, arches: 0.25 },
  },
  meadow: { biome: 'grassland', rock: ROCKS.limestone, rise: [0, 9], woods: 0.08 },
  woods: { biome: 'forest', rock: ROCKS.limestone, rise: [10, 42], woods: 0.75 },
  bamboo: { biome: 'bamboo', rock: ROCKS.limestone, rise: [10, 30], woods: 0.8 },
  terraces: { biome: 'paddies', rock: ROCKS.limestone, rise: [19, 27], woods: 0.25 },
  karst: {
    biome: 'grassland', rock: ROCKS.limestone, rise: [0, 0], woods: 0.15,
    crags: { share: 0.4, radius: [16, 26], height: [36, 76], dome: 0.95, arches: 0.08 },
  },
  redRock: {
    biome: 'red_rock', rock: ROCKS.red, rise: [10, 24], woods: 0.15,
    crags: { share: 0.5, radius: [13, 23], height: [26, 58], dome: 0.22, arches: 0.2 },
  },
  pillars: {
    biome: 'pillars', rock: ROCKS.quartzite, rise: [4, 10], woods: 0.6,
    crags: { share: 0.66, radius: [7, 13], height: [52, 126], dome: 0.15, arches: 0.05 },
  },
  foothill: { biome: 'forest', rock: ROCKS.granite, rise: [55, 120], isPeak: true, woods: 0.6 },
  peak: {
    biome: 'mountains', rock: ROCKS.granite, rise: [108, 184], isPeak: true, woods: 0.5,
    crags: { share: 0.13, radius: [9, 15], height: [30, 52], dome: 0.75, arches: 0 },
  },
};
