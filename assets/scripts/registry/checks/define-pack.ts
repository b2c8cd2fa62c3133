/** Checks a pack by itself. What it refers to in other packs is checked by `Content`. */
import * as v from 'valibot';
import type { BlockDefinition } from '../definitions/block-definition';
import type { Pack } from '../definitions/pack';
import { FLUID_LEVEL } from '../definitions/properties';
import {
  ORE_FIELDS,
  ORE_NEEDS,
  PLANT_FIELDS,
  PLANT_NEEDS,
  STRUCTURE_FIELDS,
  STRUCTURE_NEEDS,
} from '../land/land-fields';
import { PIECE_FIELDS, PIECE_NEEDS, RULE_FIELDS, RULE_NEEDS } from '../land/places/place-fields';
import {
  BLOCK_FIELDS,
  BLUEPRINT_FIELDS,
  CREATURE_FIELDS,
  type FieldSchemas,
  GOAL_FIELDS,
  ITEM_FIELDS,
  PACK_FIELDS,
} from './field-schemas';
import { BASE_PACK_NAME, inPack } from './pack-errors';
import { checkCreatureModels, checkStateFunctions } from './state-functions';

const checked = new WeakSet<Pack>();

/** Gives the pack back, or throws an error that names the pack, the definition and the field that is wrong. */
export function definePack(pack: Pack): Pack {
  if (checked.has(pack)) return pack;
  checkFields('pack', pack, PACK_FIELDS, ['name']);
  // The base pack has thousands of states, and is loaded at every start. A test checks its definitions instead.
  if (pack.name !== BASE_PACK_NAME) checkPackDefinitions(pack);
  checked.add(pack);
  return pack;
}

export function checkPackDefinitions(pack: Pack): void {
  inPack(pack, () => checkDefinitions(pack));
}

function checkDefinitions(pack: Pack): void {
  const { blocks = [], items = [], creatures = [], goals = [], blueprints = [] } = pack;
  const { ores = [], plants = [], structures = [], pieces = [], places = [] } = pack;
  const isBase = pack.name === BASE_PACK_NAME;
  /** The first of the `required` fields is the name, which must be in the pack's namespace. */
  const checkNamed = <T>(
    what: string,
    list: readonly T[],
    schemas: FieldSchemas<T>,
    required: readonly (keyof T & string)[],
  ): void => {
    for (const definition of list) {
      checkFields(what, definition, schemas, required);
      if (!isBase) checkNamespace(what, required[0], String(definition[required[0]]), pack.name);
    }
  };

  checkNamed('block', blocks, BLOCK_FIELDS, ['name', 'label', 'tiles', 'hardness']);
  for (const block of blocks) {
    const conflict = findConflict(block);
    if (conflict) throw new Error(`The block "${block.name}" ${conflict}.`);
    checkStateFunctions(block);
  }
  checkNamed('item', items, ITEM_FIELDS, ['name', 'label', 'icon']);
  checkNamed('creature', creatures, CREATURE_FIELDS, CREATURE_NEEDS);
  creatures.forEach(checkCreatureModels);
  checkNamed('goal', goals, GOAL_FIELDS, ['name', 'label', 'item']);
  checkNamed('blueprint', blueprints, BLUEPRINT_FIELDS, ['id', 'label', 'size', 'draw']);
  checkNamed('structure', structures, STRUCTURE_FIELDS, STRUCTURE_NEEDS);
  checkNamed('piece', pieces, PIECE_FIELDS, PIECE_NEEDS);
  checkNamed('place', places, RULE_FIELDS, RULE_NEEDS);
  for (const ore of ores) checkFields('ore', ore, ORE_FIELDS, ORE_NEEDS);
  for (const plant of plants) checkFields('plant', plant, PLANT_FIELDS, PLANT_NEEDS);
}

