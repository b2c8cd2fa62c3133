import type { SavedContainer } from '../../protocol/saved-data';
import { BLOCKS } from '../../registry/blocks/block-table';
import type { Content } from '../../registry/content';
import type { Chunk } from '../../voxel/chunk';
import { cellIndex, placeOfCell } from '../../voxel/coordinates';
import type { World } from '../../voxel/world';
import type { WorldChange } from '../../voxel/world-change';
import { Container } from './container';

interface ContainerEvents {
  readonly changed: (container: Container) => void;
  /** Called when its block has gone. The listener must see that its contents are not lost. */
  broken(container: Container): void;
}

/** Hears what players do with what containers hold. `World.origin` says who is acting. */
export interface ContentsListener {
  /** A stack has been moved into it, out of it or within it. */
  used?(container: Container): void;
  /** What it holds is about to vanish, rather than be dropped. */
  erasing?(container: Container): void;
}

/** The containers in the loaded chunks, by cell. Each is made when it is first asked for. */
export class Containers {
  readonly listeners: ContentsListener[] = [];
  private readonly byChunk = new Map<Chunk, Map<number, Container>>();
  /** What was stored in blocks of a missing pack, to be stored again for as long as the block stands. */
  private readonly unknown = new Map<
    Chunk,
    readonly { readonly block: number; readonly saved: SavedContainer }[]
  >();

  constructor(
    private readonly world: World,
    private readonly content: Content,
    private readonly events: ContainerEvents,
  ) {}

  worldChanged(change: WorldChange): void {
    const { chunk } = change;
    if (change.kind === 'section') {
      for (const { x, y, z } of this.within(chunk, change.level)) this.checkBlock(chunk, cellIndex(x, y, z));
    } else if (BLOCKS[change.previous].slots) {
      this.checkBlock(chunk, change.index);
    }
  }

  noteUsed(container: Container): void {
    for (const listener of this.listeners) listener.used?.(container);
  }

  /** Empties a container without dropping anything. */
  erase(container: Container): void {
    for (const listener of this.listeners) listener.erasing?.(container);
    container.restore([]);
  }

  /** The containers in a chunk, or in one section of it, that have been made so far. Any other is empty. */
  within(chunk: Chunk, level?: number): Container[] {
    const cells = this.byChunk.get(chunk);
    return cells ? Array.from(cells.values()).filter(({ y }) => level === undefined || y >> 4 === level) : [];
  }

  /** Null unless the block there is loaded and has slots. */
  at(x: number, y: number, z: number): Container | null {
    const chunk = this.world.chunkAt(x >> 4, z >> 4);
    const block = this.world.getBlock(x, y, z);
    if (chunk === null || !BLOCKS[block].slots) return null;
    const cells = this.byChunk.get(chunk) ?? new Map<number, Container>();
    const container =
      cells.get(cellIndex(x, y, z)) ?? new Container(block, x, y, z, this.content, this.events.changed);
    this.byChunk.set(chunk, cells.set(cellIndex(x, y, z), container));
    return container;
  }

  /** The interface calls `at` without a command, so what is saved must not show which were looked at, or when. */
  describe(chunk: Chunk): SavedContainer[] {
    const saved: SavedContainer[] = [];
    this.byChunk.get(chunk)?.forEach((container, cell) => {
      const { isEmpty, heat, progress } = container;
      if (!isEmpty || heat > 0 || progress > 0)
        saved.push({ cell, stacks: container.describe(), heat, progress });
    });
    saved.sort((a, b) => a.cell - b.cell);
    for (const each of this.unknown.get(chunk) ?? [])
      if (chunk.getBlock(each.saved.cell) === each.block) saved.push(each.saved);
    return saved;
  }

  restore(chunk: Chunk, saved: readonly SavedContainer[]): void {
    const { cx, cz } = chunk;
    const unknown = saved
      .map((each) => ({ block: chunk.getBlock(each.cell), saved: each }))
      .filter(({ block }) => BLOCKS[block].storedState);
    if (unknown.length > 0) this.unknown.set(chunk, unknown);
    for (const { cell, stacks, heat, progress } of saved) {
      const { x, y, z } = placeOfCell(cx, cz, cell);
      const container = this.at(x, y, z);
      if (container) Object.assign(container, { heat, progress }).restore(stacks);
    }
  }

  forget(chunk: Chunk): void {
    this.byChunk.delete(chunk);
    this.unknown.delete(chunk);
  }

  private checkBlock(chunk: Chunk, index: number): void {
    const cells = this.byChunk.get(chunk);
    const container = cells?.get(index);
    if (!container || chunk.getBlock(index) === container.block) return;
    cells?.delete(index);
    this.events.broken(container);
  }
}
