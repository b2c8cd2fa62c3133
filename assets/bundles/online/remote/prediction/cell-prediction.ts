import {
  cellIn,
  type Chunk,
  createSectionContent,
  type SectionContent,
} from '../../../../scripts/voxel/chunk';
import { placeOfCell } from '../../../../scripts/voxel/coordinates';
import type { World } from '../../../../scripts/voxel/world';
import { NOBODY, type WorldChange } from '../../../../scripts/voxel/world-change';

/** A cell that the player has changed, and the room has not answered for. */
interface Predicted {
  readonly chunk: Chunk;
  readonly index: number;
  /** What the room last said that it holds. */
  confirmed: number;
  /** What the player made of it, with the number of the action that did. The oldest first. */
  readonly changes: { readonly action: number; readonly cell: number }[];
}

/**
 * Shows the player's own digging and placing at once. While a cell has a change that is unanswered, what the room says
 * of it is kept aside, so that older news cannot make it flicker. The answer then puts the room's version in.
 */
export class CellPrediction {
  /** The number of the action that is being predicted, or 0 while changes come from the room. */
  action = 0;
  /** By chunk, and then by `cellIndex`. */
  private readonly predicted = new Map<Chunk, Map<number, Predicted>>();
  private readonly section = createSectionContent();

  constructor(private readonly world: World) {}

  worldChanged(change: WorldChange): void {
    if (this.action === 0 || change.kind !== 'cell') return;
    const { chunk, index, cell, previous } = change;
    let entry = this.find(chunk, index);
    if (!entry) {
      entry = { chunk, index, confirmed: previous, changes: [] };
      this.predicted.set(
        chunk,
        (this.predicted.get(chunk) ?? new Map<number, Predicted>()).set(index, entry),
      );
    }
    entry.changes.push({ action: this.action, cell });
  }

  /** Takes the room's word for one cell. */
  setCell(chunk: Chunk, index: number, cell: number): void {
    const entry = this.find(chunk, index);
    if (entry) entry.confirmed = cell;
    else this.write(chunk, index, cell);
  }

  /** Takes the room's word for a section, which `fill` writes into the content that it is given. */
  setSection(chunk: Chunk, level: number, fill: (content: SectionContent) => void): void {
    const { section } = this;
    fill(section);
    this.predicted.get(chunk)?.forEach((entry) => {
      if (entry.index >> 12 !== level) return;
      const at = entry.index & 4095;
      entry.confirmed = cellIn(section, at);
      section.low.bytes[at] = chunk.low.get(entry.index);
      section.high.bytes[at] = chunk.high.get(entry.index);
    });
    this.world.origin.set(NOBODY, 'rules');
    this.world.writeSection(chunk, level, section);
  }

  /** The room has applied the actions up to this one, and sent all that they changed. */
  acknowledge(action: number): void {
    this.predicted.forEach((cells, chunk) => {
      cells.forEach(({ index, confirmed, changes }) => {
        if (changes[changes.length - 1].action > action) return;
        cells.delete(index);
        this.write(chunk, index, confirmed);
      });
      if (cells.size === 0) this.predicted.delete(chunk);
    });
  }

  /**
   * Puts the predicted cells as they were after an action, for replaying the body from there. Nobody hears of it, so
   * it must be called again with `Infinity` before anything else runs. `confirmed` stands for all up to `since`.
   */
  windTo(action: number, since: number): void {
    this.predicted.forEach((cells) =>
      cells.forEach(({ chunk, index, confirmed, changes }) => {
        let cell = confirmed;
        for (const change of changes)
          if (change.action > since && change.action <= action) cell = change.cell;
        if (chunk.getCell(index) !== cell) chunk.setCell(index, cell);
      }),
    );
  }

  forget(chunk: Chunk): void {
    this.predicted.delete(chunk);
  }

  private find(chunk: Chunk, index: number): Predicted | undefined {
    return this.predicted.get(chunk)?.get(index);
  }

  private write(chunk: Chunk, index: number, cell: number): void {
    const { x, y, z } = placeOfCell(chunk.cx, chunk.cz, index);
    this.world.origin.set(NOBODY, 'rules');
    this.world.setCell(x, y, z, cell);
  }
}
