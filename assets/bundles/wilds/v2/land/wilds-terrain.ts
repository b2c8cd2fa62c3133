import type { Biome } from '../../../../scripts/registry/land/biomes';
import type { Seed } from '../../../../scripts/worldgen/seed';
import { SEA_LEVEL } from '../../../../scripts/worldgen/v1/relief';
import type { Terrain } from '../../../../scripts/worldgen/v2/terrain';
import { cutChannels } from './channels';
import { biomeOf, Column, FAR_FROM_WATER } from './column';
import { raiseCrag } from './crag-shape';
import { grainAt } from './grain';
import { cutTerrace, smoothGround, TERRACED } from './paddies';
import { type Crag, Crags } from './plan/crags';
import { Relief } from './plan/relief';
import type { Sample } from './plan/sample';

const HIGHEST_GROUND = 250;
/** An x beyond the world's border. */
const NOWHERE = 1 << 24;

/**
 * What is added to a mountain's height, by that height, to gather its slope into cliffs with ledges between them. It
 * repeats every 32 blocks, and is in `HEIGHT_UNIT`s at a roughness of 256.
 */
const LEDGES = new Int16Array(32).map((_, y) => (y < 20 ? 400 - y * 40 : (y - 26) * 67));

/** The bare land, column by column: the relief's samples blended, with paddies, waterways and crags cut in. */
export class WildsTerrain implements Terrain {
  readonly relief: Relief;
  readonly crags: Crags;
  private readonly column = new Column();
  /** The place that `column` is of. */
  private x = NOWHERE;
  private z = 0;
  /** The cell of the lattice that it is in, the samples at that cell's corners, and the crags that reach into it. */
  private cellX = NOWHERE;
  private cellZ = 0;
  private hasAllCorners = false;
  private hasCrags = false;
  private northWest = this.column.sample;
  private northEast = this.column.sample;
  private southWest = this.column.sample;
  private southEast = this.column.sample;
  private readonly cellCrags: Crag[] = [];
  /** The blend of the corners' heights in 64ths: at the first, and what a step east, south and both ways adds. */
  private firstHeight = 0;
  private eastRise = 0;
  private southRise = 0;
  private twist = 0;
  /** Whether any corner is rough or farmed, or the cell has a waterway. */
  private hasDetail = false;

  constructor(seed: Seed) {
    this.relief = new Relief(seed);
    this.crags = new Crags(seed, this.relief);
  }

  groundAt(x: number, z: number): number {
    return this.columnAt(x, z).ground;
  }

  waterAt(x: number, z: number): number {
    return this.columnAt(x, z).water;
  }

  biomeAt(x: number, z: number): Biome {
    return biomeOf(this.columnAt(x, z));
  }

  isUndercut(x: number, z: number): boolean {
    return this.columnAt(x, z).hollowTop > 0;
  }

  /** The result is good until the next question about any other column. */
  columnAt(x: number, z: number): Column {
    const { column, cellCrags } = this;
    if (x === this.x && z === this.z) return column;
    this.x = x;
    this.z = z;
    if (x >> 3 !== this.cellX || z >> 3 !== this.cellZ || !this.hasAllCorners) this.enterCell(x, z);
    this.shapeGround(x, z, true);
    if (!this.hasCrags) {
      if (cellCrags.length > 0) cellCrags.length = 0;
      this.crags.collect(x >> 3, z >> 3, cellCrags);
      this.hasCrags = true;
    }
    for (let i = 0; i < cellCrags.length && column.waterGap > 1; i++) raiseCrag(column, cellCrags[i], x, z);
    return column;
  }

  /** Like `columnAt`, but with no crag, and with terraces that are all bund. It needs no samples but its own. */
  roughColumnAt(x: number, z: number): Column {
    this.x = NOWHERE;
    if (x >> 3 !== this.cellX || z >> 3 !== this.cellZ || !this.hasAllCorners) this.enterCell(x, z);
    this.shapeGround(x, z, false);
    return this.column;
  }

  /** The same for a point of the lattice whose neighbours will not be asked for. */
  loneColumnAt(x: number, z: number): Column {
    this.x = this.cellX = NOWHERE;
    this.useOneCorner(this.relief.sampleOnce(x, z));
    this.shapeGround(x, z, false);
    return this.column;
  }

  /** The column must be in the present cell. */
  private shapeGround(x: number, z: number, hasFields: boolean): void {
    const { column } = this;
    const east = x & 7;
    const south = z & 7;
    const grain = (column.grain = grainAt(x, z));
    const middle = 4 + (grain >> 5);
    if (south > middle) column.sample = east > middle ? this.southEast : this.southWest;
    else column.sample = east > middle ? this.northEast : this.northWest;
    column.water = SEA_LEVEL;
    column.waterGap = FAR_FROM_WATER;
    column.hollowTop = column.field = 0;
    column.crag = null;
    const height =
      (this.firstHeight + this.eastRise * east + (this.southRise + this.twist * east) * south) >> 6;
    column.ground = height >> 6;
    if (this.hasDetail) this.addDetail(x, z, height, hasFields);
    column.base = column.ground;
  }

