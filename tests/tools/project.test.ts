import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fromRoot, writeFile } from '../../tools/paths';
import { findExampleProblems } from '../../tools/project/bundles';
import { findProblems } from '../../tools/project/checks';
import { compileScripts } from '../../tools/project/compile';
import { compressUuid, readMeta } from '../../tools/project/metas';
import { ModuleCache } from '../../tools/project/module-cache';
import { measureShipped } from '../../tools/project/shipped-size';

const COPIED = ['assets', 'settings', 'build-configs', 'build-templates', 'project.json', 'package.json'];

let root;
const changed = new Set<string>();
const copy = (path) => cpSync(fromRoot(path), join(root, path), { recursive: true });

/** The tests share one copy of the project, so whatever one changes is put back after it. */
function toChange(path) {
  changed.add(path);
  return join(root, path);
}

const edit = (path, from, to) =>
  writeFileSync(toChange(path), readFileSync(join(root, path), 'utf8').replace(from, to));

beforeAll(() => {
  root = mkdtempSync(join(tmpdir(), 'fangcun-project-'));
  COPIED.forEach(copy);
});
afterEach(() => {
  for (const path of changed) {
    rmSync(join(root, path), { recursive: true, force: true });
    if (COPIED.includes(path.split('/')[0]) && existsSync(fromRoot(path))) copy(path);
  }
  changed.clear();
});
afterAll(() => rmSync(root, { recursive: true }));

test('a uuid is compressed as the editor does it', () => {
  expect(compressUuid('12345678-9abc-4def-8123-456789abcdef')).toBe('12345Z4mrxN74EjRWeJq83v');
});

test('the project is whole', () => expect(findProblems(root)).toEqual([]));

