import fc from 'fast-check';
import { gunzipSync, gzipSync } from 'node:zlib';
import { readBuild, writeBuild } from '../../assets/bundles/importers/builds';
import { toJavaState, toMinecraft } from '../../assets/bundles/importers/minecraft/mapping/minecraft-states';
import { translate } from '../../assets/bundles/importers/minecraft/mapping/translation';
import { finish } from '../../assets/scripts/core/finish';
import { emptyBlueprint } from '../../assets/scripts/protocol/blueprint';
import { blockId } from '../../assets/scripts/registry/blocks/block-table';
import { encodeBlueprint } from '../../assets/scripts/storage/blueprints/blueprint-codec';
import { nameCell, parseCellName, splitName } from '../../assets/scripts/storage/blueprints/cell-names';
import { EVERY_CELL } from '../support/worlds';
import { anyBlueprint, attempt, listCells, schem } from './build-files';

const read = (file) => finish(readBuild(file));
const fromMinecraft = (text) => translate(splitName(text));
const chestAt = (x, ...Items) => ({ Pos: Int32Array.of(x, 0, 0), Id: 'minecraft:chest', Items });

describe.each([1, 2, 3])('version %i', (version) => {
  test('keeps its axes, gzipped or not', () => {
    const names = Array(24).fill('minecraft:air');
    Object.assign(names, {
      0: 'minecraft:stone',
      1: 'red_wool',
      4: 'minecraft:glass',
      5: 'cave_air',
      18: 'dirt',
    });
    const file = schem(version, [2, 4, 3], names);
    expect(read(file)).toMatchObject({ format: 'schem', blocks: 4, standIns: [] });
    expect(listCells(read(file).blueprint)).toEqual({
      '0,0,0': 'stone',
      '1,0,0': 'red_cloth',
      '0,0,2': 'glass',
      '0,3,0': 'dirt',
    });
    expect(read(gzipSync(file))).toEqual(read(file));
    expect(read(Buffer.concat([gzipSync(file.subarray(0, 30)), gzipSync(file.subarray(30))]))).toEqual(
      read(file),
    );
  });

  test('fills chests with the items that we have', () => {
    const entities = [
      chestAt(
        0,
        { Slot: 26, id: 'minecraft:iron_pickaxe', Count: 9 },
        { Slot: 0, id: 'minecraft:oak_log', count: 12 },
        { Slot: 3, id: 'minecraft:elytra', Count: 1 },
      ),
      chestAt(1, { Slot: 0, id: 'coal', Count: 1 }),
      chestAt(99, { Slot: 0, id: 'coal', Count: 1 }),
    ];
    expect([...read(schem(version, [2, 1, 1], ['chest', 'stone'], entities)).blueprint.contents]).toEqual([
      [
        0,
        [
          { slot: 0, name: 'log', count: 12, wear: 0 },
          { slot: 1, name: 'iron_pick', count: 1, wear: 0 },
        ],
      ],
    ]);
  });
});

test('a later version is named', () => {
  expect(attempt(readBuild(schem(4, [1, 1, 1], ['stone']))).fault).toEqual({
    code: 'schemVersion',
    version: 4,
  });
});

test('a palette past 128 entries is read from two bytes', () => {
  const names = Array.from({ length: 200 }, (_, i) => (i === 199 ? 'glass' : `mod:block_${i}`));
  const { blueprint, blocks, standIns } = read(schem(2, [200, 1, 1], names));
  expect([blocks, standIns.length, nameCell(blueprint.cells[199])]).toEqual([200, 199, 'glass']);
});

