import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { finish } from '../../assets/scripts/core/finish';
import { SOUNDS, synthesise, type SoundName } from '../../assets/scripts/client/sound/effects';
import { parseSettings } from '../../assets/scripts/ui/settings';
import { begin, FRAME, play, TestPlatform } from '../support/sessions';
import { filesOf, FlakyStore, openOn } from '../support/stores';

const ANY = { seed: undefined, preset: undefined };
const names = ({ session }) => session.worlds.list.map(({ state }) => state.name);
const typing = (platform, text) => (platform.askText = (_, done) => done(text));
const offering = (platform, bytes, size = bytes.length) =>
  (platform.pickFile = (reply) => reply(null, { size, read: (done) => done(null, bytes) }));

test('the first launch loads with a rising bar and gives three hints, and a later one resumes the world', async () => {
  const platform = new TestPlatform();
  // A fast phone is done within three frames.
  platform.msPerReading *= 5;
  const { session, game, run } = begin(ANY, platform);
  const progress = [];
  for (; game.ui().screen === 'loading'; run(FRAME)) progress.push(session.ui.screens.progress);
  expect(progress).toEqual([...progress].sort((a, b) => a - b));
  expect(new Set(progress).size).toBeGreaterThan(4);
  const say = jest.spyOn(session.ui.screens, 'say');
  run(13000);
  expect([...new Set(say.mock.calls.map(([key]) => key))].filter((key) => key.endsWith('Help'))).toEqual([
    'walkHelp',
    'lookHelp',
    'tapHelp',
  ]);
  await game.close();
  const again = begin(ANY, platform);
  expect(again.session.worlds.current.held.state.seed).toMatch(/^\d+$/);
  expect(again.game.player()).toEqual(game.player());
});

test('worlds are made, switched, renamed, copied and deleted, and names never become paths', async () => {
  const opened = await openOn(new FlakyStore());
  const { game, platform, store, walk, session } = opened;
  game.setBlock(0, 70, 0, 'bricks');
  await walk('pause', 'worlds', 'newWorld');
  typing(platform, '  ../桃花  源🌸 ');
  await walk('name');
  typing(platform, '\u3000４２ ');
  await walk('seed', 'mode.creative', 'preset.flat', 'create');
  expect(session.worlds.current.held.state).toMatchObject({
    name: '../桃花 源🌸',
    seed: '42',
    mode: 'creative',
    preset: 'flat',
  });
  expect([game.ui().screen, game.getBlock(0, 70, 0), game.inventory()[0].name]).toEqual([
    'play',
    'air',
    'grass',
  ]);

  await new Promise((resolve) => setTimeout(resolve, 5));
  await walk('pause', 'worlds', 'manage.1', 'copy', 'manage.1');
  typing(platform, '🌸'.repeat(30));
  await walk('rename', 'back');
  expect(names(opened)).toEqual(['../桃花 源🌸', '🌸'.repeat(24), 'New world 2']);
  expect(session.worlds.list.every(({ thumbnail }) => new Set(thumbnail).size > 10)).toBe(true);
  await walk('world.2');
  expect([game.getBlock(0, 70, 0), game.inventory()[0]]).toEqual(['bricks', null]);
  expect([...store.files.keys()].filter((path) => !/^[a-z0-9/_-]+$/.test(path))).toEqual([]);

  await new Promise((resolve) => setTimeout(resolve, 5));
  await walk('pause', 'worlds', 'manage.0', 'delete', 'cancel');
  expect(names(opened)).toHaveLength(3);
  const id = session.worlds.currentId;
  await walk('delete', 'delete', 'bin', 'erase.0', 'eraseWorld', 'back');
  expect([names(opened).length, [...store.files.keys()].filter((path) => path.includes(id))]).toEqual([
    2,
    [],
  ]);
  expect(game.ui().controls.map((control) => control.id)).not.toContain('back');
});

test('a world that cannot be saved is not left, and a copy that does not fit leaves nothing', async () => {
  const opened = await openOn(new FlakyStore());
  const { game, store, walk, messages } = opened;
  await walk('pause', 'worlds', 'manage.0', 'copy', 'back', 'resume');
  game.setBlock(0, 70, 0, 'bricks');
  const before = filesOf(store);
  store.isFull = true;
  await walk('pause', 'worlds', 'world.1', 'ok', 'manage.1', 'copy', 'ok');
  expect([game.getBlock(0, 70, 0), messages().length, messages()[0]]).toEqual([
    'bricks',
    2,
    expect.stringContaining('Storage is full'),
  ]);
  expect(Object.keys(filesOf(store))).toEqual(Object.keys(before));
});

test.each([false, true])('a backup restores as a new world (made with storage full: %s)', async (isFull) => {
  const first = await openOn(new FlakyStore());
  Object.assign(first.platform.device, { savesFiles: true });
  const offer = jest
    .spyOn(first.platform, 'offerFile')
    .mockImplementation((_name, _bytes, reply) => reply(null));
  first.game.setBlock(-1, 70, 0, 'stone');
  await first.game.save();
  first.store.isFull = isFull;
  first.game.setBlock(-1, 70, 0, 'torch');
  await first.walk('pause', 'worlds', 'manage.0', 'backUp');
  const other = await openOn(new FlakyStore(), { seed: 'other' });
  offering(other.platform, offer.mock.calls[0][1]);
  await other.walk('pause', 'worlds', 'restore');
  await other.game.settle();
  const index = other.session.worlds.list.findIndex(({ state }) => state.seed === '7');
  await other.walk(`world.${index}`);
  expect([names(other).length, other.game.getBlock(-1, 70, 0)]).toEqual([2, 'torch']);
});

