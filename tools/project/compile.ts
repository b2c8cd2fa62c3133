/** Runs the editor's own script compiler over assets/, with the settings of a default build: loose ES5. */
import type * as Editor from '@cocos/creator-programming-mod-lo/lib/mod-lo';
import { parse } from 'acorn';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { fromRoot } from '../paths';
import { checkWithEditorBabel } from './editor-babel';
import { compressUuid, listAssets, readMeta } from './metas';
import { isFile, ModuleCache, type CompiledModule } from './module-cache';

export interface CompiledScripts {
  /** The ids of the project's own scripts. The engine runs a bundle's when it loads, and the rest at start-up. */
  readonly entries: readonly string[];
  /** ES modules by id, libraries included. They import those ids, `cc` or `cc/env`. */
  readonly modules: ReadonlyMap<string, string>;
  /** What each module imports, but for the engine. */
  readonly imports: ReadonlyMap<string, readonly string[]>;
}

/** The editor's build has Babel's helpers in one module, and not in each script that uses them. */
const HELPERS = 'virtual:///babel-helpers.js';

function ignore(): void {
  // The compiler narrates its work.
}

function createCompiler(root: string, uuids: ReadonlyMap<string, string>): Editor.ModLo {
  // Loading it takes seconds, which a run that finds everything cached is spared.
  const { ModLo } = createRequire(__filename)(
    '@cocos/creator-programming-mod-lo/lib/mod-lo',
  ) as typeof Editor;
  const compiler = new ModLo({
    _compressUUID: compressUuid,
    _helperModule: HELPERS,
    logger: { debug: ignore, info: ignore, warn: console.warn, error: console.error },
    loose: true,
    useDefineForClassFields: true,
    allowDeclareFields: true,
    guessCommonJsExports: false,
    exportsConditions: ['browser'],
    _internalTransform: { excludes: ['transform-regenerator'] },
  });
  compiler.setExternals(['cc', 'cc/env']);
  compiler.setAssetPrefixes([`${pathToFileURL(`${root}/assets`).href}/`]);
  uuids.forEach((uuid, id) => compiler.setUUID(id, uuid));
  return compiler;
}

function compileModule(compiler: Editor.ModLo, id: string): CompiledModule {
  const url = new URL(id);
  if (isFile(id)) checkWithEditorBabel(fileURLToPath(url), readFileSync(url, 'utf8'));
  const module = compiler.load(url);
  let { code } = module.module();
  const imports: string[] = [];
  // From the last to the first, so that replacing one does not move those still to come.
  for (const node of parse(code, { ecmaVersion: 'latest', sourceType: 'module' }).body.reverse()) {
    if (!('source' in node) || !node.source) continue;
    const { value, start, end } = node.source;
    const resolved = compiler.resolve(String(value), url, module.type);
    if (resolved.isExternal) continue;
    imports.unshift(resolved.url.href);
    code = code.slice(0, start) + JSON.stringify(resolved.url.href) + code.slice(end);
  }
  return { code, imports };
}

export function compileScripts(
  root = fromRoot(),
  cacheFolder = `${root}/node_modules/.cache/fangcun-scripts`,
): CompiledScripts {
  const uuids = new Map(
    listAssets(root)
      .assets.filter(({ kind }) => kind === '.ts')
      .map(({ path }) => [pathToFileURL(`${root}/assets/${path}`).href, readMeta(path, root).uuid]),
  );
  const cache = new ModuleCache(cacheFolder);
  let compiler: Editor.ModLo | undefined;
  const modules = new Map<string, string>();
  const importsById = new Map<string, readonly string[]>();
  const wanted = new Set(uuids.keys());
  for (const id of wanted) {
    try {
      const { code, imports } = cache.get(id, uuids.get(id) ?? '', () =>
        compileModule((compiler ??= createCompiler(root, uuids)), id),
      );
      modules.set(id, code);
      importsById.set(id, imports);
      for (const each of imports) wanted.add(each);
    } catch (error) {
      throw new Error(`The editor's compiler rejects ${id}: ${(error as Error).message}`, { cause: error });
    }
  }
  return { entries: [...uuids.keys()], modules, imports: importsById };
}
