import { blockId } from '../../scripts/registry/blocks/block-table';
import { AIR } from '../../scripts/registry/blocks/standard-blocks';
import { type Canvas, placeIn } from '../../scripts/sim/edits/edit';
import { BoundedEdit } from '../../scripts/sim/edits/structures';
import { Bounds } from '../../scripts/voxel/bounds';
import type { Landscape } from '../../scripts/worldgen/landscape';

/** Blocks over which the level ground slopes to meet the land. */
const MARGIN = 8;
/** How far below and above the plot the land is changed. */
const DEPTH = 10;
const HEIGHT = 20;

/** Makes a level lawn of a plot, whose `bottom` is the y of the grass. */
export class Levelling extends BoundedEdit {
  constructor(
    private readonly plot: Bounds,
    private readonly landscape: Landscape,
  ) {
    const { west, bottom, north, east, south } = plot;
    super(
      new Bounds().set(
        west - MARGIN,
        bottom - DEPTH,
        north - MARGIN,
        east + MARGIN,
        bottom + HEIGHT,
        south + MARGIN,
      ),
    );
  }

  paint(canvas: Canvas): void {
    const { west, bottom, north, east, top, south } = canvas.clip(this.bounds);
    if (bottom > top) return;
    const [dirt, grass] = [blockId('dirt'), blockId('grass')];
    for (let z = north; z <= south; z++) {
      for (let x = west; x <= east; x++) {
        const ground = this.groundAt(x, z);
        for (let y = bottom; y <= top; y++)
          canvas.set(placeIn(x, y, z), y > ground ? AIR : y < ground ? dirt : grass);
      }
    }
  }

  private groundAt(x: number, z: number): number {
    const { west, bottom, north, east, south } = this.plot;
    const outside = Math.max(west - x, x - east, north - z, z - south);
    if (outside <= 0) return bottom;
    return Math.round(bottom + ((this.landscape.groundAt(x, z) - bottom) * outside) / MARGIN);
  }
}
