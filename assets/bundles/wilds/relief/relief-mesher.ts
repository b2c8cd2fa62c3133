/**
 * Draws steep land as a surface through its samples, at no more than four quads to a cell however high it climbs. The
 * shader then draws the steps of blocks on it. Water is a second surface, so a shore is where the ground dips under it.
 */
import { AIR } from '../../../scripts/registry/blocks/standard-blocks';
import { widen } from '../../../scripts/worldgen/area';
import type { FarLand, FarShaft } from '../../../scripts/worldgen/far-land';
import { type Paints, underWater } from '../../../scripts/render/horizon/paints';
import { CANOPY_HEIGHT, type Pit, type TileSurface } from '../../../scripts/render/horizon/tile-surface';
import { cellSide, TILE_CORNERS, type TileOrder, tileSide } from '../../../scripts/render/horizon/tiles';
import {
  COLOR_BITS,
  HIGHEST_Y,
  LEVEL,
  packNormal,
  placeAt,
  QUARTERS,
  strataBits,
  TEXTURES,
  type TileQuads,
  withTexture,
} from '../../../scripts/render/horizon/vertex';
import { CragColumns } from './crag-columns';
import { CragShafts } from './crag-shafts';
import { BAMBOO_CROWN, Crowns } from './crowns';
import { pointOf, POINTS, ReliefGrid, ROW } from './relief-grid';

/** The steps from the middle of a cell to the points round it, counter-clockwise from the south. */
const RIM = [ROW, ROW + 1, 1, 1 - ROW, -ROW, -ROW - 1, -1, ROW - 1];

/** Water that drops this many blocks across a quad is a waterfall. */
const LEAST_FALL = 3;
/** Beyond this ring a cell is so much wider than a crag that the crag's shadow would be a smear. */
const LAST_RING_WITH_CRAG_SHADOWS = 1;

export class ReliefMesher implements TileSurface {
  readonly skyline = new Uint8Array(TILE_CORNERS * TILE_CORNERS);
  private readonly grid: ReliefGrid;
  private readonly crowns: Crowns;
  private readonly columns: CragColumns;
  private readonly shafts: CragShafts;
  /** The three words of the ground's vertex at each point. */
  private readonly places = new Int32Array(POINTS);
  private readonly looks = new Int32Array(POINTS);
  private readonly sides = new Int32Array(POINTS);
  /** The sampled points round one cell. */
  private readonly rim = new Int32Array(RIM.length + 1);
  private ring = 0;
  private hasWoods = false;

  constructor(
    private readonly land: FarLand,
    private readonly paints: Paints,
    private readonly quads: TileQuads,
  ) {
    this.grid = new ReliefGrid(land);
    this.crowns = new Crowns(paints, quads);
    this.columns = new CragColumns(land, paints, quads);
    this.shafts = new CragShafts(paints, quads, this.crowns);
  }

  *survey(order: TileOrder, pits: readonly Pit[]): Generator<void, void> {
    const { grid, skyline } = this;
    this.ring = order.ring;
    this.hasWoods = !order.isDistant;
    yield* grid.survey(order, pits);
    for (let row = 0; row < ROW; row++) {
      this.shadeRow(row);
      if ((row & 3) === 3) yield;
    }
    for (let corner = 0; corner < skyline.length; corner++) {
      const point = pointOf(corner);
      const forest = grid.canopies[point] === AIR ? 0 : CANOPY_HEIGHT >> 1;
      skyline[corner] = Math.min(HIGHEST_Y, Math.max(grid.grounds[point] + forest, grid.waters[point]));
    }
    const { west, north } = grid;
    const side = tileSide(order.ring);
    // Ring 0's columns of rock have a margin round the tile.
    const shafts = this.land.shaftsNear(widen({ west, north, east: west + side, south: north + side }, 4));
    yield;
    for (let i = 0; i < shafts.length && order.ring <= LAST_RING_WITH_CRAG_SHADOWS; i++) {
      this.raiseSkyline(shafts[i]);
      if ((i & 7) === 7) yield;
    }
    if (order.ring === 0) yield* this.columns.survey(west, north, shafts);
    else this.shafts.begin(order, shafts);
  }

  addCell(northWest: number): void {
    const first = pointOf(northWest);
    const middle = first + ROW + 1;
    if (this.grid.isSampled[middle]) this.addFan(middle);
    else this.addQuad(first + 2 * ROW, first + 2 * ROW + 2, first + 2, first);
    if (this.ring > 0) return;
    this.columns.addCell(northWest);
    for (let i = 0; i < 4; i++) {
      const point = first + (i >> 1) * ROW + (i & 1);
      // Ring 0 has the real trees, but a grove of bamboo has none.
      if (this.grid.canopies[point] === BAMBOO_CROWN) this.addForest(point);
    }
  }

