/** Retakes the pictures in docs/images, on the Cocos engine's WeChat build if one is in place. */
import { PNG } from 'pngjs';
import type { Place } from '../assets/scripts/voxel/coordinates';
import { fromRoot, runTool, writeFile } from './paths';
import { explainMissingEngine } from './simulator/engine';
import { Lab } from './simulator/lab';
import type { Player, Point } from './simulator/player';
import type { Target } from './simulator/sites';
import { TreasurePlayer } from './simulator/treasure-player';

const VISIT = { query: 'seed=3&mode=creative&tier=high', pixelRatio: 2, locale: 'zh-CN' };
const HOURS = [9.5, 6.6, 17.4, 13, 18.2, 7.5, 15];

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

function visitWilds(lab: Lab, target: Target, seed: number, pixelRatio: number): Promise<Player> {
  const query = `seed=${seed}&preset=wilds&mode=creative&tier=high`;
  return lab.play(target, { ...VISIT, query, pixelRatio, settings: { hintsSeen: true } });
}

async function shootWilds(lab: Lab, target: Target): Promise<void> {
  const player = await visitWilds(lab, target, 3, 2);
  const { game } = player;
  const village = (await game.locate('village')) as Place;
  await game.fly(true);
  await game.teleport(village.x + 34, village.y + 12, village.z + 36);
  await game.look(42, -2);
  await shoot(player, 'village', 9.5);
  const tomb = (await game.locate('tomb')) as Place;
  await game.teleport(tomb.x, tomb.y, tomb.z);
  await game.settle();
  const [ding] = await game.blocksIn(
    [tomb.x - 56, tomb.y - 24, tomb.z - 56],
    [tomb.x + 56, tomb.y, tomb.z + 56],
    'bronze_ding',
  );
  const facing = (await game.getState(ding.x, ding.y, ding.z))?.facing;
  const yaw = 90 * ['+z', '+x', '-z', '-x'].indexOf(String(facing));
  const back = (yaw * Math.PI) / 180;
  await game.teleport(ding.x + 0.5 + 5.5 * Math.sin(back), ding.y - 1, ding.z + 0.5 + 5.5 * Math.cos(back));
  await game.look(yaw, 6);
  await shoot(player, 'tomb', 12);
  await lab.closePages();
}

function halved({ width, height, data }: PNG): PNG {
  const small = new PNG({ width: width / 2, height: height / 2 });
  small.data.forEach((_, i) => {
    const at = 8 * (Math.floor(i / (2 * width)) * width + ((i >> 2) % small.width)) + (i & 3);
    small.data[i] = (data[at] + data[at + 4] + data[at + 4 * width] + data[at + 4 * width + 4]) / 4;
  });
  return small;
}

/** The first view of twelve seeds, three to a row. */
async function shootSpawns(lab: Lab): Promise<void> {
  const [width, height] = [844, 390];
  const sheet = new PNG({ width: 3 * width, height: 4 * height });
  for (let i = 0; i < 12; i++) {
    const player = await visitWilds(lab, 'web', i + 9, 1);
    await player.game.setTime(HOURS[i % HOURS.length]);
    await tap(player, 'pause', 'photo');
    PNG.bitblt(
      await player.screenshot(),
      sheet,
      0,
      0,
      width,
      height,
      (i % 3) * width,
      Math.floor(i / 3) * height,
    );
    await lab.closePages();
  }
  writeFile(fromRoot('docs/images/wilds.png'), PNG.sync.write(halved(sheet)));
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

    await tap(player, 'pause', 'worlds', 'example');
    await shoot(player, 'circuits', 17.6);

    await tap(player, 'pause', 'worlds', 'garden');
    await shoot(player, 'garden', 10.5);
    await shoot(player, 'garden-dusk', 18.2);
    const terrace = await game.player();
    await game.teleport(terrace.x, terrace.y, terrace.z - 36);
    await game.look(0, -2);
    await shoot(player, 'garden-hall', 21);
    await shootWilds(lab, cocos ? 'cocos-wechat' : 'wechat');
    if (cocos) await shootTreasureDig(lab);
    await shootSpawns(lab);
  } finally {
    await lab.close();
  }
});
