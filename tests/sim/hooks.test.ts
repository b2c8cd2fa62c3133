import fc from 'fast-check';
import { MemoryStore } from '../../assets/scripts/storage/memory-store';
import { click, countOf, kinds, lookAt } from '../support/actions';
import { FRAME, play, TestPlatform } from '../support/sessions';
import { CONTENT } from '../support/worlds';

const LABEL = { en: 'Test', zh: '测试' };
const AHEAD = [0, 64, -2] as const;
const block = (hooks, name = 'test:block') => ({
  name,
  label: LABEL,
  tiles: { side: 'stone' },
  hardness: 0.1,
  ...hooks,
});
const creature = (hooks) => ({
  ...CONTENT.creature('boar'),
  ...{ onUse: undefined, canStrike: undefined, onStruck: undefined, onUpdate: undefined },
  kind: 'test:pet',
  habitat: undefined,
  speed: 0,
  ...hooks,
});
const fail = () => {
  throw new Error('Planned fault');
};

async function playWith(lists, platform = undefined) {
  const started = await play({ packs: [{ name: 'test', ...lists }] }, platform);
  const { game, run, session } = started;
  const tap = (x, y, z) => {
    lookAt(game, x, y, z);
    click(game, 'use');
    run(2 * FRAME);
  };
  const dig = (x, y, z) => {
    lookAt(game, x, y, z);
    game.hold({ dig: true });
    run(200);
    game.hold({});
  };
  /** Steps the rules alone, which is far quicker than whole frames. */
  const wait = (seconds) => {
    for (let i = 0; i < seconds * 60; i++) session.game.simulation.step();
  };
  return { ...started, tap, dig, wait };
}

test('a block or an item that declines a tap lets it build', async () => {
  const targets = [];
  const wand = {
    name: 'test:wand',
    label: LABEL,
    icon: 'stick',
    places: 'glass',
    onUseHeld: (_player, _world, target) => (targets.push(target.name), false),
  };
  const { game, tap } = await playWith({
    blocks: [block({ onUse: (_, { held }) => held === 'air' })],
    items: [wand],
  });
  const used = jest.fn();
  game.on('blockUsed', used);
  game.setBlock(0, 63, -2, 'test:block');
  tap(0, 63.49, -2);
  game.give('test:wand', 1);
  tap(0, 63.49, -2);
  expect([used.mock.calls.length, targets, game.getBlock(...AHEAD)]).toEqual([1, ['test:block'], 'glass']);
});

test('a block can refuse to be placed or dug, and hears when it is', async () => {
  const hooks = {
    canPlace: ({ world, x, y, z }) => world.getBlock(x, y - 1, z) === 'sand',
    onPlace: (_, player) => player.hurt(5),
    canBreak: (_, player) => player.bag.count('coin') > 0,
    onBreak(self, player) {
      player.bag.take('coin');
      player.heal(3);
      self.break([['jade', 2]]);
    },
  };
  const { game, tap, dig, run } = await playWith({ blocks: [block(hooks)] });
  const look = () => [game.getBlock(...AHEAD), countOf(game, 'test:block'), game.player().health];
  game.give('test:block', 1);
  tap(0, 63.49, -2);
  expect(look()).toEqual(['air', 1, 20]);
  game.setBlock(0, 63, -2, 'sand');
  tap(0, 63.49, -2);
  dig(...AHEAD);
  expect(look()).toEqual(['test:block', 0, 15]);
  game.give('coin', 1);
  run(300);
  dig(...AHEAD);
  game.teleport(0.5, 64, -1.5);
  run(1000);
  expect([...look(), countOf(game, 'coin'), countOf(game, 'jade')]).toEqual(['air', 0, 18, 0, 2]);
});

test('a block hears of its six neighbours, from single changes and from fills across chunks', async () => {
  const heard = [];
  const { game, run } = await playWith({ blocks: [block({ onNeighbourChange: ({ x }) => heard.push(x) })] });
  game.setBlock(15, 70, 0, 'test:block');
  game.setBlock(16, 71, 0, 'stone');
  await game.fill([17, 70, 0], [20, 70, 0], 'stone');
  run(100);
  expect(heard).toEqual([]);
  game.setBlock(15, 69, 0, 'stone');
  game.setBlock(14, 70, 0, 'stone');
  run(100);
  expect(heard).toEqual([15]);
  await game.fill([16, 66, 0], [18, 75, 3], 'glass');
  run(100);
  expect(heard).toEqual([15, 15]);
});

test('two blocks that keep changing each other take a step at a time', async () => {
  let calls = 0;
  const flicker = block({
    states: [{ name: 'on', values: [false, true] }],
    onNeighbourChange: (self) => (calls++, self.setState({ on: !self.state.on })),
  });
  const { game, wait } = await playWith({ blocks: [flicker] });
  for (const x of [3, 4]) game.setBlock(x, 64, 3, 'test:block');
  wait(1);
  expect(calls).toBe(60);
});

