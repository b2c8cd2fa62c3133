import type { TileName } from '../../baked/tiles';
import type { BlockSound, BlockState, Box, Group, Label, Noise, StateValue, Yield } from './common';
import type { BlockHooks } from './hooks';
import type { PartDefinition } from './part-definition';

/**
 * How a block is drawn, and what it hides.
 * - `cube` hides the faces behind it and stops light.
 * - `leaves` and `glass` are cut-out cubes with no faces between two of a kind.
 * - `fluid` is see-through, and neither picked nor collided with.
 * - `plant` is two crossed quads, `boxes` draws the block's shape, and `wire` runs to what it joins.
 *
 * It says nothing of collision. A plant also needs `passable`, a `shape` for rays to hit, and an `icon`.
 */
export const FORMS = ['none', 'cube', 'leaves', 'glass', 'fluid', 'plant', 'boxes', 'wire'] as const;
export type Form = (typeof FORMS)[number];

export const SUPPORTS = ['soil', 'floor', 'cube', 'piston', 'half'] as const;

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
  /** Default `cube`. */
  readonly form?: Form;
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
  /** Bodies walk through it. */
  readonly passable?: boolean;
  /** Whatever is put or pushed there takes its cell, and it leaves no drop. */
  readonly replaceable?: boolean;
  /**
   * What it breaks without: `soil` below, any cube below (`floor`), any cube behind (`cube`), its piston or
   * its piston's head (`piston`), or the other `half` of a door.
   */
  readonly support?: (typeof SUPPORTS)[number];
  /** A slab's: the block that two of it in one cell become. */
  readonly doubled?: string;
  /** Plants can stand on it. */
  readonly soil?: boolean;
  readonly falls?: boolean;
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
  /** An imported model that has only colours may be built of it. */
  readonly standsForColor?: boolean;
}
