/** What a blueprint's cells mean in survival mode, where each is put down by hand and paid for. */
import { propertyOf, withProperty } from '../../registry/blocks/block-states';
import { BLOCK_OF, BLOCKS } from '../../registry/blocks/block-table';
import { IS_FLUID } from '../../registry/blocks/block-traits';
import { isPaired } from '../../registry/blocks/pairs';
import { dialOf } from '../../registry/blocks/part-traits';
import { AIR } from '../../registry/blocks/standard-blocks';

/** The keys under which a player remembers the blueprint that they are building, and its "x y z turns". */
export const PLAN_KEY = 'fangcun:plan';
export const PLAN_PLACE_KEY = 'fangcun:plan_place';

/** The properties that say which way a block lies. */
export const ORIENTATION = ['axis', 'facing', 'half', 'part', 'hanging', 'mounted'];

/** How many of its block a cell is made of. */
export function layersOf(cell: number): number {
  return Number(propertyOf(cell, 'layers') ?? 1);
}

/** A cell with only the state that a hand could give it, so no ripeness, fire or power. `AIR` if no bag can hold it. */
export function handMade(cell: number): number {
  const { id, creativeOnly, storedState, isPart } = BLOCKS[cell];
  if (creativeOnly || storedState || IS_FLUID[cell]) return AIR;
  const kept = ORIENTATION.concat('hinge', 'shape', 'layers', dialOf(id)?.name ?? [], isPart ? [] : 'open');
  return kept.reduce(
    (made, name) => withProperty(made, name, propertyOf(cell, name) ?? ''),
    withProperty(BLOCK_OF[cell], 'placed', true),
  );
}

/** Whether it is the top of a door or the head of a bed, which comes with the other cell and costs nothing. */
export function isSecondPart(cell: number): boolean {
  return isPaired(cell) && (propertyOf(cell, 'half') === 'upper' || propertyOf(cell, 'part') === 'head');
}
