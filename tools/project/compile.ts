/** Runs the editor's own script compiler over assets/, with the settings of a default build: loose ES5. */
import { ModLo } from '@cocos/creator-programming-mod-lo/lib/mod-lo';
import { pathToFileURL } from 'node:url';
import { fromRoot } from '../paths';
import { compressUuid, listAssets, readMeta } from './metas';

export interface CompiledScripts {
  /** The ids of the project's own scripts, all of which the engine runs at start-up. */
  readonly entries: readonly string[];
  /** `System.register` code by id, libraries included. Its imports are those ids, or `cc`. */
  readonly modules: ReadonlyMap<string, string>;
}

function ignore(): void {
  // The compiler narrates its work.
}

export function compileScripts(root = fromRoot()): CompiledScripts {
  const compiler = new ModLo({
    _compressUUID: compressUuid,
    logger: { debug: ignore, info: ignore, warn: console.warn, error: console.error },
    loose: true,
    useDefineForClassFields: true,
    allowDeclareFields: true,
    guessCommonJsExports: true,
    exportsConditions: ['browser'],
    _internalTransform: { excludes: ['transform-regenerator'] },
  });
  compiler.setExternals(['cc', 'cc/env']);
  compiler.setAssetPrefixes([`${pathToFileURL(`${root}/assets`).href}/`]);
  const entries = listAssets(root)
    .assets.filter(({ kind }) => kind === '.ts')
    .map(({ path }) => {
      const { href } = pathToFileURL(`${root}/assets/${path}`);
      compiler.setUUID(href, readMeta(path, root).uuid);
      return href;
    });

  const modules = new Map<string, string>();
  const wanted = new Set(entries);
  for (const id of wanted) {
    const url = new URL(id);
    try {
      const module = compiler.load(url);
      const { source } = module.systemjs((specifier) => {
        const resolved = compiler.resolve(specifier, url, module.type);
        if (resolved.isExternal) return resolved.specifierOrURL;
        wanted.add(resolved.url.href);
        return resolved.url.href;
      });
      modules.set(id, source.code);
    } catch (error) {
      throw new Error(`The editor's compiler rejects ${id}: ${(error as Error).message}`, { cause: error });
    }
  }
  return { entries, modules };
}
