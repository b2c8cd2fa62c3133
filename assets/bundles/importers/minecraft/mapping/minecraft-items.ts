/** Between our stacks and the `Items` of Minecraft's chests and furnaces, or the plants in its pots. */
import type { SavedStack } from '../../../../scripts/protocol/saved-data';
import { BLOCKS } from '../../../../scripts/registry/blocks/block-table';
import { itemId, ITEMS, stackLimit } from '../../../../scripts/registry/items';
import { findJavaState, withoutNamespace } from '../data/java-blocks';
import type { TheirStack } from '../minecraft-build';
import { writtenAs } from './likenesses';
import { ourName, theirItemName } from './minecraft-names';
import { chooseCell } from './stand-ins';

/** The slots of the containers that ours are written as. Each is also the name of its block entity. */
const THEIR_SLOTS = new Map([
  ['chest', 27],
  ['barrel', 27],
  ['furnace', 3],
  ['smoker', 3],
]);

/** The id of the plant that a block such as `potted_fern` holds. */
export function plantInPot(theirBlock: string): string | null {
  const plant = /^potted_(.+)/.exec(withoutNamespace(theirBlock))?.[1];
  return plant ? `minecraft:${plant.replace(/azalea_bush$/, 'azalea')}` : null;
}

/** Null if the cell is not written as a pot, or if their pots cannot hold its plant. */
export function pottedName(cell: number, stacks: readonly SavedStack[]): string | null {
  if (stacks.length === 0 || writtenAs(cell) !== 'flower_pot') return null;
  const name = `minecraft:potted_${theirItemName(stacks[0].name) ?? ''}`;
  return findJavaState({ name, state: {} }) && name;
}

export function isWrittenAsContainer(cell: number): boolean {
  return THEIR_SLOTS.has(writtenAs(cell));
}

/** What other tools see of a cell's stacks. */
export function toTheirStacks(cell: number, stacks: readonly SavedStack[]): TheirStack[] {
  const plant = plantInPot(pottedName(cell, stacks) ?? '');
  if (plant) return [{ slot: 0, id: plant, count: 1 }];
  const slots = THEIR_SLOTS.get(writtenAs(cell)) ?? 0;
  return stacks
    .filter(({ slot, name }) => slot < slots && theirItemName(name))
    .map(({ slot, name, count }) => ({ slot, id: `minecraft:${theirItemName(name)}`, count }));
}

const nearestPlants = new Map<string, string>();

/** A pot would look wrong empty, so a plant that we lack becomes the nearest that we have. */
function ourPlant(id: string): string | undefined {
  const theirs = findJavaState({ name: id, state: {} });
  if (theirs && !nearestPlants.has(theirs.name))
    nearestPlants.set(theirs.name, BLOCKS[chooseCell(theirs)].name);
  return theirs ? nearestPlants.get(theirs.name) : undefined;
}

/** How many of an item one slot of a cell takes. */
function limitOf(cell: number, name: string): number {
  const { displays, displaysOnly } = BLOCKS[cell];
  const { creativeOnly, group } = ITEMS[itemId(name)];
  if (creativeOnly || (displaysOnly && group !== displaysOnly)) return 0;
  return displays ? 1 : stackLimit(itemId(name));
}

/**
 * A stack in a slot that we lack moves to a free one. `leaveOut` hears of the items that we lack, and of those
 * that there is no room for.
 */
export function toOurStacks(
  cell: number,
  theirs: readonly TheirStack[],
  leaveOut: (id: string, count: number) => void,
): SavedStack[] {
  const { slots = 0, displaysOnly } = BLOCKS[cell];
  const held = new Array<SavedStack | null>(slots).fill(null);
  const homeless: { readonly id: string; readonly stack: SavedStack }[] = [];
  for (const { slot, id, count } of theirs) {
    const name = displaysOnly === 'plants' ? ourPlant(id) : ourName(id);
    if (name === 'air' || count < 1) continue;
    const limit = name === undefined ? 0 : limitOf(cell, name);
    if (count > limit) leaveOut(id, count - limit);
    if (name === undefined || limit === 0) continue;
    const stack = { slot, name, count: Math.min(count, limit), wear: 0 };
    if (held[slot] === null) held[slot] = stack;
    else homeless.push({ id, stack });
  }
  for (const { id, stack } of homeless) {
    const slot = held.indexOf(null);
    if (slot >= 0) held[slot] = { ...stack, slot };
    else leaveOut(id, stack.count);
  }
  return held.filter((stack): stack is SavedStack => stack !== null);
}
