import fc from 'fast-check';
import { gzipSync } from 'node:zlib';
import { readBuild } from '../../../assets/bundles/importers/builds';
import { completeStates } from '../../../assets/bundles/importers/minecraft/implied-states';
import { finish } from '../../../assets/scripts/core/finish';
import {
  anyDamage,
  attempt,
  claimedList,
  describeSamples,
  listCells,
  nbt,
  RawTag,
  readSample,
  schem,
  sides,
} from '../build-files';
import { litematic, mcstructure, readShared, region, schematic, structure } from './files';

const read = (file) => finish(readBuild(file));
const AIR = 'minecraft:air';
const coal = { Slot: 1, Count: 5 };
const place = (length, fill, cells) => Object.assign(Array(length).fill(fill), cells);

/** The same 2×3×4 build in each format: a chest at (1, 0, 0), a sign at (0, 0, 3) and a log at (0, 2, 1). */
const FILES = {
  litematic: litematic(
    region(
      [5, 2, -1],
      [-2, -3, 4],
      place(24, AIR, { 1: 'chest[facing=east]', 6: 'oak_sign', 18: 'oak_log[axis=x]' }),
      [
        { x: 1, y: 0, z: 0, Items: [{ ...coal, id: 'minecraft:coal' }] },
        {
          x: 0,
          y: 0,
          z: 3,
          Text1: '{"text":"茶","extra":[{"text":"馆"}]}',
          Text2: '"Tea"',
          Text3: '""',
          Text4: 'null',
        },
      ],
    ),
  ),
  nbt: structure(
    [2, 3, 4],
    [
      [[0, 2, 1], 'oak_log[axis=x]'],
      [[1, 0, 0], 'chest[facing=east]', { Items: [{ Slot: 1, count: 5, id: 'minecraft:coal' }] }],
      [[0, 0, 3], 'oak_sign', { front_text: { messages: ['茶馆', 'Tea', '', ''] } }],
    ],
  ),
  schematic: schematic([2, 3, 4], place(24, [0, 0], { 1: [54, 5], 6: [63, 0], 18: [17, 4] }), [
    { x: 1, y: 0, z: 0, Items: [{ ...coal, id: 263, Damage: 0 }] },
    { x: 0, y: 0, z: 3, Text1: '茶馆', Text2: 'Tea', Text3: '', Text4: '' },
  ]),
  mcstructure: mcstructure(
    [2, 3, 4],
    place(24, null, {
      12: ['chest', { 'minecraft:cardinal_direction': 'east' }],
      3: ['standing_sign', { ground_sign_direction: 0 }],
      9: ['log', { old_log_type: 'oak', pillar_axis: 'x' }],
    }),
    { 12: { Items: [{ ...coal, Name: 'minecraft:coal' }] }, 3: { FrontText: { Text: '§l茶馆\nTea' } } },
  ),
};

describe.each(Object.entries(FILES))('a .%s', (format, file) => {
  test('keeps its axes, states, chests and signs, gzipped or not', () => {
    const { blueprint, standIns } = read(file);
    expect(read(gzipSync(file))).toMatchObject({
      format,
      blueprint: { width: 2, height: 3, depth: 4 },
      standIns,
    });
    expect(listCells(blueprint)).toMatchObject({ '1,0,0': 'chest[facing=+x]', '0,2,1': 'log[axis=x]' });
    expect([...blueprint.contents]).toEqual([[1, [{ slot: 1, name: 'coal', count: 5, wear: 0 }]]]);
    expect([...blueprint.texts]).toEqual([[6, '茶馆\nTea']]);
  });

  test('is called cut short wherever it is cut', () => {
    const codes = new Set();
    for (let length = 2; length < file.length; length += 3)
      codes.add(attempt(readBuild(file.subarray(0, length))).fault?.code);
    expect([...codes]).toEqual(['cutShort']);
  });

  test('is refused with a reason or is sound, whatever the damage', () => {
    fc.assert(
      fc.property(anyDamage, (damage) => {
        const { value } = attempt(readBuild(damage(file)));
        if (value) expect(value.blueprint.cells.filter((cell) => cell !== 0)).toHaveLength(value.blocks);
      }),
      { numRuns: 200 },
    );
  });
});

