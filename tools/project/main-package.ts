/** Weighs the main package of a Cocos build for WeChat. */
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { listTree } from '../paths';
import { bundleAssets, readAssetFiles } from './asset-graph';
import { bundleOf, listBundles, type AssetBundle } from './bundles';
import type { LinkedScripts } from './link';
import { measureAssets, measureShipped, measureTemplate } from './shipped-size';

const MEGABYTE = 1024 * 1024;
/** WeChat's limit. */
const MAIN_LIMIT = 4 * MEGABYTE;
/** The project's own budget for its share of that. */
const PROJECT_LIMIT = 2 * MEGABYTE;
/** For the engine with the project's modules, its adapters and the editor's launcher. */
export const ENGINE_ALLOWANCE = Math.round(1.7 * MEGABYTE);

/** In bytes. */
export interface PackageSizes {
  readonly engine: number;
  readonly scripts: number;
  readonly others: number;
  readonly subpackages: Readonly<Record<string, number>>;
}

const kilobytes = (bytes: number): string => `${Math.round(bytes / 1024)} KB`;

/** A built engine counts only if it is the larger, so that having none at hand never fails a project. */
function measureEngine(engineFolder: string): number {
  const folder = join(engineFolder, 'wechatgame');
  const files = existsSync(folder) ? listTree(folder).files : [];
  const built = files
    .filter((file) => /^(cocos-js\/|(web|engine)-adapter\.js$)/.test(file))
    .reduce((sum, file) => sum + statSync(join(folder, file)).size, 0);
  return Math.max(built, ENGINE_ALLOWANCE);
}

export function measurePackages(root: string, linked: LinkedScripts, engineFolder: string): PackageSizes {
  const subpackages = listBundles(root).filter(({ isSubpackage }) => isSubpackage);
  const measure = (bundle?: AssetBundle): { scripts: number; others: number } => {
    const modules = new Map([...linked.modules].filter(([id]) => bundleOf(id, subpackages) === bundle));
    return measureShipped(root, { ...linked, modules });
  };
  const files = readAssetFiles(root);
  return {
    ...measure(),
    engine: measureEngine(engineFolder),
    subpackages: Object.fromEntries([
      ...subpackages.map((bundle): [string, number] => [
        bundle.name,
        measure(bundle).scripts + measureAssets(bundleAssets(bundle.folder, files)),
      ]),
      ['workers', measureTemplate(root, 'workers')],
    ]),
  };
}

export function describeSizes({ engine, scripts, others, subpackages }: PackageSizes): string {
  const apart = Object.entries(subpackages).map(([name, bytes]) => `${name} ${kilobytes(bytes)}`);
  return `WeChat's main package is ${kilobytes(engine + scripts + others)}: ${kilobytes(engine)} for the engine, \
${kilobytes(scripts)} of minified scripts and ${kilobytes(others)} of scene, settings and licences. \
Subpackages: ${apart.join(', ')}.`;
}

export function findSizeProblems({ engine, scripts, others }: PackageSizes): string[] {
  const problems: string[] = [];
  if (engine + scripts + others > MAIN_LIMIT)
    problems.push(`The main package is over WeChat's limit of ${kilobytes(MAIN_LIMIT)}.`);
  if (scripts + others > PROJECT_LIMIT)
    problems.push(
      `The project's share of the main package is over its budget of ${kilobytes(PROJECT_LIMIT)}.`,
    );
  return problems;
}
