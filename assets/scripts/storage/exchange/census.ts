import type { Blueprint } from '../../play/building/blueprint';
import type { Work } from '../work';
import { inSlices, SLICE_CELLS, UNWATCHED } from './slices';

export interface Census {
  /** Each different cell, in the order first met. */
  readonly kinds: readonly number[];
  /** How many there are of each, by cell. */
  readonly counts: Uint32Array;
  /** The cells that are not air. */
  readonly blocks: number;
}

export function* takeCensus({ cells }: Blueprint, onProgress = UNWATCHED): Work<Census> {
  const kinds: number[] = [];
  const counts = new Uint32Array(0x10000);
  yield* inSlices(cells.length, SLICE_CELLS * 2, onProgress, (start, end) => {
    for (let i = start; i < end; i++) if (counts[cells[i]]++ === 0) kinds.push(cells[i]);
  });
  return { kinds, counts, blocks: cells.length - counts[0] };
}
