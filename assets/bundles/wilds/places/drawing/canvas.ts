import { AIR } from '../../../../scripts/registry/blocks/standard-blocks';
import type { Chunk } from '../../../../scripts/voxel/chunk';
import { type Area, areaOfChunk } from '../../../../scripts/worldgen/area';
import { writeCell } from '../../../../scripts/worldgen/features/structures';
import { hash } from '../../../../scripts/worldgen/seed';
import type { ChunkSurvey, Terrain } from '../../../../scripts/worldgen/v2/terrain';
import type { Materials } from './block-lookup';

/** One block of wall or paving in this many is of the worn kind. */
const WORN_SHARE = 6;

/** A column of the chunk that is being drawn on. */
export interface CanvasColumn {
  readonly x: number;
  readonly z: number;
  /** `z * 16 + x` within the chunk. */
  readonly index: number;
  /** As the land was made. */
  readonly ground: number;
  readonly water: number;
  /** The higher of those two. */
  readonly surface: number;
}

/**
 * Draws one place on one chunk. What it writes depends on the terrain and never on the chunk's cells, so on an empty
 * chunk it leaves just what the place adds.
 */
export class Canvas {
  readonly area: Area;
  isChanged = false;
  private readonly columns = new Array<CanvasColumn | undefined>(256);

  /** Without a `survey` it asks the terrain, for only the columns that it draws on. */
  constructor(
    private readonly chunk: Chunk,
    private readonly survey: ChunkSurvey | undefined,
    private readonly terrain: Terrain,
    readonly materials: Materials,
  ) {
    this.area = areaOfChunk(chunk.cx, chunk.cz);
  }

  /** The columns of an area that lie in the chunk. */
  columnsIn({ west, north, east, south }: Area): CanvasColumn[] {
    const { area } = this;
    const [firstX, lastX] = [Math.max(west, area.west), Math.min(east, area.east)];
    const found: CanvasColumn[] = [];
    for (let z = Math.max(north, area.north), lastZ = Math.min(south, area.south); z <= lastZ; z++) {
      for (let x = firstX; x <= lastX; x++) {
        const index = ((z & 15) << 4) | (x & 15);
        found.push((this.columns[index] ??= this.surveyColumn(x, z, index)));
      }
    }
    return found;
  }

  set({ index }: CanvasColumn, y: number, cell: number): void {
    if (y < 1 || y >= this.chunk.ceiling) return;
    writeCell(this.chunk, (y << 8) | index, cell);
    this.isChanged = true;
  }

  /** Both ends are included. */
  fill(column: CanvasColumn, from: number, to: number, cell: number): void {
    for (let y = from; y <= to; y++) this.set(column, y, cell);
  }

  clear(column: CanvasColumn, from: number, to: number): void {
    const { chunk } = this;
    const { bytes } = chunk.low;
    for (let y = from, last = Math.min(to, chunk.height - 1); y <= last; y++)
      if (bytes[y >> 4][((y & 15) << 8) | column.index] !== AIR) this.set(column, y, AIR);
  }

  /** Fills with the stone of retaining walls. */
  wall(column: CanvasColumn, from: number, to: number): void {
    const { wall, wornWall } = this.materials;
    for (let y = from; y <= to; y++) this.set(column, y, isWorn(column, y) ? wornWall : wall);
  }

  pave(column: CanvasColumn, y: number): void {
    this.set(column, y, isWorn(column, y) ? this.materials.wornPaving : this.materials.paving);
  }

  private surveyColumn(x: number, z: number, index: number): CanvasColumn {
    const { survey, terrain } = this;
    const ground = survey ? survey.grounds[index] : terrain.groundAt(x, z);
    const water = survey ? survey.waters[index] : terrain.waterAt(x, z, ground);
    return { x, z, index, ground, water, surface: Math.max(ground, water) };
  }
}

/** Wear comes in patches of two blocks, which look less like noise and make fewer quads. */
function isWorn({ x, z }: CanvasColumn, y: number): boolean {
  return hash(y, (x + z) >> 1, (x - z + 1) >> 1) % WORN_SHARE === 0;
}
