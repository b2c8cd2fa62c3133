/**
 * Builds a host as one main script and a script for each bundle. esbuild splits only ES modules, which WeChat
 * does not load, so the main script puts the modules that bundles import in a table, and they take them from it.
 */
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { createHash } from 'node:crypto';
import { relative, sep } from 'node:path';
import { BUNDLE_NAMES, type BundleName } from '../../assets/scripts/ports/bundles';
import { ROOT } from '../paths';
import { FOR_PHONES } from './bundle';

const BUNDLES = 'assets/bundles/';

export interface SplitScripts {
  readonly main: string;
  readonly bundles: ReadonlyMap<BundleName, string>;
}

async function buildScript(root: string, options: BuildOptions): Promise<{ code: string; inputs: string[] }> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    bundle: true,
    charset: 'utf8',
    ...FOR_PHONES,
    ...options,
    // esbuild adds this by itself only to an entry that tsconfig.json covers.
    banner: { js: '"use strict";' },
    metafile: true,
    write: false,
  });
  return { code: outputFiles[0].text, inputs: Object.keys(metafile.inputs) };
}

/**
 * The project's other modules are read from the table, and noted in `shared`. A bundle gets its own copy of what it uses
 * of a library, since a library in the table would put all its exports in the main script.
 */
function shareModules(root: string, name: BundleName, table: string, shared: Set<string>): Plugin {
  return {
    name: 'share-modules',
    setup(builder): void {
      builder.onResolve({ filter: /./ }, async ({ path, kind, resolveDir, pluginData }) => {
        if (pluginData === table) return null;
        const found = await builder.resolve(path, { kind, resolveDir, pluginData: table });
        if (found.errors.length > 0) return { errors: found.errors };
        const id = relative(root, found.path).split(sep).join('/');
        if (id.startsWith(`${BUNDLES}${name}/`) || id.includes('node_modules/')) return null;
        shared.add(id);
        return { path: id, namespace: 'shared' };
      });
      builder.onLoad({ filter: /./, namespace: 'shared' }, ({ path }) => ({
        contents: `module.exports = ${table}[${JSON.stringify(path)}];`,
      }));
    },
  };
}

/** `scope` is the host's name for the global object. */
export async function splitForPhones(entry: string, scope: string, root = ROOT): Promise<SplitScripts> {
  const table = `${scope}.fangcunModules`;
  const shared = new Set<string>();
  const bundles = new Map<BundleName, string>();
  for (const name of BUNDLE_NAMES) {
    const { code } = await buildScript(root, {
      entryPoints: [`./${BUNDLES}${name}/${name}-bundle.ts`],
      plugins: [shareModules(root, name, table, shared)],
    });
    bundles.set(name, code);
  }

  const ids = [...shared].sort();
  // Without `__esModule`, a bundle would take the whole module for its default export.
  const rows = ids.map(
    (id, i) => `${JSON.stringify(id)}: Object.defineProperty(m${i}, '__esModule', { value: true })`,
  );
  const contents = [
    `import './${entry}';`,
    ...ids.map((id, i) => `import * as m${i} from ${JSON.stringify(`./${id}`)};`),
    `${table} = { ${rows.join(', ')} };`,
  ].join('\n');
  const version = createHash('sha256')
    .update([...bundles.values()].join())
    .digest('hex')
    .slice(0, 8);
  const { code, inputs } = await buildScript(root, {
    stdin: { contents, resolveDir: root },
    define: { BUNDLES_VERSION: JSON.stringify(version) },
  });
  const strays = inputs.filter((path) => path.startsWith(BUNDLES));
  if (strays.length > 0)
    throw new Error(
      `Only a bundle may import its own scripts, yet these are imported from outside: ${strays.join(', ')}`,
    );
  return { main: code, bundles };
}
