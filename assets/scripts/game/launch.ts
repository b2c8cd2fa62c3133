import type { Platform } from '../ports/platform';
import { applyLaunchOptions, type SessionOptions } from './options';
import { createScriptApi } from './script-api';
import { Session } from './session';

/** Starts the game for a host. Throws on a bad launch option. */
export function launch(platform: Platform, defaults: SessionOptions): Session {
  const options = applyLaunchOptions(defaults, platform.launchOptions);
  const session = new Session(platform, options);
  session.isDrivenByScript = options.debug && options.paused;
  if (options.debug) void session.worlds.finish().then(() => platform.expose(createScriptApi(session)));
  return session;
}

/** Runs a host's start-up or one of its frames. If that fails, tells the player why and returns false. */
export function guard(platform: Platform, action: () => void): boolean {
  try {
    action();
    return true;
  } catch (error) {
    platform.warn(error instanceof Error ? (error.stack ?? error.message) : String(error));
    platform.fatal(error instanceof Error ? error.message : String(error));
    return false;
  }
}
