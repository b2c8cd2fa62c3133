import { click, kinds, lookAt, tapControls } from '../support/actions';
import { FRAME, play } from '../support/sessions';

test.each([
  ['leaves', 300, 'leaves'],
  ['grass', 700, 'dirt'],
  ['stone', 3000, 'cobblestone'],
])('%s takes %i ms to break, and gives %s', async (name, ms, drop) => {
  const { game, run } = await play();
  game.setBlock(0, 65, -2, name);
  game.hold({ dig: true });
  run(ms - 40);
  expect(game.getBlock(0, 65, -2)).toBe(name);
  run(80);
  expect(game.getBlock(0, 65, -2)).toBe('air');
  expect(game.stats().particles).toBeGreaterThan(0);
  run(400);
  expect(game.inventory()[0]).toEqual({ name: drop, count: 1 });
});

test('letting go, or looking at another block, starts the digging again', async () => {
  const { game, run, fill } = await play();
  fill([0, 65, -2], [1, 65, -2], 'dirt');
  for (const interrupt of [() => game.hold({}), () => lookAt(game, 1, 65, -2), () => undefined]) {
    lookAt(game, 0, 65, -2);
    game.hold({ dig: true });
    run(400);
    interrupt();
    run(FRAME);
  }
  expect([game.getBlock(0, 65, -2), game.getBlock(1, 65, -2)]).toEqual(['dirt', 'dirt']);
});

test.each(['survival', 'creative'])('the floor cannot be broken in %s mode', async (mode) => {
  const { game, run, fill } = await play({ mode });
  fill([0, 1, 0], [0, 3, 0], 'air');
  game.teleport(0.5, 1, 0.5);
  game.look(0, -90);
  game.hold({ dig: true });
  run(5000);
  expect(game.target()).toEqual({ x: 0, y: 0, z: 0, face: '+y' });
});

test('a block goes against the aimed face, and is spent', async () => {
  const { game } = await play();
  game.setBlock(0, 65, -3, 'stone');
  game.give('log', 2);
  expect(game.target()).toEqual({ x: 0, y: 65, z: -3, face: '+z' });
  click(game, 'use');
  expect([game.getBlock(0, 65, -2), game.getState(0, 65, -2)]).toEqual(['log', { axis: 'z' }]);
  expect(game.inventory()[0]).toEqual({ name: 'log', count: 1 });
  click(game, 'use');
  expect(game.inventory()[0]).toBeNull();
});

test('a block is refused where the player stands, and nothing is spent', async () => {
  const { game, run, fill } = await play();
  fill([0, 10, 0], [2, 12, 0], 'air');
  game.teleport(0.8, 10, 0.5);
  game.give('stone', 1);
  run(100);
  lookAt(game, 1, 9.5, 0);
  expect(game.target()).toEqual({ x: 1, y: 9, z: 0, face: '+y' });
  click(game, 'use');
  expect([game.getBlock(1, 10, 0), game.inventory()[0]]).toEqual(['air', { name: 'stone', count: 1 }]);
});

test('jumping and placing builds a pillar underfoot', async () => {
  const { game, run } = await play();
  game.give('dirt', 3);
  game.look(0, -90);
  game.hold({ jump: true, use: true });
  run(2500);
  game.hold({});
  run(1000);
  expect(game.player().y).toBe(67);
});

test('creative mode breaks at once, and neither gains nor spends', async () => {
  const { game } = await play({ mode: 'creative' });
  const before = game.inventory();
  game.setBlock(0, 65, -9, 'iron_ore');
  click(game, 'use');
  expect(game.getBlock(0, 65, -8)).toBe('grass');
  click(game, 'dig');
  click(game, 'dig');
  expect([game.getBlock(0, 65, -9), game.inventory()]).toEqual(['air', before]);
});

test('reach is six blocks', async () => {
  const { game } = await play();
  game.setBlock(0, 65, -7, 'stone');
  expect(game.target()).toBeNull();
  game.setBlock(0, 65, -6, 'stone');
  expect(game.target()).toMatchObject({ z: -6 });
});

test('a torch hangs on a wall and comes away with it; a flower needs soil', async () => {
  const { game, run } = await play();
  game.setBlock(0, 65, -3, 'leaves');
  game.give('torch', 1);
  game.give('peony', 1);
  click(game, 'use');
  expect(game.getBlock(0, 65, -2)).toBe('air');
  game.setBlock(0, 65, -3, 'dirt');
  game.select(1);
  click(game, 'use');
  expect(game.getBlock(0, 65, -2)).toBe('air');
  game.select(0);
  click(game, 'use');
  expect(game.getState(0, 65, -2)).toEqual({ facing: '+z' });
  game.look(8, 0);
  game.hold({ dig: true });
  run(700);
  game.hold({});
  run(500);
  expect(
    game
      .inventory()
      .filter(Boolean)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['dirt', 'peony', 'torch']);
});

