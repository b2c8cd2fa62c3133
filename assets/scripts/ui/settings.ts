import * as v from 'valibot';
import { numberIn } from '../core/schemas';

export const LANGUAGES = ['zh', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

/** `tap`: tap to place and hold to dig, under the finger. `crosshair`: aim with the view, act with buttons. */
export const SCHEMES = ['tap', 'crosshair'] as const;
type Scheme = (typeof SCHEMES)[number];

export const TIERS = ['low', 'mid', 'high'] as const;
export type Tier = (typeof TIERS)[number];

export const BUTTONS = ['jump', 'sneak', 'fly', 'dig', 'place'] as const;
export type ButtonName = (typeof BUTTONS)[number];

/**
 * Where the player has put a button. `x` and `y` give its middle as fractions of the safe area, in the right-handed
 * layout.
 */
export interface ButtonPlace {
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

export const RANGES = {
  sensitivity: { least: 0.4, most: 2.5, step: 0.1 },
  viewAngle: { least: 50, most: 100, step: 5 },
  volume: { least: 0, most: 1, step: 0.1 },
  musicVolume: { least: 0, most: 1, step: 0.1 },
  buttonSize: { least: 44, most: 100, step: 8 },
} as const;

export interface Settings {
  language: Language;
  scheme: Scheme;
  /** Multiplies how far a drag or the mouse turns the view. */
  sensitivity: number;
  leftHanded: boolean;
  /** The places of the buttons that the player has moved. */
  buttons: Partial<Record<ButtonName, ButtonPlace>>;
  autoJump: boolean;
  /** Vertical, in degrees. */
  viewAngle: number;
  quality: Tier | 'auto';
  cameraBob: boolean;
  /** The camera is behind the player's figure, and not at its eyes. */
  thirdPerson: boolean;
  /** Limits the game to 30 frames a second. */
  batterySaver: boolean;
  overlay: boolean;
  volume: number;
  /** The music's share of `volume`, so that a muted game stays silent. */
  musicVolume: number;
  vibration: boolean;
  /** No enemies and no hunger. */
  peaceful: boolean;
  hintsSeen: boolean;
  /** The names of the items that were last used in creative mode, newest first. */
  recentItems: readonly string[];
}

/** One page of the creative bag on the smallest phone. */
export const MOST_RECENT_ITEMS = 36;

export const DEFAULT_VIEW_ANGLE = 70;

export function defaultSettings(systemLanguage: string): Settings {
  return {
    language: /^zh/i.test(systemLanguage) ? 'zh' : 'en',
    scheme: 'tap',
    sensitivity: 1,
    leftHanded: false,
    buttons: {},
    autoJump: true,
    viewAngle: DEFAULT_VIEW_ANGLE,
    quality: 'auto',
    cameraBob: true,
    thirdPerson: false,
    batterySaver: false,
    overlay: false,
    volume: 0.7,
    musicVolume: 0.6,
    vibration: true,
    peaceful: false,
    hintsSeen: false,
    recentItems: [],
  };
}

const within = ({ least, most }: { least: number; most: number }): v.GenericSchema<number> =>
  numberIn(least, most);

const BUTTON_PLACE = v.object({ x: numberIn(0, 1), y: numberIn(0, 1), size: within(RANGES.buttonSize) });

const SCHEMAS: { [K in keyof Settings]: v.GenericSchema<Settings[K]> } = {
  language: v.picklist(LANGUAGES),
  scheme: v.picklist(SCHEMES),
  sensitivity: within(RANGES.sensitivity),
  leftHanded: v.boolean(),
  buttons: v.record(v.string(), BUTTON_PLACE),
  autoJump: v.boolean(),
  viewAngle: within(RANGES.viewAngle),
  quality: v.picklist(['auto', ...TIERS]),
  cameraBob: v.boolean(),
  thirdPerson: v.boolean(),
  batterySaver: v.boolean(),
  overlay: v.boolean(),
  volume: within(RANGES.volume),
  musicVolume: within(RANGES.musicVolume),
  vibration: v.boolean(),
  peaceful: v.boolean(),
  hintsSeen: v.boolean(),
  recentItems: v.array(v.string()),
};

/** Returns every stored field, including unknown ones. Text that is not a JSON object gives none. */
export function readStoredSettings(text: string | null): Record<string, unknown> {
  try {
    const stored = JSON.parse(text ?? '{}') as Record<string, unknown> | null;
    return typeof stored === 'object' && !Array.isArray(stored) ? { ...stored } : {};
  } catch {
    return {};
  }
}

/** The stored settings that are valid. A damaged one is left out, so that only it falls back to its default. */
export function parseSettings(text: string | null): Partial<Settings> {
  const stored = readStoredSettings(text);
  const valid: Record<string, unknown> = {};
  for (const [key, schema] of Object.entries(SCHEMAS))
    if (v.is(schema, stored[key])) valid[key] = stored[key];
  return valid;
}
