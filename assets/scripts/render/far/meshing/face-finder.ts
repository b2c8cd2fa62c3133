import { FACE_X, FACE_Z, UP } from '../../../core/faces';
import type { FarQuads } from './far-quads';
import { shadePaint } from './paint';
import {
  BOTTOM,
  columnAt,
  OWN_BOTTOM,
  ROW,
  RUN,
  type RunGrid,
  SIDE_PAINT,
  SKY,
  TOP,
  TOP_PAINT,
} from './run-grid';
import { FROM, HIGH, LOW, PAINT, PLANE, RECTANGLE, StripMerger, TO } from './strip-merger';

/** Finds the faces of a grid that are open to the air, and merges them. No quad crosses the edge of a chunk. */
export class FaceFinder {
  private readonly strips = new StripMerger(2 * SKY);
  private readonly sheets = new StripMerger(16 * SKY);

  constructor(private readonly quads: FarQuads) {}

  addFaces(grid: RunGrid, chunk: number, face: number): void {
    const side = 16 >> grid.level;
    this.strips.clear(grid.tolerance);
    if (face >> 1 === UP >> 1) this.addLevelFaces(grid, (chunk & 3) * side, (chunk >> 2) * side, side, face);
    else this.addWalls(grid, (chunk & 3) * side, (chunk >> 2) * side, side, face);
  }

  private addLevelFaces(grid: RunGrid, west: number, north: number, side: number, face: number): void {
    const { strips, sheets } = this;
    const { runs, starts, ends, floors } = grid;
    for (let z = north; z < north + side; z++) {
      for (let x = west, column = columnAt(x, z); x < west + side; x++, column++) {
        for (let at = starts[column], end = ends[column], below = floors[column]; at < end; at += RUN) {
          const top = runs[at + TOP];
          const bottom = runs[at + BOTTOM];
          if (face !== UP) {
            if (bottom > below) strips.add(bottom, bottom, x, z, z + 1, runs[at + SIDE_PAINT]);
          } else if (at + RUN === end || runs[at + RUN + BOTTOM] > top) {
            strips.add(top, top, x, z, z + 1, runs[at + TOP_PAINT]);
          }
          below = top;
        }
      }
    }
    // Each row's rectangles are now strips in their turn, and are merged from north to south.
    sheets.clear(grid.tolerance);
    for (let at = 0, rows = strips.rectangles; at < strips.length; at += RECTANGLE) {
      const y = rows[at + PLANE];
      const x = rows[at + FROM];
      sheets.add(y * 16 + x - west, y, rows[at + LOW], x, rows[at + TO], rows[at + PAINT]);
    }
    const shift = grid.level + 2;
    for (let at = 0, found = sheets.rectangles; at < sheets.length; at += RECTANGLE) {
      const y = found[at + PLANE];
      this.quads.setBox(
        found[at + LOW] << shift,
        found[at + HIGH] << shift,
        y,
        y,
        found[at + FROM] << shift,
        found[at + TO] << shift,
      );
      this.quads.addFace(face, found[at + PAINT]);
    }
  }

  private addWalls(grid: RunGrid, west: number, north: number, side: number, face: number): void {
    const { strips, quads } = this;
    const { starts, ends } = grid;
    const isAlongZ = FACE_X[face] !== 0;
    const toNeighbour = FACE_X[face] + FACE_Z[face] * ROW;
    const step = isAlongZ ? ROW : 1;
    for (let across = 0; across < side; across++) {
      const plane = (isAlongZ ? west : north) + across + (toNeighbour > 0 ? 1 : 0);
      let column = isAlongZ ? columnAt(west + across, north) : columnAt(west, north + across);
      for (let place = isAlongZ ? north : west, end = place + side; place < end; place++, column += step)
        if (starts[column] < ends[column]) this.addStrips(grid, column, column + toNeighbour, plane, place);
    }
    const shift = grid.level + 2;
    for (let at = 0, found = strips.rectangles; at < strips.length; at += RECTANGLE) {
      const plane = found[at + PLANE] << shift;
      const from = found[at + FROM] << shift;
      const to = found[at + TO] << shift;
      if (isAlongZ) quads.setBox(plane, plane, found[at + LOW], found[at + HIGH], from, to);
      else quads.setBox(from, to, found[at + LOW], found[at + HIGH], plane, plane);
      quads.addFace(face, found[at + PAINT]);
    }
  }

  /** Adds the parts of a column's runs that the neighbour's runs and land leave bare. */
  private addStrips(grid: RunGrid, column: number, neighbour: number, plane: number, place: number): void {
    const { runs, starts, ends } = grid;
    const otherEnd = ends[neighbour];
    let other = starts[neighbour];
    // Nothing is known of the land in an empty column, so it is taken to be level with this one's.
    const land = other === otherEnd ? grid.surfaces[column] : grid.floors[neighbour];
    const standsOnLand = grid.floors[column] >= runs[starts[column] + BOTTOM];
    for (let at = starts[column], end = ends[column]; at < end; at += RUN) {
      const top = runs[at + TOP];
      let y = runs[at + BOTTOM] > land ? runs[at + BOTTOM] : land;
      while (y < top) {
        while (other < otherEnd && runs[other + TOP] <= y) other += RUN;
        const ceiling = other < otherEnd ? runs[other + BOTTOM] : SKY;
        if (ceiling <= y) {
          y = runs[other + TOP];
          continue;
        }
        const high = ceiling < top ? ceiling : top;
        const paint = runs[at + SIDE_PAINT];
        const isShaded = ceiling < SKY || high <= runs[at + OWN_BOTTOM];
        this.strips.add(y, plane, place, y, high, isShaded ? shadePaint(paint) : paint);
        const isFoot = y === land || y === runs[starts[column] + BOTTOM];
        if (isFoot && standsOnLand && other === starts[neighbour] && grid.soils[column] !== 0)
          this.strips.add(SKY + y, plane, place, y, y, grid.soils[column]);
        y = high;
      }
    }
  }
}
