/** Lays out Asset Bundles of scripts as the editor's build does, for the engine's own loader to find. */
import { bundleOf, type AssetBundle } from '../../project/bundles';
import type { CompiledScripts } from '../../project/compile';

/** Running it only registers the modules by name. The engine then imports the last, which imports the rest. */
function scriptOf(bundle: AssetBundle, { modules }: CompiledScripts): string {
  const own = [...modules].filter(([id]) => bundleOf(id, [bundle]));
  const named = own.map(([id, code]) =>
    code.replace('System.register(', () => `System.register(${JSON.stringify(id)}, `),
  );
  const all = JSON.stringify(own.map(([id]) => id));
  return `${named.join('\n')}
System.register('virtual:///prerequisite-imports/${bundle.name}', ${all}, () => ({ setters: [], execute() {} }));`;
}

/** The config.json of a bundle that has no assets but scripts. */
function configOf({ name }: AssetBundle): string {
  const lists = { deps: [], uuids: [], redirect: [], dependencyRelationships: {} };
  const tables = { paths: {}, scenes: {}, packs: {}, extensionMap: {}, versions: { import: [], native: [] } };
  return JSON.stringify({
    importBase: 'import',
    nativeBase: 'native',
    name,
    debug: false,
    ...lists,
    ...tables,
  });
}

/** By path. A subpackage's script is game.js, which WeChat runs when it has loaded it. */
export function bundleFiles(
  bundles: readonly AssetBundle[],
  compiled: CompiledScripts,
  isWeChat: boolean,
): Record<string, string> {
  return Object.fromEntries(
    bundles.flatMap((bundle) => {
      const [parent, script] =
        isWeChat && bundle.isSubpackage ? ['subpackages', 'game.js'] : ['assets', 'index.js'];
      return [
        [`${parent}/${bundle.name}/${script}`, scriptOf(bundle, compiled)],
        [`${parent}/${bundle.name}/config.json`, configOf(bundle)],
      ];
    }),
  );
}
