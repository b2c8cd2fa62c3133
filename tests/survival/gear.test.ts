import { OWNER } from '../../assets/scripts/protocol/player-constants';
import { itemId } from '../../assets/scripts/registry/items';
import { ask, giveTo, roomWith, SLOW, tap } from '../support/room-play';
import {
  choose,
  creaturesOf,
  lastTalk,
  meadow,
  messagesIn,
  middleOf,
  spawn,
  wear,
  wield,
} from '../support/survival';

/** Has an enemy that stands at (x, z) strike the player at once, and lets the player recover. */
function blowFrom(world, bot, x, z, points) {
  const { creatures } = world.simulation.systems;
  const enemy = spawn(world, bot, 'skitter', x, z);
  const before = bot.player.vitals.health;
  creatures.fighting.strike(enemy, bot.player, points);
  const lost = before - bot.player.vitals.health;
  creatures.dismiss(enemy);
  world.run(0.7);
  bot.teleport(0.5, 64, 0.5);
  bot.send({ type: 'setHealth', health: 20 });
  return lost;
}

test.each([
  [[], 'normal', 20],
  [[], 'easy', 10],
  [[], 'hard', 30],
  [['iron_helmet', 'iron_armour'], 'normal', 11],
  [['jade_helmet', 'jade_armour', 'turtle_charm'], 'normal', 5],
])('in %j on %s, twenty blows of one point cost %i', (gear, difficulty, total) => {
  const { world, ann } = meadow();
  ann.send({ type: 'setRules', rules: { difficulty } });
  for (const item of gear) wear(ann, item);
  world.run(0.1);
  const lost = Array.from({ length: 20 }, () => blowFrom(world, ann, 0.5, -1, 1)).reduce(
    (sum, each) => sum + each,
  );
  expect([total - 1, total]).toContain(lost);
  expect(ann.items).toEqual({});
});

test('a shield stops a blow from the front, but not from behind, twice running, or just after a strike', () => {
  const { world, ann } = meadow();
  wear(ann, 'wood_shield');
  expect([
    blowFrom(world, ann, 0.5, 2, 4),
    blowFrom(world, ann, 0.5, -1, 4),
    blowFrom(world, ann, 0.5, -1, 4),
  ]).toEqual([4, 0, 4]);
  world.run(1);
  ann.tap('dig', middleOf(spawn(world, ann, 'boar', 0.5, -2)));
  expect([blowFrom(world, ann, 0.5, -1, 4), blowFrom(world, ann, 0.5, -1, 4)]).toEqual([4, 0]);
  expect(ann.player.describe().worn).toEqual([{ slot: 2, name: 'wood_shield', count: 1, wear: 2 }]);
});

test('only the right thing goes in a slot of what is worn, and it stays through a death and a save', () => {
  const { world, ann } = meadow();
  ann.give('dirt', 5);
  ann.give('iron_helmet');
  for (const [from, to] of [
    [0, 36],
    [1, 37],
    [1, 36],
    [36, 0],
  ])
    ann.send({ type: 'moveStack', from: { slot: from }, to: { slot: to } });
  expect(messagesIn(world)).toEqual(['notWornThere', 'notWornThere', 'slotTaken']);
  ann.send({ type: 'setHealth', health: 0 });
  world.run(4);
  const again = world.reopen().join('ann');
  expect([again.items, again.player.describe().worn]).toEqual([
    {},
    [{ slot: 0, name: 'iron_helmet', count: 1, wear: 0 }],
  ]);
});

test('with the rule keepsThings, a death leaves no bundle', () => {
  const { world, ann } = meadow();
  ann.send({ type: 'setRules', rules: { keepsThings: true } });
  ann.give('jade', 3);
  ann.send({ type: 'setHealth', health: 0 });
  world.run(4);
  expect([ann.items, ann.player.respawn.keepsakes, ann.player.vitals.health]).toEqual([{ jade: 3 }, [], 20]);
});

