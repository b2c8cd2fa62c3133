import { BIN_MS } from '../../assets/scripts/storage/worlds/world-library';
import { fileNameOf, freeName } from '../../assets/scripts/storage/names';
import { factsOf } from '../../assets/scripts/ui/screens/worlds/world-rows';
import { FRAME, TestPlatform } from '../support/sessions';
import { filesOf, FlakyStore, openOn } from '../support/stores';

const NOON = new Date(2026, 2, 8, 12, 5).getTime();
const names = (entries) => entries.map(({ state }) => state.name);

/** Its calendar moves on a millisecond at each reading, from `start`. */
function openAt(store, start = NOON, options = {}) {
  const platform = new TestPlatform(store);
  Object.assign(platform, { date: () => start++, device: { ...platform.device, savesFiles: true } });
  return openOn(store, options, platform);
}

async function withBinnedWorld() {
  const opened = await openAt(new FlakyStore());
  opened.game.setBlock(0, 70, 0, 'bricks');
  await opened.walk('pause', 'worlds', 'manage.0', 'delete', 'delete');
  return opened;
}

describe('the bin', () => {
  test('keeps a deleted world whole, with its last change, through a restart six days later', async () => {
    const { store, session } = await withBinnedWorld();
    expect([session.worlds.list, names(session.worlds.bin)]).toEqual([[], ['New world']]);
    const later = await openAt(store.afterRestart(), NOON + BIN_MS - 60000);
    expect(later.game.getBlock(0, 70, 0)).toBe('air');
    await later.walk('pause', 'worlds', 'bin', 'binned.0', 'bringBack', 'world.1');
    expect([later.game.getBlock(0, 70, 0), later.session.worlds.bin]).toEqual(['bricks', []]);
  });

  test('erases it after a week, and not if the clock was put back', async () => {
    const { store, session } = await withBinnedWorld();
    const { id } = session.worlds.bin[0];
    const isLeftAt = async (time) =>
      Object.keys(filesOf((await openAt(store.afterRestart(), time)).store)).some((path) =>
        path.includes(id),
      );
    expect([await isLeftAt(NOON + BIN_MS + 60000), await isLeftAt(NOON - 2 * BIN_MS)]).toEqual([false, true]);
  });

  test('offers to erase at once when storage is too full to use it', async () => {
    const { store, walk, messages } = await openAt(new FlakyStore());
    await walk('pause', 'worlds', 'manage.0');
    store.isFull = true;
    await walk('delete', 'delete', 'eraseWorld');
    expect([messages()[1], filesOf(store)]).toEqual([expect.stringContaining('too full'), {}]);
  });
});

test.each([[['delete', 'delete']], [['delete', 'delete', 'bin', 'erase.0', 'eraseWorld']]])(
  'a world that another window deleted by %j is called deleted, and leaves the list',
  async (taps) => {
    const store = new FlakyStore();
    const first = await openAt(store);
    await first.walk('pause', 'worlds', 'manage.0', 'copy');
    const second = await openAt(store, NOON + 1000, { seed: 'other' });
    await second.walk('pause', 'worlds', 'manage.2', ...taps);
    await first.walk('world.1');
    expect(first.messages()).toEqual(['This world was deleted in another window.']);
    expect(first.session.worlds.list.map(({ state }) => state.seed)).toEqual(['other', '7']);
  },
);

test('a copy and a restored backup have their own names and say what they are', async () => {
  const { platform, session, walk, game } = await openAt(new FlakyStore());
  const offer = jest.spyOn(platform, 'offerFile').mockImplementation((_name, _bytes, reply) => reply(null));
  const notices = jest.spyOn(session.ui, 'notify');
  platform.askText = (_, done) => done('Café 2024');
  await walk('pause', 'worlds', 'manage.0', 'rename', 'backUp', 'copy');
  const [name, bytes] = offer.mock.calls[0];
  platform.pickFile = (reply) => reply(null, { name, size: bytes.length, read: (done) => done(null, bytes) });
  await walk('restore');
  await game.settle();
  expect(name).toBe('Café 2024 2026-03-08.fangcun');
  expect(notices.mock.calls.flat()).toEqual(['backedUp', 'copied', 'restored']);
  expect(
    session.worlds.list.map((entry) => [entry.state.name, ...factsOf(session.ui.screens, entry)]),
  ).toEqual([
    ['Café 2024 (3)', 'Restored', '2026-03-08 12:05', 'Survival', 'Flat'],
    ['Café 2024', 'Playing', 'Survival', 'Flat'],
    ['Café 2024 (2)', 'Copy', '2026-03-08 12:05', 'Survival', 'Flat'],
  ]);
});

