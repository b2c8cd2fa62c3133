import type { PlayerAccess } from './access';
import type { BlockDefinition } from './block-definition';
import type { Label, RecipeRow } from './common';
import type { CreatureDefinition } from './creature-definition';
import type { ItemDefinition } from './item-definition';
import type { PackArt } from './pack-art';
import type { PackLand } from './pack-land';
import type { PackPlaces } from './pack-places';
import type { EffectDefinition } from './perks';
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
  /** How to go about it, for the journal. */
  readonly hint?: Label;
  /** A kind of place that the journal offers to guide to. A land that has none leaves the goal out. Classic has `hut`. */
  readonly place?: string;
  /** A land that has this kind of place leaves the goal out. It suits a goal that stands in for one with `place`. */
  readonly without?: string;
}

/** A build that every player's library starts with. */
export interface BlueprintDefinition {
  readonly id: string;
  readonly label: Label;
  readonly size: SketchSize;
  /** In survival mode it is offered only to a player who remembers something under this key. */
  readonly lockedBy?: string;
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

/** Where some things come from that no recipe or yield shows, such as the land, a fishing rod or a smith. */
export interface SourceDefinition {
  readonly where: Label;
  /** Each is what is had there, and then anything that it takes. */
  readonly rows: readonly RecipeRow[];
  /** As for a goal. */
  readonly place?: string;
}

/** A page of the journal. An item is found by owning it, and a creature by tapping or striking it. */
export interface CollectionDefinition {
  readonly label: Label;
  readonly items?: readonly string[];
  readonly creatures?: readonly string[];
}

/** Something that a player has undertaken, such as an errand. */
export interface Note {
  readonly text: Label;
  /** Its picture. */
  readonly item: string;
  /** Where the journal offers to guide them. */
  readonly at?: { readonly x: number; readonly z: number };
}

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
  /** The three blocks that mark out a course: its start, a checkpoint and its finish. Each must have `FACING`. */
  readonly course?: readonly string[];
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
  readonly effects?: readonly EffectDefinition[];
  /** For the recipe book. They give nothing by themselves. */
  readonly sources?: readonly SourceDefinition[];
  readonly collections?: readonly CollectionDefinition[];
  /** What the journal lists as under way, worked out from what the player remembers. */
  readonly notes?: (player: Pick<PlayerAccess, 'recall' | 'hasFound'>) => readonly Note[];
  readonly blueprints?: readonly BlueprintDefinition[];
  readonly folders?: readonly FolderDefinition[];
  readonly roles?: Roles;
  /** Words that its hooks show, for a baked build's pixel font. A pack in assets/packs need not list them. */
  readonly texts?: readonly Label[];
}
