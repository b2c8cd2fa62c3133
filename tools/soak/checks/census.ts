/** Counts the tokens and ponies of a whole world. It remembers how many it was given, so any save of it can be checked. */
import type { Work } from '../../../assets/scripts/core/work';
import type { ChunkContents } from '../../../assets/scripts/protocol/saved-data';
import { ITEMS } from '../../../assets/scripts/registry/items';
import type { Simulation } from '../../../assets/scripts/sim/simulation';
import { PONY, TOKEN } from '../soak-pack';

export function noteGift({ environment: { memory } }: Simulation, name: string, count: number): void {
  memory.remember(name, Number(memory.recall(name) ?? 0) + count);
}

/** In creative mode, things come from the palette and go with the tools. */
export function isCountable({ environment }: Simulation): boolean {
  return environment.mode === 'survival' && !environment.firstMode;
}

export class Census {
  /** Every chunk that may have held one, since a crash may bring it back there. */
  private readonly haunts = new Set<string>();

  /** Call after each frame. */
  follow({ players, systems }: Simulation): void {
    const { haunts } = this;
    const ponies = systems.creatures.list.filter(({ definition }) => definition.kind === PONY);
    const tokens = systems.drops.list.filter(({ item }) => ITEMS[item].name === TOKEN);
    for (const { cx, cz } of [...ponies, ...tokens]) haunts.add(`${cx},${cz}`);
    // Containers are filled within reach of a player.
    for (const { x, z } of players.map(({ movement }) => movement.body))
      for (const dx of [-8, 8])
        for (const dz of [-8, 8]) haunts.add(`${Math.floor(x + dx) >> 4},${Math.floor(z + dz) >> 4}`);
  }

  /** Throws if any has been lost or made. Gives how many there are. The world must stand still meanwhile. */
  *take(simulation: Simulation): Work<number> {
    const { world, archive, environment } = simulation;
    const contents: ChunkContents[] = world.chunks.map(simulation.contents.describe);
    const haunts = [...this.haunts].map((key) => key.split(',').map(Number));
    const carried = simulation.describe().players.flatMap(({ stacks }) => stacks);
    for (const [cx, cz] of haunts.filter(([cx, cz]) => world.chunkAt(cx, cz) === null)) {
      const stored = yield* archive.read(cx, cz);
      if (stored) contents.push(stored.contents);
    }
    const stacks = contents.flatMap(({ containers, drops }) => [
      ...drops,
      ...containers.flatMap((each) => each.stacks),
    ]);
    const found = {
      [TOKEN]: [...carried, ...stacks].reduce(
        (sum, { name, count }) => sum + (name === TOKEN ? count : 0),
        0,
      ),
      [PONY]: contents.flatMap(({ creatures }) => creatures).filter(({ kind }) => kind === PONY).length,
    };
    for (const [name, count] of Object.entries(found)) {
      const given = environment.memory.recall(name) ?? 0;
      if (count !== given) throw new Error(`The world was given ${given} of ${name}, and holds ${count}.`);
    }
    return found[TOKEN] + found[PONY];
  }
}
