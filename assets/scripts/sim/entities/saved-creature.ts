import type { SavedCreature } from '../../protocol/saved-data';
import { describeCreatureState, numberCreatureState } from '../../registry/creature-states';
import type { CreatureDefinition } from '../../registry/definitions/creature-definition';
import { Creature } from './creature';

export function describeCreature(creature: Creature): SavedCreature {
  const { id, definition, body, yaw, health, state, name, flight, vx, vy, vz } = creature;
  const memory = creature.memory.describe();
  return {
    id,
    kind: definition.kind,
    x: body.x,
    y: body.y,
    z: body.z,
    yaw,
    health,
    ...(state !== 0 && { state: describeCreatureState(definition, state) }),
    ...(memory && { memory }),
    ...(name !== '' && { name }),
    ...(flight && { flight: { ...flight, velocity: [vx, vy, vz] } }),
  };
}

/** It has no place or id yet. */
export function restoreCreature(definition: CreatureDefinition, saved: SavedCreature): Creature {
  const { yaw, health, state = {}, memory, name = '', flight = null } = saved;
  const creature = Object.assign(new Creature(definition), { yaw, heading: yaw, health, name, flight });
  creature.state = numberCreatureState(definition, state);
  if (memory) creature.memory.restore(memory);
  if (flight) [creature.vx, creature.vy, creature.vz] = flight.velocity;
  return creature;
}
