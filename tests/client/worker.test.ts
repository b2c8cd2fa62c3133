import { createHash } from 'node:crypto';
import { JobContext } from '../../assets/scripts/client/jobs/job-context';
import { readBytes, readSetup, writeSetup } from '../../assets/scripts/client/jobs/messages';
import { probe, PROBE_HEADER } from '../../assets/scripts/client/jobs/probe';
import { finish } from '../../assets/scripts/core/finish';
import { BLOCK_LIST } from '../../assets/scripts/registry/blocks/block-table';
import { newSpec } from '../../assets/scripts/worldgen/world-spec';
import '../../hosts/node/all-bundles';
import { NodePlatform } from '../../hosts/node/node-platform';
import { drawnColumns, fingerprint, staleColumns } from '../support/quads';
import { begin, FRAME, play } from '../support/sessions';
import { square } from '../support/worlds';

const OPTIONS = { preset: 'normal', mode: 'creative', seed: '方寸 🌸' };

/** The blocks, light and quads around the player. */
function digest({ session, game, showEverything }) {
  showEverything();
  game.frame(0);
  const hash = createHash('md5');
  const drawn = drawnColumns(session);
  for (const [dx, dz] of square(-1, 1)) {
    const [cx, cz] = [dx + Math.floor(game.player().x / 16), dz + Math.floor(game.player().z / 16)];
    const { low, high, light } = session.clientWorld.world.chunkAt(cx, cz);
    hash
      .update(Buffer.concat([...low.bytes, ...high.bytes, ...light.bytes]))
      .update(fingerprint(drawn.get(`${cx},${cz}`)));
  }
  expect(staleColumns(session)).toEqual([]);
  return hash.digest('hex');
}

/** Leaves a lantern and some models behind, then comes back to it from afar. `during` runs at each frame of the return. */
async function roundTrip(started, during) {
  const { game } = started;
  game.fly(true);
  game.teleport(8, 120, 8);
  await game.settle();
  game.setBlock(15, 100, 0, 'lantern');
  // The worker has to ask for the meshes of these.
  ['oak_fence', 'red_glass', 'brick_stairs', 'small_lantern'].forEach((name, i) =>
    game.setBlock(15 + i, 101, 0, name),
  );
  game.teleport(8, 120, 400);
  await game.settle();
  for (let frame = 0; frame <= 98; frame++) {
    game.teleport(8, 120, 400 - frame * 4);
    game.frame(FRAME);
    await during(frame);
  }
  await game.settle();
  expect(game.getBlock(15, 100, 0)).toBe('lantern');
  return digest(started);
}

function startWithFakeWorker() {
  const started = begin({ ...OPTIONS, worker: true });
  for (let frame = 0; frame < 20; frame++) {
    started.game.frame(FRAME);
    started.platform.answer();
  }
  return started;
}

afterEach(() => jest.restoreAllMocks());

test.each([false, true])(
  'a real worker makes the same world as none (killed in mid-flight: %s)',
  async (killed) => {
    const expected = await roundTrip(begin(OPTIONS), () => undefined);
    const platform = new NodePlatform();
    const warn = jest.spyOn(platform, 'warn').mockImplementation(() => undefined);
    const startWorker = jest.spyOn(platform, 'startWorker');
    const started = await play({ ...OPTIONS, worker: true }, platform);
    const onMainThread = jest.spyOn(JobContext.prototype, 'load');
    try {
      const found = await roundTrip(started, async (frame) => {
        // Stopped behind the game's back, with jobs in hand.
        if (killed && frame === 85) startWorker.mock.results[0].value.stop();
        await new Promise((resolve) => setTimeout(resolve, 2));
      });
      expect(found).toBe(expected);
      expect([
        started.game.stats().worker,
        onMainThread.mock.calls.length > 0,
        warn.mock.calls.length,
      ]).toEqual([!killed, killed, Number(killed)]);
    } finally {
      await started.game.close();
    }
  },
);

test('an edit made while the worker meshes its column is not lost', () => {
  const started = startWithFakeWorker();
  const { session, game, platform, showEverything } = started;
  showEverything();
  game.teleport(4008, 64, 8);
  const edited = new Set();
  let frames = 0;
  do {
    game.frame(FRAME);
    for (const { cx, cz, awaited } of session.clientWorld.meshes.columns) {
      if (awaited === null || edited.has(`${cx},${cz}`)) continue;
      edited.add(`${cx},${cz}`);
      game.setBlock(cx * 16, 100, cz * 16, 'bricks');
    }
    if (++frames % 2 === 0) platform.answer();
  } while (game.stats().pendingJobs > 0);
  game.frame(FRAME);
  expect(edited.size).toBeGreaterThan(40);
  expect(staleColumns(session)).toEqual([]);
});

