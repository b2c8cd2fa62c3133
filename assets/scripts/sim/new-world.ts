import { FULL_BREATH, FULL_FOOD, FULL_HEALTH, HOTBAR_SLOTS } from '../protocol/player-constants';
import type { SavedPlayer } from '../protocol/saved-data';
import type { Content } from '../registry/content';
import type { Mode } from '../registry/definitions/common';
import { featuresOf, type WorldState } from '../storage/worlds/world-state';
import { createPresetGenerator } from '../worldgen/generator';
import { findSpawn } from '../worldgen/spawn';
import { specOf, type WorldSpec } from '../worldgen/world-spec';

const FIRST_HOUR = 8.5;

/** A world that nobody has joined yet. `date` is in milliseconds since 1970. */
export function newWorld(spec: WorldSpec, mode: Mode, name: string, date: number): WorldState {
  // The spawn is found on the preset's own land, and the packs' features then keep clear of it.
  const spawn = findSpawn(createPresetGenerator(spec));
  const land = spec.land && { ...spec.land, spawn: [Math.floor(spawn.x), Math.floor(spawn.z)] as const };
  return {
    ...specOf({ ...spec, land }),
    name,
    mode,
    requires: featuresOf(spec),
    playedAt: date,
    hour: FIRST_HOUR,
    spawn,
    rules: {},
    nextEntityId: 1,
    players: [],
  };
}

/** A player who has just arrived at a world's spawn. */
export function newPlayer(
  id: string,
  { mode, spawn }: Pick<WorldState, 'mode' | 'spawn'>,
  { roles }: Content,
): SavedPlayer {
  const hotbar = mode === 'creative' ? (roles.creativeHotbar ?? []) : [];
  return {
    id,
    x: spawn.x,
    y: spawn.y,
    z: spawn.z,
    yaw: 0,
    pitch: 0,
    flying: false,
    fallen: 0,
    health: FULL_HEALTH,
    food: FULL_FOOD,
    breath: FULL_BREATH,
    selected: 0,
    stacks: hotbar.slice(0, HOTBAR_SLOTS).map((name, slot) => ({ slot, name, count: 1, wear: 0 })),
    bed: null,
    keepsakes: [],
    goals: [],
  };
}
