import { BEDROCK } from '../../registry/blocks/standard-blocks';
import { type Chunk, FULL_SKY } from '../../voxel/chunk';
import { uniformSection } from '../../voxel/sections';

/**
 * Meshers see a section *padded* with a margin of one cell from its neighbours: 18×18 rows along x, of 18 cells each.
 */
export const PADDED_ROWS = 18 * 18;

/** The bits of a row mask that lie inside the section. Cell x is bit x + 1. */
export const INNER = 0x1fffe;

export function paddedRow(y: number, z: number): number {
  return (y + 1) * 18 + z + 1;
}

/** By `paddedRow * 18 + x + 1`: which of the 27 sections holds the cell, and where. */
export const PADDED_SLOT = new Uint8Array(PADDED_ROWS * 18);
export const PADDED_CELL = new Uint16Array(PADDED_ROWS * 18);
for (let row = 0; row < PADDED_ROWS; row++) tabulateRow(row);

function tabulateRow(row: number): void {
  const y = Math.floor(row / 18) - 1;
  const z = (row % 18) - 1;
  const slot = 13 + (y >> 4) * 9 + (z >> 4) * 3;
  const first = ((y & 15) << 8) | ((z & 15) << 4);
  PADDED_SLOT.fill(slot, row * 18, row * 18 + 18);
  PADDED_SLOT[row * 18]--;
  PADDED_SLOT[row * 18 + 17]++;
  for (let x = -1, i = row * 18; x <= 16; x++) PADDED_CELL[i++] = first | (x & 15);
}

/** By face: the step in padded cells to the one in front. */
export const PADDED_STEP = new Int32Array([1, -1, 324, -324, 18, -18]);

export const CENTRE = 13;

function slotsOf<T>(value: T): T[] {
  return Array.from({ length: 27 }, () => value);
}

/** The 3×3×3 sections around one, x fastest, then z, then y. It borrows the chunks' own memory. */
export class Neighbourhood {
  /** The low bytes of the cells. */
  readonly blocks = slotsOf(uniformSection(0).bytes);
  readonly blockWords = slotsOf(uniformSection(0).words);
  readonly light = slotsOf(uniformSection(0).bytes);
  readonly lightWords = slotsOf(uniformSection(0).words);
  /** The high bytes of the middle section, or null if they are all zero. */
  high: Uint8Array | null = null;
  /** The middle section's place in its chunk. */
  level = 0;
  /** The middle section is air above this y. */
  lastY = 15;
  private area: readonly Chunk[] = [];

  /** `area` is 3×3 chunks, as from `World.gatherArea`. */
  bind(area: readonly Chunk[], level: number): void {
    this.borrow(area, level);
    this.lastY = Math.min(15, area[4].height - 1 - level * 16);
  }

  /** Like `bind`, but `lastY` stays as it was when the row masks were built. */
  borrow(area: readonly Chunk[], level: number): void {
    const { blocks, blockWords, light, lightWords } = this;
    const { count } = area[4].low;
    for (let i = 0; i < 9; i++) {
      const ownBlocks = area[i].low.sections;
      const ownLight = area[i].light.sections;
      for (let slot = i, at = level - 1; slot < 27; slot += 9, at++) {
        const isInside = at >= 0 && at < count;
        const cells = isInside ? ownBlocks[at] : uniformSection(at < 0 ? BEDROCK : 0);
        const lit = isInside ? ownLight[at] : uniformSection(at < 0 ? 0 : FULL_SKY);
        blocks[slot] = cells.bytes;
        blockWords[slot] = cells.words;
        light[slot] = lit.bytes;
        lightWords[slot] = lit.words;
      }
    }
    const { high } = area[4];
    this.high = high.isUniform(level, 0) ? null : high.bytes[level];
    this.area = area;
    this.level = level;
  }

  /** The low byte of a cell. `padded` is as for `PADDED_SLOT`. */
  lowAt(padded: number): number {
    return this.blocks[PADDED_SLOT[padded]][PADDED_CELL[padded]];
  }

  /** For the few cells that need their neighbours' whole ids. */
  cellAt(padded: number): number {
    const slot = PADDED_SLOT[padded];
    const high = this.area[slot % 9].high.bytes[this.level - 1 + ((slot / 9) | 0)] as Uint8Array | undefined;
    return this.blocks[slot][PADDED_CELL[padded]] | (high ? high[PADDED_CELL[padded]] << 8 : 0);
  }

  /** `at` is a cell's place in the middle section. */
  ownCell(at: number): number {
    return this.high === null ? this.blocks[CENTRE][at] : this.blocks[CENTRE][at] | (this.high[at] << 8);
  }
}
