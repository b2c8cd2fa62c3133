/** Soil, ores and fluids. Stone and sandstone are in `materials`, with their forms. */

import {
  type BlockDefinition,
  cube,
  FLUID_LEVEL,
  type FluidDefinition,
  gives,
  material,
  plant,
  type TileName,
} from '../../../scripts/registry/pack-api';

export function rock(...row: Parameters<typeof cube>): BlockDefinition {
  return { ...cube(...row), group: 'ground' };
}

function plainRock(...row: Parameters<typeof cube>): BlockDefinition {
  return { ...material(...row), group: 'ground' };
}

function fluid(name: TileName, en: string, zh: string, flow: FluidDefinition): BlockDefinition {
  return {
    ...cube(name, en, zh, Infinity, 'water'),
    group: null,
    form: 'fluid',
    fluid: flow,
    states: [FLUID_LEVEL],
    passable: true,
    replaceable: true,
    creativeOnly: true,
  };
}

export const GROUND_BLOCKS: readonly BlockDefinition[] = [
  {
    ...rock('grass_side', 'Grass', '草方块', 0.7, 'soil'),
    ...gives(['dirt']),
    name: 'grass',
    tiles: { side: 'grass_side', top: 'grass_top', bottom: 'dirt' },
    soil: true,
  },
  { ...plainRock('dirt', 'Dirt', '泥土', 0.6, 'soil'), soil: true },
  { ...rock('sand', 'Sand', '沙子', 0.55, 'sand'), soil: true, falls: true },
  { ...rock('gravel', 'Gravel', '沙砾', 0.7, 'sand'), falls: true },
  plainRock('clay', 'Clay', '黏土', 0.7, 'soil'),
  plainRock('snow', 'Snow', '雪块', 0.4, 'sand'),
  { ...plainRock('basalt', 'Basalt', '玄武岩', 12), grade: 3 },
  { ...rock('coal_ore', 'Coal ore', '煤矿石', 3.4), ...gives(['coal']), grade: 1, creativeOnly: true },
  { ...rock('copper_ore', 'Copper ore', '铜矿石', 3.8), grade: 1 },
  { ...rock('iron_ore', 'Iron ore', '铁矿石', 4.5), grade: 2 },
  { ...rock('gold_ore', 'Gold ore', '金矿石', 5), grade: 3 },
  { ...rock('jade_ore', 'Jade ore', '玉矿石', 7), ...gives(['jade']), grade: 3, creativeOnly: true },
  {
    ...plant('crystal', 'Cave crystal', '发光水晶'),
    support: 'cube',
    light: 10,
    sound: 'glass',
    group: 'ground',
  },

  fluid('water', 'Water', '水', {
    delay: 14 / 60,
    thickness: 1,
    meet: (other, isAbove) => (other === 'lava' && isAbove ? 'stone' : undefined),
  }),
  {
    ...fluid('lava', 'Lava', '岩浆', {
      delay: 0.75,
      thickness: 2,
      burns: 4,
      meet: (other, _, isSource) => (other !== 'water' ? undefined : isSource ? 'basalt' : 'stone'),
    }),
    light: 12,
  },
  { ...cube('bedrock', 'Bedrock', '基岩', Infinity), group: null, creativeOnly: true },
];
