import fc from 'fast-check';
import { finish } from '../../../assets/scripts/core/finish';
import { canStand } from '../../../assets/scripts/sim/entities/behaviour/footing';
import { joinBlueprint } from '../../../assets/scripts/storage/blueprints/join-blueprint';
import { HeadlessWorld, placeAt } from '../../support/headless';
import { site } from '../../support/site';
import { CONTENT } from '../../support/worlds';

test('a fence joins fences, cubes and the ends of a gate, and lets go when they are dug or undone', () => {
  const { bot, sides, put } = site();
  put('oak_fence', 0, 0);
  put('birch_fence', 1, 0);
  put('stone', 0, -1);
  put('oak_gate', -1, 0);
  put('oak_gate', 1, 1);
  put('glass_pane', 2, 0);
  expect([sides(0, 64, 0), sides(1, 64, 0)]).toEqual(['north,east,west', 'west']);
  bot.teleport(0.5, 67, -0.5);
  bot.tap('dig', [0, 64, -1]);
  expect(sides(0, 64, 0)).toBe('east,west');
  for (let i = 0; i < 6; i++) bot.undo();
  expect(sides(0, 64, 0)).toBe('');
});

test('a wall has a post at its ends and under a lantern', () => {
  const { world, bot, shape } = site();
  shape('line', [0, 64, 0], [3, 64, 0], 'granite_wall');
  bot.setBlock([1, 65, 0], 'small_lantern');
  expect([0, 1, 2, 3].map((x) => world.state(x, 64, 0).post)).toEqual([true, true, false, true]);
});

test.each([
  ['behind', -1, 90, 'outer_left'],
  ['behind', -1, 270, 'outer_right'],
  ['in front', 1, 90, 'inner_left'],
  ['in front', 1, 270, 'inner_right'],
])('stairs turn to meet others %s (z = %d) that rise towards yaw %d', (_, z, yaw, corner) => {
  const { world, bot, put } = site();
  put('plank_stairs', 0, 0);
  put('granite_stairs', 0, z, yaw);
  expect([world.state(0, 64, 0).shape, world.state(0, 64, z).shape]).toEqual([corner, 'straight']);
  bot.tap('dig', [0, 63.7, z]);
  expect(world.state(0, 64, 0).shape).toBe('straight');
});

test('stairs that were built straight stay so through building beside them, pasting and replacing', () => {
  const { world, bot, put, copy, paste, shape } = site();
  bot.setBlock([0, 64, 0], 'plank_stairs', { facing: '+z' });
  bot.setBlock([0, 64, -1], 'plank_stairs', { facing: '+x' });
  put('stone', 1, 0);
  put('plank_stairs', -1, 0);
  paste(copy([0, 64, -1], [0, 64, 0]), [5, 64, -1]);
  shape('replace', [0, 64, 0], [0, 64, 0], 'granite', { replaces: { name: 'planks', state: {} } });
  expect(world.block(0, 64, 0)).toBe('granite_stairs');
  expect([world.state(0, 64, 0).shape, world.state(5, 64, 0).shape]).toEqual(['straight', 'straight']);
});

test('two lines of stairs make a corner', () => {
  const { world, shape } = site();
  shape('line', [0, 64, 0], [-4, 64, 0], 'birch_stairs');
  shape('line', [0, 64, -1], [0, 64, -4], 'birch_stairs', {
    block: { name: 'birch_stairs', state: { facing: '+x' } },
  });
  expect(world.state(0, 64, 0).shape).toBe('outer_left');
});

test('a fence that is built far away is joined across chunks, and parted where it is cut', () => {
  const { bot, sides, shape } = site();
  shape('line', [990, 64, 0], [1030, 64, 0], 'oak_fence');
  shape('box', [1008, 64, 0], [1009, 64, 0], 'air');
  bot.teleport(1000, 70, 0);
  expect([991, 992, 1007, 1010, 1023, 1024].map((x) => sides(x, 64, 0))).toEqual([
    'east,west',
    'east,west',
    'west',
    'east',
    'east,west',
    'east,west',
  ]);
});

