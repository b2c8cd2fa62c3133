/** What grows in and on water: reefs, kelp forests and meadows in the sea, and weed and lotus in fresh water. */
import { AIR, standardBlock, WATER } from '../../../../scripts/registry/blocks/standard-blocks';
import { BIOMES } from '../../../../scripts/registry/land/biomes';
import { type Area, isInAny } from '../../../../scripts/worldgen/area';
import { hash, type Seed } from '../../../../scripts/worldgen/seed';
import { SEA_LEVEL } from '../../../../scripts/worldgen/v1/relief';
import { PatchNoise } from '../patch-noise';
import type { ChunkSurvey } from '../../../../scripts/worldgen/v2/terrain';
import { Reefs } from './reefs';

const KELP = standardBlock('kelp');
const SEA_GRASS = standardBlock('sea_grass');
const SEA_FAN = standardBlock('sea_fan');
const STAGHORN = standardBlock('staghorn_coral');
const CLAM = standardBlock('clam');
const LOTUS = standardBlock('lotus');
const LOTUS_LEAVES = standardBlock('lotus_leaves');
const MOSSY_STONE = standardBlock('mossy_stone');

const OCEAN = BIOMES.indexOf('ocean');
const REEF = BIOMES.indexOf('reef');
const SHORE = BIOMES.indexOf('shore');
const PADDIES = BIOMES.indexOf('paddies');

/** Kelp and lotus grow where the noise of the beds is above these, and sea grass is thickest where it is below. */
const KELP_BEDS = 150;
const LOTUS_BEDS = 165;
const MEADOWS = 110;
/** Depths of water, in blocks. Kelp and weed stop short of the surface, which then stays one smooth sheet. */
const SHALLOWEST_KELP = 5;
const LONGEST_KELP = 14;
const DEEPEST_LOTUS = 4;
/** Lotus does not grow in the cold water above this y. */
const HIGHEST_LOTUS = 90;

/** `roll` is from 0 to 255. */
function reefPlant(roll: number): number {
  return roll < 24 ? SEA_FAN : roll < 44 ? STAGHORN : roll < 66 ? SEA_GRASS : roll < 68 ? CLAM : WATER;
}

export class SeaLife {
  private readonly salt: number;
  private readonly beds: PatchNoise;
  private readonly reefs: Reefs;

  constructor(seed: Seed) {
    this.salt = seed.salt('sea life');
    this.beds = new PatchNoise(this.salt, 4);
    this.reefs = new Reefs(seed.salt('reefs'));
  }

  /** Nothing grows in `clearings`. */
  grow(cells: Uint8Array, survey: ChunkSurvey, clearings: readonly Area[]): void {
    const { cx, cz, grounds, waters, biomes } = survey;
    let beds: Uint8Array | null = null;
    for (let column = 0; column < 256; column++) {
      const depth = waters[column] - grounds[column];
      if (depth < 1 || biomes[column] === PADDIES) continue;
      const x = cx * 16 + (column & 15);
      const z = cz * 16 + (column >> 4);
      const bed = ((grounds[column] + 1) << 8) | column;
      if (cells[bed] !== WATER || (clearings.length > 0 && isInAny(clearings, x, z))) continue;
      beds ??= this.beds.fill(cx, cz);
      const bits = hash(this.salt, x, z);
      const biome = biomes[column];
      if (biome === REEF) this.growReef(cells, bed, depth, x, z, bits);
      else if (waters[column] === SEA_LEVEL && (biome === OCEAN || biome === SHORE))
        growInSea(cells, bed, depth, beds[column], bits);
      else growInLake(cells, bed, depth, beds[column], bits);
    }
  }

  /** In these, `bed` is the index of the lowest cell of water. */
  private growReef(cells: Uint8Array, bed: number, depth: number, x: number, z: number, bits: number): void {
    const height = this.reefs.raise(cells, bed, depth - 2, x, z);
    if (height < depth - 1) cells[bed + (height << 8)] = reefPlant(height > 0 ? bits & 127 : bits & 255);
  }
}

function growInSea(cells: Uint8Array, bed: number, depth: number, richness: number, bits: number): void {
  const roll = bits & 255;
  if (depth < 2) return;
  if (depth >= SHALLOWEST_KELP && richness > KELP_BEDS && roll < 14) {
    const longest = Math.min(depth - 1, LONGEST_KELP);
    const length = longest - ((bits >> 8) % (longest >> 1));
    for (let up = 0; up < length; up++) cells[bed + (up << 8)] = KELP;
    cells[bed - 256] = MOSSY_STONE;
  } else if (roll >= (richness < MEADOWS ? 200 : 246)) {
    cells[bed] = (bits >> 8) % 128 === 0 ? CLAM : SEA_GRASS;
  }
}

function growInLake(cells: Uint8Array, bed: number, depth: number, richness: number, bits: number): void {
  const roll = bits & 255;
  const above = bed + (depth << 8);
  if (roll < 60 && richness > LOTUS_BEDS && depth <= DEEPEST_LOTUS && above >> 8 <= HIGHEST_LOTUS) {
    if (cells[above] === AIR) cells[above] = roll < 18 ? LOTUS : LOTUS_LEAVES;
  } else if (depth >= 2 && roll >= (richness < MEADOWS ? 216 : 248)) {
    cells[bed] = SEA_GRASS;
  }
}
