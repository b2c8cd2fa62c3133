/** Which assets refer to which, and so which of them a build puts in each bundle. Scripts are left to the compiler. */
import { readFileSync } from 'node:fs';
import { listAssets, readMeta, type Asset, type Meta } from './metas';

export const MAIN_SCENE = 'scenes/main.scene';

/** The kinds that are JSON, and can refer to other assets. */
export const DOCUMENT_KINDS = ['.scene', '.prefab', '.mtl'];

export interface AssetFile extends Asset {
  readonly meta: Meta;
  readonly content: Buffer;
}

export function readAssetFiles(root: string): AssetFile[] {
  return listAssets(root)
    .assets.filter(({ kind }) => kind !== '/' && kind !== '.ts')
    .map((asset) => ({
      ...asset,
      meta: readMeta(asset.path, root),
      content: readFileSync(`${root}/assets/${asset.path}`),
    }));
}

/** The uuids that an asset refers to. That of a part, such as an image's texture, has an @ and the part's id. */
export function referencesOf({ kind, content }: AssetFile): string[] {
  if (!DOCUMENT_KINDS.includes(kind)) return [];
  return Array.from(content.toString().matchAll(/"__uuid__":\s*"([^"]*)"/g), ([, uuid]) => uuid);
}

export function findByUuid(uuid: string, files: readonly AssetFile[]): AssetFile | undefined {
  const [own, part] = uuid.split('@') as [string, string?];
  return files.find(({ meta }) => meta.uuid === own && (part === undefined || part in meta.subMetas));
}

function withDependencies(roots: readonly AssetFile[], files: readonly AssetFile[]): AssetFile[] {
  const found = new Set(roots);
  for (const file of found) for (const uuid of referencesOf(file)) found.add(findByUuid(uuid, files) ?? file);
  return [...found];
}

/** What the main scene and `others` need. The editor leaves out any other asset that is in no bundle's folder. */
export function mainAssets(files: readonly AssetFile[], others: readonly AssetFile[] = []): AssetFile[] {
  return withDependencies([...files.filter(({ path }) => path === MAIN_SCENE), ...others], files);
}

/** Everything in a bundle's folder, and what that needs. */
export function bundleAssets(folder: string, files: readonly AssetFile[]): AssetFile[] {
  return withDependencies(
    files.filter(({ path }) => path.startsWith(`${folder}/`)),
    files,
  );
}
