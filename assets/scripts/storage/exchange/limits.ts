import { LARGEST_SIDE, type BlueprintSize } from '../../protocol/blueprint';
import { refuse } from './build-faults';

const MEGABYTES = 16;
export const LARGEST_BUILD_FILE = MEGABYTES * 1024 * 1024;

/** In all the containers of a build. */
export const MOST_STACKS = 2000000;

/** The bytes that a file may inflate to: three for each cell, and a file's worth for all the rest. */
export function inflationLimit(cells = LARGEST_SIDE ** 3): number {
  return LARGEST_BUILD_FILE + 3 * cells;
}

/** Callers can use it on the size of a picked file, before they read it. */
export function checkFileSize(bytes: number): void {
  if (bytes > LARGEST_BUILD_FILE) throw refuse({ code: 'fileTooLarge', megabytes: MEGABYTES });
}

/** Refuses to write a file that would be too large to read again. */
export function checkWrittenSize(bytes: number): void {
  if (bytes > LARGEST_BUILD_FILE) throw refuse({ code: 'resultTooLarge', megabytes: MEGABYTES });
}

export function fitsLimit({ width, height, depth }: BlueprintSize): boolean {
  return Math.max(width, height, depth) <= LARGEST_SIDE;
}

export function checkSides(size: BlueprintSize): void {
  const { width, height, depth } = size;
  if (!(Math.min(width, height, depth) >= 1)) throw refuse({ code: 'damagedFile' });
  if (!fitsLimit(size)) throw refuse({ code: 'buildTooLarge', width, height, depth, limit: LARGEST_SIDE });
}
