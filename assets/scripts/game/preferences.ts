import type { Platform } from '../ports/platform';
import { defaultSettings, parseSettings, type Settings } from '../ui/settings';

/** The settings in force, and the ones that the player chose. Launch options change only the first. */
export class Preferences {
  readonly settings: Settings;
  private readonly chosen: Partial<Settings>;

  constructor(
    private readonly platform: Platform,
    defaults: Partial<Settings>,
    forThisRun: Partial<Settings>,
  ) {
    this.chosen = parseSettings(platform.loadSettings());
    this.settings = {
      ...defaultSettings(platform.device.language),
      ...defaults,
      ...this.chosen,
      ...forThisRun,
    };
  }

  /** False if they could not be stored. */
  keep(changes: Partial<Settings>): boolean {
    return this.platform.storeSettings(JSON.stringify(Object.assign(this.chosen, changes)));
  }
}
