import { MemoryStore } from '../../assets/scripts/storage/memory-store';
import { click, countOf, kinds, lookAt, tapControls } from '../support/actions';
import { play, TestPlatform } from '../support/sessions';
import { CONTENT, range } from '../support/worlds';

const distanceTo = (game, { x, z }) => Math.hypot(x - game.player().x, z - game.player().z);

describe('the player', () => {
  test.each([
    [3, 'grass', 'survival', 20],
    [10, 'grass', 'survival', 13],
    [30, 'water', 'survival', 20],
    [30, 'grass', 'creative', 20],
  ])('after falling %i blocks onto %s in %s mode has %i health', async (height, ground, mode, health) => {
    const { game, run } = await play({ mode });
    game.setBlock(0, 63, 0, ground);
    game.teleport(0.5, 64 + height, 0.5);
    run(2000);
    expect(game.player().health).toBe(health);
  });

  test('drowns after twelve seconds, and burns in lava', async () => {
    const { game, run, fill } = await play();
    fill([0, 58, 0], [0, 63, 0], 'water');
    game.setBlock(9, 63, 0, 'lava');
    game.teleport(0.5, 58, 0.5);
    run(11500);
    expect(game.player().health).toBe(20);
    run(2000);
    expect(game.player().health).toBe(17);
    game.teleport(9.5, 63, 0.5);
    run(1000);
    expect(game.player().health).toBeLessThanOrEqual(13);
  });

  test('grows hungry, but never dies of it, and eats to heal', async () => {
    const { game, run } = await play();
    run(1200000, 250);
    expect(game.player()).toMatchObject({ food: 0, health: 2 });
    game.give('bun', 3);
    for (let i = 0; i < 3; i++) click(game, 'use');
    run(10000, 250);
    expect([countOf(game, 'bun'), game.player().health]).toEqual([1, 5]);
  });

  test('sleeps through the night, wakes at that bed after dying, and finds everything in a bundle', async () => {
    const { game, run } = await play();
    game.setBlock(0, 64, -2, 'bed');
    game.setTime(22);
    lookAt(game, 0, 63.8, -2);
    click(game, 'use');
    expect(game.time()).toBeCloseTo(6.2, 1);
    game.give('jade', 70);
    game.give('iron_axe', 1);
    const before = game.inventory();
    game.teleport(20.5, 100, 0.5);
    run(5500);
    expect([game.player(), game.getBlock(20, 64, 0), countOf(game, 'jade')]).toEqual([
      expect.objectContaining({ x: 0.5, z: -1.5, health: 20 }),
      'keepsake',
      0,
    ]);
    game.teleport(20.5, 64, 3.5);
    lookAt(game, 20, 64, 0);
    click(game, 'use');
    expect([game.inventory(), game.getBlock(20, 64, 0)]).toEqual([before, 'air']);
  });
});

