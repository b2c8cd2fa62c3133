import { itemId } from '../../../assets/scripts/registry/items';
import { Farmstead } from './farmstead';

const at = (y, x = 8) => [x, y, 5];

const [SUPPLY, FURNACE, OUTPUT] = [at(66, 9), at(65), at(64, 7)];

/** The automatic furnace of docs/circuits.md, built by taps alone. */
function buildFurnace() {
  const farm = new Farmstead();
  const build = (item, target) => {
    farm.wield(item);
    farm.bot.tap('use', target);
  };
  build('chest', [7, 63.49, 5]);
  farm.bot.teleport(10.5, 64, 7.5);
  build('chute', [7.49, 64, 5]);
  build('furnace', [8, 64.49, 5]);
  build('chute', [8.49, 65, 5]);
  build('chest_sensor', [8, 65, 5.49]);
  farm.wield('stick');
  for (let i = 0; i < 3; i++) farm.bot.tap('use', [8, 65, 6]);
  farm.bot.teleport(8.5, 64, 10.5);
  build('lamp', [8, 65, 6]);
  farm.bot.teleport(7.5, 65, 5.5);
  build('chest', [9, 65.49, 5]);
  farm.bot.teleport(8.5, 64, 8.5);
  farm.world.run(0.5);
  return { farm, isDone: () => farm.world.state(8, 65, 7).lit };
}

test('an automatic furnace smelts what is put in the top chest, and its lamp says when it is done', () => {
  const { farm, isDone } = buildFurnace();
  expect(isDone()).toBe(true);
  farm.stock(SUPPLY, { iron_ore: 3, dirt: 2, coal: 2 });
  farm.world.run(2);
  expect([isDone(), farm.held(OUTPUT)]).toEqual([false, {}]);
  farm.world.run(13);
  expect([isDone(), ...[SUPPLY, FURNACE, OUTPUT].map((place) => farm.held(place))]).toEqual([
    true,
    { dirt: 2 },
    { coal: 1 },
    { iron_ingot: 3 },
  ]);
  farm.world.run(2);
  expect(farm.simulation.systems.updates.schedule.size).toBe(0);
});

test('it works through several stacks while nobody is there, and no faster than it would have', () => {
  const { farm, isDone } = buildFurnace();
  farm.stock(SUPPLY, { iron_ore: 200, coal: 25 });
  farm.world.run(1);
  const stayAway = (seconds) => {
    farm.leave();
    farm.skip(seconds);
    farm.comeBack();
    farm.world.run(0.5);
    return [isDone(), farm.held(OUTPUT)];
  };
  expect(stayAway(600)).toEqual([false, { iron_ingot: 150 }]);
  expect(stayAway(600)).toEqual([true, { iron_ingot: 200 }]);
});

test('chutes carry what is dropped on them, with its wear, and stop while they have power', () => {
  const farm = new Farmstead();
  farm.bot.setBlock(at(64, 0), 'chest');
  for (const x of [1, 2]) farm.bot.setBlock(at(64, x), 'chute', { facing: '-x' });
  farm.bot.setBlock([1, 64, 4], 'battery');
  farm.world.run(1);
  const { drops, containers } = farm.simulation.systems;
  Object.assign(drops.spill(2.5, 65.5, 5.5, itemId('iron_pick'), 1, 77), { vx: 0, vz: 0, fresh: 0 });
  farm.world.run(3);
  expect([drops.list.length, farm.held(at(64, 1)), farm.held(at(64, 0))]).toEqual([0, { iron_pick: 1 }, {}]);
  farm.bot.setBlock([1, 64, 4], 'air');
  farm.world.run(1.5);
  expect(containers.at(0, 64, 5).describe()).toEqual([{ slot: 0, name: 'iron_pick', count: 1, wear: 77 }]);
});

test('a chute at a border waits for the chunk beyond, and saves at any moment lose and double nothing', () => {
  const farm = new Farmstead();
  const [source, target] = [at(65, 15), at(64, 16)];
  for (const place of [source, target]) farm.bot.setBlock(place, 'chest');
  farm.bot.setBlock(at(64, 15), 'chute', { facing: '+x' });
  farm.stock(source, { jade: 30 });
  for (const seconds of [0.5, 0.6, 0.02]) {
    farm.world.run(seconds);
    farm.reopen();
    expect(farm.held(source).jade + farm.held(target).jade).toBe(30);
  }
  // From here the chute's chunk stays loaded, and the next one does not.
  farm.bot.teleport(-60.5, 64, 8.5);
  farm.world.run(3);
  expect([farm.world.block(16, 64, 5), farm.held(source)]).toEqual([undefined, { jade: 22 }]);
  farm.comeBack();
  farm.world.run(4);
  expect([farm.held(source), farm.held(target)]).toEqual([{}, { jade: 30 }]);
});

test('a chute waits at a full chest, and goes on when there is room', () => {
  const farm = new Farmstead();
  ['chest', 'chute', 'chest'].forEach((block, i) => farm.bot.setBlock(at(64 + i), block));
  farm.stock(at(64), { stone: 24 * 64 - 1 });
  farm.stock(at(66), { stone: 3 });
  farm.world.run(2);
  expect(farm.held(at(66))).toEqual({ stone: 2 });
  farm.simulation.systems.containers.at(8, 64, 5).take(0, 64);
  farm.world.run(1);
  expect(farm.held(at(66))).toEqual({});
});

test('a sensor gives power at the level on its dial, and none with nothing behind it', () => {
  const farm = new Farmstead();
  farm.bot.setBlock(at(64), 'chest');
  const places = { '+x': [9, 64, 5], '-x': [7, 64, 5], '+z': [8, 64, 6], '-z': [8, 64, 4] };
  Object.entries(places).forEach(([facing, place], level) =>
    farm.bot.setBlock(place, 'chest_sensor', { facing, level }),
  );
  const read = (stones) => {
    if (stones > 0) farm.stock(at(64), { stone: stones });
    farm.world.run(0.4);
    return Object.values(places)
      .map(([x, y, z]) => Number(farm.simulation.systems.circuits.isLive(x, y, z)))
      .join('');
  };
  expect([0, 767, 1, 767, 1].map(read)).toEqual(['1000', '0100', '0110', '0110', '0111']);
  farm.bot.setBlock(at(64), 'stone');
  expect(read(0)).toBe('0000');
});
