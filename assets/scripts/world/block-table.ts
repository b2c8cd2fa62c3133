import type { TileName } from '../baked/tiles';
import type { BlockSound, BlockSpec, StateProperty } from './block-types';

const AXIS: StateProperty = { name: 'axis', values: ['y', 'x', 'z'] };

/** The face of the supporting block that it stands on. */
const FACING: StateProperty = { name: 'facing', values: ['+y', '+x', '-x', '+z', '-z'] };

function plant(name: TileName, en: string, zh: string): BlockSpec {
  return {
    name,
    label: { en, zh },
    tiles: { side: name },
    icon: name,
    form: 'plant',
    hardness: 0.05,
    shapes: [[[3, 0, 3, 13, 12, 13]]],
    passable: true,
    support: 'soil',
    sound: 'leaves',
  };
}

function cube(name: TileName, en: string, zh: string, hardness: number, sound?: BlockSound): BlockSpec {
  return { name, label: { en, zh }, tiles: { side: name }, hardness, sound };
}

/** Every block in the game, in the order of the creative palette. A block's id is its row. */
export const BLOCK_TABLE: readonly BlockSpec[] = [
  {
    name: 'air',
    label: { en: 'Air', zh: '空气' },
    tiles: null,
    form: 'none',
    hardness: Infinity,
    passable: true,
    replaceable: true,
  },
  {
    name: 'grass',
    label: { en: 'Grass', zh: '草地' },
    tiles: { side: 'grass_side', top: 'grass_top', bottom: 'dirt' },
    hardness: 0.7,
    sound: 'soil',
    drop: 'dirt',
    soil: true,
  },
  { ...cube('dirt', 'Dirt', '泥土', 0.6, 'soil'), soil: true },
  cube('stone', 'Stone', '石头', 1.6),
  cube('cobblestone', 'Cobblestone', '卵石', 1.6),
  cube('stone_bricks', 'Stone bricks', '石砖', 1.8),
  cube('sand', 'Sand', '沙子', 0.55, 'sand'),
  { ...cube('sandstone', 'Sandstone', '砂岩', 1.2), tiles: { side: 'sandstone', top: 'sandstone_top' } },
  cube('gravel', 'Gravel', '碎石', 0.7, 'sand'),
  cube('snow', 'Snow', '积雪', 0.4, 'sand'),
  { ...cube('log', 'Log', '原木', 1.3, 'wood'), tiles: { side: 'log', top: 'log_top' }, state: AXIS },
  {
    ...cube('birch_log', 'Birch log', '白桦木', 1.3, 'wood'),
    tiles: { side: 'birch_log', top: 'birch_log_top' },
    state: AXIS,
  },
  cube('planks', 'Planks', '木板', 1, 'wood'),
  { ...cube('leaves', 'Leaves', '树叶', 0.3, 'leaves'), form: 'leaves' },
  { ...cube('birch_leaves', 'Birch leaves', '白桦叶', 0.3, 'leaves'), form: 'leaves' },
  { ...cube('blossom', 'Peach blossom', '桃花', 0.3, 'leaves'), form: 'leaves' },
  cube('bricks', 'Bricks', '红砖', 1.8),
  cube('plaster', 'White wall', '粉墙', 1),
  cube('roof_tiles', 'Roof tiles', '青瓦', 1.2),
  {
    ...cube('lacquer', 'Red pillar', '朱柱', 1.2, 'wood'),
    tiles: { side: 'lacquer', top: 'lacquer_top' },
    state: AXIS,
  },
  { ...cube('glass', 'Glass', '玻璃', 0.4, 'glass'), form: 'glass' },
  { ...cube('lattice', 'Lattice window', '花窗', 0.6, 'wood'), form: 'glass' },
  {
    ...cube('lantern', 'Lantern', '灯笼', 0.4, 'wood'),
    tiles: { side: 'lantern', top: 'lantern_top' },
    light: 15,
  },
  {
    name: 'torch',
    label: { en: 'Torch', zh: '火把' },
    tiles: { side: 'torch_side', top: 'torch_top' },
    icon: 'torch',
    form: 'boxes',
    hardness: 0.05,
    sound: 'wood',
    state: FACING,
    shapes: [
      [[7, 0, 7, 9, 11, 9]],
      [[0, 2, 7, 2, 11, 9]],
      [[14, 2, 7, 16, 11, 9]],
      [[7, 2, 0, 9, 11, 2]],
      [[7, 2, 14, 9, 11, 16]],
    ],
    passable: true,
    support: 'cube',
    light: 14,
  },
  cube('coal_ore', 'Coal ore', '煤矿石', 2),
  cube('iron_ore', 'Iron ore', '铁矿石', 2.4),
  { ...plant('tall_grass', 'Tall grass', '野草'), replaceable: true, drop: null },
  plant('peony', 'Peony', '牡丹'),
  plant('marigold', 'Marigold', '金盏花'),
  plant('bellflower', 'Bellflower', '桔梗'),
  {
    ...cube('water', 'Water', '水', Infinity, 'water'),
    form: 'fluid',
    passable: true,
    replaceable: true,
  },
  cube('bedrock', 'Bedrock', '基岩', Infinity),
];
