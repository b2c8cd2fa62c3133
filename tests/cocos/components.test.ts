import { fromRoot, readJson } from '../../tools/paths';
import { around, difference, isRed, isWhite, share } from '../support/pictures';
import { GROUND, HAND, MIDDLE, SKY, useLab } from '../support/scenarios';

const lab = useLab(true);

/** The project's scene, with properties changed on the components of the named nodes. */
function sceneWith(changes = {}) {
  const scene = readJson<Record<string, never>[]>(fromRoot('assets/scenes/main.scene'));
  for (const [name, properties] of Object.entries(changes))
    Object.assign(componentOf(scene, name), properties);
  return scene;
}

function componentOf(scene, name) {
  return scene[scene.find((object) => object._name === name)._components[0].__id__];
}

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

  test.each([
    ['cocos-web', 'web', true, 'WebGL 1'],
    ['cocos-web', 'web', false, 'WebGL 2'],
    ['cocos-wechat', 'wechat', true, 'WebGL 1'],
  ])('on %s is that of the standalone %s (WebGL 1: %s)', async (cocos, standalone, webgl1, graphics) => {
    const other = await visitPlace(standalone, {});
    const expected = await picturesFrom(other, views);
    await other.page.close();
    const player = await visitPlace(cocos, { webgl1 });
    const found = await picturesFrom(player, views);
    const engine = await player.engine();
    const differences = found.map((picture, i) => difference(picture, expected[i], undefined, 4));
    process.stdout.write(
      `Cocos engine ${engine.version}, ${cocos}, ${engine.graphics}: differing pixels ${differences.join(', ')}\n`,
    );
    expect([engine.graphics, engine.drawCalls]).toEqual([graphics, (await player.game.stats()).drawCalls]);
    expect(Math.max(...differences)).toBeLessThan(0.001);
    expect(difference(found[0], found[1])).toBeGreaterThan(0.5);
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

describe('each component owns its part', () => {
  const EVERYTHING = {
    ChunkRenderer: true,
    HorizonRenderer: true,
    CreatureRenderer: true,
    PlayerController: true,
    BlockSelector: true,
    BreakParticles: true,
    Hotbar: true,
    HandRenderer: true,
    SkyRenderer: true,
  };

  async function workingParts(scene) {
    const player = await lab.playFlat('cocos-web', { scene, query: 'mode=creative&controls=crosshair' });
    const { game } = player;
    await game.select(6);
    await game.setBlock(0, 65, -3, 'bedrock');
    await game.spawn('trader', -3.5, 64, -3.5);
    await player.run(300);
    const picture = await player.screenshot();
    const aims = (await game.target()) !== null;
    await game.setBlock(0, 65, -3, 'bricks');
    await game.hold({ dig: true, right: 1 });
    await player.run(100);
    const broke = (await game.getBlock(0, 65, -3)) === 'air';
    const listsSlots = (await game.ui()).controls.some(({ id }) => id === 'slot.0');
    const showsSlots = share(picture, around({ x: 488, y: 364 }, 8), isRed) > 0.5;
    expect([broke, listsSlots]).toEqual([aims, showsSlots]);
    return {
      // Without the blocks, the horizon's dull inner wall shows there instead of bright grass.
      ChunkRenderer: share(picture, { ...GROUND, w: 100 }, ([r, g]) => g > r + 45) > 0.9,
      HorizonRenderer: (await game.stats()).horizonTriangles > 0,
      CreatureRenderer:
        share(picture, { x: 135, y: 235, w: 16, h: 30 }, ([r, g, b]) => b > g && b > r + 20) > 0.5,
      PlayerController: (await game.player()).x > 0.5,
      BlockSelector: aims,
      BreakParticles: (await game.stats()).particles > 0,
      Hotbar: showsSlots,
      HandRenderer: share(picture, HAND, isRed) > 0.15,
      SkyRenderer: share(picture, { ...SKY, w: 100 }, ([, , b]) => b > 200) > 0.9,
      outline: share(picture, { x: 362, y: 205, w: 16, h: 40 }, isWhite) > 0.05,
    };
  }

  test.each(['nothing', ...Object.keys(EVERYTHING)])('disabling %s removes just that', async (name) => {
    const off = name in EVERYTHING ? { [name]: false } : {};
    // With nothing to aim with, nothing breaks.
    const follows = name === 'BlockSelector' ? { outline: false, BreakParticles: false } : {};
    const scene = sceneWith(name in EVERYTHING ? { [name]: { _enabled: false } } : {});
    expect(await workingParts(scene)).toEqual({ ...EVERYTHING, outline: true, ...off, ...follows });
  });

  test('a part can be switched off and on during play', async () => {
    const player = await lab.playFlat('cocos-web');
    const before = await player.screenshot();
    for (const active of [false, true]) {
      await player.page.evaluate(`cc.find('GameRoot/ChunkRenderer').active = ${active}`);
      await player.drawn();
      await player.game.frame(0);
      expect(difference(before, await player.screenshot(), GROUND)).toBe(active ? 0 : 1);
    }
  });
});

describe.each(['cocos-web', 'cocos-wechat'])('the scene file on %s', (target) => {
  test('saves exactly the defaults that the components declare', async () => {
    const { defaults } = await (await lab.playFlat(target)).engine();
    expect(Object.keys(defaults)).toHaveLength(11);
    for (const [name, properties] of Object.entries(defaults)) {
      const saved = Object.entries(componentOf(sceneWith(), name)).filter(
        ([key]) => !key.startsWith('_') && key !== 'node',
      );
      expect({ ...Object.fromEntries(saved), camera: null }).toEqual({
        ...(properties as object),
        camera: null,
      });
    }
  });

  test('sets the seed', async () => {
    const spawnOf = async (visit) => {
      const player = await lab.play(target, visit);
      const { x, y, z } = await player.game.player();
      await player.page.close();
      return [x, y, z];
    };
    const fromScene = await spawnOf({ scene: sceneWith({ GameRoot: { seed: '12', tier: 1 } }) });
    expect(fromScene).toEqual(await spawnOf({ query: 'seed=12&tier=low' }));
    expect(fromScene).not.toEqual(await spawnOf({ scene: sceneWith({ GameRoot: { seed: '3', tier: 1 } }) }));
  });

  test('sets the speed, the reach and the number of particles', async () => {
    const scene = sceneWith({
      PlayerController: { walkSpeed: 9 },
      BlockSelector: { reach: 10 },
      BreakParticles: { count: 5 },
    });
    const player = await lab.playFlat(target, { scene });
    const { game } = player;
    await game.setBlock(0, 65, -9, 'leaves');
    await player.down(1, MIDDLE);
    await player.run(650);
    await player.up(1);
    expect([await game.getBlock(0, 65, -9), (await game.stats()).particles]).toEqual(['air', 5]);
    await game.hold({ forward: 1 });
    await player.run(500);
    const from = await game.player();
    await player.run(500);
    expect(from.z - (await game.player()).z).toBeCloseTo(4.5, 1);
  });
});
