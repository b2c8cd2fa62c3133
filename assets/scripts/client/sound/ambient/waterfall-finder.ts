import { BLOCK_OF } from '../../../registry/blocks/block-table';
import { fluidLevel } from '../../../registry/blocks/block-traits';
import { WATER } from '../../../registry/blocks/standard-blocks';
import type { World } from '../../../voxel/world';

/** Blocks from the listener, sideways, within which running water is heard. */
const REACH = 14;
/** The cells that are looked at lie two blocks apart, on five levels that are three apart. */
const SIDE = REACH + 1;
const LEVELS = 5;
const CELLS = SIDE * SIDE * LEVELS;
/** With this many in each frame, the whole search takes about a second. */
const CELLS_A_FRAME = 20;
/** The sum of nearness at which the water is as loud as it gets. */
const LOUDEST = 3 * REACH;

/** Keeps searching round the listener for water that runs or falls. */
export class WaterfallFinder {
  /** From 0 to 1, as of the last whole search. */
  loudness = 0;
  private next = 0;
  private nearness = 0;

  constructor(private readonly world: World) {}

  /** The listener's cell. The grid is fixed to the world, so that walking does not make the sound waver. */
  update(x: number, y: number, z: number): void {
    for (const end = Math.min(CELLS, this.next + CELLS_A_FRAME); this.next < end; this.next++) {
      const east = (this.next % SIDE) * 2 - REACH;
      const south = (((this.next / SIDE) | 0) % SIDE) * 2 - REACH;
      const up = ((this.next / (SIDE * SIDE)) | 0) * 3 - 6;
      const cell = this.world.getCell((x & ~1) + east, y - (y % 3) + up, (z & ~1) + south);
      if (BLOCK_OF[cell] === WATER && fluidLevel(cell) > 0)
        this.nearness += REACH + 1 - Math.max(Math.abs(east), Math.abs(south));
    }
    if (this.next < CELLS) return;
    this.loudness = Math.min(1, this.nearness / LOUDEST);
    this.next = this.nearness = 0;
  }
}
