/** Between the colours of a .vox file and our blocks. A colour is 0xRRGGBB. */
import { UP } from '../../../scripts/core/faces';
import { BLOCK_OF, forEveryBlock } from '../../../scripts/registry/blocks/block-table';
import { faceColor } from '../../../scripts/registry/blocks/block-traits';
import { colorDistance, toOklab } from '../oklab';

/** The keys of a material in which our own files name the cell that a colour stands for. */
export const CELL_KEY = '_fangcun_cell';
export const COLOR_KEY = '_fangcun_color';

/** By colour index: a cube of six levels without its black, then ramps of red, green, blue and grey. */
export function defaultPalette(): number[] {
  const level = (digit: number): number => 0xff - 0x33 * (Math.floor(digit) % 6);
  const palette = [0];
  for (let i = 0; i < 215; i++) palette.push((level(i / 36) << 16) | (level(i / 6) << 8) | level(i));
  for (const channels of [0x110000, 0x001100, 0x000011, 0x111111])
    for (let step = 14; step > 0; step--) if (step % 3 !== 0) palette.push(channels * step);
  return palette;
}

export function blockColor(block: number): number {
  return faceColor(block, UP);
}

interface Swatch {
  readonly block: number;
  /** In Oklab. */
  readonly color: readonly number[];
}

/** The blocks that a colour may become. */
const PLAIN: Swatch[] = [];
const GLASS: Swatch[] = [];
forEveryBlock(({ id, form, standsForColor }) => {
  if (standsForColor) (form === 'glass' ? GLASS : PLAIN).push({ block: id, color: toOklab(blockColor(id)) });
});

export function nearestBlock(color: number, isGlass = false): number {
  const wanted = toOklab(color);
  const swatches = isGlass ? GLASS : PLAIN;
  const distances = swatches.map((swatch) => colorDistance(swatch.color, wanted));
  return swatches[distances.indexOf(Math.min(...distances))].block;
}

/** The place in `cells` of the one whose colour is nearest to a block's, by a quick measure. */
export function nearestOf(cells: readonly number[], block: number): number {
  const own = blockColor(block);
  const gapTo = (color: number): number =>
    [0, 8, 16].reduce((sum, shift) => sum + Math.abs(((color >> shift) & 255) - ((own >> shift) & 255)), 0);
  const gaps = cells.map((cell) => gapTo(blockColor(BLOCK_OF[cell])));
  return gaps.indexOf(Math.min(...gaps));
}
