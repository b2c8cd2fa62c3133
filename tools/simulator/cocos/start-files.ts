/** The files of a Cocos build that say how it starts. A test may have its own served in place of the project's. */
import { extname } from 'node:path';
import { ROOT } from '../../paths';
import { MAIN_SCENE, mainAssets, readAssetFiles, type AssetFile } from '../../project/asset-graph';
import { bundleHolding, listBundles } from '../../project/bundles';
import { createMeta } from '../../project/metas';
import { layOutBundle, type SiteFiles } from './bundle-files';
import type { StartSettings } from './launcher';

/** An asset that only a test has. */
export interface TestAsset {
  /** As if from assets/. It decides the kind, and the meta is the one that `npm run metas` would write. */
  readonly path: string;
  readonly uuid: string;
  readonly content: Buffer | string;
}

export interface Start {
  /** Served in place of the main scene's file. It may refer to any asset by its uuid. */
  readonly scene?: unknown;
  /** The scene to start in, as a path from assets/. If it is in a bundle, that is loaded first. */
  readonly startScene?: string;
  /** The names of bundles to load before the first scene, for their scripts. */
  readonly bundles?: readonly string[];
  /** They are put in the main bundle, whether or not the scene refers to them. */
  readonly assets?: readonly TestAsset[];
  /** Tells the project's scripts that they are in the editor's scene view. The engine is not told. */
  readonly isEditMode?: boolean;
}

function toAssetFile({ path, uuid, content }: TestAsset): AssetFile {
  const asset = { path, kind: extname(path) };
  const bytes = Buffer.from(content);
  return { ...asset, content: bytes, meta: createMeta(asset, uuid, bytes) };
}

export function startFiles(start: Start): SiteFiles {
  const { scene, startScene = MAIN_SCENE, bundles = [], assets = [], isEditMode = false } = start;
  const added = assets.map(toAssetFile);
  const files = readAssetFiles(ROOT).map((file) =>
    scene && file.path === MAIN_SCENE ? { ...file, content: Buffer.from(JSON.stringify(scene)) } : file,
  );
  const home = bundleHolding(startScene, listBundles(ROOT));
  const first = home ? [] : files.filter(({ path }) => path === startScene);
  // The editor can load any asset, whether or not a scene refers to it.
  if (isEditMode) first.push(...files.filter(({ path }) => !bundleHolding(path, listBundles(ROOT))));
  const settings: StartSettings = {
    scene: `db://assets/${startScene}`,
    preloadBundles: ['main', ...bundles, ...(home ? [home.name] : [])],
    constants: { PREVIEW: false, EDITOR: isEditMode, EDITOR_NOT_IN_PREVIEW: isEditMode },
  };
  const main = { name: 'main', modules: [], assets: mainAssets([...files, ...added], [...first, ...added]) };
  return {
    'settings.js': `globalThis.startSettings = ${JSON.stringify(settings)};`,
    ...layOutBundle(main, false),
  };
}
