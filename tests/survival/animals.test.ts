import { OWNER } from '../../assets/scripts/protocol/player-constants';
import { ask, giveTo, roomWith, SLOW, tap } from '../support/room-play';
import {
  choose,
  creaturesOf,
  emptyHand,
  lastTalk,
  meadow,
  messagesIn,
  middleOf,
  spawn,
  stateOf,
  tame,
  wear,
  wield,
} from '../support/survival';
import { CONTENT } from '../support/worlds';

const ANIMALS = CONTENT.collections.find(({ label }) => label.en === 'Animals').creatures;

test('there are ten animals, each with its own voice and face', () => {
  const kinds = ANIMALS.map((kind) => CONTENT.creature(kind));
  expect(ANIMALS).toEqual(expect.arrayContaining(['dog', 'cat', 'panda', 'buffalo', 'horse']));
  expect([
    new Set(kinds.map(({ voice }) => voice)).size,
    new Set(kinds.map(({ portrait }) => portrait)).size,
  ]).toEqual([10, 10]);
});

test.each(['air', 'rice', 'dirt', 'stone_pick', 'saddle'])(
  'a tap with %s in hand hurts no animal',
  (item) => {
    const { world, ann } = meadow();
    if (item !== 'air') wield(ann, item, item === 'rice' ? 64 : 1);
    for (const kind of ANIMALS) {
      const animal = spawn(world, ann, kind, 0.5, -2);
      for (let taps = 0; taps < 3; taps++) ann.tap('use', middleOf(animal));
      expect([kind, animal.health]).toEqual([kind, animal.definition.health]);
      world.simulation.systems.creatures.dismiss(animal);
    }
    expect(ann.player.discoveries.seen.filter((name) => name !== item)).toEqual(ANIMALS);
  },
);

test('wild game is hunted with a sword or a resting finger, but one that has been fed cannot be', () => {
  const { world, ann } = meadow();
  const [wild, fed, panda] = [
    spawn(world, ann, 'boar', 0.5, -2),
    spawn(world, ann, 'boar', 2.5, 0.5),
    spawn(world, ann, 'panda', 0.5, 3),
  ];
  wield(ann, 'rice');
  ann.tap('dig', middleOf(fed));
  ann.tap('dig', middleOf(wild));
  wield(ann, 'iron_sword');
  for (const button of ['use', 'dig']) for (const animal of [fed, panda]) ann.tap(button, middleOf(animal));
  world.simulation.systems.creatures.blast(fed, 99);
  expect([wild.health, fed.health, panda.health, stateOf(fed).trust]).toEqual([7, 8, 20, 1]);
  world.run(0.4);
  ann.tap('use', middleOf(wild));
  expect(wild.health).toBe(1);
});

test('three meals tame a dog, which follows, stays when told, takes a name, and keeps it all through a save', () => {
  const { world, ann } = meadow();
  const dog = spawn(world, ann, 'dog', 0.5, -2);
  tame(world, ann, dog, 'raw_meat');
  expect([stateOf(dog).order, ann.items, ann.player.goals.done]).toEqual(['follow', {}, ['tame']]);
  ann.teleport(12.5, 64, 0.5);
  world.run(5);
  expect(dog.distanceTo(ann.body)).toBeLessThan(3.2);

  ann.tap('use', middleOf(dog));
  choose(world, ann, /name/);
  expect(
    ann.send({ type: 'nameCreature', creature: dog.id, name: ' 旺财\u202e\n<b>and a great deal more' }),
  ).toBe(true);
  expect(ann.send({ type: 'nameCreature', creature: dog.id, name: 'unasked' })).toBe(false);
  ann.tap('use', middleOf(dog));
  choose(world, ann, /Stay/);
  expect(lastTalk(world)).toBeNull();
  world.run(1);
  const { x } = dog.body;

  const later = world.reopen();
  later.join('ann', -6);
  later.run(5);
  const [same] = creaturesOf(later, 'dog');
  expect([same.name, same.body.x, stateOf(same)]).toEqual(['旺财 <b>and a', x, stateOf(dog)]);
});

test('a lead brings a wild animal along, and comes back when it is taken off', () => {
  const { world, ann } = meadow();
  const goat = spawn(world, ann, 'goat', 0.5, -2);
  wield(ann, 'lead');
  ann.tap('use', middleOf(goat));
  ann.teleport(30.5, 64, 0.5);
  world.run(4);
  expect([goat.distanceTo(ann.body) < 3.5, ann.items]).toEqual([true, {}]);
  ann.teleport(goat.body.x + 2, 64, goat.body.z);
  ann.tap('use', middleOf(goat));
  expect([stateOf(goat).order, ann.items]).toEqual(['roam', { lead: 1 }]);
});

