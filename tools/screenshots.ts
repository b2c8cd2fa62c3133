/** Retakes the pictures in docs/images, on the Cocos engine's WeChat build if one is in place. */
import { fromRoot, runTool } from './paths';
import { explainMissingEngine } from './simulator/engine';
import { Lab } from './simulator/lab';
import type { Player, Point } from './simulator/player';
import { TreasurePlayer } from './simulator/treasure-player';

const VISIT = { query: 'seed=3&mode=creative&tier=high', pixelRatio: 2, locale: 'zh-CN' };

async function tap(player: Player, ...targets: (string | Point)[]): Promise<void> {
  for (const target of targets) {
    await player.tap(target);
    await player.game.settle();
  }
}

async function shoot(player: Player, name: string, hour: number): Promise<void> {
  await player.game.setTime(hour);
  // Until the name of what is held has gone.
  await player.run(15000);
  await player.game.setTime(hour);
  await player.game.settle();
  await player.screenshot(fromRoot(`docs/images/${name}.png`));
}

async function shootTreasureDig(lab: Lab): Promise<void> {
  const player = await lab.play('cocos-wechat', { ...VISIT, startScene: 'examples/treasure/treasure.scene' });
  const digger = new TreasurePlayer(player);
  await digger.waitForDialog();
  await digger.tap('First');
  const top = await player.game.player();
  await digger.digTo(Math.floor(top.x) - 3);
  await digger.dig('Down', ({ y }) => y <= top.y - 11);
  await digger.digTo(Math.floor(top.x) - 1);
  await player.game.settle();
  await player.screenshot(fromRoot('docs/images/treasure.png'));
}

runTool(async () => {
  const cocos = explainMissingEngine() === null;
  const lab = await Lab.open({ cocos });
  try {
    const player = await lab.play(cocos ? 'cocos-wechat' : 'wechat', {
      ...VISIT,
      settings: { hintsSeen: true },
    });
    const { game } = player;
    const { x, y, z } = await game.player();
    await game.fly(true);
    await game.teleport(x + 10, y + 6, z);
    await game.look(36, -8);
    await tap(player, 'buildTools', 'tool.blueprint', 'blueprint.1', { x: 340, y: 262 }, 'tool.commit');
    await tap(player, 'buildTools', 'tool.blueprint', 'blueprint.4', { x: 540, y: 222 });
    await shoot(player, 'tools', 10.5);
    await tap(player, 'tool.commit', 'tool.cancel');
    await game.teleport(x + 12, y + 6, z + 3);
    await game.look(36, -1);
    await shoot(player, 'day', 9.5);
    await shoot(player, 'night', 18.7);

    await tap(player, 'pause', 'worlds', 'example');
    await shoot(player, 'circuits', 17.6);

    await tap(player, 'pause', 'worlds', 'garden');
    await shoot(player, 'garden', 10.5);
    await shoot(player, 'garden-dusk', 18.2);
    const terrace = await game.player();
    await game.teleport(terrace.x, terrace.y, terrace.z - 36);
    await game.look(0, -2);
    await shoot(player, 'garden-hall', 21);
    if (cocos) await shootTreasureDig(lab);
  } finally {
    await lab.close();
  }
});
