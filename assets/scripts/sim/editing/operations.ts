import { call, type Work } from '../../core/work';
import { type Blueprint, emptyBlueprint } from '../../protocol/blueprint';
import { type Bounds, sidesOf } from '../../voxel/bounds';
import type { Chunk } from '../../voxel/chunk';
import type { Cause } from '../../voxel/world-change';
import type { ChunkManager } from '../chunks/chunk-manager';
import { Canvas, columnsOf, type Edit, type Extent, levelsBetween } from '../edits/edit';
import type { WorldSystems } from '../world-systems';
import type { History } from './undo/history';
import { type JoinPolicy, JoinRepair } from './repairs/join-repair';
import { PairRepair } from './repairs/pair-repair';
import { PartQuota } from './part-quota';
import type { Restoration } from './restoration';
import { copySection, paintSection } from './section-io';
import type { UndoStep } from './undo/undo-step';

/**
 * One player's long operations of building, as work that can be done in slices. They reach any chunk, loaded or not.
 */
export class Operations {
  /** The progress of the running operation, 0 to 1. */
  share = 0;
  /** The chunks that the running operation has been through. */
  chunksDone = 0;
  /** Once this is set, the running operation stops at its next chunk and takes back what it did. */
  isCancelled = false;
  /** While the world is being put back as it was. */
  isUndoing = false;

  private readonly canvas = new Canvas();
  /** The last action that was taken back. If it is a brush's stroke, its remaining dabs do nothing. */
  private failedAction = 0;

  constructor(
    private readonly systems: WorldSystems,
    private readonly chunks: ChunkManager,
    private readonly actor: string,
    private readonly history: History,
  ) {}

  /**
   * The edits are undone together, and with those before them that had the same `action`. A script's `exact` edits
   * may put down half a door, but no others may.
   */
  *apply(
    edits: readonly Edit[],
    policy: JoinPolicy,
    action = this.systems.environment.newAction(),
    cause: Cause = 'tool',
  ): Work<void> {
    const { history } = this;
    if (action === this.failedAction) return;

    const step = history.begin(action);
    try {
      if (yield* this.attempt(this.repairing(edits, policy), step, cause)) history.commit(step);
    } catch (error) {
      this.failedAction = action;
      history.discard(step);
      throw error;
    }
  }

  *restore(restoration: Restoration): Work<void> {
    yield* restoration.awaitPatches();
    yield* this.apply(restoration.edits, 'fill', undefined, 'undo');
  }

  undo(): Work<void> {
    return this.applyNewest(this.history.done, this.history.undone);
  }

  redo(): Work<void> {
    return this.applyNewest(this.history.undone, this.history.done);
  }

  /** The blueprint is incomplete if the operation was cancelled. */
  *copy(bounds: Bounds): Work<Blueprint> {
    const blueprint = emptyBlueprint(...sidesOf(bounds));
    const extent = {
      columns: columnsOf(bounds),
      enter: (): number => levelsBetween(bounds.bottom, bounds.top),
    };
    yield* this.walk([extent], true, (_, chunk, level) =>
      copySection(this.systems, chunk, level, bounds, blueprint, this.canvas),
    );
    return blueprint;
  }

  /** Applies the newest step of one stack, and puts what that overwrites on the other. */
  private *applyNewest(from: UndoStep[], to: UndoStep[]): Work<void> {
    const step = from[from.length - 1] as UndoStep | undefined;
    if (!step) return;
    const inverse = this.history.begin(this.systems.environment.newAction());
    this.isUndoing = true;
    if (!(yield* this.attempt(this.undoing(step), inverse, 'undo'))) return;
    if (from.includes(step)) from.splice(from.indexOf(step), 1);
    if (!inverse.isEmpty) this.history.keep(inverse, to);
  }

  /** False if it was cancelled. Then, or if it throws, the world is put back as it was. */
  private *attempt(edits: readonly Edit[], step: UndoStep, cause: Cause): Work<boolean> {
    const quota = new PartQuota(this.systems.circuits.board);
    try {
      try {
        yield* this.write(edits, cause, step.action, quota);
        if (!this.isCancelled) quota.check();
      } catch (error) {
        yield* this.rollBack(step);
        throw error;
      }
      if (this.isCancelled) yield* this.rollBack(step);
      return !this.isCancelled;
    } finally {
      this.history.end(step);
      this.isUndoing = false;
    }
  }

  private rollBack(step: UndoStep): Work<void> {
    this.isUndoing = true;
    return this.write(this.undoing(step), 'undo', 0, null);
  }

  /**
   * A step that is whole puts back exactly what was there. One with gaps may hold half of a door, and in a room
   * somebody else may have joined a fence to what it takes away.
   */
  private undoing(step: UndoStep): Edit[] {
    if (step.hasGaps) return this.repairing([step], 'fill');
    if (this.systems.environment.room === null) return [step];
    const joins = new JoinRepair(this.systems.world, this.chunks, 'exact');
    return [joins.watching(step)].concat(joins.edits);
  }

  /** The edits, and then those that deal with each door or piston that they have cut in two, and with the joins. */
  private repairing(edits: readonly Edit[], policy: JoinPolicy): Edit[] {
    const pairs = new PairRepair(this.systems.world, this.chunks, policy !== 'exact');
    const joins = new JoinRepair(this.systems.world, this.chunks, policy);
    return edits.map((edit) => joins.watching(pairs.watching(edit))).concat(pairs.edits, joins.edits);
  }

  /** `quota` is null for putting the world back, which nothing may stop. */
  private *write(edits: readonly Edit[], cause: Cause, action: number, quota: PartQuota | null): Work<void> {
    const { systems } = this;
    try {
      yield* this.walk(edits, quota !== null, (edit, chunk, level) => {
        const paint = (): void => paintSection(systems, this.history, chunk, level, edit, this.canvas);
        systems.world.origin.set(this.actor, edit.cause ?? cause, action);
        if (quota) quota.count(chunk, paint);
        else paint();
      });
    } finally {
      systems.circuits.release(this.actor);
    }
    while (systems.updates.scanner.step(this.actor)) yield;
  }

  private *walk<T extends Extent>(
    extents: readonly T[],
    mayStop: boolean,
    visit: (extent: T, chunk: Chunk, level: number) => void,
  ): Work<void> {
    const { chunks, actor } = this;
    const total = extents.reduce((sum, { columns }) => sum + columns.length, 0);
    let done = 0;
    try {
      for (const extent of extents) {
        for (const { cx, cz } of extent.columns) {
          if (mayStop && this.isCancelled) return;
          const chunk = yield* call<Chunk>((reply) => chunks.hold(actor, cx, cz, reply));
          const levels = extent.enter(chunk);
          for (let level = 0; level < chunk.low.count && levels >> level !== 0; level++) {
            if (((levels >> level) & 1) === 0) continue;
            yield;
            visit(extent, chunk, level);
            // A dormant chunk is unloaded as soon as it is released, so it must be scanned now.
            while (chunks.isDormant(chunk) && this.systems.updates.scanner.step(actor)) yield;
          }
          // The repairs gain columns while the edits before them run, so `done` may pass the total.
          this.share = Math.min(1, ++done / total);
          this.chunksDone++;
        }
      }
    } finally {
      chunks.release(actor);
    }
  }
}
