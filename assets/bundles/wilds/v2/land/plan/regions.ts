/** A region is the square between four junctions. Rivers run along its edges, and its hill or peak is in the middle. */
import type { NoiseFunction2D } from 'simplex-noise';
import { cos, sin } from '../../../../../scripts/core/exact-math';
import { hash, type Seed } from '../../../../../scripts/worldgen/seed';
import { SEA_LEVEL } from '../../../../../scripts/worldgen/v1/relief';
import { Drainage, type Junction, REGION_SIDE } from './drainage';
import { GridCache } from '../grid-cache';
import { type Landform, LANDFORMS } from './landforms';
import type { Waterway } from './waterway';

/** No summit is planned higher, which leaves room for a shrine on it. */
const HIGHEST_SUMMIT = 252;
const HILL_RADIUS = 125;
/** Blocks by which a region's middle may lie off that of its junctions. */
const SHAKE = 26;
/** How narrow a peak is, in 256ths. At 256 it would be 0.7 times as wide as it is long. */
const NARROWING = 210;

export interface Region {
  readonly landform: Landform;
  /** Its middle, in the plan's coordinates. */
  readonly x: number;
  readonly z: number;
  /** The mean elevation of its junctions. */
  readonly floor: number;
  /** The height and the radius of its hill or peak. */
  readonly rise: number;
  readonly radius: number;
  /** The direction in which a peak is narrow. Its length, in 256ths, says by how much. */
  readonly acrossX: number;
  readonly acrossZ: number;
  readonly salt: number;
}

/** All that shapes the land within one region's square. */
export interface Neighbourhood {
  /** North-west, north-east, south-west and south-east. */
  readonly junctions: readonly Junction[];
  /** The region and the eight round it. */
  readonly regions: readonly Region[];
  readonly waterways: readonly Waterway[];
}

// Kinds that are next to each other in a list often lie side by side. One that is listed twice is twice as common.
const { sea, islets, meadow, woods, bamboo, terraces, karst, redRock, pillars, foothill, peak } = LANDFORMS;
const LOWLANDS = [karst, karst, karst, meadow, terraces, foothill, bamboo, meadow, woods, meadow, redRock];
const UPLANDS = [pillars, pillars, pillars, pillars, bamboo, foothill, terraces, foothill, woods, redRock];

export class Regions {
  readonly regions = new GridCache(4, (i, j) => this.makeRegion(i, j));
  readonly neighbourhoods = new GridCache(4, (i, j) => this.makeNeighbourhood(i, j));
  private readonly drainage: Drainage;

  constructor(
    seed: Seed,
    private readonly noise: NoiseFunction2D,
  ) {
    this.drainage = new Drainage(seed, noise);
  }

  private cornersOf(i: number, j: number): Junction[] {
    return [0, 1, 2, 3].map((corner) => this.drainage.junctions.get(i + (corner & 1), j + (corner >> 1)));
  }

  private makeRegion(i: number, j: number): Region {
    const [a, b, c, d] = this.cornersOf(i, j);
    const floor = (a.elevation + b.elevation + c.elevation + d.elevation) / 4;
    const uplift = (a.uplift + b.uplift + c.uplift + d.uplift) / 4;
    const salt = hash(a.salt, 1, 1);
    const landform = this.chooseLandform(i, j, floor, uplift, salt);
    const [least, most] = landform.rise;
    const rise = Math.min(HIGHEST_SUMMIT - floor, least + ((most - least) * ((salt >> 8) & 255)) / 255) | 0;
    return {
      landform,
      x: ((a.x + b.x + c.x + d.x) >> 2) + (hash(salt, 0, 0) % (2 * SHAKE)) - SHAKE,
      z: ((a.z + b.z + c.z + d.z) >> 2) + (hash(salt, 0, 1) % (2 * SHAKE)) - SHAKE,
      floor,
      rise,
      radius: landform.isPeak ? 110 + ((rise * 5) >> 3) : HILL_RADIUS,
      acrossX: (NARROWING * cos(salt >> 20)) | 0,
      acrossZ: (NARROWING * sin(salt >> 20)) | 0,
      salt,
    };
  }

  private chooseLandform(i: number, j: number, floor: number, uplift: number, salt: number): Landform {
    // The noise makes neighbours alike, and the hash sees that a walk never stays long in one kind.
    const choice = 0.5 + 0.62 * this.noise(i / 5.5 - 77.7, j / 5.5 + 31.9) + ((salt & 255) - 128) / 600;
    if (floor < SEA_LEVEL + 1) return choice < 0.45 && floor > SEA_LEVEL - 16 ? islets : sea;
    if (uplift > 0.55) return peak;
    const kinds = uplift > 0.17 ? UPLANDS : LOWLANDS;
    return kinds[Math.max(0, Math.min(kinds.length - 1, Math.floor(choice * kinds.length)))];
  }

  private makeNeighbourhood(i: number, j: number): Neighbourhood {
    const regions: Region[] = [];
    for (let n = 0; n < 9; n++) regions.push(this.regions.get(i + (n % 3) - 1, j + Math.floor(n / 3) - 1));
    const west = i * REGION_SIDE;
    const north = j * REGION_SIDE;
    const waterways: Waterway[] = [];
    for (let n = 0; n < 16; n++) {
      const valleys = this.drainage.waterways.get(i + (n & 3) - 1, j + (n >> 2) - 1);
      for (let k = 0; k < valleys.length; k++) {
        const valley = valleys[k];
        if (valley.east <= west || valley.west >= west + REGION_SIDE) continue;
        if (valley.south > north && valley.north < north + REGION_SIDE) waterways.push(valley);
      }
    }
    return { junctions: this.cornersOf(i, j), regions, waterways };
  }
}
