import type { TileName } from '../baked/tiles';

/** Lowest corner, then highest, in sixteenths of a block. */
export type Box = readonly [number, number, number, number, number, number];

/**
 * How a block is drawn, and what it hides.
 * - `cube` hides the faces behind it and stops light.
 * - `leaves` and `glass` are cut-out cubes with no faces between two of a kind.
 * - `fluid` is see-through, and neither picked nor collided with.
 * - `plant` is two crossed quads, and `boxes` draws the block's shape.
 */
export type Form = 'none' | 'cube' | 'leaves' | 'glass' | 'fluid' | 'plant' | 'boxes';

export type BlockSound = 'stone' | 'wood' | 'soil' | 'sand' | 'leaves' | 'glass' | 'water';

/** The pages of the creative palette. */
export const GROUPS = ['building', 'ground', 'plants'] as const;
export type Group = (typeof GROUPS)[number];

export interface Tiles {
  readonly side: TileName;
  readonly top?: TileName;
  readonly bottom?: TileName;
}

/** One named choice. A cell stores the index of its value, so the first is the default. */
export interface StateProperty {
  readonly name: 'axis' | 'facing';
  readonly values: readonly string[];
}

export interface BlockSpec {
  readonly name: string;
  readonly label: { readonly en: string; readonly zh: string };
  readonly tiles: Tiles | null;
  /** Default `building`. */
  readonly group?: Group;
  /** Default `cube`. */
  readonly form?: Form;
  /** Seconds to break by hand; `Infinity` if it cannot be broken. */
  readonly hardness: number;
  /** What it sounds like underfoot, dug and placed. Default `stone`. */
  readonly sound?: BlockSound;
  /** What breaking it gives. Default itself. */
  readonly drop?: string | null;
  readonly state?: StateProperty;
  /** The boxes that rays hit and bodies collide with, for each state. Default the whole cell. */
  readonly shapes?: readonly (readonly Box[])[];
  /** Bodies walk through it. */
  readonly passable?: boolean;
  /** Placing a block takes its cell. */
  readonly replaceable?: boolean;
  /** It needs soil below, or any cube behind it, and breaks when that is dug away. */
  readonly support?: 'soil' | 'cube';
  readonly soil?: boolean;
  /** Block light given off, 0 to 15. */
  readonly light?: number;
  /** A flat picture for the hotbar and the hand, instead of a cube. */
  readonly icon?: TileName;
}
