/** Tries the functions that a block has of its state, so that one which fails does so before anything is registered. */
import * as v from 'valibot';
import { integerIn } from '../../core/schemas';
import { countCombinations, readState } from '../blocks/flat-block';
import type { BlockDefinition } from '../definitions/block-definition';
import type { BlockState } from '../definitions/common';
import { LABEL, TILES_SCHEMA, YIELDS } from './field-schemas';
import { messageOf } from './pack-errors';

const SETTING = v.union([integerIn(0, 255), v.boolean()], 'Expected a whole number from 0 to 255');

export function checkStateFunctions(block: BlockDefinition): void {
  const { name, states = [], tiles, shape, yields, part } = block;
  const dial = part?.dial;
  const count = countCombinations(block);
  const check = (field: string, call: (state: BlockState) => unknown, schema: v.GenericSchema): void => {
    for (let i = 0; i < count; i++) {
      const state = readState(states, i);
      const problem = problemWith(() => call(state), schema);
      if (problem === null) continue;
      const when = count > 1 ? ` in the state ${JSON.stringify(state)}` : '';
      throw new Error(`The block "${name}" has a bad "${field}"${when}. ${problem}.`);
    }
  };
  if (typeof tiles === 'function') check('tiles', tiles, TILES_SCHEMA);
  // Its boxes are checked as the block is flattened.
  if (shape) check('shape', shape, v.unknown());
  if (yields) check('yields', yields, YIELDS);
  if (part?.setting) check('part.setting', part.setting, SETTING);
  if (dial) check('part.dial.describe', (state) => dial.describe(state[dial.property]), LABEL);
}

function problemWith(call: () => unknown, schema: v.GenericSchema): string | null {
  try {
    return v.safeParse(schema, call(), { abortEarly: true }).issues?.[0].message ?? null;
  } catch (thrown) {
    return `It threw: ${messageOf(thrown).replace(/\.$/, '')}`;
  }
}
