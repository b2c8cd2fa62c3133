import type { BlockDefinition } from './block-definition';
import type { Label } from './common';
import type { CreatureDefinition } from './creature-definition';
import type { ItemDefinition } from './item-definition';
import type { PackArt } from './pack-art';
import type { PackLand } from './pack-land';
import type { PackPlaces } from './pack-places';
import type { Sketch, SketchSize } from './sketch';

/**
 * Something that a player has done, rather than something that they own. The rules know the first two, and a hook
 * reports a pack's own, such as `mill:ground_flour`, with `player.did`.
 */
export type Deed = 'sawDawn' | 'traded' | `${string}:${string}`;

/** One step of the guidance in survival mode. The first that is not done is shown. */
export interface GoalDefinition {
  /** Saves name the goals that are done. */
  readonly name: string;
  readonly label: Label;
  /** Its picture. Unless it is a deed, it is met by owning this, what stands in for it, or any of `others`. */
  readonly item: string;
  readonly others?: readonly string[];
  readonly deed?: Deed;
}

/** A build that every player's library starts with. */
export interface BlueprintDefinition {
  readonly id: string;
  readonly label: Label;
  readonly size: SketchSize;
  draw(sketch: Sketch): void;
}

/** A folder of the creative bag or of crafting. */
export interface FolderDefinition {
  /** Without `items`, the `kind` of the family that it labels. */
  readonly name: string;
  readonly label: Label;
  /** Things of no family, which share one card in crafting. */
  readonly items?: readonly string[];
}

/** What is made, then what it takes, as in `['4 torch', 'coal', 'stick']`. */
export type RecipeRow = readonly string[];

/** Content that the engine needs for a purpose of its own. A later pack's choice overrides an earlier one's. */
export interface Roles {
  /** A block of 36 slots, which is left holding a dead player's things. */
  readonly deathBundle?: string;
  /** The creature that lives in each hut. */
  readonly hutKeeper?: string;
  /** What the hotbar holds in a new creative world. */
  readonly creativeHotbar?: readonly string[];
  /** Each has a slot of its own at the front of its tab in the creative bag, even if it is of a family. */
  readonly staples?: readonly string[];
}

/** A set of content. Every list is optional, and may refer to anything in the world's other packs. */
export interface Pack extends PackArt, PackLand, PackPlaces {
  /** Lower-case letters, digits and `_`. Each name that it defines begins with this and a colon, as in `mill:flour`. */
  readonly name: string;
  /** Raise it when a hook changes. In a room, a player with another version is told so. */
  readonly version?: string;
  /** In the order of the creative palette. */
  readonly blocks?: readonly BlockDefinition[];
  readonly items?: readonly ItemDefinition[];
  readonly creatures?: readonly CreatureDefinition[];
  /** Of two ways to make a thing, the first that the player can afford is used. */
  readonly recipes?: readonly RecipeRow[];
  /** Each takes one thing and gives one. */
  readonly smelting?: readonly RecipeRow[];
  /** Each is an item after the number of things that it smelts, as in `'8 coal'`. */
  readonly fuels?: readonly string[];
  readonly trades?: readonly RecipeRow[];
  /** By ingredient, the other items that will do in its place. */
  readonly substitutes?: Readonly<Record<string, readonly string[]>>;
  readonly goals?: readonly GoalDefinition[];
  readonly blueprints?: readonly BlueprintDefinition[];
  readonly folders?: readonly FolderDefinition[];
  readonly roles?: Roles;
  /** The words that its hooks show. Any words can be shown, but those listed here get the game's pixel font in a baked build. */
  readonly texts?: readonly Label[];
}
