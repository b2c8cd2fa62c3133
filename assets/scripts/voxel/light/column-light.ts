/**
 * The rules of light: each step into a cell that is not opaque costs one level, except that full sky
 * light falls through clear cells for free. Sky light and block light spread independently.
 */
import { tabulateLowBytes } from '../../registry/blocks/block-table';
import { EMISSION, IS_CLEAR, IS_OPAQUE } from '../../registry/blocks/block-traits';
import { BLOCK_LIGHT, type Chunk, FULL_SKY, SKY_LIGHT } from '../chunk';
import { DEFAULT_HEIGHT } from '../coordinates';
import { ScratchColumn, uniformSection } from '../sections';

/** Cells to spread from between two pauses. */
const SLICE_CELLS = 1000;

const MAY_GLOW = tabulateLowBytes(({ mayGlow }) => mayGlow === true);

const FOUR_SKIES = (FULL_SKY * 0x01010101) | 0;

/** Lights one chunk as though it stood alone. `LightEngine.join` then carries light over its borders. */
export class ColumnLighter {
  private readonly blocks: Uint8Array;
  private readonly blockWords: Int32Array;
  private readonly light: ScratchColumn;
  private readonly lightWords: Int32Array;
  /**
   * For each x and z: the lowest y that has full sky light, and from bit 16 the lowest that any sky light reaches straight
   * down.
   */
  private readonly floors = new Int32Array(256);
  /** By level: the cells that were given it from above, from beside or by their own block. */
  private readonly sources: number[][] = Array.from({ length: 16 }, () => []);
  /** The cells to spread from, brightest first. In that order no cell is queued twice. */
  private readonly queue: Uint16Array;

  constructor(worldHeight: number = DEFAULT_HEIGHT) {
    this.blocks = new Uint8Array(worldHeight << 8);
    this.blockWords = new Int32Array(this.blocks.buffer);
    this.queue = new Uint16Array(worldHeight << 8);
    this.light = new ScratchColumn(worldHeight);
    this.lightWords = new Int32Array(this.light.cells.buffer);
  }

  *run(chunk: Chunk): Generator<void, void> {
    chunk.low.copyTo(this.blocks);
    for (let level = 0; level < 16; level++) this.sources[level].length = 0;
    const lowestLit = this.dropSkyLight(chunk.height);
    this.findShadedNeighbours();
    yield;
    yield* this.spread(SKY_LIGHT);
    const glowing = this.findEmitters(chunk);
    if (glowing !== 0) yield* this.spread(BLOCK_LIGHT);
    // Light spreads no further than into the next section, so the rest are known without a look.
    const lamplit = glowing | (glowing << 1) | (glowing >> 1);
    for (let level = 0; level < chunk.light.count; level++) {
      const isAbove = level * 16 >= chunk.height;
      const isKnown = ((lamplit >> level) & 1) === 0 && (isAbove || level < (lowestLit >> 4) - 1);
      chunk.light.write(level, isKnown ? uniformSection(isAbove ? FULL_SKY : 0) : this.light.sections[level]);
    }
  }

  /** Returns the lowest y that it reaches. */
  private dropSkyLight(height: number): number {
    const { blocks, blockWords, lightWords, floors } = this;
    const light = this.light.cells;
    light.fill(0, 0, height << 8).fill(FULL_SKY, height << 8);
    let lowest = height;
    let word = 0;
    for (let column = 0; column < 256; column++) {
      // Beside a cliff most of the way down is air, which four columns pass through together.
      if ((column & 3) === 0) {
        word = ((height - 1) << 6) | (column >> 2);
        for (; word >= 0 && blockWords[word] === 0; word -= 64) lightWords[word] = FOUR_SKIES;
      }
      let index = (word << 2) | (column & 3);
      for (; index >= 0 && (blocks[index] === 0 || IS_CLEAR[blocks[index]] !== 0); index -= 256) {
        light[index] = FULL_SKY;
      }
      const skyFloor = (index >> 8) + 1;
      for (let level = 0xe0; level > 0 && index >= 0 && IS_OPAQUE[blocks[index]] === 0; level -= 0x10) {
        light[index] = level;
        index -= 256;
      }
      floors[column] = skyFloor | (((index >> 8) + 1) << 16);
      if (index >> 8 < lowest) lowest = (index >> 8) + 1;
    }
    return lowest;
  }

  private findShadedNeighbours(): void {
    const { floors } = this;
    for (let column = 0; column < 256; column++) {
      // Columns that match, as those under one stretch of water do, have nothing to give each other.
      const own = floors[column];
      if ((column & 15) < 15 && floors[column + 1] !== own) this.lightAcross(column, column + 1);
      if (column < 240 && floors[column + 16] !== own) this.lightAcross(column, column + 16);
    }
  }

