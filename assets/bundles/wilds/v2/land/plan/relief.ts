/** The broad shape of the land, which is worked out every eight blocks. `WildsTerrain` fills in between. */
import type { NoiseFunction2D } from 'simplex-noise';
import type { Seed } from '../../../../../scripts/worldgen/seed';
import { ramp, SEA_LEVEL } from '../../../../../scripts/worldgen/v1/relief';
import { GridCache } from '../grid-cache';
import { REGION_SIDE } from './drainage';
import { type Landform, LANDFORMS } from './landforms';
import { toPlan } from './plan-space';
import { type Neighbourhood, type Region, Regions } from './regions';
import { HEIGHT_UNIT, NO_WATERWAYS, Sample } from './sample';
import { FINE, VALLEY_REACH } from './waterway';

/** A sample lists the waterways within this many blocks, which allows for the stretch of the plan across its cell. */
const WATER_REACH = 26;
/** Blocks by which the wide and the narrow noises bend the plan. */
const BEND = 19;
const WIGGLE = 3.5;
/** The height of the small hills that dot the land. */
const KNOLL = 8;
const DEEPEST_BED = 14;
/** Paddies lie between these distances from the top of their hill, and this far from a river. */
const FARMED_FROM = 26;
const FARMED_TO = 92;
const FARMED_WATER_GAP = 16;
const FAR = 0x3fffffff;

export class Relief {
  /** By x and z in eighths. */
  readonly samples = new GridCache(6, (i, j) => this.fill(new Sample(), i * 8, j * 8));
  readonly regions: Regions;
  private readonly noise: NoiseFunction2D;
  private readonly point = { x: 0.5, z: 0.5 };
  private readonly passing = new Sample();
  /** What `raiseRegions` found: the heights of hills and of peaks. */
  private hills = 0;
  private peaks = 0;
  /** It also found the squared distances to the nearest region and to the nearest of another kind, and that kind. */
  private toNearest = 0;
  private toOther = 0;
  private other = LANDFORMS.sea;

  constructor(seed: Seed) {
    this.noise = seed.noise2D('relief');
    this.regions = new Regions(seed, this.noise);
  }

  /** For a point that will not be asked for again, and would only push others out of `samples`. Good until the next call. */
  sampleOnce(x: number, z: number): Sample {
    const { passing } = this;
    passing.roughness = passing.farming = 0;
    passing.waterways = NO_WATERWAYS;
    return this.fill(passing, x, z);
  }

  private fill(sample: Sample, worldX: number, worldZ: number): Sample {
    const { noise } = this;
    // Three noises bend rivers, shores, ridges and borders alike. They also swell the ground and patch the woods.
    const first = noise(worldX / 150 + 3.1, worldZ / 150 + 47.9);
    const second = noise(worldX / 150 - 91.3, worldZ / 150 - 12.7);
    const fine = noise(worldX / 58 + 28.8, worldZ / 58 - 71.3);
    const point = toPlan(worldX, worldZ, this.point);
    const x = (sample.planX = (FINE * (point.x + BEND * first + WIGGLE * fine)) | 0) >> 4;
    const z = (sample.planZ = (FINE * (point.z + BEND * second - WIGGLE * fine)) | 0) >> 4;
    const squaresEast = x / REGION_SIDE;
    const squaresSouth = z / REGION_SIDE;
    const i = Math.floor(squaresEast);
    const j = Math.floor(squaresSouth);
    const near = this.regions.neighbourhoods.get(i, j);
    const landform = (sample.landform = this.raiseRegions(near.regions, x, z));
    const { hills, peaks } = this;

    let rise = hills * (1 + 0.2 * first + 0.06 * fine) + 1.6 * (second + 1) + 0.5 * fine;
    if (fine > 0.2 && first > -0.4) rise += KNOLL * ramp(0.2, 1.05, fine) * ramp(-0.4, 0.3, first);
    // The zero lines of one more noise are lesser ridges, which break up the flanks of a peak.
    if (peaks > 0) rise += peaks - Math.min(peaks * 0.3, 22) * Math.abs(noise(x / 80 + 11.9, z / 80 + 83.1));
    const basin = floorAt(near, squaresEast - i, squaresSouth - j);
    const floor = shapeValleys(sample, near, basin);
    // Beside a peak the valley narrows to a gorge.
    const { waterGap } = sample;
    const openness = ramp(2, 56, peaks > 0 ? waterGap + Math.min(8, peaks / 6) : waterGap);
    let height = floor + rise * openness;
    if (floor < SEA_LEVEL) height += Math.min(1, (SEA_LEVEL - floor) / 6) * (2.5 * first + 1.5 * fine - 3);
    sample.height = ((height > DEEPEST_BED ? height : DEEPEST_BED) * HEIGHT_UNIT) | 0;
    // Rock breaks through on mountains, and where a valley cuts deep into a hill or the floor.
    let ruggedness = peaks;
    if (openness < 1) {
      const cut = 4 * openness * (1 - openness) * (rise + 2 * Math.abs(basin - floor));
      ruggedness = Math.max(peaks * openness, cut - 8);
    }
    if (ruggedness > 14) sample.roughness = (255 * ramp(14, 70, ruggedness)) | 0;
    sample.isCoast = basin < SEA_LEVEL + 2.5;
    sample.patch = (102 * first + 38 * fine) | 0;

    const fromMiddle = Math.sqrt(this.toNearest);
    const toBorder = (Math.sqrt(this.toOther) - fromMiddle) >> 1;
    const inset = (sample.inset = toBorder < 255 ? toBorder : 255);
    // The share of woods changes gradually across a border.
    let woods =
      inset >= 32 ? landform.woods : (landform.woods * (32 + inset) + this.other.woods * (32 - inset)) / 64;
    woods = woods + 0.4 * second - 0.2 * fine;
    if (peaks > 50) woods -= (peaks - 50) / 260;
    sample.woods = woods < 0.11 ? 0 : woods > 0.88 ? 255 : (330 * (woods - 0.11)) | 0;
    if (landform === LANDFORMS.terraces && sample.roughness < 24 && height > SEA_LEVEL + 3) {
      const isOnSlope = fromMiddle > FARMED_FROM && fromMiddle < FARMED_TO + 30 * first;
      if (isOnSlope && waterGap > FARMED_WATER_GAP && inset > 6) sample.farming = 255;
    }
    return sample;
  }

