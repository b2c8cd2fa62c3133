import { difference, share } from '../support/pictures';
import { useLab } from '../support/scenarios/lab';
import { sceneWith } from '../support/scene';

const lab = useLab(true);

async function picturesFrom(player, views) {
  const pictures = [];
  await player.game.fly(true);
  // Until the hints have gone.
  await player.run(15000);
  for (const [x, y, z, yaw, pitch, hour] of views) {
    await player.game.teleport(x, y, z);
    await player.game.look(yaw, pitch);
    await player.game.setTime(hour);
    await player.game.settle();
    pictures.push(await player.screenshot());
  }
  return pictures;
}

describe('the picture', () => {
  const query = 'seed=162&mode=creative&tier=mid';
  // Above one place throughout, so that the same columns are detailed however loading went.
  const views = [
    [8, 90, 8, 20, -20, 10],
    [8, 90, 8, 250, 5, 6.2],
    [8, 90, 8, 120, -50, 22],
  ];
  const visitPlace = async (target, visit) => {
    const player = await lab.play(target, { ...visit, query });
    await player.game.teleport(4000, 127, 0);
    await player.game.settle();
    return player;
  };

  const taken = {};
  const standalonePictures = async (target) => {
    if (taken[target]) return taken[target];
    const player = await visitPlace(target, {});
    taken[target] = await picturesFrom(player, views);
    await player.page.close();
    return taken[target];
  };

  test.each([
    ['cocos-web', 'web', true, 'WebGL 1'],
    ['cocos-web', 'web', false, 'WebGL 2'],
    ['cocos-wechat', 'wechat', true, 'WebGL 1'],
  ])('on %s is that of the standalone %s (WebGL 1: %s)', async (cocos, standalone, webgl1, graphics) => {
    const expected = await standalonePictures(standalone);
    const player = await visitPlace(cocos, { webgl1 });
    const found = await picturesFrom(player, views);
    const engine = await player.engine();
    const differences = found.map((picture, i) => difference(picture, expected[i], undefined, 4));
    process.stdout.write(
      `Cocos engine ${engine.version}, ${cocos}, ${engine.graphics}: differing pixels ${differences.join(', ')}\n`,
    );
    // On WebGL 1 the engine also counts the empty draws that set three layers' uniforms.
    const draws = (await player.game.stats()).drawCalls + (webgl1 ? 3 : 0);
    expect([engine.graphics, engine.drawCalls]).toEqual([graphics, draws]);
    expect(Math.max(...differences)).toBeLessThan(0.001);
    expect(difference(found[0], found[1])).toBeGreaterThan(0.5);
  });

  test('has the same figure on the engine as on the standalone host', async () => {
    const pictures = [];
    for (const target of ['wechat', 'cocos-wechat']) {
      const player = await lab.play(target, {
        query: 'seed=7&preset=flat&mode=creative&tier=low',
        settings: { hintsSeen: true },
      });
      await player.game.look(0, -20);
      await player.run(3500);
      pictures.push(await player.screenshot());
      await player.tap('view');
      pictures.push(await player.screenshot());
      expect(player.problems).toEqual([]);
      await player.page.close();
    }
    const [without, expected, , found] = pictures;
    const figure = { x: 325, y: 200, w: 60, h: 100 };
    const isRobe = ([r, g, b]) => b > r + 40 && g > r + 40;
    expect([share(without, figure, isRobe), share(found, figure, isRobe) > 0.1]).toEqual([0, true]);
    expect(difference(found, expected, figure, 4)).toBeLessThan(0.01);
  });

  test('is the same with culling off, from the air, the ground and a cave', async () => {
    const results = [];
    for (const culls of [true, false]) {
      const scene = sceneWith({
        ChunkRenderer: { frustumCulling: culls, occlusionCulling: culls },
        HorizonRenderer: { frustumCulling: culls },
      });
      const player = await visitPlace('cocos-web', { scene });
      await player.game.teleport(8, 127, 8);
      await player.game.settle();
      const { cave, ground } = await player.page.evaluate(`(() => {
        const isOpen = (x, y, z) => [0, 1, 2].every((up) => fangcun.getBlock(x, y + up, z) === 'air');
        let cave, ground = 127;
        for (let i = 0; i < 256 * 26 && !cave; i++) {
          const place = [i & 15, 30 - (i >> 8), (i >> 4) & 15];
          if (isOpen(...place) && fangcun.getLight(...place).sky === 0) cave = place;
        }
        while (isOpen(8, ground - 1, 8)) ground--;
        return { cave, ground };
      })()`);
      await player.game.setBlock(cave[0], cave[1], cave[2], 'torch');
      const turns = [10, 130, 250];
      const pictures = await picturesFrom(player, [
        [8, 150, 8, 30, -70, 12],
        ...turns.map((yaw) => [8.5, ground, 8.5, yaw, -15, 12]),
        ...turns.map((yaw) => [cave[0] + 0.5, cave[1], cave[2] + 0.5, yaw, 10, 12]),
      ]);
      results.push({ pictures, triangles: (await player.game.stats()).triangles });
      await player.page.close();
    }
    const [culled, whole] = results;
    // Where two faces tie in depth, the order of draws decides a pixel.
    for (const [i, picture] of culled.pictures.entries())
      expect(difference(picture, whole.pictures[i], undefined, 4)).toBeLessThan(0.0002);
    expect(culled.triangles).toBeLessThan(whole.triangles / 3);
  });
});
