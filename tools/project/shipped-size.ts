import { transformSync } from 'esbuild';
import { statSync } from 'node:fs';
import { listTree } from '../paths';
import { mainAssets, readAssetFiles, type AssetFile } from './asset-graph';
import type { CompiledScripts } from './compile';

/** The project's share of a release build for WeChat, in bytes. The engine is not counted. */
export function measureShipped(
  root: string,
  { modules }: Omit<CompiledScripts, 'imports'>,
): { scripts: number; others: number } {
  // A release build minifies, with `mangleProperties` off. It names modules by file, not by where they were built.
  const source = [...modules.values()].join('\n').replace(/"file:\/\/[^"]*\//g, '"./');
  const { code } = transformSync(source, { minify: true, charset: 'utf8', legalComments: 'inline' });
  // The template holds the worker.
  const template = `${root}/build-templates/wechatgame`;
  const copied = listTree(template).files.reduce(
    (sum, file) => sum + statSync(`${template}/${file}`).size,
    0,
  );
  return {
    scripts: Buffer.byteLength(code),
    others: copied + measureAssets(mainAssets(readAssetFiles(root))),
  };
}

export function measureAssets(assets: readonly AssetFile[]): number {
  return assets.reduce((sum, { content }) => sum + content.length, 0);
}
