/**
 * Falling water, where a pool is beside a higher one. It is laid just as the rule of fluids would leave it: a lip of
 * shallow water that the upper pool feeds, and falling water under that.
 *
 * Water that lands on a pool or on rock would spread from there over the pool and its banks. So a fall goes on down
 * through the pool and ends in a hole in the bed, where it has nowhere to spread.
 */
import { WATER } from '../../../../scripts/registry/blocks/standard-blocks';
import { FALLING } from '../../../../scripts/registry/definitions/properties';
import type { Chunk } from '../../../../scripts/voxel/chunk';
import { type LandSurvey, WIDE, wideIndex } from './land-survey';

const SIDES = [-1, 1, -WIDE, WIDE];
const LIP = 1;

export interface Waterfall {
  readonly column: number;
  /** The y of its lowest water and of its lip. */
  readonly bottom: number;
  readonly top: number;
}

/** Fills each fall with water. Its levels are in the cells' high bytes, which `setFlowing` writes later. */
export function layWaterfalls(cells: Uint8Array, survey: LandSurvey): Waterfall[] {
  const { floors, wideWaters, waterGaps } = survey;
  const falls: Waterfall[] = [];
  for (let column = 0; column < 256; column++) {
    if (waterGaps[column] >= 0) continue;
    const wide = wideIndex(column);
    let top = 0;
    let bottom = floors[wide] + 1;
    for (let side = 0; side < 4; side++) {
      const next = wide + SIDES[side];
      if (wideWaters[next] <= floors[next]) continue;
      if (wideWaters[next] > top) top = wideWaters[next];
      if (floors[next] < bottom) bottom = floors[next];
    }
    if (top <= wideWaters[wide]) continue;
    for (let y = bottom; y <= top; y++) cells[(y << 8) | column] = WATER;
    falls.push({ column, bottom, top });
  }
  return falls;
}

export function setFlowing(chunk: Chunk, falls: readonly Waterfall[]): void {
  for (const { column, bottom, top } of falls) {
    for (let y = bottom; y <= top; y++) chunk.high.set((y << 8) | column, y < top ? FALLING : LIP);
  }
}
