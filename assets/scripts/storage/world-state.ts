/** Everything about a world but its chunks. */
import { HOTBAR_SLOTS, INVENTORY_SLOTS, STACK_LIMIT } from '../play/inventory';
import { FULL_HEALTH } from '../play/player';
import { MODES, type Mode, type Progress } from '../play/simulation';
import { PRESETS, TERRAIN_VERSION, type Preset } from '../terrain/generator';
import { BLOCK_NAMES } from '../world/blocks';
import { WORLD_BORDER } from '../world/coordinates';
import { fault } from './faults';
import { expectShape, isFlag, isListOf, isNumber, isObjectOf, isOneOf, isText, isWhole } from './shapes';

export const LONGEST_NAME = 24;

export interface WorldState {
  readonly name: string;
  readonly seed: string;
  readonly preset: Preset;
  readonly mode: Mode;
  readonly terrain: number;
  /** Every block that the writer knew. A reader that lacks one is the older version. */
  readonly blocks: readonly string[];
  /** Milliseconds since 1970. */
  readonly playedAt: number;
  readonly progress: Progress;
}

const IS_PLACE = isNumber(-WORLD_BORDER, WORLD_BORDER);

const IS_STATE = isObjectOf<WorldState>({
  name: isText,
  seed: isText,
  preset: isOneOf(PRESETS),
  mode: isOneOf(MODES),
  terrain: isWhole(1, TERRAIN_VERSION),
  blocks: isListOf(isText),
  playedAt: isNumber(0, Infinity),
  progress: isObjectOf<Progress>({
    hour: isNumber(0, 24),
    x: IS_PLACE,
    y: IS_PLACE,
    z: IS_PLACE,
    yaw: isNumber(0, 360),
    pitch: isNumber(-90, 90),
    flying: isFlag,
    health: isNumber(0, FULL_HEALTH),
    food: isNumber(0, FULL_HEALTH),
    selected: isWhole(0, HOTBAR_SLOTS - 1),
    stacks: isListOf(
      isObjectOf({
        slot: isWhole(0, INVENTORY_SLOTS - 1),
        name: isOneOf(BLOCK_NAMES),
        count: isWhole(1, STACK_LIMIT),
      }),
    ),
  }),
});

const IS_VERSIONED = isObjectOf({ terrain: isWhole(1, Infinity), blocks: isListOf(isText) });

export function parseWorldState(value: unknown): WorldState {
  const { terrain, blocks } = expectShape(value, IS_VERSIONED);
  if (terrain > TERRAIN_VERSION || blocks.some((name) => !BLOCK_NAMES.includes(name))) throw fault('newer');
  return expectShape(value, IS_STATE);
}

/** One line, trimmed, and cut between whole characters. */
export function tidyName(typed: string): string {
  return Array.from(typed.replace(/\s+/g, ' ').trim()).slice(0, LONGEST_NAME).join('').trim();
}
