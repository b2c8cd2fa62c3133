import { COARSE, REGION_SHIFT } from '../../assets/scripts/render/meshing/vertex';
import { drawnColumns, staleColumns } from '../support/quads';
import { begin, FRAME, play } from '../support/sessions';
import { forBox, square, wrongLight } from '../support/worlds';

const FLIER = { preset: 'normal', mode: 'creative' };

test('edits are still there, and lit, on coming back', async () => {
  const { session, game, showEverything } = await play({ mode: 'creative' });
  const places = [-17, -16, -1, 0, 15, 16];
  for (const x of places) game.setBlock(x, 70, -1, 'log', { axis: 'x' });
  game.setBlock(15, 64, 15, 'torch');
  game.setBlock(15, 20, 15, 'air');
  for (let trip = 0; trip < 2; trip++) {
    game.teleport(3000, 64, 0);
    await game.settle();
    expect(game.getBlock(0, 70, -1)).toBeUndefined();
    game.teleport(0.5, 64, 0.5);
    await game.settle();
  }
  const found = [];
  forBox(
    [-32, 65, -16],
    [31, 75, 15],
    (x, y, z) => game.getBlock(x, y, z) !== 'air' && found.push([x, y, z, game.getState(x, y, z)]),
  );
  expect(found).toEqual(places.map((x) => [x, 70, -1, { axis: 'x' }]));
  expect(wrongLight(session.clientWorld.world, -2, 2)).toEqual([]);
  showEverything();
  game.frame(FRAME);
  expect(staleColumns(session)).toEqual([]);
});

test('an edit made before the neighbours load is meshed right once they do', async () => {
  const { session, game, platform, showEverything } = begin();
  showEverything();
  platform.msPerReading = 100;
  while (game.getBlock(15, 20, 15) === undefined) game.frame(FRAME);
  expect(game.getBlock(16, 20, 16)).toBeUndefined();
  game.setBlock(15, 20, 15, 'air');
  game.setBlock(15, 64, 15, 'lantern');
  await game.settle();
  expect(staleColumns(session)).toEqual([]);
  expect(game.getLight(16, 64, 16).block).toBe(13);
});

test('pacing on a border starts no work', async () => {
  const { game, run } = await play();
  const { sectionsMeshed, loadedChunks } = game.stats();
  for (let leg = 0; leg < 10; leg++) {
    game.teleport(leg % 2 ? 3.5 : -3.5, 64, leg % 2 ? -3.5 : 3.5);
    run(FRAME);
    expect(game.stats()).toMatchObject({ pendingJobs: 0, sectionsMeshed, loadedChunks });
  }
});

test('light that crosses a border makes no column be meshed twice', () => {
  const { game, session } = begin({ preset: 'normal', seed: '162', mode: 'creative', tier: 'mid' });
  do game.frame(16);
  while (session.clientWorld.streamer.pending + session.clientWorld.patcher.pending > 0);
  expect(new Set(session.clientWorld.meshes.columns.map(({ installs }) => installs))).toEqual(new Set([1]));
});

test('the nearest columns come first, and those in view before those behind', () => {
  const { session, game } = begin({ tier: 'mid' });
  const { meshes } = session.clientWorld;
  session.clientWorld.streamer.hasHoles = false;
  game.teleport(8, 64, 8);
  const order = [];
  const install = meshes.install.bind(meshes);
  meshes.install = (column, ...rest) => {
    order.push(`${column.cx},${column.cz}`);
    install(column, ...rest);
  };
  do game.frame(FRAME);
  while (game.stats().pendingJobs > 0);
  expect(order.slice(0, 9).sort()).toEqual(square(-1, 1).map(String).sort());
  expect(order.indexOf('0,-5')).toBeLessThan(order.indexOf('0,3'));
  expect(new Set(order).size).toBe(order.length);
});

test.each([false, true])(
  'in every frame of a flight each column is drawn exactly once (worker: %s)',
  async (worker) => {
    const { session, game, platform, showEverything } = begin({ ...FLIER, worker });
    const { meshes, streamer, world } = session.clientWorld;
    game.fly(true);
    // It is low enough for detail to show, and clear of the hills.
    game.teleport(0, 88, 0);
    do {
      game.frame(FRAME);
      platform.answer();
    } while (game.stats().pendingJobs > 0);
    showEverything();
    game.hold({ forward: 1 });
    const changes = new Set();
    let styles = new Map();
    for (let frame = 0; frame < 300; frame++) {
      game.look(frame / 2, 0);
      game.frame(2 * FRAME);
      platform.answer(3);
      // For each column, the draws of land that hold any of its quads.
      const draws = new Map();
      const { originX, originZ } = session.renderer.camera;
      for (const { mesh, firstQuad, quadCount, x, z } of meshes.solidLayer.draws.slice(
        0,
        meshes.solidLayer.drawCount,
      )) {
        let parts = 0;
        for (let i = firstQuad; i < firstQuad + quadCount; i++)
          parts |= 1 << (mesh.words[i * 8] & COARSE ? (mesh.words[i * 8] >> REGION_SHIFT) & 3 : 0);
        for (const part of [0, 1, 2, 3].filter((each) => (parts >> each) & 1)) {
          const key = `${(x + originX) / 16 + (part & 1)},${(z + originZ) / 16 + (part >> 1)}`;
          draws.set(key, (draws.get(key) ?? 0) + 1);
        }
      }
      expect([...draws].filter(([, count]) => count !== 1)).toEqual([]);
      expect(streamer.countHoles(streamer.radius - 1)).toBe(0);
      const meshed = meshes.columns.filter((column) => column.style !== null);
      // The horizon draws the rest, as its own tests show.
      const shown = meshed.filter(({ cx, cz }) => meshes.shownAt(cx, cz)).map(({ cx, cz }) => `${cx},${cz}`);
      expect([...draws.keys()].sort()).toEqual(shown.sort());
      expect(meshed.every(({ cx, cz }) => world.gatherArea(cx, cz, []))).toBe(true);
      for (const { cx, cz, style } of meshes.columns)
        changes.add(`${styles.get(`${cx},${cz}`) ?? null} to ${style}`);
      styles = new Map(meshes.columns.map(({ cx, cz, style }) => [`${cx},${cz}`, style]));
    }
    expect([...changes]).toEqual(expect.arrayContaining(['simple to detailed', 'detailed to simple']));
    expect([...changes].filter((change) => /^(simple|detailed) to null/.test(change))).toEqual([]);
    expect(game.stats().worker).toBe(worker);
  },
);

