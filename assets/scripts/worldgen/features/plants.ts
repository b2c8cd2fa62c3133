import { IS_OPAQUE } from '../../registry/blocks/block-traits';
import { AIR, WATER } from '../../registry/blocks/standard-blocks';
import type { PlantTable } from '../../registry/land/land-tables';
import type { Chunk } from '../../voxel/chunk';
import { columnTop } from '../../voxel/column-top';
import { type Area, isInAny } from '../area';
import { hash } from '../seed';
import { type LandCells, landCell } from './land-cells';
import { countInChunk } from './ores';
import { writeCell } from './structures';

/** Blocks from the first plant of a clump to the furthest. */
const CLUMP_REACH = 2;

/**
 * One kind of plant. Its spots are chosen before any pack's block is in the chunk, and after that cells are compared
 * only by id. A placeholder is a solid cube, so asking what a pack's block is like would make the land depend on
 * whether the pack is there.
 */
export class PlantBeds {
  private readonly cell: number;
  private readonly soils: readonly number[];
  /** What it grows into. */
  private readonly medium: number;

  constructor(
    private readonly table: PlantTable,
    private readonly salt: number,
    cells: LandCells,
  ) {
    this.cell = landCell(cells, table.block);
    this.soils = table.on.map((name) => landCell(cells, name));
    this.medium = table.place === 'underwater' ? WATER : AIR;
  }

  /** The `cellIndex` of the ground at each spot. None is in `spared`. */
  chooseSpots(chunk: Chunk, spared: readonly Area[]): number[] {
    const { perChunk, clump, heights, place } = this.table;
    const chunkBits = hash(this.salt, chunk.cx, chunk.cz);
    const spots: number[] = [];
    for (let bed = countInChunk(perChunk, chunkBits); bed > 0; bed--) {
      const bedBits = hash(chunkBits, bed, 0);
      for (let plant = 0; plant < clump; plant++) {
        const bits = hash(bedBits, plant, 1);
        const x = (bedBits & 15) + (plant === 0 ? 0 : (bits % (2 * CLUMP_REACH + 1)) - CLUMP_REACH);
        const z =
          ((bedBits >> 4) & 15) + (plant === 0 ? 0 : ((bits >> 8) % (2 * CLUMP_REACH + 1)) - CLUMP_REACH);
        if (x < 0 || x > 15 || z < 0 || z > 15 || isInAny(spared, chunk.cx * 16 + x, chunk.cz * 16 + z))
          continue;
        const top = columnTop(chunk, x, z, IS_OPAQUE);
        const y =
          place === 'cave' ? caveFloor(chunk, (z << 4) | x, heights[0], Math.min(heights[1], top - 2)) : top;
        if (y >= heights[0] && y <= heights[1]) spots.push((y << 8) | (z << 4) | x);
      }
    }
    return spots;
  }

  /** A plant with too little room is shorter. */
  grow(chunk: Chunk, spots: readonly number[]): void {
    const [shortest, tallest] = this.table.tall;
    const end = chunk.ceiling << 8;
    for (let i = 0; i < spots.length; i++) {
      if (!this.soils.includes(chunk.getBlock(spots[i]))) continue;
      const bits = hash(this.salt + spots[i], chunk.cx, chunk.cz);
      let left = shortest + (bits % (tallest - shortest + 1));
      for (let index = spots[i] + 256; left > 0 && index < end; index += 256, left--) {
        if (chunk.getCell(index) !== this.medium) break;
        writeCell(chunk, index, this.cell);
      }
    }
  }
}

/** The y of a column's lowest ground that has air over it, within a range, or −1. */
function caveFloor(chunk: Chunk, column: number, lowest: number, highest: number): number {
  for (let index = (lowest << 8) | column; index >> 8 <= highest; index += 256)
    if (chunk.low.get(index + 256) === AIR && IS_OPAQUE[chunk.low.get(index)]) return index >> 8;
  return -1;
}
