import { finish } from '../../assets/scripts/core/finish';
import { FOREIGN_FORMATS, refuse } from '../../assets/scripts/storage/exchange/build-faults';
import { explainBuildFault } from '../../assets/bundles/blueprints/library/fault-texts';
import { readBuild, writeBuild } from '../../assets/bundles/importers/builds';
import { toShareCode } from '../../assets/scripts/storage/blueprints/share-code';
import { STRINGS } from '../../assets/scripts/ui/strings/strings';
import { schem } from '../storage/build-files';
import { FRAME } from '../support/sessions';
import { fileOf, jumble, openSharing } from '../support/sharing';

/** Creative mode has the villagers' five too. A page holds nine. */
// prettier-ignore
const STARTERS = [
  'Cottage', 'Pavilion', 'Gate arch', 'Arched bridge', 'Pagoda',
  'Thatched hut', 'Forge', 'Cabin', 'Arbour', 'Reading pavilion',
];
const SMALL = jumble(3, 4, 5);
const VOX = finish(writeBuild(SMALL, 'vox'));
const LIBRARY = ['buildTools', 'tool.blueprint'];
const stored = (store) => [...store.files.keys()].filter((path) => path.startsWith('blueprints/'));

test('a starter is tapped into the hand, and cannot be renamed or deleted', async () => {
  const { walk, texts, game, toolbox } = await openSharing();
  await walk(...LIBRARY);
  expect(texts('blueprint.')).toEqual(STARTERS.slice(0, 9));
  await walk('manage.4');
  expect(texts('')).toEqual(['Back', 'Save .vox', 'Save .schem', 'Save .glb', 'Share', 'Build with it']);
  await walk('back', 'blueprint.4');
  expect([game.ui().screen, toolbox.tool]).toEqual(['play', 'paste']);
  expect(toolbox.clipboard.height).toBeGreaterThan(toolbox.clipboard.width);
});

test('an import is held and kept for other worlds, then renamed, exported and deleted', async () => {
  const first = await openSharing();
  first.platform.pickFile = (reply) => reply(null, fileOf(VOX, '../我的 🏠.VOX.gz'));
  await first.walk(...LIBRARY, 'importFile');
  expect([first.toolbox.tool, first.toolbox.clipboard]).toEqual(['paste', SMALL]);

  const { walk, texts, platform, store } = await openSharing({
    store: first.store.afterRestart(),
    seed: '8',
  });
  await walk(...LIBRARY);
  expect(texts('blueprint.')).toEqual(['../我的 🏠', ...STARTERS.slice(0, 8)]);
  platform.askText = (_, done) => done('  a/b  小屋 ');
  const offer = jest.spyOn(platform, 'offerFile').mockImplementation(() => undefined);
  await walk('manage.0', 'rename', 'schemExport', 'delete', 'cancel', 'back');
  const [[name, bytes]] = offer.mock.calls;
  expect([name, finish(readBuild(bytes)).blueprint]).toEqual(['a-b 小屋.schem', SMALL]);
  expect(texts('blueprint.')[0]).toBe('a/b 小屋');
  await walk('manage.0', 'delete', 'delete');
  expect([texts('blueprint.'), stored(store)]).toEqual([STARTERS.slice(0, 9), []]);
});

test('selections are kept under free names, on as many pages as they need', async () => {
  const { walk, texts, game, toolbox, run } = await openSharing();
  await walk('buildTools', 'tool.select');
  game.look(0, -45);
  game.hold({ use: true });
  run(50);
  await walk(...Array(5).fill('tool.keep'));
  await walk(...LIBRARY);
  expect([toolbox.tool, texts('blueprint.').slice(0, 5).sort()]).toEqual([
    'select',
    [1, 2, 3, 4, 5].map((n) => `Blueprint ${n}`),
  ]);
  await walk('page.next');
  expect(texts('blueprint.')).toEqual(STARTERS.slice(4));
});

test('stand-ins are listed with their counts', async () => {
  const { outside, game, texts, walk, toolbox } = await openSharing();
  const names = ['mod:teapot', 'minecraft:stone', 'mod:teapot', 'mod:oak_table'];
  outside.listener.fileDropped(fileOf(schem(2, [4, 1, 1], names)));
  await game.settle();
  expect(texts('standIn.')).toEqual([
    expect.stringMatching(/^mod:teapot ×2: \w/),
    expect.stringMatching(/^mod:oak_table ×1: \w/),
  ]);
  await walk('ok');
  expect([game.ui().screen, toolbox.tool]).toEqual(['play', 'paste']);
});

test.each([
  ['en', 'Replaced or left out: 1', 'Left out'],
  ['zh', '有 1 种被替换或未导入', '未导入'],
])(
  'items that are left out of a chest are listed too, with no stand-in: %s',
  async (language, heading, outcome) => {
    const { outside, game, texts, run, session } = await openSharing();
    const { ui } = session;
    ui.screens.change({ language });
    const chest = { Pos: Int32Array.of(0, 0, 0), Id: 'chest', Items: [{ Slot: 0, id: 'mod:gem', Count: 3 }] };
    outside.listener.fileDropped(fileOf(schem(2, [1, 1, 1], ['chest'], [chest])));
    await game.settle();
    run(50);
    expect(texts('standIn.')).toEqual([`mod:gem ×3: ${outcome}`]);
    const [text, item] = [jest.spyOn(ui.layers.panels, 'text'), jest.spyOn(ui.layers.panels, 'item')];
    ui.rebuild();
    ui.draw();
    expect(text.mock.calls.map(([written]) => written)).toEqual(expect.arrayContaining([heading, outcome]));
    expect(item).not.toHaveBeenCalled();
  },
);

