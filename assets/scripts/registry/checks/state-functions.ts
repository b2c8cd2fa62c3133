/** Tries the functions that a block or a creature has of its state, so that one which fails does so before anything is registered. */
import * as v from 'valibot';
import { integerIn } from '../../core/schemas';
import { countCombinations, readState } from '../blocks/flat-block';
import { countCreatureStates, describeCreatureState } from '../creature-states';
import type { BlockDefinition } from '../definitions/block-definition';
import type { BlockState } from '../definitions/common';
import type { CreatureDefinition } from '../definitions/creature-definition';
import { CREATURE_MODEL, LABEL, TILES_SCHEMA, WRITING, YIELDS } from './field-schemas';
import { collisionProblem, modelProblem, shapeProblem } from './model-checks';
import { messageOf } from './pack-errors';

const SETTING = v.union([integerIn(0, 255), v.boolean()], 'Expected a whole number from 0 to 255');

type ProblemFinder<T> = (result: T) => string | null;

function bySchema(schema: v.GenericSchema): ProblemFinder<unknown> {
  return (result) => v.safeParse(schema, result, { abortEarly: true }).issues?.[0].message ?? null;
}

/** By function: the fields and states in which it has passed. The blocks of a family share their functions. */
const passed = new WeakMap<object, Set<string>>();

export function checkStateFunctions(block: BlockDefinition): void {
  const { name, states = [], tiles, part } = block;
  const dial = part?.dial;
  const count = countCombinations(block);
  const check = <T>(
    field: string,
    call: ((state: BlockState) => T) | undefined,
    find: ProblemFinder<T>,
  ): void => {
    if (!call) return;
    const trial = field + JSON.stringify(states);
    if (passed.get(call)?.has(trial)) return;
    for (let i = 0; i < count; i++) {
      const state = readState(states, i);
      const problem = problemWith(() => find(call(state)));
      if (problem === null) continue;
      const when = count > 1 ? ` in the state ${JSON.stringify(state)}` : '';
      throw new Error(`The block "${name}" has a bad "${field}"${when}. ${problem}.`);
    }
    passed.set(call, (passed.get(call) ?? new Set<string>()).add(trial));
  };
  if (typeof tiles === 'function') check('tiles', tiles, bySchema(TILES_SCHEMA));
  check('shape', block.shape, shapeProblem);
  check('collision', block.collision, collisionProblem);
  check('model', block.model, modelProblem);
  check('farModel', block.farModel, modelProblem);
  check('writing', block.writing, bySchema(WRITING));
  check('yields', block.yields, bySchema(YIELDS));
  check('part.setting', part?.setting, bySchema(SETTING));
  if (dial) check('part.dial.describe', (state) => dial.describe(state[dial.property]), bySchema(LABEL));
}

export function checkCreatureModels(creature: CreatureDefinition): void {
  const { kind, modelIn } = creature;
  for (let i = 0, count = countCreatureStates(creature); modelIn && i < count; i++) {
    const state = describeCreatureState(creature, i);
    const problem = problemWith(() => bySchema(CREATURE_MODEL)(modelIn(state)));
    if (problem !== null)
      throw new Error(
        `The creature "${kind}" has a bad "modelIn" in the state ${JSON.stringify(state)}. ${problem}.`,
      );
  }
}

function problemWith(find: () => string | null): string | null {
  try {
    return find();
  } catch (thrown) {
    return `It threw: ${messageOf(thrown).replace(/\.$/, '')}`;
  }
}
