/** The edits that the shape tools make. */
import { AIR, countStates } from '../../world/blocks';
import type { Place } from '../../world/coordinates';
import { mirrorCell } from '../../world/orientation';
import type { World } from '../../world/world';
import {
  columnsOf,
  levelsBetween,
  placeIn,
  regionBetween,
  type Canvas,
  type Column,
  type Edit,
  type Region,
} from './edit';

/** A plane through the middle of the cells whose x or z is `at`, or between two if that is a half. */
export interface Mirror {
  readonly axis: 'x' | 'z';
  readonly at: number;
}

export function mirrorPlace({ x, y, z }: Place, { axis, at }: Mirror): Place {
  return axis === 'x' ? { x: 2 * at - x, y, z } : { x, y, z: 2 * at - z };
}

export function mirrorRegion({ x0, y0, z0, x1, y1, z1 }: Region, mirror: Mirror): Region {
  return regionBetween(
    mirrorPlace({ x: x0, y: y0, z: z0 }, mirror),
    mirrorPlace({ x: x1, y: y1, z: z1 }, mirror),
  );
}

/** Hears of a row of cells that a figure will write. Air is one that it will clear. */
export type Mark = (x0: number, x1: number, y: number, z: number, cell: number) => void;

export interface Preview {
  readonly region: Region;
  /** Marks one layer. `stride` cells each way will be drawn as one. */
  sketch(y: number, stride: number, mark: Mark): void;
}

/** An edit within a region. */
export abstract class RegionEdit implements Edit {
  constructor(readonly region: Region) {}

  get columns(): readonly Column[] {
    return columnsOf(this.region);
  }

  enter(): number {
    return levelsBetween(this.region.y0, this.region.y1);
  }

  abstract paint(canvas: Canvas): void;
}

/** One that can be previewed and mirrored. */
export abstract class Figure extends RegionEdit implements Preview {
  abstract sketch(y: number, stride: number, mark: Mark): void;

  abstract mirrored(mirror: Mirror): Figure;
}

/** The first and last x of a solid's row. The last is the lesser if the row is empty. */
type Span = (y: number, z: number) => readonly [number, number];

const NO_SPAN = [0, -1] as const;

/** A shape of one cell, whose every row along x is unbroken. */
class Solid extends Figure {
  constructor(
    region: Region,
    private readonly cell: number,
    private readonly span: Span,
  ) {
    super(region);
  }

  paint(canvas: Canvas): void {
    const { x0, y0, z0, x1, y1, z1 } = canvas.clip(this.region);
    for (let y = y0; y <= y1; y++) {
      for (let z = z0; z <= z1; z++) {
        const span = this.span(y, z);
        const first = span[0] > x0 ? span[0] : x0;
        const last = span[1] < x1 ? span[1] : x1;
        const start = placeIn(first, y, z);
        if (first <= last) canvas.fill(start, start + last - first + 1, this.cell);
      }
    }
  }

  sketch(y: number, _: number, mark: Mark): void {
    for (let z = this.region.z0; z <= this.region.z1; z++) {
      const span = this.span(y, z);
      if (span[0] <= span[1]) mark(span[0], span[1], y, z, this.cell);
    }
  }

  mirrored(mirror: Mirror): Solid {
    const twice = 2 * mirror.at;
    return new Solid(mirrorRegion(this.region, mirror), mirrorCell(this.cell, mirror.axis), (y, z) => {
      if (mirror.axis === 'z') return this.span(y, twice - z);
      const span = this.span(y, z);
      return [twice - span[1], twice - span[0]];
    });
  }
}

export function box(region: Region, cell: number): Solid {
  const span = [region.x0, region.x1] as const;
  return new Solid(region, cell, () => span);
}

/** The cells inside a box's shell; null if it is too thin to have any. */
export function interiorOf({ x0, y0, z0, x1, y1, z1 }: Region): Region | null {
  const inner = { x0: x0 + 1, y0: y0 + 1, z0: z0 + 1, x1: x1 - 1, y1: y1 - 1, z1: z1 - 1 };
  return inner.x0 > inner.x1 || inner.y0 > inner.y1 || inner.z0 > inner.z1 ? null : inner;
}

