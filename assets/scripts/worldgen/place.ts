import type { BlockState, Label } from '../registry/definitions/common';
import type { Area } from './area';

/** Something that the land was made with and that a player can find, such as a village or a tomb. */
export interface Place {
  /** It is the same in every run, and no other place of the world has it. Saves hold it. */
  readonly id: string;
  /** Such as `village`, `temple`, `tower`, `ruin`, `wreck`, `tomb` or `mine`. */
  readonly kind: string;
  readonly name: Label;
  /** A cell at its entrance or its middle, in which a player can stand. */
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** All that it builds above the ground lies within this. */
  readonly area: Area;
  /** The top of its pagoda or tower, if it has one that can be seen from afar. */
  readonly landmark?: { readonly x: number; readonly y: number; readonly z: number };
}

/** A creature that a place starts with. (x, y, z) is where its feet are, and `yaw` is in radians. */
export interface Resident {
  readonly kind: string;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly yaw: number;
  readonly memory?: BlockState;
}

/** What a plaque says as it is generated, after its `cellIndex`. */
export type SignText = readonly [cell: number, text: string];

/** Finds places from the seed alone, without making a chunk. */
export interface PlaceFinder {
  readonly kinds: readonly string[];
  /** Those whose areas reach into an area. */
  placesIn(area: Area): Place[];
  /** Null if there is none of that kind within some thousands of blocks. */
  nearest(kind: string, x: number, z: number): Place | null;
}

/** One finder over several, which have different kinds. */
export function joinFinders(finders: readonly PlaceFinder[]): PlaceFinder {
  return {
    get kinds(): string[] {
      return finders.reduce<string[]>((kinds, finder) => kinds.concat(finder.kinds), []);
    },
    placesIn: (area) => finders.reduce<Place[]>((places, finder) => places.concat(finder.placesIn(area)), []),
    nearest: (kind, x, z) => finders.find(({ kinds }) => kinds.includes(kind))?.nearest(kind, x, z) ?? null,
  };
}
