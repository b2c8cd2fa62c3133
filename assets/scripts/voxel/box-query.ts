import { BLOCK_OF } from '../registry/blocks/block-table';
import { IS_TANGIBLE } from '../registry/blocks/block-traits';
import type { Bounds } from './bounds';
import type { Chunk } from './chunk';
import { cellIndex } from './coordinates';
import type { World } from './world';

type Visit = (x: number, y: number, z: number, cell: number) => void;

/**
 * Visits the loaded cells of a box that hold `block`, or with null, any block that a ray can hit. It passes over the
 * empty nodes of the octree, unless it is looking for air or a fluid, which the octree does not index.
 */
export function visitBlocksIn(world: World, bounds: Bounds, block: number | null, visit: Visit): void {
  for (let cz = bounds.north >> 4; cz <= bounds.south >> 4; cz++) {
    for (let cx = bounds.west >> 4; cx <= bounds.east >> 4; cx++) {
      const chunk = world.chunkAt(cx, cz);
      if (chunk !== null) visitChunk(chunk, bounds, block, visit);
    }
  }
}

function visitChunk(chunk: Chunk, bounds: Bounds, block: number | null, visit: Visit): void {
  const isIndexed = block === null || IS_TANGIBLE[block] !== 0;
  const east = Math.min(bounds.east, chunk.cx * 16 + 15);
  const south = Math.min(bounds.south, chunk.cz * 16 + 15);
  const top = Math.min(bounds.top, chunk.ceiling - 1);
  for (let z = Math.max(bounds.north, chunk.cz * 16); z <= south; z++) {
    for (let x = Math.max(bounds.west, chunk.cx * 16); x <= east; x++) {
      for (let y = Math.max(bounds.bottom, 0); y <= top; y++) {
        const span = isIndexed ? chunk.octree.emptySpan(x, y, z) : 0;
        if (span !== 0) {
          y |= span;
          continue;
        }
        const cell = chunk.getCell(cellIndex(x, y, z));
        if (block === null ? IS_TANGIBLE[cell] !== 0 : BLOCK_OF[cell] === block) visit(x, y, z, cell);
      }
    }
  }
}
