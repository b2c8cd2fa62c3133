import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkWeChatPackage, SIZE_LIMIT, TOTAL_LIMIT } from '../../tools/build/wechat-check';
import { writeFile } from '../../tools/paths';

const SOUND = {
  'game.js': "require('./lib/a'); const text = 'eval(1)';",
  'lib/a.js': '',
  'game.json':
    '{ "workers": { "path": "workers", "isSubpackage": true }, "subpackages": [{ "name": "late", "root": "late/" }] }',
  'late/game.js': "require('../lib/a');",
  'project.config.json': '{}',
  'workers/jobs.js': '',
};

function check(changes) {
  const folder = mkdtempSync(join(tmpdir(), 'fangcun-package-'));
  for (const [file, text] of Object.entries<string>({ ...SOUND, ...changes }))
    if (text !== null) writeFile(join(folder, file), text);
  const { problems } = checkWeChatPackage(folder);
  rmSync(folder, { recursive: true });
  return problems;
}

test('a sound package passes', () => expect(check({})).toEqual([]));

test('a subpackage does not count against the main package', () =>
  expect(check({ 'late/big.bin': 'x'.repeat(SIZE_LIMIT) })).toEqual([]));

test('nor does the worker, if it is one', () => {
  const big = { 'workers/jobs.js': `//${'x'.repeat(SIZE_LIMIT)}` };
  const inMain = { 'game.json': SOUND['game.json'].replace('true', 'false') };
  expect([check(big), check({ ...big, ...inMain })]).toEqual([
    [],
    [expect.stringContaining('over the limit')],
  ]);
});

test.each([
  ['over the limit', { 'big.bin': 'x'.repeat(SIZE_LIMIT) }],
  ['With its subpackages', { 'late/big.bin': 'x'.repeat(TOTAL_LIMIT) }],
  ['late/game.js is missing', { 'late/game.js': null }],
  ['in the subpackage late', { 'lib/a.js': "require('../late/game')" }],
  ['of a type', { 'sky.webp': '' }],
  ['of a type', { 'workers/data.json': '{}' }],
  ['game.js is missing', { 'game.js': null }],
  ['workers/ is missing', { 'workers/jobs.js': null }],
  ['not in the package', { 'lib/a.js': "require('fs')" }],
  ['not plain text', { 'lib/a.js': 'require(name)' }],
  ['outside the worker', { 'workers/jobs.js': "require('../lib/a.js')" }],
  ['uses eval', { 'lib/a.js': "(0, eval)('1')" }],
  ['uses eval', { 'lib/a.js': "globalThis['eval']('1')" }],
  ['Function from text', { 'lib/a.js': "new Function('return 1')" }],
  ['syntax that phones', { 'lib/a.js': 'class A { static {} }' }],
])('it fails with "%s"', (problem, changes) =>
  expect(check(changes)).toEqual([expect.stringContaining(problem)]),
);
