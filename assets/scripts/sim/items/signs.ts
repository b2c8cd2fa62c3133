import type { ChunkContents } from '../../protocol/saved-data';
import { BLOCKS } from '../../registry/blocks/block-table';
import type { Chunk } from '../../voxel/chunk';
import type { World } from '../../voxel/world';
import type { WorldChange } from '../../voxel/world-change';

/** What the signs in the loaded chunks say. */
export class Signs {
  /** Each hears what a sign said, just before that changes. `World.origin` says who is acting. */
  readonly listeners: ((chunk: Chunk, index: number, before: string, after: string) => void)[] = [];
  /** By chunk, and then by `cellIndex`. A blank sign is not listed. */
  private readonly byChunk = new Map<Chunk, Map<number, string>>();

  constructor(private readonly world: World) {}

  /** Does nothing to a block that cannot be written on. */
  write(chunk: Chunk, index: number, text: string): void {
    if (BLOCKS[chunk.getCell(index)].writing) this.set(chunk, index, text);
  }

  /** A text stays for as long as any sign stands in its cell, so it outlasts a change of wood. */
  worldChanged(change: WorldChange): void {
    const { chunk } = change;
    const texts = this.byChunk.get(chunk);
    if (!texts) return;
    const check = (index: number): void => {
      const { writing, storedState } = BLOCKS[chunk.getCell(index)];
      if (!writing && !storedState) this.set(chunk, index, '');
    };
    if (change.kind === 'cell') check(change.index);
    else texts.forEach((_, index) => check(index));
  }

  describe(chunk: Chunk): [cell: number, text: string][] {
    return Array.from(this.byChunk.get(chunk) ?? []).sort((a, b) => a[0] - b[0]);
  }

  restore(chunk: Chunk, saved: ChunkContents['texts']): void {
    if (saved?.length) this.byChunk.set(chunk, new Map(saved));
  }

  forget(chunk: Chunk): void {
    this.byChunk.delete(chunk);
  }

  private set(chunk: Chunk, index: number, text: string): void {
    const texts = this.byChunk.get(chunk) ?? new Map<number, string>();
    const before = texts.get(index) ?? '';
    if (text === before) return;
    for (const listener of this.listeners) listener(chunk, index, before, text);
    if (text === '') texts.delete(index);
    else this.byChunk.set(chunk, texts.set(index, text));
    this.world.touch(chunk.cx, chunk.cz);
  }
}
