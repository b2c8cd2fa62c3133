/**
 * What a pack's hooks can see and do. Everything goes by name, and the coordinates of blocks are whole numbers.
 *
 * A hook must give the same result on every device, so it takes chance from `world.random` and never reads the
 * clock. What it is given is good only until it returns.
 */

import type { BlockState, Label, Mode, Noise, Yield } from './common';

/** A tree of logs in a column, with round layers of leaves at the top. */
export interface TreeShape {
  readonly log: string;
  readonly leaves: string;
  /** In logs. A tree may have up to two more. */
  readonly shortestTrunk: number;
  /** The squared radius of each layer, at most 10, from the bottom. The top two are above the last log. */
  readonly crown: readonly number[];
}

export interface WorldAccess {
  readonly isDay: boolean;
  /** 0 to 24. */
  readonly hour: number;
  /** From 0 up to 1. */
  random(): number;
  /** The block's name, or undefined where no chunk is loaded. */
  getBlock(x: number, y: number, z: number): string | undefined;
  /** Does nothing outside the loaded world. Throws on an unknown name or state. */
  setBlock(x: number, y: number, z: number, name: string, state?: BlockState): void;
  /** Null outside the loaded world. */
  blockAt(x: number, y: number, z: number): BlockAccess | null;
  /** Whether the sky or a lamp lights a cell to at least `level`, of 15. The hour makes no difference. */
  hasLight(x: number, y: number, z: number, level: number): boolean;
  /** False if there is no room for it. */
  growTree(x: number, y: number, z: number, shape: TreeShape): boolean;
  /** Lets items fall at a point, in either mode. Does nothing outside the loaded world. */
  drop(x: number, y: number, z: number, item: string, count?: number): void;
  /** Puts a creature's feet at a point. Null outside the loaded world, or if its chunk holds 64 creatures already. */
  spawn(x: number, y: number, z: number, kind: string): CreatureAccess | null;
  /** The living players, but for visitors, whose feet are within `reach` blocks of a point. The nearest is first. */
  playersNear(x: number, y: number, z: number, reach: number): PlayerAccess[];
  /** Likewise the creatures. `reach` is at most 64. */
  creaturesNear(x: number, y: number, z: number, reach: number): CreatureAccess[];
  skipToMorning(): void;
  /** Shows every player a line of text for a moment. */
  tell(text: Label): void;
}

/** What a block with `slots`, or a player's bag, holds. */
export interface ContentsAccess {
  /** By slot. An empty one is null. */
  readonly stacks: readonly ({ readonly name: string; readonly count: number } | null)[];
  count(item: string): number;
  /** How many more of an item would fit. */
  roomFor(item: string): number;
  /** Adds all, or else none and gives false. */
  add(item: string, count?: number): boolean;
  /** Takes all, or else none and gives false. */
  take(item: string, count?: number): boolean;
}

/** One block in the world. */
export interface BlockAccess {
  readonly world: WorldAccess;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly name: string;
  readonly state: BlockState;
  /** Null unless it has `slots`. Changing them asks for a call of its `onUpdate`. */
  readonly contents: ContentsAccess | null;
  /** Changes some properties. Both halves of a door change together. */
  setState(changes: BlockState): void;
  /** `yields` take the place of the block's own. */
  break(yields?: readonly Yield[]): void;
  /** Asks for a call of its `onUpdate`, unless one is due already. */
  updateLater(): void;
  /** For a block that `smelts`: does one second's work. False if it has nothing more to smelt. */
  smelt(): boolean;
  playSound(noise: Noise): void;
  /** `pitch` counts up the major scale from 1. */
  playNote(pitch: number): void;
}

/** A block that is part of a circuit. */
export interface PartAccess extends BlockAccess {
  /** Blows it up, with everything within three blocks. */
  explode(): void;
}

