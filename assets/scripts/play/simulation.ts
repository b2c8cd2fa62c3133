import { blockId } from '../world/blocks';
import type { World } from '../world/world';
import { Builder, type BuilderEvents } from './builder';
import { STEP, type Intent } from './intent';
import { Inventory } from './inventory';
import { Player } from './player';

export const MODES = ['survival', 'creative'] as const;
export type Mode = (typeof MODES)[number];

/** After a stall the rules catch up by at most this many seconds. */
export const LONGEST_FRAME = 0.25;

export interface DayTunables {
  /** Minutes from one dawn to the next. */
  dayLength: number;
}

export const DAY_DEFAULTS: Readonly<DayTunables> = { dayLength: 20 };

const FIRST_HOUR = 8.5;

const CREATIVE_HOTBAR = [
  'grass',
  'stone_bricks',
  'planks',
  'log',
  'plaster',
  'roof_tiles',
  'lacquer',
  'glass',
  'lantern',
];

/** The rules of play, advanced in fixed steps. */
export class Simulation {
  readonly day: DayTunables = { ...DAY_DEFAULTS };
  readonly player: Player;
  readonly inventory = new Inventory();
  readonly builder: Builder;
  /** 0 to 24. */
  hour = FIRST_HOUR;
  playerMoves = true;
  playerBuilds = true;
  /** Seconds that have passed but are short of a whole step. */
  private owed = 0;

  constructor(
    world: World,
    readonly mode: Mode,
    events: BuilderEvents,
  ) {
    this.player = new Player(world);
    this.builder = new Builder(world, this.player, this.inventory, events);
    this.builder.creative = mode === 'creative';
    if (mode === 'creative') CREATIVE_HOTBAR.forEach((name) => this.inventory.add(blockId(name), 1));
  }

  /** How far the present lies between the last step's start and its end, 0 to 1. */
  get blend(): number {
    return Math.max(0, this.owed / STEP);
  }

  advance(seconds: number, intent: Intent): void {
    this.owed += Math.min(seconds, LONGEST_FRAME);
    // The allowance keeps rounding from making a frame of exactly one step run none, and the next two.
    for (; this.owed > STEP - 1e-9; this.owed -= STEP) this.step(intent);
  }

  private step(intent: Intent): void {
    const { player } = this;
    if (this.playerMoves) {
      if (intent.flyPressed && this.mode === 'creative') player.flying = !player.flying;
      player.step(intent);
    } else {
      player.rest();
    }
    if (this.playerBuilds) this.builder.step(intent);
    intent.forgetPresses();
    this.hour = (this.hour + (STEP * 24) / (this.day.dayLength * 60)) % 24;
  }
}
