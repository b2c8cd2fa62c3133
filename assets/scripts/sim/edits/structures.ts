/** The edits that the shape tools make. */
import type { Mirror } from '../../protocol/tools';
import { mirrorCell } from '../../registry/blocks/orientation';
import { AIR } from '../../registry/blocks/standard-blocks';
import { Bounds, boundsBetween } from '../../voxel/bounds';
import type { Place } from '../../voxel/coordinates';
import { type Canvas, type Column, columnsOf, type Edit, levelsBetween, placeIn } from './edit';

export function mirrorPlace({ x, y, z }: Place, { axis, at }: Mirror): Place {
  return axis === 'x' ? { x: 2 * at - x, y, z } : { x, y, z: 2 * at - z };
}

export function mirrorBounds({ west, bottom, north, east, top, south }: Bounds, mirror: Mirror): Bounds {
  return boundsBetween(
    mirrorPlace({ x: west, y: bottom, z: north }, mirror),
    mirrorPlace({ x: east, y: top, z: south }, mirror),
  );
}

/** Hears of a row of cells that a structure will write. Air is one that it will clear. */
export type Mark = (first: number, last: number, y: number, z: number, cell: number) => void;

export interface Preview {
  readonly bounds: Bounds;
  /** Marks one layer. `stride` cells each way will be drawn as one. */
  sketch(y: number, stride: number, mark: Mark): void;
}

/** An edit within a box. */
export abstract class BoundedEdit implements Edit {
  constructor(readonly bounds: Bounds) {}

  get columns(): readonly Column[] {
    return columnsOf(this.bounds);
  }

  enter(): number {
    return levelsBetween(this.bounds.bottom, this.bounds.top);
  }

  abstract paint(canvas: Canvas): void;
}

/** An edit that can be previewed and mirrored. */
export abstract class Structure extends BoundedEdit implements Preview {
  abstract sketch(y: number, stride: number, mark: Mark): void;

  abstract mirrored(mirror: Mirror): Structure;
}

/** Each structure, followed by its mirror image if there is a mirror. */
export function withTwins(structures: readonly Structure[], mirror: Mirror | null): Structure[] {
  return ([] as Structure[]).concat(
    ...structures.map((structure) => (mirror ? [structure, structure.mirrored(mirror)] : [structure])),
  );
}

/** The first and last x of a solid's row. The last is the lesser if the row is empty. */
type Span = (y: number, z: number) => readonly [number, number];

const NO_SPAN = [0, -1] as const;

/** A shape made of one kind of cell, in which every row along x is a single run. */
export class Solid extends Structure {
  constructor(
    bounds: Bounds,
    readonly cell: number,
    private readonly span: Span,
  ) {
    super(bounds);
  }

  paint(canvas: Canvas): void {
    const { west, bottom, north, east, top, south } = canvas.clip(this.bounds);
    for (let y = bottom; y <= top; y++) {
      for (let z = north; z <= south; z++) {
        const span = this.span(y, z);
        const first = span[0] > west ? span[0] : west;
        const last = span[1] < east ? span[1] : east;
        const start = placeIn(first, y, z);
        if (first <= last) canvas.fill(start, start + last - first + 1, this.cell);
      }
    }
  }

  sketch(y: number, _: number, mark: Mark): void {
    for (let z = this.bounds.north; z <= this.bounds.south; z++) {
      const span = this.span(y, z);
      if (span[0] <= span[1]) mark(span[0], span[1], y, z, this.cell);
    }
  }

  covers(x: number, y: number, z: number): boolean {
    if (!this.bounds.contains(x, y, z)) return false;
    const span = this.span(y, z);
    return x >= span[0] && x <= span[1];
  }

  mirrored(mirror: Mirror): Solid {
    const twice = 2 * mirror.at;
    return new Solid(mirrorBounds(this.bounds, mirror), mirrorCell(this.cell, mirror.axis), (y, z) => {
      if (mirror.axis === 'z') return this.span(y, twice - z);
      const span = this.span(y, z);
      return [twice - span[1], twice - span[0]];
    });
  }
}

export function box(bounds: Bounds, cell: number): Solid {
  const span = [bounds.west, bounds.east] as const;
  return new Solid(bounds, cell, () => span);
}

/** The cells inside a box's shell; null if it is too thin to have any. */
export function interiorOf({ west, bottom, north, east, top, south }: Bounds): Bounds | null {
  const inner = new Bounds().set(west + 1, bottom + 1, north + 1, east - 1, top - 1, south - 1);
  return inner.west > inner.east || inner.bottom > inner.top || inner.north > inner.south ? null : inner;
}

/** A box that is cleared inside as it is built, so that nobody in it is ever buried. */
export class Room extends Structure {
  private readonly shell: Solid;

  constructor(
    bounds: Bounds,
    readonly cell: number,
  ) {
    super(bounds);
    this.shell = box(bounds, cell);
  }

  paint(canvas: Canvas): void {
    const interior = interiorOf(this.bounds);
    this.shell.paint(canvas);
    if (interior) box(interior, AIR).paint(canvas);
  }

  sketch(y: number, stride: number, mark: Mark): void {
    this.shell.sketch(y, stride, mark);
  }

  mirrored(mirror: Mirror): Room {
    return new Room(mirrorBounds(this.bounds, mirror), mirrorCell(this.cell, mirror.axis));
  }
}

export function sphere({ x, y, z }: Place, radius: number, cell: number): Solid {
  const bounds = boundsBetween(
    { x: x - radius, y: y - radius, z: z - radius },
    { x: x + radius, y: y + radius, z: z + radius },
  );
  // The extra radius rounds off the single cells that would stand out at the poles.
  const limit = radius * radius + radius;
  return new Solid(bounds, cell, (atY, atZ) => {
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
  return new Solid(boundsBetween(from, to), cell, (y, z) => rows.get(keyOf(y, z)) ?? NO_SPAN);
}

/** An upright wall along the line between two places, from the height of one to that of the other. */
export function wall(from: Place, to: Place, cell: number): Solid {
  const rows: (readonly [number, number])[] = [];
  const bounds = boundsBetween(from, to);
  line(from, { ...to, y: from.y }, cell).sketch(
    from.y,
    1,
    (first, last, _, z) => (rows[z - bounds.north] = [first, last]),
  );
  return new Solid(bounds, cell, (_, z) => rows[z - bounds.north]);
}
