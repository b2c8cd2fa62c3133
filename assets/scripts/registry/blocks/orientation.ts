/** Turns and mirrors cells, so that doors, stairs and fences follow their build. */

import type { StateValue } from '../definitions/common';
import { countStates, propertyOf, withProperty } from './block-states';
import { BLOCKS } from './block-table';

type Renames = Readonly<Record<string, string | undefined>>;

interface Change {
  /** What the values of `ORIENTED` properties become. Those not named stay. */
  readonly values: Renames;
  /** By the flag of a join, the flag that takes its value. */
  readonly joins: Renames;
}

const ORIENTED = ['facing', 'axis', 'hinge', 'shape'];

const QUARTER_TURN: Change = {
  values: { '+z': '+x', '+x': '-z', '-z': '-x', '-x': '+z', x: 'z', z: 'x' },
  joins: { south: 'east', east: 'north', north: 'west', west: 'south' },
};
const OTHER_HAND: Renames = {
  left: 'right',
  right: 'left',
  inner_left: 'inner_right',
  inner_right: 'inner_left',
  outer_left: 'outer_right',
  outer_right: 'outer_left',
};
const MIRRORS: Readonly<Record<'x' | 'z', Change>> = {
  x: { values: { ...OTHER_HAND, '+x': '-x', '-x': '+x' }, joins: { east: 'west', west: 'east' } },
  z: { values: { ...OTHER_HAND, '+z': '-z', '-z': '+z' }, joins: { north: 'south', south: 'north' } },
};

function reorient(cell: number, { values, joins }: Change): number {
  const { states } = BLOCKS[cell];
  let result = cell;
  for (let i = 0; i < states.length; i++) {
    const { name } = states[i];
    const value = propertyOf(cell, name) as StateValue;
    const join = joins[name];
    if (typeof join === 'string') result = withProperty(result, join, value);
    else if (ORIENTED.includes(name)) result = withProperty(result, name, values[String(value)] ?? value);
  }
  return result;
}

/** A quarter turn takes +z to +x, and +x to −z. Negative turns go the other way. */
export function turnCell(cell: number, quarterTurns: number): number {
  for (let left = quarterTurns & 3; left > 0 && countStates(cell) > 1; left--)
    cell = reorient(cell, QUARTER_TURN);
  return cell;
}

/** `axis` is the one that is reversed. */
export function mirrorCell(cell: number, axis: 'x' | 'z'): number {
  return countStates(cell) > 1 ? reorient(cell, MIRRORS[axis]) : cell;
}