test('random ticks come about once a minute, only near a player, and no oftener for two players', async () => {
  const ticks = [];
  const { game, session, wait } = await playWith({
    blocks: [block({ onRandomTick: ({ x, z }) => ticks.push([x, z]) })],
  });
  const { simulation } = session.game;
  await game.fill([-10, 66, -10], [9, 66, 9], 'test:block');
  await game.fill([64, 66, 0], [79, 66, 15], 'test:block');
  simulation.placeAt(simulation.join('guest'), { x: 1, y: 64, z: 1, yaw: 0, pitch: 0 } as never);
  wait(120);
  expect(ticks.filter(([x]) => x >= 64)).toEqual([]);
  expect(Math.abs(ticks.length - 800)).toBeLessThan(120);
  // With two ticks each on average, chance alone leaves out 1/e² of the 400.
  expect(new Set(ticks.map(String)).size).toBeGreaterThan(320);
});

test('a machine takes from what it holds, all or nothing, and drops, spawns and hurts', async () => {
  const machine = block({
    slots: 1,
    updateDelay: 0.1,
    onUse: (self, player) => void (player.bag.take('coal', 3) && self.contents.add('coal', 3)),
    onUpdate({ contents, world, x, y, z }) {
      if (contents.add('stick') || !contents.take('coal', 2)) return;
      world.drop(x + 8, y, z, 'wood_pick', 2);
      world.spawn(x + 4, y, z, 'boar').hurt(1);
      for (const player of world.playersNear(x, y, z, 3)) player.hurt(2);
    },
  });
  const { game, session, tap, wait } = await playWith({ blocks: [machine] });
  game.setBlock(...AHEAD, 'test:block');
  game.give('coal', 4);
  tap(...AHEAD);
  tap(...AHEAD);
  wait(0.5);
  expect(session.game.simulation.systems.access.blockAt(...AHEAD).contents.stacks).toEqual([
    { name: 'coal', count: 1 },
  ]);
  expect([countOf(game, 'coal'), kinds(game), game.player().health]).toEqual([
    1,
    ['boar', 'drop', 'drop'],
    18,
  ]);
  expect(game.creaturesIn([0, 60, -9], [9, 70, 9])[0].health).toBe(CONTENT.creature('boar').health - 1);
});

test('a yield of nothing leaves no drop, and one of many tools leaves one each', async () => {
  const { game, session } = await playWith({
    blocks: [
      block({
        yields: () => [
          ['coal', 0],
          ['wood_pick', 2],
        ],
      }),
    ],
  });
  const { access, drops } = session.game.simulation.systems;
  game.setBlock(8, 64, 8, 'test:block');
  expect(() => access.blockAt(8, 64, 8).break([['air']])).toThrow('Air cannot be carried');
  expect(() => access.blockAt(8, 64, 8).break([['coal', NaN]])).toThrow('NaN');
  access.blockAt(8, 64, 8).break();
  expect(drops.describe(0, 0).map(({ name, count }) => [name, count])).toEqual(
    Array(2).fill(['wood_pick', 1]),
  );
});

test('a rule that returns nonsense leaves a memory that a save can hold', async () => {
  const part = (name, value) => block({ part: { terminals: { sides: 'out' }, rule: () => value } }, name);
  const { game, session, wait } = await playWith({ blocks: [part('test:a', -2), part('test:b', NaN)] });
  game.setBlock(4, 64, 4, 'test:a');
  game.setBlock(8, 64, 4, 'test:b');
  wait(0.5);
  const { board } = session.game.simulation.systems.circuits;
  expect([4, 8].map((x) => board.partAt(x, 64, 4).memory)).toEqual([2 ** 20 - 2, 0]);
});

test('a creature is updated each second, and hears who hurt and who killed it', async () => {
  const heard = [];
  const pet = creature({
    health: 2,
    onUpdate: () => heard.push('update'),
    onHurt: (self, player) => (heard.push([self.health, player.id]), self.launch(0, 0, 0)),
    onDeath: (self, player) => heard.push([self.health, player.id]),
  });
  const { game, tap, wait } = await playWith({ creatures: [pet] });
  game.spawn('test:pet', 0.5, 64, -1.5);
  wait(2.1);
  tap(...AHEAD);
  wait(0.5);
  tap(...AHEAD);
  expect(heard).toEqual(['update', 'update', [1, 'owner'], [0, 'owner']]);
});

test('creatures that breed without end stop at a crowd, and one may remove itself', async () => {
  const breeder = creature({ onUpdate: ({ world, x, y, z }) => world.spawn(x, y, z, 'test:pet') });
  const mayfly = creature({ kind: 'test:mayfly', onUpdate: (self) => (self.remove(), self.remove()) });
  const { game, wait } = await playWith({ creatures: [breeder, mayfly] });
  game.spawn('test:pet', 8, 64, 8);
  game.spawn('test:mayfly', 8, 64, 8);
  wait(10);
  expect(game.creaturesIn([0, 60, 0], [15, 70, 15]).map(({ kind }) => kind)).toEqual(
    Array(64).fill('test:pet'),
  );
});

