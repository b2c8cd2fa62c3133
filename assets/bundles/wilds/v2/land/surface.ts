/** What covers the ground. */
import { standardBlock } from '../../../../scripts/registry/blocks/standard-blocks';
import type { Biome } from '../../../../scripts/registry/land/biomes';
import { GRASS, SAND, SNOW } from '../../../../scripts/worldgen/v1/ground';
import { SEA_LEVEL } from '../../../../scripts/worldgen/v1/relief';
import { type Column, FIELDS, rockOf } from './column';
import { strataOf } from '../../../../scripts/worldgen/v2/strata';

export const MOSS = standardBlock('moss');
export const MUD = standardBlock('mud');
const GRAVEL = standardBlock('gravel');
const CLAY = standardBlock('clay');

/** Above this y, give or take the grain, mountains are bare. */
export const TREE_LINE = 188;
/** The sea bed is gravel from this depth down. */
const SANDY_DEPTH = 14;

/** The topmost ground block. */
export function surfaceOf(column: Column, biome: Biome): number {
  const { ground, grain } = column;
  if (column.waterGap < 0) return grain > 24 ? GRAVEL : grain < -56 ? CLAY : SAND;
  switch (biome) {
    case 'ocean':
    case 'reef':
    case 'shore':
      return ground < SEA_LEVEL - SANDY_DEPTH + (grain >> 4) ? GRAVEL : SAND;
    case 'paddies':
      return column.field === FIELDS.bund ? GRASS : MUD;
    case 'snow':
      return SNOW;
    case 'mountains':
      return ground > TREE_LINE + (grain >> 2) ? strataOf(rockOf(column))[ground] : GRASS;
    case 'red_rock':
      return isBareRedRock(column) ? strataOf(rockOf(column))[ground] : GRASS;
    default:
      return ground < column.water ? SAND : column.waterGap === 0 && grain > 30 ? GRAVEL : GRASS;
  }
}

/** The bands come to the surface in the dry heart of the country, and on the shoulders of its buttes. */
function isBareRedRock({ crag, sample, grain, ground }: Column): boolean {
  if (crag !== null) return ground < crag.shafts[0].top - 4 + (grain >> 5) && grain < 24;
  return Math.min(sample.inset, sample.waterGap) * 4 - sample.woods + grain > 70;
}
