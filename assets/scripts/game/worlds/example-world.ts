/** Makes the example world in memory, so that it can be stored whole like a restored backup. */
import { Board } from '../../play/circuits/board';
import { drawCourtyard, VIEWPOINT } from '../../play/circuits/example/courtyard';
import type { Fill } from '../../play/circuits/example/layout';
import { NO_LIFE } from '../../play/progress';
import type { PackedWorld } from '../../storage/backup';
import { ChunkCodec } from '../../storage/chunk-codec';
import { seal } from '../../storage/record';
import type { Work } from '../../storage/work';
import type { WorldState } from '../../storage/world-state';
import { createGenerator } from '../../terrain/generator';
import { FLAT_GROUND } from '../../terrain/landscape';
import { Seed } from '../../terrain/seed';
import { findLandmarks } from '../../view/horizon/landmarks';
import type { Chunk } from '../../world/chunk';
import { World } from '../../world/world';
import { newWorldState } from './world-keeper';

/** Flat land makes no use of a seed, so this one can mark the example, whatever it is renamed. */
const SEED = 'circuit-court';
const GROUND_FLOOR = FLAT_GROUND + 1;
const HOTBAR = ['wire', 'lever', 'button', 'lamp', 'inverter', 'and_gate', 'xor_gate', 'delay', 'piston'];

export function isExample(state: WorldState | null): boolean {
  return state?.seed === SEED && state.preset === 'flat';
}

export function* packExample(name: string, date: number): Work<PackedWorld> {
  const { fills } = drawCourtyard();
  const generator = createGenerator(new Seed(SEED), 'flat');
  const codec = new ChunkCodec();
  const chunks: PackedWorld['chunks'][number][] = [];
  const [west, north] = [0, 2].map((axis) => Math.min(...fills.map(({ low }) => low[axis])) >> 4);
  const [east, south] = [0, 2].map((axis) => Math.max(...fills.map(({ high }) => high[axis])) >> 4);
  for (let cz = north; cz <= south; cz++) {
    for (let cx = west; cx <= east; cx++) {
      const world = new World();
      const board = new Board(world);
      const chunk = world.createChunk(cx, cz);
      yield* generator.generate(chunk);
      world.add(chunk);
      for (const fill of fills) if (stamp(world, chunk, fill)) yield;
      const record = yield* seal('chunk', codec.encode(chunk, { ...NO_LIFE, parts: board.describe(chunk) }));
      chunks.push({ cx, cz, record, landmarks: findLandmarks(chunk, generator.landscape) });
    }
  }
  return { state: firstState(name, date), chunks };
}

/** False if none of it lies in the chunk. */
function stamp(world: World, { cx, cz }: Chunk, { low, high, cell }: Fill): boolean {
  const west = Math.max(low[0], cx * 16);
  const east = Math.min(high[0], cx * 16 + 15);
  const north = Math.max(low[2], cz * 16);
  const south = Math.min(high[2], cz * 16 + 15);
  if (west > east || north > south) return false;
  for (let y = GROUND_FLOOR + low[1]; y <= GROUND_FLOOR + high[1]; y++)
    for (let z = north; z <= south; z++)
      for (let x = west; x <= east; x++) world.setBlock(x, y, z, cell & 255, cell >> 8);
  return true;
}

function firstState(name: string, date: number): WorldState {
  const state = newWorldState({ name, seed: SEED, preset: 'flat', mode: 'creative' }, date);
  const origin = { x: VIEWPOINT[0] + 0.5, y: GROUND_FLOOR + VIEWPOINT[1], z: VIEWPOINT[2] + 0.5 };
  const stacks = HOTBAR.map((part, slot) => ({ slot, name: part, count: 1, wear: 0 }));
  // Not the wire, whose hint would cover the display.
  return { ...state, progress: { ...state.progress, ...origin, origin, pitch: -14, stacks, selected: 1 } };
}
