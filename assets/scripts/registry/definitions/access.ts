/**
 * What a pack's hooks can see and do. Everything goes by name, and the coordinates of blocks are whole numbers.
 *
 * A hook must give the same result on every device, so it takes chance from `world.random` and never reads the
 * clock. What it is given is good only until it returns.
 *
 * A call throws on a bad argument. Counts and points are whole numbers from 0 to 4,096, times are at most 3,600
 * seconds, speeds at most 200 blocks a second, and a `reach` is at most 64 blocks but for `playersNear`.
 */

import type { BlockState, Label, Memories, Mode, Noise, RecipeRow, Temper, Yield } from './common';

export interface Point3 {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** A village, a tomb or the like. The point is a cell at its entrance or its middle, in which a player can stand. */
export interface PlaceInfo extends Point3 {
  readonly id: string;
  readonly kind: string;
  readonly name: Label;
}

/** What a cell is like, whatever pack its block is from. */
export interface CellTraits {
  /** Bodies collide with some of it. */
  readonly isSolid: boolean;
  /** A whole cube that hides what is behind it. */
  readonly isOpaque: boolean;
  readonly isFluid: boolean;
  /** A door or a gate. */
  readonly isDoor: boolean;
  readonly isBed: boolean;
  /** The light that it gives, of 15. */
  readonly light: number;
}

/** One card on the screen that `player.talk` opens. */
export interface Choice {
  /** A trade needs none, since its card shows what it gives and takes. */
  readonly label?: Label;
  /** Its picture. */
  readonly item?: string;
  /** A tap makes this exchange in the player's bag if they can afford it, and the screen stays open. */
  readonly trade?: RecipeRow;
  /** It is shown greyed, and cannot be chosen. */
  readonly isLocked?: boolean;
  /**
   * Called when it is chosen, and for a trade only once that is made. Any other choice closes the screen, unless this
   * talks again. It may use what the hook was given, though a creature may have gone or a block changed since.
   */
  readonly act?: () => void;
}

export interface Talk {
  readonly title: Label;
  /** A texture, such as a face. */
  readonly portrait?: string;
  /** Three short lines, or with two choices or fewer about eight. */
  readonly text: Label;
  /** At most 64. */
  readonly choices: readonly Choice[];
}

/** A tree of logs in a column, with round layers of leaves at the top. */
export interface TreeShape {
  readonly log: string;
  readonly leaves: string;
  /** In logs. A tree may have up to two more. */
  readonly shortestTrunk: number;
  /** The squared radius of each layer, at most 10, from the bottom. The top two are above the last log. */
  readonly crown: readonly number[];
}

/** A world can remember 256 things. In a shared world only the room knows them. */
export interface WorldAccess extends Memories {
  readonly isDay: boolean;
  /** The midnights that have passed. */
  readonly day: number;
  /** The seconds for which the world has been played. Sleeping adds none. */
  readonly time: number;
  /** No enemy can exist. */
  readonly isPeaceful: boolean;
  /** It rains, or storms, wherever the sky is open. */
  readonly isRaining: boolean;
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
  /** Null outside the loaded world. */
  traitsAt(x: number, y: number, z: number): CellTraits | null;
  /** Whether a player or a creature could have its feet in a cell. */
  canStand(x: number, y: number, z: number): boolean;
  /** The nearest place of a kind, loaded or not. Null if the land has none. */
  locate(kind: string, x: number, z: number): PlaceInfo | null;
  /** The places that reach into the square within `reach` blocks of a point. `reach` is at most 64. */
  placesNear(x: number, z: number, reach: number): PlaceInfo[];
  /** Shows a puff of crumbs of a block at a point. It changes nothing. */
  puff(x: number, y: number, z: number, block: string): void;
  /** Whether the sky or a lamp lights a cell to at least `level`, of 15. The hour makes no difference. */
  hasLight(x: number, y: number, z: number, level: number): boolean;
  /** Whether no whole cube, leaves or fluid is in a cell or over it. */
  isUnderSky(x: number, y: number, z: number): boolean;
  /** False if there is no room for it. */
  growTree(x: number, y: number, z: number, shape: TreeShape): boolean;
  /** Lets items fall at a point, in either mode. Does nothing outside the loaded world. */
  drop(x: number, y: number, z: number, item: string, count?: number): void;
  /** Puts a creature's feet at a point. Null outside the loaded world, or if its chunk holds 64 creatures (128 for a missile). */
  spawn(x: number, y: number, z: number, kind: string): CreatureAccess | null;
  /** The living players, but for visitors, whose feet are within `reach` blocks of a point, the nearest first. */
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
  /** From 0 to 1, by how full each slot is. A block that `smelts` counts only what it has still to smelt. */
  readonly fullness: number;
  count(item: string): number;
  /** How many more of an item would fit. */
  roomFor(item: string): number;
  /** Adds all, or else none and gives false. */
  add(item: string, count?: number): boolean;
  /** Takes all, or else none and gives false. */
  take(item: string, count?: number): boolean;
  /**
   * Moves up to `most` of each item, as far as they fit, with their wear. A block that `smelts` gives only its product.
   * Gives how many were moved.
   */
  sendTo(other: ContentsAccess, most: number): number;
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
  /** Does the work of many whole seconds at once. Gives those that it had no use for. */
  smeltFor(seconds: number): number;
  /** For a block with `slots`: takes in the items that lie on it, as far as they fit. */
  collectDrops(): void;
  playSound(noise: Noise): void;
  /** `pitch` counts up the major scale from 1. */
  playNote(pitch: number): void;
}

/** A block that is part of a circuit. */
export interface PartAccess extends BlockAccess {
  /** Blows it up, with everything within three blocks. */
  explode(): void;
}

/** A creature can remember 24 things. In a shared world only the room knows them. */
export interface CreatureAccess extends Memories {
  readonly world: WorldAccess;
  readonly id: number;
  readonly kind: string;
  readonly temper: Temper;
  /** The feet. */
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly health: number;
  /** Its `states`. Every player's game knows them, so a tap can go by them at once. */
  readonly state: BlockState;
  /** Changes some of them. Throws on a property or a value that it does not have. */
  setState(changes: BlockState): void;
  /** Radians. 0 faces −z, and a quarter turn faces −x. */
  readonly yaw: number;
  /** Whether a player has given it a name. Hooks are not told the name, which is the player's own text. */
  readonly isNamed: boolean;
  readonly isRidden: boolean;
  /** Whether it is getting its breath back after an attack, or has been dazed. */
  readonly isResting: boolean;
  /**
   * It finds its way to a cell within 64 blocks, through doors if it `opensDoors`, and keeps on until it is told
   * otherwise. Ask again with the same cell to hear how it fares. After `lost`, asking again starts a new search.
   * `speed` is in blocks a second, and at most its own.
   */
  goTo(x: number, y: number, z: number, speed?: number): 'going' | 'arrived' | 'lost';
  /** Whether an enemy is within this many blocks, and on about its level. */
  isThreatened(reach: number): boolean;
  face(x: number, z: number): void;
  /** It rushes the way that it faces, in blocks a second, and strikes each player whom it touches for `damage`. */
  dash(speed: number, seconds: number, damage: number): void;
  /** It breaks off any attack, and does nothing for some seconds. One that hovers drops to the ground. */
  daze(seconds: number): void;
  /** A blow from where it stands, which a shield can stop and armour softens. False if it does no harm. */
  strike(player: PlayerAccess, points: number): boolean;
  /** Launches a creature that is a `missile` so that it lands on a point. It harms players alone. */
  shoot(kind: string, at: Point3): void;
  /** For the next two seconds it finds its way to a player and waits beside them, unless it is fleeing or chasing. */
  follow(player: PlayerAccess): void;
  /** For the next two seconds it stands still, likewise. */
  stay(): void;
  /** Puts its feet at a point. Does nothing outside the loaded world. */
  moveTo(x: number, y: number, z: number): void;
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

/** A player can remember 128 things. In a shared world their own game is told them, a moment late. */
export interface PlayerAccess extends Memories {
  readonly id: string;
  readonly mode: Mode;
  /** The feet. */
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly isOnGround: boolean;
  readonly isSneaking: boolean;
  /** Degrees. 0 faces −z, and 90 faces −x. */
  readonly yaw: number;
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
  /** The first open water that the player aims at within `reach` blocks, as the empty cell over it. */
  aimAtWater(reach: number): Point3 | null;
  /** Shows the packs' `trades`. */
  openTrade(): void;
  /** Opens a screen of words and choices. The game goes on behind it. */
  talk(talk: Talk): void;
  /** Whether the goal of this name has been met. */
  hasDone(goal: string): boolean;
  /** Whether they have been to the place with this id. */
  hasFound(place: string): boolean;
  /** Sets the pointer that leads the way. */
  guideTo(x: number, z: number): void;
  /** The land there need not be loaded. A mount is left behind. */
  teleport(x: number, y: number, z: number): void;
  /** Gives one of the packs' `effects` for at most an hour, or makes it last that long. 0 seconds ends it. */
  addEffect(name: string, seconds: number): void;
  hasEffect(name: string): boolean;
  isWearing(item: string): boolean;
  /** Uses the tool in hand once, in survival mode. */
  wearHeld(): void;
  /** What they carry or wear that shows wear. `worn` is the share of its uses that are spent. */
  listWornOut(): { readonly slot: number; readonly name: string; readonly worn: number }[];
  /** Makes the thing in one of those slots as new. */
  mend(slot: number): void;
  /** Mounts a creature that has `mount`. False if it has a rider, is far off or lacks room, which the player is told. */
  ride(creature: CreatureAccess): boolean;
  /** Asks the player to type a name for a creature, which then shows over it. */
  askName(creature: CreatureAccess): void;
  /**
   * Launches a creature that is a `missile` where the player aims, or at the enemy nearest to that, since a thumb is not
   * exact. Of other creatures it harms only the one aimed at, and only if its `canStrike` allows. It never harms a player.
   */
  shoot(kind: string): void;
  /** Shows a bar at the top of the screen for the next two seconds, as for a guardian's health. `share` is 0 to 1. */
  showGauge(label: Label, share: number): void;
}
