/** What the new forms keep on the way in and on the way out. */
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { readBuild, writeBuild } from '../../../assets/bundles/importers/builds';
import { keepsForm } from '../../../assets/bundles/importers/minecraft/mapping/likeness-measure';
import {
  toJavaState,
  toMinecraft,
} from '../../../assets/bundles/importers/minecraft/mapping/minecraft-states';
import { translate } from '../../../assets/bundles/importers/minecraft/mapping/translation';
import { finish } from '../../../assets/scripts/core/finish';
import { emptyBlueprint } from '../../../assets/scripts/protocol/blueprint';
import { BLOCK_OF, blockId } from '../../../assets/scripts/registry/blocks/block-table';
import { decodeBlueprint, encodeBlueprint } from '../../../assets/scripts/storage/blueprints/blueprint-codec';
import { nameCell, parseCellName, splitName } from '../../../assets/scripts/storage/blueprints/cell-names';
import { fromRoot } from '../../../tools/paths';
import { EVERY_CELL } from '../../support/worlds';
import { listCells, schem } from '../build-files';
import { mcstructure, oldLitematic, readShared, region, schematic, structure } from './files';
import { pnbt } from './prismarine';

const read = (file) => finish(readBuild(file));
const cellsOf = (name) => EVERY_CELL.filter((cell) => BLOCK_OF[cell] === blockId(name));
const stack = (name, slot = 0) => ({ slot, name, count: 1, wear: 0 });

/** As if another tool had saved it, and dropped our exact blueprint. */
function withoutMetadata(file) {
  const bare = gunzipSync(file);
  bare.write('X', bare.indexOf('FangcunBlueprint'));
  return bare;
}

test.each([
  [
    'spruce_stairs[facing=north,half=top,shape=inner_left]',
    'pine_stairs[facing=+z,half=upper,shape=inner_left]',
  ],
  ['dark_oak_door[facing=east,hinge=right,open=true]', 'sandalwood_door[facing=-x,hinge=right,open=true]'],
  ['birch_fence[north=true,west=true]', 'birch_fence[north=true,west=true]'],
  ['granite_wall[east=tall,west=tall,up=false]', 'granite_wall[east=true,west=true,post=false]'],
  ['cyan_stained_glass_pane[south=true]', 'teal_glass_pane[south=true]'],
  ['cherry_trapdoor[facing=west,half=top,open=true]', 'peachwood_trapdoor[facing=-x,half=upper,open=true]'],
  ['oak_fence_gate[facing=south,open=true]', 'oak_gate[facing=-z,open=true]'],
  ['blue_bed[facing=east,part=head]', 'blue_bed[facing=-x,part=head]'],
  ['lantern[hanging=true]', 'small_lantern[hanging=true]'],
  ['snow[layers=5]', 'snow_layer[layers=5]'],
  ['chain[axis=x]', 'chain[axis=x]'],
  ['vine[east=true]', 'vines[facing=-x]'],
  ['acacia_sign[rotation=4]', 'maple_sign[facing=-x]'],
  ['acacia_wall_sign[facing=north]', 'maple_sign[facing=-z,mounted=true]'],
  ['gray_wall_banner[facing=east]', 'grey_banner[facing=+x,mounted=true]'],
  ['skeleton_skull[rotation=0]', 'lion_head[facing=-z]'],
  ['skeleton_wall_skull[facing=east]', 'lion_head[facing=+x,mounted=true]'],
  ['light_gray_carpet', 'silver_carpet'],
  ['red_concrete', 'red_plaster'],
  ['red_terracotta', 'red_clay'],
])('%s is %s, both ways', (theirs, ours) => {
  expect(translate(splitName(theirs))).toMatchObject({
    cell: parseCellName(ours),
    isStandIn: false,
    lost: [],
  });
  expect(splitName(toMinecraft(parseCellName(ours)))).toMatchObject(splitName(`minecraft:${theirs}`));
});

// The shapes on their side are measured from Minecraft's own models, so this finds a wrong hand or facing.
test.each([
  'pine_stairs',
  'door',
  'oak_trapdoor',
  'oak_gate',
  'oak_fence',
  'brick_wall',
  'red_glass_pane',
  'oak_sign',
  'oak_shutter',
  'vines',
  'lion_head',
  'snow_layer',
])('every state of %s is written with the same shape', (name) =>
  expect(
    cellsOf(name)
      .filter((cell) => !keepsForm(toJavaState(cell), cell))
      .map(nameCell),
  ).toEqual([]),
);