  /** Spreads sky light one step between two neighbouring columns of cells, wherever one is brighter than the other. */
  private lightAcross(first: number, second: number): void {
    const { blocks, floors } = this;
    const light = this.light.cells;
    const higher = floors[first] > floors[second] ? first : second;
    const lower = first + second - higher;
    const top = Math.max(floors[first] & 0xffff, floors[second] & 0xffff) << 8;
    for (let layer = (floors[lower] >> 16) << 8; layer < top; layer += 256) {
      // Most of these are the rock of a step or a cliff.
      if (IS_OPAQUE[blocks[layer | higher]]) continue;
      const difference = light[layer | higher] - light[layer | lower];
      if (difference <= 0x10 && difference >= -0x10) continue;
      const darker = layer | (difference > 0 ? lower : higher);
      if (IS_OPAQUE[blocks[darker]]) continue;
      const level = light[darker] + (difference > 0 ? difference : -difference) - 0x10;
      light[darker] = level;
      this.sources[level >> 4].push(darker);
    }
  }

  /** Returns a bit for each section that has any. */
  private findEmitters({ height, low, high }: Chunk): number {
    const { blockWords } = this;
    const mayGlow = MAY_GLOW;
    let glowing = 0;
    for (let level = 0; level * 16 < height; level++) {
      const first = low.bytes[level][0];
      if (low.isUniform(level, first) && MAY_GLOW[first] === 0) continue;
      // The last four cells that had no emitter. Most repeat them.
      let plain = 0;
      for (let i = level << 10, end = Math.min(i + 1024, height << 6); i < end; i++) {
        const word = blockWords[i];
        if (word === plain) continue;
        if (
          mayGlow[word & 255] |
          mayGlow[(word >> 8) & 255] |
          mayGlow[(word >> 16) & 255] |
          mayGlow[(word >> 24) & 255]
        ) {
          for (let index = i << 2; index < (i + 1) << 2; index++) this.addEmitter(index, high.get(index));
          glowing |= 1 << level;
        } else {
          plain = word;
        }
      }
    }
    return glowing;
  }

  private addEmitter(index: number, highByte: number): void {
    const emission = EMISSION[this.blocks[index] | (highByte << 8)];
    if (emission === 0) return;
    this.light.cells[index] |= emission;
    this.sources[emission].push(index);
  }

  private *spread(channel: number): Generator<void, void> {
    const { queue } = this;
    const light = this.light.cells;
    let first = 0;
    let end = 0;
    let paused = 0;
    for (let level = 15; level > 1; level--) {
      const sources = this.sources[level];
      // One that has been made brighter since is in the queue already.
      for (let i = sources.length - 1; i >= 0; i--)
        if (((light[sources[i]] >> channel) & 15) === level) queue[end++] = sources[i];
      sources.length = 0;
      for (const levelEnd = end; first < levelEnd;) {
        const sliceEnd = Math.min(levelEnd, paused + SLICE_CELLS);
        end = this.spreadFrom(first, sliceEnd, end, 15 << channel, (level - 1) << channel);
        if ((first = sliceEnd) < paused + SLICE_CELLS) continue;
        paused = first;
        yield;
      }
    }
  }

  /** Gives `level`, in the bits of `mask`, to the darker cells beside some in the queue. Returns the queue's new end. */
  private spreadFrom(first: number, last: number, end: number, mask: number, level: number): number {
    const { blocks, queue } = this;
    const light = this.light.cells;
    const isOpaque = IS_OPAQUE;
    const topLayer = light.length - 256;
    const other = ~mask;
    for (let i = first; i < last; i++) {
      const index = queue[i];
      let at: number, old: number;
      if ((index & 15) < 15 && ((old = light[(at = index + 1)]) & mask) < level && !isOpaque[blocks[at]])
        light[(queue[end++] = at)] = (old & other) | level;
      if (index & 15 && ((old = light[(at = index - 1)]) & mask) < level && !isOpaque[blocks[at]])
        light[(queue[end++] = at)] = (old & other) | level;
      if ((index & 240) < 240 && ((old = light[(at = index + 16)]) & mask) < level && !isOpaque[blocks[at]])
        light[(queue[end++] = at)] = (old & other) | level;
      if (index & 240 && ((old = light[(at = index - 16)]) & mask) < level && !isOpaque[blocks[at]])
        light[(queue[end++] = at)] = (old & other) | level;
      if (index < topLayer && ((old = light[(at = index + 256)]) & mask) < level && !isOpaque[blocks[at]])
        light[(queue[end++] = at)] = (old & other) | level;
      if (index >= 256 && ((old = light[(at = index - 256)]) & mask) < level && !isOpaque[blocks[at]])
        light[(queue[end++] = at)] = (old & other) | level;
    }
    return end;
  }
}
