import { GAME_PACKS } from '../../assets/packs/game-packs';
import { loadPackMedia } from '../../assets/scripts/client/pack-media';
import { Content } from '../../assets/scripts/registry/content';
import { Font } from '../../assets/scripts/ui/drawing/font';
import { Painter } from '../../assets/scripts/ui/drawing/painter';
import { play, TestPlatform } from '../support/sessions';
import { texture } from '../support/textures';

const label = { en: 'Drum', zh: '鼓' };
const drum = (fields = {}) => ({
  name: 'drums:drum',
  label,
  hardness: 1,
  tiles: { side: 'drums:skin' },
  ...fields,
});
const DRUMS = {
  name: 'drums',
  textures: { 'drums:skin': '16.png', stone: '32.png' },
  sounds: { 'drums:boom': 'boom.wav', door: 'creak.mp3' },
  blocks: [drum({ noise: 'drums:boom' })],
};

/** A picture is as large as its name says, and a sound has a byte for each letter of its name. */
const FILES = {
  readPicture: (_, file, reply) =>
    reply(
      null,
      texture(parseInt(file), () => [9, 9, 9, 255]),
    ),
  readBytes: (_, file, reply) => reply(null, new ArrayBuffer(file.length)),
};

function load(packs, files = FILES) {
  const replies = [];
  loadPackMedia([...GAME_PACKS, ...packs], files, (error, media) => replies.push(error?.message ?? media));
  return replies;
}

test('with no files to read, the reply comes at once', () => {
  expect(load([], null)).toEqual([{ textures: new Map(), sounds: new Map() }]);
});

test('it waits for every file, and a later pack’s replaces an earlier one’s', () => {
  const waiting = [];
  const slow = {
    ...FILES,
    readBytes: (...args) => waiting.push(() => FILES.readBytes(...(args as [0, 0, 0]))),
  };
  const replies = load([DRUMS, { name: 'fine', textures: { 'drums:skin': '32.png' } }], slow);
  waiting.pop()();
  expect(replies).toEqual([]);
  waiting.pop()();
  expect(replies.map(({ textures, sounds }) => [textures.get('drums:skin').width, sounds.size])).toEqual([
    [32, 2],
  ]);
});

test('a bad file is refused once, with the pack, the field and the cause', () => {
  expect(load([{ ...DRUMS, textures: { 'drums:skin': '24.png', stone: '64.png' } }])).toEqual([
    'The pack "drums" has a bad "textures.drums:skin". The file "24.png" is 24×24 pixels, but must be 16×16 or 32×32.',
  ]);
  expect(load([DRUMS], { ...FILES, readBytes: (_, __, reply) => reply(new Error('it is gone.')) })).toEqual([
    'The pack "drums" has a bad "sounds.drums:boom". The file "boom.wav" cannot be read: it is gone.',
  ]);
});

test.each([
  [/textures.*Expected a \.png file but received "a.jpg"/, { textures: { 'drums:skin': 'a.jpg' } }],
  [/textures.*inside the pack's folder/, { textures: { 'drums:skin': 'art/../../a.png' } }],
  [/textures.*no texture named "stoen"/, { textures: { stoen: 'a.png' } }],
  [/"textures".*"other:skin"/, { textures: { ...DRUMS.textures, 'other:skin': 'a.png' } }],
  [/sounds.*\.mp3 or \.wav file/, { sounds: { 'drums:boom': 'a.ogg' } }],
  [/"tiles" in the block "drums:drum".*"drums:skin"/, { textures: {} }],
  [/"icon" in the block "drums:drum".*"drums:icon"/, { blocks: [drum({ icon: 'drums:icon' })] }],
  [/"noise" in the block "drums:drum".*"drums:boom"/, { sounds: {} }],
])('a pack is refused with %s', (message, fields) => {
  // A name that an earlier game registered must not pass for that reason.
  expect(new Content([...GAME_PACKS, DRUMS] as never).packNames).toContain('drums');
  const register = () => new Content([...GAME_PACKS, { ...DRUMS, ...fields }] as never);
  expect(register).toThrow(message);
  expect(register).toThrow('"drums"');
});

test('files are played for a block’s noise and in place of the game’s own, and none are needed', async () => {
  const heard = async (media) => {
    const sounds = [];
    const speaker = { addFile: jest.fn(), loop: jest.fn(), play: (sound) => sounds.push(sound) };
    const { session, game } = await play(
      { packs: [DRUMS], media },
      Object.assign(new TestPlatform(), { speaker }),
    );
    game.setBlock(0, 64, -2, 'drums:drum');
    sounds.length = 0;
    session.sounds.placed(session.clientWorld.world.getBlock(0, 64, -2));
    session.sounds.heard('door', 1);
    return sounds.map((sound) => (sound instanceof Float32Array ? 'synthesised' : sound.byteLength));
  };
  expect(await heard(load([DRUMS])[0])).toEqual(['boom.wav'.length, 'creak.mp3'.length]);
  expect(await heard(undefined)).toEqual(['synthesised']);
});

test('words in any letters are wrapped, even with no spaces among them', () => {
  const painter = new Painter('panels', new Font());
  const width = painter.textWidth('?????');
  expect(painter.wrap('ばねのブロックです', width)).toEqual(['ばねのブロ', 'ックです']);
  expect(painter.wrap('a\r\nb c', width)).toEqual(['a', 'b c']);
});
