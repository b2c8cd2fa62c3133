import alea from 'alea';
import fc from 'fast-check';
import { finish } from '../../assets/scripts/core/finish';
import { TileBuilder } from '../../assets/scripts/render/horizon/tile-builder';
import { MemoryStore } from '../../assets/scripts/storage/memory-store';
import { FLAT_LANDSCAPE } from '../../assets/scripts/worldgen/v1/flat-generator';
import { farTop, lookFrom } from '../support/far';
import { decodeHorizon, drawnHorizon, firstHit, horizonTop } from '../support/horizon';
import { begin, FRAME, play, TestPlatform } from '../support/sessions';

function buildTile(groundAt, { ring, tx, tz, step }) {
  const builder = new TileBuilder({ ...FLAT_LANDSCAPE, groundAt });
  const { words, starts } = finish(builder.build({ ring, tx, tz, step, landmarks: new Int32Array(0) }));
  const near = [tx * (64 << ring), tz * (64 << ring)];
  const surfaces = starts[(starts.length - 1) / 5];
  return {
    near,
    surface: decodeHorizon(words, 0, surfaces, near),
    whole: decodeHorizon(words, 0, starts.at(-1), near),
  };
}

const roughLand = (salt, relief) => (x, z) => 30 + Math.floor(alea(salt, x, z)() * relief);

const ORDERS = fc.record({
  ring: fc.integer({ min: 0, max: 2 }),
  // Far enough out to cross the place where vertices wrap.
  tx: fc.constantFrom(-3900, -256, -1, 0, 63, 255),
  tz: fc.constantFrom(-64, -1, 0, 255, 3900),
  step: fc.constantFrom(2, 3, 4, 6, 12, 16),
});

test('a cell on one level is a single quad', () => {
  expect(buildTile(() => 63, { ring: 1, tx: 2, tz: -1, step: 6 }).surface).toHaveLength(64);
});

test('a tile is closed: from outside, every ray that goes into it meets a face from the front', () => {
  fc.assert(
    fc.property(ORDERS, fc.nat(), fc.integer({ min: 2, max: 90 }), (order, salt, relief) => {
      const { near, whole } = buildTile(roughLand(salt, relief), order);
      const random = alea(salt);
      const side = 64 << order.ring;
      for (let ray = 0; ray < 30; ray++) {
        const to = [near[0] + random() * side, 1 + random() * 39, near[1] + random() * side];
        const turn = random() * 2 * Math.PI;
        const from = [
          to[0] + Math.sin(turn) * side * 2,
          1 + random() * 300,
          to[2] + Math.cos(turn) * side * 2,
        ];
        const { distance, isFront } = firstHit(
          whole,
          from,
          to.map((value, axis) => value - from[axis]),
        );
        expect([distance < 1, isFront]).toEqual([true, true]);
      }
    }),
    { numRuns: 40 },
  );
});

test('treads are level, walls upright, and each corner within half a step of its land', () => {
  fc.assert(
    fc.property(ORDERS, fc.nat(), (order, salt) => {
      const land = (x, z) => roughLand(salt, 40)(x, z) + 30;
      const { near, surface } = buildTile(land, order);
      const isLevel = (quad) => quad.every(([, y]) => y === quad[0][1]);
      const isUpright = ([a, b, c, d]) => [a[0], a[2], b[0], b[2]].join() === [d[0], d[2], c[0], c[2]].join();
      expect(surface.filter((quad) => !isLevel(quad) && !isUpright(quad))).toEqual([]);
      const [x, z] = near.map((start, axis) => start + (3 + axis) * (8 << order.ring));
      const tops = [-1, 1].flatMap((dx) =>
        [-1, 1].map((dz) => horizonTop(surface, x + dx * 1e-3, z + dz * 2e-3)),
      );
      expect(Math.min(...tops.map((top) => Math.abs(top - land(x, z))))).toBeLessThanOrEqual(order.step / 2);
    }),
    { numRuns: 40 },
  );
});

test('two tiles of a ring have the same height all along their shared edge', () => {
  fc.assert(
    fc.property(ORDERS, fc.nat(), (order, salt) => {
      const [west, east] = [0, 1].map((dx) =>
        buildTile(roughLand(salt, 30), { ...order, tx: order.tx + dx }),
      );
      for (let along = 0.1; along < 64 << order.ring; along += 3.25 * 2 ** order.ring) {
        const [x, z] = [east.near[0], east.near[1] + along];
        expect(horizonTop(west.surface, x - 1e-5, z)).toBeCloseTo(horizonTop(east.surface, x + 1e-5, z), 3);
      }
    }),
    { numRuns: 25 },
  );
});