test('a stale worker is found out by its probe, and the game does without it', () => {
  const { game, platform, run } = begin({ ...OPTIONS, worker: true });
  // As if it had been baked with other terrain.
  const { spec } = readSetup(platform.requests[0]);
  platform.requests[0] = writeSetup(PROBE_HEADER, { ...spec, seed: 'another' }, []);
  platform.answer();
  run(200 * FRAME);
  expect(platform.warnings).toEqual([expect.stringContaining('npm install')]);
  expect(game.stats()).toMatchObject({ worker: false, pendingJobs: 0 });
});

test('a reclaimed worker is made again, and its jobs and late answers do no harm', async () => {
  const alone = begin(OPTIONS);
  await alone.game.settle();
  const started = startWithFakeWorker();
  const { game, platform } = started;
  game.frame(FRAME);
  const [old, late] = [platform.workerListener, platform.server.answer(platform.requests[0])];
  old.reclaimed();
  old.received(late);
  old.died('it is gone');
  do {
    platform.answer();
    game.frame(0);
  } while (game.stats().pendingJobs > 0);
  expect([game.stats().worker, platform.warnings]).toEqual([true, []]);
  expect(digest(started)).toBe(digest(alone));
});

test('a worker that is reclaimed again and again is given up', () => {
  const { game, platform, run } = startWithFakeWorker();
  const startWorker = jest.spyOn(platform, 'startWorker');
  for (let i = 0; i < 10; i++) platform.workerListener.reclaimed();
  run(200 * FRAME);
  expect([startWorker.mock.calls.length, platform.warnings]).toEqual([
    5,
    [expect.stringContaining('keeps reclaiming')],
  ]);
  expect(game.stats()).toMatchObject({ worker: false, pendingJobs: 0 });
});

test('a worker that falls silent is given up, and its jobs are run again', () => {
  const { game, platform, run } = startWithFakeWorker();
  expect(game.stats().worker).toBe(true);
  // Frames that a script runs in no time are no sign of it.
  run(9000);
  expect(platform.warnings).toEqual([]);
  platform.msPerReading = 9000;
  run(FRAME);
  platform.msPerReading = 0.25;
  run(6000);
  expect(platform.warnings).toEqual([expect.stringContaining('stopped answering')]);
  expect(game.stats()).toMatchObject({ worker: false, pendingJobs: 0 });
});

test('a real worker meshes and lights the blocks of a pack, in a world 256 high', async () => {
  const label = { en: 'Glow', zh: '光' };
  const glow = { name: 'worker:glow', label, tiles: { side: 'crystal' }, hardness: 1, light: 13 };
  const options = {
    preset: 'flat',
    mode: 'creative',
    height: 256,
    packs: [{ name: 'worker', blocks: [glow] }],
  };
  const digests = [];
  for (const worker of [false, true]) {
    const started = await play({ ...options, worker }, new NodePlatform());
    const { game } = started;
    game.fly(true);
    game.teleport(8, 240, 8);
    await game.settle();
    game.setBlock(8, 250, 8, 'worker:glow');
    game.teleport(8, 240, 400);
    await game.settle();
    game.teleport(8, 240, 8);
    await game.settle();
    expect([game.getLight(8, 252, 8).block, game.stats().worker]).toEqual([11, worker]);
    digests.push(digest(started));
    await game.close();
  }
  expect(digests[1]).toBe(digests[0]);
});

// The horizon of seed 10 has bamboo at its origin, which is a model and not a cube.
test.each(['1', '10', '43'])(
  'a worker that has only the tables agrees with the game on wilds, seed %s',
  async (seed) => {
    begin(OPTIONS);
    const spec = newSpec(seed, 'wilds');
    const setup = writeSetup(PROBE_HEADER, spec, BLOCK_LIST, {});
    await jest.isolateModulesAsync(async () => {
      await import('../../assets/bundles/wilds/wilds-bundle');
      const { JobServer } = await import('../../assets/scripts/client/jobs/job-server');
      expect([...readBytes(new JobServer().answer(setup))]).toEqual([...finish(probe(new JobContext(spec)))]);
    });
  },
);