test.each([
  ['empty', fileOf(new Uint8Array(0)), /is empty/],
  ['cut short', fileOf(VOX.subarray(0, 70)), /cut short/],
  ['a zip', fileOf(Buffer.from('PK\x03\x04 and so on')), /a zip archive/],
  ['unreadable', { ...fileOf(VOX), read: (reply) => reply(new Error('gone')) }, /could not be read/],
])('a file that is %s is explained, and changes nothing', async (_, file, message) => {
  const { outside, game, messages, toolbox, store } = await openSharing();
  outside.listener.fileDropped(file);
  await game.settle();
  expect([messages(), toolbox.clipboard, stored(store)]).toEqual([
    [expect.stringMatching(message)],
    null,
    [],
  ]);
});

test('a file over the limit is refused unread', async () => {
  const { outside, game, messages } = await openSharing();
  const file = fileOf(VOX, 'big.vox', 16 * 1024 * 1024 + 1);
  outside.listener.fileDropped(file);
  await game.settle();
  expect([messages(), file.read.mock.calls]).toEqual([['That file is too large: the limit is 16 MB.'], []]);
});

test.each(['en', 'zh'])('in %s, faults name their format and figures', (language) => {
  const explain = (fault) => explainBuildFault({ say: (key) => STRINGS[key][language] }, refuse(fault));
  const formats = Object.keys(FOREIGN_FORMATS).map((format) => explain({ code: 'foreignFormat', format }));
  expect(new Set(formats).size).toBe(formats.length);
  expect(explain({ code: 'buildTooLarge', width: 300, height: 2, depth: 1, limit: 256 })).toMatch(
    /300×2×1.*256/,
  );
  expect(explain({ code: 'schemVersion', version: 9 })).toContain(' 9');
});

test.each([undefined, 20e6])('a dropped backup (of size %s) is offered for restoring', async (size) => {
  const { outside, game, walk, platform, session, messages } = await openSharing();
  const offer = jest.spyOn(platform, 'offerFile').mockImplementation((_name, _bytes, reply) => reply(null));
  await walk('pause', 'worlds', 'manage.0', 'backUp');
  outside.listener.fileDropped(fileOf(offer.mock.calls[0][1], 'a.vox', size));
  await game.settle();
  await walk('restore');
  await game.settle();
  expect([messages(), session.worlds.list.length]).toEqual([[STRINGS.backupQuestion.en], 2]);
});

test('a long import shows a rising bar, and Cancel leaves nothing', async () => {
  const { outside, game, session, run, toolbox, store, walk } = await openSharing();
  outside.listener.fileDropped(fileOf(finish(writeBuild(jumble(96, 64, 96), 'vox'))));
  run(8 * FRAME);
  const before = session.ui.screens.waiting.share();
  run(2 * FRAME);
  expect([game.ui().screen, session.ui.screens.waiting.share() > before]).toEqual(['waiting', true]);
  await walk('cancel');
  expect([game.ui().screen, toolbox.clipboard, stored(store)]).toEqual(['play', null, []]);
});

test('with storage full an import is still held, and in survival it is only kept', async () => {
  const full = await openSharing();
  const survival = await openSharing({ mode: 'survival' });
  full.store.isFull = true;
  for (const { outside, game } of [full, survival]) {
    outside.listener.fileDropped(fileOf(VOX));
    await game.settle();
  }
  expect([full.messages(), full.toolbox.tool, stored(full.store)]).toEqual([
    [STRINGS.heldNotKeptFull.en],
    'paste',
    [],
  ]);
  expect([survival.messages(), survival.toolbox.tool, stored(survival.store).length]).toEqual([
    [STRINGS.keptForSurvival.en],
    'hand',
    2,
  ]);
});

test('a code is pasted from among chat, or typed where the clipboard is refused', async () => {
  const { outside, walk, messages, toolbox, platform, store } = await openSharing();
  const code = finish(toShareCode(SMALL));
  await walk(...LIBRARY, 'pasteCode', 'ok');
  outside.clipboard = code.slice(0, -9);
  await walk('pasteCode', 'ok');
  expect([messages(), stored(store)]).toEqual([[STRINGS.noCodeBuild.en, STRINGS.codeCutShortBuild.en], []]);
  platform.sharing.pasteText = (reply) => reply(new Error('refused'));
  platform.askText = (_, done) => done(`看这个 ${code.replace(/.{20}/g, '$&\n')} ok?`);
  await walk('pasteCode');
  expect(toolbox.clipboard).toEqual(SMALL);
});

test('a picture arms the stamp with its greys, and a bad one is explained', async () => {
  const { walk, platform, toolbox, messages } = await openSharing();
  const hold = jest.spyOn(toolbox, 'holdRelief');
  const pixels = Uint8Array.of(255, 255, 255, 255, 90, 90, 90, 255, 255, 255, 255, 0);
  const answers = [
    [Object.assign(new Error(), { refused: true })],
    [null, { size: 17e6, decode: null }],
    [null, { size: 9, decode: (_, reply) => reply(new Error()) }],
    [null, { size: 9, decode: (_, reply) => reply(null, { width: 3, height: 1, pixels }) }],
  ] as [Error, never][];
  platform.sharing.pickPicture = (_, reply) => reply(...answers.shift());
  await walk('buildTools', 'tool.stamp', 'ok', 'tool.stamp', 'ok', 'tool.stamp', 'ok', 'tool.stamp');
  expect(messages()).toEqual([
    STRINGS.refusedFault.en,
    STRINGS.pictureTooLarge.en,
    STRINGS.pictureUnreadable.en,
  ]);
  expect(hold.mock.calls).toEqual([[{ width: 3, height: 1, greys: Uint8Array.of(255, 90, 0) }]]);
});