test.each([
  ['red_plaster_stairs[facing=+x,shape=outer_left]', /^minecraft:mangrove_stairs\[facing=west.*outer_left/],
  ['green_glazed_roof[facing=-z,shape=inner_right]', /_stairs\[facing=south.*inner_right/],
  ['birch_post', /^minecraft:birch_fence\[/],
  ['granite_pillar', /^minecraft:granite_wall\[.*up=true/],
  ['table', /_slab\[type=top/],
  ['plaque[facing=+x]', /_wall_sign\[facing=east/],
  ['candle', /_candle\[.*lit=true/],
])('%s, which Minecraft lacks, is written as its like', (ours, theirs) => {
  expect(toMinecraft(parseCellName(ours))).toMatch(theirs);
});

test('a redstone torch is a light, unless the build has circuits', () => {
  const torchBeside = (other) =>
    read(schem(2, [2, 1, 1], ['redstone_wall_torch[facing=east]', other])).blueprint.cells[0];
  expect(['stone', 'redstone_wire'].map(torchBeside).map(nameCell)).toEqual([
    'torch[facing=+x]',
    'inverter[facing=+x]',
  ]);
});

test('what still changes is reported', () => {
  const names = [
    'oak_fence[waterlogged=true]',
    'oak_sign[rotation=5]',
    'vine[north=true,east=true]',
    'glass_pane',
  ];
  const sign = { back_text: { messages: ['"Behind"'] } };
  const blocks = names.map((name, x) => [[x, 0, 0], name, x === 1 && sign]);
  expect(read(structure([4, 1, 1], blocks)).standIns.map(({ name }) => name)).toEqual([
    'glass_pane[east=false,north=false,south=false,west=false]',
    'oak_fence[waterlogged=true]',
    'oak_sign[back_text]',
    'oak_sign[rotation=5]',
    'vine[east=true]',
  ]);
});

describe('signs, pots and shelves', () => {
  const ours = emptyBlueprint(5, 1, 1);
  ours.cells.set(['pine_sign', 'flower_pot', 'flower_pot', 'flower_pot', 'bookcase'].map(blockId));
  ours.texts.set(0, '听雨轩 🍵\n"Tea" \\ §1');
  ours.contents
    .set(1, [stack('marigold')])
    .set(3, [stack('reeds')])
    .set(4, [stack('coal')]);
  const file = finish(writeBuild(ours, 'schem'));

  test('come back exactly', () => expect(read(file)).toMatchObject({ blueprint: ours, standIns: [] }));

  test('are written as Minecraft has them', async () => {
    const { Palette, BlockData, BlockEntities } = pnbt.simplify((await pnbt.parse(Buffer.from(file))).parsed);
    const names = BlockData.map((index) => Object.keys(Palette).find((name) => Palette[name] === index));
    expect(
      names
        .slice(1)
        .join()
        .replace(/minecraft:/g, ''),
    ).toBe('potted_dandelion,flower_pot,flower_pot,bookshelf');
    expect(BlockEntities).toMatchObject([{ Id: 'minecraft:sign', Pos: [0, 0, 0] }]);
    const lines = BlockEntities[0].front_text.messages.map((line) => JSON.parse(line).text);
    expect(lines).toEqual(['听雨轩 🍵', '"Tea" \\ §1', '', '']);
  });

  test('are read from what another tool keeps', () => {
    const { texts, contents } = read(withoutMetadata(file)).blueprint;
    expect([[...texts], [...contents]]).toEqual([[[0, '听雨轩 🍵\n"Tea" \\']], [[1, [stack('marigold')]]]]);
  });

  test.each([
    ['Java', schem(2, [1, 1, 1], ['potted_allium'])],
    [
      'MCEdit',
      schematic(
        [1, 1, 1],
        [[140, 0]],
        [{ id: 'FlowerPot', x: 0, y: 0, z: 0, Item: 'minecraft:red_flower', Data: 2 }],
      ),
    ],
    [
      'Bedrock',
      mcstructure([1, 1, 1], [['flower_pot']], {
        0: { PlantBlock: { name: 'minecraft:allium', states: {} } },
      }),
    ],
  ])('a pot of %s holds the nearest plant', (_, potted) => {
    expect([...read(potted).blueprint.contents]).toEqual([[0, [stack('bellflower')]]]);
  });

  test('a bookshelf turns its books to the room', () => {
    const names = ['stone', 'bookshelf', 'air', 'bookshelf', 'stone'];
    expect(listCells(read(schem(2, [5, 1, 1], names)).blueprint)).toMatchObject({
      '1,0,0': 'bookcase[facing=+x]',
      '3,0,0': 'bookcase[facing=-x]',
    });
  });
});

test('the first release’s export of every cell and item comes back exactly', async () => {
  const file = readFileSync(fromRoot('tests/fixtures/export-1.schem'));
  const { Metadata } = pnbt.simplify((await pnbt.parse(file)).parsed);
  const blueprint = finish(decodeBlueprint(Uint8Array.from(Metadata.FangcunBlueprint)));
  expect(new Set(blueprint.cells).size).toBe(341);
  expect(read(file)).toMatchObject({ blueprint, standIns: [] });
});

test('a file of ours comes back exactly although its blocks would now be written otherwise', () => {
  const ours = emptyBlueprint(1, 1, 1);
  ours.cells[0] = blockId('rockery');
  const Metadata = { FangcunBlueprint: finish(encodeBlueprint(ours)), FangcunNames: { rockery: 'tuff' } };
  const readAs = (name) => read(schem(2, [1, 1, 1], [name], [], { Metadata })).blueprint.cells[0];
  expect(['minecraft:tuff', 'minecraft:glass'].map(readAs)).toEqual(['rockery', 'glass'].map(blockId));
});

describe('names from before 1.13', () => {
  test.each([
    ['planks[variant=dark_oak]', 'dark_oak_planks'],
    ['stone[variant=smooth_granite]', 'polished_granite'],
    ['stone[variant=stone]', 'stone'],
    ['grass[snowy=false]', 'grass_block'],
    ['snow', 'snow_block'],
    ['wool[color=silver]', 'light_gray_wool'],
    ['stained_hardened_clay[color=blue]', 'blue_terracotta'],
    ['log2[axis=x,variant=acacia]', 'acacia_log[axis=x]'],
    ['stone_slab[half=top,variant=brick]', 'brick_slab[type=top]'],
    ['stone_slab[half=bottom,variant=stone]', 'smooth_stone_slab[type=bottom]'],
    ['double_wooden_slab[variant=birch]', 'birch_slab[type=double]'],
    ['stone_stairs[facing=west,half=top]', 'cobblestone_stairs[facing=west,half=top]'],
    ['stonebrick[variant=mossy_stonebrick]', 'mossy_stone_bricks'],
    ['torch[facing=up]', 'torch'],
    ['torch[facing=east]', 'wall_torch[facing=east]'],
    ['lever[facing=up_x,powered=true]', 'lever[face=floor,powered=true]'],
    ['trapdoor[facing=south,half=top,open=true]', 'oak_trapdoor[facing=south,half=top,open=true]'],
    ['red_flower[type=houstonia]', 'azure_bluet'],
    ['tallgrass[type=tall_grass]', 'short_grass'],
  ])('%s is %s', (old, modern) => {
    const files = [
      oldLitematic(region([0, 0, 0], [1, 1, 1], [`minecraft:${old}`])),
      structure([1, 1, 1], [[[0, 0, 0], `minecraft:${old}`]], { DataVersion: 1343 }),
    ];
    const { name, state } = splitName(modern);
    for (const file of files) expect(readShared(file).at(0, 0, 0)).toMatchObject({ name, ...state });
  });

  test('are read in chests too, and fences are joined', () => {
    const Items = [{ Slot: 0, id: 'minecraft:planks', Damage: 1, Count: 1 }];
    const names = ['minecraft:chest', 'minecraft:fence', 'minecraft:fence'];
    const { blueprint } = read(
      oldLitematic(region([0, 0, 0], [3, 1, 1], names, [{ x: 0, y: 0, z: 0, Items }])),
    );
    expect(blueprint.contents.get(0)).toEqual([stack('pine_planks')]);
    expect(blueprint.cells[2]).toBe(parseCellName('oak_fence[west=true]'));
  });
});
