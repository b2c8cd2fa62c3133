import type { Spawn } from '../terrain/spawn';
import { BLOCK_NAMES, blockId } from '../world/blocks';
import type { World } from '../world/world';
import { Builder, type BuilderEvents } from './builder';
import { STEP, type Intent } from './intent';
import { Inventory, INVENTORY_SLOTS } from './inventory';
import { FULL_HEALTH, Player } from './player';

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

/** Where play has got to: all that a save needs besides the blocks. */
export interface Progress {
  readonly hour: number;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly yaw: number;
  readonly pitch: number;
  readonly flying: boolean;
  readonly health: number;
  readonly food: number;
  readonly selected: number;
  readonly stacks: readonly { readonly slot: number; readonly name: string; readonly count: number }[];
}

export function firstProgress(mode: Mode, spawn: Spawn): Progress {
  const stacks = mode === 'creative' ? CREATIVE_HOTBAR.map((name, slot) => ({ slot, name, count: 1 })) : [];
  return {
    ...spawn,
    hour: FIRST_HOUR,
    yaw: 0,
    pitch: 0,
    flying: false,
    health: FULL_HEALTH,
    food: FULL_HEALTH,
    selected: 0,
    stacks,
  };
}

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

  constructor(world: World, events: BuilderEvents) {
    this.player = new Player(world);
    this.builder = new Builder(world, this.player, this.inventory, events);
  }

  get mode(): Mode {
    return this.builder.creative ? 'creative' : 'survival';
  }

  describe(): Progress {
    const { body, yaw, pitch, flying, health, food } = this.player;
    const { items, counts, selected } = this.inventory;
    const stacks = Array.from(items, (item, slot) => ({
      slot,
      name: BLOCK_NAMES[item],
      count: counts[slot],
    }));
    const { x, y, z } = body;
    return {
      hour: this.hour,
      x,
      y,
      z,
      yaw,
      pitch,
      flying,
      health,
      food,
      selected,
      stacks: stacks.filter(({ count }) => count > 0),
    };
  }

  restore(mode: Mode, { hour, x, y, z, yaw, pitch, flying, health, food, selected, stacks }: Progress): void {
    const { player, inventory, builder } = this;
    this.hour = hour % 24;
    builder.creative = mode === 'creative';
    player.teleport(x, y, z);
    player.look(yaw, pitch);
    // Feet at a whole height are on a block, or will find out at the first step that they are not.
    Object.assign(player, {
      flying: flying && builder.creative,
      health,
      food,
      onGround: Number.isInteger(y) && !flying,
    });
    for (let slot = 0; slot < INVENTORY_SLOTS; slot++) inventory.put(slot, 0, 0);
    for (const { slot, name, count } of stacks) inventory.put(slot, blockId(name), count);
    inventory.select(selected);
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
