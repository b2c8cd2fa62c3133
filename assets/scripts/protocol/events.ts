/** What the rules tell players. Events are plain data, and nothing comes back. */

import type { Choice, Talk } from '../registry/definitions/access';
import type { Label, Noise } from '../registry/definitions/common';
import type { Place } from '../voxel/coordinates';
import type { SocialEvent, SocialRefusal } from './social';

/** Why a stack did not move. */
export type Refusal =
  | 'bagFull'
  | 'chestFull'
  | 'slotTaken'
  | 'notFuel'
  | 'notSmeltable'
  | 'notForFurnace'
  | 'outputOnly'
  | 'notWornThere';

/** A short message for the player. Each is a key of the interface's strings. */
export type Message =
  | Refusal
  | SocialRefusal
  | 'emptyHand'
  | 'needsSupport'
  | 'needsWater'
  | 'livesInWater'
  | 'needsRoom'
  | 'seatTaken'
  | 'showsItems'
  | 'signRefused'
  | 'signsLeftOut'
  | 'needsPoweredDoor'
  | 'tooManyParts'
  | 'partsAsleep'
  | 'needsBlock'
  | 'cutOff'
  | 'working'
  | 'tooFar'
  | 'tooHigh'
  | 'unbreakable'
  | 'needsPick1'
  | 'needsPick2'
  | 'needsPick3'
  | 'toolBroke'
  | 'gearBroke'
  | 'nothingToStack'
  | 'cannotAfford'
  | 'noHeadroom'
  | 'hasRider'
  | 'riding'
  | 'hungry'
  | 'keepsakeWaits'
  | 'tooManyPins'
  | 'arrived'
  | 'visiting';

/** What a player is shown of a talk. Each has a new `number`, by which it is answered. */
export interface TalkView extends Omit<Talk, 'choices'> {
  readonly number: number;
  readonly choices: readonly Omit<Choice, 'act'>[];
}

export type GameEvent =
  | SocialEvent
  | { readonly type: 'broke'; readonly at: Place; readonly block: number }
  | { readonly type: 'placed'; readonly block: number }
  /** Another player has placed a block near by. */
  | { readonly type: 'built'; readonly at: Place; readonly block: number }
  /** The player has dug, struck or used something, so their hand should be seen to swing. */
  | { readonly type: 'swung' }
  | { readonly type: 'message'; readonly message: Message }
  /** A message whose text comes from a pack. */
  | { readonly type: 'text'; readonly text: Label }
  /** `volume` is 0 to 1. */
  | { readonly type: 'sound'; readonly noise: Noise; readonly volume: number }
  | { readonly type: 'soundAt'; readonly noise: Noise; readonly at: Place }
  /** `pitch` counts up the major scale from 1. */
  | { readonly type: 'note'; readonly pitch: number; readonly at: Place }
  | { readonly type: 'exploded'; readonly at: Place }
  | { readonly type: 'containerOpened'; readonly at: Place }
  | { readonly type: 'tradeOpened' }
  /** Null ends the talk. */
  | { readonly type: 'talk'; readonly talk: TalkView | null }
  /** The player is to be asked what to call the creature with this id. */
  | { readonly type: 'nameAsked'; readonly creature: number }
  | { readonly type: 'gauge'; readonly label: Label; readonly share: number }
  /** Crumbs of the block with this name. */
  | { readonly type: 'puff'; readonly at: Place; readonly of: string }
  /** The player has come to a village or the like for the first time. */
  | { readonly type: 'placeFound'; readonly kind: string; readonly name: Label }
  /** The player is to be asked what a sign should say. */
  | { readonly type: 'signOpened'; readonly at: Place }
  /** The world's mode or rules have been changed. */
  | { readonly type: 'worldSwitched' }
  /** The player has placed, turned or set a part of a circuit. */
  | { readonly type: 'partHandled'; readonly at: Place };
