import { BLOCK_OF } from '../../../registry/blocks/block-table';
import { fluidLevel, IS_FLUID } from '../../../registry/blocks/block-traits';
import { AIR } from '../../../registry/blocks/standard-blocks';
import type { Cause, WorldChange } from '../../../voxel/world-change';

function isAirOrFlow(cell: number): boolean {
  return cell === AIR || (IS_FLUID[cell] !== 0 && fluidLevel(cell) !== 0);
}

/** Whether a player chose the very cells that change with this cause. */
export function isDeliberate(cause: Cause): boolean {
  return cause === 'hand' || cause === 'tool' || cause === 'undo';
}

/**
 * Whether a change is nobody's work: a door swings, a plant grows, or water runs through the air. Such a change does
 * not keep another player's undo, or a rollback, from putting the cell back.
 */
export function isIncidental(change: WorldChange): boolean {
  if (change.origin.cause === 'join') return true;
  if (change.kind === 'section' || isDeliberate(change.origin.cause)) return false;
  const { cell, previous } = change;
  return BLOCK_OF[cell] === BLOCK_OF[previous] || (isAirOrFlow(cell) && isAirOrFlow(previous));
}
