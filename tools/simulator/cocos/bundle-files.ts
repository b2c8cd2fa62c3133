/** Lays out Asset Bundles as the editor's build does, for the engine's own loader to find. */
import type { AssetFile } from '../../project/asset-graph';
import { importAsset } from './imported-assets';

/** By path. */
export type SiteFiles = Record<string, string | Buffer>;

export interface BundleContent {
  readonly name: string;
  /** From assets/. Only what is inside it can be loaded by path. The main bundle has none. */
  readonly folder?: string;
  /** `System.register` code by id. */
  readonly modules: readonly (readonly [string, string])[];
  readonly assets: readonly AssetFile[];
}

/** Running it only registers the modules by name. The engine then imports the last, which imports the rest. */
function scriptOf({ name, modules }: BundleContent): string {
  const named = modules.map(([id, code]) =>
    code.replace('System.register(', () => `System.register(${JSON.stringify(id)}, `),
  );
  const all = JSON.stringify(modules.map(([id]) => id));
  return `${named.join('\n')}
System.register('virtual:///prerequisite-imports/${name}', ${all}, () => ({ setters: [], execute() {} }));`;
}

/** The files of a bundle. A subpackage's script is game.js, which WeChat runs when it has loaded it. */
export function layOutBundle(bundle: BundleContent, isSubpackage: boolean): SiteFiles {
  const { name, folder } = bundle;
  const base = `${isSubpackage ? 'subpackages' : 'assets'}/${name}`;
  const files: SiteFiles = { [`${base}/${isSubpackage ? 'game' : 'index'}.js`]: scriptOf(bundle) };
  // The config refers to uuids and types by their places in these two lists.
  const uuids: string[] = [];
  const types: string[] = [];
  const scenes: Record<string, number> = {};
  const paths: Record<number, unknown[]> = {};
  for (const file of bundle.assets) {
    for (const { uuid, type, part, json, isNative } of importAsset(file)) {
      const index = uuids.push(uuid) - 1;
      const place = `${uuid.slice(0, 2)}/${uuid}`;
      files[`${base}/import/${place}.json`] = JSON.stringify(json);
      if (isNative) files[`${base}/native/${place}${file.kind}`] = file.content;
      if (file.kind === '.scene') scenes[`db://assets/${file.path}`] = index;
      if (folder === undefined || !file.path.startsWith(`${folder}/`)) continue;
      const path = file.path.slice(folder.length + 1, -file.kind.length);
      const typeIndex = types.push(type) - 1;
      paths[index] = part ? [`${path}/${part}`, typeIndex, 1] : [path, typeIndex];
    }
  }
  files[`${base}/config.json`] = JSON.stringify({
    importBase: 'import',
    nativeBase: 'native',
    name,
    debug: false,
    uuids,
    types,
    scenes,
    paths,
    deps: [],
    redirect: [],
    dependencyRelationships: {},
    packs: {},
    extensionMap: {},
    versions: { import: [], native: [] },
  });
  return files;
}
