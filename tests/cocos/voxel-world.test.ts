import { readFileSync } from 'node:fs';
import { fromRoot } from '../../tools/paths';
import { around, brightness, difference, isGreen, pixels, share } from '../support/pictures';
import { GROUND, MIDDLE } from '../support/scenarios/lab';
import { isMagenta } from '../support/stage';
import { testCameras } from './voxel-world/cameras';
import {
  closePage,
  controlIds,
  enter,
  game,
  heard,
  onStage,
  openPage,
  picture,
  player,
  standAt,
  tap,
} from './voxel-world/page';

const FLAT = 'preset=flat&seed=1&tier=low';
const PREFAB = 'prefabs/VoxelWorld.prefab';
const PREFAB_COPY = {
  path: 'own.prefab',
  uuid: '5f0c2a1e-7b34-4d69-9a58-0e1d2c3b4a59',
  content: readFileSync(fromRoot(`assets/${PREFAB}`)),
};
/** A point of the screen at which the ground is four blocks ahead. */
const NEAR = { x: 422, y: 305 };

afterAll(closePage);
afterEach(() => expect(player.problems.splice(0)).toEqual([]));

describe('on a phone whose drawing buffer is smaller than its screen', () => {
  let plot = 0;
  let x0;

  beforeAll(async () => {
    const visit = { pixelRatio: 2, settings: { hintsSeen: true }, assets: [PREFAB_COPY] };
    await openPage({ ...visit, query: `${FLAT}&mode=creative` });
  });
  // Each test has a clean piece of land, whose west edge is at `x0`.
  beforeEach(async () => {
    await onStage((stage) => stage.clear());
    await standAt((x0 = 16 * plot++) + 0.5, 0.5);
  });

  test('the methods change and query the world, and the node hears of it', async () => {
    const filling = onStage(async ({ world, at, listen }) => {
      listen(world.node, 'blockChanged');
      world.setBlock(at(2, 64, -4), 'bricks');
      world.spawn('trader', at(-2.5, 64, -3.5));
      return world.fill(at(0, 64, -4), at(0, 65, -4), 'stone').then(() => ({
        block: world.getBlock(at(0.9, 65.2, -3.1)),
        ray: world.raycast(at(2.5, 64.5, 0), at(0, 0, -1)),
        picked: world.pick({ x: 844, y: 390 }).block,
        box: world.blocksIn(at(-4, 64, -8), at(4, 70, 0)).length,
        creatures: world.creaturesIn(at(-4, 64, -8), at(0, 70, 0)).map(({ kind }) => kind),
      }));
    });
    expect(await filling).toMatchObject({
      block: 'stone',
      ray: { distance: 3, block: { x: 2, y: 64, z: -4, name: 'bricks', face: '+z' } },
      picked: { x: 0, y: 65, z: -4 },
      box: 3,
      creatures: ['trader'],
    });
    await player.runEngine(20);
    expect((await heard()).map(({ name, y }) => `${name} ${y}`)).toEqual([
      'bricks 64',
      'stone 64',
      'stone 65',
    ]);
    await expect(onStage(({ world }) => world.setBlock(1, 64, 1, 'stone'))).rejects.toThrow(
      'at must be a Vec3',
    );

    const before = await picture();
    await onStage(({ world }) => world.showText('得分 1'));
    await player.runEngine(20);
    expect(difference(before, await picture(), { x: 392, y: 12, w: 60, h: 24 })).toBeGreaterThan(0.9);
  });

  test('a listener hears what a finger does, and can veto it', async () => {
    await onStage((stage) => {
      stage.listen(stage.world.node, 'blockPlaced', 'blockBroken');
      stage.world.on('beforeAction', (event) => event.action === 'dig' && event.veto(), stage);
    });
    await tap(NEAR);
    const [placed] = await heard();
    expect(placed).toMatchObject({ event: 'blockPlaced', x: x0, y: 64, player: 'owner' });
    const dig = async () => {
      await player.runEngine(450);
      await player.down(1, { x: NEAR.x, y: NEAR.y - 40 });
      await player.runEngine(400);
      await player.up(1);
      return heard();
    };
    expect(await dig()).toEqual([]);
    await onStage(({ world }) => world.node.off('beforeAction'));
    expect(await dig()).toEqual([{ ...placed, event: 'blockBroken' }]);
  });

  test('the node hears of a used door, harm and death, though a listener throws after its veto', async () => {
    await game.setBlock(x0, 64, -3, 'door');
    await game.setBlock(x0, 65, -3, 'door', { half: 'upper' });
    await onStage((stage) => {
      const { world, heard } = stage;
      const faulty = (event) => {
        event.veto();
        throw new Error('Planned fault');
      };
      world.on('beforeAction', faulty, stage);
      world.on('beforeAction', ({ action }) => heard.push(action), stage);
      stage.listen(world.node, 'blockUsed');
      globalThis.stopVetoing = () => world.node.off('beforeAction');
    });
    await tap(MIDDLE);
    expect([await heard(), (await game.getState(x0, 64, -3)).open]).toEqual([['use'], false]);
    expect(player.problems.splice(0)).toEqual([expect.stringContaining('Planned fault')]);
    await onStage(() => globalThis.stopVetoing());
    await player.runEngine(450);
    await tap(MIDDLE);
    expect(await heard()).toEqual([expect.objectContaining({ event: 'blockUsed', name: 'door', y: 65 })]);

    await onStage(async ({ world, listen }) => {
      listen(world.node, 'playerHurt', 'playerDied');
      await world.send({ type: 'setMode', mode: 'survival' });
      world.script.hurt(20);
    });
    await player.runEngine(35);
    expect((await heard()).map(({ event, health }) => [event, health])).toEqual([
      ['playerHurt', 0],
      ['playerDied', 0],
    ]);
    await onStage(({ world }) => {
      world.script.setHealth(20);
      world.give('stone');
      return world.send({ type: 'setMode', mode: 'creative' });
    });
  });

  test('pausing stops time and the controls, and the day has one length', async () => {
    const hoursIn = async (ms) => {
      await player.runEngine(35);
      const from = await game.time();
      await player.runEngine(ms);
      return (await game.time()) - from;
    };
    await onStage(({ world }) => void (world.dayLength = 2));
    expect(await hoursIn(250)).toBeCloseTo(0.05, 2);
    await onStage(({ part }) => void (part('SkyRenderer').dayLength = 1));
    expect(await hoursIn(250)).toBeCloseTo(0.1, 2);
    await onStage(({ world, listen }) => {
      world.dayLength = 20;
      world.pause(true);
      listen(world.node, 'blockPlaced');
    });
    await tap(NEAR);
    expect(await hoursIn(100)).toBe(0);
    await onStage(({ world }) => world.pause(false));
    expect(await hoursIn(250)).toBeCloseTo(0.005, 3);
    expect(await heard()).toEqual([]);
  });

  test('a body falls into a trigger box, the player walks through it, and a creature appears in it', async () => {
    await onStage(({ add, heard }, x) => {
      const box = add('Box', [x, 64.5, -1.5], 'TriggerBox');
      for (const event of ['entered', 'exited'])
        box.on(event, ({ kind, name }) => heard.push([event, kind, name]));
      add('Crate', [x, 66, -1.5], 'VoxelBody').on('collided', ({ normal }) =>
        heard.push(['collided', normal.y]),
      );
    }, x0 + 0.5);
    await player.runEngine(500);
    await game.hold({ forward: 1 });
    await player.runEngine(900);
    await game.hold({});
    expect(await heard()).toEqual([
      ['entered', 'body', 'Crate'],
      ['collided', 1],
      ['entered', 'player', ''],
      ['exited', 'player', ''],
    ]);
    const crate = await onStage(({ find }) => [
      find('Own/Crate').position.y,
      find('Own/Crate').getComponent('VoxelBody').onGround,
    ]);
    expect(crate).toEqual([64, true]);
    await game.spawn('trader', x0 + 0.5, 64, -1.5);
    await onStage(({ find }) => void (find('Own/Crate').active = false));
    await player.runEngine(20);
    expect((await heard()).map(String).sort()).toEqual(['entered,creature,trader', 'exited,body,Crate']);
  });

  test('a model is hidden by blocks, seen through water, and lit by its cell', async () => {
    const model = around(MIDDLE, 12);
    await onStage(
      ({ add, paint }, x) => void paint(add('Gem', [x, 65.5, -4.5]), '#ff00ff').addComponent('CellLight'),
      x0 + 0.5,
    );
    const look = async () => {
      await game.settle();
      await player.runEngine(20);
      return picture();
    };
    const inAir = await look();
    expect(share(inAir, model, isMagenta)).toBe(1);
    await game.setBlock(x0, 65, -7, 'stone');
    expect(share(await look(), model, isMagenta)).toBe(1);
    await game.setBlock(x0, 65, -4, 'stone');
    expect(share(await look(), model, isMagenta)).toBe(0);
    await game.setBlock(x0, 65, -4, 'water');
    const [[red, green]] = pixels(await look(), model);
    expect([red > 50, green > pixels(inAir, model)[0][1] + 30]).toEqual([true, true]);
    await game.setBlock(x0, 65, -4, 'air');
    await game.setTime(0);
    const atNight = brightness(await look(), model);
    expect(atNight).toBeLessThan(0.75 * brightness(inAir, model));
    await game.setBlock(x0 + 1, 64, -5, 'torch');
    expect(brightness(await look(), model)).toBeGreaterThan(1.2 * atNight);
  });

  test('a Canvas draws over the hotbar, and takes its touches first', async () => {
    const slot = await player.middleOf('slot.4');
    await onStage(
      ({ button, listen, world }, [first, second]) => {
        listen(world.node, 'blockPlaced');
        button('overHotbar', first);
        button('overLand', second);
      },
      [slot, { x: NEAR.x, y: NEAR.y - 20 }],
    );
    await player.runEngine(20);
    expect(share(await picture(), around(slot, 10), isMagenta)).toBe(1);
    await tap(slot);
    await tap({ x: NEAR.x + 25, y: NEAR.y });
    await tap({ x: NEAR.x + 35, y: NEAR.y });
    expect((await heard()).map(({ event }) => event)).toEqual(['overHotbar', 'overLand', 'blockPlaced']);
    expect(await onStage(({ world }) => world.view.player.inventory.selected)).toBe(0);
  });

  test('the hotbar, the controls and a menu can each be replaced', async () => {
    const [slot, walk, resume] = [
      { x: 300, y: 120 },
      { x: 120, y: 280 },
      { x: 500, y: 120 },
    ];
    await onStage(
      (stage, [slot, walk, resume]) => {
        const { world, button, part, cc } = stage;
        part('Hotbar').enabled = false;
        Object.assign(part('Panels'), { touchControls: false, replacedMenus: [' Pause'] });
        button('Slot', slot, () =>
          world.send({ type: 'select', slot: world.view.player.inventory.selected + 2 }),
        );
        const pedal = button('Walk', walk, () => undefined);
        pedal.on(cc.Node.EventType.TOUCH_START, () => world.controls.hold({ forward: 1 }));
        pedal.on(cc.Node.EventType.TOUCH_END, () => world.controls.hold({ forward: 0 }));
        const menu = Object.assign(
          button('Resume', resume, () => world.menus.goBack()),
          { active: false },
        );
        world.on('screenChanged', ({ screen }) => (menu.active = screen === 'pause'), stage);
      },
      [slot, walk, resume],
    );
    await player.runEngine(35);
    expect((await controlIds()).filter((id) => /^(slot|stick|jump|pause)/.test(id))).toEqual(['pause']);

    await tap(slot);
    expect(await onStage(({ world }) => world.view.player.inventory.selected)).toBe(2);
    await player.down(1, walk);
    await player.runEngine(500);
    await player.up(1);
    expect((await game.player()).z).toBeLessThan(-1);
    await tap('pause');
    expect(await game.ui()).toEqual({ screen: 'pause', controls: [] });
    const paused = await picture();
    expect([share(paused, around(resume, 10), isMagenta), share(paused, GROUND, isGreen)]).toEqual([1, 1]);
    await tap(resume);
    expect((await game.ui()).screen).toBe('play');
    await onStage(({ part, world }) => {
      part('Hotbar').enabled = true;
      Object.assign(part('Panels'), { touchControls: true, replacedMenus: [] });
      // Since the player's death, only the first slot has anything to build with.
      return world.send({ type: 'select', slot: 0 });
    });
  });

  testCameras();

  test('the prefab makes an empty scene a temporary world, and the player’s own is there on coming back', async () => {
    await game.setBlock(x0, 64, 3, 'bricks');
    await enter(async ({ cc }, uuid) => {
      const prefab = await new Promise((resolve) =>
        cc.assetManager.loadAny(uuid, (_, asset) => resolve(asset)),
      );
      const node = cc.instantiate(prefab);
      Object.assign(node.getComponent('GameRoot'), { temporary: true, preset: 1, seed: '1' });
      node.setPosition(5, 9, 5);
      const scene = new cc.Scene('empty');
      scene.addChild(node);
      cc.director.runSceneImmediate(scene);
    }, PREFAB_COPY.uuid);
    await standAt(x0 + 0.5, 0.5);
    expect(await game.getBlock(x0, 64, 3)).toBe('air');
    expect(share(await picture(), GROUND, isGreen)).toBe(1);
    await game.setBlock(x0, 64, 4, 'stone');

    await enter(({ cc }) => new Promise((resolve) => cc.director.loadScene('main', () => resolve(null))));
    expect([await game.getBlock(x0, 64, 3), await game.getBlock(x0, 64, 4)]).toEqual(['bricks', 'air']);
    expect(await onStage(({ world }) => world.menus.worlds.list.length)).toBe(1);
  });

  test('a persistent GameRoot goes on drawing in the next scene, across a move of the origin', async () => {
    await onStage(({ cc, find }) => {
      const root = find('GameRoot');
      find('Main Camera').parent = root;
      cc.director.addPersistRootNode(root);
      cc.director.runSceneImmediate(new cc.Scene('next'));
    });
    await standAt(700.5, 0.5);
    expect(await onStage(({ world }) => world.origin.x)).toBe(768);
    expect(share(await picture(), GROUND, isGreen)).toBe(1);
  });
});
