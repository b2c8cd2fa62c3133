/** A working copy has what was baked before, which hides a baker that imports its own output. */
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fromRoot } from '../../tools/paths';

const BAKED = 'assets/scripts/baked';

test('baking needs nothing that is baked', () => {
  const folder = mkdtempSync(join(tmpdir(), 'fangcun 方寸 '));
  try {
    const filter = (path) => !path.endsWith('baked') && !path.endsWith('node_modules');
    for (const path of [
      'assets',
      'extensions',
      'hosts',
      'server',
      'tools',
      'LICENSE',
      'package.json',
      'tsconfig.json',
    ])
      cpSync(fromRoot(path), join(folder, path), { recursive: true, filter });
    symlinkSync(fromRoot('node_modules'), join(folder, 'node_modules'), 'junction');
    const baker = [require.resolve('tsx/cli'), 'tools/bake/main.ts'];
    const run = spawnSync(process.execPath, baker, { cwd: folder, encoding: 'utf8', timeout: 100000 });
    expect(run).toMatchObject({ stderr: '', status: 0 });
    for (const name of ['tiles.ts', 'glyphs.ts'])
      expect(readFileSync(join(folder, BAKED, name), 'utf8')).toBe(
        readFileSync(fromRoot(BAKED, name), 'utf8'),
      );
  } finally {
    rmSync(folder, { recursive: true });
  }
});
