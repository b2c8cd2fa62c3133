import { MENU } from '../../../assets/packs/base/farming/dishes';
import { itemId } from '../../../assets/scripts/registry/items';
import { giveTo, messagesOf, roomWith, tap, totalOf } from '../../support/room-play';
import { Farmstead } from './farmstead';

const moistureAt = (farm, x, z) => farm.world.state(x, 63, z).moisture;

describe('fields', () => {
  test('seeds need tilled soil, come up as a crop, and a tap harvests and replants it', () => {
    const farm = new Farmstead();
    farm.bot.setBlock([12, 63, 6], 'water');
    farm.wield('wild_seeds');
    farm.tapGround(8, 6);
    expect([farm.world.block(8, 64, 6), farm.told]).toEqual(['air', 'Till the soil with a hoe first']);
    farm.wield('hoe');
    for (const x of [7, 8]) farm.tapGround(x, 6);
    expect([moistureAt(farm, 7, 6), moistureAt(farm, 8, 6), farm.bot.player.inventory.wears[0]]).toEqual([
      0, 3, 2,
    ]);
    farm.wield('wild_seeds');
    farm.tapGround(8, 6);
    farm.wield('chilli');
    farm.bot.tap('use', [8, 63.6, 6]);
    expect([farm.world.block(8, 64, 6), farm.told]).toEqual(['seedling', 'It is still growing']);
    farm.leave();
    farm.skip(3600);
    farm.comeBack();
    farm.world.run(0.1);
    farm.wield('stick');
    const plant = farm.world.block(8, 64, 6);
    farm.bot.tap('use', [8, 64, 6]);
    expect([farm.world.block(8, 64, 6), farm.world.state(8, 64, 6)]).toEqual([plant, { age: 0 }]);
    expect(farm.bot.items[plant.replace('_plant', '')]).toBe(2);
    expect(farm.bot.player.goals.done).toContain('harvest');
  });

  test('a bucket and rain water the soil, but not under a roof, and it dries again', () => {
    const farm = new Farmstead();
    farm.wield('iron_hoe');
    for (const x of [7, 10]) farm.tapGround(x, 6);
    farm.wield('water_bucket');
    farm.tapGround(7, 6);
    expect([6, 9, 10].map((x) => moistureAt(farm, x, 5))).toEqual([3, 3, 0]);
    expect([farm.bot.items.bucket, farm.world.block(7, 64, 6)]).toEqual([1, 'air']);
    farm.leave();
    farm.skip(400);
    farm.comeBack();
    farm.world.run(0.2);
    expect(moistureAt(farm, 6, 5)).toBe(0);
    farm.bot.setBlock([6, 67, 5], 'planks');
    farm.simulation.environment.rules.chosenWeather = 'rain';
    farm.world.run(10.5);
    expect([6, 7].map((x) => moistureAt(farm, x, 5))).toEqual([0, 3]);
  });

  test('tea and fruit are picked once each time that they ripen', () => {
    const farm = new Farmstead();
    farm.bot.setBlock([8, 64, 6], 'tea_bush', { age: 3 });
    farm.bot.setBlock([10, 67, 8], 'leaves', { placed: true });
    farm.bot.setBlock([10, 66, 8], 'lychee_branch', { age: 3 });
    for (const picked of [1, 2]) {
      for (let i = 0; i < 2; i++)
        for (const at of [
          [8, 64, 6],
          [10, 66, 8],
        ])
          farm.bot.tap('use', at);
      expect(farm.bot.items).toEqual({ tea_leaves: 2 * picked, lychee: picked });
      farm.leave();
      farm.skip(3600);
      farm.comeBack();
      farm.world.run(0.1);
    }
  });
});

describe('fishing', () => {
  const POND = [8, 63.49, 2];
  const floatOf = (farm) =>
    farm.simulation.systems.creatures.list.find(({ definition }) => definition.kind === 'fishing_float');

  function atPond(depth) {
    const farm = new Farmstead();
    farm.bot.fill([7, 64 - depth, 1], [9, 63, 3], 'water');
    farm.wield('fishing_rod');
    return farm;
  }

  function awaitBite(farm) {
    for (let i = 0; i < 26 && floatOf(farm).state === 0; i++) farm.world.run(0.5);
    expect(farm.told).toBe('A bite! Tap now');
  }

  test('only a tap during a bite lands a fish, even after a save, and the float goes with the rod', () => {
    const farm = atPond(1);
    farm.bot.tap('use', [8, 63, 7]);
    expect(farm.told).toBe('Tap water to cast');
    for (let i = 0; i < 2; i++) farm.bot.tap('use', POND);
    expect([floatOf(farm), farm.bot.items]).toEqual([undefined, { fishing_rod: 1 }]);
    farm.bot.tap('use', POND);
    awaitBite(farm);
    farm.world.run(2.1);
    expect([farm.told, floatOf(farm).body.y]).toEqual([
      'It got away. Another will come',
      expect.closeTo(64, 0.5),
    ]);
    farm.reopen();
    awaitBite(farm);
    farm.bot.tap('use', [0, 80, 0]);
    expect([floatOf(farm), Object.keys(farm.bot.items).length, farm.told]).toEqual([
      undefined,
      2,
      expect.stringMatching(/^Caught/),
    ]);
    farm.bot.tap('use', POND);
    farm.wield('stick');
    farm.world.run(1.1);
    expect(floatOf(farm)).toBeUndefined();
  });

  test.each([
    [1, 12, 'clear', ['carp', 'raw_fish', 'shrimp']],
    [4, 12, 'rain', ['carp', 'croaker', 'eel', 'raw_fish']],
    [1, 0, 'clear', ['catfish', 'crab', 'eel', 'raw_fish', 'shrimp']],
    [1, 6, 'clear', ['carp', 'golden_carp', 'raw_fish', 'shrimp']],
  ] as const)('water %i deep at %i o’clock in %s weather holds %j', (depth, hour, weather, kinds) => {
    const farm = atPond(depth);
    farm.simulation.environment.hour = hour;
    farm.simulation.environment.rules.chosenWeather = weather;
    for (let i = 0; i < 70; i++) {
      farm.bot.tap('use', POND);
      floatOf(farm).state = 1;
      farm.bot.tap('use', POND);
    }
    expect(
      Object.keys(farm.bot.items)
        .filter((name) => name !== 'fishing_rod')
        .sort(),
    ).toEqual(kinds);
  });
});

