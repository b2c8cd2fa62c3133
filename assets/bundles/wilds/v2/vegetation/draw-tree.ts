import { IS_LEAVES } from '../../../../scripts/registry/blocks/block-traits';
import { AIR } from '../../../../scripts/registry/blocks/standard-blocks';
import { DIRT } from '../../../../scripts/worldgen/v1/ground';
import type { WildTree } from './woods';

/**
 * Draws the part of a tree that lies in a chunk, and returns the y above its top. Each chunk draws every tree that
 * reaches into it, in the same order, so crowns are whole whatever order chunks are made in.
 */
export function drawWildTree(cells: Uint8Array, tree: WildTree, cx: number, cz: number): number {
  const { xs, zs, offsets, blocks, firstLog, height } = tree.species.modelOf(tree.variant);
  const x = tree.x - cx * 16;
  const z = tree.z - cz * 16;
  const root = tree.ground * 256 + z * 16 + x;
  for (let i = 0, count = blocks.length; i < count; i++) {
    if ((((x + xs[i]) | (z + zs[i])) & ~15) !== 0) continue;
    const index = root + offsets[i];
    const present = cells[index];
    if (present === AIR || (i >= firstLog && IS_LEAVES[present] !== 0)) cells[index] = blocks[i];
  }
  if (((x | z) & ~15) === 0 && cells[root - 256] === DIRT) cells[root] = DIRT;
  return tree.ground + height + 1;
}
