/** For the repairs that follow an operation, which must look across the borders of chunks that are not loaded. */
import { UNLOADED } from '../../../registry/blocks/standard-blocks';
import type { Chunk } from '../../../voxel/chunk';
import { chunkKey, isInsideBorder } from '../../../voxel/coordinates';
import type { World } from '../../../voxel/world';
import type { Cause } from '../../../voxel/world-change';
import type { ChunkManager } from '../../chunks/chunk-manager';
import { type Canvas, type Column, type Edit, placeIn } from '../../edits/edit';

/** An edit of whichever sections have been added to it by the time that it runs. */
export class Visits implements Edit {
  readonly columns: Column[] = [];
  private readonly levels = new Map<number, number>();

  constructor(
    readonly paint: Edit['paint'],
    readonly cause?: Cause,
  ) {}

  add(cx: number, cz: number, level: number): void {
    if (!isInsideBorder(cx * 16, cz * 16)) return;
    const levels = this.levels.get(chunkKey(cx, cz)) ?? 0;
    if (levels === 0) this.columns.push({ cx, cz });
    this.levels.set(chunkKey(cx, cz), levels | (1 << level));
  }

  enter({ cx, cz }: Chunk): number {
    return this.levels.get(chunkKey(cx, cz)) ?? 0;
  }
}

/** For a cell on one of the four sides of its section. */
function rimIndex(at: number): number {
  const x = at & 15;
  const z = (at >> 4) & 15;
  return ((at >> 8) << 6) | (x === 0 ? z : x === 15 ? 16 + z : z === 0 ? 32 + x : 48 + x);
}

/** Far chunks are loaded one at a time, so the four sides of their sections are remembered for their neighbours. */
export class Rims {
  /** By `chunkKey`, by level, and then by `rimIndex`. */
  private readonly rims = new Map<number, (Uint16Array | undefined)[]>();

  constructor(
    private readonly world: World,
    private readonly chunks: ChunkManager,
  ) {}

  read(canvas: Canvas): void {
    const chunk = canvas.chunk as Chunk;
    if (!this.chunks.isDormant(chunk)) return;
    const sections = this.rims.get(chunkKey(chunk.cx, chunk.cz)) ?? [];
    this.rims.set(chunkKey(chunk.cx, chunk.cz), sections);
    const rim = (sections[canvas.y >> 4] = new Uint16Array(16 * 64));
    for (let row = 0; row < 256; row++) {
      const step = ((row + 1) & 15) < 2 ? 1 : 15;
      for (let at = row << 4; at < (row + 1) << 4; at += step) rim[rimIndex(at)] = canvas.get(at);
    }
  }

  /** For a cell that is loaded, or else lies on a side of its section. It is `UNLOADED` if that has not been read. */
  getCell(x: number, y: number, z: number): number {
    const cell = this.world.getCell(x, y, z);
    if (cell !== UNLOADED) return cell;
    return this.rims.get(chunkKey(x >> 4, z >> 4))?.[y >> 4]?.[rimIndex(placeIn(x, y, z))] ?? UNLOADED;
  }
}