  /** Returns the kind of the nearest region. */
  private raiseRegions(regions: readonly Region[], x: number, z: number): Landform {
    let hills = 0;
    let peaks = 0;
    let nearest = regions[0].landform;
    let other = nearest;
    let toNearest = FAR;
    let toOther = FAR;
    for (let i = 0; i < 9; i++) {
      const region = regions[i];
      const east = x - region.x;
      const south = z - region.z;
      const squared = east * east + south * south;
      if (squared < toOther) {
        const { landform } = region;
        if (landform !== nearest) {
          other = squared < toNearest ? nearest : landform;
          toOther = squared < toNearest ? toNearest : squared;
        }
        if (squared < toNearest) {
          nearest = landform;
          toNearest = squared;
        }
      }
      const { radius } = region;
      if (squared >= radius * radius) continue;
      if (region.landform.isPeak) peaks = Math.max(peaks, this.peakHeight(region, east, south, peaks));
      else if (region.rise !== 0) hills += region.rise * ramp(0, radius + 20, radius - Math.sqrt(squared));
    }
    this.hills = hills;
    this.peaks = peaks;
    this.toNearest = toNearest;
    this.toOther = toOther;
    this.other = other;
    return nearest;
  }

  /**
   * A pointed, long cone, with spurs that run down from its summit and gullies between them. A height that is no more
   * than `toBeat` may be given as 0.
   */
  private peakHeight(region: Region, east: number, south: number, toBeat: number): number {
    const { rise, radius, salt } = region;
    const across = (east * region.acrossX + south * region.acrossZ) >> 8;
    const distance = Math.sqrt(east * east + south * south + across * across + 1);
    let nearness = 1 - distance / radius;
    if (nearness <= 0 || rise * nearness * (0.55 + 0.45 * nearness) <= toBeat) return 0;
    // The noise is read round a circle that widens slowly, so spurs keep their bearing and fork on the way down.
    const scale = 0.5 / distance + 1 / 300;
    const gully = Math.abs(this.noise(east * scale + (salt & 255), south * scale + ((salt >> 8) & 255)));
    nearness = 1 - (distance * (1 + 0.55 * gully)) / radius;
    return nearness > 0 ? rise * nearness * (0.55 + 0.45 * nearness) : 0;
  }
}

/** The elevations of the four junctions, blended by shares of the way across their square. */
function floorAt({ junctions }: Neighbourhood, east: number, south: number): number {
  const near = junctions[0].elevation * (1 - east) + junctions[1].elevation * east;
  const far = junctions[2].elevation * (1 - east) + junctions[3].elevation * east;
  return near * (1 - south) + far * south;
}

/** Brings the floor to the level of the water near each river and lake, and notes those in the sample. */
function shapeValleys(sample: Sample, { waterways }: Neighbourhood, floor: number): number {
  let waterGap = VALLEY_REACH;
  let ceiling = 255;
  // Beside a fall, the valley of the lower water must leave the upper river its banks.
  let banks = 0;
  const { planX, planZ } = sample;
  const x = planX >> 4;
  const z = planZ >> 4;
  for (let i = 0, count = waterways.length; i < count; i++) {
    const waterway = waterways[i];
    if (x < waterway.west || x > waterway.east || z < waterway.north || z > waterway.south) continue;
    let gap = waterway.measure(planX, planZ) >> 4;
    if (gap >= VALLEY_REACH) continue;
    if (gap < 0) gap = 0;
    if (gap < waterGap) waterGap = gap;
    if (gap < WATER_REACH)
      sample.waterways = sample.waterways === NO_WATERWAYS ? [waterway] : sample.waterways.concat([waterway]);
    const level = waterway.floorHeight() + 0.6;
    const leeway = (gap * gap) / 110;
    const highest = level + leeway + gap / 24;
    if (highest < ceiling) ceiling = highest;
    // At sea level a river needs no land to hold it.
    const held = level < SEA_LEVEL + 1.6 ? level - 40 * (SEA_LEVEL + 1.6 - level) : level;
    if (floor < held - leeway) floor = held - leeway;
    if (banks < held - 5 * leeway) banks = held - 5 * leeway;
  }
  sample.waterGap = waterGap;
  return floor < ceiling ? floor : ceiling > banks ? ceiling : banks;
}
