import type { Label } from './common';

/** How a player differs from the usual. Those of all that they wear, and of their effects, add up. */
export interface Perks {
  /** Shares that are added to the speeds of walking, swimming and digging. */
  speed: number;
  swimming: number;
  digging: number;
  /** Blocks that are added to a jump. */
  jump: number;
  /** Points that are added to a blow, and that an enemy takes for striking the player from close by. */
  strength: number;
  thorns: number;
  /** Points that heal every three seconds, fed or not. */
  healing: number;
  /** The share of the harm from enemies and blasts that is stopped. It counts up to 0.8. */
  armour: number;
  /** Shares, up to 1, that are saved: of the harm from falls and lava, and of the use of breath and food. */
  softFall: number;
  fireproof: number;
  breath: number;
  thrift: number;
  /** The share, up to 1, by which the distance shrinks at which enemies notice the player. */
  stealth: number;
}

// prettier-ignore
export const NO_PERKS: Readonly<Perks> = {
  speed: 0, swimming: 0, digging: 0, jump: 0, strength: 0, thorns: 0, healing: 0,
  armour: 0, softFall: 0, fireproof: 0, breath: 0, thrift: 0, stealth: 0,
};

/** In the order of their slots. */
export const WORN_PLACES = ['head', 'body', 'shield', 'charm'] as const;

export interface Wearable {
  /** Anything on the `shield` arm stops a blow from the front, unless the player has just struck or stopped another. */
  readonly on: (typeof WORN_PLACES)[number];
  readonly perks?: Readonly<Partial<Perks>>;
  /** Blows until it breaks. By default it never does. */
  readonly uses?: number;
}

/** Perks that last for a time, as from a meal. */
export interface EffectDefinition {
  readonly name: string;
  readonly label: Label;
  /** Its picture. */
  readonly item: string;
  readonly perks: Readonly<Partial<Perks>>;
}
