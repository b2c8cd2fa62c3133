/** Whole frames of the engine's WeChat build, in real time, by the CPU time of the mini-game's thread. */
import { bundle } from '../../build/bundle';
import type { Lab, Visit } from '../../simulator/lab';
import type { Player } from '../../simulator/player';
import { type Figures, median, percentile } from '../measure';
import { BENCH_SEED } from '../voxels';
import type { Scripts } from './scripts';
import { type FrameTimes, splitFrames, traceMarks } from './thread-trace';

export const WILDS = `seed=${BENCH_SEED}&preset=wilds&mode=creative&tier=mid`;

export class EngineRun {
  private constructor(readonly player: Player) {}

  static async open(lab: Lab, visit: Visit): Promise<EngineRun> {
    const player = await lab.play('cocos-wechat', {
      locale: 'zh-CN',
      settings: { hintsSeen: true },
      ...visit,
    });
    const scripts = bundle('tools/bench/engine/scripts.ts', { format: 'iife', target: 'es2022' });
    await player.phone('evaluate', `(() => {${scripts}})()`);
    return new EngineRun(player);
  }

  call<K extends keyof Scripts>(name: K, ...args: Parameters<Scripts[K]>): Promise<unknown> {
    return this.player.phone('evaluate', `benchScripts.${name}(...${JSON.stringify(args)})`);
  }

  /** Times the frames that an earlier call has prepared. */
  async time(): Promise<Figures> {
    const { player } = this;
    let draws = 0;
    await player.setLive(true);
    const marks = await traceMarks(player.devtools, async () => (draws = (await this.call('run')) as number));
    if (player.problems.length > 0) throw new Error(player.problems.join('\n'));
    return { ...summarise(splitFrames(marks)), draws };
  }
}

function summarise(frames: readonly FrameTimes[]): Figures {
  const whole = frames.map(({ game, host, between }) => game.cpu + host.cpu + between.cpu);
  const outside = frames.map(({ host, between }) => host.cpu + between.cpu);
  const waited = frames.map(({ game, host }) => game.wall + host.wall - game.cpu - host.cpu);
  const clock = frames.reduce(
    (sum, { game, host, between }) => sum + game.wall + host.wall + between.wall,
    0,
  );
  return {
    rate: (1000 * frames.length) / clock,
    median: median(whole),
    p99: percentile(whole, 0.99),
    p999: percentile(whole, 0.999),
    worst: Math.max(...whole),
    game: median(frames.map(({ game }) => game.cpu)),
    host: median(outside),
    hostP99: percentile(outside, 0.99),
    waited: median(waited),
    waitedP99: percentile(waited, 0.99),
  };
}
