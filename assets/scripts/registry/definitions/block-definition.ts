import type { TileName } from '../../baked/tiles';
import type { BlockSound, BlockState, Box, Group, Label, Noise, StateValue, Yield } from './common';
import type { BlockHooks } from './hooks';
import type { Model } from './model';
import type { PartDefinition } from './part-definition';

/**
 * How a block is drawn, and what it hides.
 * - `cube` hides the faces behind it and stops light.
 * - `leaves` and `glass` are cut-out cubes with no faces between two of a kind.
 * - `fluid` is see-through, and neither picked nor collided with.
 * - `plant` is two crossed quads, `boxes` draws the block's `model` or else its `shape`, and `wire` runs to what it joins.
 *
 * It says nothing of collision. A plant also needs `passable`, a `shape` for rays to hit, and an `icon`.
 */
export const FORMS = ['none', 'cube', 'leaves', 'glass', 'fluid', 'plant', 'boxes', 'wire'] as const;
export type Form = (typeof FORMS)[number];

// prettier-ignore
export const SUPPORTS = [
  'soil', 'floor', 'cube', 'piston', 'half', 'base', 'wall', 'part', 'water', 'stem', 'ceiling',
] as const;

/** The pictures on its faces: the game's own, or those in a pack's `textures`. */
export interface Tiles {
  readonly side: TileName;
  readonly top?: TileName;
  readonly bottom?: TileName;
  /** On the side that its `facing` names. */
  readonly front?: TileName;
}

/** One named choice. The first value is the default. */
export interface StateProperty {
  readonly name: string;
  readonly values: readonly StateValue[];
}

/** A block's place among the forms of a material. The bag, the replace tool and importers go by it. */
export interface Family {
  /** What it is made of, as in `birch` or `red_glass`. */
  readonly material: string;
  /** As in `stairs` or `pane`. The plain cube is `block`. */
  readonly form: string;
  /** Groups materials that can stand for one another, as in `wood`, `stone` or `glass`. */
  readonly kind?: string;
  /** For a material that comes in many colours, as in `red`. */
  readonly color?: string;
}

/** The middle of the bottom of an item that is shown, and its size: in sixteenths, for facing +z. */
export type Display = readonly [x: number, y: number, z: number, size: number];

export interface Writing {
  /** The board, for facing +z. The text is on its +z face. */
  readonly box: Box;
  /** As 0xRRGGBB. */
  readonly ink: number;
}

export interface FluidDefinition {
  /** Seconds that it takes to flow one block. */
  readonly delay: number;
  /** Levels, of eight, that it loses with each block. Where two fluids reach a cell, the thinner takes it. */
  readonly thickness: number;
  /** Points of harm to what is in it. A fluid that does none can be swum and drowned in. */
  readonly burns?: number;
  /** The block that a cell of it turns into when `other` is above or beside it, if any. */
  meet?(other: string, isAbove: boolean, isSource: boolean): string | undefined;
}