test('after any building every join is right, and undoing it all leaves nothing', () => {
  const { world, bot, put, shape, copy, paste, all } = site();
  const across = fc.integer({ min: -3, max: 2 });
  const block = fc.constantFrom('oak_fence', 'granite_wall', 'red_glass_pane', 'stone', 'oak_gate');
  const step = fc.tuple(fc.nat(5), block, across, across, across, across, fc.nat(3));
  const play = (steps) => {
    for (const [kind, name, x, z, toX, toZ, turns] of steps) {
      const [from, to, pose] = [[x, 64, z], [toX, 64, toZ], { turns, isFlipped: x > 0 }];
      if (kind === 0) put(name, x, z, turns * 90);
      else if (kind === 1) shape('line', from, to, name, { mirror: { axis: 'x', at: 0.5 } });
      else if (kind === 2) shape('line', from, to, 'air');
      else if (kind === 3) paste(copy(from, to), [toZ, 64, x], pose);
      else if (kind === 4)
        bot.send({
          type: 'moveBuild',
          from: placeAt(from),
          to: placeAt(to),
          at: placeAt([toZ, 64, x]),
          pose,
        });
      else bot.fill(from, to, name);
    }
    const built = copy([-8, 64, -8], [14, 66, 14]);
    const rejoined = { ...built, cells: built.cells.slice() };
    finish(joinBlueprint(rejoined));
    expect(rejoined.cells).toEqual(built.cells);
    while (bot.player.history.canUndo) bot.undo();
    expect(all()).toEqual({});
    expect(world.block(0, 63, 0)).toBe('grass');
  };
  fc.assert(fc.property(fc.array(step, { minLength: 4, maxLength: 10 }), play), { numRuns: 25 });
});

test('the mirror plane makes its own joins, and the other hinge', () => {
  const { world, bot, sides, put } = site();
  bot.send({ type: 'setMirror', plane: { axis: 'x', at: 0.5, x: 0, y: 64, z: 0 } });
  put('oak_fence', 0, 0);
  put('door', 0, -3);
  expect([sides(0, 64, 0), sides(1, 64, 0)]).toEqual(['east', 'west']);
  expect([world.state(0, 65, -3).hinge, world.state(1, 65, -3).hinge]).toEqual(['left', 'right']);
});

test.each([
  [0, 1],
  [1, 0],
])('doors at x = %d and then %d pair up, and open together', (first, second) => {
  const { world, bot, put } = site();
  put('birch_door', first, 0);
  put('birch_door', second, 0);
  bot.teleport(0.5, 64, 3);
  bot.tap('use', [0, 65, 0.4]);
  const leaves = [
    [0, 64],
    [0, 65],
    [1, 64],
    [1, 65],
  ].map(([x, y]) => world.state(x, y, 0));
  expect(leaves.map(({ hinge, open }) => `${hinge} ${open}`)).toEqual([
    'left true',
    'left true',
    'right true',
    'right true',
  ]);
});

test('a bed needs two cells, and goes as one, leaving one item', () => {
  const world = HeadlessWorld.create({ mode: 'survival' });
  const bot = world.join('ann', 0, 3);
  bot.give('red_bed');
  bot.setBlock([0, 64, 0], 'stone');
  bot.place(0, 1);
  expect(world.events.at(-1)).toMatchObject({ message: 'needsRoom' });
  bot.setBlock([0, 64, 0], 'air');
  bot.place(0, 1);
  expect([world.state(0, 64, 1).part, world.state(0, 64, 0).part]).toEqual(['foot', 'head']);
  bot.hold({ dig: true }, [0, 63.9, 0]);
  while (world.block(0, 64, 0) === 'red_bed') world.run(0.05);
  expect(world.block(0, 64, 1)).toBe('air');
  expect(world.simulation.systems.drops.list.map(({ count }) => count)).toEqual([1]);
});

test('a fill makes whole doors and beds, and erasing half of one takes the rest', () => {
  const { bot, shape, all } = site();
  shape('line', [0, 64, 0], [1, 64, 0], 'door');
  bot.fill([4, 64, 0], [4, 64, 2], 'red_bed');
  expect(all()).toEqual({
    '0,64,0': 'door,+z,lower,false,left',
    '0,65,0': 'door,+z,upper,false,left',
    '1,64,0': 'door,+z,lower,false,right',
    '1,65,0': 'door,+z,upper,false,right',
    '4,64,2': 'red_bed,+z,foot',
    '4,64,1': 'red_bed,+z,head',
  });
  shape('box', [0, 64, 0], [4, 64, 1], 'air');
  expect(all()).toEqual({});
});

test('replacing a material keeps each form and state, and leaves forms that the new one lacks', () => {
  const { world, bot, shape } = site();
  const names = ['planks', 'plank_stairs', 'oak_fence', 'oak_sign', 'birch_slab'];
  names.forEach((name, x) =>
    bot.setBlock([x, 64, 0], name, x === 1 ? { facing: '-x', half: 'upper', shape: 'inner_left' } : {}),
  );
  bot.send({ type: 'writeSign', at: placeAt([3, 64, 0]), text: 'Inn' });
  const replace = (old, block) =>
    shape('replace', [0, 64, 0], [4, 64, 0], block, { replaces: { name: old, state: {} } });
  const row = () => names.map((_, x) => world.block(x, 64, 0));
  replace('planks', 'pine_planks');
  expect(row()).toEqual(['pine_planks', 'pine_stairs', 'pine_fence', 'pine_sign', 'birch_slab']);
  expect(world.simulation.systems.exhibits.at(placeAt([3, 64, 0])).text).toBe('Inn');
  replace('pine_stairs', 'granite');
  expect(row()).toEqual(['granite', 'granite_stairs', 'pine_fence', 'pine_sign', 'birch_slab']);
  expect(world.state(1, 64, 0)).toEqual({ facing: '-x', half: 'upper', shape: 'inner_left' });
});

