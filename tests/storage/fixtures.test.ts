/** What players have stored must open for ever. The fixtures are never made again, nor these values changed. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { perform } from '../../assets/scripts/core/work';
import { OWNER } from '../../assets/scripts/protocol/player-constants';
import { describeState } from '../../assets/scripts/registry/blocks/block-states';
import { farLookOf } from '../../assets/scripts/render/far/far-looks';
import { BlueprintLibrary } from '../../assets/bundles/blueprints/library/blueprint-library';
import { MemoryStore } from '../../assets/scripts/storage/memory-store';
import { readBackup } from '../../assets/scripts/storage/worlds/backup';
import { WorldLibrary } from '../../assets/scripts/storage/worlds/world-library';
import { parseSettings } from '../../assets/scripts/ui/settings';
import { readLandmarks } from '../../assets/scripts/worldgen/landmarks';
import { fromRoot } from '../../tools/paths';
import { CELLS, placeOfCell, STACKS } from '../support/format-1';
import { begin, FRAME, TestPlatform } from '../support/sessions';
import { openSharing } from '../support/sharing';
import { fixtureStore } from '../support/stores';
import { blockName, CONTENT, range } from '../support/worlds';

const fixture = (...path) => readFileSync(fromRoot('tests/fixtures', ...path));
const hashOf = (bytes) => createHash('sha256').update(bytes).digest('hex').slice(0, 12);
const stack = (slot, name, count, wear = 0) => ({ slot, name, count, wear });
const CHESTS = range(0, 6);

async function fromBackup() {
  const store = new MemoryStore();
  const world = await perform(readBackup(new Uint8Array(fixture('format-1.fangcun'))));
  await perform(new WorldLibrary(store).add(world, null));
  return store;
}

async function open(store, seed = '方寸', at: [number, number, number] = undefined) {
  const opened = begin({ seed, preset: undefined }, new TestPlatform(store));
  await opened.session.opened();
  if (at) opened.game.teleport(...at);
  await opened.game.settle();
  const { simulation, player } = opened.session.game;
  return { ...opened, simulation, player };
}

describe.each([
  ['the world of format 1', async () => fixtureStore('format-1')],
  ['its backup', fromBackup],
])('%s', (_, makeStore) => {
  let still;
  beforeAll(async () => void (still = await open(await makeStore())));
  afterAll(() => expect(still.platform.warnings).toEqual([]));

  test('has its name, its land and its player', () => {
    expect(still.session.worlds.current.held.state).toMatchObject({
      ...{ name: '桃花源 🌸', seed: '方寸', preset: 'normal', mode: 'survival' },
      ...{ terrain: 1, height: 128, packs: ['base'], playedAt: 1.75e12 },
    });
    expect(still.game.getBlock(0, 101, 0)).toBe('lantern');
    expect(still.simulation.describe()).toMatchObject({
      hour: 21.25,
      spawn: { x: -635.5, y: 49, z: 1049.5 },
      players: [{ id: OWNER }],
    });
    expect(still.player.describe()).toMatchObject({
      ...{ x: 2.5, y: 102.25, z: 3.5, yaw: 135, pitch: -20, flying: false, fallen: 1.5 },
      ...{ health: 13, food: 9.5, breath: 4, selected: 4 },
      stacks: [stack(0, 'torch', 7), stack(4, 'iron_pick', 1, 7), stack(35, 'peony', 64)],
      bed: { x: 1, y: 101, z: 1 },
      keepsakes: [{ x: 14, y: 101, z: 14 }],
    });
  });

  test('has its goals, by names that still count', () => {
    const done = `log planks wood_pick cobblestone stone_pick furnace torch roast_meat door night iron_ingot
      iron_pick trade jade`.split(/\s+/);
    expect(still.player.goals.done).toEqual(done);
    expect(CONTENT.goals.map(({ name }) => name)).toEqual(expect.arrayContaining(done));
  });

  test('has every item in chests, a furnace at work and a lost bundle', () => {
    const at = (x, z) => still.simulation.systems.containers.at(x, 101, z);
    expect(CHESTS.flatMap((x) => at(x, 15).describe())).toEqual(STACKS);
    expect(at(14, 14).describe()).toEqual([stack(0, 'peach', 3), stack(1, 'jade_sword', 1, 900)]);
    expect([at(5, 1).describe(), at(5, 1).heat, at(5, 1).progress]).toEqual([
      [stack(0, 'iron_ore', 4), stack(1, 'coal', 1), stack(2, 'iron_ingot', 1)],
      7,
      1,
    ]);
  });

  test('has every creature, and what was dropped', () => {
    expect(still.simulation.systems.creatures.describe(0, 0)).toEqual(
      ['boar', 'goat', 'duck', 'shade', 'skitter', 'trader'].map((kind, i) => {
        return {
          id: expect.any(Number),
          kind,
          x: 1.5 + 2 * i,
          y: 101,
          z: 11.5,
          yaw: i / 2,
          health: 1 + (i % 2),
        };
      }),
    );
    expect(still.simulation.systems.drops.describe(0, 0)).toEqual([
      { id: expect.any(Number), x: 8.5, y: 101, z: 8.5, name: 'coin', count: 5, wear: 0 },
      { id: expect.any(Number), x: 9.25, y: 101, z: 8.5, name: 'iron_axe', count: 1, wear: 33 },
    ]);
  });

  test('has a tower, a pit and a felled tree for the horizon', async () => {
    const chunks = await perform<{ cx; cz; landmarks }[]>(
      still.session.worlds.current.held.files.listChunks(),
    );
    const firstIn = (cx, cz) => {
      const { landmarks } = chunks.find((chunk) => chunk.cx === cx && chunk.cz === cz);
      return readLandmarks(Int32Array.of(cx, cz, ...landmarks.slice(0, 4)))[0];
    };
    expect([firstIn(0, 0), firstIn(-40, 65), firstIn(-42, 65)]).toMatchObject([
      { kind: 0, west: 0, north: 0, east: 7, south: 7, bottom: 100 },
      { kind: 1, west: -631, north: 1041, east: -628, south: 1044, bottom: 37 },
      { kind: 2, west: -657, north: 1052 },
    ]);
    // The tower's landmark is no longer drawn. Its far model has the same top and stone.
    const { builds } = still.session.clientWorld.far;
    const tops = range(0, 64).map((i) => builds.topsOf(0, 0)[(i >> 3) * 16 + (i & 7)] >>> 24);
    expect(Math.max(...tops)).toBe(101);
    expect(builds.modelAt(0, 0).palette.map((cell) => farLookOf(cell).side)).toContain(0x828892);
  });

  test('has every block in every state', async () => {
    const { game } = await open(await makeStore(), '方寸', [-256, 120, -256]);
    expect(
      CELLS.map((_, i) => ({
        name: game.getBlock(...placeOfCell(i)),
        state: game.getState(...placeOfCell(i)),
      })),
    ).toMatchObject(CELLS);
  });

  test('goes on from where it was: circuits in mid-count, water about to flow, and the furnace', async () => {
    const { game, run, simulation } = await open(await makeStore());
    const watched = {
      clock: () => game.getState(18, 101, 1).lit,
      delay: () => game.getState(18, 101, 4).lit,
      memory: () => game.getState(18, 101, 7).lit,
      piston: () => game.getBlock(18, 101, 10),
      button: () => game.getState(21, 101, 1).on,
      keg: () => game.getBlock(29, 101, 13),
    };
    expect(game.getBlock(11, 101, 5)).toBe('air');
    const changes = { clock: [], delay: [], memory: [], piston: [], button: [], keg: [] };
    for (let frame = 0; frame < 150; frame++, game.frame(FRAME)) {
      for (const [name, look] of Object.entries(watched))
        if (changes[name].at(-1) !== look())
          changes[name].push(simulation.systems.circuits.runners[0].steps, look());
    }
    // Steps of the circuits since opening, each with what was so from then on.
    expect(changes).toEqual({
      clock: [0, true, 12, false],
      delay: [0, false, 12, true, 14, false],
      memory: [0, true],
      piston: [0, 'piston_head'],
      button: [0, true, 6, false],
      keg: [0, 'powder_keg', 14, 'air'],
    });
    run(1000);
    expect(game.getBlock(11, 101, 5)).toBe('water');
    expect(simulation.systems.containers.at(5, 101, 1).describe()[2]).toEqual(stack(2, 'iron_ingot', 2));
  });
});

test('the list has both worlds, and the thumbnail', async () => {
  const list = await perform(new WorldLibrary(fixtureStore('format-1')).list());
  expect(list.map(({ state, thumbnail }) => [state.name, thumbnail && hashOf(thumbnail)])).toEqual([
    ['桃花源 🌸', '3475605deaa8'],
    ['Workshop', null],
  ]);
});

test('the flat creative world has its player flying at the border', async () => {
  const { simulation, player, game } = await open(fixtureStore('format-1'), '-12');
  expect(player.describe()).toMatchObject({ x: -999990.5, y: 150, z: 999990.5, flying: true, bed: null });
  expect([simulation.environment.mode, game.getBlock(-999990, 63, 999990)]).toEqual(['creative', 'grass']);
});

test('the save before the last is there to fall back on', async () => {
  const store = fixtureStore('format-1');
  store.files.set(
    [...store.files.keys()].find((path) => path.endsWith('/heads/6')),
    new Uint8Array(9),
  );
  const { game } = await open(store);
  expect([game.getBlock(0, 101, 0), game.time()]).toEqual(['gold_block', 21]);
});

test('the blueprint library has its card, every block in every state, and every item', async () => {
  const library = new BlueprintLibrary(fixtureStore('format-1'));
  const [{ id, card }] = await perform(library.list());
  expect(card).toMatchObject({
    name: '百宝箱 🧰',
    savedAt: 1.76e12,
    width: 16,
    height: 2,
    depth: 16,
    blocks: 347,
  });
  expect(hashOf(card.thumbnail)).toBe('4bcff2cd21d1');
  const { cells, contents } = await perform(library.load(id));
  expect(
    CELLS.map((_, i) => ({
      name: blockName(cells[i]),
      state: describeState(cells[i]),
    })),
  ).toMatchObject(CELLS);
  expect(CHESTS.flatMap((i) => contents.get(500 + i))).toEqual(STACKS);
});

describe('a link of version 1', () => {
  const query = String(fixture('link-1.txt')).trim();

  test('leads to its spot, in the land of its seed, with its blueprint', async () => {
    const { session, game, toolbox } = await openSharing({ query });
    const original = await open(new MemoryStore(), '方寸', [-635.5, 70, 1049.25]);
    const below = ({ getBlock }) => range(0, 400).map((i) => getBlock(-640 + (i % 8), 10 + (i >> 3), 1049));
    expect({ ...session.game.player.describe(), hour: game.time() }).toMatchObject({
      x: -635.5,
      y: 70,
      z: 1049.25,
      yaw: expect.closeTo(123.45, 6),
      pitch: -20,
      hour: 17.5,
    });
    expect(below(game)).toEqual(below(original.game));
    expect(below(game)).toContain('grass');
    expect(toolbox.clipboard).toMatchObject({ width: 2, height: 3, depth: 4 });
  });

  test('finds the world that it once made, as Example finds the example', async () => {
    const store = fixtureStore('format-1-marked');
    const { session, game, walk, run } = await openSharing({ query, store });
    expect(game.getBlock(-636, 68, 1049)).toBe('gold_block');
    await walk('pause', 'worlds', 'example');
    run(100);
    expect(session.worlds.current.held.state.isExample).toBe(true);
    expect(await perform(new WorldLibrary(store).list())).toHaveLength(2);
  });
});

test('every stored setting comes back', () => {
  const place = (x, size) => ({ x, y: 0.75, size });
  expect(parseSettings(String(fixture('settings-1.json')))).toEqual({
    ...{ language: 'zh', scheme: 'crosshair', sensitivity: 1.6, leftHanded: true, autoJump: false },
    ...{ viewAngle: 85, quality: 'high', cameraBob: false, batterySaver: true, overlay: true },
    ...{ volume: 0.3, vibration: false, peaceful: true, hintsSeen: true },
    buttons: {
      ...{ jump: place(0.9, 100), sneak: place(0.8, 44), fly: place(0.7, 52) },
      ...{ dig: place(0.6, 60), place: place(0.5, 68) },
    },
  });
});
