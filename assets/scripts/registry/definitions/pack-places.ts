/**
 * The places of a `wilds` world, such as villages and temples. A *piece* is one building or ornament, a *pool* is a
 * named set of pieces that can stand in for one another, and a *rule* says where a kind of place lies and which pools
 * it draws on. All of it is data, which a world keeps as it does a pack's ores.
 */
import type { Biome } from '../land/biomes';
import type { Label } from './common';
import type { Range } from './pack-land';
import type { Point, Sketch, SketchSize } from './sketch';

export interface PieceSketch extends Sketch {
  /**
   * Notes something about a cell. Symmetry does not repeat it.
   *
   * - `entrance`: where the feet are of someone who steps in. It lies in the front row, just above the sunk layers, and
   *   by default in the middle. The lane is brought to it.
   * - `loot`: a container, which is filled from the loot table that `value` names.
   * - `creature`: where one of the kind `value` starts.
   * - `name`: a plaque or a sign, on which the place's name is written.
   * - `joint`: where the feet are of someone who leaves for a tomb's next room. It lies in the back row or a side row.
   * - `home`: where one of the rule's `residents` starts, or one of the kind `value`. It remembers this cell as `home`,
   *   in the form `'x,y,z'`, and a `number` that no neighbour has, which also picks its state `look` if it has one.
   * - `work`: a cell for a resident of the kind `value`, or with none of any kind, to remember as `work`. One that
   *   finds none near is given its own entrance.
   * - `square`: a cell that every resident remembers as `square`.
   * - Any other kind is kept for whatever reads it.
   */
  mark(at: Point, kind: string, value?: string): void;
}

/**
 * How a piece meets the ground.
 *
 * - `terrace`: the ground under all of its box is cut or built up to its floor, behind retaining walls.
 * - `posts`: the ground is cut where it is too high, and each block of its lowest layer goes on down to the ground.
 * - `none`: only what it draws is changed. Where it draws air under water, the water stays.
 * - `buried`: only what it draws is changed, and its air is always dry. Trees grow over it, and it is not seen from afar.
 */
export type Footing = 'terrace' | 'posts' | 'none' | 'buried';

/** A build whose front is towards +z. It is set down turned any of four ways. */
export interface PieceDefinition {
  /** Begin it with the pack's name, as in `mill:windmill`. */
  readonly name: string;
  /** The pools that it is in: the game's own, or new ones. */
  readonly pools: readonly string[];
  /** How often it is picked, against the others in a pool. From 1 to 100; the default is 10. */
  readonly weight?: number;
  /** Up to 24 cells on each side of the middle, and 64 high. */
  readonly size: SketchSize;
  /** How many of its layers are in the ground. The default is 1, so that y = 0 is a floor level with the lane. */
  readonly sink?: number;
  /** The default is `terrace`. */
  readonly footing?: Footing;
  /** Other looks. Each replaces blocks by others that have the same properties, as in `{ plaster: 'red_plaster' }`. */
  readonly swaps?: readonly Readonly<Record<string, string>>[];
  /** Fences, panes and stairs that it gives no joins or `shape` get them from their neighbours. */
  draw(sketch: PieceSketch): void;
}

/** An item or a list from which one is picked, how many, and the chance of it. By default there is always one. */
export type LootEntry = readonly [item: string | readonly string[], count?: number | Range, chance?: number];

/** The ways in which pieces are put together. docs/pack-places.md lists the pools that each one uses. */
export const LAYOUT_NAMES = ['village', 'summit', 'lookout', 'scatter', 'wreck', 'tomb'] as const;
export type LayoutName = (typeof LAYOUT_NAMES)[number];

/** One style of a kind of place. */
export interface PlaceRule {
  /** Begin it with the pack's name, as in `mill:mill_village`. */
  readonly name: string;
  /** What `locate` and the map call it. Rules of one kind compete for the same sites, by their weights. */
  readonly kind: string;
  /** Rules of one kind must agree on it, and on `spacing`. */
  readonly layout: LayoutName;
  /** Each square of land with a side of this many blocks has one of the kind at most. Up to 4,096. */
  readonly spacing: number;
  /** Where its middle may lie. */
  readonly biomes: readonly Biome[];
  /** From 1 to 100; the default is 10. */
  readonly weight?: number;
  /** The pool for each role that its layout has, as in `{ house: 'thatch_house' }`. */
  readonly pools: Readonly<Record<string, string>>;
  /** The blocks of what its layout builds between pieces, by role, as in `{ paving: 'flagstone' }`. */
  readonly blocks?: Readonly<Record<string, string>>;
  /** The kinds of creature that share the `home` marks of its pieces evenly. With none, nobody lives there. */
  readonly residents?: readonly string[];
  /** A place's name is one part from each list. English parts are joined with a space. */
  readonly names: readonly (readonly Label[])[];
}

export interface PackPlaces {
  readonly pieces?: readonly PieceDefinition[];
  readonly places?: readonly PlaceRule[];
  /** Loot tables by name. Each entry whose chance comes up fills a slot. Naming another pack's table adds to it. */
  readonly loot?: Readonly<Record<string, readonly LootEntry[]>>;
}
