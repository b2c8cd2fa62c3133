import { SEA_LEVEL } from '../../../../scripts/worldgen/v1/relief';
import { type Column, FAR_FROM_WATER } from './column';
import { FINE, type Waterway } from './plan/waterway';

/** A bank is at least as high as its water for this far from it, and then falls away. */
const BANK_WIDTH = 3 * FINE;
const BANK_REACH = 6 * FINE;
const DEEPEST_LAKE = 8;

/** Digs the bed of a river or a lake, or else raises its bank to hold it. (x, z) is in the plan, in `FINE` units. */
export function cutChannels(column: Column, waterways: readonly Waterway[], x: number, z: number): void {
  let least = FAR_FROM_WATER * FINE;
  let bank = 0;
  for (let i = 0, count = waterways.length; i < count; i++) {
    const waterway = waterways[i];
    const gap = waterway.measure(x, z);
    if (gap < least) {
      least = gap;
      if (gap < 0) column.water = waterway.level();
    }
    if (gap < 0 || gap >= BANK_REACH) continue;
    const level = waterway.bankLevel();
    if (level > SEA_LEVEL)
      bank = Math.max(bank, gap < BANK_WIDTH ? level : level - ((gap - BANK_WIDTH) >> 3));
  }
  column.waterGap = least >> 4;
  if (least >= 0) {
    if (column.ground < bank) column.ground = bank;
    return;
  }
  // The bed shelves gently, so that the edge can be waded.
  const depth = least > -4 * FINE ? 1 + (-least >> 5) : Math.min(DEEPEST_LAKE, 2 + (-least >> 6));
  if (column.water > SEA_LEVEL || column.ground > SEA_LEVEL - depth) column.ground = column.water - depth;
}
