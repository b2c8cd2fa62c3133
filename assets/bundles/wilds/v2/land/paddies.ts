/** Terraced rice fields, which follow the contours of a hill. */
import { hash } from '../../../../scripts/worldgen/seed';
import { type Column, FIELDS } from './column';
import type { GridCache } from './grid-cache';
import type { Sample } from './plan/sample';

/**
 * Ground is terraced where the blend of `Sample.farming` is above the first, and is a field above the second. The blend
 * changes by at most 32 from block to block, so the neighbours of a field are always terraced.
 */
export const TERRACED = 96;
const FARMED = 160;
/** Paths climb the terraces at this interval, and are this wide, in `FINE` units. */
const PATH_INTERVAL = 1 << 9;
const PATH_WIDTH = 40;
const USES = [FIELDS.flooded, FIELDS.flooded, FIELDS.planted, FIELDS.planted, FIELDS.ripe];

/**
 * Levels a column to its terrace, two blocks to a step. It is a bund if a neighbour's terrace is lower, so that a field
 * always holds its water. `lowestNeighbour` is the least unterraced ground on its four sides.
 */
export function cutTerrace(column: Column, farming: number, planX: number, lowestNeighbour: number): void {
  column.field = FIELDS.bund;
  // A path keeps the natural slope, which can be walked and is never below the terrace beside it.
  if ((planX & (PATH_INTERVAL - 1)) < PATH_WIDTH) return;
  const level = (column.ground &= ~1);
  if (farming <= FARMED || lowestNeighbour < level) return;
  column.field = USES[hash(level, planX >> 9, 0) % USES.length];
  if (column.field === FIELDS.ripe) return;
  column.water = level;
  column.ground = level - 1;
}

/** The blend of the samples' heights alone, as a y. */
export function smoothGround(samples: GridCache<Sample>, x: number, z: number): number {
  const i = x >> 3;
  const j = z >> 3;
  const east = x & 7;
  const south = z & 7;
  const near = samples.get(i, j).height * (8 - east) + samples.get(i + 1, j).height * east;
  const far = samples.get(i, j + 1).height * (8 - east) + samples.get(i + 1, j + 1).height * east;
  return (near * (8 - south) + far * south) >> 12;
}
