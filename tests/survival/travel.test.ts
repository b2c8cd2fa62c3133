import { choose, creaturesOf, lastTalk, meadow, middleOf, spawn, wield } from '../support/survival';

test('a boat is launched, crosses a lake with its rider dry, lands, and is taken back', () => {
  const { world, ann } = meadow();
  ann.fill([-3, 60, -30], [3, 63, -1], 'water');
  wield(ann, 'boat');
  ann.tap('use', [0, 63.4, -3]);
  world.run(2);
  const [boat] = creaturesOf(world, 'boat');
  expect([ann.items, Math.abs(boat.body.y - 63.8) < 0.1]).toEqual([{}, true]);
  ann.hold({ forward: 1 });
  world.run(2);
  expect([ann.body.z < -16, Math.abs(ann.body.y - 63.8) < 0.1, ann.player.vitals.breath]).toEqual([
    true,
    true,
    12,
  ]);
  world.run(4);
  expect([ann.body.z < -30.3, ann.body.y]).toEqual([true, 64]);
  ann.hold({ sneak: true, forward: 1 });
  world.run(1.5);
  ann.tap('dig', middleOf(boat));
  world.run(2);
  expect([ann.items, creaturesOf(world, 'boat')]).toEqual([{ boat: 1 }, []]);
});

test('a kite glides over five blocks for each that it sinks, lands softly, and does not open on a jump', () => {
  const { world, ann } = meadow();
  wield(ann, 'kite');
  ann.hold({ jumpPressed: true });
  world.run(1);
  expect(ann.body.z).toBe(0.5);
  ann.teleport(0.5, 84, 0.5);
  world.run(3);
  const later = world.reopen();
  const again = later.join('ann');
  later.run(10);
  expect([again.body.y, again.body.z < -75, again.player.vitals.health]).toEqual([64, true, 20]);
});

test('waystones carry a player only between those that they have touched and that still stand', () => {
  const { world, ann } = meadow();
  const touch = (bot, x) => {
    bot.teleport(x + 0.5, 64, 0.5);
    bot.setBlock([x, 64, -2], 'waystone');
    bot.tap('use', [x, 64, -2]);
    return lastTalk(world).choices.map(({ label }) => label.en);
  };
  const bob = world.join('bob', 9);
  expect([touch(ann, 0), touch(bob, 9), touch(ann, 900)]).toEqual([[], [], ['Waystone, 900 west']]);
  const enemy = spawn(world, ann, 'skitter', 903, 0.5);
  choose(world, ann, /west/);
  expect(ann.body.x).toBe(900.5);
  world.simulation.systems.creatures.dismiss(enemy);

  const later = world.reopen();
  const again = later.join('ann', 900);
  again.tap('use', [900, 64, -2]);
  choose(later, again, /west/);
  later.run(0.5);
  expect([again.body.x, again.body.y, again.body.z]).toEqual([0.5, 64, -0.5]);
  again.setBlock([0, 64, -2], 'air');
  again.teleport(900.5, 64, 0.5);
  again.tap('use', [900, 64, -2]);
  expect(lastTalk(later).choices).toEqual([]);
});

test('a waystone that a building tool has cleared away is forgotten', () => {
  const { world, ann } = meadow();
  for (const x of [-2, 2]) {
    ann.setBlock([x, 64, -2], 'waystone');
    ann.tap('use', [x, 64, -2]);
  }
  expect(lastTalk(world).choices).toHaveLength(1);
  ann.fill([-4, 64, -4], [-1, 66, -1], 'air');
  world.run(0.5);
  ann.tap('use', [2, 64, -2]);
  expect([lastTalk(world).choices, world.simulation.environment.memory.recall('waystones')]).toEqual([[], 1]);
});
