import { CellSet } from '../../voxel/cell-set';
import { GRID_SLOTS, gridSlot } from '../../voxel/coordinates';

export class SectionCells extends CellSet {
  cx = 0;
  cz = 0;
  level = 0;
  /** False if only light has changed. */
  hasEdits = false;
  /** Frames for which it has waited for light. */
  waited = 0;
  /** Whether it has waited long enough, and should now be patched. */
  isDue = false;
}

/** Cells from anywhere in the loaded world, grouped by section. The sets are pooled. */
export class SectionSets {
  /** Oldest first. */
  readonly list: SectionCells[] = [];
  /** By level and then by `gridSlot`. */
  private readonly bySlot = new Map<number, SectionCells>();
  private readonly free: SectionCells[] = [];

  /** The set for a section, started empty if there is none. */
  of(cx: number, cz: number, level: number): SectionCells {
    const slot = level * GRID_SLOTS + gridSlot(cx, cz);
    let set = this.bySlot.get(slot);
    if (set !== undefined && set.cx === cx && set.cz === cz) return set;
    if (set === undefined) {
      this.bySlot.set(slot, (set = this.free.pop() ?? new SectionCells()));
      this.list.push(set);
    }
    // If the slot was in use, its chunk has since been unloaded.
    set.clear();
    set.cx = cx;
    set.cz = cz;
    set.level = level;
    set.waited = 0;
    set.isDue = set.hasEdits = false;
    return set;
  }

  addCell(cx: number, cz: number, index: number): SectionCells {
    const set = this.of(cx, cz, index >> 12);
    set.addRow((index >> 8) & 15, (index >> 4) & 15, 1 << (index & 15));
    return set;
  }

  merge(cells: SectionCells): void {
    const set = this.of(cells.cx, cells.cz, cells.level);
    set.addAll(cells);
    if (cells.hasEdits) set.hasEdits = true;
  }

  removeAt(position: number): void {
    const { list } = this;
    const set = list[position];
    for (let i = position + 1; i < list.length; i++) list[i - 1] = list[i];
    list.pop();
    this.bySlot.delete(set.level * GRID_SLOTS + gridSlot(set.cx, set.cz));
    this.free.push(set);
  }
}
