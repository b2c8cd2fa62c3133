import type { DeviceTest } from '../../assets/bundles/diagnostics/device-test';
import { FlightLog } from '../../assets/bundles/diagnostics/flight-log';
import { writeReport } from '../../assets/bundles/diagnostics/report';
import { spotAt } from '../../assets/bundles/diagnostics/route';
import { finish } from '../../assets/scripts/core/finish';
import { AIR } from '../../assets/scripts/registry/blocks/standard-blocks';
import { MemoryStore } from '../../assets/scripts/storage/memory-store';
import { STRINGS } from '../../assets/scripts/ui/strings/strings';
import { cellIndex } from '../../assets/scripts/voxel/coordinates';
import '../../hosts/node/all-bundles';
import { NodePlatform } from '../../hosts/node/node-platform';
import { begin, play, TestPlatform } from '../support/sessions';

// Making wilds takes seconds, so these flights are short, and over flat land.
jest.mock('../../assets/bundles/diagnostics/route', () => {
  const route = jest.requireActual('../../assets/bundles/diagnostics/route');
  return { ...route, FLIGHT_MS: 1500, TEST_WORLD: { ...route.TEST_WORLD, preset: 'flat' } };
});

const SLOW_FRAME = 250;

/** A player with a changed world has tapped the button. */
async function startTest(platform = new TestPlatform()) {
  const started = await play({ mode: 'survival' }, platform);
  const { game, session } = started;
  const copied = [];
  platform.sharing.copyText = (text, reply) => (copied.push(text), reply(null));
  game.setBlock(2, 64, 2, 'glass');
  game.give('planks', 5);
  const state = () => [
    game.player(),
    game.inventory(),
    game.time(),
    { ...session.settings },
    session.worlds.currentId,
  ];
  const before = state();
  const tap = (...ids) => ids.forEach((id) => expect([id, session.ui.tap(id)]).toEqual([id, true]));
  const runUntil = (isDone) => {
    for (let i = 0; i < 1000 && !isDone(); i++) game.frame(SLOW_FRAME);
    expect(isDone()).toBe(true);
  };
  tap('pause', 'settings', 'tab.viewTab', 'deviceTest');
  const test = session.diagnostics.test as DeviceTest;
  return {
    ...started,
    tap,
    runUntil,
    takeOff: () => runUntil(() => test.flownMs > 0),
    report() {
      runUntil(() => !test.isRunning);
      while (game.ui().screen === 'dialog') tap('ok');
      tap('copyReport');
      return copied.pop();
    },
    async expectBack() {
      await game.settle();
      expect([state(), game.getBlock(2, 64, 2)]).toEqual([before, 'glass']);
    },
  };
}

const listWorlds = (files) => new Promise((resolve) => files.list('worlds', (_, names) => resolve(names)));

test('it flies at one quality, reports what failed, and leaves all as it was', async () => {
  const platform = new TestPlatform();
  const keepScreenOn = (platform.keepScreenOn = jest.fn());
  const { game, session, takeOff, report, expectBack, tap } = await startTest(platform);
  takeOff();
  expect([game.player().x, session.settings.quality]).toEqual([spotAt(SLOW_FRAME).x, 'mid']);
  expect(keepScreenOn).toHaveBeenLastCalledWith(true);

  jest.spyOn(console, 'warn').mockImplementation();
  NodePlatform.prototype.warn.call(platform, 'Something broke');
  platform.listener.visibilityChanged(false);
  platform.listener.visibilityChanged(true);
  game.frame(SLOW_FRAME);
  session.resize(390, 844, 1);
  const text = report();
  for (const line of [
    'FAILED sound: no answer',
    'FAILED worker: not running',
    'Interrupted or turned: 2.',
    'radius 6, drawn at 390x844',
    'Working: downloads files\n',
    'Error: Something broke',
  ])
    expect(text).toContain(line);
  await expectBack();
  expect(await listWorlds(platform.files)).toEqual([session.worlds.currentId]);
  expect([platform.loadSettings(), keepScreenOn.mock.lastCall]).toEqual([null, [false]]);
  tap('back');
  expect(game.ui().screen).toBe('settings');
});

