import { transformSync } from 'esbuild';
import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { allSubpackages, type GameJson, subpackageOf } from '../build/subpackages';
import { listTree, readJson } from '../paths';
import { mainAssets, readAssetFiles, type AssetFile } from './asset-graph';
import type { LinkedScripts } from './link';

/** A build registers each module under the name of its file, and ends with one that imports all the project's. */
function joinModules({ entries, modules }: LinkedScripts): string {
  const named = [...modules].map(([id, code]) =>
    code.replace('System.register(', () => `System.register("chunks:///_virtual/${basename(id)}", `),
  );
  const own = entries.filter((id) => modules.has(id));
  if (own.length > 0)
    named.push(`System.register(${JSON.stringify(own)}, [${own.map(() => 'null').join()}]);`);
  return named.join('\n').replace(/"file:\/\/[^"]*\//g, '"./');
}

/** The project's share of a release build for WeChat, in bytes. The engine is not counted. */
export function measureShipped(root: string, linked: LinkedScripts): { scripts: number; others: number } {
  // A release build minifies, with `mangleProperties` off.
  const { code } = transformSync(joinModules(linked), {
    minify: true,
    charset: 'utf8',
    legalComments: 'inline',
  });
  return {
    scripts: Buffer.byteLength(code),
    others: measureTemplate(root) + measureAssets(mainAssets(readAssetFiles(root))),
  };
}

/** The files that the editor copies into a build: those of the main package, or of the subpackage that is named. */
export function measureTemplate(root: string, subpackage?: string): number {
  const template = `${root}/build-templates/wechatgame`;
  const subpackages = allSubpackages(readJson<GameJson>(`${template}/game.json`));
  return listTree(template)
    .files.filter((file) => subpackageOf(file, subpackages)?.name === subpackage)
    .reduce((sum, file) => sum + statSync(`${template}/${file}`).size, 0);
}

export function measureAssets(assets: readonly AssetFile[]): number {
  return assets.reduce((sum, { content }) => sum + content.length, 0);
}
