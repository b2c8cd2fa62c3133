/** The trees of `wilds`. Each leaf is near enough to a log not to wither: three to the side, or two above. */
import { type StandardBlock, standardBlock } from '../../../../scripts/registry/blocks/standard-blocks';
import type { Species } from '../../../../scripts/worldgen/trees';
import { type TreeModel, TreeSketch } from './tree-sketch';

/** Each species is drawn in this many ways. */
export const VARIANTS = 12;
const FRONDS = standardBlock('willow_fronds');

/** Its `crown` is only the outline that shows from afar. */
export interface WildSpecies extends Species {
  /** Drawn when first needed. */
  modelOf(variant: number): TreeModel;
}

/** Logs in the trunk of a variant. */
export function trunkOf(species: Species, variant: number): number {
  return species.shortestTrunk + (variant >> 2);
}

function species(
  [logName, leavesName]: readonly [StandardBlock, StandardBlock],
  shortestTrunk: number,
  crown: readonly number[],
  draw: (tree: TreeSketch, trunk: number, crown: readonly number[]) => void,
): WildSpecies {
  const [log, leaves] = [standardBlock(logName), standardBlock(leavesName)];
  const models: (TreeModel | undefined)[] = [];
  const made: WildSpecies = {
    log,
    leaves,
    shortestTrunk,
    crown,
    modelOf: (variant) => (models[variant] ??= model(variant)),
  };
  const model = (variant: number): TreeModel => {
    const sketch = new TreeSketch(log, leaves, variant);
    draw(sketch, trunkOf(made, variant), crown);
    return sketch.finish();
  };
  return made;
}

/** A straight trunk, with a crown that is just its outline. */
function drawUpright(tree: TreeSketch, trunk: number, crown: readonly number[]): void {
  tree.limb([0, 1, 0], [0, trunk, 0]);
  tree.foliage([0, trunk + 3 - crown.length, 0], crown);
}

/** A high dome, with a lower one on a bough at each side. */
function drawSpreading(tree: TreeSketch, trunk: number): void {
  tree.limb([0, 1, 0], [0, trunk, 0]);
  tree.foliage([0, trunk - 1, 0], [8, 10, 8, 2]);
  for (const side of [-1, 1]) {
    const end = [2 * side, trunk - 2 + tree.roll(2), tree.roll(5) - 2] as const;
    tree.limb([0, trunk - 3, 0], end);
    tree.foliage(end, [5, 5, 1]);
  }
}

/** The pine of the paintings: a trunk that leans, a flat top, and long level boughs with a pad of needles on each. */
function drawCrookedPine(tree: TreeSketch, trunk: number): void {
  const bend = trunk - 3;
  tree.limb([0, 1, 0], [0, bend, 0]);
  tree.limb([1, bend, 0], [1, trunk, 0]);
  tree.foliage([1, trunk + 1, 0], [10, 4]);
  const aside = tree.roll(3) - 1;
  tree.limb([0, bend, 0], [-3, bend + 1, aside]);
  tree.foliage([-3, bend + 2, aside], [5]);
  if (trunk < 7) return;
  const side = 2 * tree.roll(2) - 1;
  tree.limb([0, bend - 2, 0], [2, bend - 1, 3 * side]);
  tree.foliage([2, bend, 3 * side], [5]);
}

function drawPeach(tree: TreeSketch, trunk: number): void {
  tree.limb([0, 1, 0], [0, trunk, 0]);
  tree.foliage([0, trunk, 0], [10, 8, 2]);
  const end = [2, trunk - 1, 2 * tree.roll(2) - 1] as const;
  tree.limb([0, trunk - 2, 0], end);
  tree.foliage(end, [5, 8]);
}

function drawWillow(tree: TreeSketch, trunk: number): void {
  tree.limb([0, 1, 0], [0, trunk, 0]);
  tree.foliage([0, trunk, 0], [13, 9, 4]);
  for (let z = -3; z <= 3; z++) {
    for (let x = -3; x <= 3; x++)
      if (x * x + z * z >= 8 && tree.roll(3) > 0) tree.hang([x, trunk, z], trunk - 2 - tree.roll(3), FRONDS);
  }
}

export const CAMPHOR = species(['log', 'leaves'], 6, [13, 16, 10, 8, 2], drawSpreading);
export const MAPLE = species(['log', 'maple_leaves'], 5, [13, 16, 10, 8, 2], drawSpreading);
export const PEACH = species(['log', 'blossom'], 4, [10, 10, 8, 2], drawPeach);
export const WILLOW = species(['log', 'willow_leaves'], 6, [10, 13, 13, 13, 9, 4], drawWillow);
export const GINKGO = species(['log', 'ginkgo_leaves'], 8, [5, 9, 9, 8, 5, 5, 2, 1], drawUpright);
export const BIRCH = species(['birch_log', 'birch_leaves'], 6, [2, 5, 4, 2, 1], drawUpright);
export const FIR = species(['pine_log', 'pine_leaves'], 8, [8, 4, 5, 2, 4, 1, 1, 0], drawUpright);
export const PINE = species(['pine_log', 'pine_leaves'], 7, [16, 13, 4], drawCrookedPine);
export const DWARF_PINE = species(['pine_log', 'pine_leaves'], 4, [13, 13, 4], drawCrookedPine);
