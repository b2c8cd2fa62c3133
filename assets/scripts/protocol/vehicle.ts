/** What a player rides or glides with, as one number that holds its kind and its state. 0 is nothing. */
import { MOST_CREATURE_STATES } from '../registry/creature-states';
import type { CreatureDefinition } from '../registry/definitions/creature-definition';

export function vehicleNumber(
  kinds: readonly CreatureDefinition[],
  kind: CreatureDefinition,
  state: number,
): number {
  return (kinds.indexOf(kind) + 1) * MOST_CREATURE_STATES + state;
}

export function vehicleKind(
  kinds: readonly CreatureDefinition[],
  vehicle: number,
): CreatureDefinition | undefined {
  return vehicle === 0 ? undefined : kinds[Math.floor(vehicle / MOST_CREATURE_STATES) - 1];
}

export function vehicleState(vehicle: number): number {
  return vehicle % MOST_CREATURE_STATES;
}
