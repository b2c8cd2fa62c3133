import type { Bitmap } from '../../ports/frame';

export interface Rows {
  readonly first: number;
  readonly count: number;
  /** A view into the bitmap's own. */
  readonly pixels: Uint8Array;
}

/** The rows that a host must upload if it has the bitmap as it was at `version`, or −1 if it has none of it. */
export function rowsChangedSince({ width, pixels, rowVersions }: Bitmap, version: number): Rows {
  let first = 0;
  let end = pixels.length / (4 * width);
  while (rowVersions && first < end - 1 && rowVersions[first] <= version) first++;
  while (rowVersions && first < end - 1 && rowVersions[end - 1] <= version) end--;
  return { first, count: end - first, pixels: pixels.subarray(first * width * 4, end * width * 4) };
}