async function hover(options, x, z, platform = undefined) {
  const started = begin({ preset: 'normal', mode: 'creative', ...options }, platform);
  started.game.fly(true);
  started.game.teleport(x, 140, z);
  started.session.renderer.horizon.tunables.frustumCulling = false;
  await started.game.settle();
  return started;
}

test.each(['low', 'mid', 'high'])(
  'on the %s tier rings meet, and so do ring 0 and the blocks',
  async (tier) => {
    const { session } = await hover({ tier, seed: '162' }, 100, 100);
    const quads = drawnHorizon(session);
    const { shown } = session.clientWorld.horizon.tiles;
    const random = alea(tier);
    expect(new Set(shown.map(({ ring }) => ring)).size).toBe(tier === 'high' ? 4 : 3);
    expect(session.renderer.horizon.layer.drawCount).toBeLessThanOrEqual(tier === 'high' ? 8 : 4);
    // Rays from the camera at the edges of tiles, where a crack would be. Some start among the blocks instead, underground.
    for (let ray = 0; ray < 150; ray++) {
      const { ring, tx, tz } = shown[Math.floor(random() * shown.length)];
      const [along, side] = [random(), 64 << ring];
      const [x, z] = (ray & 1 ? [tx + along, tz] : [tx, tz + along]).map((tiles) => tiles * side + 0.01);
      if (
        Math.hypot(x - 100, z - 100) > session.renderer.camera.sight - 40 ||
        session.clientWorld.meshes.shownAt(x >> 4, z >> 4)
      )
        continue;
      const from = [100, ray % 3 === 0 ? 30 : 140, 100];
      const y = Math.min(horizonTop(quads, x, z), 41) - 0.5 - random() * 3;
      const { distance, isFront } = firstHit(quads, from, [x - from[0], y - from[1], z - from[2]]);
      expect([x, z, distance < 1, isFront]).toEqual([x, z, true, true]);
    }
  },
);

test('culling leaves out most of the horizon, and nothing that is in view', async () => {
  const { game, session } = await hover({ tier: 'mid', seed: '162' }, 100, 100);
  const { camera, horizon } = session.renderer;
  const whole = drawnHorizon(session);
  horizon.tunables.frustumCulling = true;
  for (const [yaw, pitch, share] of [
    [200, -30, 0.7],
    [110, -65, 0.5],
  ]) {
    game.look(yaw, pitch);
    await game.settle();
    const drawn = new Set(drawnHorizon(session).map(String));
    // The hems of skirts are under the land.
    const isSeen = ([x, y, z]) => y > 0 && camera.frustum.seesColumn(Math.floor(x), Math.floor(z), 0, y, y);
    expect(whole.filter((quad) => quad.some(isSeen) && !drawn.has(String(quad)))).toEqual([]);
    expect(horizon.layer.quadsDrawn).toBeLessThan(whole.length * share);
  }
});

test('in every frame of a flight, each column is drawn once: as blocks or as horizon', async () => {
  const { session, game } = await hover({ preset: 'flat', tier: 'low' }, 0, 0);
  const { meshes, horizon } = session.clientWorld;
  const builtBefore = horizon.tilesBuilt;
  game.hold({ forward: 1, right: 0.7, sprint: true });
  let checked = '';
  for (let frame = 0; frame < 900; frame++) {
    game.frame(FRAME);
    if (checked === `${meshes.coverVersion} ${horizon.tiles.version}`) continue;
    checked = `${meshes.coverVersion} ${horizon.tiles.version}`;
    const area = new Map();
    for (const [[west, y, south], , [east, otherY, north]] of drawnHorizon(session)) {
      for (let z = north; z < south && y === otherY; z += 8)
        for (let x = west; x < east; x += 8)
          area.set(`${x >> 4},${z >> 4}`, (area.get(`${x >> 4},${z >> 4}`) ?? 0) + 1);
    }
    const [cx, cz] = [game.player().x >> 4, game.player().z >> 4];
    for (let i = 0; i < 41 * 41; i++) {
      const [x, z] = [cx - 20 + (i % 41), cz - 20 + Math.floor(i / 41)];
      const quarters = (area.get(`${x},${z}`) ?? 0) + (meshes.shownAt(x, z) ? 4 : 0);
      if (quarters !== 4)
        throw new Error(`In frame ${frame}, column ${x}, ${z} is drawn ${quarters / 4} times.`);
    }
  }
  expect(horizon.tilesBuilt - builtBefore).toBeGreaterThan(30);
});

