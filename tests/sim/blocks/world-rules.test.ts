import { HeadlessWorld, placeAt } from '../../support/headless';
import { FlakyStore, openOn } from '../../support/stores';

function site(rules = {}) {
  const world = HeadlessWorld.create();
  const bot = world.join('ann', 0, 4);
  bot.send({ type: 'setRules', rules });
  return { world, bot };
}

test.each([
  ['water', true, 0],
  ['water', false, 1],
  ['lava', true, 2],
])(
  '%s in opposite corners of a pit, with pondsFill %s, leaves level %d between',
  (fluid, pondsFill, level) => {
    const { world, bot } = site({ pondsFill });
    bot.fill([0, 63, 0], [1, 63, 1], 'air');
    bot.setBlock([0, 63, 0], fluid);
    bot.setBlock([1, 63, 1], fluid);
    world.run(4);
    expect(world.state(1, 63, 0).level).toBe(level);
    bot.undo();
    bot.undo();
    world.run(8);
    expect([world.block(1, 63, 0), world.block(0, 63, 1)]).toEqual(['air', 'air']);
  },
);

test.each([true, false])('with wiredDoors %s, a plate before a double door', (wiredDoors) => {
  const { world, bot } = site({ wiredDoors });
  const opens = () => [world.state(0, 65, 0).open, world.state(1, 64, 0).open];
  bot.setBlock([0, 64, 1], 'plate');
  world.run(0.5);
  bot.fill([0, 64, 0], [0, 65, 0], 'pine_door');
  for (const [y, half] of [
    [64, 'lower'],
    [65, 'upper'],
  ] as const)
    bot.setBlock([1, y, 0], 'pine_door', { half, hinge: 'right' });
  bot.teleport(0.5, 64.1, 1.5);
  world.run(0.5);
  expect(opens()).toEqual([wiredDoors, wiredDoors]);
  expect(world.events.some(({ message }) => message === 'needsPoweredDoor')).toBe(!wiredDoors);
  bot.teleport(0.5, 64, 5);
  world.run(2);
  expect(opens()).toEqual([false, false]);
});

test('a wire opens a gate that is put beside it, and breaking the lever shuts it', () => {
  const { world, bot } = site({ wiredDoors: true });
  bot.setBlock([0, 64, 0], 'lever', { on: true });
  bot.fill([1, 64, 0], [3, 64, 0], 'wire');
  world.run(0.5);
  bot.setBlock([4, 64, 0], 'oak_gate');
  world.run(0.5);
  expect(world.state(4, 64, 0).open).toBe(true);
  bot.setBlock([0, 64, 0], 'air');
  world.run(0.5);
  expect(world.state(4, 64, 0).open).toBe(false);
});

test.each([
  ['beside it', 4, 5],
  ['across the border of a chunk', -1, 0],
  ['two chunks of wire away', -20, 20],
])(
  'a gate that was shut against a live lever %s stays shut through a reload, and still answers it',
  (_, x, gateX) => {
    const { world, bot } = site({ wiredDoors: true });
    bot.setBlock([x, 64, 0], 'lever', { on: true });
    if (gateX > x + 1) bot.fill([x + 1, 64, 0], [gateX - 1, 64, 0], 'wire');
    bot.setBlock([gateX, 64, 0], 'oak_gate');
    world.run(0.5);
    const opens = [world.state(gateX, 64, 0).open];
    bot.setBlock([gateX, 64, 0], 'oak_gate', { open: false });
    const again = world.reopen();
    const ann = again.join('ann');
    for (const on of [undefined, false, true]) {
      if (on !== undefined) ann.setBlock([x, 64, 0], 'lever', { on });
      again.run(1);
      opens.push(again.state(gateX, 64, 0).open);
    }
    expect(opens).toEqual([true, false, false, true]);
  },
);

test('switching to survival lands a flier unhurt, forgets the history, and is saved', () => {
  const { world, bot } = site();
  bot.fill([3, 64, 0], [4, 64, 0], 'stone');
  bot.send({ type: 'fly', on: true });
  bot.teleport(0.5, 100, 0.5);
  expect(() => world.join('bob').send({ type: 'setMode', mode: 'survival' })).toThrow('Only the owner');
  bot.send({ type: 'setMode', mode: 'survival' });
  world.run(4);
  expect([bot.body.y, bot.player.vitals.health, bot.player.history.canUndo]).toEqual([64, 20, false]);
  expect(world.reopen().simulation.environment.mode).toBe('survival');
});

test('the rules are off in a script’s world and on in a player’s, whose owner can switch them and the mode', async () => {
  const { session, walk } = await openOn(new FlakyStore());
  const rules = () => [session.game.rules.pondsFill, session.game.rules.wiredDoors];
  expect(rules()).toEqual([false, false]);
  await walk('pause', 'worlds', 'newWorld', 'preset.flat', 'create');
  expect(rules()).toEqual([true, true]);
  await walk('pause', 'settings', 'tab.worldTab', 'pondsFill', 'mode.creative');
  expect([...rules(), session.game.mode]).toEqual([false, true, 'creative']);
});

describe('what a circuit remembers', () => {
  /** A lever that is on, and the lamp that it lights two chunks away. */
  function lit() {
    const { world, bot } = site();
    bot.teleport(16, 64, 4);
    bot.setBlock([0, 64, 0], 'lever', { on: true });
    bot.fill([1, 64, 0], [32, 64, 0], 'wire');
    bot.setBlock([33, 64, 0], 'lamp');
    world.run(1);
    const memory = (x, z) => world.simulation.systems.circuits.board.partAt(x, 64, z)?.memory;
    return { world, bot, memory };
  }

  test('is kept while a paste is still under way', () => {
    const { world, bot, memory } = lit();
    const blueprint = bot.send({ type: 'copy', from: placeAt([0, 64, 0]), to: placeAt([33, 64, 0]) });
    const reply = bot.start({
      type: 'pasteBuild',
      blueprint,
      at: placeAt([0, 64, 2]),
      pose: { turns: 2, isFlipped: false },
      mirror: null,
    });
    const seen = new Set();
    while (reply.count === 0) {
      world.simulation.edits.step();
      for (let i = 0; i < 20; i++) world.simulation.step();
      seen.add(memory(0, 2));
    }
    expect([seen.has(1), seen.has(0)]).toEqual([true, false]);
  });

  test.each(['fill', 'setBlock'])('comes back with an undo of %s', (way) => {
    const { bot, memory } = lit();
    if (way === 'fill') bot.fill([33, 64, 0], [33, 64, 0], 'air');
    else bot.setBlock([33, 64, 0], 'air');
    bot.undo();
    expect(memory(33, 0)).toBe(1);
  });
});
