import { DOWN, EAST, NORTH, SOUTH, UP, WEST } from '../../core/faces';
import { lowBytesOf, tabulateLowBytes } from '../../registry/blocks/block-table';
import { IS_FLOODABLE } from '../../registry/blocks/block-traits';
import { WATER } from '../../registry/blocks/standard-blocks';
import type { SectionContent } from '../../voxel/chunk';

/** A row's *classes* are two masks of its cells: those that are wet, and 16 bits higher those that are loose. */
const WET = 1;
/** Anything but a source of the section's own fluid or a dry block that holds fluids back. */
const LOOSE = 1 << 16;
const BOTH = WET | LOOSE;

const FLUIDS = lowBytesOf(({ form }) => form === 'fluid');
const IS_WET = tabulateLowBytes(({ form, isWaterlogged }) => form === 'fluid' || isWaterlogged);

function classOf({ low, high }: SectionContent, at: number, fluid: number): number {
  const block = low.bytes[at];
  if (IS_WET[block]) return block === fluid && high.bytes[at] === 0 ? WET : BOTH;
  return IS_FLOODABLE[block] ? LOOSE : 0;
}

/** Most rows hold one block, and most others four cells of one block together. */
function classifyRow(section: SectionContent, row: number, fluid: number): number {
  const low = section.low.words;
  const high = section.high.words;
  let classes = 0;
  let four = 0;
  for (let x = 0, i = row << 2; x < 16; x += 4, i++) {
    if (x === 0 || low[i] !== low[i - 1] || high[i] !== high[i - 1]) {
      const word = low[i];
      four = classOf(section, i << 2, fluid);
      if (high[i] === 0 && word >>> 8 === (word & 0xffffff)) four *= 15;
      else for (let cell = 1; cell < 4; cell++) four |= classOf(section, (i << 2) | cell, fluid) << cell;
    }
    classes |= four << x;
  }
  return classes;
}

/**
 * Finds, a row at a time, the cells of a section where a fluid may have to move. Nothing moves where a cell and the six
 * beside it are all dry, or are all one still fluid and its walls.
 */
export class ShoreFinder {
  private own!: SectionContent;
  private around: readonly SectionContent[] = [];
  private fluid = WATER;
  /** By row. Each is worked out when it is first needed. */
  private readonly classes = new Int32Array(256);
  private readonly isKnown = new Uint8Array(256);

  /** `around` has the section beyond each face. Call it again once any of them has changed. */
  begin(own: SectionContent, around: readonly SectionContent[]): void {
    this.own = own;
    this.around = around;
    this.fluid = FLUIDS.find((fluid) => own.low.bytes.indexOf(fluid) >= 0) ?? WATER;
    this.isKnown.fill(0);
  }

  /** `row` is `y * 16 + z`, and the result has a bit for each x. */
  inRow(row: number): number {
    const { around, fluid } = this;
    const here = this.ownRow(row);
    const near =
      here |
      ((here & 0x7fff7fff) << 1) |
      ((here >> 1) & 0x7fff7fff) |
      (classOf(around[EAST], row << 4, fluid) << 15) |
      classOf(around[WEST], (row << 4) | 15, fluid) |
      (row >= 240 ? classifyRow(around[UP], row - 240, fluid) : this.ownRow(row + 16)) |
      (row < 16 ? classifyRow(around[DOWN], row + 240, fluid) : this.ownRow(row - 16)) |
      ((row & 15) === 15 ? classifyRow(around[SOUTH], row - 15, fluid) : this.ownRow(row + 1)) |
      ((row & 15) === 0 ? classifyRow(around[NORTH], row + 15, fluid) : this.ownRow(row - 1));
    return near & (near >>> 16);
  }

  private ownRow(row: number): number {
    if (this.isKnown[row]) return this.classes[row];
    this.isKnown[row] = 1;
    return (this.classes[row] = classifyRow(this.own, row, this.fluid));
  }
}
