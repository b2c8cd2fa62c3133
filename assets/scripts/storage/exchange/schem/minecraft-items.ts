/** Between our stacks and the `Items` of Minecraft's chests and furnaces. */
import { itemId, ITEMS, stackLimit } from '../../../play/items/items';
import type { SavedStack } from '../../../play/items/slots';
import { ourName, theirItemName } from './minecraft-names';
import { asCompound, asList, asNumber, type NbtValue } from './nbt-reader';

interface TheirStack {
  readonly slot: number;
  readonly id: string;
  readonly count: number;
}

/** The slots of their chests and barrels. */
const THEIR_SLOTS = 27;

export function toTheirStacks(stacks: readonly SavedStack[]): TheirStack[] {
  return stacks
    .filter(({ slot, name }) => slot < THEIR_SLOTS && theirItemName(name))
    .map(({ slot, name, count }) => ({ slot, id: `minecraft:${theirItemName(name)}`, count }));
}

export function parseTheirStacks(items: NbtValue | undefined): TheirStack[] {
  const stacks: TheirStack[] = [];
  for (const value of asList(items).slice(0, 256)) {
    const item = asCompound(value);
    const id = item?.get('id');
    if (!item || typeof id !== 'string') continue;
    // The count lost its capital in Minecraft 1.20.5.
    const count = asNumber(item.get('Count') ?? item.get('count')) ?? 1;
    stacks.push({ slot: asNumber(item.get('Slot')) ?? -1, id, count });
  }
  return stacks;
}

/** Items that we lack are left out. A stack in a slot that we lack moves to a free one, if there is one. */
export function toOurStacks(theirs: readonly TheirStack[], slots: number): SavedStack[] {
  const held = new Array<SavedStack | null>(slots).fill(null);
  const homeless: SavedStack[] = [];
  for (const { slot, id, count } of theirs) {
    const name = ourName(id);
    if (name === undefined || count < 1 || ITEMS[itemId(name)].creativeOnly) continue;
    const stack = { slot, name, count: Math.min(count, stackLimit(itemId(name))), wear: 0 };
    if (held[slot] === null) held[slot] = stack;
    else homeless.push(stack);
  }
  for (const stack of homeless) {
    const slot = held.indexOf(null);
    if (slot >= 0) held[slot] = { ...stack, slot };
  }
  return held.filter((stack): stack is SavedStack => stack !== null);
}