test('a block replaces tall grass, and nothing goes above the top of the world', async () => {
  const { game, run } = await play();
  game.give('planks', 2);
  game.setBlock(0, 64, -2, 'tall_grass');
  lookAt(game, 0, 64, -2);
  click(game, 'use');
  expect(game.getBlock(0, 64, -2)).toBe('planks');
  game.setBlock(0, 127, 0, 'stone');
  game.setBlock(0, 127, -2, 'stone');
  game.teleport(0.5, 128, 0.5);
  run(100);
  lookAt(game, 0, 127.5, -2);
  click(game, 'use');
  expect(game.inventory()[0].count).toBe(1);
});

test('with a full bag a broken block waits on the ground, rather than be lost', async () => {
  const { game, run } = await play();
  game.give('stone', 36 * 64);
  expect(() => game.give('stone', 1)).toThrow('room for 0');
  game.setBlock(0, 65, -2, 'dirt');
  game.hold({ dig: true });
  run(5000);
  expect([game.getBlock(0, 65, -2), kinds(game)]).toEqual(['air', ['drop']]);
});

describe('placing on a plant', () => {
  /** What the cell and the one above hold afterwards, and all that the player then has. */
  async function placeOn(plant, state, held, mode = 'survival') {
    const { game, run, session } = await play({ mode });
    session.game.player.inventory.restore([{ slot: 0, name: held, count: 1, wear: 0 }]);
    game.setBlock(0, 64, -1, plant, state);
    lookAt(game, 0, 64, -1);
    expect(game.target()).toEqual({ x: 0, y: 64, z: -1, face: '+y' });
    click(game, 'use');
    const cells = [game.getBlock(0, 64, -1), game.getBlock(0, 65, -1)];
    const { age } = game.getState(0, 64, -1);
    run(2000);
    const stacks = game.inventory().filter(Boolean);
    return { cells, age, owned: stacks.map(({ name, count }) => `${count} ${name}`) };
  }

  test.each([
    ['peony', {}, 'furnace', ['furnace', 'air'], '1 peony'],
    ['sapling', {}, 'door', ['door', 'door'], '1 sapling'],
    ['crystal', {}, 'torch', ['torch', 'air'], '1 crystal'],
    ['fern', {}, 'marigold', ['marigold', 'air'], '1 fern'],
    ['rice_plant', { age: 1 }, 'wire', ['wire', 'air'], '1 rice'],
    ['rice_plant', { age: 2 }, 'planks', ['planks', 'air'], '1 rice'],
  ])('%s %j gives its cell to %s, and drops', async (plant, state, held, cells, drop) => {
    expect(await placeOn(plant, state, held)).toMatchObject({ cells, owned: [drop] });
  });

  test('the same plant changes nothing, and is not spent', async () => {
    expect(await placeOn('peony', {}, 'peony')).toEqual({ cells: ['peony', 'air'], owned: ['1 peony'] });
    expect(await placeOn('rice_plant', { age: 2 }, 'rice')).toEqual({
      cells: ['rice_plant', 'air'],
      age: 2,
      owned: ['1 rice'],
    });
  });

  test('in creative mode nothing drops', async () => {
    expect(await placeOn('peony', {}, 'planks', 'creative')).toEqual({
      cells: ['planks', 'air'],
      owned: ['1 planks'],
    });
  });

  test('a block that is refused leaves the plant standing', async () => {
    const { game } = await play();
    game.give('planks', 1);
    game.setBlock(0, 64, 0, 'peony');
    game.look(0, -90);
    click(game, 'use');
    expect([game.getBlock(0, 64, 0), kinds(game)]).toEqual(['peony', []]);
  });

  test('one undo brings it back', async () => {
    const started = await play({ mode: 'creative' });
    const { game } = started;
    game.setBlock(0, 64, -2, 'peony');
    lookAt(game, 0, 64, -2);
    click(game, 'use');
    expect(game.getBlock(0, 64, -2)).toBe('grass');
    tapControls(started, 'undo');
    await game.settle();
    expect(game.getBlock(0, 64, -2)).toBe('peony');
  });
});
