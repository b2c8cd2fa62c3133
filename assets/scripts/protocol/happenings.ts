/** What the rules tell and ask the program that runs them. Unlike events, these go by name and are never sent. */

import type { Harm } from './player-constants';

/** Something that a player does to one block. */
export interface BlockAction {
  /** The player's id. */
  player: string;
  x: number;
  y: number;
  z: number;
  /** The block's name. */
  name: string;
}

export interface UseAction {
  player: string;
  /** What is used: the block or creature that was tapped, or else the item in hand. */
  target: 'block' | 'creature' | 'item';
  /** Its name, or the creature's kind. */
  name: string;
  /** The block's cell, the creature's feet, or for an item the player's feet. */
  x: number;
  y: number;
  z: number;
}

export interface StrikeAction {
  player: string;
  /** The creature's id, kind and feet. */
  id: number;
  kind: string;
  x: number;
  y: number;
  z: number;
}

export interface Injury {
  player: string;
  cause: Harm;
  /** The points of health that are lost, and those that are left. */
  damage: number;
  health: number;
}

/** What has been done. */
export interface Happenings {
  /** A player has worked a block, such as a door or a chest. */
  blockUsed: BlockAction;
  /** A player has dug a block out by hand. */
  blockBroken: BlockAction;
  /** A player has put a block down by hand. */
  blockPlaced: BlockAction;
  playerHurt: Injury;
  /** It follows `playerHurt`. The player wakes at home three seconds later. */
  playerDied: Injury;
}

/** What is about to be done, and can be vetoed. */
export interface PlayerActions {
  /** Asked as the digging of each block begins. */
  dig: BlockAction;
  place: BlockAction;
  use: UseAction;
  strike: StrikeAction;
  /** A player who is not let die keeps one point of health, and all that they carry. */
  die: Injury;
}

/** Both are called in the middle of a step, so neither may change the game. */
export interface RulesObserver {
  /** False vetoes it. */
  allows<Name extends keyof PlayerActions>(action: Name, details: PlayerActions[Name]): boolean;
  happened<Name extends keyof Happenings>(name: Name, details: Happenings[Name]): void;
}
