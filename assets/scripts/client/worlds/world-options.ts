import type { WorldEntry } from '../../storage/worlds/world-library';
import type { Draft } from '../../ui/screens/context';
import { Seed } from '../../worldgen/seed';

/** The launch options that choose a world. A reload must not obey them once the player has chosen another. */
export const WORLD_OPTIONS = ['visit', 'build', 'seed', 'preset', 'mode', 'join', 'near'];

/** Whether a world has all that a launch asks for. A world that cannot be read matches only if nothing is asked. */
export function isWanted({ state }: WorldEntry, wanted: Partial<Draft>): boolean {
  if (!state) return Object.keys(wanted).length === 0;
  return (
    (wanted.seed === undefined || state.seed === new Seed(wanted.seed).text) &&
    state.preset === (wanted.preset ?? state.preset) &&
    state.height === (wanted.height ?? state.height) &&
    // The address that made a world still opens it after its mode has been switched.
    [state.mode, state.firstMode].includes(wanted.mode ?? state.mode) &&
    state.visit === (wanted.visit?.id ?? state.visit)
  );
}