describe('creatures', () => {
  test('an animal is knocked back, flees, and leaves meat', async () => {
    const { game, run } = await play();
    game.give('stone_sword', 1);
    game.spawn('boar', 0.5, 64, -1.5);
    lookAt(game, 0, 64, -2);
    click(game, 'dig');
    run(2500);
    const [boar] = game.entities();
    expect(distanceTo(game, boar)).toBeGreaterThan(6);
    game.teleport(boar.x, 64, boar.z + 2);
    lookAt(game, boar.x - 0.5, 64, boar.z - 0.5);
    click(game, 'use');
    run(1000);
    expect([kinds(game), countOf(game, 'raw_meat') >= 2]).toEqual([[], true]);
  });

  test('grass does not shield one from a blow, but a wall behind it does', async () => {
    const { game, session } = await play();
    game.spawn('trader', 0.5, 64, -2.5);
    game.setBlock(0, 65, -1, 'tall_grass');
    expect([game.target(), session.game.targeting.creature?.definition.kind]).toEqual([null, 'trader']);
    game.setBlock(0, 65, -2, 'glass');
    expect([game.target()?.z, session.game.targeting.creature]).toEqual([-1, null]);
  });

  test('one that leans into a chunk as it is unloaded stays put', async () => {
    const { game, run, session } = await play();
    const { world } = session.clientWorld;
    game.spawn('duck', 31.9, 64, 8.5);
    session.game.simulation.systems.drops.spill(31.95, 64, 8.5, 2, 1);
    const before = game.entities();
    world.remove(world.chunkAt(2, 0));
    run(3000);
    expect(game.entities()).toEqual(before);
  });

  test('animals never walk off a cliff', async () => {
    const { game, run, fill } = await play();
    fill([5, 69, 0], [8, 69, 3], 'grass');
    for (const kind of ['boar', 'goat', 'duck']) game.spawn(kind, 6.5, 70, 1.5);
    run(120000, 250);
    expect(game.entities().map(({ y, x }) => [y, x !== 6.5])).toEqual(range(1, 3).map(() => [70, true]));
  });

  test.each(['shade', 'skitter'])(
    'a %s finds its way round a wall and up a step, but not through a door',
    async (kind) => {
      const { game, run, fill } = await play();
      game.setTime(23);
      fill([-2, 64, -2], [2, 67, 2], 'bricks');
      fill([-1, 65, -1], [1, 66, 1], 'air');
      for (const [y, half] of [
        [65, 'lower'],
        [66, 'upper'],
      ])
        game.setBlock(0, y, 2, 'door', { half, facing: '-z' });
      game.teleport(0.5, 65, 1.5);
      game.spawn(kind, 0.5, 64, -7.5);
      game.spawn(kind, 0.5, 64, 5.5);
      run(10000);
      expect(game.player().health).toBe(20);
      fill([0, 65, 2], [0, 66, 2], 'air');
      run(8500);
      expect(game.entities().every(({ y, z }) => y >= 65 && z > -1)).toBe(true);
      expect(game.player().health).toBeLessThan(15);
    },
  );

  test('enemies fade in the sun, and vanish in a peaceful world', async () => {
    const { game, run, session } = await play({ mode: 'creative' });
    for (const kind of ['shade', 'skitter', 'duck']) game.spawn(kind, 9.5, 64, 0.5);
    run(8000);
    expect(kinds(game)).toEqual(['skitter', 'duck']);
    session.ui.screens.change({ peaceful: true });
    run(200);
    expect(kinds(game)).toEqual(['duck']);
    expect(() => game.spawn('dragon', 0, 64, 0)).toThrow(
      `one of ${CONTENT.creatures.map(({ kind }) => kind).join(', ')}`,
    );
  });

  test('they sleep when far off, and come back with their chunk, after reopening too', async () => {
    const store = new MemoryStore();
    const first = await play({}, new TestPlatform(store));
    first.game.spawn('goat', 0.5, 64, 0.5);
    first.run(20000, 250);
    first.game.teleport(90, 64, 0);
    const asleep = first.game.entities();
    first.run(20000, 250);
    expect(first.game.entities()).toEqual(asleep);
    first.game.teleport(900, 64, 0);
    await first.game.settle();
    expect(first.game.entities()).toEqual([]);
    await first.game.close();
    const { game } = await play({ preset: 'flat' }, new TestPlatform(store));
    game.teleport(0, 64, 0);
    await game.settle();
    expect(game.entities()).toEqual(asleep);
  });

  test('they appear by light, under a cap, and never on the flat preset', async () => {
    const { game, run, session } = await play({ preset: 'normal', seed: '3' });
    jest.spyOn(session.game.player.vitals, 'hurt').mockReturnValue(false);
    const count = (...wanted) => kinds(game).filter((kind) => wanted.includes(kind)).length;
    run(120000, 250);
    const byDay = CONTENT.creatures.filter(({ habitat }) => habitat?.light === 'day').map(({ kind }) => kind);
    expect([count(...byDay), count('shade')]).toEqual([7, 0]);
    game.setTime(20);
    run(120000, 250);
    expect(count('shade')).toBeGreaterThan(1);
    expect(count('shade')).toBeLessThanOrEqual(4);
    const flat = await play();
    flat.run(60000, 250);
    expect(kinds(flat.game)).toEqual([]);
  });

  test('ten times too many slow down, and the work of a step does not grow', async () => {
    const workWith = async (count) => {
      const { game, run, session } = await play();
      const { creatures } = session.game.simulation.systems;
      const move = jest.spyOn(creatures['mover'], 'move');
      for (let i = 0; i < count; i++) game.spawn('duck', 5 + (i % 20), 64, Math.floor(i / 20));
      run(1000);
      // The tick of one that stands still skips the move, which is most of the work.
      return { ticks: creatures.ticks, work: move.mock.calls.length * 0.6 + creatures.ticks * 0.4 };
    };
    expect((await workWith(40)).ticks).toBeGreaterThan(780);
    expect((await workWith(400)).work).toBeLessThanOrEqual(17 * 60);
  });

  test('one trader lives in a generated hut, talks and barters', async () => {
    const started = await play({ preset: 'normal', seed: '3' });
    const { game, session, run } = started;
    const hut = range(0, 2499)
      .map((i) => session.clientWorld.landscape.hutIn(i % 50, -Math.floor(i / 50)))
      .find(Boolean);
    for (const x of [hut.x, hut.x + 500, hut.x]) {
      game.teleport(x + 0.5, hut.floor + 1, hut.z + 2.5);
      await game.settle();
      await game.save();
    }
    run(1000);
    expect([
      kinds(game).filter((kind) => kind === 'trader').length,
      game.getBlock(hut.x, hut.floor + 2, hut.z + 3),
    ]).toEqual([1, 'door']);
    game.give('gold_ingot', 1);
    click(game, 'use');
    tapControls(started, 'trade.3', 'trade.3', 'trade.6', 'trade.7');
    expect(['gold_ingot', 'coin', 'iron_ingot', 'jade'].map((name) => countOf(game, name))).toEqual([
      0, 4, 1, 0,
    ]);
    expect(session.game.player.goals.done).toContain('trade');
  });
});

test('a creature that is pushed over a chunk’s border as it stands still is saved with the chunk that it is in', async () => {
  const { session, game, run } = await play();
  const { creatures } = session.game.simulation.systems;
  game.spawn('trader', 15.5, 64, 0.5);
  run(500);
  creatures.list[0].body.x = 16.5;
  run(100);
  expect([creatures.describe(0, 0).length, creatures.describe(1, 0).length]).toEqual([0, 1]);
});
