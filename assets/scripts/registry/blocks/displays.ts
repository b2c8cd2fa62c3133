import type { Box } from '../definitions/common';
import { turned } from '../definitions/properties';
import { describeState } from './block-states';
import { BLOCKS } from './block-table';

/** By slot, the cube that each item of a shelf, a stand or a pot is shown in. */
export function displayBoxes(cell: number): Box[] {
  const state = describeState(cell);
  return (BLOCKS[cell].displays ?? []).map(([x, y, z, size]) =>
    turned([x - size / 2, y, z - size / 2, x + size / 2, y + size, z + size / 2], state),
  );
}
