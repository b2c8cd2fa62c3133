/** Which packs a world has had. */
import type { WorldState } from './world-state';

/** Those that it was made with, and any others that it was last played with. */
export function packsOf({ packs, playedWith = [] }: WorldState): string[] {
  return Array.from(new Set(packs.concat(playedWith)));
}

/** `isNews` unless the world was last played without them too. */
export function findMissingPacks(
  state: WorldState,
  present: readonly string[],
): { names: string[]; isNews: boolean } {
  const names = packsOf(state).filter((name) => !present.includes(name));
  return { names, isNews: names.some((name) => (state.playedWith ?? state.packs).includes(name)) };
}

/** Notes the packs that a world is being opened with. */
export function withPacksPlayed(state: WorldState, names: readonly string[]): WorldState {
  return (state.playedWith ?? state.packs).join() === names.join() ? state : { ...state, playedWith: names };
}
