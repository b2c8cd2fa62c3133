import { BLOCK_OF } from '../../../registry/blocks/block-table';
import { IS_PART } from '../../../registry/blocks/block-traits';
import { IS_MACHINE, SETTING } from '../../../registry/blocks/part-traits';
import type { Chunk } from '../../../voxel/chunk';
import { INDEX_MASK } from '../../../voxel/coordinates';

/** Whether a block needs a `Part` even with nothing beside it. A machine at rest does not. */
export function needsPart(cell: number): boolean {
  return IS_PART[cell] !== 0 && (IS_MACHINE[cell] === 0 || SETTING[cell] !== 0);
}

/** The parts of a chunk in which circuits do not run. It keeps only what does not follow from the blocks. */
export class SleepingParts {
  count = 0;
  /** By cell, for the parts that remember something and for machines at rest. */
  private readonly memories = new Map<number, number>();

  /** `saved` is as `PartStore.describe` gives it. */
  constructor(
    private readonly chunk: Chunk,
    saved: readonly number[],
    readonly actor: string,
  ) {
    for (let i = 0; i + 1 < saved.length; i += 2) {
      const cell = saved[i] & INDEX_MASK;
      if (IS_PART[chunk.low.get(cell)] === 0) continue;
      this.count++;
      if (saved[i + 1] !== 0 || !this.needsPartAt(cell)) this.memories.set(cell, saved[i + 1]);
    }
  }

  cellChanged(cell: number, previous: number): void {
    if (this.chunk.getBlock(cell) === BLOCK_OF[previous] && this.memories.has(cell)) return;
    if (this.memories.delete(cell) || needsPart(previous)) this.count--;
    if (this.needsPartAt(cell)) this.count++;
  }

  memoryAt(cell: number): number {
    return this.memories.get(cell) ?? 0;
  }

  /** The cell must hold a part. */
  remember(cell: number, memory: number): void {
    if (memory === this.memoryAt(cell)) return;
    if (!this.memories.has(cell) && !this.needsPartAt(cell)) this.count++;
    this.memories.set(cell, memory);
  }

  describe(): number[] {
    const { chunk, memories } = this;
    const saved: number[] = [];
    for (let cell = 0, end = this.count > 0 ? chunk.height << 8 : 0; cell < end; cell++) {
      if (IS_PART[chunk.low.bytes[cell >> 12][cell & 4095]] === 0) continue;
      if (memories.has(cell) || this.needsPartAt(cell)) saved.push(cell, memories.get(cell) ?? 0);
    }
    return saved;
  }

  private needsPartAt(cell: number): boolean {
    return needsPart(this.chunk.getCell(cell));
  }
}
