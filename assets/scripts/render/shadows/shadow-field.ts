/**
 * A square height map around the player, and the shadows that it casts. For each texel it stores the y up to which the
 * land between it and the sun hides the sun. That is a running maximum along lines that lead away from the sun. Each
 * texel lies on exactly one line, so a change redoes only the lines through it.
 *
 * Texels are addressed by their place in the world, wrapped, so nothing is copied when the square moves.
 */
import { DEFAULT_HEIGHT } from '../../voxel/coordinates';

/** The texture holds the shadows of this many sun positions, one to a colour channel. */
export const SUN_SLOTS = 3;
/** The two fields that share the texture: their side in texels, the blocks to a texel, and their first row. */
export const NEAR_FIELD = { size: 256, texelSide: 1, firstRow: 0 } as const;
export const FAR_FIELD = { size: 128, texelSide: 16, firstRow: 256 } as const;
export const TEXTURE_HEIGHT = NEAR_FIELD.size + FAR_FIELD.size;
const ROW_SHIFT = 8;
export const TEXTURE_WIDTH = 1 << ROW_SHIFT;

/** Heights are worked out with this many bits below the point. */
const FINE = 8;

interface SunDirection {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** The lines for one position of the sun. */
class Sweep {
  alongX = true;
  /** Which way along its axis a line leads from the sun: 1 or −1. */
  way = 1;
  /** Texels sideways for each one along, in 1/256. */
  shear = 0;
  /** How far a shadow sinks from one texel to the next. */
  drop = 0;
  staleCount = 0;
  /** The line that was last redone. */
  cursor = 0;
  readonly stale: Uint8Array;

  constructor(size: number) {
    this.stale = new Uint8Array(size);
  }
}

export class ShadowField {
  /** The y of the top of whatever is highest, by `indexOf`. */
  readonly heights: Uint8Array;
  /** The square's first texel, in texels of the world. */
  west = 0;
  north = 0;
  /** A byte of the texture spans the height of the world, so it counts half blocks in a world of 128. */
  worldHeight: number = DEFAULT_HEIGHT;
  private readonly sweeps: Sweep[] = [];
  private readonly mask: number;

  /** Shadows that come in over its edge are read from `outer`. It fills `size` rows from `firstRow`. */
  constructor(
    readonly size: number,
    readonly texelSide: number,
    private readonly pixels: Uint8ClampedArray,
    private readonly firstRow: number,
    private readonly outer: ShadowField | null,
  ) {
    this.mask = size - 1;
    this.heights = new Uint8Array(size * TEXTURE_WIDTH);
    for (let slot = 0; slot < SUN_SLOTS; slot++) this.sweeps.push(new Sweep(size));
  }

  /** The shift that turns a height with `FINE` bits into a byte of the texture. */
  private get byteShift(): number {
    return 31 - Math.clz32(this.worldHeight);
  }

  indexOf(x: number, z: number): number {
    return (z & this.mask) * TEXTURE_WIDTH + (x & this.mask);
  }

  contains(x: number, z: number): boolean {
    return x >= this.west && x < this.west + this.size && z >= this.north && z < this.north + this.size;
  }

  staleLines(slot: number): number {
    return this.sweeps[slot].staleCount;
  }

  aim(slot: number, sun: SunDirection): void {
    const sweep = this.sweeps[slot];
    sweep.alongX = Math.abs(sun.x) >= Math.abs(sun.z);
    const along = sweep.alongX ? sun.x : sun.z;
    sweep.way = along > 0 ? -1 : 1;
    sweep.shear = Math.round(((sweep.alongX ? sun.z : sun.x) / along) * 256);
    sweep.drop = Math.round((Math.max(0.05, sun.y) / Math.abs(along)) * (this.texelSide << FINE));
    this.invalidateSlot(slot);
  }

  invalidateAll(): void {
    for (let slot = 0; slot < SUN_SLOTS; slot++) this.invalidateSlot(slot);
  }

