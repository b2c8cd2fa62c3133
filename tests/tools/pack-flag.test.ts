/** `fangcun --pack`, and the files of packs in the standalone builds. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import * as packApi from '../../assets/scripts/registry/pack-api';
import { readProjectPackFiles } from '../../tools/build/pack-files';
import { parseFlags } from '../../tools/cli/flags';
import { loadPacks } from '../../tools/cli/load-packs';
import { writeFile } from '../../tools/paths';
import { firstBlock, PAD_PNG } from '../support/first-block';
import { encodePng } from '../support/textures';

let folder;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'fangcun 内容包 '))));
afterEach(() => rmSync(folder, { recursive: true }));

function write(files) {
  for (const [path, content] of Object.entries({ 'site/game.js': '', ...files }))
    writeFile(join(folder, path), content as string);
}

function load(files, path = Object.keys(files)[0]) {
  write(files);
  return loadPacks([join(folder, path)], join(folder, 'site'));
}

const withTexture = "export default { name: 'a', textures: { 'a:b': './art/b c.png' } }";

test('the flag may be repeated', () => {
  expect(parseFlags(['--pack', 'a.ts', '--pack=b.js'])).toMatchObject({ packPaths: ['a.ts', 'b.js'] });
});

test('the Chinese page of "Your first block" has the code of the English one', () => {
  expect(firstBlock('docs/first-block.zh.md')).toEqual(firstBlock());
  expect(firstBlock().script).toContain('createGame');
});

test.each([
  ['CommonJS', { 'a.js': "\ufeffmodule.exports = require('fangcun').definePack({ name: 'a' }); // The end" }],
  ['a default export', { 'a.mjs': "export default { name: 'a' }; export const b = { name: 'b' };" }],
  [
    'TypeScript in two files',
    {
      'a.ts': "import { name } from './name.js'; export const A = { name }, BLOCK = { name: 'a:b' };",
      'name.ts': "export const name: string = 'a';",
    },
  ],
  ['a folder', { 'a/a-pack.ts': "export const A = { name: 'a' };", 'a/APack.ts': "import 'cc';" }, 'a'],
] as [string, object, string?][])(
  'the server and the page get the same pack from %s',
  async (...[, files, path]) => {
    const { packs, siteFiles } = await load(files, path);
    const self = { fangcunPacks: [] };
    runInNewContext(String(siteFiles['game.js']), { self });
    expect([...packs, ...self.fangcunPacks.map((run) => run(packApi))].map(({ name }) => name)).toEqual([
      'a',
      'a',
    ]);
  },
);

test('a pack’s files are served from its folder', async () => {
  const { siteFiles } = await load({ 'p/a.js': withTexture, 'p/art/b c.png': PAD_PNG });
  expect(siteFiles['packs/a/art/b c.png']).toEqual(PAD_PNG);
});

test.each([
  ['There is no such file', {}],
  ['It exports no pack', { 'a.js': 'export const n = 1' }],
  ['several packs (a, b)', { 'a.js': "export const a = { name: 'a' }, b = { name: 'b' }" }],
  ['a.js:1:15: ERROR: Unexpected "}"', { 'a.js': 'export default }' }],
  ['Could not resolve "node:fs"', { 'a.js': "export * from 'node:fs'" }],
  ['oops', { 'a.js': "throw new Error('oops')" }],
  ['"blokcs"', { 'a.js': "export default { name: 'a', blokcs: [] }" }],
  ['The pack "a" has a bad "textures.a:b". The file "./art/b c.png" is not in', { 'a.js': withTexture }],
  ['is not a PNG', { 'a.js': withTexture, 'art/b c.png': 'GIF89a' }],
  ['is 20×20 pixels', { 'a.js': withTexture, 'art/b c.png': encodePng(20, { colorType: 0 }, () => [0]) }],
])('a bad pack is refused: %s', async (message, files) => {
  const error = await load(files, 'a.js').catch((thrown) => thrown);
  expect(error.message).toMatch(/^--pack .*a\.js: /);
  expect(error.message).toContain(message);
});

test('a build finds a pack’s files in the folder of its name', () => {
  write({ 'packs/a/x.png': PAD_PNG, 'a/x.png': '', 'examples/b/y.wav': 'RIFF' });
  const packs = [
    { name: 'a', textures: { stone: 'x.png' } },
    { name: 'b', sounds: { door: 'y.wav' } },
    { name: 'c' },
  ];
  expect(readProjectPackFiles(packs, folder)).toEqual({
    'packs/a/x.png': PAD_PNG,
    'packs/b/y.wav': Buffer.from('RIFF'),
  });
});
