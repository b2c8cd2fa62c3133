/** What walls, floors and roofs are made of. */

import { type BlockDefinition, cube, log, material, steps } from '../../scripts/registry/pack-api';

const PLANKS = material('planks', 'Planks', '木板', 1, 'wood');
const COBBLESTONE = material('cobblestone', 'Cobblestone', '圆石', 3);
const STONE_BRICKS = material('stone_bricks', 'Stone bricks', '石砖', 3);
const ROOF_TILES = material('roof_tiles', 'Roof tiles', '青瓦', 1.2);

export const BUILDING_BLOCKS: readonly BlockDefinition[] = [
  PLANKS,
  material('birch_planks', 'Birch planks', '白桦木板', 1, 'wood'),
  material('pine_planks', 'Pine planks', '松木板', 1, 'wood'),
  COBBLESTONE,
  STONE_BRICKS,
  material('bricks', 'Bricks', '红砖', 3),
  material('plaster', 'White wall', '白墙', 1),
  ROOF_TILES,
  material('thatch', 'Thatch', '茅草', 0.5, 'leaves'),
  { ...log('lacquer', 'lacquer_top', 'Red pillar', '红漆柱'), hardness: 1.2 },
  { ...cube('glass', 'Glass', '玻璃', 0.4, 'glass'), form: 'glass' },
  { ...cube('lattice', 'Lattice window', '花窗', 0.6, 'wood'), form: 'glass' },
  ...steps('plank', 'Plank', '木', PLANKS),
  ...steps('cobblestone', 'Cobblestone', '圆石', COBBLESTONE),
  ...steps('stone_brick', 'Stone brick', '石砖', STONE_BRICKS),
  ...steps('roof_tile', 'Roof tile', '青瓦', ROOF_TILES),
  material('copper_block', 'Copper block', '铜块', 4),
  material('iron_block', 'Iron block', '铁块', 4),
  material('gold_block', 'Gold block', '金块', 4),
  material('jade_block', 'Jade block', '玉块', 4),
];
