/** The runs of the engine's WeChat build. Each opens a page of its own in a lab that has no JIT. */
import type { Place } from '../../../assets/scripts/voxel/coordinates';
import { createGenerator } from '../../../assets/scripts/worldgen/generator';
import { fromRoot, readJson } from '../../paths';
import type { Lab } from '../../simulator/lab';
import type { Figures } from '../measure';
import { BenchServer } from '../online/bench-server';
import { Crowd, emptyWorld } from '../online/crowd';
import { gatherBuilders } from '../online/playing';
import { EngineRun, WILDS } from './frames';
import { traceMarks } from './thread-trace';

const FRAMES_A_MINUTE = 3600;

/** Half a minute in flight, and then a bare scene with as many draws. */
export async function flight(lab: Lab, usesWorker: boolean): Promise<Figures> {
  const run = await EngineRun.open(lab, { query: `${WILDS}&worker=${Number(usesWorker)}` });
  await run.call('shortenDraws');
  await run.call('flying', FRAMES_A_MINUTE / 2);
  const figures = await run.time();
  if ((await run.player.game.stats()).worker !== usesWorker) throw new Error('The worker was not as asked.');
  await run.call('bare', FRAMES_A_MINUTE / 10, Math.round(figures.draws));
  return { ...figures, bare: (await run.time()).median };
}

/** A few frames of the same flight with their draws left whole, which shows what waiting for the rasteriser adds. */
export async function rasterisedFlight(lab: Lab): Promise<Figures> {
  const run = await EngineRun.open(lab, { query: WILDS });
  await run.call('flying', 40);
  return run.time();
}

export async function fiveMinutes(lab: Lab): Promise<Figures> {
  const run = await EngineRun.open(lab, { query: WILDS });
  await run.call('shortenDraws');
  await run.call('playing', 5 * FRAMES_A_MINUTE);
  return run.time();
}

/** Twenty seconds of watching eight bots who build in the square of a village, on a real server. */
export async function villageWithFriends(lab: Lab): Promise<Figures> {
  const server = await BenchServer.start({ allowedOrigins: [lab.origin] });
  const crowd = new Crowd(server.url, 50);
  try {
    const { state } = emptyWorld('wilds', 'creative');
    const { places } = createGenerator(state).landscape;
    const { x, y, z } = places?.nearest(
      'village',
      Math.floor(state.spawn.x),
      Math.floor(state.spawn.z),
    ) as Place;
    const world = await gatherBuilders(crowd, 8, 4, 'wilds', { x, y, z: z + 8 });
    const scene = readJson<object[]>(fromRoot('assets/scenes/main.scene')).map((each) =>
      'server' in each ? { ...each, server: server.url } : each,
    );
    const run = await EngineRun.open(lab, { scene, query: `tier=mid&join=${world.link}` });
    await run.call('shortenDraws');
    await run.call('watching', FRAMES_A_MINUTE / 3, { x, y: y + 7, z: z + 14 });
    const figures = await run.time();
    return { ...figures, players: (await run.player.game.players()).length };
  } finally {
    crowd.disperse();
    server.child.kill();
  }
}

/** It runs inside the mini-game, and resolves once the loading screen has gone. */
const AWAIT_WALKING = `new Promise((resolve) => {
  const timer = setInterval(() => {
    const root = globalThis.engineScope?.cc.director.getScene()?.getComponentInChildren('GameRoot');
    if (root?._running?.session.ui.screens.screenName !== 'play') return;
    console.timeStamp('walking');
    resolve(clearInterval(timer));
  }, 10);
})`;

/** A launch on a new world, with the game's own loop. The simulator drops its draws, but its shaders are compiled. */
export async function startToWalking(lab: Lab, seed: string): Promise<Figures> {
  const { page, devtools } = await lab.visit('cocos-wechat', { locale: 'zh-CN' });
  await page.goto('about:blank');
  const marks = await traceMarks(devtools, async () => {
    await page.goto(`${lab.origin}/cocos-wechat/?seed=${seed}&preset=wilds&tier=mid`);
    await page.waitForFunction('window.callRuntime');
    await page.evaluate(`callRuntime('simulator', 'evaluate', [${JSON.stringify(AWAIT_WALKING)}])`);
  });
  const [script, walking] = marks.slice(-2);
  return { wall: walking.wall - script.wall, cpu: walking.cpu - script.cpu };
}
