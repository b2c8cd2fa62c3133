import type { Player } from '../../../assets/scripts/sim/players/player';
import type { Simulation } from '../../../assets/scripts/sim/simulation';
import { type Facts, factsOf, findDifference, hashBlocks } from './ledger';

/** Blocks within which a client must have been told of every creature, and of its name. */
const SIGHT = 10;

/** A world's rules, and one player in it. */
export interface Side {
  readonly simulation: Simulation;
  readonly player: Player;
}

function describePlayer({ simulation: { environment }, player }: Side): Facts {
  const { x, y, z, health, food, selected, stacks, worn, effects, goals, seen, memory, bed } =
    player.describe();
  const { found, pins, guide } = player.exploration;
  const { mount } = player.movement;
  return factsOf({
    ...{ x, y, z, mount, health, food, selected, stacks, worn, goals, seen, memory, bed, found, pins, guide },
    effects: effects?.map(([name]) => name),
    mode: environment.mode,
    rules: environment.rules,
  });
}

/** Words for the first thing in which a client differs from its room, once both have come to rest. Null if none. */
export function compareReplica(own: Side, room: Side): string | null {
  const [ours, theirs] = [own, room].map(describePlayer);
  for (const chunk of own.simulation.world.chunks) {
    const original = room.simulation.world.chunkAt(chunk.cx, chunk.cz);
    const name = `blocks of chunk ${chunk.cx}, ${chunk.cz}`;
    if (original) [ours[name], theirs[name]] = [chunk, original].map((each) => String(hashBlocks(each)));
  }
  const [replicas, originals] = [own, room].map(({ simulation }) => simulation.systems.creatures);
  const near = originals.list.filter((each) => each.distanceTo(room.player.movement.body) < SIGHT);
  for (const { id } of [...near, ...replicas.list]) {
    const isNear = near.some((each) => each.id === id);
    [ours[`creature ${id}`], theirs[`creature ${id}`]] = [replicas.find(id), originals.find(id)].map((each) =>
      JSON.stringify(each && [each.definition.kind, each.state, each.isRidden, isNear && each.name]),
    );
  }
  return findDifference(ours, theirs);
}
