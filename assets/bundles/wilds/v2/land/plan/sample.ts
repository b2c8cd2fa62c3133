import { type Landform, LANDFORMS } from './landforms';
import type { Waterway } from './waterway';

/** Heights between samples are in 64ths of a block. */
export const HEIGHT_UNIT = 64;

export const NO_WATERWAYS: readonly Waterway[] = [];

/** The land at one point of a lattice that is eight blocks wide. All its numbers are whole. */
export class Sample {
  /** In `HEIGHT_UNIT`s. */
  height = 0;
  /** Where it lies in the plan of rivers and regions, in `FINE` units. */
  planX = 0;
  planZ = 0;
  /** From 0 on smooth ground to 255 on a craggy mountainside. */
  roughness = 0;
  /** 255 where the ground is cut into paddies, and otherwise 0. */
  farming = 0;
  /** From 0 in the open to 255 in thick woods. */
  woods = 0;
  /** A slow noise from about −128 to 128, which sorts trees and flowers into patches of one kind. */
  patch = 0;
  /** Blocks to the nearest river or lake, up to `VALLEY_REACH`. */
  waterGap = 0;
  /** About how many blocks it is to a region of another kind, up to 255. */
  inset = 0;
  /** Whether low ground here is the sea's shore, and not only a river's bank. */
  isCoast = false;
  landform: Landform = LANDFORMS.sea;
  /** Those that may wet or bank a column of the cell that lies south-east of it. */
  waterways = NO_WATERWAYS;
}
