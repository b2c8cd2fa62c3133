import { hash } from '../../worldgen/seed';
import type { DrawLayer, QuadBuffer } from '../layer';
import { NARROW, ROOF_MAP_SIZE, type RoofMap, roofIndex, UNKNOWN_TOP } from './roof-map';
import { FLOOR_SHIFT, KIND_SHIFT, KINDS, RAIN_GRID, ROLL_MASK, writeQuad } from './vertex';

const COLUMNS = RAIN_GRID * RAIN_GRID;
const MASK = RAIN_GRID - 1;
/** The columns that may be rewritten in a frame. Walking and flying need a few dozen, and the rest can wait a frame. */
const COLUMNS_PER_FRAME = 160;
/** No column has this top. */
const UNWRITTEN = 0xffff;

/**
 * Rain and snow, in one draw. Each column near the camera has a splash and a few drops, which carry the height at which
 * they land. So nothing falls under a roof, and a frame's only work is to rewrite the columns whose top has changed.
 */
export class Precipitation {
  private buffer: QuadBuffer | null = null;
  /** By column of the grid: the top that its quads hold. */
  private readonly written = new Uint16Array(COLUMNS);
  private dropsPerColumn = 0;
  private west = 0;
  private north = 0;
  /** The version of the roof map that all columns agree with, or −1. */
  private seenRoofs = -1;

  constructor(
    private readonly layer: DrawLayer,
    private readonly roofs: RoofMap,
  ) {}

  /** `x` and `z` are the camera's cell. */
  draw(x: number, z: number, dropsPerColumn: number, atOnce: boolean): void {
    const quads = (1 + dropsPerColumn) * COLUMNS;
    if (this.buffer === null || dropsPerColumn !== this.dropsPerColumn) {
      this.release();
      this.buffer = this.layer.take(quads);
      this.buffer.words.fill(0);
      this.written.fill(UNWRITTEN);
      this.dropsPerColumn = dropsPerColumn;
    }
    const west = x - RAIN_GRID / 2;
    const north = z - RAIN_GRID / 2;
    if (west !== this.west || north !== this.north || this.seenRoofs !== this.roofs.version) {
      this.west = west;
      this.north = north;
      if (this.refresh(this.buffer.words, atOnce ? COLUMNS : COLUMNS_PER_FRAME)) this.buffer.commit(quads);
    }
    this.layer.draw(this.buffer, 0, quads);
  }

  /** Gives its memory back, for as long as the weather is dry. */
  release(): void {
    if (this.buffer) this.layer.give(this.buffer);
    this.buffer = null;
    this.seenRoofs = -1;
  }

  /** Rewrites at most `most` columns. True if it rewrote any. */
  private refresh(words: Int32Array, most: number): boolean {
    const { written, west, north } = this;
    const { tops, version } = this.roofs;
    let left = most;
    for (let z = north; z < north + RAIN_GRID && left > 0; z++) {
      const row = (z & MASK) * RAIN_GRID;
      const roofRow = roofIndex(0, z);
      for (let x = west; x < west + RAIN_GRID; x++) {
        const top = tops[roofRow + (x & (ROOF_MAP_SIZE - 1))];
        if (top === written[row + (x & MASK)]) continue;
        written[row + (x & MASK)] = top;
        this.writeColumn(words, x & MASK, z & MASK, top);
        left--;
      }
    }
    this.seenRoofs = left > 0 ? version : -1;
    return left < most;
  }

  private writeColumn(words: Int32Array, x: number, z: number, top: number): void {
    const column = roofIndex(x, z);
    const slot = z * RAIN_GRID + x;
    const splashTop = top & NARROW ? UNKNOWN_TOP : top;
    const splash = column | (splashTop << FLOOR_SHIFT) | (KINDS.splash << KIND_SHIFT);
    const drop = column | ((top & ~NARROW) << FLOOR_SHIFT) | (KINDS.drop << KIND_SHIFT);
    for (let i = 0; i <= this.dropsPerColumn; i++)
      writeQuad(words, i * COLUMNS + slot, i === 0 ? splash : drop, hash(i, x, z) & ROLL_MASK);
  }
}