test.each([
  ['small_lantern', 'under', [0, 65.5, 0], [0, 65, 0], { hanging: true }],
  ['oak_sign', 'against', [0, 66, 0.5], [0, 66, 1], { mounted: true, facing: '+z' }],
  ['vines', 'against', [0, 66, 0.5], [0, 66, 1], { facing: '+z' }],
])('%s goes %s a block, and falls with it', (item, _, aim, at, state) => {
  const { world, bot } = site();
  bot.setBlock([0, 66, 0], 'stone');
  bot.take(item);
  bot.tap('use', aim);
  expect([world.block(...(at as [0, 0, 0])), world.state(...(at as [0, 0, 0]))]).toMatchObject([item, state]);
  bot.teleport(3.5, 64, 0.5);
  bot.tap('dig', [0.4, 66, 0]);
  expect(world.blocksIn([-1, 64, -1], [1, 67, 1])).toEqual({});
});

test('a link and a lantern that are put on the side of a chain hang under it', () => {
  const { bot, all } = site();
  bot.setBlock([0, 67, 0], 'chain');
  for (const item of ['chain', 'red_lantern']) {
    bot.take(item);
    bot.tap('use', [0, 67, 0]);
  }
  expect(all()).toEqual({ '0,67,0': 'chain,y', '0,66,0': 'chain,y', '0,65,0': 'red_lantern,true' });
});

test.each([
  ['near', 0.3, '-z'],
  ['far', -0.3, '+z'],
])('shutters go on the %s half of a sill, and pair up', (_, z, facing) => {
  const { world, bot } = site();
  bot.fill([0, 64, 0], [1, 64, 0], 'stone');
  bot.take('oak_shutter');
  for (const x of [0, 1]) bot.tap('use', [x, 64.5, z]);
  const shutters = [world.state(0, 65, 0), world.state(1, 65, 0)];
  expect(shutters.map((each) => each.facing)).toEqual([facing, facing]);
  expect(shutters.map(({ hinge }) => hinge)).toEqual(facing === '+z' ? ['left', 'right'] : ['right', 'left']);
});

test('snow stacks to eight layers, upright slabs merge, and a lotus floats', () => {
  const { world, bot, put } = site();
  for (let i = 0; i < 9; i++) put('snow_layer', 0, 0);
  expect([world.state(0, 64, 0).layers, world.state(0, 65, 0).layers]).toEqual([8, 1]);
  put('granite_upright_slab', 3, 0);
  bot.teleport(3.5, 64, 3.5);
  bot.tap('use', [3, 64, 0]);
  expect(world.block(3, 64, 0)).toBe('granite');
  bot.setBlock([6, 63, 0], 'water');
  put('lotus', 6, 0);
  expect([world.block(6, 63, 0), world.block(6, 64, 0)]).toEqual(['water', 'lotus']);
});

test('paths cross carpets and open gates, but neither fences nor shut gates', () => {
  const { world, bot } = site();
  const cells = [
    ['red_carpet', {}],
    ['oak_gate', { open: true }],
    ['oak_gate', {}],
    ['oak_fence', {}],
  ] as const;
  cells.forEach(([name, state], i) => bot.setBlock([2 * i, 64, 0], name, state));
  const standing = (y) => cells.map((_, i) => canStand(world.simulation.world, 2 * i, y, 0));
  expect([standing(64), standing(65)]).toEqual([
    [true, true, false, false],
    [false, false, false, false],
  ]);
});

test('animals stay in a carpeted pen', () => {
  const { world, bot } = site();
  bot.fill([-2, 64, -6], [2, 64, -2], 'oak_fence');
  bot.fill([-1, 64, -5], [1, 64, -3], 'air');
  bot.fill([-1, 64, -5], [1, 64, -5], 'red_carpet');
  for (const { kind } of CONTENT.creatures.filter(({ temper }) => temper !== 'enemy'))
    bot.send({ type: 'spawn', kind, at: placeAt([0.5, 64, -3.5]) });
  const penned = world.simulation.systems.creatures.list.slice();
  world.run(60);
  expect(penned.some(({ walked }) => walked > 5)).toBe(true);
  expect(penned.filter(({ body }) => Math.max(Math.abs(body.x - 0.5), Math.abs(body.z + 3.5)) > 2)).toEqual(
    [],
  );
});

test('a player walks onto a carpet in a doorway two blocks high', () => {
  const { world, bot } = site();
  bot.fill([0, 66, 0], [0, 66, 1], 'stone');
  bot.setBlock([0, 64, 0], 'red_carpet');
  bot.hold({ forward: 1 });
  world.run(2);
  expect(bot.body.z).toBeLessThan(-1);
});
