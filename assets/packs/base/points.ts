/** A memory holds a cell as text, in the form that a village gives its residents. */

import type { Memories, Point3 } from '../../scripts/registry/pack-api';

export const spotText = ({ x, y, z }: Point3): string => `${x},${y},${z}`;

export function recallSpot(memories: Memories, key: string): Point3 | null {
  const text = memories.recall(key);
  if (typeof text !== 'string') return null;
  const parts = text.split(',');
  return { x: Number(parts[0]), y: Number(parts[1]), z: Number(parts[2]) };
}

export function cellOf({ x, y, z }: Point3): Point3 {
  return { x: Math.floor(x), y: Math.round(y), z: Math.floor(z) };
}
