/**
 * The land of one tile, at 17×17 *points*: the corners of its cells, and those halfway between. Sampling is most of a
 * tile's cost, so the halfway points are sampled only where the land is rough, and elsewhere lie between their
 * neighbours. Whether an edge is halved depends only on the corners in line with it, so two tiles agree on their border.
 */
import { AIR } from '../../../registry/blocks/standard-blocks';
import type { Landscape } from '../../../worldgen/landscape';
import { STONE } from '../../../worldgen/v1/ground';
import type { Pit } from '../tile-surface';
import { cellSide, TILE_CELLS, TILE_CORNERS, type TileOrder, tileSide } from '../tiles';

/** Points along a side. A point is named by `row * ROW + column`. */
export const ROW = 2 * TILE_CELLS + 1;
export const POINTS = ROW * ROW;

/** The samples in a slice of work. */
const SLICE_SAMPLES = 12;

export function pointOf(corner: number): number {
  return 2 * (((corner / TILE_CORNERS) | 0) * ROW + (corner % TILE_CORNERS));
}

export class ReliefGrid {
  /** The y of the topmost ground block, and of the topmost water, which is 0 where it is dry. */
  readonly grounds = new Uint8Array(POINTS);
  readonly waters = new Uint8Array(POINTS);
  /** The block on top of the ground, and the leaves over it or `AIR`. */
  readonly surfaces = new Uint8Array(POINTS);
  readonly canopies = new Uint8Array(POINTS);
  /** 1 for a point that was sampled, and so is a vertex of the mesh. */
  readonly isSampled = new Uint8Array(POINTS);
  /** The first point's place in the world, and the blocks from one point to the next. */
  west = 0;
  north = 0;
  spacing = 0;
  /** An edge is halved where the slope changes by this many blocks from one cell to the next. */
  private roughness = 0;
  private samples = 0;

  constructor(private readonly landscape: Landscape) {}

  *survey({ ring, tx, tz, step }: TileOrder, pits: readonly Pit[]): Generator<void, void> {
    this.west = tx * tileSide(ring);
    this.north = tz * tileSide(ring);
    this.spacing = cellSide(ring) >> 1;
    this.roughness = step;
    this.isSampled.fill(0);
    for (let corner = 0; corner < TILE_CORNERS * TILE_CORNERS; corner++) {
      this.sample(pointOf(corner));
      if (this.endsSlice()) yield;
    }
    for (let line = 0; line < ROW; line += 2) {
      for (let along = 1; along < ROW; along += 2) {
        this.halveEdge(line * ROW + along, 1, along);
        this.halveEdge(along * ROW + line, ROW, along);
        if (this.endsSlice()) yield;
      }
    }
    for (let row = 1; row < ROW; row += 2) {
      for (let column = 1; column < ROW; column += 2) this.fillMiddle(row * ROW + column);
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
    const { landscape, spacing } = this;
    const column = point % ROW;
    const x = this.west + column * spacing;
    const z = this.north + ((point - column) / ROW) * spacing;
    const ground = landscape.groundAt(x, z);
    const water = landscape.waterAt(x, z, ground);
    this.grounds[point] = ground;
    this.waters[point] = water > ground ? water : 0;
    this.surfaces[point] = landscape.surfaceAt(x, z, ground);
    this.canopies[point] = water > ground ? AIR : landscape.canopyAt(x, z, ground);
    this.isSampled[point] = 1;
    this.samples++;
  }

  /** `point` is the middle of an edge, `stride` the step along it, and `along` its place in that line. */
  private halveEdge(point: number, stride: number, along: number): void {
    const { grounds, waters, roughness } = this;
    const before = point - stride;
    const after = point + stride;
    const rise = grounds[after] - grounds[before];
    const riseBefore = along > 1 ? grounds[before] - grounds[before - 2 * stride] : rise;
    const riseAfter = along < ROW - 2 ? grounds[after + 2 * stride] - grounds[after] : rise;
    const bend = Math.max(Math.abs(rise - riseBefore), Math.abs(rise - riseAfter), Math.abs(rise) >> 1);
    if (waters[before] !== waters[after] || (waters[before] === 0 && bend >= roughness)) this.sample(point);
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

  private sink({ corner, floor }: Pit): void {
    const point = pointOf(corner);
    if (this.waters[point] > 0 || this.grounds[point] <= floor) return;
    this.grounds[point] = floor;
    this.surfaces[point] = STONE;
    this.canopies[point] = AIR;
  }
}
