import type { Label, Point3, TileName, WorldAccess, Yield } from '../../../../scripts/registry/pack-api';

/** Where an altar stands: deep down, or high up. */
export type Realm = 'earth' | 'sky';

/** A guardian's place in the story. */
export interface Legend {
  readonly kind: string;
  readonly label: Label;
  readonly portrait: TileName;
  readonly realm: Realm;
  /** The kinds that a player must have beaten, to wake this one. */
  readonly after: readonly string[];
  /** What it says before the fight, how to fight it, and what it says once beaten. */
  readonly challenge: Label;
  readonly about: Label;
  readonly farewell: Label;
  /** For a player's first victory. */
  readonly spoils: readonly Yield[];
  /** Each victory gives the next of these. The first is also its picture. */
  readonly prizes: readonly string[];
  /** Called at the altar when it is beaten, and again when a reward is fetched from there. */
  onVictory?(world: WorldAccess, altar: Point3): void;
}
