import { DOWN, FACE_X, FACE_Y, FACE_Z } from '../../../core/faces';
import { IS_FLUID } from '../../../registry/blocks/block-traits';
import type { Chunk } from '../../../voxel/chunk';
import { chunkKey, placeOfCell } from '../../../voxel/coordinates';
import { type Cause, NOBODY, type Origin, type WorldChange } from '../../../voxel/world-change';
import type { Column } from '../../edits/edit';
import { isIncidental } from './incidental';
import { type CellExtras, UndoStep } from './undo-step';

/** The oldest steps are forgotten beyond these limits. The newest is always kept, and is at most 16 MB. */
export const MOST_BYTES = 12 * 1024 * 1024;
export const MOST_CHANGES = 500;
/** The limits are checked again each time that consequences have added this many cells. */
const CELLS_BETWEEN_CHECKS = 1024;

/** How many steps are searched for the one that poured some water. The search runs for each flooded cell. */
const RECENT_STEPS = 32;

/** Whether changes with this cause follow from an earlier action, and so are undone with it. */
function isConsequence(cause: Cause): boolean {
  return cause === 'flow' || cause === 'fall' || cause === 'collapse';
}

/**
 * What one player can undo and redo. Each change names the action that it belongs to, so water that spreads for a
 * minute joins the step that poured it, whatever the player has done since.
 */
export class History {
  /** The newest last. */
  readonly done: UndoStep[] = [];
  readonly undone: UndoStep[] = [];
  /** The steps of the actions that are being carried out now. */
  private readonly open: UndoStep[] = [];
  /** By `chunkKey`, every chunk that a step has reached. Other players' changes elsewhere need no search. */
  private readonly reached = new Set<number>();
  private amended = 0;

  /** In survival mode consequences are not undone, since they drop items that an undo would then double. */
  constructor(private undoesConsequences: boolean) {}

