/** The project's ESLint configuration, run once over a small project in which each file tries one thing. */
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import { fromRoot, writeFile } from '../../tools/paths';

const pathOf = (name) => (/^(packs|bundles)\//.test(name) ? `assets/${name}` : `assets/scripts/${name}`);

/** Each row is a file, a file that it imports a type from, and the words that refuse that, or null. */
const IMPORTS = [
  ['sim/a', 'storage/x', null],
  ['sim/deep/er/a', 'voxel/x', null],
  ['client/a', 'sim/x', null],
  ['ui/a', 'protocol/x', null],
  ['ui/b', 'sim/x', 'ui never imports sim'],
  ['sim/b', 'render/x', 'sim may not import render'],
  ['sim/c', 'ui/x', 'sim may not import ui'],
  ['sim/deep/er/d', 'client/x', 'sim may not import client'],
  ['storage/a', 'render/x', 'storage may not import render'],
  ['storage/b', 'ui/x', 'storage may not import ui'],
  ['storage/c', 'client/x', 'storage may not import client'],
  ['core/a', 'voxel/x', 'core may not import voxel'],
  ['platform/a', 'ports/x', null],
  ['platform/b', 'client/x', 'platform imports only ports'],
  ['unlisted/a', 'core/x', 'import-order.mjs lists'],
  ['client/b', '../../hosts/x', 'only what is under assets'],
  ['components/packs/load-packs', 'packs/game-packs', null],
  ['../../hosts/a', 'packs/game-packs', null],
  ['components/Other', 'packs/game-packs', 'imports no pack'],
  ['sim/e', 'packs/base/x', 'imports no pack'],
  ['packs/game-packs', 'packs/base/x', null],
  ['packs/base/deep/a', 'packs/base/x', null],
  ['packs/base/b', 'registry/pack-api', null],
  ['packs/base/c', 'registry/x', 'only registry/pack-api and its own files'],
  ['packs/other/a', 'packs/base/x', 'only registry/pack-api and its own files'],
  ['bundles/one/a', 'bundles/one/x', null],
  ['bundles/one/b', 'storage/x', null],
  ['bundles/one/c', 'platform/x', 'neither platform nor components'],
  ['bundles/one/d', 'packs/base/x', 'imports no pack'],
  ['bundles/two/a', 'bundles/one/x', 'loaded on demand'],
  ['client/c', 'bundles/one/x', 'loaded on demand'],
  ['../examples/one/a', 'components/world/VoxelWorld', null],
  ['../examples/one/b', 'registry/pack-api', null],
  ['../examples/one/c', 'client/x', 'An example imports only'],
  ['../examples/one/d', 'components/host/x', 'An example imports only'],
  ['../examples/two/a', '../examples/one/x', 'An example imports only'],
  ['components/Third', '../examples/one/x', 'imports no example'],
  ['render/first', 'render/second', 'render/second.ts → assets/scripts/render/third.ts'],
  ['render/second', 'render/third', 'makes a cycle'],
  ['render/third', 'render/first', 'makes a cycle'],
  ['render/bystander', 'render/first', null],
  ['../../server/a', 'sim/x', null],
  ['../../server/b', 'packs/game-packs', null],
  ['../../server/c', 'render/x', 'no screen'],
  ['../../server/d', 'ui/x', 'no screen'],
  ['../../server/e', 'client/x', 'no screen'],
  ['sim/f', 'ports/platform', 'leads to a clock'],
  ['sim/g', 'core/scheduler', 'leads to a clock'],
];

const UNREPEATABLE = [
  ['Math.sin(1)', "'Math.sin' is restricted"],
  ['Math.hypot(1, 2)', "'Math.hypot' is restricted"],
  ['Math.random()', "'Math.random' is restricted"],
  ['1.5 ** 3', 'last bits of **'],
  ['Date.now()', 'host’s globals'],
  ['performance.now()', 'host’s globals'],
];

/** Each row is a file, its text, and the words that refuse it, or null. */
const SOURCES = [
  ...['sim', 'protocol', 'registry', 'worldgen', 'voxel', 'packs/base'].flatMap((folder) =>
    UNREPEATABLE.map(([code, words], i) => [`${folder}/sum-${i}`, `export const x = ${code};`, words]),
  ),
  ['sim/unpacked', 'export const { cos } = Math;', "'Math.cos' is restricted"],
  ['sim/raised', 'export let x = 3; x **= 2;', 'last bits of **'],
  ['sim/exact', 'export const x = Math.sqrt(Math.floor(Math.PI));', null],
  ['sim/newer', 'export const x = 1 satisfies number;', 'editor’s compiler'],
  ['sim/passed-on', "export type { X } from '../render/x';", 'sim may not import render'],
  ['sim/late', "export const x = import('../render/x');", 'sim may not import render'],
  ['render/wave', 'export const x = Math.sin(Math.random()) ** 2;', null],
  ['render/cocos', "export { Node } from 'cc';", 'Only components'],
  ['sim/cocos', "export { Node } from 'cc';", 'Only components'],
  ['components/cocos', "export { Node } from 'cc';", null],
  ['client/clock', 'export const x = Date.now();', 'host’s globals'],
  ['platform/clock', 'export const x = Date.now();', null],
];

let root;
let results;
const fileOf = (name) => join(root, `${pathOf(name)}.ts`);

beforeAll(() => {
  root = realpathSync(mkdtempSync(join(tmpdir(), 'fangcun-lint-')));
  for (const path of ['eslint.config.mjs', 'tsconfig.json', 'tools/tsconfig.json', 'tools/lint'])
    cpSync(fromRoot(path), join(root, path), { recursive: true });
  symlinkSync(fromRoot('node_modules'), join(root, 'node_modules'), 'junction');
  for (const name of ['../../tools/x', ...IMPORTS.map(([, target]) => target)])
    writeFile(fileOf(name), 'export type X = 1;');
  for (const [name, target] of IMPORTS) {
    const path = posix.relative(posix.dirname(pathOf(name)), pathOf(target));
    writeFile(fileOf(name), `import type { X as Y } from './${path}'; export type X = Y[];`);
  }
  for (const [name, text] of SOURCES) writeFile(fileOf(name), text);
  const eslint = join(dirname(require.resolve('eslint/package.json')), 'bin/eslint.js');
  const { stdout, stderr } = spawnSync(
    process.execPath,
    [eslint, '--format', 'json', 'assets', 'hosts', 'server'],
    {
      cwd: root,
      encoding: 'utf8',
    },
  );
  if (!stdout) throw new Error(stderr);
  results = JSON.parse(stdout);
}, 300000);
afterAll(() => rmSync(root, { recursive: true }));

function expectVerdict(name, _, words) {
  const { messages } = results.find(({ filePath }) => filePath === fileOf(name));
  expect(messages.map(({ message }) => message)).toEqual(words ? [expect.stringContaining(words)] : []);
}

test.each(IMPORTS)('%s importing %s: %s', expectVerdict);

test.each(SOURCES)('%s holding `%s`: %s', expectVerdict);
