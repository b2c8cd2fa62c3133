/** The package's entry. */
import { GAME_PACKS } from '../../assets/packs/game-packs';
import { serverAddress } from '../../assets/scripts/client/online/links';
import { checkWorldHeight, choose, DEFAULT_OPTIONS, parseWorld } from '../../assets/scripts/client/options';
import type { Game, GameOptions } from '../../assets/scripts/client/script/api';
import { fields } from '../../assets/scripts/client/script/arguments';
import { createScriptApi } from '../../assets/scripts/client/script/script-api';
import { Session } from '../../assets/scripts/client/session';
import { call, perform } from '../../assets/scripts/core/work';
import { fault } from '../../assets/scripts/storage/faults';
import { MemoryStore } from '../../assets/scripts/storage/memory-store';
import { TIERS } from '../../assets/scripts/ui/settings';
import './all-bundles';
import { FolderStore } from './folder-store';
import { FolderProfile, NodeNetwork } from './node-network';
import { NodePlatform } from './node-platform';

export type * from '../../assets/scripts/client/script/api';
export * from '../../assets/scripts/registry/pack-api';

const OPTION_NAMES = ['seed', 'preset', 'mode', 'tier', 'saveDir', 'height', 'packs', 'join', 'profileDir'];

function checkFolder(name: string, path: unknown): void {
  if (path !== undefined && (typeof path !== 'string' || path === ''))
    throw new Error(`The option "${name}" must be the path of a folder.`);
}

/** The server that an invitation link names, and its query. */
function readInvitation(link: unknown): { server: string; query: Record<string, string> } {
  const url = typeof link === 'string' && URL.canParse(link) ? new URL(link) : null;
  const server = url && serverAddress(url.origin + url.pathname);
  if (!url?.searchParams.has('join') || !server)
    throw new Error(
      'The option "join" must be an invitation link, such as https://play.example.com/?join=CODE.',
    );
  return { server, query: Object.fromEntries(url.searchParams) };
}

/** Starts a game with no screen, and resolves once the land around the spawn is loaded. */
export async function createGame(options: GameOptions = {}): Promise<Game> {
  const unknown = Object.keys(fields('options', options)).find((name) => !OPTION_NAMES.includes(name));
  if (unknown) throw new Error(`createGame takes the options ${OPTION_NAMES.join(', ')}, not "${unknown}".`);
  const { saveDir, profileDir, height, packs = [] } = options;
  checkFolder('saveDir', saveDir);
  checkFolder('profileDir', profileDir);
  const invitation = options.join === undefined ? null : readInvitation(options.join);
  if (!Array.isArray(packs)) throw new TypeError('The option "packs" must be an array of packs.');
  const world = parseWorld(options);
  const sessionOptions = {
    ...DEFAULT_OPTIONS,
    packs: GAME_PACKS.concat(packs),
    world:
      height === undefined ? world : { ...world, height: checkWorldHeight(height, world.preset ?? 'normal') },
    isHeadless: true,
    server: invitation?.server ?? '',
    overrides: { quality: choose('tier', options.tier, TIERS, 'mid') },
    // A worker's answers arrive only between turns of the event loop, and scripts call frame() in loops.
    worker: false,
  };
  const network = new NodeNetwork(profileDir ? new FolderProfile(profileDir) : undefined);
  const store = saveDir ? new FolderStore(saveDir) : new MemoryStore();
  // A world's own lock is not enough: until its first save, a second game would see none and make another.
  const unlock = await perform(call<(() => void) | null>((reply) => store.lock('folder', reply)));
  if (!unlock) throw fault('locked');
  let session: Session | undefined;
  try {
    session = new Session(new NodePlatform(store, network, invitation?.query), sessionOptions);
    await session.opened();
    await session.settle();
  } catch (error) {
    session?.close();
    unlock();
    throw error;
  }
  const game = createScriptApi(session);
  return { ...game, close: () => game.close().then(unlock) };
}
