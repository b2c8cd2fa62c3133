/**
 * The rules of light: each step into a cell that is not opaque costs one level, except that full sky
 * light falls through clear cells for free. Sky light and block light spread independently.
 */
import { IntQueue } from '../../core/int-queue';
import { tabulateLowBytes } from '../../registry/blocks/block-table';
import { EMISSION, IS_CLEAR, IS_OPAQUE } from '../../registry/blocks/block-traits';
import { type Chunk, FULL_SKY } from '../chunk';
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
   * For each x and z: the lowest y that has full sky light, and the lowest that any sky light reaches straight down.
   */
  private readonly skyFloors = new Uint16Array(256);
  private readonly litFloors = new Uint16Array(256);
  private readonly queue = new IntQueue();

  constructor(worldHeight: number = DEFAULT_HEIGHT) {
    this.blocks = new Uint8Array(worldHeight << 8);
    this.blockWords = new Int32Array(this.blocks.buffer);
    this.light = new ScratchColumn(worldHeight);
    this.lightWords = new Int32Array(this.light.cells.buffer);
  }

  *run(chunk: Chunk): Generator<void, void> {
    chunk.low.copyTo(this.blocks);
    while (this.queue.length > 0) this.queue.shift();
    const lowestLit = this.dropSkyLight(chunk.height);
    this.findShadedNeighbours();
    yield;
    while (this.spread(0xf0, 0x10)) yield;
    const glowing = this.findEmitters(chunk);
    while (this.spread(0x0f, 0x01)) yield;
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
    const { blocks, blockWords, lightWords, skyFloors, litFloors } = this;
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
      skyFloors[column] = (index >> 8) + 1;
      for (let level = 0xe0; level > 0 && index >= 0 && IS_OPAQUE[blocks[index]] === 0; level -= 0x10) {
        light[index] = level;
        index -= 256;
      }
      litFloors[column] = (index >> 8) + 1;
      if (index >> 8 < lowest) lowest = (index >> 8) + 1;
    }
    return lowest;
  }

  private findShadedNeighbours(): void {
    for (let column = 0; column < 256; column++) {
      if ((column & 15) < 15) this.lightAcross(column, column + 1);
      if (column < 240) this.lightAcross(column, column + 16);
    }
  }

  /** Spreads sky light one step between two neighbouring columns of cells, wherever one is brighter than the other. */
  private lightAcross(first: number, second: number): void {
    const { blocks, skyFloors, litFloors } = this;
    const light = this.light.cells;
    const top = skyFloors[first] > skyFloors[second] ? skyFloors[first] : skyFloors[second];
    const bottom = litFloors[first] < litFloors[second] ? litFloors[first] : litFloors[second];
    // Columns that match, as those under one stretch of water do, have nothing to give each other.
    if (skyFloors[first] === skyFloors[second] && litFloors[first] === litFloors[second]) return;
    for (let layer = bottom << 8; layer < top << 8; layer += 256) {
      const difference = light[layer | first] - light[layer | second];
      if (difference <= 0x10 && difference >= -0x10) continue;
      const darker = layer | (difference > 0 ? second : first);
      if (IS_OPAQUE[blocks[darker]] !== 0) continue;
      light[darker] += (difference > 0 ? difference : -difference) - 0x10;
      this.queue.push(darker);
    }
  }

  /** Returns a bit for each section that has any. */
  private findEmitters({ height, low, high }: Chunk): number {
    const { blockWords } = this;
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
          MAY_GLOW[word & 255] |
          MAY_GLOW[(word >> 8) & 255] |
          MAY_GLOW[(word >> 16) & 255] |
          MAY_GLOW[word >>> 24]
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
    this.queue.push(index);
  }

  /**
   * Does a slice of spreading. `mask` picks the channel's bits, and `unit` is one level of it. True if more is left.
   */
  private spread(mask: number, unit: number): boolean {
    const { blocks, queue } = this;
    const light = this.light.cells;
    const topLayer = light.length - 256;
    const raise = (index: number, level: number): void => {
      if (IS_OPAQUE[blocks[index]] !== 0) return;
      light[index] = (light[index] & ~mask) | level;
      queue.push(index);
    };
    for (let work = 0; work < SLICE_CELLS && queue.length > 0; work++) {
      const index = queue.shift();
      const level = (light[index] & mask) - unit;
      if (level <= 0) continue;
      if ((index & 15) < 15 && (light[index + 1] & mask) < level) raise(index + 1, level);
      if ((index & 15) > 0 && (light[index - 1] & mask) < level) raise(index - 1, level);
      if ((index & 240) < 240 && (light[index + 16] & mask) < level) raise(index + 16, level);
      if ((index & 240) > 0 && (light[index - 16] & mask) < level) raise(index - 16, level);
      if (index < topLayer && (light[index + 256] & mask) < level) raise(index + 256, level);
      if (index >= 256 && (light[index - 256] & mask) < level) raise(index - 256, level);
    }
    return queue.length > 0;
  }
}