  /** Roughens the ground, or cuts terraces into it, and then cuts its waterways. */
  private addDetail(x: number, z: number, height: number, hasFields: boolean): void {
    const { column, northWest: a, northEast: b, southWest: c, southEast: d } = this;
    const east = x & 7;
    const south = z & 7;
    // The weights of the four corners add up to 64.
    const wd = east * south;
    const wb = east * 8 - wd;
    const wc = south * 8 - wd;
    const wa = 64 - wb - wc - wd;
    const hasFarms = (a.farming | b.farming | c.farming | d.farming) !== 0;
    const farming = hasFarms ? (a.farming * wa + b.farming * wb + c.farming * wc + d.farming * wd) >> 6 : 0;
    if (farming <= TERRACED && (a.roughness | b.roughness | c.roughness | d.roughness) !== 0) {
      const roughness = (a.roughness * wa + b.roughness * wb + c.roughness * wc + d.roughness * wd) >> 6;
      const tilt = (a.patch * wa + b.patch * wb + c.patch * wc + d.patch * wd) >> 9;
      height += (roughness * column.grain) >> 7;
      height += (roughness * LEDGES[((height >> 6) + tilt) & 31]) >> 8;
      column.ground = Math.min(HIGHEST_GROUND, height >> 6);
    }
    if (farming > TERRACED || a.waterways.length > 0) {
      // Far from the origin a sum of the places themselves would outgrow a small integer.
      const planX =
        a.planX + (((b.planX - a.planX) * wb + (c.planX - a.planX) * wc + (d.planX - a.planX) * wd) >> 6);
      const planZ =
        a.planZ + (((b.planZ - a.planZ) * wb + (c.planZ - a.planZ) * wc + (d.planZ - a.planZ) * wd) >> 6);
      if (farming > TERRACED) cutTerrace(column, farming, planX, hasFields ? this.lowestNeighbour(x, z) : 0);
      if (a.waterways.length > 0) cutChannels(column, a.waterways, planX, planZ);
    }
  }

  /** A point of the lattice needs only its own sample, which makes the horizon's sparse questions cheap. */
  private enterCell(x: number, z: number): void {
    const { samples } = this.relief;
    const cellX = x >> 3;
    const cellZ = z >> 3;
    if (cellX !== this.cellX || cellZ !== this.cellZ) this.hasCrags = false;
    this.cellX = cellX;
    this.cellZ = cellZ;
    const a = samples.get(cellX, cellZ);
    this.useOneCorner(a);
    if (((x | z) & 7) === 0) return;
    const b = (this.northEast = samples.get(cellX + 1, cellZ));
    const c = (this.southWest = samples.get(cellX, cellZ + 1));
    const d = (this.southEast = samples.get(cellX + 1, cellZ + 1));
    this.hasAllCorners = true;
    this.eastRise = 8 * (b.height - a.height);
    this.southRise = 8 * (c.height - a.height);
    this.twist = a.height - b.height - c.height + d.height;
    this.hasDetail ||= (b.roughness | c.roughness | d.roughness | b.farming | c.farming | d.farming) !== 0;
  }

  private useOneCorner(sample: Sample): void {
    this.northWest = this.northEast = this.southWest = this.southEast = sample;
    this.hasAllCorners = false;
    this.firstHeight = sample.height << 6;
    this.hasDetail = (sample.roughness | sample.farming | sample.waterways.length) !== 0;
  }

  /** The least of the smooth ground on the four sides of a column of the present cell. */
  private lowestNeighbour(x: number, z: number): number {
    const { samples } = this.relief;
    const east = x & 7;
    const south = z & 7;
    if (!this.hasAllCorners)
      return Math.min(
        smoothGround(samples, x - 1, z),
        smoothGround(samples, x + 1, z),
        smoothGround(samples, x, z - 1),
        smoothGround(samples, x, z + 1),
      );
    // Within a cell the blend is straight along each axis, so a neighbour is one slope away.
    const slopeX = this.eastRise + this.twist * south;
    const slopeZ = this.southRise + this.twist * east;
    const height = this.firstHeight + this.eastRise * east + slopeZ * south;
    return Math.min(
      east > 0 ? (height - slopeX) >> 12 : smoothGround(samples, x - 1, z),
      (height + slopeX) >> 12,
      south > 0 ? (height - slopeZ) >> 12 : smoothGround(samples, x, z - 1),
      (height + slopeZ) >> 12,
    );
  }
}
