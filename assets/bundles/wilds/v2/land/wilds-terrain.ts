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
    this.shapeGround(x, z, true);
    this.x = x;
    this.z = z;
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
    this.shapeGround(x, z, false);
    return this.column;
  }

  private shapeGround(x: number, z: number, hasFields: boolean): void {
    const { column } = this;
    const east = x & 7;
    const south = z & 7;
    const isBetween = (east | south) !== 0;
    if (x >> 3 !== this.cellX || z >> 3 !== this.cellZ || (isBetween && !this.hasAllCorners))
      this.enterCell(x >> 3, z >> 3, isBetween);
    const { northWest: a, northEast: b, southWest: c, southEast: d } = this;
    // The weights of the four corners add up to 64.
    const wd = east * south;
    const wb = east * 8 - wd;
    const wc = south * 8 - wd;
    const wa = 64 - wb - wc - wd;
    const grain = (column.grain = grainAt(x, z));
    const middle = 4 + (grain >> 5);
    column.sample = south > middle ? (east > middle ? d : c) : east > middle ? b : a;
    column.water = SEA_LEVEL;
    column.waterGap = FAR_FROM_WATER;
    column.hollowTop = column.field = 0;
    column.crag = null;

    let height = (a.height * wa + b.height * wb + c.height * wc + d.height * wd) >> 6;
    column.ground = height >> 6;
    const hasFarms = (a.farming | b.farming | c.farming | d.farming) !== 0;
    const farming = hasFarms ? (a.farming * wa + b.farming * wb + c.farming * wc + d.farming * wd) >> 6 : 0;
    if (farming <= TERRACED && (a.roughness | b.roughness | c.roughness | d.roughness) !== 0) {
      const roughness = (a.roughness * wa + b.roughness * wb + c.roughness * wc + d.roughness * wd) >> 6;
      const tilt = (a.patch * wa + b.patch * wb + c.patch * wc + d.patch * wd) >> 9;
      height += (roughness * grain) >> 7;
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
    column.base = column.ground;
  }

  /** A point of the lattice needs only its own sample, which makes the horizon's sparse questions cheap. */
  private enterCell(cellX: number, cellZ: number, needsAllCorners: boolean): void {
    const { samples } = this.relief;
    const first = (this.northWest = samples.get(cellX, cellZ));
    this.northEast = needsAllCorners ? samples.get(cellX + 1, cellZ) : first;
    this.southWest = needsAllCorners ? samples.get(cellX, cellZ + 1) : first;
    this.southEast = needsAllCorners ? samples.get(cellX + 1, cellZ + 1) : first;
    this.hasAllCorners = needsAllCorners;
    if (cellX !== this.cellX || cellZ !== this.cellZ) this.hasCrags = false;
    this.cellX = cellX;
    this.cellZ = cellZ;
  }

  /** The least of the smooth ground on the four sides of a column of the present cell. */
  private lowestNeighbour(x: number, z: number): number {
    const { samples } = this.relief;
    const { northWest: a, northEast: b, southWest: c, southEast: d } = this;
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
    const near = a.height * (8 - east) + b.height * east;
    const far = c.height * (8 - east) + d.height * east;
    const height = near * (8 - south) + far * south;
    const slopeX = (b.height - a.height) * (8 - south) + (d.height - c.height) * south;
    return Math.min(
      east > 0 ? (height - slopeX) >> 12 : smoothGround(samples, x - 1, z),
      (height + slopeX) >> 12,
      south > 0 ? (height - far + near) >> 12 : smoothGround(samples, x, z - 1),
      (height + far - near) >> 12,
    );
  }
}
