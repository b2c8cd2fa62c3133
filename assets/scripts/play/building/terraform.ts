/** The edits that reshape the ground: brushes, and a picture stamped as a height map. */
import { DIRT, GRASS } from '../../terrain/ground';
import { BLOCK_TABLE } from '../../world/block-table';
import { AIR, IS_FLUID, IS_LEAVES, IS_OPAQUE, tabulate } from '../../world/blocks';
import type { Chunk } from '../../world/chunk';
import { cellIndex, WORLD_HEIGHT, type Place } from '../../world/coordinates';
import type { World } from '../../world/world';
import { IS_TRUNK } from '../nature/growth';
import { columnsOf, levelsBetween, type Canvas, type Column, type Edit, type Region } from './edit';

/** Trees stand on the ground, and are no part of it. */
const IS_GROUND = tabulate(
  ({ name }, _, block) => IS_OPAQUE[block] !== 0 && !IS_TRUNK[block] && name !== 'cactus',
);
const IS_NATURAL = tabulate(
  ({ group, name }, form) => form === 'cube' && (group === 'ground' || name === 'bedrock'),
);
const IS_PLANT = tabulate((_, form) => form === 'plant');
/** What rising ground swallows. It goes round the rest, such as stairs and doors. */
const IS_SWALLOWED = tabulate(
  (spec, _, block) =>
    (IS_OPAQUE[block] !== 0 && !spec.slots) || spec.replaceable || IS_LEAVES[block] || IS_PLANT[block],
);

export function groundIn(chunk: Chunk, x: number, z: number): number {
  const { bytes } = chunk.blocks;
  let index = cellIndex(x, Math.max(0, chunk.height - 1), z);
  while (index >= 256 && IS_GROUND[bytes[index >> 12][index & 4095]] === 0) index -= 256;
  return index >> 8;
}

/** The new height of the ground at a place, or −1 to leave it alone. */
export type Relief = (x: number, z: number, ground: number) => number;

