/** The functions of a definition that the rules call. access.ts says what they are given. */

import type { BlockAccess, CreatureAccess, PlayerAccess, WorldAccess } from './access';

/** Harm that is about to be done to a creature. */
export interface Blow {
  readonly by: 'hand' | 'missile' | 'blast' | 'other';
  readonly damage: number;
  /** Who struck or shot, if a player did. */
  readonly player: PlayerAccess | null;
  /** The item in their hand, or the kind of missile. */
  readonly weapon: string;
  readonly isFromBehind: boolean;
}

export interface BlockHooks {
  /**
   * A tap on it, in place of building or of using the item in hand. Returning false declines the tap, which then does
   * those after all. Sneaking with an item in hand skips it.
   */
  onUse?(block: BlockAccess, player: PlayerAccess): boolean | void;
  /** Before a player puts it down by hand. `place` is the cell as it is now. False refuses. */
  canPlace?(place: BlockAccess, player: PlayerAccess): boolean;
  /** After a player has put it down by hand. */
  onPlace?(block: BlockAccess, player: PlayerAccess): void;
  /** As a player begins to dig it. False refuses. */
  canBreak?(block: BlockAccess, player: PlayerAccess): boolean;
  /** When a player has dug it through, while it still stands. It is then broken, unless the hook has replaced it. */
  onBreak?(block: BlockAccess, player: PlayerAccess): void;
  /** A step after any of the six blocks beside it has changed, or what one holds. Several changes make one call. */
  onNeighbourChange?(block: BlockAccess): void;
  /** About once a minute, at random, while a player is within three chunks. It also reaches blocks of the land. */
  onRandomTick?(block: BlockAccess): void;
  /** At each step of the rules in which a player stands on it or lands on it, before the fall hurts. */
  onStand?(block: BlockAccess, player: PlayerAccess): void;
  /** After it has been broken or replaced by itself. Building tools, which change many cells, do not call it. */
  onRemove?(world: WorldAccess, x: number, y: number, z: number): void;
  /** Runs `updateDelay` after `updateLater`, after what it holds has changed, and with `slots`, after items land on it. */
  onUpdate?(block: BlockAccess): void;
  /**
   * If it was due an update while its chunk was not loaded: once, soon after that and the chunks round it are loaded,
   * with the whole seconds of play that it missed. There may be millions. Its `onUpdate` is still called as usual.
   */
  onCatchUp?(block: BlockAccess, seconds: number): void;
  /** Takes the place of being destroyed by a blast. */
  onBlast?(block: BlockAccess): void;
}

export interface CreatureHooks {
  /** A tap on it, which then does not strike it. Returning false declines the tap, which then does. */
  onUse?(player: PlayerAccess, world: WorldAccess, creature: CreatureAccess): boolean | void;
  /**
   * Before a player strikes it. False refuses. With this hook, digging at it no longer counts as a tap, so a creature can
   * be stroked with a tap and still be hunted.
   */
  canStrike?(creature: CreatureAccess, player: PlayerAccess): boolean;
  /**
   * When it has appeared or been spawned, but not for one that a place starts with. That has its default state, apart
   * from a property named `look`, which a village varies among its residents.
   */
  onSpawn?(creature: CreatureAccess): void;
  /** Once a second, while a player is within three chunks. */
  onUpdate?(creature: CreatureAccess): void;
  /** Before it loses health. Gives the damage that it takes instead, which may be 0. */
  onStruck?(creature: CreatureAccess, blow: Blow): number;
  /** For a missile, once it has struck a player, a creature or with null a block, and just before it vanishes. */
  onImpact?(missile: CreatureAccess, target: PlayerAccess | CreatureAccess | null): void;
  /** After it has lost health and lived. `player` is null unless one struck it. */
  onHurt?(creature: CreatureAccess, player: PlayerAccess | null): void;
  /** After it has been killed. */
  onDeath?(creature: CreatureAccess, player: PlayerAccess | null): void;
}
