import { BLOCKS } from '../../../assets/scripts/registry/blocks/block-table';
import { isDeliberate, isIncidental } from '../../../assets/scripts/sim/editing/undo/incidental';
import type { Column } from '../../../assets/scripts/sim/edits/edit';
import type { Container } from '../../../assets/scripts/sim/items/container';
import type { Simulation } from '../../../assets/scripts/sim/simulation';
import type { WorldState } from '../../../assets/scripts/storage/worlds/world-state';
import type { Chunk } from '../../../assets/scripts/voxel/chunk';
import { cellIndex, chunkKey } from '../../../assets/scripts/voxel/coordinates';
import { NOBODY, type Origin, type WorldChange } from '../../../assets/scripts/voxel/world-change';
import type { ChangeRow } from '../world-store';
import type { EntryHead } from './change-record';
import { ChunkLog } from './chunk-log';
import { RepeatFilter } from './repeat-filter';
import { UnfinishedOperations } from './unfinished-operations';

/** Notes who changes what in a room, and hands it to each save as one row for each chunk. */
export class ChangeLog {
  readonly unfinished: UnfinishedOperations;
  /** By `chunkKey`. */
  private readonly chunks = new Map<number, ChunkLog>();
  private readonly repeats = new RepeatFilter();
  private lastDate = 0;

  /** `date` gives the milliseconds since 1970. `state` is the world as it was opened. */
  constructor(
    private readonly simulation: Simulation,
    private readonly date: () => number,
    state: WorldState,
  ) {
    this.unfinished = new UnfinishedOperations(simulation, state);
    if (simulation.environment.room === 'snapshot') return;
    this.repeats.nextSave(date());
    simulation.world.listen((change) => this.worldChanged(change));
    simulation.systems.containers.listeners.push({
      used: (container) => this.claim(container),
      erasing: (container) => this.noteErased(container),
    });
    simulation.systems.signs.listeners.push((chunk, index, before) =>
      this.noteRewritten(chunk, index, before),
    );
  }

  /** Call at the moment of each save. */
  drain(): ChangeRow[] {
    // Rows are read back in the order of their dates, so no two saves may share one.
    const at = (this.lastDate = Math.max(Math.floor(this.date()), this.lastDate + 1));
    const rows = Array.from(this.chunks.values(), (log) => log.toRow(at));
    this.chunks.clear();
    this.repeats.nextSave(at);
    this.unfinished.update(at);
    return rows;
  }

  private worldChanged(change: WorldChange): void {
    const { origin, chunk } = change;
    const { actor, cause } = origin;
    if (actor === NOBODY || cause === 'signal') return;
    const key = chunkKey(chunk.cx, chunk.cz);
    if (change.kind === 'section') {
      this.repeats.forget(key);
      return this.logOf(chunk).addSection(headOf(origin), change);
    }
    const { index, previous, cell } = change;
    if (isDeliberate(cause) || cause === 'use') this.repeats.forget(key, index);
    else if (!this.repeats.admits(key, index, actor)) return;
    this.logOf(chunk).addCell(actor, isIncidental(change) ? 'incidental' : 'work', index, previous, cell);
  }

  /** Using a container is logged as putting its block there again, so that rolling back another player spares it. */
  private claim({ x, y, z }: Container): void {
    const { world } = this.simulation;
    const cell = world.getCell(x, y, z);
    this.logOf({ cx: x >> 4, cz: z >> 4 }).addCell(
      world.origin.actor,
      'work',
      cellIndex(x, y, z),
      cell,
      cell,
    );
  }

  private noteErased(container: Container): void {
    const { origin } = this.simulation.world;
    const { x, y, z } = container;
    if (origin.actor === NOBODY) return;
    this.logOf({ cx: x >> 4, cz: z >> 4 }).addErased(headOf(origin), [
      cellIndex(x, y, z),
      container.describe(),
    ]);
  }

  /** Writing on a sign is work on it, as using a container is. */
  private noteRewritten(chunk: Chunk, index: number, before: string): void {
    const { origin } = this.simulation.world;
    const cell = chunk.getCell(index);
    if (origin.actor === NOBODY) return;
    this.logOf(chunk).addErased(headOf(origin), [index, before]);
    if (origin.cause === 'hand' && BLOCKS[cell].writing)
      this.logOf(chunk).addCell(origin.actor, 'work', index, cell, cell);
  }

  private logOf({ cx, cz }: Column): ChunkLog {
    let log = this.chunks.get(chunkKey(cx, cz));
    if (!log) this.chunks.set(chunkKey(cx, cz), (log = new ChunkLog({ cx, cz })));
    return log;
  }
}

function headOf({ actor, cause, action }: Readonly<Origin>): EntryHead {
  return { actor, kind: cause === 'undo' ? 'undo' : cause === 'join' ? 'incidental' : 'work', action };
}
