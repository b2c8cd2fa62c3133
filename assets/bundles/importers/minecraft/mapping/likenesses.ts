/** Chooses what to write for a block of ours that has no Minecraft name. */
import { type Block, BLOCK_LIST, BLOCKS } from '../../../../scripts/registry/blocks/block-table';
import { theirName } from './minecraft-names';

/** What makes two blocks alike, the most important first. */
const TRAITS: readonly ((block: Block) => unknown)[] = [
  ({ form }) => form,
  ({ passable = false }) => passable,
  ({ hardness }) => hardness === Infinity,
  ({ slots }) => slots !== undefined,
  ({ isPart }) => isPart,
  ({ falls = false }) => falls,
  ({ states }) => states.map(({ name }) => name).join(),
  ({ light = 0 }) => light > 0,
  ({ sound = 'stone' }) => sound,
  ({ group = 'building' }) => group,
];

/** The block itself if it has a name, and otherwise the most like it that has. */
export function namedLikeness(block: number): number {
  const own = BLOCKS[block];
  if (theirName(own.name)) return block;
  const scores = BLOCK_LIST.map((other) =>
    theirName(other.name)
      ? TRAITS.reduce((score: number, trait) => score * 2 + Number(trait(other) === trait(own)), 0)
      : -1,
  );
  return BLOCK_LIST[scores.indexOf(Math.max(...scores))].id;
}
