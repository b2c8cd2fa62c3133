/** The budgets among buildings. */
import { packGarden } from '../../../assets/bundles/garden/garden-world';
import { n, row, short, table, verdict } from '../report';
import { once } from '../runner';
import { withSavedWorld } from '../saved-world';
import { TOWN_RUNS } from '../town/measurements';
import { planTown } from '../town/town-world';
import { gameContent } from '../voxels';

function views(title: string, measurement: 'townViews' | 'gardenViews', folder: string): void {
  table(
    `${title}, 32 views`,
    'Draw calls: median',
    'worst',
    'Triangles: median',
    'worst',
    'Shortest view, columns',
    'Budget',
  );
  for (const tier of ['mid', 'low'] as const) {
    const { medianDraws, worstDraws, medianTriangles, worstTriangles, shortestRadius } = once(
      true,
      measurement,
      folder,
      tier,
    );
    const isMet =
      medianDraws <= 60 && worstDraws <= 100 && medianTriangles <= 150000 && worstTriangles <= 250000;
    const budget =
      tier === 'mid'
        ? verdict('60, 100, 150,000, 250,000', isMet)
        : verdict('worst 120,000', worstTriangles <= 120000);
    row(tier, medianDraws, worstDraws, medianTriangles, worstTriangles, shortestRadius, budget);
  }
}

function memory(folder: string): void {
  table('Town, memory', 'After lap 1, MB', 'After lap 2, MB', 'Budget');
  const { first, second } = once(true, 'townMemory', folder);
  row('JIT', first, second, verdict('64 MB, 5%', second <= 64 && second <= first * 1.05));
}

function frames(folder: string): void {
  const unitMs = n();
  table(
    'Town, a frame, no JIT',
    'Blocks travelled',
    'Median, ms',
    '99th, ms',
    'Worst, ms',
    '99th, N',
    'Frames with holes',
    'Budget',
  );
  for (const run of TOWN_RUNS) {
    const { distance, median, p99, worst, framesWithHoles } = once(false, 'townFrames', folder, run);
    const budget = verdict('0.7 N, no holes', p99 <= 0.7 * unitMs && framesWithHoles === 0);
    row(run, distance, median, p99, worst, p99 / unitMs, framesWithHoles, budget);
  }
}

/** `TOWN_HOUSES` may name a folder of Minecraft-format files to build it from. */
export function town(): Promise<void> {
  const { making, houses, blocks, shapedBlocks } = planTown(process.env.TOWN_HOUSES);
  console.log(
    `\n${short(houses)} houses of ${short(blocks)} blocks, of which ${short(shapedBlocks)} are not cubes`,
  );
  return withSavedWorld(making, (folder) => {
    views('Town', 'townViews', folder);
    memory(folder);
    frames(folder);
  });
}

export function garden(): Promise<void> {
  return withSavedWorld(packGarden('Garden', Date.now(), gameContent()), (folder) =>
    views('Example garden', 'gardenViews', folder),
  );
}
