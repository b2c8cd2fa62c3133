/** What a view asks of the GPU, as far as a software rasteriser can stand in for one. */
import type { Browser } from 'playwright-core';
import type { Lab } from '../../simulator/lab';
import { createSession, findForest, findSummit, findVillage } from '../scenes';
import { BENCH_SEED } from '../voxels';
import { EngineRun, WILDS } from './frames';
import type { Shading } from './shading';

export interface RasterView {
  readonly place: string;
  readonly fragments: number;
  /** Milliseconds of the rasteriser's CPU time. */
  readonly real: number;
  readonly plain: number;
}

/** Blocks over the ground, and the pitch from there. */
const HEIGHTS = [
  { above: 2, pitch: -5 },
  { above: 40, pitch: -20 },
];

/** Two ways from the ground and from the air, at four places, in the mid tier's buffer of 1688×780. */
export async function* surveyRaster(lab: Lab): AsyncGenerator<RasterView> {
  const session = createSession(false, 'mid', BENCH_SEED, undefined, undefined, 'wilds');
  await session.opened();
  const { x, z } = session.game.player.movement.body;
  const spawn = { x: Math.floor(x), z: Math.floor(z) };
  const finders = { spawn: () => spawn, village: findVillage, forest: findForest, summit: findSummit };
  const run = await EngineRun.open(lab, { query: WILDS, pixelRatio: 2 });
  const { game, page } = run.player;
  const devtools = await (page.context().browser() as Browser).newBrowserCDPSession();
  const rasteriserMs = async (): Promise<number> => {
    const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
    return 1000 * (processInfo.find(({ type }) => type === 'GPU')?.cpuTime ?? NaN);
  };
  const timeOf = async (shading: Shading): Promise<number> => {
    await run.call('useShading', shading);
    const before = await rasteriserMs();
    await run.call('drawFrame');
    return (await rasteriserMs()) - before;
  };

  await game.fly(true);
  await game.setTime(10);
  for (const [place, find] of Object.entries(finders)) {
    const spot = find(session, spawn.x, spawn.z);
    for (const [i, { above, pitch }] of HEIGHTS.entries()) {
      await game.teleport(
        spot.x + 0.5,
        session.game.landscape.groundAt(spot.x, spot.z) + above,
        spot.z + 0.5,
      );
      for (const yaw of [0, 180]) {
        await game.look(yaw + 90 * i, pitch);
        await game.settle();
        const [real, plain] = [await timeOf('real'), await timeOf('plain')];
        yield { place, real, plain, fragments: (await run.call('countFragments')) as number };
      }
    }
  }
  session.close();
  if (run.player.problems.length > 0) throw new Error(run.player.problems.join('\n'));
}
