/** Retakes the pictures in docs/images, on the Cocos engine's WeChat build if one is in place. */
import { fromRoot, runTool } from './paths';
import { explainMissingEngine } from './simulator/engine';
import { Lab } from './simulator/lab';
import type { Player } from './simulator/player';

/** A pavilion with its floor's middle at (x, y, z). */
async function buildPavilion({ game }: Player, x: number, y: number, z: number): Promise<void> {
  const calls: Promise<void>[] = [];
  const put = (dx: number, dy: number, dz: number, name: string): void =>
    void calls.push(game.setBlock(x + dx, y + dy, z + dz, name));
  for (let dz = -4; dz <= 4; dz++) {
    for (let dx = -4; dx <= 4; dx++) {
      const ring = Math.max(Math.abs(dx), Math.abs(dz));
      const isCorner = Math.abs(dx) === Math.abs(dz);
      for (let dy = -4; dy <= 9; dy++)
        if (dy > 0 || ring < 4)
          put(dx, dy, dz, dy > 0 ? 'air' : dy === 0 && ring < 3 ? 'planks' : 'stone_bricks');
      for (let dy = 1; dy <= 4 && ring === 2 && isCorner; dy++) put(dx, dy, dz, 'lacquer');
      if (ring === 2 && !isCorner) put(dx, 4, dz, 'lattice');
      put(dx, ring === 4 ? (isCorner ? 6 : 5) : 8 - ring, dz, 'roof_tiles');
      if (ring === 4 && isCorner) put(dx, 5, dz, 'roof_tiles');
      if (ring === 4 && isCorner) put(dx, 4, dz, 'lantern');
    }
  }
  await Promise.all(calls);
}

runTool(async () => {
  const cocos = explainMissingEngine() === null;
  const lab = await Lab.open({ cocos });
  try {
    const visit = { query: 'seed=3&mode=creative&tier=high', pixelRatio: 2, locale: 'zh-CN' };
    const player = await lab.play(cocos ? 'cocos-wechat' : 'wechat', visit);
    const { game } = player;
    const { x, y, z } = await game.player();
    await buildPavilion(player, x - 2, y - 1, z - 17);
    await game.fly(true);
    await game.teleport(x + 8, y + 3, z - 3);
    await game.look(42, -4);
    await game.select(0);
    await player.run(15000);
    for (const [name, hour] of [
      ['day', 9.5],
      ['night', 18.7],
    ] as const) {
      await game.setTime(hour);
      await game.settle();
      await player.screenshot(fromRoot(`docs/images/${name}.png`));
    }
  } finally {
    await lab.close();
  }
});
