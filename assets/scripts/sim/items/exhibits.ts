import type { Exhibit, ExhibitsView } from '../../protocol/views';
import { BLOCKS } from '../../registry/blocks/block-table';
import { AIR } from '../../registry/blocks/standard-blocks';
import { ITEMS } from '../../registry/items';
import type { Chunk } from '../../voxel/chunk';
import { cellIndex, chunkKey, type Place } from '../../voxel/coordinates';
import type { WorldChange } from '../../voxel/world-change';
import type { Column } from '../edits/edit';
import type { WorldContext } from '../world-context';
import type { Containers } from './containers';
import type { Signs } from './signs';

const NONE: readonly Exhibit[] = [];

function canShow(cell: number): boolean {
  return (BLOCKS[cell].writing ?? BLOCKS[cell].displays) !== undefined;
}

/** What signs and shelves show, listed by chunk for those who draw or send it. A replica lists what its room has sent. */
export class Exhibits implements ExhibitsView {
  version = 0;
  /** By `chunkKey`. Outside a replica, a list is dropped when it is out of date, and made when it is next asked for. */
  private readonly lists = new Map<number, readonly Exhibit[]>();

  constructor(
    private readonly context: WorldContext,
    private readonly containers: Containers,
    private readonly signs: Signs,
  ) {
    signs.listeners.push((chunk) => this.changed(chunk));
  }

  within(cx: number, cz: number): readonly Exhibit[] {
    const { world, environment } = this.context;
    let list = this.lists.get(chunkKey(cx, cz));
    const chunk = list || environment.isReplica ? null : world.chunkAt(cx, cz);
    if (chunk) this.lists.set(chunkKey(cx, cz), (list = this.gather(chunk)));
    return list ?? NONE;
  }

  at({ x, y, z }: Place): Exhibit | undefined {
    return this.within(x >> 4, z >> 4).find(({ cell }) => cell === cellIndex(x, y, z));
  }

  /** For a chunk that has been loaded or unloaded, or in which something that is shown has changed. */
  changed({ cx, cz }: Column): void {
    if (!this.context.environment.isReplica) this.lists.delete(chunkKey(cx, cz));
    this.version++;
  }

  worldChanged(change: WorldChange): void {
    const { chunk } = change;
    const matters =
      change.kind === 'cell'
        ? canShow(change.cell) || canShow(change.previous)
        : this.lists.get(chunkKey(chunk.cx, chunk.cz))?.length;
    if (matters) this.changed(chunk);
  }

  /** For a replica. */
  receive(cx: number, cz: number, list: readonly Exhibit[]): void {
    if (list.length > 0) this.lists.set(chunkKey(cx, cz), list);
    else this.lists.delete(chunkKey(cx, cz));
    this.version++;
  }

  /** For a replica whose room is about to send everything afresh. */
  clear(): void {
    this.lists.clear();
    this.version++;
  }

  private gather(chunk: Chunk): readonly Exhibit[] {
    const list: Exhibit[] = this.signs.describe(chunk).map(([cell, text]) => ({ cell, text }));
    for (const { block, x, y, z, items, isEmpty } of this.containers.within(chunk)) {
      if (!BLOCKS[block].displays || isEmpty) continue;
      list.push({
        cell: cellIndex(x, y, z),
        items: Array.from(items, (item) => (item === AIR ? '' : ITEMS[item].name)),
      });
    }
    return list.length > 0 ? list : NONE;
  }
}
