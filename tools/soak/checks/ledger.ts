import CRC32 from 'crc-32';
import type { Simulation } from '../../../assets/scripts/sim/simulation';
import type { Chunk } from '../../../assets/scripts/voxel/chunk';
import type { Tally } from '../tally';

/** The oldest chunks are forgotten beyond this many. */
const MOST_CHUNKS = 400;

/** By name, as JSON. */
export type Facts = Record<string, string>;

/** A save may give fields back in another order. */
function toJson(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

export function factsOf(values: object): Facts {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, toJson(value)]));
}

/** Words for the first fact that is not the same in both, or null if all are. */
export function findDifference(one: Facts, other: Facts): string | null {
  const name = Object.keys({ ...one, ...other }).find((key) => one[key] !== other[key]);
  return name ? `${name}: ${one[name]} against ${other[name]}` : null;
}

export function hashBlocks({ low, high }: Chunk): number {
  return [...low.bytes, ...high.bytes].reduce((hash, bytes) => CRC32.buf(bytes, hash), 0);
}

/** A creature that is as it was generated gets a new id whenever it loads, and one that only turns is not saved. */
function describeChunk({ contents }: Simulation, chunk: Chunk): Facts {
  const { containers, drops, creatures, texts } = contents.describe(chunk);
  return factsOf({
    blocks: hashBlocks(chunk),
    containers: containers
      .filter(({ stacks }) => stacks.length > 0)
      .map(({ cell, stacks }) => [cell, stacks]),
    drops: drops.map(({ name, count, wear }) => `${count} ${name} ${wear}`).sort(),
    creatures: creatures.map((each) => toJson({ ...each, id: undefined, yaw: undefined })).sort(),
    texts,
  });
}

/** A harmless fall is saved as flight, so that is left out. */
function describePlayers(simulation: Simulation): Facts {
  const { players, hour, day, memory, rules } = simulation.describe();
  const fields = players.flatMap((player) =>
    Object.entries({ ...player, flying: null }).map(
      ([name, value]) => [`${name} of ${player.id}`, value] as const,
    ),
  );
  return factsOf({ ...Object.fromEntries(fields), hour, day, memory, rules });
}

/** Notes each chunk as it leaves the world, and the players as it closes. All must come back just so. */
export class Ledger {
  /** The first difference. It is not thrown, since the game would catch it. */
  fault: string | null = null;
  private readonly chunks = new Map<string, Facts>();
  private last: { readonly id: string; readonly simulation: Simulation } | null = null;

  constructor(private readonly tally: Tally) {}

  /** Call before its first step. `id` is the same whenever that world is opened. */
  watch(id: string, simulation: Simulation): void {
    if (this.last?.id !== id) this.forget();
    if (this.last) this.compare('A save', describePlayers(this.last.simulation), describePlayers(simulation));
    this.last = { id, simulation };
    const added = (chunk: Chunk): void => {
      const before = this.chunks.get(keyOf(chunk));
      if (!this.chunks.delete(keyOf(chunk)) || !before) return;
      this.compare(`Loading chunk ${keyOf(chunk)} again`, before, describeChunk(simulation, chunk));
      this.tally.count('checked chunks');
    };
    const removing = (chunk: Chunk): void => {
      this.chunks.set(keyOf(chunk), describeChunk(simulation, chunk));
      if (this.chunks.size > MOST_CHUNKS) this.chunks.delete(this.chunks.keys().next().value as string);
    };
    simulation.world.chunks.forEach(added);
    simulation.chunks.listeners.push({ added, removing });
  }

  /** After a crash, which goes back to a save of an unknown moment. */
  forget(): void {
    this.forgetChunks();
    this.last = null;
  }

  forgetChunks(): void {
    this.chunks.clear();
  }

  private compare(what: string, before: Facts, after: Facts): void {
    const difference = findDifference(before, after);
    if (difference) this.fault ??= `${what} changed the ${difference}.`;
  }
}

const keyOf = ({ cx, cz }: Chunk): string => `${cx}, ${cz}`;