test.each([
  ['oak_stairs[facing=north,half=top]', 'plank_stairs[facing=+z,half=upper]'],
  ['oak_door[facing=east,half=upper,hinge=left,open=true]', 'door[facing=-x,half=upper,open=true]'],
  ['ladder[facing=south]', 'ladder[facing=+z]'],
  ['wall_torch[facing=west]', 'torch[facing=-x]'],
  ['torch', 'torch[facing=+y]'],
  ['chest[facing=north]', 'chest[facing=-z]'],
  ['spruce_log[axis=z]', 'pine_log[axis=z]'],
  ['cobblestone_slab[type=top]', 'cobblestone_slab[half=upper]'],
  ['water[level=3]', 'water[level=3]'],
  ['wheat[age=7]', 'rice_plant[age=3]'],
  ['repeater[delay=3,facing=north]', 'delay[facing=+z,steps=3]'],
  ['lever[face=wall,facing=east,powered=true]', 'lever[facing=+x,on=true]'],
  ['stone_button[face=floor,facing=north,powered=false]', 'button[facing=+y,on=false]'],
  ['sticky_piston[extended=true,facing=down]', 'grip_piston[extended=true,facing=-y]'],
  ['piston_head[facing=up,type=sticky]', 'piston_head[facing=+y,grips=true]'],
  ['note_block[note=24]', 'note_block[pitch=15]'],
  ['redstone_wire', 'wire'],
])('%s is %s, both ways', (theirs, ours) => {
  expect(fromMinecraft(`minecraft:${theirs}`)).toMatchObject({
    cell: parseCellName(ours),
    isStandIn: false,
    lost: [],
  });
  expect(splitName(toMinecraft(parseCellName(ours)))).toMatchObject(splitName(`minecraft:${theirs}`));
});

test.each([
  ['oak_slab[type=double]', 'planks'],
  ['water[level=12]', 'water[level=8]'],
  ['andesite_stairs[facing=west,half=bottom]', 'stone_stairs[facing=+x,half=lower,shape=straight]'],
  ['red_concrete_powder', 'red_plaster'],
  ['stripped_dark_oak_wood[axis=x]', 'sandalwood_timber[axis=x]'],
  ['redstone_wall_torch[facing=east]', 'inverter[facing=+x]'],
  ['barrel[facing=up]', 'chest[facing=+z]'],
  ['constructor[__proto__=1,facing', 'stone'],
])('%s is read as %s', (theirs, ours) => {
  expect(nameCell(fromMinecraft(theirs).cell)).toBe(ours);
});

test('a block that we lack is reported once for all its states, and never dropped', () => {
  const names = ['minecraft:smoker[facing=east]', 'minecraft:smoker[facing=west]', 'mod:\x1bthing', 'stone'];
  expect(read(schem(2, [4, 1, 1], names))).toMatchObject({
    blocks: 4,
    standIns: [
      { name: 'minecraft:smoker', count: 2, standIn: 'furnace' },
      { name: 'mod:?thing', count: 1, standIn: 'stone' },
    ],
  });
});

test('every item that is left out of a container is reported with its count', () => {
  const stack = (id, Count, Slot = 0) => ({ Slot, id, Count });
  const coal = Array.from({ length: 27 }, (_, slot) => stack('coal', 2, slot));
  const entities = [
    chestAt(0, stack('minecraft:elytra', 1), stack('iron_pickaxe', 9, 1), stack('minecraft:air', 1, 2)),
    chestAt(1, stack('minecraft:elytra', 2), stack('mod:\x1bgem', 5, 1), stack('mod:none', 0, 2)),
    chestAt(2, ...coal),
    chestAt(3, stack('stick', 4)),
  ];
  const { blueprint, standIns } = read(schem(2, [4, 1, 1], ['chest', 'chest', 'furnace', 'stone'], entities));
  expect(standIns).toMatchObject([
    { kind: 'item', name: 'coal', count: 54 - 2 * blueprint.contents.get(2).length, standIn: 'air' },
    { name: 'iron_pickaxe', count: 8, standIn: 'air' },
    { name: 'mod:?gem', count: 5, standIn: 'air' },
    { name: 'stick', count: 4, standIn: 'air' },
    { name: 'minecraft:elytra', count: 3, standIn: 'air' },
  ]);
});

