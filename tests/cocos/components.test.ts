import { fromRoot, readJson } from '../../tools/paths';
import { around, difference, isRed, isWhite, share } from '../support/pictures';
import { GROUND, HAND, MIDDLE, SKY, useLab } from '../support/scenarios/lab';
import { componentOf, sceneWith } from '../support/scene';
import { openStage } from '../support/stage';

const lab = useLab(true);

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
      // The bedrock, clear of the crosshair. Without the blocks, the horizon's grass shows there.
      ChunkRenderer: share(picture, { x: 390, y: 210, w: 20, h: 20 }, ([r, g]) => g < r + 20) > 0.9,
      HorizonRenderer: (await game.stats()).horizonTriangles > 0,
      // The robe below the sash, which is blue whichever way the trader faces.
      CreatureRenderer:
        share(picture, { x: 131, y: 274, w: 22, h: 12 }, ([r, g, b]) => b > g && b > r + 20) > 0.5,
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
    // The horizon, which shows without the blocks, has nearly the colours of real grass.
    await player.game.fill([-12, 63, -16], [12, 63, 0], 'lacquer');
    await player.game.settle();
    await player.game.frame(0);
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
  test('saves exactly the defaults that the components declare, but for the two that only our scene switches on', async () => {
    const { defaults } = await (await lab.playFlat(target)).engine();
    expect(Object.keys(defaults)).toHaveLength(12);
    for (const [name, properties] of Object.entries(defaults)) {
      const saved = Object.entries(componentOf(sceneWith(), name)).filter(
        ([key]) => !key.startsWith('_') && key !== 'node',
      );
      expect({ ...Object.fromEntries(saved), camera: null }).toEqual({
        ...(properties as object),
        ...(name === 'GameRoot' && { welcome: true, slowWhenIdle: true }),
        camera: null,
      });
    }
  });

  test('opens a first launch under the cards, unless the welcome is switched off', async () => {
    const screenOf = async ({ game }) => (await game.ui()).screen;
    const plain = await lab.play(target, { scene: sceneWith({ GameRoot: { welcome: false, tier: 1 } }) });
    expect([await screenOf(plain), await plain.game.locate('village')]).toEqual(['play', null]);
    await plain.page.close();
    const player = await lab.play(target, { query: 'tier=low' });
    expect(await screenOf(player)).toBe('welcome');
    await player.tap('welcome.build');
    expect([await screenOf(player), (await player.game.inventory())[0].name]).toEqual(['play', 'grass']);
    expect(await player.game.locate('village')).not.toBeNull();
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

  test('sets the speed, the reach, the particles and the day, with no VoxelWorld', async () => {
    const scene = sceneWith({
      PlayerController: { walkSpeed: 9 },
      BlockSelector: { reach: 10 },
      BreakParticles: { count: 5 },
      SkyRenderer: { dayLength: 1 },
    });
    (scene.find(({ _name }) => _name === 'GameRoot')._components as unknown[]).pop();
    const player = await lab.playFlat(target, { scene });
    const { game } = player;
    await game.setBlock(0, 65, -9, 'leaves');
    await player.down(1, MIDDLE);
    await player.run(650);
    await player.up(1);
    expect([await game.getBlock(0, 65, -9), (await game.stats()).particles]).toEqual(['air', 5]);
    await game.hold({ forward: 1 });
    await player.run(500);
    const [from, hour] = [await game.player(), await game.time()];
    await player.run(500);
    expect(from.z - (await game.player()).z).toBeCloseTo(4.5, 1);
    expect((await game.time()) - hour).toBeCloseTo(0.2, 1);
  });
});

test('a Canvas button takes its own clicks, but neither the end of a press on the world nor a locked mouse', async () => {
  const player = await lab.playFlat('cocos-web', { desktop: true });
  const { game } = player;
  const onStage = await openStage(player);
  const heard = () => onStage((stage) => stage.heard.splice(0));
  const { mouse } = player.page;
  await onStage(({ add, button }) => {
    add('Eye', [0.5, 70, 4], 'WorldCamera').setRotationFromEuler(-60, 0, 0);
    button('Shop', { x: 520, y: 195 });
  });
  await player.runEngine(35);
  await player.drawn();
  await mouse.click(520, 195);
  expect(await heard()).toEqual([{ event: 'Shop' }]);
  await mouse.move(485, 195);
  await mouse.down();
  await player.runEngine(500);
  const progress = () => onStage(({ world }) => world.view.player.interaction.progress);
  expect(await progress()).toBeGreaterThan(0);
  await mouse.move(492, 195);
  await mouse.up();
  await player.runEngine(50);
  expect([await progress(), await player.page.evaluate('document.pointerLockElement')]).toEqual([0, null]);

  await onStage((stage) => stage.clear());
  await onStage(({ button }) => void button('Shop', { x: 422, y: 100 }));
  await player.runEngine(35);
  await player.page.mouse.click(422, 200);
  await player.page.waitForFunction('document.pointerLockElement', null, { polling: 20 });
  await player.drawn();
  await player.page.mouse.move(422, 100, { steps: 4 });
  await player.page.mouse.down();
  await player.page.mouse.up();
  expect(await heard()).toEqual([]);

  await onStage(({ world }) => world.pause(true));
  await player.page.waitForFunction('!document.pointerLockElement', null, { polling: 20 });
  await player.drawn();
  await player.page.mouse.click(420, 100);
  expect([await heard(), (await game.ui()).screen]).toEqual([[{ event: 'Shop' }], 'play']);
});

test('the prefab has the main scene’s components and values, but for the two that only our scene switches on', () => {
  const componentsOf = (path, changes = {}) =>
    readJson<Record<string, unknown>[]>(fromRoot(`assets/${path}`))
      .filter(({ __type__ }) => !String(__type__).startsWith('cc.'))
      .map((each) =>
        JSON.stringify({
          ...each,
          ...('welcome' in each && changes),
          node: 0,
          __prefab: 0,
          _id: 0,
          camera: 0,
        }),
      )
      .sort();
  expect(componentsOf('prefabs/VoxelWorld.prefab')).toEqual(
    componentsOf('scenes/main.scene', { welcome: false, slowWhenIdle: false }),
  );
});
