import { spawnSync } from 'node:child_process';
import { linkSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { finish } from '../../assets/scripts/core/finish';
import { readBuild } from '../../assets/bundles/importers/builds';
import { fromRoot } from '../../tools/paths';
import { schem } from '../storage/build-files';

const INPUT = schem(3, [3, 1, 1], ['minecraft:smoker', 'minecraft:air', 'minecraft:glass']);
let folder;
const at = (name) => join(folder, name);
const convert = (...args) =>
  spawnSync(process.execPath, [fromRoot('dist/node/cli.js'), 'convert', ...args], {
    cwd: folder,
    encoding: 'utf8',
  });

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'fangcun-'));
  // The extension is wrong on purpose.
  writeFileSync(at('in.vox'), INPUT);
});
afterEach(() => rmSync(folder, { recursive: true }));

test.each([
  ['vox', ['小 屋.VOX']],
  ['schem', ['out.schem']],
  ['schem', ['out.vox', '--format', 'schem']],
])('writes a %s for %j, and reports its size and stand-ins', (format, args) => {
  const { status, stdout } = convert('in.vox', ...args);
  expect(status).toBe(0);
  expect(stdout).toContain('3 × 1 × 1, 2 blocks');
  expect(stdout).toContain('1  minecraft:smoker → furnace');
  expect(finish(readBuild(readFileSync(at(args[0]))))).toMatchObject({ format, blocks: 2 });
  expect(readdirSync(folder)).toHaveLength(2);
});

test('writes glTF, and prints the share of blocks that keep their looks', () => {
  writeFileSync(at('four.schem'), schem(2, [5, 1, 1], ['stone', 'stone', 'air', 'stone', 'mod:thing']));
  expect(convert('four.schem', 'out.glb').stdout).toContain(
    '75.0% of the blocks keep their form and a near colour',
  );
  expect(readFileSync(at('out.glb')).toString('latin1', 0, 4)).toBe('glTF');
});

test('reports the items that are left out of a chest', () => {
  const chest = { Pos: Int32Array.of(0, 0, 0), Id: 'chest', Items: [{ Slot: 0, id: 'mod:gem', Count: 3 }] };
  writeFileSync(at('chest.schem'), schem(2, [1, 1, 1], ['chest'], [chest]));
  expect(convert('chest.schem', 'out.schem').stdout).toMatch(
    /%\)\.\nItems left out of containers:\n +3 {2}mod:gem\n$/,
  );
});

test.each([
  [['in.vox'], 'needs two files'],
  [['in.vox', 'out.obj'], 'not end in .vox, .schem or .glb'],
  [['in.vox', 'out.vox', '--format', 'obj'], '--format must be vox, schem or glb'],
  [['missing', 'out.vox'], 'Cannot read missing. There is no such file'],
  [['half', 'old.vox'], 'Cannot read half. That file is cut short.'],
  [['folder.vox', 'out.vox'], 'It is not a file.'],
  [['in.vox', 'folder.vox'], 'It is not a file.'],
  [['in.vox', 'missing/out.vox'], 'Cannot write missing/out.vox. There is no such file'],
  [['in.vox', './in.vox'], 'It is the file being read.'],
  [['in.vox', 'link.vox'], 'It is the file being read.'],
])('refuses %j and changes nothing', (args, message) => {
  writeFileSync(at('half'), INPUT.subarray(0, 40));
  writeFileSync(at('old.vox'), 'old');
  mkdirSync(at('folder.vox'));
  linkSync(at('in.vox'), at('link.vox'));
  const before = readdirSync(folder);
  expect(convert(...args)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(message) });
  expect(readdirSync(folder)).toEqual(before);
  expect([readFileSync(at('in.vox')), readFileSync(at('old.vox'), 'utf8')]).toEqual([INPUT, 'old']);
});