  get canUndo(): boolean {
    return this.done.length > 0;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  /** The action of the operation that has changed some cells and has more to change, or else 0. */
  get unfinishedAction(): number {
    return this.open.find(({ isEmpty }) => !isEmpty)?.action ?? 0;
  }

  get bytes(): number {
    return this.done.concat(this.undone).reduce((sum, { bytes }) => sum + bytes, 0);
  }

  /** Forgets every step that has ended. */
  restart(undoesConsequences: boolean): void {
    this.undoesConsequences = undoesConsequences;
    this.done.length = this.undone.length = 0;
  }

  /** Starts to record an action, or goes on with it if it is the last that was done. Pass the step to `end`. */
  begin(action: number): UndoStep {
    const last = this.done[this.done.length - 1] as UndoStep | undefined;
    const step = last?.action === action ? last : new UndoStep(action);
    this.open.push(step);
    return step;
  }

  end(step: UndoStep): void {
    if (this.open.includes(step)) this.open.splice(this.open.indexOf(step), 1);
  }

  /** Records an action that is done in one call. */
  record(action: number, work: () => void): void {
    const step = this.begin(action);
    const { bytes } = step;
    try {
      work();
    } finally {
      this.end(step);
      if (step.bytes !== bytes) this.commit(step);
    }
  }

  /** For a change that this player made or set off. */
  worldChanged(change: WorldChange): void {
    const { origin, chunk } = change;
    const step = this.stepOf(origin);
    if (step) this.reached.add(chunkKey(chunk.cx, chunk.cz));
    if (change.kind === 'section') return step?.noteSection(chunk, change.level, change.before, change.cells);
    const { index, previous } = change;
    if (!isConsequence(origin.cause)) return step?.noteCell(chunk, index, previous);
    if (step) this.noteConsequence(step, chunk, index, previous);
    const floods = origin.cause === 'flow' && !IS_FLUID[previous] && this.undoesConsequences;
    if (floods && !(step && this.done.includes(step))) this.noteReleasedFlow(chunk, index, previous);
  }

  /** For a change that is not this player's. If it is another's work, no undo or redo here will overwrite it. */
  giveWay(change: WorldChange): void {
    if (change.origin.actor === NOBODY || isIncidental(change)) return;
    const { chunk } = change;
    if (change.kind === 'cell') return this.release(chunk, change.index);
    for (const step of this.stepsAt(chunk)) step.releaseCells(chunk, change.level, change.cells);
  }

  /** Takes a cell out of every step. */
  release(column: Column, index: number): void {
    for (const step of this.stepsAt(column)) step.releaseCell(column, index);
  }

  /** For what a block holds, says or remembers, as that is about to change. False if the change cannot be undone. */
  noteExtras(origin: Readonly<Origin>, chunk: Chunk, index: number, extras: CellExtras): boolean {
    const step = this.stepOf(origin);
    if (step) this.reached.add(chunkKey(chunk.cx, chunk.cz));
    step?.noteExtras(chunk, index, extras);
    return step !== null;
  }

  /** Keeps the step of a new action, and forgets whatever could be redone. */
  commit(step: UndoStep): void {
    if (step.isEmpty) return;
    this.undone.length = 0;
    if (!this.done.includes(step)) this.keep(step, this.done);
  }

  keep(step: UndoStep, stack: UndoStep[]): void {
    stack.push(step);
    this.forgetOldest(step);
  }

  /** For a step that has been taken back for good. */
  discard(step: UndoStep): void {
    if (this.done.includes(step)) this.done.splice(this.done.indexOf(step), 1);
  }

  private stepsAt({ cx, cz }: Column): readonly UndoStep[] {
    return this.reached.has(chunkKey(cx, cz)) ? this.done.concat(this.undone, this.open) : [];
  }

  private noteConsequence(step: UndoStep, chunk: Chunk, index: number, previous: number): void {
    const { done } = this;
    const place = done.lastIndexOf(step);
    // If a later step holds the cell, undoing that step restores it. A note here would bring the later block back.
    for (let i = done.length - 1; place >= 0 && i > place; i--) if (done[i].holds(chunk, index)) return;
    step.noteCell(chunk, index, previous);
    if (++this.amended % CELLS_BETWEEN_CHECKS === 0) this.forgetOldest(done[done.length - 1]);
  }

  /**
   * An undo may let loose water that an earlier step poured, as when it takes a dam away. That step is found by a
   * cell that the water can have come from, and is given the flooded cell too, so undoing it restores what was there.
   */
  private noteReleasedFlow(chunk: Chunk, index: number, previous: number): void {
    const { x, y, z } = placeOfCell(chunk.cx, chunk.cz, index);
    const { done } = this;
    for (let i = done.length - 1; i >= Math.max(0, done.length - RECENT_STEPS); i--) {
      const step = done[i];
      for (let face = 0; face < 6; face++)
        if (face !== DOWN && step.holdsAt(x + FACE_X[face], y + FACE_Y[face], z + FACE_Z[face]))
          return this.noteConsequence(step, chunk, index, previous);
    }
  }

  private forgetOldest(spared: UndoStep | undefined): void {
    const { done, undone } = this;
    for (let bytes = this.bytes; bytes > MOST_BYTES || done.length > MOST_CHANGES;) {
      const from = [done, undone].find((steps) => steps.length > 0 && steps[0] !== spared);
      if (!from) return;
      bytes -= from.splice(0, 1)[0].bytes;
    }
  }

  private stepOf({ action, cause }: Readonly<Origin>): UndoStep | null {
    if (action === 0 || cause === 'use' || (isConsequence(cause) && !this.undoesConsequences)) return null;
    return (
      lastOf(this.open, action) ??
      (isConsequence(cause) ? (lastOf(this.done, action) ?? lastOf(this.undone, action)) : null)
    );
  }
}

function lastOf(steps: readonly UndoStep[], action: number): UndoStep | null {
  for (let i = steps.length - 1; i >= 0; i--) if (steps[i].action === action) return steps[i];
  return null;
}
