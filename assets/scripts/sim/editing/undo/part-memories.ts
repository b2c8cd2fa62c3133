/** Carries what the parts of circuits remember between the world and blueprints. */
import { BLOCK_OF } from '../../../registry/blocks/block-table';
import { IS_PART } from '../../../registry/blocks/block-traits';
import type { Chunk } from '../../../voxel/chunk';
import type { CellChange } from '../../../voxel/world-change';
import type { Circuits } from '../../circuits/circuits';
import type { WorldSystems } from '../../world-systems';
import type { History } from './history';

/** Visits each part of a section that remembers something. `at` is its place in the section. */
export function readMemories(
  { board }: Circuits,
  chunk: Chunk,
  level: number,
  visit: (at: number, memory: number) => void,
): void {
  if (board.countIn(chunk) === 0) return;
  const blocks = chunk.low.bytes[level];
  const [awake, sleeping] = [board.byChunk.get(chunk), board.sleeping.get(chunk)];
  for (let at = 0; at < blocks.length; at++) {
    if (IS_PART[blocks[at]] === 0) continue;
    const index = (level << 12) | at;
    const memory = sleeping ? sleeping.memoryAt(index) : (awake?.cells.get(index)?.memory ?? 0);
    if (memory !== 0) visit(at, memory);
  }
}

/** Gives parts that have just been written their memories, which are by place in the section. */
export function writeMemories(
  { board }: Circuits,
  chunk: Chunk,
  level: number,
  memories: ReadonlyMap<number, number>,
  actor: string,
): void {
  const sleeping = board.sleeping.get(chunk);
  memories.forEach((memory, at) => {
    const index = (level << 12) | at;
    if (IS_PART[chunk.low.get(index)] === 0) return;
    if (sleeping) return sleeping.remember(index, memory);
    const [x, y, z] = [chunk.cx * 16 + (at & 15), index >> 8, chunk.cz * 16 + ((at >> 4) & 15)];
    const part = memory === 0 ? board.partAt(x, y, z) : board.obtain(x, y, z, board.groupOf(actor));
    if (!part || part.memory === memory) return;
    part.memory = memory;
    // Tracing its circuit again powers the nets from the new memory.
    board.rewire(part);
  });
}

/** For a part that has just been dug or replaced, before its circuit hears of that. An undo brings its memory back. */
export function noteLostMemory(
  { circuits }: WorldSystems,
  { origin, chunk, index, cell, previous }: CellChange,
  history: History | undefined,
): void {
  const memory = circuits.board.byChunk.get(chunk)?.cells.get(index)?.memory;
  if (memory && BLOCK_OF[cell] !== BLOCK_OF[previous]) history?.noteExtras(origin, chunk, index, { memory });
}
