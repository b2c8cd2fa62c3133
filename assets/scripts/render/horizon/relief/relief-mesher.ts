/**
 * Draws steep land as a surface through its samples, at no more than four quads to a cell however high it climbs. The
 * shader then draws the steps of blocks on it. Water is a second surface, so a shore is where the ground dips under it.
 */
import { AIR } from '../../../registry/blocks/standard-blocks';
import type { Landscape } from '../../../worldgen/landscape';
import { type Paints, underWater } from '../paints';
import { CANOPY_HEIGHT, type Pit, type TileSurface } from '../tile-surface';
import { TILE_CORNERS, type TileOrder } from '../tiles';
import { COLOR_BITS, HIGHEST_Y, LEVEL, packNormal, placeAt, QUARTERS, type TileQuads } from '../vertex';
import { addCrown } from './crowns';
import { pointOf, POINTS, ReliefGrid, ROW } from './relief-grid';

/** The steps from the middle of a cell to the points round it, counter-clockwise from the south. */
const RIM = [ROW, ROW + 1, 1, 1 - ROW, -ROW, -ROW - 1, -1, ROW - 1];

export class ReliefMesher implements TileSurface {
  readonly skyline = new Uint8Array(TILE_CORNERS * TILE_CORNERS);
  private readonly grid: ReliefGrid;
  /** The three words of the ground's vertex at each point. */
  private readonly places = new Int32Array(POINTS);
  private readonly looks = new Int32Array(POINTS);
  private readonly sides = new Int32Array(POINTS);
  /** The sampled points round one cell. */
  private readonly rim = new Int32Array(RIM.length + 1);
  private ring = 0;

  constructor(
    private readonly landscape: Landscape,
    private readonly paints: Paints,
    private readonly quads: TileQuads,
  ) {
    this.grid = new ReliefGrid(landscape);
  }

  *survey(order: TileOrder, pits: readonly Pit[]): Generator<void, void> {
    const { grid, skyline } = this;
    this.ring = order.ring;
    yield* grid.survey(order, pits);
    for (let row = 0; row < ROW; row++) {
      for (let column = 0; column < ROW; column++) this.shade(row, column);
      if ((row & 3) === 3) yield;
    }
    for (let corner = 0; corner < skyline.length; corner++) {
      const point = pointOf(corner);
      const forest = grid.canopies[point] === AIR ? 0 : CANOPY_HEIGHT >> 1;
      skyline[corner] = Math.min(HIGHEST_Y, Math.max(grid.grounds[point] + forest, grid.waters[point]));
    }
  }

  addCell(northWest: number): void {
    const first = pointOf(northWest);
    const middle = first + ROW + 1;
    if (this.grid.isSampled[middle]) this.addFan(middle);
    else this.addQuad(first + 2 * ROW, first + 2 * ROW + 2, first + 2, first);
    if (this.ring === 0) return;
    this.addForest(first);
    this.addForest(first + 1);
    this.addForest(first + ROW);
    this.addForest(middle);
  }

  addSkirt(fromCorner: number, toCorner: number): void {
    const from = pointOf(fromCorner);
    const to = pointOf(toCorner);
    const middle = (from + to) >> 1;
    if (!this.grid.isSampled[middle]) return this.hang(from, to);
    this.hang(from, middle);
    this.hang(middle, to);
  }

  /** Works out the ground's vertex at a point. */
  private shade(row: number, column: number): void {
    const { grid, paints } = this;
    const { grounds, spacing } = grid;
    const point = row * ROW + column;
    this.places[point] = placeAt(column * spacing * QUARTERS, row * spacing * QUARTERS);
    if (!grid.isSampled[point]) return;
    const ground = grounds[point];
    // Each is the fall over two spacings. On the tile's edge it is twice that over one.
    const east =
      column === 0
        ? 2 * (ground - grounds[point + 1])
        : column === ROW - 1
          ? 2 * (grounds[point - 1] - ground)
          : grounds[point - 1] - grounds[point + 1];
    const south =
      row === 0
        ? 2 * (ground - grounds[point + ROW])
        : row === ROW - 1
          ? 2 * (grounds[point - ROW] - ground)
          : grounds[point - ROW] - grounds[point + ROW];
    const canopy = grid.canopies[point];
    const surface = grid.surfaces[point];
    const isCliff = Math.abs(east) + Math.abs(south) > 3 * spacing;
    let top = canopy === AIR ? paints.tops[surface] : paints.forestFloors[surface];
    let side = paints.sides[surface];
    if (isCliff)
      side =
        paints.sides[
          this.landscape.rockAt?.(grid.west + column * spacing, ground - 4, grid.north + row * spacing) ??
            surface
        ];
    if (canopy !== AIR && this.ring > 0) top = side = paints.forestFloors[canopy];
    this.looks[point] = top | Math.min(HIGHEST_Y, ground + 1);
    this.sides[point] = (side & COLOR_BITS) | packNormal(east, 2 * spacing, south);
  }