test('a frame keeps to its budget, and pools stop growing', async () => {
  const { session, game, platform } = await play({ mode: 'creative' });
  const { meshes, world } = session.clientWorld;
  game.fly(true);
  game.teleport(0, 80, 0);
  game.hold({ forward: 1 });
  const sizes = [];
  let longest = 0;
  for (let frame = 1; frame <= 3000; frame++) {
    const start = platform.now();
    game.frame(FRAME);
    longest = Math.max(longest, platform.now() - start);
    if (frame % 1500 === 0) sizes.push([meshes.solidLayer.meshes.length, world.bytes]);
  }
  expect(longest).toBeLessThanOrEqual(4);
  expect(sizes[1]).toEqual(sizes[0]);
});

test('work that goes stale is dropped', async () => {
  const { session, game, run, showEverything } = begin(FLIER);
  game.fly(true);
  for (let jump = 0; jump < 30; jump++) {
    game.teleport(jump * 512, 120, 0);
    run((1 + (jump % 5)) * FRAME);
  }
  showEverything();
  await game.settle();
  expect(session.clientWorld.world.chunks.filter(({ cx }) => Math.abs(cx - 29 * 32) > 7)).toEqual([]);
  expect([session.clientWorld.meshes.columns.length, drawnColumns(session).size]).toEqual([55, 44]);
  expect(staleColumns(session)).toEqual([]);
});

test('a memory warning sheds chunks and buffers', async () => {
  const { game, platform } = await play({ tier: 'mid' });
  const before = game.stats();
  platform.listener.memoryWarning();
  platform.listener.memoryWarning();
  expect(game.stats().loadedChunks).toBeLessThan(before.loadedChunks * 0.8);
  expect(game.stats().bufferBytes).toBeLessThan(before.bufferBytes);
});

test('a memory warning leaves no layer a spare buffer', async () => {
  const { session, platform } = await play();
  const { layers } = session.renderer;
  const spares = layers.map((layer) => layer.take(4096));
  layers.forEach((layer, i) => layer.give(spares[i]));
  platform.listener.memoryWarning();
  expect(
    layers.filter((layer, i) => layer.meshes.includes(spares[i].pages[0])).map(({ name }) => name),
  ).toEqual([]);
});

test('between frames, no draw names a mesh that has been given up', async () => {
  const { session, game, platform, showEverything } = await play({ tier: 'mid' });
  const layer = session.clientWorld.meshes.solidLayer;
  showEverything();
  game.frame(FRAME);
  const before = layer.drawCount;
  for (let i = 0; i < 3; i++) platform.listener.memoryWarning();
  expect(layer.drawCount).toBeLessThan(before);
  expect(
    layer.draws.slice(0, layer.drawCount).filter(({ mesh }) => layer.meshes[mesh.slot] !== mesh),
  ).toEqual([]);
});

test('a hidden game does no work', () => {
  const { session, game, platform } = begin();
  platform.listener.visibilityChanged(false);
  const time = game.time();
  session.tick(100);
  expect([game.time(), game.stats().loadedChunks]).toEqual([time, 0]);
  platform.listener.visibilityChanged(true);
  session.tick(100);
  expect(game.stats().loadedChunks).toBeGreaterThan(0);
});

test('rules that are slow in every frame take nothing from the land’s share', () => {
  const framesToLoad = (rulesMs) => {
    const { session, game, platform } = begin();
    const advance = session.game.advance.bind(session.game);
    session.game.advance = (seconds) => {
      const { msPerReading } = platform;
      platform.msPerReading = rulesMs;
      platform.now();
      platform.msPerReading = msPerReading;
      advance(seconds);
    };
    let frames = 0;
    for (game.frame(FRAME); game.stats().pendingJobs > 0; game.frame(FRAME)) frames++;
    return frames;
  };
  expect(framesToLoad(15)).toBeLessThan(framesToLoad(0) + 10);
});
