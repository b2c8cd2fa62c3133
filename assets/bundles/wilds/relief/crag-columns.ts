/** The crags of ring 0, as upright columns of 4×4 blocks. These end at the borders of chunks, as a patch must. */
import type { FarLand, FarShaft } from '../../../scripts/worldgen/far-land';
import type { Paints } from '../../../scripts/render/horizon/paints';
import { PATCH_SIDE_X, PATCH_SIDE_Z, TILE_CELLS, TILE_CORNERS } from '../../../scripts/render/horizon/tiles';
import {
  COLOR_BITS,
  LEVEL,
  packNormal,
  placeAt,
  QUARTERS,
  strataBits,
  type TileQuads,
} from '../../../scripts/render/horizon/vertex';

/** A column's width, in blocks. */
const WIDTH = 4;
/** Columns along a tile, and along the grid, which has a margin of one. */
const ACROSS = 2 * TILE_CELLS;
const ROW = ACROSS + 2;
/** Blocks by which a shaft may be wider than its radius. */
const FLUTING = 3;
/** Blocks by which a wall goes on under the ground, which the relief may draw too low. */
const FOOTING = 6;

/** By side, counter-clockwise from the south: the step to the column beside it, and that to its wall's first corner. */
const SIDE_STEPS = PATCH_SIDE_X.map((x, side) => x + PATCH_SIDE_Z[side] * ROW);
const CORNER_STEPS = [1 << 16, (1 << 16) + 1, 1, 0, 1 << 16].map((step) => step * WIDTH * QUARTERS);

export class CragColumns {
  /** The y over each column, which is 0 where there is none, and the y under it. */
  private readonly tops = new Uint8Array(ROW * ROW);
  private readonly bottoms = new Uint8Array(ROW * ROW);
  private readonly isOverhang = new Uint8Array(ROW * ROW);
  /** Look words without their y. */
  private readonly looks = new Int32Array(ROW * ROW);
  private readonly isNearShaft = new Uint8Array(ROW * ROW);

  constructor(
    private readonly land: FarLand,
    private readonly paints: Paints,
    private readonly quads: TileQuads,
  ) {}

  /** `west` and `north` are the tile's corner. */
  *survey(west: number, north: number, shafts: readonly FarShaft[]): Generator<void, void> {
    this.tops.fill(0);
    this.isNearShaft.fill(0);
    for (const { x, z, radius } of shafts) this.markCircle(x - west, z - north, radius + FLUTING);
    for (let i = -1, samples = 1; (i = this.isNearShaft.indexOf(1, i + 1)) >= 0; samples++) {
      const rock = this.land.cragAt(west + middleOf(i % ROW), north + middleOf((i / ROW) | 0));
      if ((samples & 31) === 0) yield;
      if (rock === null) continue;
      this.tops[i] = rock.top + 1;
      this.bottoms[i] = rock.isOverhang ? rock.bottom : Math.max(0, rock.bottom - FOOTING);
      this.isOverhang[i] = rock.isOverhang ? 1 : 0;
      this.looks[i] = this.paints.tops[rock.surface] | strataBits(rock.rock);
    }
  }

  addCell(northWest: number): void {
    const first = columnAt(northWest);
    for (let i = 0; i < 4; i++) {
      const column = first + (i >> 1) * ROW + (i & 1);
      if (this.tops[column] > 0) this.addColumn(column);
    }
  }

  /** Closes the two columns along a cell's edge, where the crag goes on in real blocks. */
  addSkirt(from: number, to: number): void {
    const side = to === from + 1 ? 0 : to === from - TILE_CORNERS ? 1 : to === from - 1 ? 2 : 3;
    const first = columnAt(Math.min(from, to)) - (side < 2 ? SIDE_STEPS[side] : 0);
    for (let i = 0, column = first; i < 2; i++, column += side & 1 ? ROW : 1) {
      const top = Math.min(this.tops[column], this.tops[column + SIDE_STEPS[side]]);
      if (top > 0) this.addWall(column, side, this.bottoms[column], top, 0);
    }
  }

  /** (x, z) is in the tile. */
  private markCircle(x: number, z: number, radius: number): void {
    const firstAt = (along: number): number => Math.max(0, ((along - radius + 1) >> 2) + 1);
    for (let row = firstAt(z); row < ROW && middleOf(row) <= z + radius; row++) {
      const reach = Math.sqrt(radius * radius - (middleOf(row) - z) ** 2);
      for (let column = firstAt(x); column < ROW && middleOf(column) <= x + reach; column++)
        if (middleOf(column) >= x - reach) this.isNearShaft[row * ROW + column] = 1;
    }
  }

  private addColumn(column: number): void {
    const { tops, bottoms, isOverhang, quads } = this;
    const [top, bottom, look, place] = [tops[column], bottoms[column], this.looks[column], placeOf(column)];
    for (let i = 0; i < 4; i++)
      quads.corner(place + CORNER_STEPS[i], look | top, (look & COLOR_BITS) | LEVEL);
    for (let i = 4; i > 0 && isOverhang[column]; i--)
      quads.corner(place + CORNER_STEPS[i], look | bottom, packNormal(0, 0, -1));
    for (let side = 0; side < 4; side++) {
      const next = column + SIDE_STEPS[side];
      // A short wall stands for a slope, which has moss on it.
      this.addWall(column, side, Math.max(bottom, tops[next]), top, WIDTH);
      if (tops[next] > 0 && isOverhang[next])
        this.addWall(column, side, bottom, Math.min(top, bottoms[next]), 0);
    }
  }

  /** It is shaded as a slope that climbs its height in `run` blocks. */
  private addWall(column: number, side: number, bottom: number, top: number, run: number): void {
    if (top <= bottom) return;
    const { quads } = this;
    const look = this.looks[column];
    const from = placeOf(column) + CORNER_STEPS[side];
    const to = placeOf(column) + CORNER_STEPS[side + 1];
    const rise = top - bottom + run;
    const sideWord =
      (look & COLOR_BITS) | packNormal(PATCH_SIDE_X[side] * rise, run, PATCH_SIDE_Z[side] * rise);
    quads.corner(from, look | bottom, sideWord);
    quads.corner(to, look | bottom, sideWord);
    quads.corner(to, look | top, sideWord);
    quads.corner(from, look | top, sideWord);
  }
}

/** Blocks from the tile's corner to the middle of a row or a column of the grid. */
function middleOf(index: number): number {
  return (index - 1) * WIDTH + (WIDTH >> 1);
}

/** The column that lies south-east of a corner. */
function columnAt(corner: number): number {
  return (2 * ((corner / TILE_CORNERS) | 0) + 1) * ROW + 2 * (corner % TILE_CORNERS) + 1;
}

function placeOf(column: number): number {
  return placeAt(((column % ROW) - 1) * WIDTH * QUARTERS, (((column / ROW) | 0) - 1) * WIDTH * QUARTERS);
}
