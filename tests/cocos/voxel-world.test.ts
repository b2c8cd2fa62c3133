import { readFileSync } from 'node:fs';
import { fromRoot } from '../../tools/paths';
import { Lab } from '../../tools/simulator/lab';
import { around, brightness, difference, isGreen, pixels, share } from '../support/pictures';
import { GROUND, HAND, MIDDLE } from '../support/scenarios/lab';
import { cssPicture, isMagenta, openStage } from '../support/stage';

const FLAT = 'preset=flat&seed=1&tier=low';
const PREFAB = 'prefabs/VoxelWorld.prefab';
const PREFAB_COPY = {
  path: 'own.prefab',
  uuid: '5f0c2a1e-7b34-4d69-9a58-0e1d2c3b4a59',
  content: readFileSync(fromRoot(`assets/${PREFAB}`)),
};
/** A point of the screen at which the ground is four blocks ahead. */
const NEAR = { x: 422, y: 305 };

let lab;
let player;
let game;
let onStage;

async function standAt(x, z) {
  await game.teleport(x, 64, z);
  await game.look(0, 0);
  await game.setTime(12);
  await player.runEngine(20);
  await game.settle();
  await player.runEngine(50);
}

const picture = () => cssPicture(player);

/** The first frame is for the node's new listeners, which in real play are seen before any touch is acted on. */
async function tap(where) {
  await player.runEngine(20);
  await player.tap(where);
  await player.runEngine(35);
}

/** Changes the scene, and waits for the new one's game to replace the script API and to say that it is ready. */
async function enter(change, argument = undefined) {
  await onStage(() => void (globalThis.fangcun = null));
  await onStage(change, argument);
  await onStage(({ world, listen }) => listen(world.node, 'ready'));
  await player.takeOver();
  expect(await heard()).toEqual([{ event: 'ready' }]);
}

const heard = () => onStage((stage) => stage.heard.splice(0));
const controlIds = async () => (await game.ui()).controls.map(({ id }) => id);

afterAll(() => lab?.close());
afterEach(() => expect(player.problems.splice(0)).toEqual([]));

describe('on a phone whose drawing buffer is smaller than its screen', () => {
  let plot = 0;
  let x0;

  beforeAll(async () => {
    lab = await Lab.open({ cocos: true });
    const visit = { pixelRatio: 2, settings: { hintsSeen: true }, assets: [PREFAB_COPY] };
    player = await lab.play('cocos-wechat', { ...visit, query: `${FLAT}&mode=creative` });
    game = player.game;
    onStage = await openStage(player);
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
    await onStage(({ part }) => {
      part('Hotbar').enabled = true;
      Object.assign(part('Panels'), { touchControls: true, replacedMenus: [] });
    });
  });

  test('a camera from above is drawn from, walked by and aimed through, across a move of the origin', async () => {
    await standAt(159.5, 0.5);
    await onStage((stage) => {
      const { cc, add, paint, find, world, listen } = stage;
      listen(world.node, 'originMoved');
      paint(add('Post', [160.5, 64.5, -3.5], 'WorldAnchor'), '#ff00ff');
      add('Asleep', [150, 70, 3], 'WorldAnchor').active = false;
      // It looks straight down, with the east at the top of the screen.
      const eye = add('Eye', [0, 0, 0], 'WorldCamera');
      eye.setRotationFromEuler(-90, -90, 0);
      const { worldPosition: feet } = find('GameRoot/PlayerController');
      const follow = () =>
        eye.setWorldPosition(find('GameRoot/PlayerController').worldPosition.clone().add3f(0, 16, 0));
      eye.setWorldPosition(feet.x, feet.y + 16, feet.z);
      cc.director.on(cc.Director.EVENT_AFTER_UPDATE, follow, eye);
      eye.on(cc.Node.EventType.NODE_DESTROYED, () => cc.director.targetOff(eye));
    });
    await player.runEngine(35);
    const stick = await player.middleOf('stick');
    await player.down(1, stick);
    await player.move(1, { x: stick.x, y: stick.y - 50 });
    await player.runEngine(500);
    await player.up(1);
    await player.runEngine(300);
    const { x, z } = await game.player();
    expect([x > 161, z]).toEqual([true, expect.closeTo(0.5, 3)]);
    expect(await heard()).toEqual([{ event: 'originMoved', x: 256, y: 0, z: 0 }]);
    const places = await onStage(({ find, world }) =>
      ['Own/Asleep', 'Own/Post', 'GameRoot/PlayerController'].map(
        (path) => world.toWorld(find(path).worldPosition).x,
      ),
    );
    expect(places).toEqual([150, 160.5, expect.closeTo(x, 3)]);

    // At 45°, a block that is `depth` below the camera is this many pixels wide.
    const onScreen = (east, south, depth) => {
      const scale = 195 / (depth * Math.tan(Math.PI / 8));
      return { x: MIDDLE.x + (south - z) * scale, y: MIDDLE.y - (east - x) * scale };
    };
    const above = await picture();
    expect(share(above, around(onScreen(160.5, -3.5, 15), 12), isMagenta)).toBe(1);
    expect([share(above, HAND, isGreen) > 0.9, share(above, around(MIDDLE, 4), isGreen)]).toEqual([true, 0]);
    await tap(onScreen(163.5, 3.5, 16));
    expect(await game.getBlock(163, 64, 3)).not.toBe('air');

    await onStage(({ find, cc }) => {
      cc.director.targetOff(find('Own/Eye'));
      find('Own/Eye').translate(new cc.Vec3(0, 0, 400), cc.Node.NodeSpace.WORLD);
    });
    await player.runEngine(35);
    await game.settle();
    expect([await game.getBlock(161, 63, 400), await game.getBlock(163, 64, 3)]).toEqual([
      'grass',
      expect.any(String),
    ]);
    await onStage(({ find }) => void (find('Own/Eye').active = false));
    await player.runEngine(35);
    expect(await onStage(({ find, cc }) => find('Main Camera').getComponent(cc.Camera).enabled)).toBe(true);
  });

  test('in the engine’s own loop, a camera under the player’s node turns with them and is never a frame late', async () => {
    await onStage(({ add, find }) => {
      const eye = add('Eye', [0, 0, 0], 'WorldCamera');
      eye.getComponent('WorldCamera').movesByView = false;
      eye.parent = find('GameRoot/PlayerController');
      eye.setPosition(0, 3, 5);
    });
    await player.runEngine(20);
    await player.down(1, { x: 500, y: 150 });
    await player.move(1, { x: 600, y: 150 });
    await player.up(1);
    const { lags, yaw, walked } = await onStage(({ world, find, cc }) => {
      const { camera } = world.session.renderer;
      const eye = find('GameRoot/PlayerController/Eye');
      const from = world.playerPosition;
      world.script.pause(false);
      world.controls.hold({ forward: 1 });
      const lags = Array.from({ length: 20 }, () => {
        globalThis.engineScope.step(1 / 60);
        return cc.Vec3.distance(eye.worldPosition, camera);
      });
      world.controls.releaseAll();
      world.script.pause(true);
      eye.destroy();
      return { lags, yaw: camera.yaw, walked: cc.Vec3.distance(from, world.playerPosition) };
    });
    expect([Math.max(...lags), yaw, walked > 1]).toEqual([
      expect.closeTo(0, 6),
      expect.closeTo(-30, 3),
      true,
    ]);
  });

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
