/** The edit that reshapes the ground, for brushes and for a picture stamped as a height map. */
import { BLOCKS, tabulate } from '../../registry/blocks/block-table';
import {
  fluidIn,
  GIVES_WAY,
  IS_FLUID,
  IS_LEAVES,
  IS_OPAQUE,
  IS_PLANT,
} from '../../registry/blocks/block-traits';
import { AIR, BEDROCK } from '../../registry/blocks/standard-blocks';
import type { Bounds } from '../../voxel/bounds';
import type { Chunk } from '../../voxel/chunk';
import { columnTop } from '../../voxel/column-top';
import { cellIndex } from '../../voxel/coordinates';
import { DIRT, GRASS } from '../../worldgen/v1/ground';
import { type Canvas, type Column, columnsOf, type Edit, levelsBetween } from './edit';

/** Trees stand on the ground, and are no part of it. */
const IS_GROUND = tabulate(({ form, trunk }) => form === 'cube' && !trunk);

function isNatural(cell: number): boolean {
  const { id, form, group } = BLOCKS[cell];
  return form === 'cube' && (group === 'ground' || id === BEDROCK);
}

/** A trunk is lengthened when the ground under it is lowered. One that counts as a plant, like a cactus, is not. */
function isTrunk(cell: number): boolean {
  return BLOCKS[cell].trunk === true && BLOCKS[cell].group !== 'plants';
}

export function groundIn(chunk: Chunk, x: number, z: number): number {
  return Math.max(0, columnTop(chunk, x, z, IS_GROUND));
}

/** The new height of the ground at a place, or −1 to leave it alone. */
export type Relief = (x: number, z: number, ground: number) => number;

/** One column's ground moves from the height `from` to `to`. `under` fills below the new surface, `top` is the
 * surface, and `over` is the cell that stood on the old one. */
interface Reshaped {
  readonly at: number;
  readonly from: number;
  readonly to: number;
  readonly under: number;
  readonly top: number;
  readonly over: number;
}

/** Moves the surface up or down, with the plant on it. Water and trunks follow it down. */
export class Terraforming implements Edit {
  readonly columns: readonly Column[];
  private reshaped: Reshaped[] = [];

  /** The heights of `bounds` do not matter. `coat` is the cell for the surface, or air to keep it. */
  constructor(
    private readonly bounds: Bounds,
    private readonly relief: Relief,
    private readonly coat = AIR,
  ) {
    this.columns = columnsOf(bounds);
  }

  enter(chunk: Chunk): number {
    const { west, north, east, south } = this.bounds;
    const cellAt = (index: number): number => (index >> 8 < chunk.ceiling ? chunk.getCell(index) : AIR);
    let [lowest, highest] = [chunk.ceiling, -1];
    this.reshaped = [];
    for (let z = Math.max(north, chunk.cz * 16); z <= south && z >> 4 === chunk.cz; z++) {
      for (let x = Math.max(west, chunk.cx * 16); x <= east && x >> 4 === chunk.cx; x++) {
        const from = groundIn(chunk, x, z);
        const wanted = this.relief(x, z, from);
        const to = Math.max(1, Math.min(chunk.ceiling - 1, wanted));
        const index = cellIndex(x, from, z);
        const top = cellAt(index);
        const below = from > 0 ? cellAt(index - 256) : DIRT;
        // One layer of anything on natural ground is a coat of paint. More than that is a building.
        const isBuilt = !isNatural(top) && (!isNatural(below) || BLOCKS[top].slots);
        if (wanted < 0 || (to === from && this.coat === AIR) || isBuilt) continue;
        const surface = from === 0 ? GRASS : top;
        const under = surface === GRASS ? DIRT : isNatural(surface) ? surface : below;
        this.reshaped.push({
          at: index & 255,
          from,
          to,
          under,
          top: this.coat || surface,
          over: cellAt(index + 256),
        });
        lowest = Math.min(lowest, from, to);
        highest = Math.max(highest, from + 1, to + 1);
      }
    }
    return levelsBetween(lowest, highest);
  }

  paint(canvas: Canvas): void {
    const low = canvas.low.bytes;
    const high = canvas.high.bytes;
    for (let i = 0; i < this.reshaped.length; i++) {
      const { at, from, to, under, top, over } = this.reshaped[i];
      const fluid = fluidIn(over);
      const plant = IS_PLANT[fluid] && BLOCKS[top].soil ? over : AIR;
      const filler = IS_FLUID[fluid] || isTrunk(over) ? fluid : AIR;
      const last = Math.min(canvas.y + 15, Math.max(from, to) + 1);
      for (let y = Math.max(canvas.y, 1, Math.min(from, to)); y <= last; y++) {
        const place = ((y & 15) << 8) | at;
        const present = low[place] | (high[place] << 8);
        // Above both surfaces, only a plant comes or goes.
        const isAbove = y > from && y > to;
        // Rising ground replaces plain cubes, plants and leaves, and goes round the rest, such as stairs and chests.
        const isReplaced =
          GIVES_WAY[present] || (IS_OPAQUE[present] && !BLOCKS[present].slots) || IS_LEAVES[present];
        if (!isReplaced || (isAbove && present !== AIR && !IS_PLANT[fluidIn(present)])) continue;
        const cell = y < to ? under : y === to ? top : y === to + 1 && plant ? plant : isAbove ? AIR : filler;
        low[place] = cell & 255;
        high[place] = cell >> 8;
      }
    }
  }
}
