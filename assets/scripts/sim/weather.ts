/**
 * The weather is a pure function of the seed, the rules and the world's clock. So it needs no steps, nothing is saved
 * or sent for it but the clock, and friends stand in the same rain.
 */
import { smoothstep } from '../core/numbers';
import type { WeatherKind } from '../protocol/weather';
import type { WorldRules } from '../protocol/world-rules';
import { hash, Seed } from '../worldgen/seed';

/** What the air is like. Each runs from 0 to 1. */
export interface Conditions {
  overcast: number;
  /** How heavily rain falls, which is snow on high or cold ground. */
  rain: number;
  /** How heavily snow falls at every height. */
  snow: number;
  mist: number;
  wind: number;
  storm: number;
}

export const STILL_AIR: Readonly<Conditions> = { overcast: 0, rain: 0, snow: 0, mist: 0, wind: 0, storm: 0 };
export const CONDITION_NAMES = Object.keys(STILL_AIR) as readonly (keyof Conditions)[];

const CONDITIONS: Readonly<Record<WeatherKind, Readonly<Conditions>>> = {
  clear: { ...STILL_AIR, wind: 0.3 },
  mist: { ...STILL_AIR, overcast: 0.3, mist: 1, wind: 0.12 },
  rain: { ...STILL_AIR, overcast: 0.95, rain: 0.7, mist: 0.2, wind: 0.5 },
  snow: { ...STILL_AIR, overcast: 0.85, snow: 1, mist: 0.18, wind: 0.3 },
  storm: { overcast: 1, rain: 1, snow: 0, mist: 0.14, wind: 1, storm: 1 },
};

/** The weather comes in spells of this many hours. */
const SPELL_HOURS = 4;
const SPELLS_PER_DAY = 24 / SPELL_HOURS;
/** Hours over which one spell turns into the next. */
const CHANGE_HOURS = 0.8;
/** Of a hundred spells, this many are of each kind, and the rest are clear. The first day is all clear. */
const CHANCES: readonly (readonly [WeatherKind, number])[] = [
  ['rain', 14],
  ['mist', 8],
  ['storm', 5],
  ['snow', 4],
];

/** The hours at which the mist of a morning begins to gather, is thickest, and has gone. */
const DAWN_MIST = { from: 3, peak: 6, to: 9.5 };
/** Its thickness on the clearest mornings and on the mistiest. */
const DAWN_MIST_RANGE = [0.35, 0.75];

/** Time is cut into slots of this many seconds. In a storm most have one strike, in their first half, so none strobes. */
const STRIKE_SLOT = 11;
const STRIKE_CHANCE = 0.7;
/** In blocks. */
const STRIKE_DISTANCES = [250, 1100];

/** Lightning is only seen and heard. It lies in the same direction from every player. */
export interface Strike {
  /** Differs from one strike to the next. */
  readonly id: number;
  /** When it struck, by `Weather.seconds`. */
  readonly time: number;
  /** Its direction, as a share of a full turn from +x towards +z. */
  readonly bearing: number;
  readonly distance: number;
}

export interface WorldClock {
  readonly day: number;
  readonly hour: number;
  readonly rules: Readonly<WorldRules>;
}

export class Weather {
  private readonly salt: number;

  constructor(
    seed: string,
    private readonly clock: WorldClock,
  ) {
    this.salt = new Seed(seed).salt('weather');
  }

  /** Without weather the air is still, and nothing drifts in it. */
  get isOn(): boolean {
    const { rules } = this.clock;
    return rules.weather || rules.chosenWeather !== 'auto';
  }

  get kind(): WeatherKind {
    return this.kindOf(Math.floor(this.hours / SPELL_HOURS));
  }

  /** The world's clock in seconds of play. It jumps when the time is set or a night is slept through. */
  get seconds(): number {
    return (this.hours / 24) * this.clock.rules.dayLength * 60;
  }

  /** Writes the present conditions to `out`. */
  read(out: Conditions): void {
    if (!this.isOn) return void Object.assign(out, STILL_AIR);
    const { hours } = this;
    const { day, hour } = this.clock;
    const nearest = Math.round(hours / SPELL_HOURS);
    const share = smoothstep(-CHANGE_HOURS / 2, CHANGE_HOURS / 2, hours - nearest * SPELL_HOURS);
    const from = CONDITIONS[this.kindOf(nearest - 1)];
    const to = CONDITIONS[this.kindOf(nearest)];
    for (let i = 0; i < CONDITION_NAMES.length; i++) {
      const name = CONDITION_NAMES[i];
      out[name] = from[name] + (to[name] - from[name]) * share;
    }
    const dawn = smoothstep(hour < DAWN_MIST.peak ? DAWN_MIST.from : DAWN_MIST.to, DAWN_MIST.peak, hour);
    if (dawn > 0) out.mist = Math.max(out.mist, dawn * between(DAWN_MIST_RANGE, this.roll(day, 1)));
  }

  /** The strike of the present slot of time, once it has struck. */
  strike(): Strike | null {
    const { seconds } = this;
    const id = Math.floor(seconds / STRIKE_SLOT);
    const time = (id + this.roll(id, 2) / 2) * STRIKE_SLOT;
    if (this.kind !== 'storm' || seconds < time || this.roll(id, 3) > STRIKE_CHANCE) return null;
    return { id, time, bearing: this.roll(id, 4), distance: between(STRIKE_DISTANCES, this.roll(id, 5)) };
  }

  private get hours(): number {
    return this.clock.day * 24 + this.clock.hour;
  }

  private kindOf(spell: number): WeatherKind {
    const { weather, chosenWeather } = this.clock.rules;
    if (chosenWeather !== 'auto') return chosenWeather;
    if (!weather || spell < SPELLS_PER_DAY) return 'clear';
    let roll = hash(this.salt, spell, 0) % 100;
    for (let i = 0; i < CHANCES.length; i++) if ((roll -= CHANCES[i][1]) < 0) return CHANCES[i][0];
    return 'clear';
  }

  /** From 0 up to 1. Each `purpose` has its own series. */
  private roll(index: number, purpose: number): number {
    return hash(this.salt, index, purpose) / 0x40000000;
  }
}

function between(range: readonly number[], share: number): number {
  return range[0] + (range[1] - range[0]) * share;
}