test('charms change how the player moves and what hurts them', () => {
  const { world, ann } = meadow();
  wear(ann, 'crane_charm');
  ann.hold({ jumpPressed: true });
  world.run(0.45);
  expect(ann.body.y).toBeCloseTo(67.25, 1);
  ann.teleport(0.5, 110, 0.5);
  world.run(3);
  ann.fill([4, 58, 0], [4, 63, 0], 'water');
  ann.fill([8, 62, 0], [8, 63, 0], 'lava');
  wear(ann, 'carp_charm');
  ann.teleport(4.5, 58, 0.5);
  world.run(15);
  wear(ann, 'phoenix_charm');
  ann.teleport(8.5, 62, 0.5);
  world.run(2);
  expect([ann.player.vitals.health, ann.items]).toEqual([20, { crane_charm: 1, carp_charm: 1 }]);
});

describe('the bow', () => {
  function archer() {
    const { world, ann } = meadow();
    ann.give('arrow', 3);
    wield(ann, 'bow');
    return { world, ann };
  }

  test('hits an enemy that a tap misses by two blocks in twenty, and passes through a pet in the way', () => {
    const { world, ann } = archer();
    const [dog, skitter] = [spawn(world, ann, 'dog', 0.5, -8), spawn(world, ann, 'skitter', 0.5, -20)];
    skitter.daze(5);
    ann.tap('use', [2, 64, -20]);
    ann.tap('use', [2, 64, -20]);
    world.run(1);
    expect([skitter.definition.health - skitter.health, dog.health, ann.items]).toEqual([
      6,
      12,
      { bow: 1, arrow: 2 },
    ]);
  });

  test('shoots from a chunk that is full of animals', () => {
    const { world, ann } = archer();
    while (world.simulation.systems.access.spawn(12, 64, 12, 'hen'));
    ann.tap('use', [0, 70, -25]);
    expect([creaturesOf(world, 'hen').length, creaturesOf(world, 'arrow').length]).toEqual([64, 1]);
  });

  test('an arrow that is saved in the air flies on, and can be picked up where it lands', () => {
    const { world, ann } = archer();
    ann.tap('use', [0, 63.4, -25]);
    world.run(0.3);
    expect(creaturesOf(world, 'arrow')).toHaveLength(1);
    const later = world.reopen();
    later.join('ann');
    later.run(2);
    const [drop, ...others] = later.simulation.systems.drops.list;
    expect([drop.item, others, creaturesOf(later, 'arrow')]).toEqual([itemId('arrow'), [], []]);
    expect(Math.abs(drop.body.z + 24.5)).toBeLessThan(2.5);
  });
});

test('an anvil mends what is worn out for its material, once', () => {
  const { world, ann } = meadow();
  ann.setBlock([0, 64, -2], 'anvil');
  ann.player.inventory.put(3, itemId('iron_pick'), 1, 200);
  ann.give('iron_ingot');
  ann.tap('use', [0, 64, -2]);
  expect(choose(world, ann, /37% left: 2 iron/)).toBe(false);
  ann.give('iron_ingot', 3);
  ann.tap('use', [0, 64, -2]);
  const { number } = lastTalk(world);
  expect([1, 2].map(() => ann.send({ type: 'choose', talk: number, choice: 0 }))).toEqual([true, false]);
  expect([ann.items, ann.player.inventory.wears[3]]).toEqual([{ iron_ingot: 2, iron_pick: 1 }, 0]);
});

test('in a shared world, what a player puts on moves them at once, and their arrow hits', async () => {
  const { room, bots } = await roomWith({ mode: 'survival', ...SLOW }, OWNER, 'bob');
  const [owner, bob] = bots;
  for (const item of ['fox_charm', 'bow', 'arrow']) giveTo(room, 'bob', item);
  await room.run(300);
  bob.online.predictor.body.largestCorrection = 0;
  bob.intent.forward = 1;
  await tap(room, bob, 'use', [4, 70, -30]);
  await room.run(1000);
  bob.intent.forward = 0;
  expect([bob.online.predictor.body.largestCorrection, room.player('bob').gear.perks.speed]).toEqual([
    0, 0.25,
  ]);
  await ask(room, owner, { type: 'spawn', kind: 'skitter', at: { x: 4.5, y: 64, z: -25 } });
  const [skitter] = room.simulation.systems.creatures.list;
  skitter.daze(5);
  await ask(room, bob, { type: 'select', slot: 1 });
  await tap(room, bob, 'use', middleOf(skitter));
  await room.run(1000);
  expect([
    skitter.definition.health - skitter.health,
    bob.game.player.inventory.countOf(itemId('arrow')),
  ]).toEqual([6, 0]);
});