test('regions are placed by their corners, and air in a later one hides nothing', () => {
  const file = litematic(
    region([0, 0, 0], [-3, 1, 1], ['stone', 'dirt', 'sand']),
    region([-1, 0, 0], [3, 1, 1], [AIR, 'glass', 'gravel']),
    region([1, 2, -1], [1, -1, -1], ['bricks']),
  );
  expect(listCells(read(file).blueprint)).toEqual({
    '0,0,1': 'stone',
    '1,0,1': 'dirt',
    '2,0,1': 'glass',
    '3,0,1': 'gravel',
    '3,2,0': 'bricks',
  });
});

test.each([3, 5, 31, 300])(
  'the cells of a region with %i kinds run on from one long to the next',
  (kinds) => {
    const names = Array.from({ length: 400 }, (_, i) => `mod:block_${(i * 7) % kinds}`);
    const { palette, cells } = readShared(litematic(region([0, 0, 0], [10, 4, 10], names))).build;
    expect(Array.from(cells, (cell) => palette[cell].name)).toEqual(names);
  },
);

test('old doors, tall plants, beds, fences and stairs get what their neighbours imply', () => {
  const lower = [
    [64, 5],
    [175, 1],
    [26, 0],
    [85, 0],
    [1, 0],
    [0, 0],
    [53, 0],
    [53, 2],
  ];
  const upper = place(8, [0, 0], { 0: [64, 8], 1: [175, 10] });
  const { at } = readShared(schematic([8, 2, 1], [...lower, ...upper], [{ x: 2, y: 0, z: 0, color: 11 }]));
  for (const y of [0, 1]) expect(at(0, y, 0)).toMatchObject({ facing: 'south', open: 'true', hinge: 'left' });
  expect([at(1, 1, 0), at(2, 0, 0), at(3, 0, 0), at(6, 0, 0), at(7, 0, 0)]).toMatchObject([
    { name: 'lilac', half: 'upper' },
    { name: 'blue_bed' },
    { east: 'true', west: 'false' },
    { facing: 'east', shape: 'outer_right' },
    { facing: 'south', shape: 'straight' },
  ]);
});

test('an old id past 255 is reported, and is not taken for its low byte', () => {
  const file = schematic(
    [2, 1, 1],
    [
      [1, 0],
      [1, 0],
    ],
    [],
    { AddBlocks: Int8Array.of(0x20) },
  );
  expect(read(file).standIns).toMatchObject([{ name: 'unknown:513', count: 1 }]);
});

test('Bedrock’s names of every age, and its layer of water, become Java’s', () => {
  const cells = [
    ['wooden_slab', { wood_type: 'birch', top_slot_bit: 1 }],
    ['birch_slab', { 'minecraft:vertical_half': 'top' }],
    ['stone', { stone_type: 'granite' }],
    ['stone'],
    ['grass'],
  ];
  const { at } = readShared(mcstructure([5, 1, 1], cells, {}, [1]), true);
  expect(cells.map((_, x) => at(x, 0, 0))).toMatchObject([
    { name: 'birch_slab', type: 'top', waterlogged: 'false' },
    { name: 'birch_slab', type: 'top', waterlogged: 'true' },
    { name: 'granite' },
    { name: 'stone' },
    { name: 'grass_block' },
  ]);
});

test.each([
  [
    'regions far apart',
    'buildTooLarge',
    litematic(...[0, 256].map((x) => region([x, 0, 0], [1, 1, 1], ['stone']))),
  ],
  ['no regions', 'nothingVisible', litematic()],
  ['a region with too few cells', 'damagedFile', litematic(region([0, 0, 0], [9, 9, 9], ['stone']))],
  ['a long structure', 'buildTooLarge', structure([300, 1, 1], [[[299, 0, 0], 'stone']])],
  ['a block outside its structure', 'damagedFile', structure([1, 1, 1], [[[1, 0, 0], 'stone']])],
  ['a long old schematic', 'buildTooLarge', schematic([900, 1, 1], [])],
  ['an old schematic with too few cells', 'damagedFile', schematic([2, 1, 1], [[1, 0]])],
  ['a tall Bedrock structure', 'buildTooLarge', mcstructure([1, 384, 1], [])],
  ['a Bedrock structure with too few cells', 'damagedFile', mcstructure([2, 1, 1], [null])],
])('%s is refused as %s', (_, code, file) => expect(attempt(readBuild(file)).fault).toMatchObject({ code }));

