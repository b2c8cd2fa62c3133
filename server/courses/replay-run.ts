/** Takes a run's commands again on a snapshot's own blocks and rules. */
import { setImmediate } from 'node:timers/promises';
import { Run, STEP_REACH } from '../../assets/bundles/online/courses/rules/run';
import { badRun, type RunCommand } from '../../assets/bundles/online/courses/rules/run-log';
import type { Course } from '../../assets/scripts/protocol/course';
import { DEFAULT_RULES } from '../../assets/scripts/protocol/world-rules';
import type { Content } from '../../assets/scripts/registry/content';
import { unseal } from '../../assets/scripts/storage/record';
import { ChunkCodec } from '../../assets/scripts/storage/worlds/chunk-codec';
import type { WorldState } from '../../assets/scripts/storage/worlds/world-state';
import { World } from '../../assets/scripts/voxel/world';
import { findLandCells } from '../../assets/scripts/worldgen/features/land-cells';
import { createGenerator } from '../../assets/scripts/worldgen/generator';
import { specOf } from '../../assets/scripts/worldgen/world-spec';
import { runBetweenSteps } from '../support/async';

/** Steps after which the rooms get a turn. They take about a millisecond. */
const SLICE_STEPS = 250;

export interface ShownCourse {
  readonly content: Content;
  readonly state: WorldState;
  readonly course: Course;
  /** Null if the chunk is as it was generated. */
  readChunk(cx: number, cz: number): Promise<Uint8Array | null>;
}

/**
 * Gives the finished run, whose `steps` are its time. Commands after the finish are ignored, and a run that never gets
 * there is refused. A racer cannot leave the course's bounds, so those limit the chunks that it loads.
 */
export async function replayRun(shown: ShownCourse, commands: readonly RunCommand[]): Promise<Run> {
  const { content, state, course } = shown;
  const world = new World(state.height);
  const codec = new ChunkCodec(state.height);
  const generator = createGenerator(specOf(state), findLandCells(state.land, content));
  const load = async (cx: number, cz: number): Promise<void> => {
    const record = await shown.readChunk(cx, cz);
    const chunk = world.createChunk(cx, cz);
    if (record) codec.decode(await runBetweenSteps(unseal('chunk', record)), chunk, content);
    else await runBetweenSteps(generator.generate(chunk));
    world.add(chunk);
  };

  const run = new Run(world, { ...DEFAULT_RULES, ...state.rules }, course);
  const { body } = run.movement;
  for (const command of commands) {
    for (let cz = (Math.floor(body.z) - STEP_REACH) >> 4; cz <= (Math.floor(body.z) + STEP_REACH) >> 4; cz++)
      for (
        let cx = (Math.floor(body.x) - STEP_REACH) >> 4;
        cx <= (Math.floor(body.x) + STEP_REACH) >> 4;
        cx++
      )
        if (world.chunkAt(cx, cz) === null) await load(cx, cz);
    run.step(command);
    if (run.isFinished) return run;
    if (run.steps % SLICE_STEPS === 0) await setImmediate();
  }
  throw badRun('It does not finish the course.');
}
