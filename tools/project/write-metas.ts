/** For work without the editor: gives each new asset a .meta, and removes those whose asset has gone. */
import { randomUUID } from 'node:crypto';
import { readFileSync, rmSync } from 'node:fs';
import { fromRoot, runTool, writeFile } from '../paths';
import { createMeta, listAssets } from './metas';

runTool(() => {
  const { assets, metas } = listAssets();
  for (const asset of assets.filter(({ path }) => !metas.includes(`${path}.meta`))) {
    const content = asset.kind === '/' ? Buffer.alloc(0) : readFileSync(fromRoot('assets', asset.path));
    writeFile(
      fromRoot('assets', `${asset.path}.meta`),
      `${JSON.stringify(createMeta(asset, randomUUID(), content), null, 2)}\n`,
    );
    console.log(`Wrote assets/${asset.path}.meta`);
  }
  for (const meta of metas.filter((path) => !assets.some((asset) => `${asset.path}.meta` === path))) {
    rmSync(fromRoot('assets', meta));
    console.log(`Removed assets/${meta}`);
  }
});
