import { GAME_PACKS } from '../../assets/packs/game-packs';
import { applyLaunchOptions, DEFAULT_OPTIONS } from '../../assets/scripts/client/options';
import { createScriptApi } from '../../assets/scripts/client/script/script-api';
import { Session } from '../../assets/scripts/client/session';
import { HostCamera } from '../../assets/scripts/client/view/host-camera';
import { LooseBody } from '../../assets/scripts/client/view/loose-body';
import { Camera } from '../../assets/scripts/render/camera';
import { Simulation } from '../../assets/scripts/sim/simulation';
import { Ray } from '../../assets/scripts/voxel/raycast';
import { middleOf, paintedTexts, tapControls } from '../support/actions';
import { FRAME, play, TestPlatform } from '../support/sessions';

const vector = ([x, y, z]: ArrayLike<number> & Iterable<number>) => ({ x, y, z });
const close = (values: Iterable<number>) => Array.from(values, (value) => expect.closeTo(value, 5));

function poseLike(host: HostCamera, [x, y, z], yaw, pitch, roll = 0) {
  const model = new Camera();
  model.place(x, y, z, yaw, pitch, roll);
  host.place({ x, y, z }, vector(model.right), vector(model.up), vector(model.forward));
  return model;
}

describe('a camera that the host places', () => {
  test.each([
    [30, -40, 0],
    [200, 10, 25],
    [-90, -90, 0],
    [45, -90, 30],
    [10, 90, 170],
  ])('keeps its axes at yaw %d, pitch %d and roll %d, and projects what it aims at', (yaw, pitch, roll) => {
    const [host, camera, ray, point] = [new HostCamera(), new Camera(), new Ray(), { x: 0, y: 0 }];
    const model = poseLike(host, [1, 2, 3], yaw, pitch, roll);
    host.carry(camera);
    for (const axis of ['right', 'up', 'forward'])
      expect(Array.from(camera[axis])).toEqual(close(model[axis]));
    camera.aim(0.6, -0.3, ray);
    camera.project(1 + 9 * ray.dx, 2 + 9 * ray.dy, 3 + 9 * ray.dz, point);
    expect([point.x, point.y]).toEqual(close([0.6, -0.3]));
  });

  test('is refused if it is nowhere', () => {
    expect(() => poseLike(new HostCamera(), [NaN, 0, 0], 0, 0)).toThrow('finite position');
  });

  test('does not move the origin by going to and fro', () => {
    const camera = new Camera();
    const origins = [120, 140, 120, 161, 140, 120, 95].map(
      (x) => (camera.place(x, 0, 0, 0, 0), camera.originX),
    );
    expect(origins).toEqual([0, 0, 0, 256, 256, 256, 0]);
  });

  test('when free, has the stick point a way on the screen, and a drag turn nothing', async () => {
    const { session, game, input, run } = await play({ scheme: 'crosshair' });
    session.parts.camera = 'free';
    poseLike(session.renderer.hostCamera, [0.5, 76, 0.5], 90, -90);
    input.touch('down', 2, 600, 100);
    run(FRAME);
    input.touch('up', 2, 600, 100);
    input.touch('down', 2, 600, 200);
    input.touch('up', 2, 700, 200);
    const [x, y] = middleOf(game, 'stick');
    input.touch('down', 1, x, y);
    input.touch('move', 1, x + 90, y);
    run(1000);
    // With the west at the top of the screen, its right is the north.
    expect([game.player().x, session.game.player.movement.sprinting]).toEqual([expect.closeTo(0.5, 3), true]);
    expect(game.player().z).toBeLessThan(-4);
    expect(game.ui().controls.filter(({ id }) => ['dig', 'place', 'view'].includes(id))).toEqual([]);
  });

  test('keeps the land round the player loaded from far away', async () => {
    const { session, game, run } = await play();
    session.parts.camera = 'free';
    poseLike(session.renderer.hostCamera, [2000, 80, 0], 0, -60);
    await game.settle();
    game.teleport(-500.5, 70, 0.5);
    run(3000);
    expect([game.getBlock(2000, 63, -10), game.player().y, game.getBlock(0, 63, 0)]).toEqual([
      'grass',
      64,
      undefined,
    ]);
  });
});

