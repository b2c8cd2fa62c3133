/** Which file may import which. docs/architecture.md gives the reasons. All paths are from the project's root. */

/** The folders of assets/scripts. Each may import only from those before it. */
const ORDER = [
  'baked',
  'core',
  'ports',
  'registry',
  'voxel',
  'worldgen',
  'protocol',
  'storage',
  'sim',
  'render',
  'ui',
  'client',
  'platform',
  'components',
];

const PACK_API = 'assets/scripts/registry/pack-api.ts';
const PACK_LIST = 'assets/packs/game-packs.ts';
const WILDS_GENERATOR = 'assets/bundles/wilds/add-generator.ts';
/** The server shares these. They are in a bundle only to keep them out of the main package. */
const SHARED_WITH_SERVER = ['assets/bundles/online/wire/', 'assets/bundles/online/courses/rules/'];
const PACK_LOADER = 'assets/scripts/components/packs/load-packs.ts';

/** The name of the folder directly under `parent` that holds a file, or undefined if none does. */
function folderUnder(parent, path) {
  const parts = path.startsWith(`${parent}/`) ? path.slice(parent.length + 1).split('/') : [];
  return parts.length > 1 ? parts[0] : undefined;
}

function checkEngineImport(file, target) {
  const [own, other] = [file, target].map((path) => folderUnder('assets/scripts', path));
  if (target.startsWith('assets/packs/'))
    return file === PACK_LOADER && target === PACK_LIST
      ? null
      : 'The engine imports no pack. Read what you need from the world’s Content.';
  if (!ORDER.includes(own) || !ORDER.includes(other))
    return 'A script and what it imports must each be in a folder that tools/lint/import-order.mjs lists.';
  if (own === 'ui' && other === 'sim')
    return 'ui never imports sim. Read a view from protocol/views.ts, or send a command.';
  if (own === 'platform' && !['platform', 'ports'].includes(other)) return 'platform imports only ports.';
  return ORDER.indexOf(other) > ORDER.indexOf(own)
    ? `${own} may not import ${other}. A folder imports only those before it in: ${ORDER.join(', ')}.`
    : null;
}

function checkPackImport(file, target) {
  const [own, other] = [file, target].map((path) => folderUnder('assets/packs', path));
  const isAllowed = target === PACK_API || (other !== undefined && (own === other || file === PACK_LIST));
  return isAllowed ? null : 'A pack imports only registry/pack-api and its own files.';
}

function checkBundleImport(target) {
  if (target.startsWith('assets/packs/')) return 'A bundle imports no pack.';
  return ['platform', 'components'].includes(folderUnder('assets/scripts', target))
    ? 'A bundle runs on every host, so it imports neither platform nor components.'
    : null;
}

/** What somebody who builds on the game may import: the pack API, the components, and the types of their events. */
const PUBLIC_API = /^assets\/scripts\/(registry\/pack-api|components\/(\w+\/)?([A-Z]\w+|world-events))\.ts$/;

function checkExampleImport(example, target) {
  return PUBLIC_API.test(target) || folderUnder('assets/examples', target) === example
    ? null
    : 'An example imports only registry/pack-api, the components and its own files.';
}

function checkServerImport(target) {
  const isRules = ORDER.slice(0, ORDER.indexOf('sim') + 1).includes(folderUnder('assets/scripts', target));
  return isRules ||
    SHARED_WITH_SERVER.some((folder) => target.startsWith(folder)) ||
    [PACK_LIST, WILDS_GENERATOR].includes(target) ||
    target.startsWith('server/')
    ? null
    : 'The server has no screen. It imports only the list of packs, the generator of wilds, the wire format, the rules of a race, sim, and the folders before sim.';
}

/** Why `file`, which is under assets or server, may not import `target`. Null if it may. */
export function checkImport(file, target) {
  if (file.startsWith('server/')) return checkServerImport(target);
  if (!target.startsWith('assets/')) return 'The editor compiles only what is under assets.';
  const example = folderUnder('assets/examples', file);
  if (example !== undefined) return checkExampleImport(example, target);
  if (target.startsWith('assets/examples/')) return 'The game imports no example, which would ship it.';
  const [ownBundle, otherBundle] = [file, target].map((path) => folderUnder('assets/bundles', path));
  if (otherBundle !== undefined && otherBundle !== ownBundle)
    return 'A bundle is loaded on demand, so only its own files import it. Ask the BundleLoader for it.';
  if (ownBundle !== undefined) return checkBundleImport(target);
  return file.startsWith('assets/packs/') ? checkPackImport(file, target) : checkEngineImport(file, target);
}
