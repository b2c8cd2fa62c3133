/** The blueprint that each trade gives. They are small and of plain materials, and the first three are sound houses. */

import type { BlueprintDefinition, Sketch } from '../../../scripts/registry/pack-api';
import { say, type TradeName } from './trades';

/** The stars of trust that earn one. */
export const PLAN_STARS = 2;

export const planKey = (trade: TradeName): string => `plan_${trade}`;

const FRONT = { facing: '+z' };

/** A room of 3 by 3 under a gable, with no floor but the ground. */
function addHut(sketch: Sketch, wall: string, stairs: string, slab: string): void {
  sketch.symmetry = 'mirrored';
  sketch.fill([0, 0, 2], [1, 2, 2], wall);
  sketch.fill([2, 0, 0], [2, 2, 1], wall);
  sketch.fill([2, 0, 2], [2, 2, 2], 'log');
  sketch.put([2, 1, 0], 'lattice');
  sketch.fill([2, 3, 0], [2, 3, 1], wall);
  sketch.put([2, 4, 0], wall);
  for (const z of [1, 2, 3]) sketch.fill([0, 5 - z, z], [2, 5 - z, z], stairs, FRONT);
  sketch.fill([0, 5, 0], [2, 5, 0], slab);
  sketch.symmetry = 'none';
  sketch.put([0, 0, 2], 'door', FRONT);
  sketch.put([0, 1, 2], 'door', { ...FRONT, half: 'upper' });
  sketch.put([1, 1, 3], 'door_plaque', FRONT);
  sketch.put([-1, 0, -1], 'bed');
  sketch.put([0, 2, -1], 'torch', FRONT);
}

function farmHut(sketch: Sketch): void {
  addHut(sketch, 'planks', 'thatch_stairs', 'thatch_slab');
}

function forge(sketch: Sketch): void {
  addHut(sketch, 'cobblestone', 'cobblestone_stairs', 'cobblestone_slab');
  sketch.put([1, 0, -1], 'furnace', FRONT);
  sketch.fill([3, 0, 0], [3, 5, 0], 'cobblestone');
  sketch.put([3, 6, 0], 'cobblestone_wall');
}

function cabin(sketch: Sketch): void {
  addHut(sketch, 'planks', 'plank_stairs', 'plank_slab');
  sketch.put([1, 0, -1], 'chest', FRONT);
  sketch.put([-1, 0, 3], 'bench', FRONT);
}

function arbour(sketch: Sketch): void {
  sketch.symmetry = 'mirrored';
  sketch.fill([2, 0, 1], [2, 2, 1], 'oak_post');
  sketch.fill([0, 3, 0], [2, 3, 1], 'lattice');
  sketch.put([2, 0, 0], 'marigold');
  sketch.symmetry = 'none';
  sketch.fill([-1, 0, -1], [1, 0, -1], 'bench', FRONT);
}

function readingPavilion(sketch: Sketch): void {
  sketch.symmetry = 'fourfold';
  sketch.fill([1, 0, 1], [1, 2, 1], 'oak_post');
  sketch.fill([0, 3, 0], [1, 3, 1], 'roof_tiles');
  sketch.fill([0, 3, 2], [2, 3, 2], 'roof_tile_slab');
  sketch.put([0, 4, 0], 'roof_tiles');
  sketch.put([0, 4, 1], 'roof_tile_slab');
  sketch.symmetry = 'none';
  sketch.put([0, 0, -1], 'desk', FRONT);
  sketch.put([0, 1, -1], 'writing_set', FRONT);
  sketch.put([0, 2, 0], 'palace_lantern');
}

export const PLANS: readonly BlueprintDefinition[] = [
  {
    id: 'farm_hut',
    label: say('Thatched hut', '茅屋'),
    size: [2, 6, 3],
    lockedBy: planKey('farmer'),
    draw: farmHut,
  },
  { id: 'forge', label: say('Forge', '铁匠铺'), size: [3, 7, 3], lockedBy: planKey('smith'), draw: forge },
  { id: 'cabin', label: say('Cabin', '木屋'), size: [2, 6, 3], lockedBy: planKey('carpenter'), draw: cabin },
  {
    id: 'arbour',
    label: say('Arbour', '花架'),
    size: [2, 4, 1],
    lockedBy: planKey('herbalist'),
    draw: arbour,
  },
  {
    id: 'reading_pavilion',
    label: say('Reading pavilion', '书亭'),
    size: [2, 5, 2],
    lockedBy: planKey('scholar'),
    draw: readingPavilion,
  },
];
