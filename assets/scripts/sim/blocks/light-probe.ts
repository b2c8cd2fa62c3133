import { FACE_X, FACE_Y, FACE_Z } from '../../core/faces';
import { IntQueue } from '../../core/int-queue';
import { EMISSION, GLOWING_LOW_BYTES, IS_CLEAR, IS_OPAQUE } from '../../registry/blocks/block-traits';
import { AIR, UNLOADED } from '../../registry/blocks/standard-blocks';
import type { Chunk } from '../../voxel/chunk';
import { cellIndex, type Place } from '../../voxel/coordinates';
import type { World } from '../../voxel/world';

/** Says whether a cell, which is `steps` steps from the one that was asked about, gives enough light. */
type IsSource = (x: number, y: number, z: number, cell: number, steps: number) => boolean;

/** Light travels at most 14 steps, so the low five bits of each coordinate tell the cells of one search apart. */
const VISITED = new Uint8Array(32 * 32 * 32);
/** By the low five bits of x and z: the highest y that this search has found to be hidden from the sky. */
const SHADED = new Int16Array(32 * 32);

/**
 * Works out from the blocks alone whether one cell is lit, by the rules in column-light.ts. The light that is drawn
 * cannot be used for this: it arrives at a pace that depends on the device, and a server has none.
 */
export class LightProbe {
  /** Counts the cells that it has read. */
  cellsRead = 0;
  /** The x, y and z of each cell that the search has still to spread from. */
  private readonly queue = new IntQueue();

  constructor(private readonly world: World) {}

  hasSkyLight(x: number, y: number, z: number, level: number): boolean {
    if (y < 0 || this.world.getCell(x, y, z) === UNLOADED) return false;
    if (this.roofOver(x, y, z) < 0) return true;
    if (level >= 15) return false;
    SHADED.fill(-1);
    return this.search(x, y, z, 15 - level, this.isUnderSky);
  }

  hasBlockLight(x: number, y: number, z: number, level: number): boolean {
    const own = this.world.getCell(x, y, z);
    if (y < 0 || own === UNLOADED) return false;
    if (EMISSION[own] >= level) return true;
    const isLamp: IsSource = (_x, _y, _z, cell, steps) => EMISSION[cell] - steps >= level;
    return this.hasLampInRange({ x, y, z }, level) && this.search(x, y, z, 15 - level, isLamp);
  }

  private readonly isUnderSky: IsSource = (x, y, z, cell) => {
    const column = ((z & 31) << 5) | (x & 31);
    if (y <= SHADED[column] || IS_OPAQUE[cell] !== 0) return false;
    return (SHADED[column] = this.roofOver(x, y, z)) < 0;
  };

  /** The first y, from this one up, whose cell stops full sky light. −1 if there is none. */
  private roofOver(x: number, y: number, z: number): number {
    const chunk = this.world.chunkAt(x >> 4, z >> 4) as Chunk;
    const { bytes } = chunk.low;
    for (let index = cellIndex(x, y, z), end = chunk.height << 8; index < end; index += 256)
      if (IS_CLEAR[bytes[index >> 12][index & 4095]] === 0) return index >> 8;
    return -1;
  }

  /** Whether any lamp would be bright enough with nothing in the way. Usually none is, which spares the search. */
  private hasLampInRange(from: Place, level: number): boolean {
    const reach = 15 - level;
    const firstSection = Math.max(0, from.y - reach) >> 4;
    const lastSection = Math.min(this.world.height - 1, from.y + reach) >> 4;
    for (let cz = (from.z - reach) >> 4; cz <= (from.z + reach) >> 4; cz++) {
      for (let cx = (from.x - reach) >> 4; cx <= (from.x + reach) >> 4; cx++) {
        const chunk = this.world.chunkAt(cx, cz);
        for (let section = firstSection; chunk !== null && section <= lastSection; section++)
          if (!chunk.low.isUniform(section, AIR) && this.hasLampIn(chunk, section, from, level)) return true;
      }
    }
    return false;
  }

  private hasLampIn(chunk: Chunk, section: number, from: Place, level: number): boolean {
    const reach = 15 - level;
    const first = Math.max(0, from.y - reach - section * 16) << 8;
    const layers = chunk.low.bytes[section].subarray(first, (from.y + reach + 1 - section * 16) << 8);
    this.cellsRead += 16;
    for (const byte of GLOWING_LOW_BYTES) {
      for (let at = layers.indexOf(byte); at >= 0; at = layers.indexOf(byte, at + 1)) {
        const index = (section << 12) | (first + at);
        const x = chunk.cx * 16 + (index & 15);
        const z = chunk.cz * 16 + ((index >> 4) & 15);
        const steps = Math.abs(x - from.x) + Math.abs((index >> 8) - from.y) + Math.abs(z - from.z);
        this.cellsRead++;
        if (EMISSION[chunk.getCell(index)] - steps >= level) return true;
      }
    }
    return false;
  }

  /** A breadth-first search through cells that are not opaque. It reads each cell once: 4,089 at the very most. */
  private search(
    fromX: number,
    fromY: number,
    fromZ: number,
    mostSteps: number,
    isSource: IsSource,
  ): boolean {
    const { world, queue } = this;
    while (queue.length > 0) queue.shift();
    VISITED.fill(0);
    this.enqueue(fromX, fromY, fromZ);
    for (let steps = 1; steps <= mostSteps; steps++) {
      for (let left = queue.length / 3; left > 0; left--) {
        const x = queue.shift();
        const y = queue.shift();
        const z = queue.shift();
        for (let face = 0; face < 6; face++) {
          const nextX = x + FACE_X[face];
          const nextY = y + FACE_Y[face];
          const nextZ = z + FACE_Z[face];
          const key = ((nextX & 31) << 10) | ((nextY & 31) << 5) | (nextZ & 31);
          if (VISITED[key] !== 0) continue;
          VISITED[key] = 1;
          this.cellsRead++;
          const cell = world.getCell(nextX, nextY, nextZ);
          if (cell === UNLOADED) continue;
          if (isSource(nextX, nextY, nextZ, cell, steps)) return true;
          if (IS_OPAQUE[cell] === 0 && steps < mostSteps) this.enqueue(nextX, nextY, nextZ);
        }
      }
    }
    return false;
  }

  private enqueue(x: number, y: number, z: number): void {
    this.queue.push(x);
    this.queue.push(y);
    this.queue.push(z);
  }
}
