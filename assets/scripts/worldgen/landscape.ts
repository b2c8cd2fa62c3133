import type { Biome } from '../registry/land/biomes';
import type { Area } from './area';
import type { FarLand } from './far-land';
import type { PlaceFinder, Resident, SignText } from './place';
import type { Tree } from './trees';

/** A trader's hut, wholly inside one chunk. (x, z) is the middle of its floor. */
export interface Hut {
  readonly x: number;
  readonly z: number;
  readonly floor: number;
}

/** What a container holds as it is generated. */
export interface Loot {
  /** Its `cellIndex`. */
  readonly cell: number;
  readonly items: readonly { readonly name: string; readonly count: number }[];
}

/** The land as it was made, worked out at any place without making chunks. */
export interface Landscape {
  readonly isFlat?: boolean;
  /** The y of the topmost ground block, to within one. */
  groundAt(x: number, z: number): number;
  /** The y of the topmost water, which the sea, a lake or a river has there only if it is above `ground`. */
  waterAt(x: number, z: number, ground: number): number;
  surfaceAt(x: number, z: number, ground: number): number;
  /** Whether a cave takes the topmost ground block away. Nothing else here knows of caves. */
  isCaveMouth(x: number, z: number, ground: number): boolean;
  /** The leaves of the forest that covers a place, or `AIR` in the open. */
  canopyAt(x: number, z: number, ground: number): number;
  /** The trees whose trunks stand in a square. */
  treesIn(west: number, north: number, side: number): Tree[];
  hutIn(cx: number, cz: number): Hut | null;
  lootIn?(cx: number, cz: number): Loot[];
  /** Only `wilds` has the rest. */
  biomeAt?(x: number, z: number, ground: number): Biome;
  /** The rock that a cliff shows at a height. Its bands are level. */
  rockAt?(x: number, y: number, z: number): number;
  readonly far?: FarLand;
  readonly places?: PlaceFinder;
  /** Lays out the places in an area, in slices, which `lootIn` and the three below would otherwise do at once. */
  preparePlaces?(area: Area): Generator<void, void>;
  residentsIn?(cx: number, cz: number): Resident[];
  textsIn?(cx: number, cz: number): SignText[];
  /** The `cellIndex` of each part of a circuit. */
  partsIn?(cx: number, cz: number): number[];
}