/** What becomes of one column. The cells are as they will be from the bottom up. */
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

  /** The region's heights do not matter. `coat` is the cell for the surface, or air to keep it. */
  constructor(
    private readonly region: Region,
    private readonly relief: Relief,
    private readonly coat = AIR,
  ) {
    this.columns = columnsOf(region);
  }

  enter(chunk: Chunk): number {
    const { x0, z0, x1, z1 } = this.region;
    const cellAt = (index: number): number =>
      index >> 8 < WORLD_HEIGHT ? chunk.blocks.get(index) | (chunk.states.get(index) << 8) : AIR;
    let [lowest, highest] = [WORLD_HEIGHT, -1];
    this.reshaped = [];
    for (let z = Math.max(z0, chunk.cz * 16); z <= z1 && z >> 4 === chunk.cz; z++) {
      for (let x = Math.max(x0, chunk.cx * 16); x <= x1 && x >> 4 === chunk.cx; x++) {
        const from = groundIn(chunk, x, z);
        const wanted = this.relief(x, z, from);
        const to = Math.max(1, Math.min(WORLD_HEIGHT - 1, wanted));
        const index = cellIndex(x, from, z);
        const top = cellAt(index);
        const below = from > 0 ? cellAt(index - 256) : DIRT;
        // One layer of anything on natural ground is a coat of paint. More than that is a building.
        const isBuilt = !IS_NATURAL[top & 255] && (!IS_NATURAL[below & 255] || BLOCK_TABLE[top & 255].slots);
        if (wanted < 0 || (to === from && this.coat === AIR) || isBuilt) continue;
        const surface = from === 0 ? GRASS : top;
        const under = surface === GRASS ? DIRT : IS_NATURAL[surface & 255] ? surface : below;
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
    const blocks = canvas.blocks.bytes;
    for (let i = 0; i < this.reshaped.length; i++) {
      const { at, from, to, under, top, over } = this.reshaped[i];
      const plant = IS_PLANT[over & 255] && BLOCK_TABLE[top & 255].soil ? over : AIR;
      const filler = IS_FLUID[over & 255] || IS_TRUNK[over & 255] ? over : AIR;
      const last = Math.min(canvas.y + 15, Math.max(from, to) + 1);
      for (let y = Math.max(canvas.y, 1, Math.min(from, to)); y <= last; y++) {
        const place = ((y & 15) << 8) | at;
        const present = blocks[place];
        // Above both surfaces, only a plant comes or goes.
        const isAbove = y > from && y > to;
        if (!IS_SWALLOWED[present] || (isAbove && present !== AIR && !IS_PLANT[present])) continue;
        const cell = y < to ? under : y === to ? top : y === to + 1 && plant ? plant : isAbove ? AIR : filler;
        blocks[place] = cell & 255;
        canvas.states.bytes[place] = cell >> 8;
      }
    }
  }
}

export const BRUSHES = ['raise', 'lower', 'smooth', 'flatten', 'terrace', 'paint'] as const;
export type Brush = (typeof BRUSHES)[number];

/** Blocks between terraces. */
const TERRACE = 4;

/** One sweep of a brush, from when the finger lands until it lifts. */
export class BrushStroke {
  /** The part of a block that each column is owed, so that the weak rim of the brush acts too in time. */
  private readonly owed = new Map<number, number>();

  /** `level` is the height of the ground where it began. */
  constructor(
    private readonly world: World,
    private readonly brush: Brush,
    private readonly level: number,
    private readonly coat: number,
  ) {}

  dab(centre: Place, radius: number): Terraforming {
    const { brush, owed } = this;
    const grounds = new Map<number, number>();
    const region = {
      x0: centre.x - radius,
      z0: centre.z - radius,
      x1: centre.x + radius,
      z1: centre.z + radius,
      y0: 0,
      y1: 0,
    };
    const relief: Relief = (x, z, ground) => {
      const nearness =
        1 - ((x - centre.x) * (x - centre.x) + (z - centre.z) * (z - centre.z)) / (radius * radius + radius);
      if (nearness < 0 || brush === 'paint') return nearness < 0 ? -1 : ground;
      const wanted = ground + this.pull(x, z, ground, nearness, grounds) + (owed.get(keyOf(x, z)) ?? 0);
      owed.set(keyOf(x, z), wanted - Math.round(wanted));
      return Math.max(0, Math.round(wanted));
    };
    return new Terraforming(region, relief, brush === 'paint' ? this.coat : AIR);
  }

  /** Blocks that one dab moves the ground. `nearness` is 1 in the middle of the brush and 0 at its rim. */
  private pull(x: number, z: number, ground: number, nearness: number, grounds: Map<number, number>): number {
    const { brush } = this;
    if (brush === 'raise' || brush === 'lower') return nearness * nearness * (brush === 'raise' ? 1 : -1);
    if (brush === 'flatten') return Math.max(-2, Math.min(2, this.level - ground));
    if (brush === 'terrace')
      return Math.sign(Math.round((ground - this.level) / TERRACE) * TERRACE + this.level - ground);
    let sum = 0;
    for (let side = 0; side < 4; side++)
      sum += this.groundAt(x + (side & 1 ? 1 : -1), z + (side & 2 ? 1 : -1), grounds) ?? ground;
    // A slope of whole blocks is as smooth as it can be, and must not creep.
    const gap = sum / 4 - ground;
    return Math.abs(gap) <= 0.5 ? 0 : gap * (0.3 + 0.5 * nearness);
  }

  private groundAt(x: number, z: number, known: Map<number, number>): number | undefined {
    const chunk = known.has(keyOf(x, z)) ? null : this.world.chunkAt(x >> 4, z >> 4);
    if (chunk) known.set(keyOf(x, z), groundIn(chunk, x, z));
    return known.get(keyOf(x, z));
  }
}

/** Small enough to be a quick key, and no stroke is long enough for it to repeat. */
function keyOf(x: number, z: number): number {
  return ((x & 16383) << 14) | (z & 16383);
}