  *addFeatures(): Generator<void, void> {
    const { canopies } = this.grid;
    yield* this.shafts.addAll();
    for (let row = 0; this.hasWoods && row < ROW - 1; row++) {
      for (let point = row * ROW, end = point + ROW - 1; point < end; point++)
        if (canopies[point] !== AIR) this.addForest(point);
      if ((row & 3) === 3) yield;
    }
  }

  addSkirt(fromCorner: number, toCorner: number): void {
    const from = pointOf(fromCorner);
    const to = pointOf(toCorner);
    const middle = (from + to) >> 1;
    if (this.ring === 0) this.columns.addSkirt(fromCorner, toCorner);
    else if (this.ring === 1) this.shafts.addThoseAcross(fromCorner, toCorner);
    if (!this.grid.isSampled[middle]) return this.hang(from, to);
    this.hang(from, middle);
    this.hang(middle, to);
  }

  /** Lifts the corners that a shaft may stand on to the top of their crag. */
  private raiseSkyline({ x, z, radius }: FarShaft): void {
    const { skyline } = this;
    const { west, north } = this.grid;
    const cell = cellSide(this.ring);
    const firstAt = (along: number): number => Math.max(0, Math.ceil((along - radius) / cell));
    for (let row = firstAt(z - north); row < TILE_CORNERS && north + row * cell <= z + radius; row++) {
      for (let i = firstAt(x - west); i < TILE_CORNERS && west + i * cell <= x + radius; i++) {
        const top = this.land.cragAt(west + i * cell, north + row * cell)?.top ?? 0;
        if (top > skyline[row * TILE_CORNERS + i]) skyline[row * TILE_CORNERS + i] = top;
      }
    }
  }

  /** Works out the ground's vertex at each point of a row. */
  private shadeRow(row: number): void {
    const { grid, places, looks, sides, ring } = this;
    const { grounds, canopies, surfaces, slopes, rocks, isPaddy, isSampled, shifts, spacing } = grid;
    const { tops, forestFloors, sides: sidePaints } = this.paints;
    let place = placeAt(0, row * spacing * QUARTERS);
    for (let column = 0, point = row * ROW; column < ROW; column++, point++, place += spacing * QUARTERS) {
      places[point] = place + shifts[point];
      if (!isSampled[point]) continue;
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
      const canopy = canopies[point];
      let top = (canopy === AIR ? tops : forestFloors)[surfaces[point]];
      let side = sidePaints[slopes[point]];
      if (isPaddy[point]) top = withTexture(top, TEXTURES.paddy);
      if (canopy !== AIR && (ring > 0 || canopy === BAMBOO_CROWN)) top = side = forestFloors[canopy];
      looks[point] = top | strataBits(rocks[point]) | (ground < HIGHEST_Y ? ground + 1 : HIGHEST_Y);
      sides[point] = (side & COLOR_BITS) | packNormal(east, 2 * spacing, south);
    }
  }

  /** Joins the middle of a cell to the sampled points round it. */
  private addFan(middle: number): void {
    const { rim } = this;
    const { isSampled } = this.grid;
    let start = 0;
    while (!isSampled[middle + RIM[start]]) start += 2;
    let last = -1;
    for (let i = start, end = start + RIM.length; i <= end; i++) {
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
    const first = grounds[a] - grounds[c];
    const second = grounds[b] - grounds[d];
    if (first * first <= second * second) this.addSurfaces(a, b, c, d);
    else this.addSurfaces(b, c, d, a);
  }

  private addSurfaces(a: number, b: number, c: number, d: number): void {
    const { quads, places, looks, sides } = this;
    const { waters } = this.grid;
    const anyWater = waters[a] | waters[b] | waters[c] | waters[d];
    if (anyWater === 0 || waters[a] === 0 || waters[b] === 0 || waters[c] === 0 || waters[d] === 0)
      quads.addFromTables(places, looks, sides, a, b, c, d);
    if (anyWater === 0) return;
    const level = Math.max(waters[a], waters[b], waters[c], waters[d]);
    const lowest = Math.min(waters[a] || level, waters[b] || level, waters[c] || level, waters[d] || level);
    const texture = level - lowest >= LEAST_FALL ? TEXTURES.waterfall : TEXTURES.water;
    quads.corner(places[a], withTexture(this.waterLook(a, level), texture), LEVEL);
    quads.corner(places[b], withTexture(this.waterLook(b, level), texture), LEVEL);
    quads.corner(places[c], withTexture(this.waterLook(c, level), texture), LEVEL);
    quads.corner(places[d], withTexture(this.waterLook(d, level), texture), LEVEL);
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
    this.crowns.addWood(this.places[point], grounds[point], canopies[point], spacing);
  }
}