test('an item in the place of a block gets a stand-in', () => {
  expect(read(schem(2, [1, 1, 1], ['minecraft:stick'])).standIns).toEqual([
    { kind: 'block', name: 'minecraft:stick', count: 1, standIn: 'stone' },
  ]);
});

test('what has no Minecraft name is written as its likeness, and still comes back exactly', () => {
  const table = jest.requireActual('../../assets/bundles/importers/minecraft/mapping/minecraft-names');
  const { theirName } = table;
  const unnamed = ['plank_stairs', 'pine_log', 'bricks', 'fern', 'chest', 'jade_axe'];
  const spy = jest.spyOn(table, 'theirName');
  spy.mockImplementation((name: string) => (unnamed.includes(name) ? undefined : theirName(name)));
  try {
    const cells = ['plank_stairs[facing=+x,half=upper]', 'pine_log[axis=x]', 'bricks', 'fern', 'chest'].map(
      parseCellName,
    );
    expect(cells.map(toMinecraft)).toEqual(
      [
        /_stairs\[facing=west,half=top,shape=straight,waterlogged=false]$/,
        /_log\[axis=x]$/,
        /^minecraft:\w+$/,
        /_sapling|grass/,
        /^minecraft:(barrel|furnace)/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
    const blueprint = emptyBlueprint(cells.length, 1, 1);
    blueprint.cells.set(cells);
    blueprint.contents.set(4, [{ slot: 20, name: 'jade_axe', count: 1, wear: 7 }]);
    expect(read(finish(writeBuild(blueprint, 'schem')))).toMatchObject({ blueprint, standIns: [] });
  } finally {
    spy.mockRestore();
  }
});

test('no block of ours is written as air', () => {
  expect(EVERY_CELL.filter((cell) => toJavaState(cell).name === 'air')).toEqual([0]);
});

test('our own files come back exactly', () => {
  const everything = emptyBlueprint(256, 1, Math.ceil(EVERY_CELL.length / 256));
  everything.cells.set(EVERY_CELL);
  fc.assert(
    fc.property(anyBlueprint, (blueprint) => {
      expect(read(finish(writeBuild(blueprint, 'schem')))).toMatchObject({ blueprint, standIns: [] });
    }),
    { examples: [[everything]] },
  );
});

describe('a file of ours in another tool', () => {
  const ours = emptyBlueprint(3, 1, 1);
  ours.cells.set(['xor_gate', 'chest', 'chest'].map(blockId));
  for (const cell of [1, 2]) ours.contents.set(cell, [{ slot: 2, name: 'jade_axe', count: 1, wear: 7 }]);
  const axe = { Slot: 2, id: 'minecraft:diamond_axe', Count: 1 };

  test('makes sense without our metadata', () => {
    const file = gunzipSync(finish(writeBuild(ours, 'schem')));
    file.write('X', file.indexOf('FangcunBlueprint'));
    const { blueprint, standIns } = read(file);
    expect(standIns).toEqual([{ kind: 'block', name: 'minecraft:comparator', count: 1, standIn: 'delay' }]);
    expect(blueprint.contents.get(2)).toEqual([{ slot: 2, name: 'jade_axe', count: 1, wear: 0 }]);
  });

  test('keeps the edits made there, and stays exact elsewhere', () => {
    const Metadata = { FangcunBlueprint: finish(encodeBlueprint(ours)) };
    const names = [toMinecraft(ours.cells[0]), toMinecraft(ours.cells[1]), 'minecraft:glass'];
    const edited = (item) => read(schem(3, [3, 1, 1], names, [chestAt(1, item)], { Metadata })).blueprint;
    expect(Object.values(listCells(edited(axe)))).toEqual([
      'xor_gate[facing=+z]',
      'chest[facing=+z]',
      'glass',
    ]);
    expect([...edited(axe).contents]).toEqual([[1, ours.contents.get(1)]]);
    expect(edited({ ...axe, id: 'coal' }).contents.get(1)).toMatchObject([{ name: 'coal' }]);
  });
});
