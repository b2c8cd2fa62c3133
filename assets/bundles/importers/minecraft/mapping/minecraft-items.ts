/** Between our stacks and the `Items` of Minecraft's chests and furnaces. */
import type { SavedStack } from '../../../../scripts/protocol/saved-data';
import { itemId, ITEMS, stackLimit } from '../../../../scripts/registry/items';
import type { TheirStack } from '../minecraft-build';
import { ourName, theirItemName } from './minecraft-names';

/** The slots of their chests and barrels. */
const THEIR_SLOTS = 27;

export function toTheirStacks(stacks: readonly SavedStack[]): TheirStack[] {
  return stacks
    .filter(({ slot, name }) => slot < THEIR_SLOTS && theirItemName(name))
    .map(({ slot, name, count }) => ({ slot, id: `minecraft:${theirItemName(name)}`, count }));
}

/**
 * A stack in a slot that we lack moves to a free one. `leaveOut` hears of the items that we lack, and of those
 * that there is no room for.
 */
export function toOurStacks(
  theirs: readonly TheirStack[],
  slots: number,
  leaveOut: (id: string, count: number) => void,
): SavedStack[] {
  const held = new Array<SavedStack | null>(slots).fill(null);
  const homeless: { readonly id: string; readonly stack: SavedStack }[] = [];
  for (const { slot, id, count } of theirs) {
    const name = ourName(id);
    if (name === 'air' || count < 1) continue;
    const limit = name === undefined || ITEMS[itemId(name)].creativeOnly ? 0 : stackLimit(itemId(name));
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
