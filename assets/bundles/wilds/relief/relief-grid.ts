/**
 * The land of one tile, at 17×17 *points*: the corners of its cells, and those halfway between. Sampling is most of a
 * tile's cost, so the halfway points are sampled only where the land is rough, and elsewhere lie between their
 * neighbours. Whether an edge is halved depends only on the corners in line with it, so two tiles agree on their border.
 */
import { AIR } from '../../../scripts/registry/blocks/standard-blocks';
import { QUARTERS } from '../../../scripts/render/horizon/vertex';
import { type FarLand, FarPoint } from '../../../scripts/worldgen/far-land';
import { STONE } from '../../../scripts/worldgen/v1/ground';
import type { Pit } from '../../../scripts/render/horizon/tile-surface';
import {
  cellSide,
  TILE_CELLS,
  TILE_CORNERS,
  type TileOrder,
  tileSide,
} from '../../../scripts/render/horizon/tiles';

/** Points along a side. A point is named by `row * ROW + column`. */
export const ROW = 2 * TILE_CELLS + 1;
export const POINTS = ROW * ROW;

/** The samples in a slice of work. */
const SLICE_SAMPLES = 12;
/** Points that are closer together are cheap, since they come from the samples that chunks share. */
const LEAST_SHARED_SPACING = 8;
const MOST_BORDER_POINTS = 1500;
/** Between points that are at least this far apart, a summit is looked for. */
const SUMMIT_SPACING = 16;
/** Blocks by which a summit is higher than the points on its four sides, in sum. */
const SUMMIT_PROMINENCE = 32;

export function pointOf(corner: number): number {
  return 2 * (((corner / TILE_CORNERS) | 0) * ROW + (corner % TILE_CORNERS));
}

export class ReliefGrid {
  /** As in `FarPoint`. */
  readonly grounds = new Uint8Array(POINTS);
  readonly waters = new Uint8Array(POINTS);
  readonly surfaces = new Uint8Array(POINTS);
  readonly slopes = new Uint8Array(POINTS);
  readonly canopies = new Uint8Array(POINTS);
  readonly rocks = new Uint8Array(POINTS);
  readonly isPaddy = new Uint8Array(POINTS);
  private readonly isNearWater = new Uint8Array(POINTS);
  /** What is added to a point's place word, to stand it on a summit. */
  readonly shifts = new Int32Array(POINTS);
  /** 1 for a point that was sampled, and so is a vertex of the mesh. */
  readonly isSampled = new Uint8Array(POINTS);
  /** The first point's place in the world, and the blocks from one point to the next. */
  west = 0;
  north = 0;
  spacing = 0;
  /** An edge is halved where the slope changes by this many blocks from one cell to the next. */
  private roughness = 0;
  private isDistant = false;
  private samples = 0;
  /** Points on the borders of tiles, by their place and spacing. */
  private readonly borders = new Map<number, FarPoint>();

  constructor(private readonly land: FarLand) {}

  *survey({ ring, tx, tz, step, isDistant = false }: TileOrder, pits: readonly Pit[]): Generator<void, void> {
    const { grounds } = this;
    this.west = tx * tileSide(ring);
    this.north = tz * tileSide(ring);
    this.spacing = cellSide(ring) >> 1;
    this.isDistant = isDistant;
    this.roughness = isDistant ? 2 * step : step;
    this.isSampled.fill(0);
    this.shifts.fill(0);
    for (let row = 0; row < POINTS; row += 2 * ROW) {
      for (let point = row; point < row + ROW; point += 2) this.sample(point);
      if (this.endsSlice()) yield;
    }
    for (let line = 0; line < ROW; line += 2) {
      for (let along = 1; along < ROW; along += 2) {
        this.halveEdge(line * ROW + along, 1, along);
        this.halveEdge(along * ROW + line, ROW, along);
      }
      if (this.endsSlice()) yield;
    }
    for (let row = 1; row < ROW; row += 2) {
      for (let column = 1; column < ROW; column += 2) this.fillMiddle(row * ROW + column);
      if (this.endsSlice()) yield;
    }
    for (let row = 1; row < ROW - 1 && this.spacing >= SUMMIT_SPACING; row++) {
      for (let column = 1, point = row * ROW + 1; column < ROW - 1; column++, point++)
        if (
          grounds[point] >= grounds[point + 1] &&
          grounds[point] >= grounds[point - 1] &&
          this.isSummit(point)
        )
          this.climb(row, column);
      if (this.endsSlice()) yield;
    }
    for (const pit of pits) this.sink(pit);
  }

  private endsSlice(): boolean {
    if (this.samples < SLICE_SAMPLES) return false;
    this.samples = 0;
    return true;
  }

