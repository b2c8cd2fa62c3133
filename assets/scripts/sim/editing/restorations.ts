import type { Ended } from '../../core/work';
import { NOBODY } from '../../voxel/world-change';
import type { ChunkManager } from '../chunks/chunk-manager';
import { findPlayer } from '../players/avatar';
import type { Player } from '../players/player';
import type { JournalEvent } from '../journal';
import type { WorldSystems } from '../world-systems';
import { Editor } from './editor';
import { History } from './undo/history';
import { Operations } from './operations';
import { Restoration, type SectionPatch } from './restoration';

/** Starts the operations that put an actor's changes back, and hands each its patches. The journal records both. */
export class Restorations {
  /** Runs the operations that no player has asked for. Its changes are nobody's, and cannot be undone. */
  readonly editor: Editor;
  /** By number, those that have not ended. */
  private readonly running = new Map<number, Restoration>();
  private lastNumber = 0;

  constructor(
    private readonly systems: WorldSystems,
    chunks: ChunkManager,
    private readonly players: readonly Player[],
    private readonly record: (event: JournalEvent) => void,
  ) {
    const operations = new Operations(systems, chunks, NOBODY, new History(false));
    this.editor = new Editor(operations, systems.events, () => undefined);
  }

  /**
   * Gives the number to pass to `supply`. With `by`, it is one operation of that player's, which they can undo, and
   * the actor's own operations are cancelled.
   */
  begin(by: Player | null, actor: string, done: Ended): number {
    const number = ++this.lastNumber;
    this.record({ type: 'restore', player: by && by.id, actor });
    if (by) findPlayer(this.players, actor)?.editor.cancelAll();
    const restoration = new Restoration(this.systems, actor, by ? by.id : NOBODY);
    this.running.set(number, restoration);
    (by ?? this).editor.restore(restoration, (error) => {
      this.running.delete(number);
      restoration.close();
      done(error);
    });
    return number;
  }

  /** Null if the log could not be read. It does nothing if the operation has ended meanwhile. */
  supply(number: number, patches: readonly SectionPatch[] | null): void {
    this.record({ type: 'patches', number, patches });
    this.running.get(number)?.supply(patches);
  }
}