test('a follower is not brought into the lava that its keeper stands in, nor into a wall beside them', () => {
  const { world, ann } = meadow();
  const buffalo = spawn(world, ann, 'buffalo', 0.5, -2);
  tame(world, ann, buffalo, 'rice');
  wear(ann, 'phoenix_charm');
  ann.setBlock([30, 63, 0], 'lava');
  ann.teleport(30.5, 63, 0.5);
  world.run(3);
  expect([buffalo.health, buffalo.body.x < 15]).toEqual([24, true]);
  ann.fill([34, 64, -1], [34, 66, 1], 'stone');
  ann.teleport(33.7, 64, 0.5);
  world.run(1.5);
  expect(buffalo.body.x).toBeCloseTo(33.5, 1);
});

test('an animal that dies leaves its lead and its saddle', () => {
  const { world, ann } = meadow();
  const horse = spawn(world, ann, 'horse', 0.5, -8);
  world.simulation.systems.access.creature(horse).setState({ order: 'led', saddled: true });
  world.simulation.systems.creatures.blast(horse, 99);
  expect(world.simulation.systems.drops.describe(0, -1).map(({ name }) => name)).toEqual(['lead', 'saddle']);
});

test('two tame hens that are fed lay once and have one chick, which grows up', () => {
  const { world, ann } = meadow();
  const hens = [-2, 3].map((z) => {
    const hen = spawn(world, ann, 'hen', 0.5, z);
    world.simulation.systems.access.creature(hen).setState({ trust: 3 });
    return hen;
  });
  wield(ann, 'rice', 4);
  for (let round = 0; round < 2; round++) {
    for (const hen of hens) {
      world.simulation.systems.creatures.place(hen, 0.5, 64, hen === hens[0] ? -2 : 3);
      ann.tap('use', middleOf(hen));
    }
    world.run(6);
  }
  const eggs =
    (ann.items['egg'] ?? 0) + world.simulation.systems.drops.list.reduce((sum, { count }) => sum + count, 0);
  const chick = creaturesOf(world, 'hen')[2];
  expect([eggs, creaturesOf(world, 'hen').length, stateOf(chick).young, ann.player.goals.done]).toEqual([
    2,
    3,
    true,
    ['breed'],
  ]);
  chick.memory.remember('youth', 2);
  world.run(3);
  expect(stateOf(chick).young).toBe(false);
});

test('a tame dog bites an enemy that comes near', () => {
  const { world, ann } = meadow();
  tame(world, ann, spawn(world, ann, 'dog', 0.5, -2), 'raw_meat');
  const skitter = spawn(world, ann, 'skitter', 4.5, -2);
  world.run(5);
  expect(skitter.health).toBeLessThan(skitter.definition.health);
});