test.each([
  ['blocked', [expect.stringContaining('blocks downloads')]],
  ['cancelled', []],
])('a %s download is not called a success', async (cause, told) => {
  const { platform, session, walk, messages } = await openAt(new FlakyStore());
  platform.offerFile = (_name, _bytes, reply) => reply(Object.assign(new Error('No'), { [cause]: true }));
  const notices = jest.spyOn(session.ui, 'notify');
  await walk('pause', 'worlds', 'manage.0', 'backUp');
  expect([messages(), notices.mock.calls]).toEqual([told, []]);
});

test.each([
  ['World', [], 'World'],
  ['World', ['World', 'World 2'], 'World 3'],
  ['Base 2024', ['Base 2024'], 'Base 2024 (2)'],
  ['🌸'.repeat(24), ['🌸'.repeat(24)], `${'🌸'.repeat(22)} 2`],
])('beside the names taken, %s %j becomes %s', (wanted, taken, name) =>
  expect(freeName(wanted, taken)).toBe(name),
);

test.each([
  ['Château 桃花源 🌸', 'Château 桃花源 🌸.vox'],
  ['../a/b: "c"?', 'a-b- -c.vox'],
  ['con', '_con.vox'],
  ['...', 'fangcun.vox'],
])('the file of %s is %s', (name, file) => expect(fileNameOf(name, 'vox')).toBe(file));

test('Example opens the example, and never a copy or one that the player has renamed', async () => {
  const { session, platform, walk } = await openAt(new FlakyStore());
  const { worlds } = session;
  await walk('pause', 'worlds', 'example');
  const example = worlds.currentId;
  await walk('pause', 'worlds', 'manage.0', 'copy', 'world.1', 'pause', 'worlds', 'example');
  expect(worlds.currentId).toBe(example);
  platform.askText = (_, done) => done('Mine');
  await walk('pause', 'worlds', 'manage.0', 'rename', 'back', 'example');
  expect([worlds.currentId === example, worlds.current.held.state.name]).toEqual([false, 'Circuit court']);
});

test.each([true, false])(
  'storage is asked to last once a world is changed (granted: %s)',
  async (granted) => {
    const { game, platform, session, walk, run } = await openAt(new FlakyStore());
    const ask = jest.spyOn(platform, 'requestPersistence').mockImplementation((done) => done(granted));
    const notices = jest.spyOn(session.ui, 'notify');
    run(1000);
    expect(ask).not.toHaveBeenCalled();
    game.setBlock(0, 70, 0, 'bricks');
    for (const id of ['pause', 'resume', 'pause']) {
      run(FRAME);
      await walk(id);
      run(FRAME);
    }
    expect([ask.mock.calls.length, notices.mock.calls.flat()]).toEqual([1, granted ? [] : ['backUpHelp']]);
  },
);

test('a reload keeps the options that chose a world, until the player chooses another', async () => {
  const store = new FlakyStore();
  const platform = new TestPlatform(store);
  const drop = jest.spyOn(platform, 'dropLaunchOptions');
  const { walk } = await openOn(store, {}, platform);
  await walk('pause', 'worlds', 'newWorld');
  expect(drop).not.toHaveBeenCalled();
  await walk('preset.flat', 'create');
  expect(drop.mock.calls).toEqual([[['visit', 'build', 'seed', 'preset', 'mode', 'join', 'near']]]);
});