test('every card of the wok cooks a dish that gives its effect, which a full player does not waste', () => {
  const farm = new Farmstead();
  const { inventory, gear } = farm.bot.player;
  farm.bot.setBlock([8, 64, 6], 'wok');
  for (const { trade } of MENU) {
    inventory.restore([]);
    gear.effects = [];
    const [dish, ...takes] = trade.map((amount) => amount.split(' ').reverse());
    for (const [name, count = 1] of takes) farm.bot.give(name, Number(count));
    farm.bot.tap('use', [8, 64, 6]);
    const { number, choices } = farm.world.events.findLast(({ type }) => type === 'talk').talk;
    expect(choices[0].trade).toEqual(trade);
    farm.bot.send({ type: 'choose', talk: number, choice: 0 });
    expect(farm.bot.items).toEqual({ [dish[0]]: Number(dish[1] ?? 1) });
    farm.wield(dish[0], 2);
    for (let i = 0; i < 2; i++) farm.bot.tap('use', [8, 80, 8]);
    expect([farm.bot.items[dish[0]], Object.values(gear.perks).some((perk) => perk > 0)]).toEqual([1, true]);
  }
});

test('a dish gives its effect in creative mode, and stays in the hand', () => {
  const farm = new Farmstead();
  farm.wield('green_tea');
  farm.world.simulation.setMode('creative');
  farm.bot.tap('use', [8, 80, 8]);
  expect([farm.bot.items, farm.bot.player.gear.hasEffect('speed')]).toEqual([{ green_tea: 1 }, true]);
});

test('two friends share one harvest, land their own fish, and find that the furnace went on without them', async () => {
  const { room, bots } = await roomWith({ mode: 'survival' }, 'ann', 'bob');
  const bob = bots[1];
  const { access } = room.simulation.systems;
  access.setBlock(2, 64, -1, 'wheat_plant', { age: 3 });
  await room.run(200);
  for (const bot of bots) await tap(room, bot, 'use', [2, 64, -1]);
  expect(totalOf(room, 'wheat')).toBe(2);

  access.setBlock(2, 63, 3, 'water');
  for (const id of ['ann', 'bob']) {
    room.player(id).inventory.restore([]);
    giveTo(room, id, 'fishing_rod');
  }
  await room.run(300);
  for (const bot of bots) await tap(room, bot, 'use', [2, 63.49, 3]);
  await room.runUntil(() => messagesOf(bob).includes('A bite! Tap now'));
  await tap(room, bob, 'use', [2, 63.49, 3]);
  const floats = room.simulation.systems.creatures.list.filter(
    ({ definition }) => definition.kind === 'fishing_float',
  );
  expect(floats.map(({ memory }) => memory.recall('angler'))).toEqual(['ann']);
  expect([bob.game.player.inventory.describe().length, messagesOf(bob).pop()]).toEqual([
    2,
    expect.stringMatching(/^Caught/),
  ]);

  const furnace = () => room.simulation.systems.containers.at(2, 64, -3);
  const goTo = async (x) => {
    for (const id of ['ann', 'bob'])
      room.simulation.placeAt(room.player(id), { x, y: 64, z: 0.5, yaw: 0, pitch: 0 });
    await room.runUntil(() => (furnace() === null) === x > 100);
    await room.run(500);
  };
  access.setBlock(2, 64, -3, 'furnace');
  for (const item of ['sand', 'coal']) furnace().add(itemId(item), 10);
  await goTo(400.5);
  room.simulation.environment['age'] += 60 * 60;
  await goTo(0.5);
  await room.runUntil(() => totalOf(room, 'glass', [2, 64, -3]) > 0);
  expect(totalOf(room, 'glass', [2, 64, -3])).toBe(10);
});