test.each(['at once', 'in flight'])('cancelled %s, it goes back to the settings', async (when) => {
  const { game, takeOff, tap, runUntil, expectBack } = await startTest();
  if (when === 'in flight') takeOff();
  tap('cancel');
  runUntil(() => game.ui().screen === 'settings');
  await expectBack();
});

test('a game that is ended in flight starts in the player’s world', async () => {
  const files = new MemoryStore();
  const { takeOff, platform, session } = await startTest(new TestPlatform(files));
  takeOff();
  platform.listener.visibilityChanged(false);
  const { game } = begin({ seed: undefined, preset: undefined }, new TestPlatform(files));
  await game.settle();
  expect([game.player().y, game.getBlock(2, 64, 2)]).toEqual([64, 'glass']);
  session.close();
});

test('a world that cannot be saved is not left, and the report says why', async () => {
  const { platform, report, expectBack } = await startTest();
  platform.files.write = (_, reply) => reply(Object.assign(new Error('disk full'), { full: true }));
  expect(report()).toMatch(/No flight: saving[^]*FAILED files: disk full/);
  await expectBack();
});

test('if the world cannot be opened again, the player is not left in the test’s', async () => {
  const { platform, takeOff, tap, runUntil, session } = await startTest();
  takeOff();
  platform.files.lock = (_, reply) => reply(null, null);
  tap('cancel');
  runUntil(() => !session.diagnostics.test.isRunning);
  expect([session.worlds.isOpen, session.ui.screens.isAt('worlds'), session.settings.quality]).toEqual([
    false,
    true,
    'low',
  ]);
});

test('a world that opens meanwhile, as by a friend’s link, ends the test', async () => {
  const { takeOff, session, game, runUntil } = await startTest();
  takeOff();
  session.newWorld({ preset: 'flat' });
  runUntil(() => game.ui().screen === 'play');
  expect([session.diagnostics.test.isRunning, session.settings.quality]).toEqual([false, 'low']);
});

test('the figures are by nearest rank, and leave out the time for which the game was hidden', () => {
  const flight = new FlightLog();
  for (let frame = 0, now = 0; frame <= 101; frame++) {
    now += frame === 101 ? 60000 : frame;
    if (frame === 101) flight.interrupt();
    flight.beginFrame(now, { drawCalls: frame, triangles: 10 * frame } as never, '8x4', 6);
    flight.frameDrawn(now + 3);
    flight.frameDrawn(now + 50);
  }
  const system = { model: '', system: '', width: 1, height: 1, pixelRatio: 1 };
  const jit = { hasJit: false, millionLoopsPerSecond: 30, callCost: 4 };
  const lines = writeReport(
    { system, graphics: [], jit, features: [], flight, errors: [] },
    (key) => STRINGS[key].en,
  );
  expect(lines.slice(1, 5).map(({ text }) => text)).toEqual([
    '19.8 frames/s, 75.0% late (over 25 ms)',
    'Frame ms: median 50.0, 95% 95.0, 99% 99.0, worst 100.0',
    'Script ms: median 3.0, 95% 3.0, 99% 3.0, worst 3.0',
    'Draws 50 (most 101), triangles 500 (1010)',
  ]);
});

test('the route meets no land, tree or building', () => {
  const { FLIGHT_MS, TEST_WORLD } = jest.requireActual('../../assets/bundles/diagnostics/route');
  const { world, jobs } = begin({ seed: TEST_WORLD.seed, preset: TEST_WORLD.preset }).session.clientWorld;
  let chunk = null;
  for (let ms = 0; ms <= FLIGHT_MS; ms += 50) {
    const [x, y, z] = [spotAt(ms).x, spotAt(ms).y, spotAt(ms).z].map(Math.floor);
    if (chunk?.cx !== x >> 4) finish(jobs.context.load((chunk = world.createChunk(x >> 4, z >> 4)), null));
    const cells = [-1, 0, 1, 2].map((up) => chunk.getCell(cellIndex(x & 15, y + up, z & 15)));
    expect([x, cells]).toEqual([x, [AIR, AIR, AIR, AIR]]);
  }
});