describe('riding', () => {
  function mounted() {
    const { world, ann } = meadow();
    const horse = spawn(world, ann, 'horse', 0.5, -2);
    tame(world, ann, horse, 'rice');
    ann.tap('use', middleOf(horse));
    expect(choose(world, ann, /Ride/)).toBe(false);
    wield(ann, 'saddle');
    ann.tap('use', middleOf(horse));
    emptyHand(ann);
    ann.tap('use', middleOf(horse));
    choose(world, ann, /Ride/);
    return { world, ann, horse };
  }

  test('a horse gallops, and after a save in mid-ride it is still under its rider, and waits where they get off', () => {
    const { world, ann } = mounted();
    const start = ann.body.z;
    ann.hold({ forward: 1 });
    world.run(6);
    expect(start - ann.body.z).toBeCloseTo(56.5, 0);

    const later = world.reopen();
    const again = later.join('ann');
    later.run(0.1);
    const [horse, ...others] = creaturesOf(later, 'horse');
    expect([horse.isRidden, others, again.player.movement.steed?.speed]).toEqual([true, [], 9.5]);
    again.hold({ sneak: true });
    later.run(0.1);
    again.hold({ forward: 1 });
    const { z } = horse.body;
    later.run(3);
    expect([horse.isRidden, again.player.movement.mount, Math.abs(horse.body.z - z) < 1]).toEqual([
      false,
      0,
      true,
    ]);
  });

  test.each(['teleports', 'dies', 'leaves'])('it is left free when its rider %s', (how) => {
    const { world, ann, horse } = mounted();
    world.join('bob', 3);
    if (how === 'teleports') ann.teleport(20.5, 64, 0.5);
    else if (how === 'dies') ann.send({ type: 'setHealth', health: 0 });
    else world.simulation.leave(ann.player);
    world.run(0.5);
    expect([horse.isRidden, horse.isGone, Math.abs(horse.body.x) < 4]).toEqual([false, false, true]);
  });

  test('a rider who comes back as a visitor is not put on it again', () => {
    const later = mounted().world.reopen();
    const { player } = later.join('ann');
    later.simulation.setRole(player, 'visitor');
    later.run(0.1);
    expect([creaturesOf(later, 'horse')[0].isRidden, player.movement.mount]).toEqual([false, 0]);
  });

  test('a player who is slow to choose is not carried to where a friend has left it', () => {
    const { world, ann, horse } = mounted();
    ann.teleport(0.5, 64, 0.5);
    world.run(0.1);
    ann.tap('use', middleOf(horse));
    world.simulation.systems.creatures.place(horse, 0.5, 64, -24);
    choose(world, ann, /Ride/);
    expect([ann.body.z, horse.isRidden, messagesIn(world).at(-1)]).toEqual([0.5, false, 'tooFar']);
  });

  test('it cannot be mounted under a low roof, nor ridden under one', () => {
    const { world, ann, horse } = mounted();
    ann.fill([-3, 66, -12], [3, 66, -8], 'planks');
    ann.hold({ forward: 1 });
    world.run(2);
    expect(ann.body.z).toBeCloseTo(-6.7);
    ann.hold({ sneak: true });
    world.run(0.1);
    ann.hold({});
    world.simulation.systems.creatures.place(horse, 0.5, 64, -8.5);
    ann.tap('use', middleOf(horse));
    choose(world, ann, /Ride/);
    expect([ann.player.movement.mount, messagesIn(world).at(-1)]).toEqual([0, 'noHeadroom']);
  });
});

describe('in a shared world', () => {
  async function stable(options = {}) {
    const { room, bots } = await roomWith({ mode: 'survival', ...SLOW, ...options }, OWNER, 'bob');
    await ask(room, bots[0], { type: 'spawn', kind: 'horse', at: { x: 0.5, y: 64, z: -2 } });
    const [horse] = room.simulation.systems.creatures.list;
    room.simulation.systems.access.creature(horse).setState({ trust: 3, order: 'stay' });
    await room.run(600);
    const pick = async (bot, pattern) => {
      await tap(room, bot, 'use', middleOf(horse));
      const { number, choices } = bot.events.findLast(({ type }) => type === 'talk').talk;
      await ask(room, bot, {
        type: 'choose',
        talk: number,
        choice: choices.findIndex(({ label }) => pattern.test(label.en)),
      });
    };
    return { room, bots, horse, pick };
  }

  test('a rider is not corrected while galloping, and a friend sees them on the horse', async () => {
    const { room, bots, horse, pick } = await stable();
    const [owner, bob] = bots;
    giveTo(room, OWNER, 'saddle');
    await room.run(300);
    await tap(room, owner, 'use', middleOf(horse));
    await pick(owner, /Ride/);
    await room.run(600);
    owner.online.predictor.body.largestCorrection = 0;
    owner.look(0, 0);
    owner.intent.forward = 1;
    await room.run(2000);
    expect([owner.body.z < -18, owner.online.predictor.body.largestCorrection]).toEqual([true, 0]);
    const [seen] = bob.game.simulation.systems.creatures.list;
    expect([seen.isRidden, bob.online.friends[0].vehicle]).toEqual([true, owner.game.player.movement.mount]);
    expect(owner.game.player.inventory.isEmpty).toBe(true);
  });

  test.each([
    [true, '追风'],
    [false, ''],
    [null, ''],
  ])('when the check of a name gives %s, WeChat is shown "%s"', async (verdict, shown) => {
    const { room, bots, horse, pick } = await stable({ screenText: () => Promise.resolve(verdict) });
    const phone = await room.addBot('phone', undefined, undefined, { needsScreening: true });
    room.simulation.placeAt(room.player('phone'), { ...room.player('bob').describe() });
    await pick(bots[0], /name/);
    await ask(room, bots[0], { type: 'nameCreature', creature: horse.id, name: '追风' });
    await room.run(1500);
    expect(phone.game.simulation.systems.creatures.list.map(({ name }) => name)).toEqual([shown]);
  });
});
