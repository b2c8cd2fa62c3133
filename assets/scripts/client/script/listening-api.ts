import type { Game } from './api';
import { shown } from './arguments';
import { ACTION_NAMES, EVENT_NAMES, type ScriptEvents } from './script-events';

function checkListener(call: string, names: readonly string[], name: string, listener: unknown): void {
  if (!names.includes(name)) throw new Error(`${call}() takes ${names.join(', ')}, not ${shown(name)}.`);
  if (typeof listener !== 'function')
    throw new TypeError(`The listener must be a function, not ${shown(listener)}.`);
}

/** The part of the script API that calls a script back. */
export function createListeningApi(events: ScriptEvents): Pick<Game, 'on' | 'before'> {
  return {
    on(event, listener) {
      checkListener('on', EVENT_NAMES, event, listener);
      return events.on(event, listener);
    },
    before(action, decide) {
      checkListener('before', ACTION_NAMES, action, decide);
      return events.before(action, decide);
    },
  };
}
