/** The chance by which plants grow. One function serves a single update and any time that a plant has missed. */

import type { BlockAccess, BlockDefinition, StateProperty } from '../../../scripts/registry/pack-api';

/** Seconds from one update of a plant to the next. */
const PERIOD = 20;
const GROWING_LIGHT = 9;

export const RIPE = 3;
export const AGE: StateProperty = { name: 'age', values: [0, 1, 2, RIPE] };

export const isLit = ({ world, x, y, z }: BlockAccess): boolean => world.hasLight(x, y, z, GROWING_LIGHT);

/**
 * Rolls `chance` for each update in a time, and gives the seconds that are left after the first success, or null. So
 * its cost depends on the chance, and not on the time.
 */
export function timeLeftAfter({ world }: BlockAccess, chance: number, seconds: number): number | null {
  for (let left = seconds; left > 0; left -= PERIOD)
    if (world.random() < chance * Math.min(1, left / PERIOD)) return Math.max(0, left - PERIOD);
  return null;
}

/** Adds the stages of `AGE` that it grows in a time. `chance` is that of a stage at each update. */
export function ripen(block: BlockAccess, chance: number, seconds: number): void {
  let age = Number(block.state.age);
  let left: number | null = seconds;
  while (age < RIPE && (left = timeLeftAfter(block, chance, left)) !== null) age++;
  if (age !== block.state.age) block.setState({ age });
}

/** The hooks of a plant that does `grow` for as long as it has light, until it is ripe or has become something else. */
export function growing(grow: (block: BlockAccess, seconds: number) => void): Partial<BlockDefinition> {
  const advance = (block: BlockAccess, seconds: number): void => {
    if (block.state.age === RIPE) return;
    if (isLit(block)) grow(block, seconds);
    block.updateLater();
  };
  return {
    updatesWhenSet: true,
    updateDelay: PERIOD,
    onUpdate: (block) => advance(block, PERIOD),
    onCatchUp: advance,
  };
}
