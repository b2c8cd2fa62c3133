/** The numbers and switches that a world is played by. They are saved with it, and changed by the command `setRules`. */
import * as v from 'valibot';
import { numberIn } from '../core/schemas';
import { WEATHER_CHOICES, type WeatherChoice } from './weather';

/** In blocks and seconds. */
export const MOVEMENT_RULES = {
  walkSpeed: 4.3,
  sprintSpeed: 5.8,
  sneakSpeed: 1.3,
  swimSpeed: 2.4,
  flySpeed: 11,
  jumpHeight: 1.25,
  gravity: 32,
};

export const BUILDING_RULES = {
  /** Blocks from the eye. */
  reach: 6,
  creativeReach: 12,
  /** Multiplies how fast blocks break. */
  digSpeed: 1,
  /** Seconds between blocks, while the button stays down. */
  repeatDelay: 0.25,
};

export const DAY_RULES = {
  /** Minutes from one dawn to the next. */
  dayLength: 20,
};

export const DIFFICULTY_RULES = {
  /** No enemies and no hunger. */
  peaceful: false,
};

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;

const DANGER_RULES = {
  /** Enemies do half, all or one and a half times their damage. */
  difficulty: 'normal' as (typeof DIFFICULTIES)[number],
  /** A player who dies keeps their bag. */
  keepsThings: false,
};

/** These would alter what is already built, so they are off unless a world says otherwise. */
const BLOCK_RULES = {
  /** Water between two sources, on firm ground, becomes a source. */
  pondsFill: false,
  /** Every door, gate, trapdoor and shutter answers power. */
  wiredDoors: false,
};

const WEATHER_RULES = {
  /** The weather changes by itself. It is off unless a world says otherwise, so an old world looks as it did. */
  weather: false,
  /** Set by the command `setWeather`. Any but `auto` holds even while `weather` is off. */
  chosenWeather: 'auto' as WeatherChoice,
};

/** For a world that a player makes, and for any `wilds` world. Others that a script makes have the defaults. */
export const NEW_WORLD_RULES: Partial<WorldRules> = { pondsFill: true, wiredDoors: true, weather: true };

export const DEFAULT_RULES = {
  ...MOVEMENT_RULES,
  ...BUILDING_RULES,
  ...DAY_RULES,
  ...DIFFICULTY_RULES,
  ...DANGER_RULES,
  ...BLOCK_RULES,
  ...WEATHER_RULES,
};

export type WorldRules = typeof DEFAULT_RULES;

/** The rules that a menu shows. A change to one sends the event `worldSwitched`. */
export const SWITCHES = Object.keys({
  ...DANGER_RULES,
  ...BLOCK_RULES,
  ...WEATHER_RULES,
}) as readonly (keyof WorldRules)[];

const AMOUNT = v.optional(numberIn(0, 10000));

/** Any subset of the rules. Unknown fields are kept, since a later version may have saved them. */
export const RULES_SCHEMA: v.GenericSchema<Partial<WorldRules>> = v.looseObject({
  walkSpeed: AMOUNT,
  sprintSpeed: AMOUNT,
  sneakSpeed: AMOUNT,
  swimSpeed: AMOUNT,
  flySpeed: AMOUNT,
  jumpHeight: AMOUNT,
  gravity: AMOUNT,
  reach: AMOUNT,
  creativeReach: AMOUNT,
  digSpeed: AMOUNT,
  repeatDelay: AMOUNT,
  dayLength: v.optional(numberIn(0.001, Number.MAX_VALUE)),
  peaceful: v.optional(v.boolean()),
  difficulty: v.optional(v.picklist(DIFFICULTIES)),
  keepsThings: v.optional(v.boolean()),
  pondsFill: v.optional(v.boolean()),
  wiredDoors: v.optional(v.boolean()),
  weather: v.optional(v.boolean()),
  chosenWeather: v.optional(v.picklist(WEATHER_CHOICES)),
});
