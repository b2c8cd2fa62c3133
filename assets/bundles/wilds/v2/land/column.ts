import type { Biome } from '../../../../scripts/registry/land/biomes';
import { SEA_LEVEL } from '../../../../scripts/worldgen/v1/relief';
import type { Crag } from './plan/crags';
import { Sample } from './plan/sample';

const SNOW_LINE = 206;
/** Sea that is no deeper than this is a reef's. */
const REEF_DEPTH = 9;
/** Where `Sample.woods` is above this, the crowns of trees close over the ground. */
export const CLOSED_WOODS = 128;
/** `Column.waterGap` where no river or lake is near. */
export const FAR_FROM_WATER = 255;

/** What a terrace is used for. */
export const FIELDS = { none: 0, bund: 1, flooded: 2, planted: 3, ripe: 4 };

/** All that is known of one column of the bare land. */
export class Column {
  ground = 0;
  /** The ground without the crag that stands on it. */
  base = 0;
  /** The y of the topmost water. */
  water = 0;
  /** Blocks to the edge of a river or a lake, which is negative in the water. */
  waterGap = FAR_FROM_WATER;
  /** Under an arch or an overhang, the rock is hollow from just over `base` up to this y. 0 if it is solid. */
  hollowTop = 0;
  /** One of `FIELDS`. */
  field = 0;
  crag: Crag | null = null;
  /** The nearest sample, give or take the grain. */
  sample = new Sample();
  /** From `grainAt`. */
  grain = 0;
}

export function biomeOf(column: Column): Biome {
  const { ground, sample, crag } = column;
  if (ground <= SEA_LEVEL + 1 && column.water === SEA_LEVEL && sample.isCoast)
    return ground >= SEA_LEVEL - 1 ? 'shore' : ground >= SEA_LEVEL - REEF_DEPTH ? 'reef' : 'ocean';
  if (crag !== null) return crag.landform.biome === 'grassland' ? 'forest' : crag.landform.biome;
  if (column.field !== FIELDS.none) return 'paddies';
  if (ground > SNOW_LINE + (column.grain >> 3)) return 'snow';
  if (sample.roughness > 128) return 'mountains';
  const { biome } = sample.landform;
  if (biome === 'red_rock' || biome === 'pillars') return biome;
  if (sample.woods < CLOSED_WOODS) return 'grassland';
  return biome === 'bamboo' ? biome : 'forest';
}

/** A place in `ROCKS`. */
export function rockOf({ crag, sample }: Column): number {
  return (crag ?? sample).landform.rock;
}
