import type { ChunkContents } from '../../protocol/saved-data';
import { BLOCK_OF, BLOCKS } from '../../registry/blocks/block-table';
import type { BlockAccess, WorldAccess } from '../../registry/definitions/access';
import { cellIn, type Chunk } from '../../voxel/chunk';
import { placeOfCell } from '../../voxel/coordinates';
import type { WorldChange } from '../../voxel/world-change';
import type { WorldContext } from '../world-context';
import type { ActorOf } from './update-schedule';

/** The work budget of one step, in cells read, and what a call of the hook costs besides. */
const STEP_WORK = 800;
const HOOK_COST = 160;

interface Backlog {
  readonly chunk: Chunk;
  /** By `cellIndex`, the seconds that each block has missed. */
  readonly missed: Map<number, number>;
  /** Those cells, and some that have been dropped since, from the lowest. A crop goes before its soil. */
  readonly order: number[];
  readonly actorOf: ActorOf;
}

/**
 * Calls `onCatchUp` for the blocks that were due an update while their chunk was not loaded, a few at each step. Their
 * usual updates go on meanwhile. Time that has not been handed out yet is saved, so none is lost or counted twice.
 */
export class CatchUp {
  private readonly backlogs = new Map<Chunk, Backlog>();
  private readonly turns: Backlog[] = [];

  constructor(
    private readonly context: WorldContext,
    private readonly access: WorldAccess & { readonly cellsRead: number },
  ) {}

  chunkLoaded(chunk: Chunk, saved: ChunkContents, actorOf: ActorOf): void {
    const now = this.context.environment.time;
    const away = Math.max(0, Math.floor(now - (saved.time ?? now) + 1e-6));
    const earlier = new Map(saved.missed ?? []);
    const missed = new Map(earlier);
    for (let i = 0; i < saved.updates.length && away > 0; i++) {
      const cell = saved.updates[i];
      if (BLOCKS[chunk.getCell(cell)].onCatchUp) missed.set(cell, (earlier.get(cell) ?? 0) + away);
    }
    if (missed.size === 0) return;
    const backlog = { chunk, missed, order: Array.from(missed.keys()).sort((a, b) => a - b), actorOf };
    this.backlogs.set(chunk, backlog);
    this.turns.push(backlog);
  }

  describe(chunk: Chunk): ChunkContents['missed'] {
    const missed = this.backlogs.get(chunk)?.missed;
    return missed?.size ? Array.from(missed) : undefined;
  }

  forget(chunk: Chunk): void {
    const backlog = this.backlogs.get(chunk);
    if (backlog) this.turns.splice(this.turns.indexOf(backlog), 1);
    this.backlogs.delete(chunk);
  }

  /** A block that has been replaced, or that a player has harvested, starts afresh. */
  worldChanged(change: WorldChange): void {
    const { chunk } = change;
    const missed = this.backlogs.get(chunk)?.missed;
    if (!missed) return;
    if (change.kind === 'section') {
      missed.forEach((_, index) => {
        if (index >> 12 === change.level && chunk.getCell(index) !== cellIn(change.before, index & 4095))
          missed.delete(index);
      });
    } else if (change.origin.cause !== 'update' || BLOCK_OF[change.cell] !== BLOCK_OF[change.previous]) {
      missed.delete(change.index);
    }
  }

  step(): void {
    const { turns, access } = this;
    if (turns.length === 0) return;
    const backlog = turns[turns.push(turns.shift() as Backlog) - 1];
    if (!this.isSurrounded(backlog.chunk)) return;
    for (let work = 0; work < STEP_WORK && backlog.order.length > 0; work += HOOK_COST) {
      const { cellsRead } = access;
      this.callHook(backlog, backlog.order.pop() as number);
      work += access.cellsRead - cellsRead;
    }
    if (backlog.order.length === 0) this.forget(backlog.chunk);
  }

  /** A tree needs room to grow and a field looks for water, so the hook waits for the land round it. */
  private isSurrounded({ cx, cz }: Chunk): boolean {
    for (let i = 0; i < 9; i++)
      if (this.context.world.chunkAt(cx + (i % 3) - 1, cz + ((i / 3) | 0) - 1) === null) return false;
    return true;
  }

  private callHook({ chunk, missed, actorOf }: Backlog, index: number): void {
    const { world, guard } = this.context;
    const seconds = missed.get(index);
    if (seconds === undefined) return;
    missed.delete(index);
    world.origin.set(actorOf(index), 'update');
    world.touch(chunk.cx, chunk.cz);
    const block = BLOCKS[chunk.getCell(index)];
    const { x, y, z } = placeOfCell(chunk.cx, chunk.cz, index);
    guard.hook(block.name, 'onCatchUp', () =>
      block.onCatchUp?.(this.access.blockAt(x, y, z) as BlockAccess, seconds),
    );
  }
}
