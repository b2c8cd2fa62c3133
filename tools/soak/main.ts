/** `npm run soak`. It is bundled as the server is, since that finds its threads beside its own file. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { bundleServer } from '../build/server';
import { fromRoot, runTool } from '../paths';

runTool(async () => {
  // Only there can the bundle find the database's library.
  const folder = mkdtempSync(fromRoot('node_modules/.soak-'));
  try {
    await bundleServer(folder, 'tools/soak/run.ts');
    const command = [join(folder, 'index.js'), ...process.argv.slice(2)];
    process.exitCode = spawnSync(process.execPath, command, { stdio: 'inherit' }).status ?? 1;
  } finally {
    rmSync(folder, { recursive: true });
  }
});
