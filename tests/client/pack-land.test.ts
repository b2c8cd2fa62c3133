/** A pack's land in whole games: in the worker, over saves, without the pack and in a room. */
import { finish } from '../../assets/scripts/core/finish';
import { Content } from '../../assets/scripts/registry/content';
import { newWorld } from '../../assets/scripts/sim/new-world';
import { unseal } from '../../assets/scripts/storage/record';
import { ChunkCodec } from '../../assets/scripts/storage/worlds/chunk-codec';
import { areaAround } from '../../assets/scripts/worldgen/area';
import { placeColumn } from '../../assets/scripts/worldgen/features/site-plan';
import { newSpec } from '../../assets/scripts/worldgen/world-spec';
import { countStacks } from '../support/headless';
import { QUARRY_PACK } from '../support/quarry-pack';
import { differingChunks, TestRoom } from '../support/rooms';
import { begin, FRAME, TestPlatform } from '../support/sessions';
import { FlakyStore, openOn } from '../support/stores';
import { CONTENT } from '../support/worlds';

const onFlat = (list) => list.map((each) => ({ ...each, presets: ['flat'] }));
const { ores, plants, structures } = QUARRY_PACK;
const PACK = { ...QUARRY_PACK, ores: onFlat(ores), plants: onFlat(plants), structures: onFlat(structures) };
const OPTIONS = { packs: [PACK], mode: 'creative' };

/** The places of the nearest mill's chest and vane. */
function findMill(landscape) {
  const [site] = landscape.plan
    .sitesIn(areaAround(0, 0, 48))
    .filter(({ table }) => table.name === 'quarry:mill')
    .sort((a, b) => Math.hypot(a.x, a.z) - Math.hypot(b.x, b.z));
  const [x, z] = placeColumn(site, 3, -2);
  return { chest: { x, y: site.bottom + 1, z }, vane: [site.x, site.bottom + 4, site.z] as const };
}

async function atMill(store, options) {
  const opened = await openOn(store, options);
  const mill = findMill(opened.session.game.landscape);
  opened.game.teleport(mill.vane[0] + 0.5, 72, mill.vane[2] + 0.5);
  await opened.game.settle();
  const chest = () =>
    opened.session.game.simulation.systems.containers.at(mill.chest.x, mill.chest.y, mill.chest.z);
  return { ...opened, ...mill, container: chest, loot: () => countStacks(chest().describe()) };
}

const bytesOf = ({ session }, cx, cz) => {
  const { low, high } = session.clientWorld.world.chunkAt(cx, cz);
  return Buffer.concat([...low.bytes, ...high.bytes]).toString('base64');
};

test('loot can be taken once', async () => {
  const first = await atMill(new FlakyStore(), OPTIONS);
  expect(first.loot()).toMatchObject({ 'quarry:gem': 3 });
  expect(first.loot().stick).toBeUndefined();
  first.container().take(0, 3);
  await first.game.save();
  const second = await atMill(first.store.afterRestart(), OPTIONS);
  expect(second.loot()['quarry:gem']).toBeUndefined();
});

test('a world keeps its land when its pack changes or goes, says so once, and is whole when the pack is back', async () => {
  const first = await atMill(new FlakyStore(), OPTIONS);
  const [x, y, z] = first.vane;
  const before = bytesOf(first, x >> 4, z >> 4);
  await first.game.save();

  const changed = { ...PACK, ores: [], structures: [{ ...PACK.structures[0], spacing: 99 }] };
  const second = await atMill(first.store.afterRestart(), { ...OPTIONS, packs: [changed] });
  expect(bytesOf(second, x >> 4, z >> 4)).toBe(before);
  expect(second.platform.warnings).toEqual([]);

  const bare = begin({ mode: 'creative' }, new TestPlatform(first.store.afterRestart()));
  await bare.game.settle();
  expect(bare.session.ui.screens['dialogs'].map(({ text }) => text)).toEqual([
    expect.stringContaining('lacks: quarry.'),
  ]);
  expect(bare.game.getBlock(x, y, z)).toBe('quarry:vane');
  bare.game.setBlock(x, y + 2, z, 'stone');
  bare.game.setBlock(first.chest.x, y + 2, first.chest.z, 'stone');
  await bare.game.save();
  const store = (bare.platform.files as FlakyStore).afterRestart();

  const again = await openOn(store.afterRestart(), { mode: 'creative' });
  expect(again.session.ui.screens['dialogs']).toEqual([]);
  expect(again.platform.warnings).toEqual([expect.stringContaining('lacks: quarry.')]);

  const back = await atMill(store, OPTIONS);
  expect(back.loot()).toEqual(first.loot());
  back.game.setBlock(x, y + 2, z, 'air');
  back.game.setBlock(first.chest.x, y + 2, first.chest.z, 'air');
  expect(bytesOf(back, x >> 4, z >> 4)).toBe(before);
});

