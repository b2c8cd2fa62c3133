/** What grows and forms in the caves of `wilds`. */

import {
  type BlockDefinition,
  cube,
  flipModel,
  type Model,
  plant,
  quad,
  type RecipeRow,
} from '../../../scripts/registry/pack-api';
import { hangingPlant } from './wild-plants';

/** A four-sided spike that stands at (x, z). */
function spike(x: number, z: number, half: number, height: number): Model {
  // prettier-ignore
  const foot = [[x - half, 0, z + half], [x + half, 0, z + half], [x + half, 0, z - half], [x - half, 0, z - half]] as const;
  return foot.map((corner, i) =>
    quad([corner, foot[(i + 1) % 4], [x, height, z]], '#side', { pinned: true }),
  );
}

function spikes(): Model {
  return [spike(7, 9, 5, 16), spike(13, 3, 2, 9)];
}

function dripstone(name: string, en: string, zh: string): BlockDefinition {
  return {
    ...cube('limestone', en, zh, 0.4),
    name,
    group: 'ground',
    shape: () => [[3, 0, 3, 13, 16, 13]],
    passable: true,
  };
}

export const CAVE_BLOCKS: readonly BlockDefinition[] = [
  { ...dripstone('stalagmite', 'Stalagmite', '石笋'), model: spikes, support: 'base' },
  {
    ...dripstone('stalactite', 'Stalactite', '钟乳石'),
    model: () => flipModel(spikes()),
    support: 'ceiling',
  },
  { ...hangingPlant('glow_vine', 'Glow vine', '萤火藤'), climbable: true, light: 14 },
  { ...plant('glow_fungus', 'Glow fungus', '夜光菇'), support: 'base', light: 11 },
  { ...cube('fungus_stem', 'Giant fungus stem', '巨菇柄', 0.8, 'wood'), group: 'plants', trunk: true },
  {
    ...cube('fungus_cap', 'Giant fungus cap', '巨菇伞', 0.4, 'leaves'),
    tiles: { side: 'fungus_cap', top: 'fungus_top', bottom: 'fungus_gills' },
    group: 'plants',
    light: 15,
  },
];

export const CAVE_RECIPES: readonly RecipeRow[] = [
  ['2 stalagmite', 'limestone'],
  ['2 stalactite', 'limestone'],
  ['2 glow_vine', '2 hanging_vines', 'crystal'],
  ['2 glow_fungus', 'moss', 'crystal'],
  ['fungus_cap', '2 glow_fungus'],
  ['2 fungus_stem', 'glow_fungus', 'birch_log'],
  ['2 birch_planks', 'fungus_stem'],
  ['2 torch', 'glow_vine', 'stick'],
  ['2 spirit_lantern', 'fungus_cap', '2 stick'],
];
