import { appendFileSync, cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fromRoot } from '../../tools/paths';

const ATLAS = 'assets/textures/atlas.png';

test('the editor’s build hook passes a baked atlas, and stops at one that was painted since', async () => {
  const root = mkdtempSync(join(tmpdir(), 'fangcun-extension-'));
  try {
    for (const path of ['extensions', ATLAS, 'assets/scripts/baked/atlas-pixels.ts'])
      cpSync(fromRoot(path), join(root, path), { recursive: true });
    const load = (file) => jest.requireActual(join(root, 'extensions/check-atlas', file));
    const hooks = load(load(load('package.json').contributions.builder).configs['*'].hooks);
    await expect(hooks.onBeforeBuild()).resolves.toBeUndefined();
    appendFileSync(join(root, ATLAS), 'painted');
    await expect(hooks.onBeforeBuild()).rejects.toThrow('Run `npm run art`');
  } finally {
    rmSync(root, { recursive: true });
  }
});
