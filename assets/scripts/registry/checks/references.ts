/** Checks that some packs fit together. It runs before any of them is registered, so a bad one uses up no ids. */
import { countCombinations, readState } from '../blocks/flat-block';
import { STANDARD_BLOCKS } from '../blocks/standard-blocks';
import type { BlockDefinition } from '../definitions/block-definition';
import type { Yield } from '../definitions/common';
import type { Pack } from '../definitions/pack';
import { BASE_PACK_NAME, inPack } from './pack-errors';

/** The lists of several packs, joined in order. */
export function listAll<T>(packs: readonly Pack[], listOf: (pack: Pack) => readonly T[] | undefined): T[] {
  return packs.reduce<T[]>((whole, pack) => whole.concat(listOf(pack) ?? []), []);
}

/**
 * A misspelt name is better found now than when a player first breaks the block. Recipes are checked as they are read.
 * The base pack's names are checked by a test, and not at every start.
 */
export function checkReferences(packs: readonly Pack[], includesBase = false): void {
  const packNames = new Set<string>();
  for (const { name } of packs) claim('pack', [name], packNames);
  const known: Known = { block: new Set(['air']), item: new Set(), creature: new Set() };
  for (const pack of packs) inPack(pack, () => claimNames(pack, known));
  check(known, 'The land', 'block', STANDARD_BLOCKS);
  for (const pack of packs)
    if (includesBase || pack.name !== BASE_PACK_NAME) inPack(pack, () => checkPack(pack, known));
}

type Known = Readonly<Record<'block' | 'item' | 'creature', Set<string>>>;

/** Each pack has its own namespace, so a goal or blueprint can clash only with another of the same pack. */
function claimNames(pack: Pack, known: Known): void {
  const { blocks = [], items = [], creatures = [], goals = [], blueprints = [] } = pack;
  claim('block or item', namesOf(blocks).concat(namesOf(items)), known.item);
  claim('block', namesOf(blocks), known.block);
  claim(
    'creature',
    creatures.map(({ kind }) => kind),
    known.creature,
  );
  claim('effect', namesOf(pack.effects ?? []), new Set());
  claim('goal', namesOf(goals), new Set());
  claim(
    'blueprint',
    blueprints.map(({ id }) => id),
    new Set(),
  );
}

function checkPack(pack: Pack, known: Known): void {
  const { blocks = [], items = [], creatures = [], goals = [], roles = {}, substitutes = {} } = pack;
  for (const block of blocks) {
    const owner = `The block "${block.name}"`;
    check(known, owner, 'block', [block.doubled], 'doubled');
    check(known, owner, 'block', [block.part?.piston?.head], 'part.piston.head');
    check(known, owner, 'item', itemsOf(yieldsInEveryState(block)), 'yields');
  }
  for (const { name, places, leftOver, glider } of items) {
    check(known, `The item "${name}"`, 'creature', [glider], 'glider');
    check(known, `The item "${name}"`, 'block', [places], 'places');
    check(known, `The item "${name}"`, 'item', [leftOver], 'leftOver');
  }
  for (const { kind, yields, habitat } of creatures) {
    check(known, `The creature "${kind}"`, 'block', habitat?.on ?? [], 'habitat.on');
    check(known, `The creature "${kind}"`, 'item', itemsOf(yields), 'yields');
  }
  for (const { name, item, others = [] } of goals) {
    check(known, `The goal "${name}"`, 'item', [item], 'item');
    check(known, `The goal "${name}"`, 'item', others, 'others');
  }
  for (const { name, item } of pack.effects ?? [])
    check(known, `The effect "${name}"`, 'item', [item], 'item');
  for (const collection of pack.collections ?? []) {
    check(known, 'It', 'item', collection.items ?? [], 'collections');
    check(known, 'It', 'creature', collection.creatures ?? [], 'collections');
  }
  check(known, 'It', 'block', [roles.deathBundle], 'roles.deathBundle');
  check(known, 'It', 'creature', [roles.hutKeeper], 'roles.hutKeeper');
  check(known, 'It', 'item', roles.creativeHotbar ?? [], 'roles.creativeHotbar');
  check(known, 'It', 'item', roles.staples ?? [], 'roles.staples');
  check(known, 'It', 'block', roles.course ?? [], 'roles.course');
  for (const folder of pack.folders ?? []) check(known, 'It', 'item', folder.items ?? [], 'folders');
  for (const item of Object.keys(substitutes))
    check(known, 'It', 'item', [item, ...substitutes[item]], 'substitutes');
}

function check(
  known: Known,
  owner: string,
  what: keyof Known,
  names: readonly (string | undefined)[],
  field?: string,
): void {
  const missing = names.find((name) => name !== undefined && !known[what].has(name));
  if (missing === undefined) return;
  const where = field ? `, in its field "${field}"` : '';
  throw new Error(`${owner} refers to the ${what} "${missing}", which no pack defines${where}.`);
}

function namesOf(list: readonly { readonly name: string }[]): string[] {
  return list.map(({ name }) => name);
}

function itemsOf(yields: readonly Yield[]): string[] {
  return yields.map(([item]) => item);
}

function claim(what: string, names: readonly string[], taken: Set<string>): void {
  for (const name of names) {
    if (taken.has(name)) throw new Error(`The ${what} "${name}" is defined twice.`);
    taken.add(name);
  }
}

function yieldsInEveryState(block: BlockDefinition): Yield[] {
  const { yields, states = [] } = block;
  const all: Yield[] = [];
  for (let state = 0, count = countCombinations(block); yields && state < count; state++)
    all.push(...yields(readState(states, state)));
  return all;
}
