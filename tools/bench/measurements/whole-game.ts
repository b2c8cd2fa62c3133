/** The cost of standing still, and of an edit. */
import { finish } from '../../../assets/scripts/core/finish';
import { blockId } from '../../../assets/scripts/registry/blocks/block-table';
import { AIR } from '../../../assets/scripts/registry/blocks/standard-blocks';
import { ColumnMesher } from '../../../assets/scripts/render/meshing/column-mesher';
import type { Chunk } from '../../../assets/scripts/voxel/chunk';
import type { Preset } from '../../../assets/scripts/worldgen/world-spec';
import { type Figures, median, percentile, timeOf } from '../measure';
import { createSession, FRAME_MS, goToForest, setCell, topAt } from '../scenes';
import { BENCH_SEED } from '../voxels';

/** The 99th percentile of a frame in a forest in `wilds`: over the first ten seconds, and over the second minute. */
export async function standStill(): Promise<Figures> {
  const session = createSession(false, 'mid', BENCH_SEED, undefined, undefined, 'wilds');
  await goToForest(session);
  session.game.player.movement.look(0, -20);
  await session.settle();
  const times = Array.from({ length: 7200 }, () => {
    const start = performance.now();
    session.advance(FRAME_MS);
    return performance.now() - start;
  });
  const later = times.slice(3600);
  return {
    first: percentile(times.slice(0, 600), 0.99),
    later: percentile(later, 0.99),
    median: median(later),
  };
}

/** Bytes of garbage a frame, standing still. The young generation must be large enough to hold it all. */
export async function steadyGarbage(preset: Preset): Promise<Figures> {
  const session = createSession(false, 'mid', BENCH_SEED, undefined, undefined, preset);
  await goToForest(session);
  for (let frame = 0; frame < 3000; frame++) session.advance(FRAME_MS);
  const batches = Array.from({ length: 9 }, () => {
    global.gc?.();
    const before = process.memoryUsage().heapUsed;
    for (let frame = 0; frame < 100; frame++) session.advance(FRAME_MS);
    return (process.memoryUsage().heapUsed - before) / 100;
  });
  return { bytes: median(batches) };
}

/** One block taken away or put back in a forest, against meshing its whole column again. */
export async function editCost(): Promise<Figures> {
  const session = createSession(false);
  const { world, patcher, light } = session.clientWorld;
  const { x, z } = await goToForest(session);
  const cells = Array.from({ length: 64 }, (_, i) => {
    const [cellX, cellZ] = [x + (i & 7) * 2 - 8, z + (i >> 3) * 2 - 8];
    const y = topAt(world, cellX, cellZ);
    return { x: cellX, y, z: cellZ, block: world.getBlock(cellX, y, cellZ) };
  });
  const toggleAll = (withLight: boolean): void => {
    for (const cell of cells) {
      setCell(
        world,
        cell.x,
        cell.y,
        cell.z,
        world.getBlock(cell.x, cell.y, cell.z) === AIR ? cell.block : AIR,
      );
      patcher.showEdits();
      if (!withLight) continue;
      light.update(Infinity);
      patcher.queueRelitCells(light);
      while (patcher.patchNext());
    }
  };
  const withLight = timeOf(() => toggleAll(true)) / cells.length;
  const patch = timeOf(() => toggleAll(false)) / cells.length;
  await session.settle();
  const area: Chunk[] = [];
  const mesher = new ColumnMesher();
  world.gatherArea(x >> 4, z >> 4, area);
  return { patch, withLight, rebuild: timeOf(() => void finish(mesher.meshColumn(area, 'detailed'))) };
}

/** The most frames that the light of a lantern takes to be drawn in full, or to go, over eight places. */
export async function lanternFrames(): Promise<Figures> {
  const session = createSession(false);
  const { world } = session.clientWorld;
  const { x, z } = await goToForest(session);
  const most = [0, 0];
  for (let place = 0; place < 8; place++) {
    const [cellX, cellZ] = [x + place * 3 - 12, z + (place % 3) * 5 - 5];
    const y = topAt(world, cellX, cellZ) + 1;
    await session.settle();
    for (const [i, block] of [blockId('lantern'), AIR].entries()) {
      setCell(world, cellX, y, cellZ, block);
      let frames = 1;
      for (
        session.advance(FRAME_MS);
        session.clientWorld.light.pending + session.clientWorld.patcher.pending > 0;
        frames++
      )
        session.advance(FRAME_MS);
      most[i] = Math.max(most[i], frames);
    }
  }
  return { placed: most[0], removed: most[1] };
}
