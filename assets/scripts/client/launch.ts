import type { Platform } from '../ports/platform';
import { defaultSettings, parseSettings, type Language } from '../ui/settings';
import type { LabelledError } from './option-error';
import { applyLaunchOptions, type SessionOptions } from './options';
import { createScriptApi } from './script/script-api';
import { Session } from './session';

/** Starts the game for a host. Throws on a bad launch option. */
export function launch(platform: Platform, defaults: SessionOptions): Session {
  const options = applyLaunchOptions(defaults, platform.launchOptions);
  const session = new Session(platform, options);
  session.isDrivenByScript = options.debug && options.paused;
  if (options.debug) void session.online.finish().then(() => platform.expose(createScriptApi(session)));
  return session;
}

/** The language for saying that no session could start. It must not throw, as `lang` may be the bad option. */
function languageOf(platform: Platform): Language {
  const asked = platform.launchOptions.lang?.trim() ?? '';
  const chosen = /^(zh|en)/i.test(asked) ? asked : parseSettings(platform.loadSettings()).language;
  return defaultSettings(chosen ?? platform.device.language).language;
}

/** Runs a host's start-up or one of its frames. If that fails, tells the player why and returns false. */
export function guard(platform: Platform, action: () => void): boolean {
  try {
    action();
    return true;
  } catch (error) {
    platform.warn(error instanceof Error ? (error.stack ?? error.message) : String(error));
    const { label, message }: LabelledError = error instanceof Error ? error : new Error(String(error));
    platform.fatal(label?.[languageOf(platform)] ?? message);
    return false;
  }
}