/** A box that is cleared inside as it is built, so that nobody in it is ever buried. */
export class Room extends Figure {
  private readonly shell: Solid;

  constructor(
    region: Region,
    private readonly cell: number,
  ) {
    super(region);
    this.shell = box(region, cell);
  }

  paint(canvas: Canvas): void {
    const interior = interiorOf(this.region);
    this.shell.paint(canvas);
    if (interior) box(interior, AIR).paint(canvas);
  }

  sketch(y: number, stride: number, mark: Mark): void {
    this.shell.sketch(y, stride, mark);
  }

  mirrored(mirror: Mirror): Room {
    return new Room(mirrorRegion(this.region, mirror), mirrorCell(this.cell, mirror.axis));
  }
}

export function sphere({ x, y, z }: Place, radius: number, cell: number): Solid {
  const region = regionBetween(
    { x: x - radius, y: y - radius, z: z - radius },
    { x: x + radius, y: y + radius, z: z + radius },
  );
  // The extra radius rounds off the single cells that would stand out at the poles.
  const limit = radius * radius + radius;
  return new Solid(region, cell, (atY, atZ) => {
    const left = limit - (atY - y) * (atY - y) - (atZ - z) * (atZ - z);
    const half = Math.floor(Math.sqrt(left));
    return left < 0 ? NO_SPAN : [x - half, x + half];
  });
}

export function line(from: Place, to: Place, cell: number): Solid {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), Math.abs(to.z - from.z), 1);
  const rows = new Map<number, readonly [number, number]>();
  const keyOf = (y: number, z: number): number => (y - from.y) * 1024 + z - from.z;
  for (let step = 0; step <= steps; step++) {
    const along = (start: number, end: number): number => start + Math.round(((end - start) * step) / steps);
    const [x, key] = [along(from.x, to.x), keyOf(along(from.y, to.y), along(from.z, to.z))];
    const [first, last] = rows.get(key) ?? [x, x];
    rows.set(key, [Math.min(first, x), Math.max(last, x)]);
  }
  return new Solid(regionBetween(from, to), cell, (y, z) => rows.get(keyOf(y, z)) ?? NO_SPAN);
}

/** Upright, between the heights of its two ends. */
export function wall(from: Place, to: Place, cell: number): Solid {
  const rows: (readonly [number, number])[] = [];
  const region = regionBetween(from, to);
  line(from, { ...to, y: from.y }, cell).sketch(
    from.y,
    1,
    (x0, x1, _, z) => (rows[z - region.z0] = [x0, x1]),
  );
  return new Solid(region, cell, (_, z) => rows[z - region.z0]);
}

/** Swaps one kind of block for another. Stairs for stairs, say, keep their state. */
export class Swap extends Figure {
  constructor(
    region: Region,
    private readonly world: World,
    private readonly block: number,
    private readonly cell: number,
  ) {
    super(region);
  }

  paint(canvas: Canvas): void {
    const { block, cell } = this;
    const { x0, y0, z0, x1, y1, z1 } = canvas.clip(this.region);
    const keepsState = countStates(block) > 2 && countStates(block) === countStates(cell & 255);
    const blocks = canvas.blocks.bytes;
    for (let at = blocks.indexOf(block); at >= 0; at = blocks.indexOf(block, at + 1)) {
      const x = canvas.x + (at & 15);
      const y = canvas.y + (at >> 8);
      const z = canvas.z + ((at >> 4) & 15);
      if (x < x0 || x > x1 || y < y0 || y > y1 || z < z0 || z > z1) continue;
      blocks[at] = cell & 255;
      if (!keepsState) canvas.states.bytes[at] = cell >> 8;
    }
  }

  sketch(y: number, stride: number, mark: Mark): void {
    const { x0, z0, x1, z1 } = this.region;
    for (let z = z0; z <= z1; z += stride)
      for (let x = x0; x <= x1; x += stride)
        if (this.world.getBlock(x, y, z) === this.block) mark(x, x, y, z, this.cell);
  }

  mirrored(mirror: Mirror): Swap {
    return new Swap(
      mirrorRegion(this.region, mirror),
      this.world,
      this.block,
      mirrorCell(this.cell, mirror.axis),
    );
  }
}
