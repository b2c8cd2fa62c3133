import { blockId } from '../../scripts/registry/blocks/block-table';
import { AIR } from '../../scripts/registry/blocks/standard-blocks';
import { type Canvas, placeIn } from '../../scripts/sim/edits/edit';
import { BoundedEdit } from '../../scripts/sim/edits/structures';
import { Bounds } from '../../scripts/voxel/bounds';
import type { Landscape } from '../../scripts/worldgen/landscape';

/** Blocks over which the level ground slopes to meet the land. */
const MARGIN = 8;
/** How far above the plot the land is cleared. */
const HEIGHT = 20;
/** Deeper than the lowest of the land round the site. */
const SOIL_DEPTH = 8;

/** Makes a level lawn of a plot, whose `bottom` is the y of the grass. It fills the caves below, which would be drawn too. */
export class Levelling extends BoundedEdit {
  constructor(
    private readonly plot: Bounds,
    private readonly landscape: Landscape,
  ) {
    const { west, bottom, north, east, south } = plot;
    super(new Bounds().set(west - MARGIN, 1, north - MARGIN, east + MARGIN, bottom + HEIGHT, south + MARGIN));
  }

  paint(canvas: Canvas): void {
    const { west, bottom, north, east, top, south } = canvas.clip(this.bounds);
    if (bottom > top) return;
    const [stone, dirt, grass] = ['stone', 'dirt', 'grass'].map((name) => blockId(name));
    const rockTop = this.plot.bottom - SOIL_DEPTH;
    for (let z = north; z <= south; z++) {
      for (let y = bottom; y <= Math.min(top, rockTop); y++)
        canvas.fill(placeIn(west, y, z), placeIn(east, y, z) + 1, stone);
      for (let x = west; x <= east && top > rockTop; x++) {
        const ground = this.groundAt(x, z);
        for (let y = Math.max(bottom, rockTop + 1); y <= top; y++)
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
