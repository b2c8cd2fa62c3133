/** The package's entry. */
import type { Game, GameOptions } from '../../assets/scripts/game/api';
import { checkSeed, choose, DEFAULT_OPTIONS } from '../../assets/scripts/game/options';
import { createScriptApi } from '../../assets/scripts/game/script-api';
import { Session } from '../../assets/scripts/game/session';
import { MODES } from '../../assets/scripts/play/simulation';
import { PRESETS } from '../../assets/scripts/terrain/generator';
import { TIERS } from '../../assets/scripts/ui/settings';
import { NodePlatform } from './node-platform';

export type * from '../../assets/scripts/game/api';

const OPTION_NAMES = ['seed', 'preset', 'mode', 'tier'];

/** Starts a game with no screen, and resolves once the land around the spawn is loaded. */
export async function createGame(options: GameOptions = {}): Promise<Game> {
  const unknown = Object.keys(options).find((name) => !OPTION_NAMES.includes(name));
  if (unknown) throw new Error(`createGame takes the options ${OPTION_NAMES.join(', ')}, not "${unknown}".`);
  const session = new Session(new NodePlatform(), {
    ...DEFAULT_OPTIONS,
    seed: checkSeed(options.seed ?? ''),
    preset: choose('preset', options.preset, PRESETS, DEFAULT_OPTIONS.preset),
    mode: choose('mode', options.mode, MODES, DEFAULT_OPTIONS.mode),
    tier: choose('tier', options.tier, TIERS, 'mid'),
    // A worker's answers arrive only between turns of the event loop, and scripts call frame() in loops.
    worker: false,
  });
  await session.settle();
  return createScriptApi(session);
}