describe('a host’s own body', () => {
  const MATERIAL = { gravity: 32, bounce: 0, friction: 8 };
  let world;
  let game;

  beforeAll(async () => {
    const started = await play();
    [world, game] = [started.session.clientWorld.world, started.game];
  });

  function throwFrom([x, y, z], speed, material = {}, frameSeconds = 1 / 60) {
    const velocity = vector(speed);
    const body = Object.assign(new LooseBody(world, velocity), { x, y, z });
    const hits = [];
    for (let t = 0; t < 6; t += frameSeconds) body.advance(frameSeconds, { ...MATERIAL, ...material }, hits);
    return { place: [body.x, body.y, body.z], onGround: body.onGround, velocity, hits };
  }

  test.each([1 / 120, 1 / 60, 1 / 4])(
    'bounces lower each time and comes to rest, with frames of %f s',
    (seconds) => {
      const { place, onGround, velocity, hits } = throwFrom(
        [3.5, 68, 3.5],
        [1, 0, 0],
        { bounce: 0.5 },
        seconds,
      );
      expect([place[1], onGround, velocity]).toEqual([64, true, { x: 0, y: 0, z: 0 }]);
      expect(hits.map(({ speed }) => speed)).toEqual(close([16, 8, 4, 2]));
    },
  );

  test('is stopped by a wall at any speed', () => {
    game.setBlock(9, 64, -5, 'stone');
    const { place, hits } = throwFrom([0.5, 64, -4.5], [900, 0, 0]);
    expect([place[0], hits]).toEqual([8.5, [{ normal: { x: -1, y: 0, z: 0 }, speed: 900 }]]);
  });

  test('comes out on top of what buries it, and waits where there is no land', () => {
    expect(throwFrom([-5.5, 60.2, 0.5], [0, 0, 0]).place).toEqual([-5.5, 64, 0.5]);
    expect(throwFrom([5000, 80, 0], [0, 0, 0]).place).toEqual([5000, 80, 0]);
  });
});

describe('a host’s own interface', () => {
  test('each piece of the panels can be left out', async () => {
    const started = await play();
    const { session, game, run } = started;
    const shown = () =>
      game
        .ui()
        .controls.map(({ id }) => id)
        .filter((id) => ['pause', 'stick'].includes(id));
    Object.assign(session.parts, { cornerButtons: false });
    run(FRAME);
    expect([shown(), paintedTexts(started).length > 0]).toEqual([['stick'], true]);
    Object.assign(session.parts, { cornerButtons: true, touchControls: false, guidance: false });
    run(FRAME);
    expect([shown(), paintedTexts(started)]).toEqual([['pause'], []]);
  });

  test('a replaced chest and dialog are open, blank, and can be read', async () => {
    const { session, game, run } = await play();
    const { screens } = session.ui;
    session.parts.replacedMenus = screens.screensNamed(['Container', '', ' dialog ']);
    game.setBlock(0, 65, -2, 'chest');
    game.hold({ use: true });
    run(2 * FRAME);
    expect([game.ui(), screens.container]).toMatchObject([
      { screen: 'container', controls: [] },
      { x: 0, y: 65, z: -2 },
    ]);
    screens.tell({ text: 'Hello' });
    expect([game.ui(), screens.dialog]).toEqual([{ screen: 'dialog', controls: [] }, { text: 'Hello' }]);
    expect(() => screens.screensNamed(['inventory'])).toThrow(/"inventory" is not a menu.*bag/);
  });

  test('without the built-in input, only our buttons and what the host holds act', async () => {
    const started = await play({ mode: 'creative' });
    const { session, game, input, run, platform } = started;
    session.parts.builtInInput = false;
    run(FRAME);
    platform.lockRequests.length = 0;
    for (const code of ['KeyW', 'KeyE']) input.key(true, code);
    input.mouseButton(true, 0, 422, 300);
    input.touch('down', 1, 422, 300);
    run(600);
    expect([
      game.player().z,
      game.ui().screen,
      game.getBlock(0, 63, -4),
      platform.lockRequests.includes(true),
    ]).toEqual([0.5, 'play', 'grass', false]);
    game.hold({ forward: 1 });
    tapControls(started, 'slot.3');
    run(300);
    expect([game.player().z < 0, session.game.player.inventory.selected]).toEqual([true, 3]);
  });

  test('freeing the pointer for a pause of the host’s does not open ours', async () => {
    const { session, game, input } = await play();
    input.mouseButton(true, 0, 422, 100);
    input.pointerLockChanged(true);
    session.ui.hold(true);
    input.pointerLockChanged(false);
    expect(game.ui().screen).toBe('play');
  });
});

test('a game whose world opens at once builds no other simulation', async () => {
  const join = jest.spyOn(Simulation.prototype, 'join');
  await play();
  expect(join).toHaveBeenCalledTimes(1);
  join.mockRestore();
});

describe('a temporary world', () => {
  test('touches no stored world, obeys no link, and leaves nothing behind from round to round', async () => {
    const platform = new TestPlatform();
    const touched = ['read', 'write', 'list', 'remove'].map((name) =>
      jest.spyOn(platform.files, name as never),
    );
    const base = { ...DEFAULT_OPTIONS, packs: GAME_PACKS, worker: false, isTemporary: true };
    const options = applyLaunchOptions(
      { ...base, world: { preset: 'flat', seed: 'own' } },
      { seed: '9', tier: 'low' },
    );
    const session = new Session(platform, options);
    const game = createScriptApi(session);
    await game.settle();
    expect(session.worlds.current.held.state.seed).toBe('own');
    game.setBlock(0, 70, 0, 'stone');
    session.newWorld({ seed: 'own' });
    await game.save();
    session.worlds.refresh();
    await game.settle();
    expect([game.getBlock(0, 70, 0), game.getBlock(0, 63, 0)]).toEqual(['air', 'grass']);
    expect(session.worlds.list).toHaveLength(1);
    await game.close();
    for (const spy of touched) expect(spy).not.toHaveBeenCalled();
  });
});
