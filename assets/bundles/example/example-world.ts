/** The world that shows what circuits can do. */
import { packBuiltWorld } from '../../scripts/client/bundles/built-world';
import { newWorldState } from '../../scripts/client/worlds/new-world-state';
import type { Work } from '../../scripts/core/work';
import { OWNER } from '../../scripts/protocol/player-constants';
import type { Content } from '../../scripts/registry/content';
import { box, type Structure } from '../../scripts/sim/edits/structures';
import { newPlayer } from '../../scripts/sim/new-world';
import type { PackedWorld } from '../../scripts/storage/worlds/backup';
import type { WorldState } from '../../scripts/storage/worlds/world-state';
import { Bounds } from '../../scripts/voxel/bounds';
import { FLAT_GROUND } from '../../scripts/worldgen/v1/flat-generator';
import { drawCourtyard, VIEWPOINT } from './courtyard';
import type { Fill } from './layout';

const SEED = 'circuit-court';
const GROUND_FLOOR = FLAT_GROUND + 1;
const HOTBAR = ['wire', 'lever', 'button', 'lamp', 'inverter', 'and_gate', 'xor_gate', 'delay', 'piston'];

export function* packExample(name: string, date: number, content: Content): Work<PackedWorld> {
  return yield* packBuiltWorld(
    firstState(name, date, content),
    content,
    drawCourtyard().fills.map(standOnGround),
  );
}

function standOnGround({ low, high, cell }: Fill): Structure {
  return box(
    new Bounds().set(low[0], GROUND_FLOOR + low[1], low[2], high[0], GROUND_FLOOR + high[1], high[2]),
    cell,
  );
}

function firstState(name: string, date: number, content: Content): WorldState {
  const state = newWorldState({ name, seed: SEED, preset: 'flat', mode: 'creative' }, date, content);
  const spawn = { x: VIEWPOINT[0] + 0.5, y: GROUND_FLOOR + VIEWPOINT[1], z: VIEWPOINT[2] + 0.5 };
  const stacks = HOTBAR.map((part, slot) => ({ slot, name: part, count: 1, wear: 0 }));
  // The second slot is in hand, since the hint for wire would cover the display.
  const player = { ...newPlayer(OWNER, state, content), ...spawn, pitch: -14, stacks, selected: 1 };
  return { ...state, spawn, players: [player], isExample: true };
}