test.each([[[PACK]], [[]]])('the worker makes the same land as the main thread (%#)', async (packs) => {
  const made = await openOn(new FlakyStore(), OPTIONS);
  await made.game.save();
  const alone = await openOn(made.store.afterRestart(), { ...OPTIONS, packs });
  const helped = begin({ ...OPTIONS, packs, worker: true }, new TestPlatform(made.store.afterRestart()));
  const { chest } = findMill(made.session.game.landscape);
  const runWithWorker = () => {
    for (let frame = 0; frame < 20 || helped.session.clientWorld.pending > 0; frame++) {
      helped.game.frame(FRAME);
      helped.platform.answer();
    }
  };
  runWithWorker();
  const answer = jest.spyOn(helped.platform.server, 'answer');
  for (const { game } of [alone, helped]) game.teleport(chest.x + 480, 70, chest.z);
  await alone.game.settle();
  runWithWorker();
  expect(helped.session.stats().worker).toBe(true);
  expect(answer.mock.calls.length).toBeGreaterThan(25);
  const { chunks } = alone.session.clientWorld.world;
  expect(chunks.filter(({ cx, cz }) => bytesOf(helped, cx, cz) !== bytesOf(alone, cx, cz))).toHaveLength(0);
});

describe('a room', () => {
  const content = new Content([...CONTENT.packs, PACK]);
  const spec = { ...newSpec('7', 'flat', 128, content.packNames), land: content.land.forPreset('flat') };
  let room: TestRoom;
  let chest;
  const watch = async (id) => {
    const bot = await room.addBot(id, 'owner');
    bot.game.send({ type: 'teleport', to: { ...chest, y: 72 } });
    await room.run(500);
    await room.runUntil(() => bot.hasArrived && bot.isSettled);
    return bot;
  };

  beforeAll(() => {
    room = new TestRoom({ content, state: newWorld(spec, 'creative', 'Room', 0) });
    chest = findMill(room.simulation.environment.landscape).chest;
  });

  test('sends no chunk for a structure, and its players make the same land', async () => {
    const bot = await watch('first');
    expect(room.world.changes.recordOf(chest.x >> 4, chest.z >> 4)).toHaveLength(0);
    expect(differingChunks(room, bot.game)).toEqual([]);
    expect(
      countStacks(room.simulation.systems.containers.at(chest.x, chest.y, chest.z).describe())['quarry:gem'],
    ).toBe(3);
  });

  test('encodes a changed chunk once, and never with what its chests hold', async () => {
    const { changes } = room.world;
    const [cx, cz] = [chest.x >> 4, chest.z >> 4];
    const chestsIn = (record) => new ChunkCodec().readContents(finish(unseal('chunk', record))).containers;
    const build = (y) =>
      room.simulation.submit(room.player('first'), {
        type: 'setBlock',
        at: { ...chest, y },
        block: 'stone',
        state: {},
      });
    build(90);
    const record = changes.recordOf(cx, cz);
    expect(changes.recordOf(cx, cz)).toBe(record);
    build(91);
    expect(changes.recordOf(cx, cz)).not.toEqual(record);
    await room.waitFor(room.world.save());
    const stored = await room.store.readChunk(cx, cz);
    expect(chestsIn(stored)).toHaveLength(1);
    expect(changes.recordFrom(stored)).toEqual(changes.recordOf(cx, cz));
    expect(chestsIn(changes.recordFrom(stored))).toEqual([]);
  });
});
