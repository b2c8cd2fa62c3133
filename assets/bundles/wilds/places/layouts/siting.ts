/** Cheap looks at the land, for choosing where a place stands. */
import { ahead, type Column } from '../headings';
import type { Relief } from '../plan/relief';

const HEADINGS = [0, 1, 2, 3];

/** By heading, the column at a distance. */
export function around(middle: Column, distance: number): Column[] {
  return HEADINGS.map((heading) => ahead(middle, heading, distance));
}

export function levelsAround(relief: Relief, middle: Column, distance: number): number[] {
  return around(middle, distance).map((column) => relief.levelAt(column));
}

/** Whether a column and four round it are dry, and none is more than `most` above or below the middle. */
export function isEven(relief: Relief, middle: Column, distance: number, most: number): boolean {
  const level = relief.levelAt(middle);
  const fits = (column: Column): boolean =>
    !relief.isWet(column) && Math.abs(relief.levelAt(column) - level) <= most;
  return fits(middle) && HEADINGS.every((heading) => fits(ahead(middle, heading, distance)));
}

/** Blocks between the highest and the lowest of four columns round one. Climbing from there samples the same four. */
export function reliefAround(relief: Relief, middle: Column, distance: number): number {
  const levels = levelsAround(relief, middle, distance);
  return Math.max(...levels) - Math.min(...levels);
}

/** Takes one stride of each length to the highest ground round it, if that is higher. */
export function climbFrom(relief: Relief, start: Column, strides: readonly number[]): Column {
  let top = start;
  for (const stride of strides)
    for (const column of around(top, stride)) if (relief.levelAt(column) > relief.levelAt(top)) top = column;
  return top;
}

/** The heading whose value is least. */
export function lowestHeading(byHeading: readonly number[]): number {
  return byHeading.indexOf(Math.min(...byHeading));
}

export function meanOf(levels: readonly number[]): number {
  return Math.round(levels.reduce((sum, level) => sum + level, 0) / levels.length);
}
