import { forEveryBlock, tabulateLowBytes } from '../../registry/blocks/block-table';
import { IS_OPAQUE } from '../../registry/blocks/block-traits';
import type { Traits } from '../../registry/blocks/flat-block';
import { CENTRE, type Neighbourhood, PADDED_ROWS, paddedRow } from './neighbourhood';

const LEAVES = 1;
const FLUID = 2;
const GLASS = 3;

/** By low byte: `LEAVES`, `FLUID`, `GLASS` or 0. */
const SEE_THROUGH_KIND = tabulateLowBytes(seeThroughKind);

/**
 * Makes a table that classifies two neighbouring cells in one lookup, by their low bytes. A class has two bits. The low
 * bits of both cells' classes come out at bits 0–1, and the high bits at 16–17.
 */
function tabulatePairs(classOf: (traits: Traits) => number): Int32Array {
  const pairs = new Int32Array(256 << 8);
  const known: number[] = [];
  const lanes = new Int32Array(256);
  forEveryBlock((block) => {
    const { id } = block;
    // Any other block shares its low byte, and so its traits, with one that came before.
    if (id > 255) return;
    const lane = (lanes[id] = (classOf(block) & 1) | ((classOf(block) & 2) << 15));
    known.push(id);
    for (let i = known.length - 1; i >= 0; i--) {
      const other = known[i];
      pairs[(other << 8) | id] = lane | (lanes[other] << 1);
      pairs[(id << 8) | other] = lanes[other] | (lane << 1);
    }
  });
  return pairs;
}

/** Coloured glass is drawn as a model, since its faces are hidden only by the same colour. */
function seeThroughKind({ form, isTranslucent, isWaterlogged }: Traits): number {
  if (isWaterlogged) return FLUID;
  return form === 'leaves'
    ? LEAVES
    : form === 'fluid'
      ? FLUID
      : form === 'glass' && !isTranslucent
        ? GLASS
        : 0;
}

/** 1 for what is opaque, 3 for what is waterlogged, and 2 for anything else that is visible. */
const OPACITY_PAIRS = tabulatePairs(({ form, isWaterlogged }) =>
  form === 'cube' ? 1 : form === 'none' ? 0 : isWaterlogged ? 3 : 2,
);
const KIND_PAIRS = tabulatePairs(seeThroughKind);

function classifyRow(pairs: Int32Array, a: number, b: number, c: number, d: number): number {
  return (
    pairs[a & 65535] |
    (pairs[a >>> 16] << 2) |
    (pairs[b & 65535] << 4) |
    (pairs[b >>> 16] << 6) |
    (pairs[c & 65535] << 8) |
    (pairs[c >>> 16] << 10) |
    (pairs[d & 65535] << 12) |
    (pairs[d >>> 16] << 14)
  );
}

/** A padded section as bits, one number for each row along x, so that faces are culled 16 at a time. */
export class RowMasks {
  readonly opaque = new Int32Array(PADDED_ROWS);
  /** Anything visible that is not opaque. It has no margin along x. */
  readonly seeThrough = new Int32Array(PADDED_ROWS);
  /** These have their margin along x only in rows that hold something see-through. */
  readonly leaves = new Int32Array(PADDED_ROWS);
  readonly fluid = new Int32Array(PADDED_ROWS);
  readonly glass = new Int32Array(PADDED_ROWS);
  /** Those of `fluid` that also hold a block. It is set only in rows that hold something see-through. */
  readonly waterlogged = new Int32Array(PADDED_ROWS);

  /** Fills the given rows of the section and those around them. */
  build(neighbours: Neighbourhood, firstY: number, lastY: number, firstZ: number, lastZ: number): void {
    this.seeThrough.fill(0);
    this.leaves.fill(0);
    this.fluid.fill(0);
    this.glass.fill(0);
    // The rows lie in up to three sections along y, and three along z.
    for (let y = firstY - 1; y <= lastY + 1; y = (y | 15) + 1) {
      const top = Math.min(y | 15, lastY + 1);
      if (firstZ === 0) this.buildRows(neighbours, y, top, -1, -1);
      this.buildRows(neighbours, y, top, firstZ === 0 ? 0 : firstZ - 1, lastZ === 15 ? 15 : lastZ + 1);
      if (lastZ === 15) this.buildRows(neighbours, y, top, 16, 16);
    }
  }

  /** For rows that are all in one section. */
  private buildRows(
    neighbours: Neighbourhood,
    firstY: number,
    lastY: number,
    firstZ: number,
    lastZ: number,
  ): void {
    const opaque = this.opaque;
    const isOpaque = IS_OPAQUE;
    const slot = CENTRE + (firstY >> 4) * 9 + (firstZ >> 4) * 3;
    const words = neighbours.blockWords[slot];
    const west = neighbours.blocks[slot - 1];
    const east = neighbours.blocks[slot + 1];
    // The last row that was classified. Most rows repeat it: all air, or all stone.
    let knownA = 0;
    let knownB = 0;
    let knownC = 0;
    let knownD = 0;
    let solid = 0;
    let seeThrough = 0;
    let waterlogged = 0;
    let kinds = 0;
    for (let y = firstY, lastRow = paddedRow(y, lastZ); y <= lastY; y++, lastRow += 18) {
      let i = ((y & 15) << 6) | ((firstZ & 15) << 2);
      for (let row = lastRow - lastZ + firstZ; row <= lastRow; row++, i += 4) {
        const a = words[i];
        const b = words[i + 1];
        const c = words[i + 2];
        const d = words[i + 3];
        if (a !== knownA || b !== knownB || c !== knownC || d !== knownD) {
          knownA = a;
          knownB = b;
          knownC = c;
          knownD = d;
          const classes = classifyRow(OPACITY_PAIRS, a, b, c, d);
          seeThrough = (classes >>> 16) << 1;
          waterlogged = ((classes & 65535) << 1) & seeThrough;
          solid = ((classes & 65535) << 1) ^ waterlogged;
          if (seeThrough) kinds = classifyRow(KIND_PAIRS, a, b, c, d);
        }
        const westBlock = west[(i << 2) + 15];
        const eastBlock = east[i << 2];
        opaque[row] = solid | (isOpaque[westBlock] | (isOpaque[eastBlock] << 17));
        if (!seeThrough) continue;
        this.waterlogged[row] = waterlogged;
        this.storeSeeThrough(row, seeThrough, kinds, westBlock, eastBlock);
      }
    }
  }

  private storeSeeThrough(row: number, cells: number, kinds: number, west: number, east: number): void {
    const westKind = SEE_THROUGH_KIND[west];
    const eastKind = SEE_THROUGH_KIND[east];
    const low = ((kinds & 65535) << 1) | (westKind & 1) | ((eastKind & 1) << 17);
    const high = ((kinds >>> 16) << 1) | (westKind >> 1) | ((eastKind >> 1) << 17);
    this.seeThrough[row] = cells;
    this.leaves[row] = low & ~high;
    this.fluid[row] = high & ~low;
    this.glass[row] = low & high;
  }
}
