import { tabulateLowBytes } from '../../registry/blocks/block-table';
import { fluidDepth, fluidIn, IS_FLUID, IS_SHAPED, shapeOf } from '../../registry/blocks/block-traits';
import type { Chunk } from '../../voxel/chunk';
import { columnTop } from '../../voxel/column-top';
import { cellIndex } from '../../voxel/coordinates';
import type { World } from '../../voxel/world';

/** By low byte. Plants, torches and the like let rain through. */
export const STOPS_RAIN = tabulateLowBytes(
  ({ isSolid, isWaterlogged, form }) => isSolid || isWaterlogged || form === 'fluid' || form === 'leaves',
);

/** The map covers 4×4 chunks, so it reaches at least `ROOF_REACH` blocks from the camera. */
export const ROOF_MAP_SIZE = 64;
export const ROOF_REACH = 24;
/** A strip is four rows of one chunk. It is the unit of work, and takes up to 0.3 ms without JIT. */
export const STRIPS = 64;
/** Stands for the top of a column that has not been surveyed. It is above any camera, so nothing falls there. */
export const UNKNOWN_TOP = 0x1fff;
/** Added to the top of a post, a lantern or the like, where a splash would hang in the air. */
export const NARROW = 0x2000;

const MASK = ROOF_MAP_SIZE - 1;

/** A column's place in the map, which wraps, so that nothing is copied when the camera moves. */
export function roofIndex(x: number, z: number): number {
  return (z & MASK) * ROOF_MAP_SIZE + (x & MASK);
}

function stripOf(x: number, z: number): number {
  return ((z & MASK) >> 2) * 4 + ((x & MASK) >> 4);
}

/** How high in its cell rain lands on a block, in sixteenths, with `NARROW` if that applies. */
function landingOf(cell: number): number {
  if (IS_FLUID[fluidIn(cell)] !== 0) return fluidDepth(fluidIn(cell));
  if (IS_SHAPED[cell] === 0) return 16;
  let top = 0;
  let area = 0;
  for (const [x0, , z0, x1, y1, z1] of shapeOf(cell)) {
    if (y1 > top) [top, area] = [y1, (x1 - x0) * (z1 - z0)];
  }
  return area < 128 ? top + NARROW : top;
}

/** Where whatever falls from the sky lands, for each column round the camera. */
export class RoofMap {
  /** By `roofIndex`: the y of the landing place in sixteenths, perhaps with `NARROW`. */
  readonly tops = new Uint16Array(ROOF_MAP_SIZE * ROOF_MAP_SIZE).fill(UNKNOWN_TOP);
  /** The texture `roofs`. Red is the y of the block that is landed on. */
  readonly bitmap = {
    width: ROOF_MAP_SIZE,
    height: ROOF_MAP_SIZE,
    pixels: new Uint8Array(ROOF_MAP_SIZE * ROOF_MAP_SIZE * 4),
    version: 0,
  };
  /** Changes whenever `tops` does. */
  version = 0;
  private readonly stale = new Uint8Array(STRIPS);
  private staleCount = 0;
  private cursor = 0;
  /** The map's first chunk. */
  private west = NaN;
  private north = NaN;

  /** `surveyed` hears of each strip, with its first column. The chunk is null when the strip has been emptied. */
  constructor(
    private readonly world: World,
    private readonly surveyed: (strip: number, chunk: Chunk | null, x: number, z: number) => void,
  ) {
    world.listen((change) => {
      const { cx, cz } = change.chunk;
      if (!this.contains(cx, cz)) return;
      if (change.kind === 'section') {
        for (let row = 0; row < 16; row += 4) this.markStale(cx * 16, cz * 16 + row);
        return;
      }
      const x = cx * 16 + (change.index & 15);
      const z = cz * 16 + ((change.index >> 4) & 15);
      if (change.index >> 8 >= this.bitmap.pixels[roofIndex(x, z) * 4]) this.markStale(x, z);
    });
  }

  /** Makes the next `follow` start afresh, as in another world. */
  reset(): void {
    this.west = this.north = NaN;
  }

  follow(x: number, z: number): void {
    const west = (Math.floor(x) - ROOF_REACH) >> 4;
    const north = (Math.floor(z) - ROOF_REACH) >> 4;
    if (west === this.west && north === this.north) return;
    for (let i = 0; i < STRIPS; i++) {
      const firstX = (west + (i & 3)) * 16;
      const firstZ = north * 16 + (i & ~3);
      if (this.contains(firstX >> 4, firstZ >> 4)) continue;
      for (let row = 0; row < 4; row++) {
        const start = roofIndex(firstX, firstZ + row);
        this.tops.fill(UNKNOWN_TOP, start, start + 16);
      }
      this.markStale(firstX, firstZ);
      this.surveyed(stripOf(firstX, firstZ), null, firstX, firstZ);
    }
    this.west = west;
    this.north = north;
    this.version++;
  }

  /** Surveys one strip. False if none is stale, or their chunks are not loaded. */
  step(): boolean {
    for (let tries = 0; tries < STRIPS && this.staleCount > 0; tries++) {
      const strip = (this.cursor = (this.cursor + 1) % STRIPS);
      if (this.stale[strip] === 0) continue;
      const x = (this.west + ((strip - this.west) & 3)) * 16;
      const z = this.north * 16 + (((strip & ~3) - this.north * 16) & MASK);
      const chunk = this.world.chunkAt(x >> 4, z >> 4);
      if (chunk === null) continue;
      this.stale[strip] = 0;
      this.staleCount--;
      this.survey(chunk, x, z);
      this.surveyed(strip, chunk, x, z);
      return true;
    }
    return false;
  }

  private contains(cx: number, cz: number): boolean {
    return cx >= this.west && cx < this.west + 4 && cz >= this.north && cz < this.north + 4;
  }

  private markStale(x: number, z: number): void {
    const strip = stripOf(x, z);
    this.staleCount += 1 - this.stale[strip];
    this.stale[strip] = 1;
  }

  private survey(chunk: Chunk, west: number, north: number): void {
    const { tops, bitmap } = this;
    for (let z = north; z < north + 4; z++) {
      for (let x = west, at = roofIndex(west, z); x < west + 16; x++, at++) {
        const y = columnTop(chunk, x, z, STOPS_RAIN);
        tops[at] = y < 0 ? 0 : y * 16 + landingOf(chunk.getCell(cellIndex(x, y, z)));
        bitmap.pixels[at * 4] = y < 0 ? 0 : y;
      }
    }
    this.version++;
  }
}
