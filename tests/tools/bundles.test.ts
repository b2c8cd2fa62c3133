import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { BUNDLE_NAMES } from '../../assets/scripts/ports/bundles';
import { splitForPhones } from '../../tools/build/split';
import { ROOT, writeFile } from '../../tools/paths';
import { findImportsIntoBundles, listBundles } from '../../tools/project/bundles';
import { ENGINE_ALLOWANCE, findSizeProblems, measurePackages } from '../../tools/project/main-package';

const MEGABYTE = 1024 * 1024;
const bundles = listBundles(ROOT);
const [inExample, inImporters] = ['example', 'importers'].map(
  (wanted) => `${bundles.find(({ name }) => name === wanted).url}a.ts`,
);
const inMain = inExample.replace('bundles/example', 'scripts');

let folder;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'fangcun-bundles-'))));
afterEach(() => rmSync(folder, { recursive: true }));

describe('the standalone build', () => {
  const IMPORT = "import step, { count } from '../../scripts/counter';";
  const SOURCES = {
    'host.ts': "import step from './assets/scripts/counter'; step();",
    'assets/scripts/counter.ts': 'export let count = 0; export default () => count++;',
    ...Object.fromEntries(
      BUNDLE_NAMES.map((name) => [
        `assets/bundles/${name}/${name}-bundle.ts`,
        `${IMPORT} step(); scope.counts.push(count);`,
      ]),
    ),
  };
  const split = (changes = {}) => {
    for (const [file, text] of Object.entries({ ...SOURCES, ...changes }))
      writeFile(join(folder, file), text);
    return splitForPhones('host.ts', 'scope', folder);
  };

  test('runs a bundle only when it is loaded, on the main script’s own module state', async () => {
    const { main, bundles: scripts } = await split();
    const scope = { counts: [] };
    runInNewContext(main, { scope });
    expect(scope.counts).toEqual([]);
    for (const code of scripts.values()) runInNewContext(code, { scope });
    expect(scope.counts).toEqual(BUNDLE_NAMES.map((_, i) => i + 2));
  });

  test('keeps strict mode, which iOS’s high-performance mode needs', async () => {
    const { main, bundles: scripts } = await split();
    for (const code of [main, ...scripts.values()]) expect(code).toMatch(/^"use strict"/);
  });

  test.each([
    ['host.ts', './assets/bundles/example/example-bundle'],
    ['assets/bundles/importers/importers-bundle.ts', '../example/example-bundle'],
  ])('fails if %s imports %s', (file, path) =>
    expect(split({ [file]: `import '${path}';` })).rejects.toThrow(/from outside: .*example-bundle/),
  );
});

describe('the project’s check', () => {
  test.each([
    [inMain, inExample, 1],
    [inImporters, inExample, 1],
    [inExample, inExample.replace('a.ts', 'b.ts'), 0],
    [inExample, inMain, 0],
  ])('lets only a bundle import its own scripts (%#)', (id, target, count) =>
    expect(findImportsIntoBundles({ imports: new Map([[id, [target]]]) }, bundles)).toHaveLength(count),
  );

  const measure = (id, bytes) => {
    const modules = new Map([[id, `say("${'x'.repeat(bytes)}");`]]);
    return measurePackages(ROOT, { entries: [], imports: new Map(), modules }, folder);
  };

  test('counts a main script against the main package, and leaves out a subpackage’s', () => {
    expect(findSizeProblems(measure(inMain, 2 * MEGABYTE))).toEqual([expect.stringContaining('its budget')]);
    const sizes = measure(inExample, 5 * MEGABYTE);
    expect(findSizeProblems(sizes)).toEqual([]);
    expect(sizes.subpackages.example).toBeGreaterThan(5 * MEGABYTE);
  });

  test('counts the engine, as built if that is more than is allowed for it', () => {
    expect(measure(inMain, 0).engine).toBe(ENGINE_ALLOWANCE);
    writeFile(join(folder, 'wechatgame/cocos-js/cc.js'), 'x'.repeat(3 * MEGABYTE));
    expect(findSizeProblems(measure(inMain, MEGABYTE))).toEqual([expect.stringContaining("WeChat's limit")]);
  });
});