  private sample(point: number): void {
    const { spacing } = this;
    const column = point % ROW;
    const x = this.west + column * spacing;
    const z = this.north + ((point - column) / ROW) * spacing;
    const isShared =
      spacing >= LEAST_SHARED_SPACING && (column % (ROW - 1) === 0 || point < ROW || point >= POINTS - ROW);
    const found = isShared ? this.borderPointAt(x, z) : this.land.pointAt(x, z, spacing);
    this.grounds[point] = found.ground;
    this.waters[point] = found.water;
    this.surfaces[point] = found.surface;
    this.slopes[point] = found.slope;
    this.canopies[point] =
      found.canopy !== AIR && !this.isDistant && this.land.isCleared(x, z) ? AIR : found.canopy;
    this.rocks[point] = found.rock;
    this.isPaddy[point] = found.isPaddy ? 1 : 0;
    this.isNearWater[point] = found.isNearWater ? 1 : 0;
    this.isSampled[point] = 1;
    this.samples++;
  }

  /** The tile beyond the border needs the same point, and will most likely be built soon. */
  private borderPointAt(x: number, z: number): FarPoint {
    const { borders, spacing } = this;
    const key = (x * 2 ** 22 + z) * 64 + spacing;
    const known = borders.get(key);
    if (known) {
      borders.delete(key);
      return known;
    }
    if (borders.size >= MOST_BORDER_POINTS) borders.clear();
    const point = this.land.pointAt(x, z, spacing, new FarPoint());
    borders.set(key, point);
    return point;
  }

  /** `point` is the middle of an edge, `stride` the step along it, and `along` its place in that line. */
  private halveEdge(point: number, stride: number, along: number): void {
    const { grounds, waters } = this;
    const before = point - stride;
    const after = point + stride;
    const rise = grounds[after] - grounds[before];
    const riseBefore = along > 1 ? grounds[before] - grounds[before - 2 * stride] : rise;
    const riseAfter = along < ROW - 2 ? grounds[after + 2 * stride] - grounds[after] : rise;
    const isRough =
      (this.isNearWater[before] & this.isNearWater[after]) !== 0 ||
      Math.max(Math.abs(rise - riseBefore), Math.abs(rise - riseAfter), Math.abs(rise) >> 1) >=
        this.roughness;
    if (waters[before] !== waters[after] || (waters[before] === 0 && isRough)) this.sample(point);
    else this.interpolate(point, stride);
  }

  private fillMiddle(point: number): void {
    const { isSampled } = this;
    if (isSampled[point - 1] | isSampled[point + 1] | isSampled[point - ROW] | isSampled[point + ROW])
      this.sample(point);
    else this.interpolate(point, 1);
  }

  private interpolate(point: number, stride: number): void {
    const { grounds, canopies } = this;
    grounds[point] = (grounds[point - stride] + grounds[point + stride]) >> 1;
    this.waters[point] = this.waters[point - stride];
    canopies[point] = canopies[point + stride] === AIR ? AIR : canopies[point - stride];
  }

  private isSummit(point: number): boolean {
    const { grounds } = this;
    const ground = grounds[point];
    const sum = grounds[point - 1] + grounds[point + 1] + grounds[point - ROW] + grounds[point + ROW];
    if (4 * ground - sum < SUMMIT_PROMINENCE || !this.isSampled[point] || this.waters[point] > 0)
      return false;
    for (let i = 0; i < 9; i++)
      if (grounds[point + (((i / 3) | 0) - 1) * ROW + (i % 3) - 1] > ground) return false;
    return true;
  }

  /** Moves a point to the highest of the eight places round it, so that a peak keeps its height and its tip. */
  private climb(row: number, column: number): void {
    const { grounds, spacing } = this;
    const point = row * ROW + column;
    for (let i = 0; i < 9; i++) {
      const east = ((i % 3) - 1) * (spacing >> 1);
      const south = (((i / 3) | 0) - 1) * (spacing >> 1);
      const { ground } = this.land.pointAt(
        this.west + column * spacing + east,
        this.north + row * spacing + south,
        spacing >> 1,
      );
      this.samples++;
      if (ground <= grounds[point]) continue;
      grounds[point] = ground;
      // It stops a block short, so that no quad round it folds flat.
      this.shifts[point] = (east - Math.sign(east) + ((south - Math.sign(south)) << 16)) * QUARTERS;
    }
  }

  private sink({ corner, floor }: Pit): void {
    const point = pointOf(corner);
    if (this.waters[point] > 0 || this.grounds[point] <= floor) return;
    this.grounds[point] = floor;
    this.surfaces[point] = this.slopes[point] = STONE;
    this.canopies[point] = AIR;
  }
}
