import { packColor } from '../../assets/scripts/core/colors';
import { EAST } from '../../assets/scripts/core/faces';
import { faceColor } from '../../assets/scripts/registry/blocks/block-traits';
import { GLOWING_FACE } from '../../assets/scripts/render/far/far-vertex';
import { ChunkArchive } from '../../assets/scripts/storage/worlds/chunk-archive';
import { drawnFar, farPaints, farTop, lookFrom } from '../support/far';
import { firstHit } from '../support/horizon';
import { begin, TestPlatform } from '../support/sessions';
import { fixtureStore, FlakyStore } from '../support/stores';
import { CONTENT } from '../support/worlds';

const farFiles = (store) => [...store.files.keys()].filter((path) => path.includes('/far/'));

/** Opens a world at a place, so that no land is loaded anywhere else. */
async function openAt(store, x, y, z, options = {}) {
  const started = begin({ mode: 'creative', ...options }, new TestPlatform(store));
  await started.session.opened();
  await lookFrom(started.game, x, y, z, started.session.game.player.mayFly);
  return started;
}

afterEach(() => jest.restoreAllMocks());

describe('a bridge with a lamp', () => {
  const store = new FlakyStore();
  let built;
  beforeAll(async () => {
    built = await openAt(store, 0, 80, 0);
    built.fill([0, 64, -20], [2, 71, -18], 'stone');
    built.fill([0, 64, 18], [2, 71, 20], 'stone');
    built.fill([0, 72, -20], [2, 73, 20], 'bricks');
    built.game.setBlock(1, 74, 5, 'lantern');
    await built.game.save();
    await lookFrom(built.game, 300, 80, 0);
    await built.game.save();
  });

  function expectBridge({ session }) {
    const quads = drawnFar(session);
    const isHit = (y, z) => firstHit(quads, [300, y, z], [-1, 0, 0]).distance === 297;
    // The deck and its two ends, then a pier, and the air under and over the span.
    expect([19.6, 20.9, 21.1, -19.9, -20.1].map((z) => isHit(73.3, z))).toEqual([
      true,
      true,
      false,
      true,
      false,
    ]);
    expect([isHit(66.3, 19.6), isHit(71.9, 0.6), isHit(74.1, 0.6)]).toEqual([true, false, false]);
    const colorOf = (name) => packColor(faceColor(CONTENT.storedCell(name, {}), EAST)) >>> 16;
    expect(farPaints(session)).toContainEqual({ face: EAST, color: colorOf('bricks') });
  }

  test('keeps its outline, its colour and the air under it', () => expectBridge(built));

  test('glows, and has a halo only at night', () => {
    const halosAt = (hour) => {
      built.game.setTime(hour);
      built.game.frame(0);
      return drawnFar(built.session, 'halos').map(([corner]) => corner);
    };
    expect([halosAt(12), halosAt(23)]).toEqual([[], [[1.5, 74.5, 5.5]]]);
    expect(farPaints(built.session).map(({ face }) => face)).toContain(GLOWING_FACE);
  });

  test('is there after a restart, and none of its chunks is read', async () => {
    const read = jest.spyOn(ChunkArchive.prototype, 'read');
    expectBridge(await openAt(store.afterRestart(), 300, 80, 0));
    expect(read.mock.calls.filter(([cx]) => cx === 0)).toEqual([]);
  });

  test('is not surveyed again for a creature that comes to it, nor is the land beside it, then or after a restart', async () => {
    const visited = await openAt(store.afterRestart(), 0, 80, 0);
    const readCells = jest.spyOn(ChunkArchive.prototype, 'readCells');
    for (const x of [4, 20]) visited.game.spawn('goat', x, 64, 4);
    expect(visited.session.game.simulation.archive.unsavedCount).toBe(2);
    await visited.game.save();
    await visited.game.settle();
    expectBridge(await openAt((visited.platform.files as FlakyStore).afterRestart(), 300, 80, 0));
    expect(readCells).not.toHaveBeenCalled();
  });

  test('is made again from its chunks if its far files are torn, with no word of damage', async () => {
    const torn = store.afterRestart();
    expect(farFiles(torn)).toHaveLength(2);
    for (const path of farFiles(torn)) torn.files.set(path, torn.files.get(path).slice(0, 40));
    const again = await openAt(torn, 300, 80, 0);
    expectBridge(again);
    expect([again.game.ui().screen, again.platform.warnings]).toEqual([built.game.ui().screen, []]);
  });

  test('loses its deck if that was saved as gone, though its far files are older', async () => {
    const edited = await openAt(store.afterRestart(), 0, 80, 0);
    edited.fill([0, 72, 0], [2, 74, 15], 'air');
    await edited.game.save();
    const stale = (edited.platform.files as FlakyStore).afterRestart();
    for (const path of farFiles(store)) stale.files.set(path, store.files.get(path));
    const { session } = await openAt(stale, 300, 80, 0);
    expect([farTop(session, 1.4, -8.6), farTop(session, 1.4, 8.6)]).toEqual([74, -Infinity]);
  });
});

test('a world of format 1 shows its builds, which are cached only once it has been saved', async () => {
  const store = fixtureStore('format-1');
  const { session, game } = await openAt(store, 300, 120, 8, {
    seed: '方寸',
    preset: undefined,
    mode: undefined,
  });
  expect([farTop(session, 8.4, 8.6), farFiles(store)]).toEqual([101, []]);
  await game.save();
  await game.settle();
  expect(farFiles(store)).toContain('worlds/mbxstdz4jgfncc/far/0_0');
});

test('a village of wilds shows from afar, with the roofs that its chunks have', async () => {
  const { session, game } = begin({ preset: 'wilds', mode: 'creative' });
  await session.opened();
  const { x, y, z } = game.locate('village');
  await lookFrom(game, x + 130, y + 40, z);
  expect(session.clientWorld.world.chunkAt(x >> 4, z >> 4)).toBeNull();
  const tops = [];
  for (let dz = -24; dz <= 24; dz += 3)
    for (let dx = -24; dx <= 24; dx += 3)
      tops.push([x + dx, farTop(session, x + dx + 0.4, z + dz + 0.6), z + dz]);
  const roofs = tops.filter(([atX, top, atZ]) => top > session.game.landscape.groundAt(atX, atZ) + 4);
  expect(roofs.length).toBeGreaterThan(10);

  await lookFrom(game, x, y + 40, z);
  expect(roofs.filter(([atX, top, atZ]) => game.getBlock(atX, Math.ceil(top) - 1, atZ) === 'air')).toEqual(
    [],
  );
});
