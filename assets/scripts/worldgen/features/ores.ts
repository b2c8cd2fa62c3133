import type { OreTable } from '../../registry/land/land-tables';
import type { Chunk } from '../../voxel/chunk';
import { type Area, isInAny } from '../area';
import { hash } from '../seed';
import { type LandCells, landCell } from './land-cells';
import { writeCell } from './structures';

/** A count that is not whole is rounded up in that share of chunks. `bits` is a hash of the chunk. */
export function countInChunk(perChunk: number, bits: number): number {
  return Math.floor(perChunk + (bits & 0xffff) / 0x10000);
}

/** The veins of one ore. Each grows from a cell to its neighbours, and stays within its chunk and its heights. */
export class OreVeins {
  private readonly cell: number;
  private readonly replaced: readonly number[];

  constructor(
    private readonly table: OreTable,
    private readonly salt: number,
    cells: LandCells,
  ) {
    this.cell = landCell(cells, table.block);
    this.replaced = table.replaces.map((name) => landCell(cells, name));
  }

  /** No column in `spared` is changed. */
  scatter(chunk: Chunk, spared: readonly Area[]): void {
    const { perChunk, heights, size } = this.table;
    const chunkBits = hash(this.salt, chunk.cx, chunk.cz);
    // The lowest layer is the world's floor.
    const lowest = Math.max(1, heights[0]);
    const highest = Math.min(chunk.ceiling - 1, heights[1]);
    for (let vein = countInChunk(perChunk, chunkBits); vein > 0 && lowest <= highest; vein--) {
      const veinBits = hash(chunkBits, vein, 0);
      let x = veinBits & 15;
      let z = (veinBits >> 4) & 15;
      let y = lowest + ((veinBits >> 8) % (highest - lowest + 1));
      for (let step = 0; step < size; step++) {
        const index = (y << 8) | (z << 4) | x;
        const isHost = this.replaced.includes(chunk.getBlock(index));
        if (isHost && !isInAny(spared, chunk.cx * 16 + x, chunk.cz * 16 + z))
          writeCell(chunk, index, this.cell);
        // Taking the axes in turn never steps straight back, and keeps a vein compact.
        const axis = (step + veinBits) % 3;
        const way = (hash(veinBits, step, 1) & 2) - 1;
        if (axis === 0) x += x + way < 0 || x + way > 15 ? -way : way;
        else if (axis === 1) z += z + way < 0 || z + way > 15 ? -way : way;
        else if (y + way >= lowest && y + way <= highest) y += way;
      }
    }
  }
}
