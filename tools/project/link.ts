/**
 * The second half of the editor's build. Rollup drops what no script uses from the libraries and from Babel's helpers,
 * and writes each module as `System.register` code.
 */
import { existsSync, readFileSync } from 'node:fs';
import { rollup } from 'rollup';
import { fromRoot, readJson } from '../paths';
import type { CompiledScripts } from './compile';
import { hash, writeWhole } from './module-cache';

export interface LinkedScripts {
  /** As in `CompiledScripts`. */
  readonly entries: readonly string[];
  /** `System.register` code by id. Its imports are those ids, `cc` or `cc/env`. */
  readonly modules: ReadonlyMap<string, string>;
}

async function link({ entries, modules }: CompiledScripts): Promise<[string, string][]> {
  // Rollup would make file names of the ids, so it is given numbers in their place.
  const ids = [...modules.keys()];
  const aliases = new Map(ids.map((id, i) => [id, `module${i}`]));
  const idOf = (alias: string): string => ids[Number(alias.slice('module'.length))];
  const build = await rollup({
    input: [...entries],
    external: ['cc', 'cc/env'],
    plugins: [
      { name: 'compiled', resolveId: (id) => aliases.get(id), load: (alias) => modules.get(idOf(alias)) },
    ],
    onwarn({ code, message }) {
      if (code === 'MISSING_EXPORT' || code === 'UNRESOLVED_IMPORT') throw new Error(message);
    },
  });
  const { output } = await build.generate({
    format: 'system',
    preserveModules: true,
    exports: 'named',
    strict: false,
    systemNullSetters: true,
  });
  return output.flatMap((chunk): [string, string][] => {
    if (chunk.type !== 'chunk' || chunk.facadeModuleId === null) return [];
    const code = chunk.code.replace(/'\.\/(module\d+)(?:\.js)?'/g, (_, alias: string) =>
      JSON.stringify(idOf(alias)),
    );
    return [[idOf(chunk.facadeModuleId), code]];
  });
}

/** It takes some seconds, so the last result is kept in `cacheFile`. */
export async function linkScripts(
  compiled: CompiledScripts,
  cacheFile = fromRoot('node_modules/.cache/fangcun-linked.json'),
): Promise<LinkedScripts> {
  const key = hash(readFileSync(__filename), ...compiled.entries, ...compiled.modules.values());
  const kept = existsSync(cacheFile)
    ? readJson<{ key: string; modules: [string, string][] }>(cacheFile)
    : null;
  const modules = kept?.key === key ? kept.modules : await link(compiled);
  if (kept?.key !== key) writeWhole(cacheFile, JSON.stringify({ key, modules }));
  return { entries: compiled.entries, modules: new Map(modules) };
}
