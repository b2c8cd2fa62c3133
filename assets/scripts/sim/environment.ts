import alea from 'alea';
import type { Course } from '../protocol/course';
import { STEP } from '../protocol/intent';
import type { WorldKind } from '../protocol/online/membership';
import { DEFAULT_RULES, type WorldRules } from '../protocol/world-rules';
import type { Content } from '../registry/content';
import type { Mode } from '../registry/definitions/common';
import type { WorldState } from '../storage/worlds/world-state';
import type { Place } from '../voxel/coordinates';
import type { Landscape } from '../worldgen/landscape';
import { Memory } from './hooks/memory';
import { Weather } from './weather';

/** Hours of the day. Night enemies appear, and beds can be slept in, between dusk and dawn. */
const DAWN = 5.75;
const DUSK = 18.5;
const WAKING = 6.2;
const MOST_MEMORIES = 256;

/** What holds throughout one world: its mode, rules and content, the time, the weather, and its random numbers. */
export class Environment {
  /** Changed by `Simulation.setMode`. */
  mode: Mode;
  /** The mode that the world was made in, once that has been switched. */
  firstMode: Mode | undefined;
  readonly rules: WorldRules;
  readonly spawn: Place;
  /** In a snapshot that is raced. No block of it ever changes, so that every run meets the same. */
  readonly course: Course | null;
  /** Gives a number from 0 up to 1. It is seeded, and the rules use no other, so that a replay is exact. */
  readonly random: () => number;
  readonly weather: Weather;
  /** The midnights that have passed since the world was made. */
  day: number;
  /** 0 to 24. */
  hour: number;
  /** Counts the mornings since the world was opened. */
  dawns = 0;
  nextEntityId: number;
  readonly memory: Memory;
  /** The steps for which the world has been played, since it was made. */
  private age: number;
  private lastAction = 0;

  constructor(
    state: WorldState,
    readonly content: Content,
    readonly landscape: Landscape,
    /** See `SimulationOptions.isReplica`. */
    readonly isReplica: boolean,
    /** The kind of room that the world is played in. Null when playing alone. */
    readonly room: WorldKind | null = null,
  ) {
    this.mode = state.mode;
    this.firstMode = state.firstMode;
    this.rules = { ...DEFAULT_RULES, ...state.rules };
    this.spawn = state.spawn;
    this.course = (room === 'snapshot' && state.course) || null;
    this.random = alea(state.seed, state.hour);
    this.day = state.day ?? 0;
    this.hour = state.hour % 24;
    this.weather = new Weather(state.seed, this);
    this.nextEntityId = state.nextEntityId;
    this.memory = new Memory(MOST_MEMORIES, state.memory);
    this.age = Math.round((state.time ?? 0) / STEP);
  }

  /** The seconds for which the world has been played. */
  get time(): number {
    return this.age * STEP;
  }

  get isDay(): boolean {
    return this.hour >= DAWN && this.hour < DUSK;
  }

  /** A number for something that a player is about to do, and may undo. See `Origin.action`. */
  newAction(): number {
    return ++this.lastAction;
  }

  /** Hours past 24 are carried into the day. */
  setClock(day: number, hour: number): void {
    this.day = hour < 24 ? day : day + Math.floor(hour / 24);
    this.hour = hour % 24;
  }

  skipToMorning(): void {
    this.setClock(this.hour > WAKING ? this.day + 1 : this.day, WAKING);
    this.dawns++;
  }

  step(): void {
    const wasDay = this.isDay;
    this.age++;
    this.setClock(this.day, this.hour + (STEP * 24) / (this.rules.dayLength * 60));
    if (this.isDay && !wasDay) this.dawns++;
  }
}
