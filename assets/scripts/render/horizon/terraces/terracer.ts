/**
 * Cuts a tile's cells into terraces along contour levels, by the method known as meandering triangles. A cell gets one
 * quad at its lowest level. Each higher level then cuts the cell's two triangles, and the part above the cut becomes a
 * *tread*, a level surface, with a wall under its edge. A cut depends only on the two corners of an edge, so
 * neighbouring cells agree on it.
 */
import type { Landscape } from '../../../worldgen/landscape';
import { SAND, SHORE_TOP } from '../../../worldgen/v1/ground';
import { type Paints, underWater } from '../paints';
import type { Pit, TileSurface } from '../tile-surface';
import { cellSide, contourOf, levelOf, TILE_CORNERS, type TileOrder, treadOf } from '../tiles';
import { LEVEL, placeAt, QUARTERS, type TileQuads } from '../vertex';
import { TileCorners } from './corners';

export class Terracer implements TileSurface {
  private readonly corners: TileCorners;
  private readonly places = new Int32Array(TILE_CORNERS * TILE_CORNERS);
  private readonly levels = new Uint8Array(TILE_CORNERS * TILE_CORNERS);
  private ring = 0;
  private step = 1;
  private cellQuarters = 0;

  constructor(
    landscape: Landscape,
    private readonly paints: Paints,
    private readonly quads: TileQuads,
  ) {
    this.corners = new TileCorners(landscape, paints);
  }

  get skyline(): Uint8Array {
    return this.corners.skyline;
  }

  *survey(order: TileOrder, pits: readonly Pit[]): Generator<void, void> {
    const { corners } = this;
    for (let row = 0; row < TILE_CORNERS; row++) {
      corners.surveyRow(order, row);
      if (row % 3 === 2) yield;
    }
    for (const pit of pits) corners.sink(pit);
    const side = (this.cellQuarters = cellSide(order.ring) * QUARTERS);
    this.ring = order.ring;
    this.step = order.step;
    for (let i = 0; i < this.places.length; i++) {
      this.places[i] = placeAt((i % TILE_CORNERS) * side, ((i / TILE_CORNERS) | 0) * side);
      this.levels[i] = levelOf(corners.heights[i], order.step);
    }
  }

  addCell(northWest: number): void {
    const { levels, places, quads } = this;
    const { heights } = this.corners;
    const northEast = northWest + 1;
    const southWest = northWest + TILE_CORNERS;
    const southEast = southWest + 1;
    const lowest = Math.min(levels[northWest], levels[northEast], levels[southWest], levels[southEast]);
    const highest = Math.max(levels[northWest], levels[northEast], levels[southWest], levels[southEast]);
    quads.corner(places[southWest], this.treadLook(southWest, lowest), LEVEL);
    quads.corner(places[southEast], this.treadLook(southEast, lowest), LEVEL);
    quads.corner(places[northEast], this.treadLook(northEast, lowest), LEVEL);
    quads.corner(places[northWest], this.treadLook(northWest, lowest), LEVEL);
    if (lowest === highest) return;

    // The diagonal that follows the contours is cut by fewer of them.
    const rising = Math.abs(heights[southWest] - heights[northEast]);
    const falling = Math.abs(heights[northWest] - heights[southEast]);
    const isCliff = Math.max(rising, falling) * QUARTERS > this.cellQuarters * 2;
    const walls = isCliff ? this.corners.cliffs : this.corners.slopes;
    for (let level = lowest + 1; level <= highest; level++) {
      this.sliceTriangle(southWest, southEast, rising < falling ? northEast : northWest, level, walls);
      this.sliceTriangle(northEast, northWest, rising < falling ? southWest : southEast, level, walls);
    }
  }

  addSkirt(from: number, to: number): void {
    const { levels, places } = this;
    const last = levels[to];
    // Where the level changes, the lower wall runs on under the higher by a quarter block, so that no pixel falls
    // between.
    const overlap = (places[to] - places[from]) / this.cellQuarters;
    let start = places[from];
    for (let level = levels[from]; ; level += last > level ? 1 : -1) {
      let end = places[to];
      if (level !== last)
        end = last > level ? this.cut(from, to, level + 1) + overlap : this.cut(to, from, level);
      const tread = this.treadLook(last > level ? from : to, level);
      const look = level === 0 ? underWater(tread, this.ring) : tread;
      this.quads.skirt(start, look, LEVEL, end, look, LEVEL);
      if (level === last) return;
      start = end - overlap;
    }
  }

  /** The corners go counter-clockwise. */
  private sliceTriangle(a: number, b: number, c: number, level: number, walls: Int32Array): void {
    const { levels } = this;
    const above = (levels[a] >= level ? 1 : 0) | (levels[b] >= level ? 2 : 0) | (levels[c] >= level ? 4 : 0);
    if (above === 0) return;
    // Turned so that the first corner is above the level, and the last is below it if any is.
    if (above === 2 || above === 6) this.addTerrace(b, c, a, level, walls);
    else if (above === 4 || above === 5) this.addTerrace(c, a, b, level, walls);
    else this.addTerrace(a, b, c, level, walls);
  }

  private addTerrace(a: number, b: number, c: number, level: number, walls: Int32Array): void {
    const { levels, places, quads, step } = this;
    const isWhole = levels[c] >= level;
    const hasB = levels[b] >= level;
    const lookA = this.treadLook(a, level);
    const lookB = hasB ? this.treadLook(b, level) : lookA;
    const from = isWhole ? places[c] : hasB ? this.cut(c, b, level) : this.cut(b, a, level);
    const to = isWhole ? from : this.cut(c, a, level);
    quads.corner(places[a], lookA, LEVEL);
    quads.corner(hasB ? places[b] : from, lookB, LEVEL);
    quads.corner(from, isWhole ? this.treadLook(c, level) : lookB, LEVEL);
    quads.corner(to, lookA, LEVEL);
    const top = treadOf(level, step);
    const color = top <= SHORE_TOP + 1 ? this.paints.tops[SAND] : walls[a];
    // It reaches into the tread below, or rounding would leave pinholes along its foot.
    quads.wall(from, to, treadOf(level - 1, step) - 1, top, color);
  }

  /** Where a level's contour crosses the edge from a corner below it to one that is not. */
  private cut(low: number, high: number, level: number): number {
    const { heights } = this.corners;
    const { places, cellQuarters } = this;
    const climbed = 2 * (contourOf(level, this.step) - heights[low]) - 1;
    // The cut is never exactly at the low corner, since that corner belongs to the level below.
    const along = ((cellQuarters * climbed) / (2 * (heights[high] - heights[low]))) | 0 || 1;
    return places[low] + ((places[high] - places[low]) / cellQuarters) * along;
  }

  private treadLook(corner: number, level: number): number {
    const y = treadOf(level, this.step);
    if (level === 0) return this.corners.beds[corner] | y;
    return (y <= SHORE_TOP + 1 ? this.paints.tops[SAND] : this.corners.treads[corner]) | y;
  }
}