function checkNamespace(what: string, field: string, name: string, pack: string): void {
  if (name.startsWith(`${pack}:`) && name.length > pack.length + 1) return;
  const proper = `${pack}:${name.slice(name.indexOf(':') + 1) || 'name'}`;
  throw new Error(
    `The ${what} "${name}" has a bad "${field}". It must begin with the pack's name, as in "${proper}".`,
  );
}

const CREATURE_NEEDS = [
  'kind',
  'label',
  'temper',
  'halfWidth',
  'height',
  'health',
  'speed',
  'voice',
  'yields',
  'model',
] as const;

/** The first of the `required` fields is the definition's name. Only the fields that it has cost any time. */
function checkFields<T>(
  what: string,
  definition: T,
  schemas: FieldSchemas<T>,
  required: readonly (keyof T & string)[],
): void {
  if (typeof definition !== 'object' || definition === null)
    throw new Error(`Each ${what} must be an object, not ${String(definition)}.`);
  const name = definition[required[0]];
  const subject = name === undefined ? `One ${what}` : `The ${what} ${JSON.stringify(name)}`;
  const missing = required.find((field) => definition[field] === undefined);
  if (missing) throw new Error(`${subject} needs the field "${missing}".`);
  for (const field of Object.keys(definition) as (keyof T & string)[]) {
    if (!Object.prototype.hasOwnProperty.call(schemas, field))
      throw new Error(
        `${subject} has the field "${field}", which is not one of ${Object.keys(schemas).join(', ')}.`,
      );
    if (definition[field] === undefined) continue;
    const { issues } = v.safeParse(schemas[field], definition[field], { abortEarly: true });
    if (!issues) continue;
    const inner = v.getDotPath(issues[0]);
    const isStray = issues[0].expected === 'never';
    const cause = isStray ? 'There is no such field' : issues[0].message;
    throw new Error(`${subject} has a bad "${inner ? `${field}.${inner}` : field}". ${cause}.`);
  }
}

/** Says how a block's fields contradict one another, or gives null if they do not. */
function findConflict(block: BlockDefinition): string | null {
  const { form, fluid, part, states = [] } = block;
  const names = states.map(({ name }) => name);
  if (new Set(names).size < names.length) return 'has two properties of one name';
  const repeating = states.find(({ values }) => new Set(values.map(String)).size < values.length);
  if (repeating) return `lists a value of "${repeating.name}" twice`;
  if ((form === 'fluid') !== (fluid !== undefined))
    return 'must have both the form "fluid" and the field "fluid", or neither';
  if (fluid && JSON.stringify(states) !== JSON.stringify([FLUID_LEVEL]))
    return 'is a fluid, so its states must be [FLUID_LEVEL]';
  if ((form === 'fluid' || form === 'none') && !block.passable)
    return `has the form "${form}", so it must be passable`;
  if ((block.model || block.farModel) && (form ?? (block.model && 'boxes')) !== 'boxes')
    return 'has a model, so its form must be "boxes"';
  if (block.translucent && form !== 'glass' && form !== 'boxes' && !block.model)
    return 'is translucent, so its form must be "glass" or "boxes"';
  if (block.displays && block.displays.length !== block.slots) return 'must have as many slots as displays';
  const unknown = Object.entries(block.iconState ?? {}).find(
    ([key, value]) => !states.some(({ name, values }) => name === key && values.includes(value)),
  );
  if (unknown) return `has no state ${unknown.join('=')}, which its "iconState" names`;
  if (block.smelts && block.slots !== 3) return 'smelts, so it must have 3 slots';
  const needed = [
    block.support === 'half' || (block.doubled && !names.includes('facing')) ? 'half' : undefined,
    block.support === 'part' ? 'part' : undefined,
    block.corners ? 'shape' : undefined,
    part?.shows,
    part?.dial?.property,
    ...(part?.piston ? ['facing', 'extended'] : []),
  ];
  const missing = needed.find((name) => name !== undefined && !names.includes(name));
  return missing === undefined ? null : `needs the property "${missing}" in its states`;
}