test('a hook that gives without end fills a chunk with only so many drops, and is reported', async () => {
  const platform = Object.assign(new TestPlatform(), { expectsExceptions: true });
  const fountain = block({ onStand: (_, player) => player.give('jade_pick', 8) });
  const { game, wait } = await playWith({ blocks: [fountain] }, platform);
  game.setBlock(8, 63, 8, 'test:block');
  game.teleport(8.5, 64, 8.5);
  wait(3);
  expect(kinds(game).length).toBe(508);
  expect(platform.warnings).toEqual([expect.stringContaining('more than 512 stacks')]);
});

test('whatever a hook passes to the calls that it is given, the world saves and opens again', async () => {
  const store = new MemoryStore();
  const platform = Object.assign(new TestPlatform(store), { expectsExceptions: true });
  let given;
  const onUse = (used, player) => void (given = [used, player, used.world, used.contents, player.bag]);
  const { game, tap, wait } = await playWith(
    { blocks: [block({ slots: 9, onUse })], creatures: [creature({})] },
    platform,
  );
  game.setBlock(...AHEAD, 'test:block');
  game.setBlock(9, 64, 9, 'bricks');
  tap(...AHEAD);
  const calls = given.concat(given[2].spawn(3, 64, 3, 'test:pet')).flatMap((access) =>
    Object.entries(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(access)))
      .filter(([name, { value }]) => typeof value === 'function' && name !== 'constructor')
      .map(
        ([name]) =>
          (args) =>
            access[name](...args),
      ),
  );
  const junk = fc.constantFrom<unknown>(
    ...[
      undefined,
      null,
      NaN,
      Infinity,
      -1,
      0,
      0.5,
      3,
      64,
      1e9,
      '',
      'stone',
      'air',
      'test:pet',
      true,
      {},
      LABEL,
    ],
    [1, 2, 3],
    { x: 0.5, y: 1e9, z: 0 },
  );
  const attempts = fc.sample(fc.tuple(fc.nat(calls.length - 1), fc.array(junk, { maxLength: 5 })), 4000);
  let refused = 0;
  for (const [index, args] of attempts) {
    try {
      calls[index](args);
    } catch {
      refused++;
    }
  }
  expect([refused > 1000, refused < attempts.length]).toEqual([true, true]);
  wait(1);
  await game.close();
  const reopened = await play({}, new TestPlatform(store));
  expect(reopened.game.getBlock(9, 64, 9)).toBe('bricks');
});

test('each hook that throws is reported once by name, and the world goes on and saves', async () => {
  const store = new MemoryStore();
  const platform = Object.assign(new TestPlatform(store), { expectsExceptions: true });
  const names = [
    'onUse',
    'canPlace',
    'onPlace',
    'canBreak',
    'onBreak',
    'onRemove',
    'onUpdate',
    'onStand',
    'onNeighbourChange',
    'onRandomTick',
  ];
  const faulty = block({ ...Object.fromEntries(names.map((name) => [name, fail])), updatesWhenSet: true });
  const part = block({ part: { terminals: { sides: 'out' }, rule: fail, onSignal: fail } }, 'test:part');
  const pet = creature({ onUpdate: async () => fail() });
  const { game, tap, dig, wait } = await playWith({ blocks: [faulty, part], creatures: [pet] }, platform);
  game.give('test:block', 1);
  tap(0, 63.49, -2);
  tap(...AHEAD);
  expect(game.getBlock(...AHEAD)).toBe('test:block');
  game.hold({ dig: true });
  wait(0.1);
  dig(...AHEAD);
  dig(...AHEAD);
  await game.fill([-8, 63, -8], [8, 63, 8], 'test:block');
  game.setBlock(5, 64, 5, 'test:part');
  game.setBlock(-5, 64, 5, 'battery');
  game.setBlock(-4, 64, 5, 'lamp');
  game.spawn('test:pet', 4, 64, -4);
  wait(10);

  const reports = platform.warnings.map((warning) => warning.split('\n')[0]);
  const report = (hook, owner, cause = 'Planned fault') =>
    `The hook "${hook}" of "${owner}", in the pack "test", threw: ${cause}`;
  const expected = names.map((name) => report(name, 'test:block'));
  expected.push(report('part.rule', 'test:part'), report('part.onSignal', 'test:part'));
  expected.push(report('onUpdate', 'test:pet', 'A hook must finish at once, so it cannot be async.'));
  expect(reports.map((line) => line.replace(/^Error: /, '')).sort()).toEqual(expected.sort());
  expect([game.getBlock(...AHEAD), game.getState(-4, 64, 5).lit]).toEqual(['air', true]);
  await game.close();
  expect((await play({}, new TestPlatform(store))).game.getBlock(5, 64, 5)).toBe('test:part');
});