test('the horizon stands in for chunks that are still loading', async () => {
  const { session, game } = await hover({ preset: 'flat', tier: 'mid' }, 0, 0);
  expect(horizonTop(drawnHorizon(session), 4.1, 4.2)).toBe(-Infinity);
  game.teleport(130, 140, 0);
  game.frame(FRAME);
  expect([game.getBlock(180, 63, 4), horizonTop(drawnHorizon(session), 180.1, 4.2)]).toEqual([undefined, 64]);
});

test('neither a change of quality nor a jump of 300 blocks takes the horizon away', async () => {
  const { session, game } = await hover({ preset: 'flat', tier: 'mid' }, 0, 0);
  const topsFrom = (x) => [200, 400, 700].map((far) => horizonTop(drawnHorizon(session), x + far + 0.1, 4.2));
  session.ui.screens.change({ quality: 'high' });
  game.frame(FRAME);
  expect(topsFrom(0)).toEqual([64, 64, 64]);
  await game.settle();
  game.teleport(300, 140, 0);
  game.frame(FRAME);
  expect([horizonTop(drawnHorizon(session), 360.1, 4.2), ...topsFrom(300)]).toEqual([64, 64, 64, 64]);
});

describe('what the player has changed', () => {
  const platformOn = (store) => new TestPlatform(store);
  const lookBack = async ({ game, session }, distance) => {
    await lookFrom(game, distance, 140, 0);
    return drawnHorizon(session);
  };

  test('shows from afar, on every ring, and after reopening', async () => {
    const store = new MemoryStore();
    const first = await hover({ preset: 'flat', tier: 'mid' }, 0, 0, platformOn(store));
    first.fill([3, 64, 3], [3, 99, 3], 'bricks');
    first.fill([16, 52, 16], [31, 63, 31], 'air');
    for (const distance of [160, 330, 900]) {
      await lookBack(first, distance);
      expect(farTop(first.session, 3.4, 3.6)).toBe(100);
    }
    await first.game.close();

    const second = await play({ preset: 'flat', tier: 'mid', mode: 'creative' }, platformOn(store));
    second.session.renderer.horizon.tunables.frustumCulling = false;
    await lookBack(second, 900);
    expect(farTop(second.session, 3.4, 3.6)).toBe(100);
    const near = await lookBack(second, 160);
    expect([horizonTop(near, 24.1, 24.2), horizonTop(near, 44.1, 24.2)]).toEqual([52, 64]);
    expect(second.session.clientWorld.world.chunkAt(0, 0)).toBeNull();
  });

  test('slices only its own tile again, and only once it amounts to a step', async () => {
    const { session, game, fill } = await hover({ preset: 'flat', tier: 'mid' }, 0, 0);
    const builtAfter = async (edit) => {
      const before = session.clientWorld.horizon.tilesBuilt;
      edit();
      await game.settle();
      return session.clientWorld.horizon.tilesBuilt - before;
    };
    expect(await builtAfter(() => fill([0, 62, 0], [7, 63, 7], 'air'))).toBe(0);
    expect(await builtAfter(() => fill([0, 61, 0], [7, 61, 7], 'air'))).toBe(1);
    expect(await builtAfter(() => fill([3, 20, 3], [4, 21, 4], 'air'))).toBe(0);

    const meshed = jest.spyOn(session.clientWorld.far.tiles, 'install');
    expect(await builtAfter(() => fill([70, 64, 0], [70, 66, 0], 'bricks'))).toBe(0);
    await builtAfter(() => fill([9, 64, 9], [9, 66, 9], 'bricks'));
    await builtAfter(() => fill([12, 20, 12], [13, 21, 13], 'air'));
    expect(meshed.mock.calls.map(([{ tx, tz }]) => `${tx},${tz}`)).toEqual(['1,0', '0,0']);
  });

  test('takes a felled tree away, and leaves the rest of an edited forest as it was', async () => {
    const started = await hover({ seed: '162', tier: 'low' }, 100, 100);
    const { session, game, fill } = started;
    const before = JSON.stringify(await lookBack(started, 210));
    game.teleport(100, 140, 100);
    await game.settle();
    for (let i = 0; i < 49; i++) game.setBlock(56 + (i % 7) * 16, 2, 56 + Math.floor(i / 7) * 16, 'glass');
    await game.save();
    expect(JSON.stringify(await lookBack(started, 210)) === before).toBe(true);

    game.teleport(100, 140, 100);
    await game.settle();
    const { x, z, ground } = session.game.landscape.treesIn(96, 64, 32)[0];
    fill([x, ground + 2, z], [x, ground + 13, z], 'air');
    expect(horizonTop(JSON.parse(before), x + 0.6, z + 0.55)).toBeGreaterThan(ground + 5);
    expect(horizonTop(await lookBack(started, 210), x + 0.6, z + 0.55)).toBeLessThan(ground + 5);
  });
});
