/**
 * The colours of cliffs, for the horizon's shader. Each kind of rock has a row, with a pixel for each y. Row 0 is for
 * whatever has no rock in it. A pixel's alpha is the slope from which the rock is bare.
 */
import { EAST } from '../../core/faces';
import type { Bitmap } from '../../ports/frame';
import { faceColor } from '../../registry/blocks/block-traits';
import { MOSSY_SLOPES, strataOf } from '../../worldgen/v2/strata';
import { WILDS_HEIGHT } from '../../worldgen/v2/terrain';

export const STRATA_ROWS = 16;
/** Steps of alpha to a slope of 45°. */
export const SLOPE_UNIT = 32;

export class StrataTexture implements Bitmap {
  readonly width = WILDS_HEIGHT;
  readonly height = STRATA_ROWS;
  readonly pixels = new Uint8Array(WILDS_HEIGHT * STRATA_ROWS * 4);
  version = 0;

  /** Paints it the first time. The colours are those of the blocks' tiles, so the blocks must be registered. */
  prepare(): void {
    if (this.version > 0) return;
    const words = new Int32Array(this.pixels.buffer);
    for (let rock = 0; rock < MOSSY_SLOPES.length; rock++) {
      const blocks = strataOf(rock);
      const alpha = ((Math.sqrt(MOSSY_SLOPES[rock]) / 2) * SLOPE_UNIT) << 24;
      for (let y = 0, pixel = 0; y < WILDS_HEIGHT; y++) {
        if (blocks[y] !== blocks[y - 1]) {
          const rgb = faceColor(blocks[y], EAST);
          pixel = (rgb >> 16) | (rgb & 0xff00) | ((rgb & 255) << 16) | alpha;
        }
        words[(rock + 1) * WILDS_HEIGHT + y] = pixel;
      }
    }
    this.version++;
  }
}
