import { MODES } from '../registry/definitions/common';
import type { Pack } from '../registry/definitions/pack';
import type { JournalEntry } from '../sim/journal';
import type { Draft } from '../ui/screens/context';
import { LANGUAGES, SCHEMES, type Settings, TIERS } from '../ui/settings';
import { type Height, HEIGHTS } from '../voxel/coordinates';
import { LONGEST_SEED } from '../worldgen/seed';
import { allowsHeight, type Preset, PRESETS } from '../worldgen/world-spec';
import { optionError } from './option-error';
import type { PackMedia } from './pack-media';
import { shown } from './script/arguments';
import { WORLD_OPTIONS } from './worlds/world-options';

export interface SessionOptions {
  /** All of the content, the base pack first. */
  readonly packs: readonly Pack[];
  /** The packs' textures and sounds. A game with no screen needs none. */
  readonly media?: PackMedia;
  /** The last world that has all of these is resumed; if there is none, one is made. */
  readonly world: Partial<Draft>;
  /**
   * For a script with no screen and a folder of its own: any world there is resumed, a folder that cannot be used
   * is an error, and no dialog opens.
   */
  readonly isHeadless: boolean;
  /** Makes a new world that is never stored. The player's own worlds and rooms are left alone, and links are ignored. */
  readonly isTemporary: boolean;
  /**
   * A first launch that asks for no world makes a `wilds` one, and shows it under cards that ask how to begin.
   * Otherwise it makes a `normal` one, and play begins at once.
   */
  readonly welcomes: boolean;
  /** Asks the host for few frames under a menu, and once the player has been idle for a while. */
  readonly slowsWhenIdle: boolean;
  /** The settings of a player who has chosen none, and those that hold for this run whatever they chose. */
  readonly defaults: Partial<Settings>;
  readonly overrides: Partial<Settings>;
  /** The address of the publisher's server, or empty for none. A server that serves the page is used instead. */
  readonly server: string;
  /** Plays online with an account that belongs to this window alone. */
  readonly isGuest: boolean;
  readonly worker: boolean;
  /** Puts the script API at the global `fangcun`. */
  readonly debug: boolean;
  /** With `debug`, starts as after `pause(true)`, so that a script has the game before any time has passed. */
  readonly paused: boolean;
  /** Is given the journal of each world that is opened, from which `Replay` can play it again. */
  readonly record?: (entry: JournalEntry) => void;
}

export const DEFAULT_OPTIONS: Omit<SessionOptions, 'packs'> = {
  world: {},
  isHeadless: false,
  isTemporary: false,
  welcomes: false,
  slowsWhenIdle: false,
  defaults: {},
  overrides: {},
  server: '',
  isGuest: false,
  worker: true,
  debug: false,
  paused: false,
};

/** Leaves out what is undefined or blank, so that spreading it overrides nothing by accident. */
export function given<T extends object>(values: T): Partial<T> {
  const kept: Partial<T> = {};
  for (const key in values)
    if (values[key] !== undefined && String(values[key]).trim() !== '') kept[key] = values[key];
  return kept;
}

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
  throw optionError('notAChoice', name, choices.join(', '), shown(value));
}

export function parseWorld({
  seed,
  preset,
  mode,
}: {
  seed?: unknown;
  preset?: unknown;
  mode?: unknown;
}): Partial<Draft> {
  return given({
    seed: checkSeed(seed ?? ''),
    preset: choose('preset', preset, PRESETS, undefined),
    mode: choose('mode', mode, MODES, undefined),
  });
}

/** For a script's option. Only a flat world has a choice of heights. */
export function checkWorldHeight(height: unknown, preset: Preset): Height {
  const known = HEIGHTS.find((each) => each === height);
  if (!known) throw optionError('notAChoice', 'height', HEIGHTS.join(', '), shown(height));
  if (!allowsHeight(preset, known))
    throw new RangeError(
      `A world of the preset "${preset}" cannot be ${known} blocks high; a "flat" one can.`,
    );
  return known;
}

function checkSeed(seed: unknown): string {
  if (typeof seed !== 'string' && !(typeof seed === 'number' && Number.isFinite(seed))) {
    throw optionError('seedType');
  }
  if (String(seed).length > LONGEST_SEED) {
    throw optionError('seedLength', LONGEST_SEED);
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
  const overrides = given({
    quality: choose('tier', query.tier, ['auto', ...TIERS], undefined),
    language: choose('lang', query.lang?.replace(/[-_].*/, ''), LANGUAGES, undefined),
    scheme: choose('controls', query.controls, SCHEMES, undefined),
  });
  const asksForWorld = Object.keys(base.world).length > 0 || WORLD_OPTIONS.some((name) => query[name]);
  return {
    ...base,
    welcomes: base.welcomes && !base.isTemporary && !asksForWorld,
    world: base.isTemporary ? base.world : { ...base.world, ...parseWorld(query) },
    overrides: { ...base.overrides, ...overrides },
    isGuest: isOn('guest', base.isGuest),
    worker: isOn('worker', base.worker),
    debug: isOn('debug', base.debug),
    paused: isOn('paused', base.paused),
  };
}
