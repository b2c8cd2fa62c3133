import type { Area } from '../../../../scripts/worldgen/area';
import type { Dice } from '../dice';
import type { Column } from '../headings';
import type { Plan, Spot } from '../plan/plan';
import type { Relief } from '../plan/relief';

/** Where a player can stand in a place. */
export interface Entrance extends Column {
  readonly y: number;
}

/**
 * One way to put a place together, in two levels. The map, the horizon and the search for a spawn ask for the sites of
 * many places, so `findSpot` and `layCore` take a few dozen samples of the land at most. `extend` runs only for places
 * that chunks are made of.
 */
export interface Layout {
  /** The columns that are tried in each square of land. */
  readonly tries: number;
  /** Whether its pieces all take the same place in their `swaps`, so that their colours match. */
  readonly hasOneLook?: boolean;
  /**
   * Blocks round the spot in which the horizon shows no trees. A small place leaves it out, and so spares the horizon
   * the search for its sites.
   */
  readonly roughClearing?: number;
  /** Looks at or near a column whose biome suits. `isChoosy` holds for the first half of the tries. */
  findSpot(relief: Relief, start: Column, dice: Dice, isChoosy: boolean): Spot | null;
  /** All that it will build lies within this, which must be within the `reach` of its `LAYOUT_NEEDS`. */
  areaOf(spot: Spot): Area;
  /** Lays out what must be known from afar, such as its landmark. Null if the spot will not do after all. */
  layCore(plan: Plan): Entrance | null;
  extend?(plan: Plan): Generator<void, void>;
}
