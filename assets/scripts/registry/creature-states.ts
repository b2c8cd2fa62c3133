/** A creature's state is one number, which counts through the values of its properties with the first changing fastest. */
import { readState } from './blocks/flat-block';
import type { BlockState } from './definitions/common';
import type { CreatureDefinition } from './definitions/creature-definition';

export const MOST_CREATURE_STATES = 1024;

export function countCreatureStates({ states = [] }: CreatureDefinition): number {
  return states.reduce((count, { values }) => count * values.length, 1);
}

export function describeCreatureState({ states = [] }: CreatureDefinition, state: number): BlockState {
  return readState(states, state);
}

/** A property that is missing, or has a value that the creature no longer has, takes its default. */
export function numberCreatureState({ states = [] }: CreatureDefinition, state: BlockState): number {
  return states.reduceRight(
    (number, { name, values }) => number * values.length + Math.max(0, values.indexOf(state[name])),
    0,
  );
}
