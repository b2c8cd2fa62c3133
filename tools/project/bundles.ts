/** The project's Asset Bundles as the editor sees them: folders marked in their metas, and their build settings. */
import { pathToFileURL } from 'node:url';
import { BUNDLE_NAMES } from '../../assets/scripts/ports/bundles';
import { readJson } from '../paths';
import type { CompiledScripts } from './compile';
import { listAssets, readMeta } from './metas';

export interface AssetBundle {
  readonly name: string;
  /** From assets/. */
  readonly folder: string;
  /** What the ids of its scripts begin with. */
  readonly url: string;
  /** Whether a build for WeChat keeps it out of the main package. */
  readonly isSubpackage: boolean;
}

interface FolderData {
  isBundle?: boolean;
  bundleName?: string;
  bundleConfigID?: string;
}

interface MiniGameConfig {
  configMode?: string;
  overwriteSettings?: { wechatgame?: { compressionType?: string } };
}

interface BuilderSettings {
  bundleConfig?: { custom?: Record<string, { configs: { miniGame?: MiniGameConfig } } | undefined> };
}

export function listBundles(root: string): AssetBundle[] {
  const { bundleConfig } = readJson<BuilderSettings>(`${root}/settings/v2/packages/builder.json`);
  const folders = listAssets(root).assets.filter(({ kind }) => kind === '/');
  return folders.flatMap(({ path }) => {
    const { isBundle, bundleName, bundleConfigID = 'default' }: FolderData = readMeta(path, root).userData;
    if (!isBundle) return [];
    const config = bundleConfig?.custom?.[bundleConfigID]?.configs.miniGame;
    return {
      name: bundleName || path.replace(/.*\//, ''),
      folder: path,
      url: `${pathToFileURL(`${root}/assets/${path}`).href}/`,
      isSubpackage:
        config?.configMode === 'overwrite' &&
        config.overwriteSettings?.wechatgame?.compressionType === 'subpackage',
    };
  });
}

/** None for a main script, nor for a library: the editor puts those in the main package, whoever imports them. */
export function bundleOf(id: string, bundles: readonly AssetBundle[]): AssetBundle | undefined {
  return bundles.find(({ url }) => id.startsWith(url));
}

/** The bundle whose folder holds an asset, given by its path from assets/. */
export function bundleHolding(path: string, bundles: readonly AssetBundle[]): AssetBundle | undefined {
  return bundles.find(({ folder }) => path.startsWith(`${folder}/`));
}

/** The bundles that the game asks for by name must be those that the editor would build. */
export function findBundleProblems(root: string): string[] {
  const bundles = listBundles(root);
  return BUNDLE_NAMES.flatMap((name) => {
    const bundle = bundles.find((each) => each.name === name && each.folder === `bundles/${name}`);
    if (!bundle) return `assets/bundles/${name}.meta must make it a bundle of that name.`;
    return bundle.isSubpackage ? [] : `builder.json must make the bundle ${name} a subpackage on WeChat.`;
  });
}

/**
 * The examples must add nothing to WeChat's main package. So all of them must be in subpackages, and they may use only
 * libraries that the game has anyway. `findSceneProblems` keeps the main scene from needing their assets.
 */
export function findExampleProblems(
  root: string,
  { entries, imports }: Pick<CompiledScripts, 'entries' | 'imports'>,
): string[] {
  const subpackages = listBundles(root).filter(({ isSubpackage }) => isSubpackage);
  const strays = listAssets(root).assets.filter(
    ({ path, kind }) => path.startsWith('examples/') && kind !== '/' && !bundleHolding(path, subpackages),
  );
  const isExample = (id: string): boolean =>
    id.startsWith(`${pathToFileURL(`${root}/assets/examples`).href}/`);
  const ofGame = new Set(entries.filter((id) => !isExample(id)));
  for (const id of ofGame) for (const imported of imports.get(id) ?? []) ofGame.add(imported);
  const libraries = [...imports.keys()].filter((id) => !isExample(id) && !ofGame.has(id));
  return [
    ...strays.map(({ path }) => `assets/${path} must be in a bundle that is a subpackage on WeChat.`),
    ...libraries.map(
      (id) => `Only an example imports ${id}, yet the editor would put it in the main package.`,
    ),
  ];
}

/** Such an import works in the editor's preview, which has every script at hand, and fails in a build. */
export function findImportsIntoBundles(
  { imports }: Pick<CompiledScripts, 'imports'>,
  bundles: readonly AssetBundle[],
): string[] {
  const shown = (id: string): string => id.replace(/.*\/assets\//, 'assets/');
  return [...imports].flatMap(([id, imported]) =>
    imported.flatMap((target) => {
      const bundle = bundleOf(target, bundles);
      if (!bundle || bundle === bundleOf(id, bundles)) return [];
      return `${shown(id)} imports ${shown(target)}, which is not there until the bundle ${bundle.name} is loaded.`;
    }),
  );
}
