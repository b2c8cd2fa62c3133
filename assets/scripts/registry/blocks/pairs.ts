/** Blocks that fill two cells: a door, which is two high, and a bed, which is two long. */
import { DOWN, UP } from '../../core/faces';
import { frontOf, propertyOf, withProperty } from './block-states';
import { BLOCK_OF, BLOCKS } from './block-table';

export const NO_FACE = -1;

export function isPaired(cell: number): boolean {
  const { support } = BLOCKS[cell];
  return support === 'half' || support === 'part';
}

/** The face that its other cell lies beyond, or `NO_FACE` if it has none. */
export function partnerFace(cell: number): number {
  const { support } = BLOCKS[cell];
  if (support === 'half') return propertyOf(cell, 'half') === 'lower' ? UP : DOWN;
  if (support === 'part') return frontOf(cell) ^ (propertyOf(cell, 'part') === 'foot' ? 1 : 0);
  return NO_FACE;
}

/** What its other cell should hold. */
export function otherPart(cell: number): number {
  return BLOCKS[cell].support === 'half'
    ? withProperty(cell, 'half', propertyOf(cell, 'half') === 'lower' ? 'upper' : 'lower')
    : withProperty(cell, 'part', propertyOf(cell, 'part') === 'foot' ? 'head' : 'foot');
}

/** Whether `other`, which lies beyond the `partnerFace` of `cell`, is the rest of it. */
export function isPartner(cell: number, other: number): boolean {
  return BLOCK_OF[other] === BLOCK_OF[cell] && partnerFace(other) === (partnerFace(cell) ^ 1);
}
