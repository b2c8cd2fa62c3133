/** How long the game takes to start, and the memory that it holds. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Preset } from '../../../assets/scripts/worldgen/world-spec';
import { type Figures, PROCESS_START } from '../measure';
import { createSession, FRAME_MS } from '../scenes';
import { BENCH_SEED, loadPacks } from '../voxels';

/** From before the game's code is run, but after it has been parsed, through frames run back to back. */
export async function coldStart(
  seed: string,
  withExample = false,
  preset: Preset = 'normal',
): Promise<Figures> {
  const session = createSession(false, 'mid', seed, undefined, await loadPacks(withExample), preset);
  const { streamer } = session.clientWorld;
  do session.advance(FRAME_MS);
  while (streamer.countHoles(1.5) > 0);
  const near = performance.now() - PROCESS_START;
  while (session.clientWorld.pending > 0) session.advance(FRAME_MS);
  return { near, whole: performance.now() - PROCESS_START };
}

export function megabytesInUse(): number {
  // Twice, as the memory of array buffers is freed a collection late.
  global.gc?.();
  global.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1048576;
}

/** Blocks over the ground, which is near enough for the land to be meshed in detail. */
const LAP_HEIGHT = 16;

/** Two laps of a 5 km circle, eight blocks to a frame, with everything loaded and drawn along the way. */
export async function twoLaps(
  worker: boolean,
  withExample = false,
  preset: Preset = 'normal',
): Promise<Figures> {
  const session = createSession(worker, 'mid', BENCH_SEED, undefined, await loadPacks(withExample), preset);
  const { movement } = session.game.player;
  const radius = 5000 / (2 * Math.PI);
  const steps = 5000 / 8;
  movement.flying = true;
  const laps: number[] = [];
  for (let lap = 0; lap < 2; lap++) {
    for (let step = 1; step <= steps; step++) {
      const angle = (step / steps) * 2 * Math.PI;
      const [x, z] = [radius * Math.cos(angle), radius * Math.sin(angle)];
      movement.teleport(x, (session.clientWorld.landscape?.groundAt(x, z) ?? 0) + LAP_HEIGHT, z);
      session.advance(FRAME_MS);
      await session.settle();
    }
    // The last messages of a worker are let go only at the next turn of the event loop.
    await sleep(100);
    laps.push(megabytesInUse());
  }
  session.close();
  return { first: laps[0], second: laps[1] };
}
