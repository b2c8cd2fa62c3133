import { OWNER } from '../../protocol/player-constants';
import { NEW_WORLD_RULES } from '../../protocol/world-rules';
import type { Content } from '../../registry/content';
import { newPlayer, newWorld } from '../../sim/new-world';
import type { WorldState } from '../../storage/worlds/world-state';
import type { Draft } from '../../ui/screens/context';
import { Seed } from '../../worldgen/seed';
import { newSpec, terrainOf } from '../../worldgen/world-spec';

export type Source = 'copy' | 'backup';

/** A world that is made from another is the player's own: neither the example nor the world of a friend's link. */
export function derivedFrom(state: WorldState, source: Source): WorldState {
  return { ...state, source, isExample: undefined, visit: undefined };
}

/** The first state of the world that a draft describes. `date` is in milliseconds since 1970. */
export function newWorldState(draft: Draft, date: number, content: Content): WorldState {
  const { name, preset, height, terrain = terrainOf(preset), mode, visit } = draft;
  // No old world is of this kind, so even a script's has the newest rules.
  const rules = { ...(preset === 'wilds' && NEW_WORLD_RULES), ...draft.rules };
  const seed = new Seed(new Seed(draft.seed).text || Math.floor(Math.random() * 1e9));
  const state = newWorld(
    {
      ...newSpec(seed.text, preset, height, content.packNames),
      terrain,
      land: content.land.forPreset(preset),
    },
    mode,
    name,
    date,
  );
  if (draft.isUnplayed) return { ...state, rules, isUnplayed: true };
  if (!visit) return { ...state, rules };
  const { hour, ...pose } = visit.spot;
  const visitor = { ...newPlayer(OWNER, state, content), ...pose, flying: true };
  return { ...state, rules, hour, players: [visitor], visit: visit.id };
}
