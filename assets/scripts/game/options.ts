import { MODES, type Mode } from '../play/simulation';
import { PRESETS, type Preset } from '../terrain/generator';
import { LANGUAGES, SCHEMES, TIERS, type Language, type Scheme, type Tier } from '../ui/settings';

export interface SessionOptions {
  /** Empty for a new world each time. */
  readonly seed: string;
  readonly preset: Preset;
  readonly mode: Mode;
  readonly tier: Tier | 'auto';
  /** Null to follow the system. */
  readonly language: Language | null;
  readonly scheme: Scheme;
  readonly worker: boolean;
  /** Puts the script API at the global `fangcun`. */
  readonly debug: boolean;
}

export const DEFAULT_OPTIONS: SessionOptions = {
  seed: '',
  preset: 'normal',
  mode: 'survival',
  tier: 'auto',
  language: null,
  scheme: 'tap',
  worker: true,
  debug: false,
};

const LONGEST_SEED = 200;

/** The value, whatever its case or the spaces round it, or else `fallback` if it is absent or blank. */
export function choose<T extends string, F>(
  name: string,
  value: unknown,
  choices: readonly T[],
  fallback: F,
): T | F {
  const text = typeof value === 'string' ? value.trim().toLowerCase() : value;
  if (text === undefined || text === '') return fallback;
  const choice = choices.find((known) => known === text);
  if (choice) return choice;
  throw new Error(`The option "${name}" must be one of ${choices.join(', ')}, not ${JSON.stringify(value)}.`);
}

export function checkSeed(seed: unknown): string {
  if (typeof seed !== 'string' && !(typeof seed === 'number' && Number.isFinite(seed))) {
    throw new Error('The option "seed" must be text or a finite number.');
  }
  if (String(seed).length > LONGEST_SEED) {
    throw new Error(`The option "seed" may have at most ${LONGEST_SEED} characters.`);
  }
  return String(seed);
}

/**
 * Applies URL options, or a mini-game's query. Names that are not ours are left alone, since chat apps
 * add their own to every link.
 */
export function applyLaunchOptions(
  base: SessionOptions,
  query: Readonly<Record<string, string | undefined>>,
): SessionOptions {
  const isOn = (name: string, fallback: boolean): boolean => {
    if (query[name] === undefined) return fallback;
    const word = choose(name, query[name], ['0', '1', 'false', 'true'], '1');
    return word === '1' || word === 'true';
  };
  return {
    seed: checkSeed(query.seed ?? base.seed),
    preset: choose('preset', query.preset, PRESETS, base.preset),
    mode: choose('mode', query.mode, MODES, base.mode),
    tier: choose('tier', query.tier, ['auto', ...TIERS], base.tier),
    language: choose('lang', query.lang?.replace(/[-_].*/, ''), LANGUAGES, base.language),
    scheme: choose('controls', query.controls, SCHEMES, base.scheme),
    worker: isOn('worker', base.worker),
    debug: isOn('debug', base.debug),
  };
}