export interface BlockDefinition extends BlockHooks {
  /** Saves, scripts and recipes know it by this, so it must never change. It begins with its pack's name and a colon. */
  readonly name: string;
  readonly label: Label;
  readonly tiles: Tiles | ((state: BlockState) => Tiles) | null;
  /** Its page in the creative palette. Default `building`; null for none. */
  readonly group?: Group | null;
  readonly family?: Family;
  /** Default `cube`, or `boxes` if it has a `model`. */
  readonly form?: Form;
  /** For the forms `glass` and `boxes`: its tiles are blended with what is behind them, as coloured glass is. */
  readonly translucent?: boolean;
  /** Seconds to break by hand; `Infinity` if it cannot be broken. Its sound decides which tool is faster. */
  readonly hardness: number;
  /** The least grade of pick that can break it, from 1. */
  readonly grade?: number;
  /** What it sounds like underfoot, dug and placed. Default `stone`. */
  readonly sound?: BlockSound;
  /** Heard in place of `sound` when it is dug, placed or walked on. `sound` still says which tools suit it. */
  readonly noise?: Noise;
  /** Default itself. */
  readonly yields?: (state: BlockState) => readonly Yield[];
  /** Survival mode has no way to carry it. Any other block needs a recipe, or must be found in the land. */
  readonly creativeOnly?: boolean;
  /** At most 256 combinations. `facing`, `axis` and `half` follow how it is placed, and `placed` becomes true. */
  readonly states?: readonly StateProperty[];
  /** The boxes that rays hit and bodies collide with. Default the whole cell. */
  readonly shape?: (state: BlockState) => readonly Box[];
  /** What bodies collide with, if not its `shape`. It may be empty, or up to 24 high, as a fence's is. */
  readonly collision?: (state: BlockState) => readonly Box[];
  /** What is drawn, if not its `shape`. Blocks that have the same function share the work and the memory. */
  readonly model?: (state: BlockState) => Model;
  /** What is drawn at a distance. By default, the largest quads of what is drawn near by. */
  readonly farModel?: (state: BlockState) => Model;
  /** Bodies walk through it. */
  readonly passable?: boolean;
  /** Whatever is put or pushed there takes its cell, and it leaves no drop. */
  readonly replaceable?: boolean;
  /**
   * What it breaks without: `soil` below, any cube below (`floor`), any cube behind (`cube`), its piston or
   * its piston's head (`piston`), the other `half` of a door, the other `part` of a bed, or `water` below.
   * - `base` is anything solid below it; above it if it is `hanging`; and behind it if it is `mounted`.
   * - `wall` is anything solid behind it, or the same block above it.
   * - `stem` is anything solid below it, or the same block; and `ceiling` is the same above it.
   */
  readonly support?: (typeof SUPPORTS)[number];
  /** Its flags `JOINS` say which neighbours share one of these groups. Any whole cube is in the group `solid`. */
  readonly joins?: readonly string[];
  /** Its `STAIR_SHAPE` makes corners with neighbours that have the same word here. */
  readonly corners?: string;
  /** Put against the side of a block, it faces away from that block. */
  readonly hugsWall?: boolean;
  /** A tap sits the player on it, at this height in sixteenths. */
  readonly seat?: number;
  /** Where it shows what each of its `slots` holds. A tap puts an item in, or takes one out. */
  readonly displays?: readonly Display[];
  /** It shows only the items of this group. */
  readonly displaysOnly?: Group;
  /** Players can write on it. */
  readonly writing?: (state: BlockState) => Writing;
  /** A slab's: the block that two of it in one cell become. */
  readonly doubled?: string;
  /** It lives in still water: it can be placed only there, its cell counts as a source, and it leaves one when broken. */
  readonly waterlogged?: boolean;
  /** Plants can stand on it. */
  readonly soil?: boolean;
  readonly falls?: boolean;
  /** For the form `leaves`: petals or leaves of its colour drift down from it, where it is open to the sky. */
  readonly sheds?: boolean;
  readonly climbable?: boolean;
  /** It stands on the ground and is no part of it, so brushes that reshape the ground pass over it. */
  readonly trunk?: boolean;
  /** A player who wakes on it under a low ceiling gets up beside it. */
  readonly bed?: boolean;
  /** The stacks that it holds, at most 36. */
  readonly slots?: number;
  /** Its three slots are what to smelt, the fuel and the product. */
  readonly smelts?: boolean;
  /** In survival mode, digging it does what a tap does. */
  readonly usedByDigging?: boolean;
  /** Whether the visitors of a snapshot, in which nothing is kept, may work it with `onUse`. */
  readonly visitorsMayUse?: boolean;
  /** Seconds from `updateLater` to `onUpdate`. Default 1. */
  readonly updateDelay?: number;
  /** An update is asked for whenever it is placed or changes its state, by any means. */
  readonly updatesWhenSet?: boolean;
  /** For the form `fluid`. */
  readonly fluid?: FluidDefinition;
  readonly part?: PartDefinition;
  /** Block light given off, 0 to 15; if it has the state `lit`, only then. */
  readonly light?: number;
  /** A flat picture for the hotbar and the hand, instead of its shape. */
  readonly icon?: TileName;
  /** The state in which it is shown in the bag and the hand, if it has no `icon`. */
  readonly iconState?: BlockState;
  /** An imported model that has only colours may be built of it. */
  readonly standsForColor?: boolean;
}