const BACKUP = readFileSync(join(__dirname, '../fixtures/format-1.fangcun'));

test.each([
  ['not a Fangcun backup', Buffer.from('\x89PNG and so on, at some length'), undefined],
  ['empty', Buffer.alloc(0), undefined],
  ['cut short', BACKUP.subarray(0, BACKUP.length >> 1), undefined],
  [
    'damaged',
    Buffer.concat([BACKUP.subarray(0, -1), Buffer.from([BACKUP[BACKUP.length - 1] ^ 1])]),
    undefined,
  ],
  ['at most 64 MB', null, 65 << 20],
])('a file that gets "%s" changes nothing', async (message, bytes, size) => {
  const { game, store, platform, walk, messages } = await openOn(new FlakyStore());
  await walk('pause', 'worlds');
  const before = filesOf(store);
  offering(platform, bytes, size);
  await walk('restore');
  await game.settle();
  expect([messages(), filesOf(store)]).toEqual([[expect.stringContaining(message)], before]);
});

test('while a world is being copied, nothing leads back into play', async () => {
  const { session, game, input, walk, store } = await openOn(new FlakyStore());
  await walk('pause', 'worlds');
  store.late = [];
  session.worlds.copy(session.worlds.currentId, 'Copy');
  for (const { x, y } of game.ui().controls)
    for (const phase of ['down', 'up'] as const) input.touch(phase, 0, x + 9, y + 9);
  input.key(true, 'Escape');
  expect([game.ui().screen, session.worlds.busy]).toEqual(['worlds', true]);
});

test('settings act, and are stored the moment they change; launch options are not stored', async () => {
  const { session, game, input, platform, walk, run } = await openOn(new FlakyStore());
  await walk('pause', 'settings', 'sensitivity.more', 'sensitivity.more', 'leftHanded', 'arrange');
  const jump = game.ui().controls.find(({ id }) => id === 'jump');
  input.touch('down', 0, jump.x + 5, jump.y + 5);
  input.touch('up', 0, jump.x + 205, jump.y - 75);
  await walk('size.more', 'back', 'tab.viewTab', 'viewAngle.more', 'cameraBob', 'back', 'resume');
  expect(Object.keys(parseSettings(platform.loadSettings())).sort()).toEqual([
    'buttons',
    'cameraBob',
    'leftHanded',
    'sensitivity',
    'viewAngle',
  ]);

  const [moved, stick] = ['jump', 'stick'].map((name) => game.ui().controls.find(({ id }) => id === name));
  expect([moved.x, moved.y, moved.w, stick.x > 600]).toEqual([
    expect.closeTo(jump.x + 196),
    expect.closeTo(jump.y - 84),
    76,
    true,
  ]);
  input.touch('down', 0, 400, 100);
  input.touch('move', 0, 500, 100);
  game.hold({ forward: 1 });
  run(700);
  expect([
    session.game.player.movement.yaw,
    session.renderer.camera.fieldOfView,
    session.renderer.camera.y,
  ]).toEqual([324, 75, 65.62]);
});

test.each([
  [
    '{"volume":0.2,"sensitivity":99,"language":"fr","buttons":{"jump":{"x":5}},"autoJump":"no"}',
    { volume: 0.2 },
  ],
  ['{"volume":0.2', {}],
  ['null', {}],
  ['[]', {}],
])('from the stored settings %s only what is sound is taken', (text, sound) =>
  expect(parseSettings(text)).toEqual(sound),
);

test.each(Object.keys(SOUNDS) as SoundName[])('the sound "%s" is audible and does not clip', (name) => {
  const peak = finish(synthesise(name)).reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  expect([peak > 0.1, peak <= 1]).toEqual([true, true]);
});

test('steps and digging sound of their material, and volume and vibration can be turned off', async () => {
  const { session, game, run, fill, platform } = await play({ mode: 'creative' });
  const [played, vibrate] = [jest.spyOn(platform.speaker, 'play'), jest.spyOn(platform, 'vibrate')];
  const heard = () => [...new Set(played.mock.calls.splice(0).map(([samples]) => samples))];
  fill([0, 63, -6], [0, 63, 0], 'planks');
  game.hold({ forward: 1 });
  run(1000);
  expect(heard()).toEqual([finish(synthesise('wood'))]);
  for (const on of [true, false]) {
    session.ui.screens.change({ volume: Number(on), vibration: on });
    game.setBlock(0, 65, -9, 'glass');
    game.hold({ dig: true });
    game.hold({});
    run(FRAME);
    expect([heard(), vibrate.mock.calls.length]).toEqual([on ? [finish(synthesise('glass'))] : [], 1]);
  }
});
