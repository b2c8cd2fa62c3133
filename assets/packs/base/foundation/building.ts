/** The building blocks that have one form only. Those with many are in `materials`. */

import { type BlockDefinition, cube, log, material } from '../../../scripts/registry/pack-api';

export const BUILDING_BLOCKS: readonly BlockDefinition[] = [
  { ...log('lacquer', 'lacquer_top', 'Red pillar', '红漆柱'), hardness: 1.2 },
  { ...cube('lattice', 'Lattice window', '花窗', 0.6, 'wood'), form: 'glass' },
  material('gold_block', 'Gold block', '金块', 4),
  material('jade_block', 'Jade block', '玉块', 4),
];
