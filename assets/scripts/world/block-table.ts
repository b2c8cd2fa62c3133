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
    group: 'plants',
  };
}

function leaves(name: TileName, en: string, zh: string): BlockSpec {
  return { ...cube(name, en, zh, 0.3, 'leaves'), form: 'leaves', group: 'plants' };
}

function log(name: TileName, top: TileName, en: string, zh: string): BlockSpec {
  return { ...cube(name, en, zh, 1.3, 'wood'), tiles: { side: name, top }, state: AXIS };
}

function rock(name: TileName, en: string, zh: string, hardness: number, sound?: BlockSound): BlockSpec {
  return { ...cube(name, en, zh, hardness, sound), group: 'ground' };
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
    group: 'ground',
    drop: 'dirt',
    soil: true,
  },
  { ...rock('dirt', 'Dirt', '泥土', 0.6, 'soil'), soil: true },
  rock('stone', 'Stone', '石头', 1.6),
  cube('cobblestone', 'Cobblestone', '卵石', 1.6),
  cube('stone_bricks', 'Stone bricks', '石砖', 1.8),
  { ...rock('sand', 'Sand', '沙子', 0.55, 'sand'), soil: true },
  { ...rock('sandstone', 'Sandstone', '砂岩', 1.2), tiles: { side: 'sandstone', top: 'sandstone_top' } },
  rock('gravel', 'Gravel', '碎石', 0.7, 'sand'),
  rock('snow', 'Snow', '积雪', 0.4, 'sand'),
  log('log', 'log_top', 'Log', '原木'),
  log('birch_log', 'birch_log_top', 'Birch log', '白桦木'),
  log('pine_log', 'pine_log_top', 'Pine log', '松木'),
  cube('planks', 'Planks', '木板', 1, 'wood'),
  leaves('leaves', 'Leaves', '树叶'),
  leaves('birch_leaves', 'Birch leaves', '白桦叶'),
  leaves('pine_leaves', 'Pine needles', '松针'),
  leaves('maple_leaves', 'Maple leaves', '枫叶'),
  leaves('blossom', 'Peach blossom', '桃花'),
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
  rock('coal_ore', 'Coal ore', '煤矿石', 2),
  rock('copper_ore', 'Copper ore', '铜矿石', 2.2),
  rock('iron_ore', 'Iron ore', '铁矿石', 2.4),
  rock('gold_ore', 'Gold ore', '金矿石', 2.6),
  rock('jade_ore', 'Jade ore', '玉矿石', 3),
  {
    ...plant('crystal', 'Cave crystal', '萤晶'),
    support: 'cube',
    light: 10,
    sound: 'glass',
    group: 'ground',
  },
  { ...plant('tall_grass', 'Tall grass', '野草'), replaceable: true, drop: null },
  { ...plant('fern', 'Fern', '蕨草'), replaceable: true },
  plant('reeds', 'Reeds', '芦苇'),
  { ...plant('dry_shrub', 'Dry shrub', '枯枝'), replaceable: true },
  {
    ...cube('cactus', 'Cactus', '仙人掌', 0.5, 'leaves'),
    tiles: { side: 'cactus', top: 'cactus_top' },
    group: 'plants',
  },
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
