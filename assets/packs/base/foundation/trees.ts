/** Logs, the leaves that wither without them, and the saplings that grow both. */

import {
  type BlockAccess,
  type BlockDefinition,
  cube,
  flag,
  log,
  plant,
  type TileName,
  type TreeShape,
  type Yield,
} from '../../../scripts/registry/pack-api';
import { growing, timeLeftAfter } from '../farming/growth';
import { hangFruit } from '../farming/orchard';

/** Blocks that a crown reaches from its trunk: sideways, above the last log, and below a log. */
const CROWN = { radius: 3, rise: 2, droop: 1 };
const TRUNKS = ['log', 'birch_log', 'pine_log'];
// prettier-ignore
const CROWNS = [
  'leaves', 'birch_leaves', 'pine_leaves', 'maple_leaves', 'blossom', 'willow_leaves', 'ginkgo_leaves',
];

/** The chance at each update that a sapling grows, given light. */
const GROW_CHANCE = 0.2;
/** The chance at each update that leaves with no trunk wither, so that a crown goes a few at a time. */
const WITHER_CHANCE = 0.4;

/** Whether `test` holds for any cell within a crown's radius of (x, z), between two heights. */
function someCellNear(
  x: number,
  z: number,
  [bottom, top]: readonly number[],
  test: (x: number, y: number, z: number) => boolean,
): boolean {
  for (let atZ = z - CROWN.radius; atZ <= z + CROWN.radius; atZ++)
    for (let atX = x - CROWN.radius; atX <= x + CROWN.radius; atX++)
      for (let atY = bottom; atY <= top; atY++) if (test(atX, atY, atZ)) return true;
  return false;
}

function trunk(name: TileName, top: TileName, en: string, zh: string): BlockDefinition {
  return {
    ...log(name, top, en, zh),
    trunk: true,
    onRemove(world, x, y, z) {
      someCellNear(x, z, [y - CROWN.droop, y + CROWN.rise], (atX, atY, atZ) => {
        if (CROWNS.includes(world.getBlock(atX, atY, atZ) ?? '')) world.blockAt(atX, atY, atZ)?.updateLater();
        return false;
      });
    },
  };
}

/** Whether a trunk stands near enough to have grown these leaves. Land that is not loaded is assumed to hold one. */
function hasTrunk({ world, x, y, z }: BlockAccess): boolean {
  return someCellNear(x, z, [y - CROWN.rise, y + CROWN.droop], (atX, atY, atZ) => {
    const name = world.getBlock(atX, atY, atZ);
    return name === undefined || TRUNKS.includes(name);
  });
}

/** Leaves that a player has placed never wither. `finds` are what the others may drop besides themselves. */
function leaves(name: TileName, en: string, zh: string, ...finds: Yield[]): BlockDefinition {
  return {
    ...cube(name, en, zh, 0.3, 'leaves'),
    form: 'leaves',
    group: 'plants',
    states: [flag('placed')],
    yields: ({ placed }) => (placed ? [[name]] : [[name], ...finds]),
    updateDelay: 50 / 60,
    onUpdate(block) {
      if (block.state.placed || hasTrunk(block)) return;
      if (block.world.random() < 1 - WITHER_CHANCE) block.updateLater();
      else block.break(finds);
    },
  };
}

function sapling(name: TileName, en: string, zh: string, shape: TreeShape, fruit?: string): BlockDefinition {
  return {
    ...plant(name, en, zh),
    ...growing((block, seconds) => {
      const left = timeLeftAfter(block, GROW_CHANCE, seconds);
      if (left !== null && block.world.growTree(block.x, block.y, block.z, shape) && fruit)
        hangFruit(block, fruit, left);
    }),
  };
}

function tree(log: string, leaves: string, shortestTrunk: number, crown: readonly number[]): TreeShape {
  return { log, leaves, shortestTrunk, crown };
}

export const TRUNK_BLOCKS: readonly BlockDefinition[] = [
  trunk('log', 'log_top', 'Log', '原木'),
  trunk('birch_log', 'birch_log_top', 'Birch log', '白桦原木'),
  trunk('pine_log', 'pine_log_top', 'Pine log', '松树原木'),
];

export const TREE_BLOCKS: readonly BlockDefinition[] = [
  leaves(
    'leaves',
    'Leaves',
    '树叶',
    ['sapling', 1, 0.05],
    ['tea_bush', 1, 0.015],
    ['mandarin_sapling', 1, 0.01],
    ['lychee_sapling', 1, 0.01],
  ),
  leaves('birch_leaves', 'Birch leaves', '白桦树叶', ['birch_sapling', 1, 0.06], ['tea_bush', 1, 0.02]),
  leaves('pine_leaves', 'Pine needles', '松树叶', ['pine_sapling', 1, 0.05]),
  { ...leaves('maple_leaves', 'Maple leaves', '枫树叶', ['maple_sapling', 1, 0.05]), sheds: true },
  {
    ...leaves('blossom', 'Peach blossom', '桃花', ['peach_sapling', 1, 0.04], ['peach', 1, 0.1]),
    sheds: true,
  },
  leaves('willow_leaves', 'Willow leaves', '柳树叶', ['willow_sapling', 1, 0.05]),
  { ...leaves('ginkgo_leaves', 'Ginkgo leaves', '银杏叶', ['ginkgo_sapling', 1, 0.05]), sheds: true },
  sapling('sapling', 'Oak sapling', '橡树苗', tree('log', 'leaves', 5, [5, 8, 5, 4, 1])),
  sapling(
    'birch_sapling',
    'Birch sapling',
    '白桦树苗',
    tree('birch_log', 'birch_leaves', 6, [2, 5, 4, 2, 1]),
  ),
  sapling(
    'pine_sapling',
    'Pine sapling',
    '松树苗',
    tree('pine_log', 'pine_leaves', 7, [8, 4, 5, 2, 2, 1, 0]),
  ),
  sapling('maple_sapling', 'Maple sapling', '枫树苗', tree('log', 'maple_leaves', 5, [8, 9, 5, 4, 1])),
  sapling('peach_sapling', 'Peach sapling', '桃树苗', tree('log', 'blossom', 4, [10, 10, 5, 1]), 'peach'),
  sapling(
    'mandarin_sapling',
    'Mandarin sapling',
    '橘树苗',
    tree('log', 'leaves', 4, [5, 8, 5, 2]),
    'mandarin',
  ),
  sapling('lychee_sapling', 'Lychee sapling', '荔枝树苗', tree('log', 'leaves', 4, [10, 9, 5, 2]), 'lychee'),
  sapling('willow_sapling', 'Willow sapling', '柳树苗', tree('log', 'willow_leaves', 5, [9, 10, 8, 4])),
  sapling(
    'ginkgo_sapling',
    'Ginkgo sapling',
    '银杏树苗',
    tree('log', 'ginkgo_leaves', 7, [4, 8, 8, 5, 4, 2, 1]),
  ),
];