test.each([
  ['has no .meta', () => writeFileSync(toChange('assets/scripts/new.ts'), '')],
  ['has no asset', () => rmSync(toChange('assets/textures/atlas.png'))],
  ['same uuid', () => cpSync(join(root, 'assets/scenes.meta'), toChange('assets/scripts.meta'))],
  [
    'No script has the id',
    () => edit('assets/scripts/components/Hotbar.ts.meta', /"uuid": ".{8}/, '"uuid": "00000000'),
  ],
  ['which it lacks', () => edit('assets/scenes/main.scene', '"__id__": 3', '"__id__": 333')],
  [
    'legacy pipeline',
    () => edit('settings/v2/packages/engine.json', '"pipeline": "legacy', '"pipeline": "custom'),
  ],
  ['does not open the scene', () => edit('settings/v2/packages/scene.json', 'scene": "', 'scene": "0')],
  ['template disagree', () => edit('build-templates/wechatgame/game.json', 'landscape', 'portrait')],
  ['make it a bundle', () => edit('assets/bundles/example.meta', '"isBundle": true', '"isBundle": false')],
  ['example a subpackage', () => edit('assets/bundles/example.meta', 'auto_', 'other_')],
  ['importers a subpackage', () => edit('settings/v2/packages/builder.json', 'subpackage', 'merge_dep')],
  [
    'Coin.prefab: No script has',
    () => edit('assets/scripts/components/world/VoxelBody.ts.meta', /"uuid": ".{8}/, '"uuid": "00000000'),
  ],
  ['neither in the project', () => edit('assets/examples/treasure/treasure.scene', '@f9941', '@00000')],
  [
    'Its id is not the uuid',
    () => edit('assets/examples/moon/moon.scene.meta', /"uuid": ".{8}/, '"uuid": "00000000'),
  ],
  [
    'until the bundle moon is loaded',
    () =>
      edit(
        'assets/scenes/main.scene',
        '"_targetTexture": null',
        `"_targetTexture": { "__uuid__": "${readMeta('examples/moon/ore.png').uuid}" }`,
      ),
  ],
  [
    'does not start in the main scene',
    () =>
      edit(
        'build-configs/wechatgame.json',
        readMeta('scenes/main.scene').uuid,
        readMeta('examples/moon/moon.scene').uuid,
      ),
  ],
])('the check finds "%s"', (problem, invalidate) => {
  invalidate();
  expect(findProblems(root)).toContainEqual(expect.stringContaining(problem));
});

test('an example may add neither a file nor a library to the main package', () => {
  const [game, example] = ['scripts/a.ts', 'examples/moon/a.ts'].map(
    (path) => pathToFileURL(join(root, 'assets', path)).href,
  );
  const check = (ofGame) =>
    findExampleProblems(root, {
      entries: [game, example],
      imports: new Map([
        [game, ofGame],
        [example, [game, 'library']],
        ['library', []],
      ]),
    });
  expect(check(['library'])).toEqual([]);
  expect(check([])).toEqual([expect.stringContaining('Only an example imports library')]);
  edit('assets/examples/moon.meta', '"isBundle": true', '"isBundle": false');
  expect(check(['library'])).toContain(
    'assets/examples/moon/ore.png must be in a bundle that is a subpackage on WeChat.',
  );
});

test('the compile gate rejects what the editor would', () => {
  symlinkSync(fromRoot('node_modules'), toChange('node_modules'), 'junction');
  // The other scripts would only be compiled for nothing.
  for (const folder of ['bundles', 'examples', 'packs'])
    rmSync(toChange(`assets/${folder}`), { recursive: true });
  edit('assets/scripts/baked/atlas-pixels.ts', /^/, "export { TILES } from './tiles.js';\n");
  expect(() => compileScripts(root, toChange('cache'))).toThrow(/rejects .*atlas-pixels/);
});

describe('code that only the editor’s older Babel rejects', () => {
  // It trips over the called function's type, which is still there only if that function comes later.
  const LOOP = `export function f(a) { for (const x of a ? g() : [1]) a.push(x); }
    function g(): number[] { return []; }`;
  const compileOnly = (source) => {
    rmSync(toChange('assets'), { recursive: true });
    writeFile(join(root, 'assets/main.ts'), source);
    cpSync(fromRoot('assets/scripts/components/Hotbar.ts.meta'), join(root, 'assets/main.ts.meta'));
    return compileScripts(root, toChange('cache'));
  };

  test('fails the gate in a script, and passes once the choice is gone', () => {
    expect(() => compileOnly(LOOP)).toThrow(/rejects .*main\.ts/);
    expect(compileOnly(LOOP.replace('a ? g() : [1]', 'g()')).entries).toHaveLength(1);
  });

  test('fails the gate in a library', () => {
    writeFile(join(toChange('node_modules'), 'letters/package.json'), '{ "exports": "./index.mjs" }');
    // Unicode gained this script after that Babel was released.
    writeFile(join(toChange('node_modules'), 'letters/index.mjs'), 'export const f = /\\p{Script=Garay}/u;');
    expect(() => compileOnly("export { f } from 'letters';")).toThrow(/rejects .*letters\/index\.mjs/);
  });
});

test('a module is compiled again when its text or uuid changes, or an import is gone', () => {
  const [id, imported] = ['project.json', 'package.json'].map((file) => pathToFileURL(join(root, file)).href);
  let runs = 0;
  const get = (uuid) =>
    new ModuleCache(toChange('cache')).get(id, uuid, () => ({ code: `run ${++runs}`, imports: [imported] }))
      .code;
  expect([get('a'), get('a'), get('b')]).toEqual(['run 1', 'run 1', 'run 2']);
  edit('project.json', '{', '{ ');
  expect([get('b'), get('b')]).toEqual(['run 3', 'run 3']);
  rmSync(toChange('package.json'));
  expect(get('b')).toBe('run 4');
});

test('the shipped size counts minified scripts and the template, but not the worker’s subpackage', () => {
  const measure = (code) => measureShipped(root, { entries: [], modules: new Map([['a', code]]) });
  const before = measure('// A remark\nsay( "hello" );');
  expect(before.scripts).toBe('say("hello");\n'.length);
  edit('build-templates/wechatgame/licences.txt', /^/, '12345');
  edit('build-templates/wechatgame/workers/jobs.js', /^/, '123');
  expect(measure('').others).toBe(before.others + 5);
  // A picture counts once the scene refers to it.
  const [scene, atlas] = ['scenes/main.scene', 'textures/atlas.png'].map((path) => `assets/${path}`);
  edit(
    scene,
    '"_targetTexture": null',
    `"_targetTexture": { "__uuid__": "${readMeta('textures/atlas.png').uuid}" }`,
  );
  expect(measure('').others).toBeGreaterThan(before.others + readFileSync(join(root, atlas)).length);
});