  /** Joins the middle of a cell to the sampled points round it. */
  private addFan(middle: number): void {
    const { rim } = this;
    const { isSampled } = this.grid;
    let start = 0;
    while (!isSampled[middle + RIM[start]]) start += 2;
    let last = -1;
    for (let i = start; i <= start + RIM.length; i++) {
      const point = middle + RIM[i & 7];
      if (isSampled[point]) rim[++last] = point;
    }
    for (let i = 0; i < last; i += 2) {
      const end = rim[i + 2 > last ? last : i + 2];
      // If the three lie along one edge of the cell, the quad is a triangle, and has only one diagonal.
      if (rim[i] + end === 2 * rim[i + 1] || end === rim[i + 1])
        this.addSurfaces(middle, rim[i], rim[i + 1], end);
      else this.addQuad(middle, rim[i], rim[i + 1], end);
    }
  }

  /** It is folded along the more level diagonal, so that a ridge or a valley runs on unbroken. */
  private addQuad(a: number, b: number, c: number, d: number): void {
    const { grounds } = this.grid;
    if (Math.abs(grounds[a] - grounds[c]) <= Math.abs(grounds[b] - grounds[d])) this.addSurfaces(a, b, c, d);
    else this.addSurfaces(b, c, d, a);
  }

  private addSurfaces(a: number, b: number, c: number, d: number): void {
    const { quads, places, looks, sides } = this;
    const { waters } = this.grid;
    if (waters[a] === 0 || waters[b] === 0 || waters[c] === 0 || waters[d] === 0) {
      quads.corner(places[a], looks[a], sides[a]);
      quads.corner(places[b], looks[b], sides[b]);
      quads.corner(places[c], looks[c], sides[c]);
      quads.corner(places[d], looks[d], sides[d]);
    }
    const level = Math.max(waters[a], waters[b], waters[c], waters[d]);
    if (level === 0) return;
    quads.corner(places[a], this.waterLook(a, level), LEVEL);
    quads.corner(places[b], this.waterLook(b, level), LEVEL);
    quads.corner(places[c], this.waterLook(c, level), LEVEL);
    quads.corner(places[d], this.waterLook(d, level), LEVEL);
  }

  /** At a dry point, water of the given level runs on under the ground. */
  private waterLook(point: number, level: number): number {
    const ground = this.grid.grounds[point];
    const water = this.grid.waters[point] || Math.min(level, ground - 1);
    return this.paints.water(water - ground) | (water + 1);
  }

  private hang(from: number, to: number): void {
    const { quads, places, looks, sides, ring } = this;
    const { waters } = this.grid;
    if (waters[from] === 0 || waters[to] === 0)
      quads.skirt(places[from], looks[from], sides[from], places[to], looks[to], sides[to]);
    const level = Math.max(waters[from], waters[to]);
    if (level === 0) return;
    const fromLook = underWater(this.waterLook(from, level), ring);
    quads.skirt(
      places[from],
      fromLook,
      LEVEL,
      places[to],
      underWater(this.waterLook(to, level), ring),
      LEVEL,
    );
  }

  private addForest(point: number): void {
    const { canopies, grounds, spacing } = this.grid;
    if (canopies[point] !== AIR)
      addCrown(this.quads, this.places[point], grounds[point], this.paints.tops[canopies[point]], spacing);
  }
}
