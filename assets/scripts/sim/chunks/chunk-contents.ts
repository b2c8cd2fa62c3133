import { OWNER } from '../../protocol/player-constants';
import { type ChunkContents, NO_CONTENTS, type SavedCreature } from '../../protocol/saved-data';
import { BLOCKS } from '../../registry/blocks/block-table';
import type { Chunk } from '../../voxel/chunk';
import { NOBODY } from '../../voxel/world-change';
import { PlaceholderContents } from '../saving/placeholder-contents';
import type { WorldSystems } from '../world-systems';

/**
 * Hands a chunk's containers, updates, entities and circuits to their systems as it loads, and collects them to save.
 */
export class ChunkContentsKeeper {
  private readonly placeholders = new PlaceholderContents();

  constructor(private readonly systems: WorldSystems) {}

  /** `contents` is null for a chunk that is as it was generated. */
  arrive(chunk: Chunk, contents: ChunkContents | null, isDormant: boolean): void {
    const { containers, updates, breaker, drops, creatures, circuits } = this.systems;
    const saved = contents ?? this.generatedContents(chunk);
    const { updateActor = OWNER, partActor = OWNER } = saved;
    const others = new Map(saved.otherUpdateActors ?? []);
    const actorOf = (cell: number): string => others.get(cell) ?? updateActor;
    this.runEach('arrival', [
      () => containers.restore(chunk, saved.containers),
      () => this.systems.signs.restore(chunk, saved.texts),
      () => this.systems.exhibits.changed(chunk),
      () => this.placeholders.keep(chunk, saved),
      () => drops.restore(saved.drops),
      () => creatures.restore(chunk.cx, chunk.cz, saved.creatures),
      () => circuits.arrive(chunk, saved.parts, partActor, isDormant),
      () => updates.chunkLoaded(chunk, saved.updates, actorOf),
      () => updates.catchUp.chunkLoaded(chunk, saved, actorOf),
      () => breaker.chunkLoaded(chunk, saved.collapses ?? [], actorOf),
    ]);
  }

  /** A list that cannot be made is left empty, so that the blocks and all else are still saved. */
  readonly describe = (chunk: Chunk): ChunkContents => {
    const { containers, updates, breaker, drops, creatures, circuits, guard } = this.systems;
    const list = <T>(make: () => T[]): T[] => guard.run('description', make) ?? [];
    const updateActor = (updates.schedule.actorIn(chunk) ?? breaker.collapses.actorIn(chunk)) || undefined;
    const others = list(() =>
      updates.schedule
        .otherActorsIn(chunk, updateActor ?? OWNER)
        .concat(breaker.collapses.otherActorsIn(chunk, updateActor ?? OWNER)),
    );
    const texts = this.systems.signs.describe(chunk);
    const due = list(() => updates.schedule.describe(chunk));
    return this.placeholders.addTo(chunk, {
      containers: list(() => containers.describe(chunk)),
      updates: due,
      time: due.length > 0 ? this.systems.environment.time : undefined,
      missed: updates.catchUp.describe(chunk),
      collapses: list(() => breaker.collapses.describe(chunk)),
      drops: list(() => drops.describe(chunk.cx, chunk.cz)),
      creatures: list(() => creatures.describe(chunk.cx, chunk.cz)),
      parts: list(() => circuits.board.describe(chunk)),
      texts: texts.length > 0 ? texts : undefined,
      updateActor,
      otherUpdateActors: others.length > 0 ? others : undefined,
      partActor: circuits.board.actorIn(chunk),
    });
  };

  /** Marks one chunk, or all, for saving if an entity has moved there. Autosave skips this, to write fewer chunks. */
  touchMoved(chunk?: Chunk): void {
    const { world, drops, creatures } = this.systems;
    world.origin.set(NOBODY, 'rules');
    drops.touchMoved(chunk?.cx, chunk?.cz);
    creatures.touchMoved(chunk?.cx, chunk?.cz);
  }

  /** Marks for saving the chunks between which an entity has passed. Every save of a chunk needs this. */
  touchCrossed(): void {
    const { world, drops, creatures } = this.systems;
    world.origin.set(NOBODY, 'rules');
    drops.touchCrossed();
    creatures.touchCrossed();
  }

  /** Counts the drops, creatures and circuit parts in a chunk. */
  count(chunk: Chunk): number {
    const { drops, creatures, circuits } = this.systems;
    return drops.countIn(chunk) + creatures.countIn(chunk) + circuits.board.countIn(chunk);
  }

  depart(chunk: Chunk): void {
    const { containers, updates, breaker, drops, creatures, circuits } = this.systems;
    this.runEach('departure', [
      () => containers.forget(chunk),
      () => this.systems.signs.forget(chunk),
      () => this.systems.exhibits.changed(chunk),
      () => this.placeholders.forget(chunk),
      () => circuits.depart(chunk),
      () => updates.schedule.forget(chunk),
      () => updates.catchUp.forget(chunk),
      () => breaker.collapses.forget(chunk),
      () => drops.forget(chunk.cx, chunk.cz),
      () => creatures.forget(chunk.cx, chunk.cz),
    ]);
  }

  private runEach(kind: string, pieces: readonly (() => void)[]): void {
    for (const piece of pieces) this.systems.guard.run(kind, piece);
  }

  /** A newly generated chunk holds nothing but the loot, creatures, words and circuits that its builds start with. */
  private generatedContents(chunk: Chunk): ChunkContents {
    const { landscape, content, isReplica } = this.systems.environment;
    const { cx, cz } = chunk;
    const texts = landscape.textsIn?.(cx, cz);
    if (isReplica) return { ...NO_CONTENTS, texts };
    const containers = (landscape.lootIn?.(cx, cz) ?? []).map(({ cell, items }) => {
      // A placeholder for a missing pack's container has no slots, and keeps all of its loot.
      const { slots = items.length } = BLOCKS[chunk.getBlock(cell)];
      const stacks = items.slice(0, slots).map((item, slot) => ({ ...item, slot, wear: 0 }));
      return { cell, stacks, heat: 0, progress: 0 };
    });
    const residents = landscape.residentsIn?.(cx, cz) ?? [];
    const hut = landscape.hutIn(cx, cz);
    const { hutKeeper = '' } = content.roles;
    if (hut)
      residents.push({ kind: hutKeeper, x: hut.x + 0.5, y: hut.floor + 1, z: hut.z - 0.5, yaw: Math.PI });
    const creatures: SavedCreature[] = [];
    for (const resident of residents) {
      const creature = content.findCreature(resident.kind);
      if (!creature) continue;
      const looks = creature.states?.find(({ name }) => name === 'look')?.values;
      const state = looks && { look: looks[Number(resident.memory?.number ?? 0) % looks.length] };
      creatures.push({ ...resident, health: creature.health, state });
    }
    const parts: number[] = [];
    for (const cell of landscape.partsIn?.(cx, cz) ?? []) parts.push(cell, 0);
    return { ...NO_CONTENTS, containers, creatures, texts, parts };
  }
}
