export const LANGUAGES = ['zh', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

/** `tap`: tap to place and hold to dig, under the finger. `crosshair`: aim with the view, act with buttons. */
export const SCHEMES = ['tap', 'crosshair'] as const;
export type Scheme = (typeof SCHEMES)[number];

export const TIERS = ['low', 'mid', 'high'] as const;
export type Tier = (typeof TIERS)[number];

/** What the player can change on the pause screen. */
export interface Settings {
  language: Language;
  scheme: Scheme;
  quality: Tier | 'auto';
  autoJump: boolean;
  /** 30 frames a second. */
  batterySaver: boolean;
  overlay: boolean;
}

export function defaultSettings(systemLanguage: string): Settings {
  return {
    language: /^zh/i.test(systemLanguage) ? 'zh' : 'en',
    scheme: 'tap',
    quality: 'auto',
    autoJump: true,
    batterySaver: false,
    overlay: false,
  };
}
