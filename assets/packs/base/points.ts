/** Distances between points, and points as a memory holds them. */

import type { Memories, Point3 } from '../../scripts/registry/pack-api';

type Column = Pick<Point3, 'x' | 'z'>;

/** The distance along the ground. */
export function across(a: Column, b: Column): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z));
}

/** The cell in which feet at a point stand. */
export function cellOf({ x, y, z }: Point3): Point3 {
  return { x: Math.floor(x), y: Math.round(y), z: Math.floor(z) };
}

/** A village writes its residents' memories in this form too. */
export const spotText = ({ x, y, z }: Point3): string => `${x},${y},${z}`;

export function parseSpot(text: string): Point3 {
  const parts = text.split(',');
  return { x: Number(parts[0]), y: Number(parts[1]), z: Number(parts[2]) };
}

export function recallSpot(memories: Memories, key: string): Point3 | null {
  const text = memories.recall(key);
  return typeof text === 'string' ? parseSpot(text) : null;
}
