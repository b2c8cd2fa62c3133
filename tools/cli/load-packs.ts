/** `--pack PATH`. Each pack is bundled once, and that same code runs on the server and in the page. */
import type * as Esbuild from 'esbuild';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { runInThisContext } from 'node:vm';
import { messageOf } from '../../assets/scripts/registry/checks/pack-errors';
import type { Pack } from '../../assets/scripts/registry/definitions/pack';
import * as packApi from '../../assets/scripts/registry/pack-api';
import { readPackFiles } from '../build/pack-files';

export interface AddedPacks {
  readonly packs: readonly Pack[];
  /** What the server gives out beside the game's own files, or in their place, by path. */
  readonly siteFiles: Readonly<Record<string, Uint8Array>>;
}

/** A pack imports the API from the package or, inside the Cocos project, from its source. */
const PACK_API = /^fangcun$|\/registry\/pack-api(\.[jt]s)?$/;

const SHARE_PACK_API: Esbuild.Plugin = {
  name: 'share-pack-api',
  setup(builder): void {
    builder.onResolve({ filter: PACK_API }, () => ({ path: 'fangcun', external: true }));
  },
};

/** A folder stands for the one script in it that is named like `index.js` or `springs-pack.ts`. */
function findScript(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Error('There is no such file.');
  if (!stats.isDirectory()) return path;
  const scripts = readdirSync(path).filter((name) => /(^index|pack)\.[cm]?[jt]s$/.test(name));
  if (scripts.length === 1) return join(path, scripts[0]);
  throw new Error("It is a folder. Give the path of the pack's own TypeScript or JavaScript file.");
}

/** Gives the text of a function that takes the pack API, and returns what the script exports. */
async function bundleScript(script: string): Promise<string> {
  // esbuild has a binary for each system, so it is installed beside the package and not bundled into it.
  const { build } = createRequire(__filename)('esbuild') as typeof Esbuild;
  const { outputFiles } = await build({
    entryPoints: [script],
    bundle: true,
    format: 'cjs',
    target: 'es2017',
    plugins: [SHARE_PACK_API],
    logLevel: 'silent',
    write: false,
  });
  const run = `((module, exports, require) => {\n${outputFiles[0].text}\n})(module, module.exports, () => api);`;
  return `((api) => { const module = { exports: {} }; ${run} return module.exports; })`;
}

/** The names of blocks and items have a colon, so a script may export those too. */
function looksLikePack(value: unknown): value is Pack {
  const name = typeof value === 'object' ? (value as Partial<Pack> | null)?.name : undefined;
  return typeof name === 'string' && !name.includes(':');
}

/** The name under which a script exports its pack, or null if it set `module.exports` to it. */
function findExport(exported: Record<string, unknown>): string | null {
  if (exported.default !== undefined) return 'default';
  if (looksLikePack(exported)) return null;
  const names = Object.keys(exported).filter((name) => looksLikePack(exported[name]));
  if (names.length === 1) return names[0];
  const found = names.length === 0 ? 'no pack' : `several packs (${names.join(', ')})`;
  throw new Error(`It exports ${found}. Write \`export default definePack({ ... })\`.`);
}

async function loadPack(path: string): Promise<{ pack: Pack; code: string; files: Record<string, Buffer> }> {
  const script = findScript(resolve(path));
  const code = await bundleScript(script);
  const run = runInThisContext(code, { filename: script }) as (api: object) => Record<string, unknown>;
  const exported = run(packApi);
  const name = findExport(exported);
  const pack = packApi.definePack((name === null ? exported : exported[name]) as Pack);
  return {
    pack,
    code: name === null ? code : `(api) => ${code}(api)[${JSON.stringify(name)}]`,
    files: readPackFiles(pack, dirname(script)),
  };
}

/** `site` is the folder of the built game. hosts/added-packs.ts is the page's side. */
export async function loadPacks(paths: readonly string[], site: string): Promise<AddedPacks> {
  if (paths.length === 0) return { packs: [], siteFiles: {} };
  const loaded = [];
  for (const path of paths) {
    try {
      loaded.push(await loadPack(path));
    } catch (error) {
      throw new Error(`--pack ${path}: ${messageOf(error)}`, { cause: error });
    }
  }
  const list = `"use strict"; self.fangcunPacks = [${loaded.map(({ code }) => code).join(',\n')}];\n`;
  const game = Buffer.concat([Buffer.from(list), readFileSync(join(site, 'game.js'))]);
  return {
    packs: loaded.map(({ pack }) => pack),
    siteFiles: {
      ...Object.fromEntries(loaded.flatMap(({ files }) => Object.entries(files))),
      'game.js': game,
    },
  };
}
