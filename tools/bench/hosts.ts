/** What each host adds to a frame, measured in Chromium while flying. */
import { Lab } from '../simulator/lab';
import { median, percentile, type Figures } from './measure';
import { BENCH_SEED } from './voxels';

/** Steps the game before each of the host's frames, and times the two apart. */
const STOPWATCH = `{
  const request = requestAnimationFrame.bind(window);
  window.samples = null;
  window.requestAnimationFrame = (callback) => request((time) => {
    if (!samples) return callback(time);
    const start = performance.now();
    fangcun.frame(1000 / 60);
    const stepped = performance.now();
    callback(time);
    samples.push([stepped - start, performance.now() - stepped]);
  });
}`;

const FRAMES = 400;

export async function measureHost(target: 'web' | 'cocos-web', jit: boolean): Promise<Figures> {
  const lab = await Lab.open({ cocos: target === 'cocos-web', flags: jit ? [] : ['--js-flags=--jitless'] });
  try {
    // A phone's shape at a quarter of its size: the same draws, without waiting on software rendering.
    const visit = {
      query: `seed=${BENCH_SEED}&mode=creative&tier=mid`,
      width: 211,
      height: 98,
      webgl1: true,
      script: STOPWATCH,
    };
    const player = await lab.play(target, visit);
    const { game, page, devtools } = player;
    await player.setLive(true);
    await game.fly(true);
    await game.teleport(0, 128, 0);
    await game.look(30, -25);
    await game.hold({ forward: 1 });
    await game.settle();
    await page.evaluate('samples = []');
    while ((await page.evaluate<number>('samples.length')) < FRAMES) await page.waitForTimeout(500);
    const samples = (await page.evaluate<number[][]>('samples')).slice(60);
    await devtools.send('HeapProfiler.collectGarbage');
    const heap = await devtools.send('Runtime.getHeapUsage');
    return {
      game: median(samples.map(([ms]) => ms)),
      host: median(samples.map(([, ms]) => ms)),
      hostP99: percentile(
        samples.map(([, ms]) => ms),
        0.99,
      ),
      drawCalls: (await game.stats()).drawCalls,
      megabytes: (heap.usedSize + heap.backingStorageSize) / 1048576,
    };
  } finally {
    await lab.close();
  }
}