test('42,000 block entities with over a million tags open, in slices', () => {
  const padding = Object.fromEntries(Array.from({ length: 27 }, (_, i) => [`field${i}`, i]));
  const one = nbt({
    Pos: Int32Array.of(0, 0, 0),
    Id: 'chest',
    Items: [{ ...coal, id: 'coal' }],
    ...padding,
  }).subarray(3);
  const BlockEntities = new RawTag(
    9,
    Buffer.concat([claimedList(10, 42000).payload, ...Array(42000).fill(one)]),
  );
  const file = nbt({
    Version: 2,
    ...sides(1, 1, 1),
    Palette: { chest: 0 },
    BlockData: Uint8Array.of(0),
    BlockEntities,
  });
  const { value, slices } = attempt(readBuild(gzipSync(file)));
  expect([value.blueprint.contents.size, slices > 3000]).toEqual([1, true]);
});

test('entities and what blocks hold are reported', () => {
  const banner = { Pos: Int32Array.of(0, 0, 0), Patterns: [{ Color: 1 }] };
  const file = schem(2, [1, 1, 1], ['red_banner'], [banner], {
    Entities: [{ Id: 'painting' }, { Id: 'painting' }],
  });
  expect(read(file).standIns.filter(({ kind }) => kind === 'detail')).toMatchObject([
    { name: 'painting', count: 2 },
    { name: 'red_banner[patterns]', count: 1 },
  ]);
});

describeSamples('real Minecraft files', () => {
  test.each([
    ['smallhouse1.schem', 21, 28, 20, 3201],
    ['house.schematic', 40, 60, 40, 1079],
    ['mansion.litematic', 39, 41, 40, 7815],
    ['house2.mcstructure', 5, 7, 6, 99],
    ['run_down_house_left_side.nbt', 11, 9, 11, 367],
  ])('%s is %i×%i×%i, and each of its %i blocks is kept or reported', (name, width, height, depth, count) => {
    const { blueprint, blocks, standIns } = read(readSample(name));
    expect(blueprint).toMatchObject({ width, height, depth });
    const leftOut = standIns.filter(({ kind, standIn }) => kind === 'block' && standIn === 'air');
    expect(leftOut.reduce((sum, each) => sum + each.count, blocks)).toBe(count);
  });

  test.each([
    ['house.schematic', [5, 6, 33], { name: 'oak_door' }],
    ['house.schematic', [10, 6, 32], { name: 'oak_stairs', facing: 'west' }],
    ['mansion.litematic', [5, 3, 32], { name: 'spruce_door', half: 'lower', open: 'true', facing: 'east' }],
    ['mansion.litematic', [4, 1, 4], { name: 'stone_brick_stairs', facing: 'south', shape: 'outer_left' }],
    ['house2.mcstructure', [2, 1, 2], { name: 'dark_oak_door', half: 'lower' }],
    ['house2.mcstructure', [0, 0, 1], { name: 'oak_log', axis: 'z' }],
    ['run_down_house_left_side.nbt', [0, 2, 2], { name: 'dark_oak_door', hinge: 'right' }],
    ['run_down_house_left_side.nbt', [0, 1, 1], { facing: 'west', shape: 'inner_left' }],
  ])('%s has at %j %j', (name, [x, y, z], block) => {
    expect(readShared(readSample(name), name.endsWith('mcstructure')).at(x, y, z)).toMatchObject(block);
  });

  test('the corners that we work out for stairs are those that Minecraft stored', () => {
    const { build } = readShared(readSample('mansion.litematic'));
    const corners = () => Array.from(build.cells, (cell) => build.palette[cell].state.shape).filter(Boolean);
    const stored = corners();
    finish(completeStates(build, () => {}));
    expect(stored.filter((shape) => shape !== 'straight').length).toBeGreaterThan(20);
    expect(corners()).toEqual(stored);
  });
});