export interface CreatureAccess {
  readonly world: WorldAccess;
  readonly id: number;
  readonly kind: string;
  /** The feet. */
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly health: number;
  /** False if it does no harm: to a trader, or just after another hit. One that is killed drops its yields. */
  hurt(points: number): boolean;
  heal(points: number): void;
  /** It runs towards a point, for two seconds at most, unless it is fleeing or chasing. It does not look for a path. */
  walkTo(x: number, z: number): void;
  /** Sets its speed, in blocks a second. */
  launch(x: number, y: number, z: number): void;
  /** It vanishes, and leaves nothing. */
  remove(): void;
  playSound(noise: Noise): void;
}

export interface PlayerAccess {
  readonly id: string;
  readonly mode: Mode;
  /** The feet. */
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** 0 to 20. */
  readonly health: number;
  readonly bag: ContentsAccess;
  /** The name of the item in hand, or `air`. */
  readonly held: string;
  /** Shows a line of text for a moment. */
  tell(text: Label): void;
  /** For this player alone. */
  playSound(noise: Noise): void;
  /** What does not fit in the bag is dropped. */
  give(item: string, count?: number): void;
  /** Takes one of the item in hand away, and puts `leftOver` in its place, as a bucket leaves an empty one. */
  useUpHeld(leftOver?: string): void;
  /** Points are out of 20. False if the player is not hungry. */
  eat(points: number): boolean;
  /** False if it does no harm, as in creative mode or just after another hit. */
  hurt(points: number): boolean;
  heal(points: number): void;
  /** Meets the goals that have this `deed`, in survival mode. */
  did(deed: string): void;
  /** Sets the player's speed, in blocks a second. It ends a fall without harm. */
  launch(x: number, y: number, z: number): void;
  /** The player will wake on this block after dying, for as long as it stands. */
  setHome(block: BlockAccess): void;
  /** Whether an enemy within this many blocks has a way to the player. */
  isThreatened(reach: number): boolean;
  /**
   * Counts the player as sleeping for the next half minute. As soon as half of the players are, the night passes and
   * all are told `greeting`. Visitors and those who are away do not count. Null if the night has passed at once.
   */
  sleep(greeting: Label): { readonly sleeping: number; readonly needed: number } | null;
  /** Shows what a block with `slots` holds. */
  open(block: BlockAccess): void;
  /** Moves what a block holds into the bag. False if some does not fit, which the player is told. */
  takeAll(block: BlockAccess): boolean;
  /** Turns a part of a circuit, or moves its dial by one. */
  adjust(block: BlockAccess, change: 'turn' | 'more' | 'less'): void;
  /** Removes the source of fluid that the player aims at, and gives its name. Null if there is none in reach. */
  scoop(): string | null;
  openTrade(): void;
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
  /** A step after any of the six blocks beside it has changed, by any means. Several changes make one call. */
  onNeighbourChange?(block: BlockAccess): void;
  /** About once a minute, at random, while a player is within three chunks. It also reaches blocks of the land. */
  onRandomTick?(block: BlockAccess): void;
  /** At each step of the rules in which a player stands on it or lands on it, before the fall hurts. */
  onStand?(block: BlockAccess, player: PlayerAccess): void;
  /** After it has been broken or replaced by itself. Building tools, which change many cells, do not call it. */
  onRemove?(world: WorldAccess, x: number, y: number, z: number): void;
  /** Runs `updateDelay` after `updateLater`, and after what the block holds has changed. */
  onUpdate?(block: BlockAccess): void;
  /** Takes the place of being destroyed by a blast. */
  onBlast?(block: BlockAccess): void;
}

export interface CreatureHooks {
  /** A tap on it, which then does not strike it. Returning false declines the tap, which then does. */
  onUse?(player: PlayerAccess, world: WorldAccess, creature: CreatureAccess): boolean | void;
  /** Once a second, while a player is within three chunks. */
  onUpdate?(creature: CreatureAccess): void;
  /** After it has lost health and lived. `player` is null unless one struck it. */
  onHurt?(creature: CreatureAccess, player: PlayerAccess | null): void;
  /** After it has been killed. */
  onDeath?(creature: CreatureAccess, player: PlayerAccess | null): void;
}