  /** Call after changing the heights of a square of texels. */
  invalidate(x: number, z: number, side: number): void {
    for (let slot = 0; slot < SUN_SLOTS; slot++) {
      const sweep = this.sweeps[slot];
      const along = sweep.alongX ? x : z;
      const sideways = sweep.alongX ? z : x;
      const first = (along * sweep.shear) >> 8;
      const last = ((along + side - 1) * sweep.shear) >> 8;
      for (
        let line = sideways - Math.max(first, last);
        line < sideways + side - Math.min(first, last);
        line++
      ) {
        sweep.staleCount += 1 - sweep.stale[line & this.mask];
        sweep.stale[line & this.mask] = 1;
      }
    }
  }

  /** Redoes up to `count` stale lines. */
  sweepLines(slot: number, count: number): void {
    const sweep = this.sweeps[slot];
    for (; count > 0 && sweep.staleCount > 0; count--, sweep.staleCount--) {
      const next = sweep.stale.indexOf(1, sweep.cursor + 1);
      sweep.cursor = next >= 0 ? next : sweep.stale.indexOf(1);
      sweep.stale[sweep.cursor] = 0;
      this.sweepLine(sweep, slot, sweep.cursor);
    }
  }

  private invalidateSlot(slot: number): void {
    this.sweeps[slot].stale.fill(1);
    this.sweeps[slot].staleCount = this.size;
  }

  private sweepLine(sweep: Sweep, slot: number, line: number): void {
    const { size, mask } = this;
    const { alongX, way, shear } = sweep;
    const start = (alongX ? this.west : this.north) + (way > 0 ? 0 : mask);
    const sideStart = alongX ? this.north : this.west;
    // It drifts sideways by less than the square's width, so it wraps round once at most. This finds where.
    const lapAt = (step: number): number =>
      (line + (((start + step * way) * shear) >> 8) - sideStart) & ~mask;
    const firstLap = lapAt(0);
    let wrap = size;
    for (let low = lapAt(mask) === firstLap ? size : 1; low < wrap;) {
      const middle = (low + wrap) >> 1;
      if (lapAt(middle) === firstLap) low = middle + 1;
      else wrap = middle;
    }
    this.sweepStretch(sweep, slot, line, start, wrap);
    if (wrap < size) this.sweepStretch(sweep, slot, line, start + wrap * way, size - wrap);
  }

  /** A stretch of a line comes in from outside the square, at `along`. */
  private sweepStretch(
    { alongX, way, shear, drop }: Sweep,
    slot: number,
    line: number,
    along: number,
    length: number,
  ): void {
    const { heights, pixels, mask } = this;
    const sideStart = alongX ? this.north : this.west;
    const side = sideStart + ((line + ((along * shear) >> 8) - sideStart) & mask);
    const alongShift = alongX ? 0 : ROW_SHIFT;
    const sideShift = ROW_SHIFT - alongShift;
    const firstPixel = this.firstRow * TEXTURE_WIDTH * 4 + slot;
    // A column's shadow starts at its edge, half a texel from the middle of the next.
    const halfDrop = drop >> 1;
    const toByte = this.byteShift;
    let shadow = this.outer?.shadowAt(alongX ? along : side, alongX ? side : along, slot) ?? 0;
    for (const end = along + length * way; along !== end; along += way) {
      const texel = ((along & mask) << alongShift) | (((line + ((along * shear) >> 8)) & mask) << sideShift);
      pixels[firstPixel + (texel << 2)] = shadow >> toByte;
      const cast = (heights[texel] << FINE) - halfDrop;
      if ((shadow -= drop) < cast) shadow = cast;
    }
  }

  /** The shadow's height at a block of the world. These texels are coarse, so it is made a little low to be safe. */
  private shadowAt(x: number, z: number, slot: number): number {
    const column = Math.floor(x / this.texelSide) & this.mask;
    const row = this.firstRow + (Math.floor(z / this.texelSide) & this.mask);
    return (this.pixels[(row * TEXTURE_WIDTH + column) * 4 + slot] << this.byteShift) - (4 << FINE);
  }
}
