import type { PlayerAccess } from '../../registry/definitions/access';
import { distanceBetween, type Place } from '../../voxel/coordinates';
import type { Environment } from '../environment';
import type { Events } from '../events';
import type { Inventory } from '../items/inventory';
import type { Movement } from './body/movement';
import type { Discoveries } from './life/discoveries';
import type { Gear } from './life/gear';
import type { Vitals } from './vitals';

/** A player as the rest of the world sees them. `Player` adds all that they can do. */
export interface Avatar {
  readonly id: string;
  /** A visitor changes nothing, directly or otherwise. */
  readonly isVisitor: boolean;
  /** Their client has fallen silent. */
  readonly isAway: boolean;
  readonly movement: Movement;
  readonly vitals: Vitals;
  readonly inventory: Inventory;
  readonly gear: Gear;
  readonly discoveries: Discoveries;
  /** What the hooks of packs are given. */
  readonly access: PlayerAccess;
  /** For this player alone. */
  readonly events: Events;
  /** Whether a building operation of theirs is under way, and whether it is an undo, a redo or a rollback. */
  readonly isEditing: boolean;
  readonly isUndoing: boolean;
}

/** The refusal of anything that a visitor may not do. They are told it in a line, so it is never reported as a fault. */
export const VISITING = new Error('A visitor cannot change anything in this world.');

/** Whether a player's mere presence may change things, as by pressing a plate. Nothing is kept of a snapshot. */
export function affectsWorld({ isVisitor }: Avatar, { room, course }: Environment): boolean {
  return !isVisitor || (room === 'snapshot' && !course);
}

export function findPlayer<T extends Avatar>(players: readonly T[], id: string): T | null {
  for (let i = 0; i < players.length; i++) if (players[i].id === id) return players[i];
  return null;
}

/** The nearest player who passes `test`, if one is given. In a tie it is the one who joined first. */
export function nearestPlayer(
  players: readonly Avatar[],
  to: Place,
  test?: (player: Avatar) => boolean,
): Avatar | null {
  let nearest: Avatar | null = null;
  for (let i = 0; i < players.length; i++) {
    const player = players[i];
    if (test && !test(player)) continue;
    if (
      nearest === null ||
      distanceBetween(player.movement.body, to) < distanceBetween(nearest.movement.body, to)
    )
      nearest = player;
  }
  return nearest;
}

/** For a block whose shape has changed, as a door's does when it swings. Whoever is now inside it steps aside. */
export function squeezeOutOf(players: readonly Avatar[], block: Place): void {
  for (const { movement } of players) if (distanceBetween(movement.body, block) < 4) movement.squeezeOut();
}
