/**
 * What has been taken from a changed chunk's land, as the horizon shows it: at most one pit in each quarter of the
 * chunk, and the trees that have been felled. Saves keep these beside the list of chunks, so the horizon never has to
 * read a chunk. What has been added is in the chunk's far model.
 *
 * A landmark is four whole numbers:
 *   1. its kind, then four bits each for its west, north, east and south columns in the chunk
 *   2. the y of a pit's floor
 *   3. and 4. zero
 *
 * Older saves also have landmarks of kind 0, which stood for builds and are ignored.
 */
import { tabulateLowBytes } from '../registry/blocks/block-table';
import { IS_LEAVES } from '../registry/blocks/block-traits';
import type { Chunk } from '../voxel/chunk';
import { columnTop } from '../voxel/column-top';
import { cellIndex } from '../voxel/coordinates';
import type { Landscape } from './landscape';

export const LANDMARK_NUMBERS = 4;

export const PIT = 1;
export const FELLED = 2;

/** Blocks by which a column must be lower than the land as it was made. The land is known to within one. */
const LEAST_DEPTH = 3;
/** The fewest columns that make a pit. A narrower hole, such as a shaft, cannot be seen from the side. */
const LEAST_PIT_COLUMNS = 6;

const IS_GROUND = tabulateLowBytes(({ isBulky }) => isBulky);

export interface Landmark {
  readonly kind: number;
  /** Columns of the world, inclusive. */
  readonly west: number;
  readonly north: number;
  readonly east: number;
  readonly south: number;
  readonly bottom: number;
}

/** Reads the landmarks of a `TileOrder`, in which each comes after the cx and cz of its chunk. */
export function readLandmarks(numbers: Int32Array): Landmark[] {
  const landmarks: Landmark[] = [];
  for (let i = 0; i < numbers.length; i += 2 + LANDMARK_NUMBERS) {
    const [cx, cz, bounds, bottom] = Array.from(numbers.subarray(i, i + 4));
    const column = (chunk: number, field: number): number => chunk * 16 + ((bounds >> (4 * field)) & 15);
    landmarks.push({
      kind: bounds & 15,
      west: column(cx, 1),
      north: column(cz, 2),
      east: column(cx, 3),
      south: column(cz, 4),
      bottom: bottom & 255,
    });
  }
  return landmarks;
}

class Footprint {
  columns = 0;
  private west = 15;
  private north = 15;
  private east = 0;
  private south = 0;

  add(x: number, z: number): this {
    this.columns++;
    this.west = Math.min(this.west, x);
    this.north = Math.min(this.north, z);
    this.east = Math.max(this.east, x);
    this.south = Math.max(this.south, z);
    return this;
  }

  pack(kind: number): number {
    return kind | (this.west << 4) | (this.north << 8) | (this.east << 12) | (this.south << 16);
  }
}

/** Compares a chunk with the land as it was generated. It is called when a changed chunk is saved or unloaded. */
export function findLandmarks(chunk: Chunk, landscape: Landscape): number[] {
  const west = chunk.cx * 16;
  const north = chunk.cz * 16;
  const lattice = new Uint8Array(25).map((_, i) =>
    landscape.groundAt(west + (i % 5) * 4, north + ((i / 5) | 0) * 4),
  );
  const numbers: number[] = [];
  for (const { x, z, ground, trunk, species } of landscape.treesIn(west, north, 16)) {
    // A trunk may lean, so only its foot is sure to be in this column. One log alone is a stump.
    const hasFoot = chunk.getBlock(cellIndex(x, ground + 2, z)) === species.log;
    const hasCrown = columnTop(chunk, x, z, IS_LEAVES) >= ground + trunk;
    if (!hasFoot && !hasCrown && !nearsCave(landscape, x, z, ground))
      numbers.push(new Footprint().add(x & 15, z & 15).pack(FELLED), 0, 0, 0);
  }
  for (let quarter = 0; quarter < 4; quarter++) numbers.push(...findPit(chunk, landscape, lattice, quarter));
  return numbers;
}

/** The horizon does not draw cave mouths, so one must not be taken for a pit or a felled tree. */
function nearsCave(landscape: Landscape, x: number, z: number, ground: number): boolean {
  return (
    landscape.isCaveMouth(x, z, ground - 1) ||
    landscape.isCaveMouth(x, z, ground) ||
    landscape.isCaveMouth(x, z, ground + 1)
  );
}

function findPit(chunk: Chunk, landscape: Landscape, lattice: Uint8Array, quarter: number): number[] {
  const pit = new Footprint();
  let floorSum = 0;
  let isCave = false;
  for (let i = 0; i < 64 && !isCave; i++) {
    const x = (quarter & 1) * 8 + (i & 7);
    const z = (quarter >> 1) * 8 + (i >> 3);
    const y = Math.max(0, columnTop(chunk, x, z, IS_GROUND));
    if (y > madeGround(lattice, x, z) - LEAST_DEPTH) continue;
    // The lattice misses the foot of a cliff. A closer look is dear, so it stops once enough columns are known to be dug.
    if (pit.columns < LEAST_PIT_COLUMNS) {
      const [worldX, worldZ] = [chunk.cx * 16 + x, chunk.cz * 16 + z];
      const ground = landscape.groundAt(worldX, worldZ);
      if (y > ground - LEAST_DEPTH || (isCave = nearsCave(landscape, worldX, worldZ, ground))) continue;
    }
    pit.add(x, z);
    floorSum += y;
  }
  return pit.columns >= LEAST_PIT_COLUMNS ? [pit.pack(PIT), Math.round(floorSum / pit.columns), 0, 0] : [];
}

function madeGround(lattice: Uint8Array, x: number, z: number): number {
  const i = (z >> 2) * 5 + (x >> 2);
  const near = lattice[i] * (4 - (x & 3)) + lattice[i + 1] * (x & 3);
  const far = lattice[i + 5] * (4 - (x & 3)) + lattice[i + 6] * (x & 3);
  return (near * (4 - (z & 3)) + far * (z & 3) + 8) >> 4;
}
