/**
 * What a pack adds to the land. It is data and not hooks, because the worker makes chunks and cannot hold a pack's
 * code. A world keeps what its packs said when it was made, so a change here shows only in new worlds.
 */
import type { Yield } from './common';
import type { Point, Sketch, SketchSize } from './sketch';

/** The least and the most, both included. */
export type Range = readonly [least: number, most: number];

export interface LandFeature {
  /** The presets of the worlds that get it. By default, all but `flat`. */
  readonly presets?: readonly string[];
}

/** Lumps of a block in the rock. */
export interface OreDefinition extends LandFeature {
  readonly block: string;
  /** Veins that are tried in each chunk, up to 64. It may be a fraction. Coal has 10, and jade 1. */
  readonly perChunk: number;
  /** The y at which they lie. In `normal` land the sea is at 40, and the plains at about 50. */
  readonly heights: Range;
  /** The most blocks in a vein, up to 32. The default is 6. */
  readonly size?: number;
  /** The blocks that it may take the place of. The default is `['stone']`. */
  readonly replaces?: readonly string[];
}

/** A block that is scattered over the ground, or over the floors of caves. */
export interface PlantDefinition extends LandFeature {
  readonly block: string;
  /** Places that are tried in each chunk, up to 64. It may be a fraction. */
  readonly perChunk: number;
  /** The blocks that it grows on. The default is `['grass']`. */
  readonly on?: readonly string[];
  /** The y of the ground that it grows on. By default, any. */
  readonly heights?: Range;
  /** Plants that are tried round each place, up to 16, so that it grows in clumps. The default is 1. */
  readonly clump?: number;
  /** How many of the block stand on one another, up to 16. The default is `[1, 1]`. */
  readonly tall?: Range;
  /** The default is `surface`, which includes the shade of trees. */
  readonly place?: 'surface' | 'cave' | 'underwater';
}

/** What a container in a structure holds when it is first found. */
export interface ChestDefinition {
  /** Where `draw` puts the chest, or any other block with slots. */
  readonly at: Point;
  /** Each entry takes one slot, if its chance comes up. */
  readonly loot: readonly Yield[];
}

/** A build that is set down here and there, turned any of four ways. Trees make way, and the ground is levelled. */
export interface StructureDefinition extends LandFeature {
  /** It decides where they stand. Begin it with the pack's name, as in `mill:tower`. */
  readonly name: string;
  /** Up to 24 cells on each side of the middle, and 64 high. */
  readonly size: SketchSize;
  /** Each square of land with a side of this many blocks has one at most. From 12 more than its width, and 32, to 4,096. */
  readonly spacing: number;
  /** The top blocks of the preset's ground that it stands on. By default, any dry land. */
  readonly on?: readonly string[];
  /** The y of the ground that it stands on. By default, any. */
  readonly heights?: Range;
  /** The most by which the ground under it may rise or fall, in blocks. The default is 3. */
  readonly slope?: number;
  /** How many of its layers are in the ground. The default is 1, the floor. More than its height buries it. */
  readonly sink?: number;
  readonly chests?: readonly ChestDefinition[];
  /** It is called as the pack is loaded, and not for each one. Cells that it leaves out are air above ground, and untouched below. */
  draw(sketch: Sketch): void;
}

export interface PackLand {
  readonly ores?: readonly OreDefinition[];
  readonly plants?: readonly PlantDefinition[];
  readonly structures?: readonly StructureDefinition[];
}
