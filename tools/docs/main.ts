/** Writes the API reference into docs/, or into the folder that is its one argument. */
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { fromRoot, runTool, writeFile } from '../paths';
import { renderApiPages } from './api-pages';

runTool(async () => {
  const folder = process.argv[2] ?? fromRoot('docs');
  const style = await resolveConfig(fromRoot('docs/api.md'));
  for (const [file, text] of renderApiPages())
    writeFile(join(folder, file), await format(text, { ...style, parser: 'markdown' }));
});
