/** A heading is a number of quarter turns from +z, each of which takes +z to +x. A piece turned by one faces that way. */
import type { Area } from '../../../scripts/worldgen/area';

export const HEADING_X: readonly number[] = [0, 1, 0, -1];
export const HEADING_Z: readonly number[] = [1, 0, -1, 0];

export interface Column {
  readonly x: number;
  readonly z: number;
}

export function opposite(heading: number): number {
  return heading ^ 2;
}

/** The column that lies some blocks ahead, and some to the side, which is the next heading. */
export function ahead({ x, z }: Column, heading: number, blocks: number, aside = 0): Column {
  const stepX = HEADING_X[heading];
  const stepZ = HEADING_Z[heading];
  return { x: x + stepX * blocks + stepZ * aside, z: z + stepZ * blocks - stepX * aside };
}

/** The columns from `first` to `last` blocks ahead, and within `halfWidth` of that line. */
export function strip(
  { x, z }: Column,
  heading: number,
  first: number,
  last: number,
  halfWidth: number,
): Area {
  const isForwards = heading < 2;
  const from = isForwards ? Math.min(first, last) : 0 - Math.max(first, last);
  const to = isForwards ? Math.max(first, last) : 0 - Math.min(first, last);
  return heading & 1
    ? { west: x + from, north: z - halfWidth, east: x + to, south: z + halfWidth }
    : { west: x - halfWidth, north: z + from, east: x + halfWidth, south: z + to };
}

/** How many rows of an area lie before a column, for someone who crosses it with this heading. */
export function rowIn({ west, north, east, south }: Area, heading: number, x: number, z: number): number {
  return heading === 0 ? z - north : heading === 1 ? x - west : heading === 2 ? south - z : east - x;
}
