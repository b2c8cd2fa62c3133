import { paintTile, TILE_PIXELS } from '../../assets/bundles/map/tiles/tile-painter';
import { finish } from '../../assets/scripts/core/finish';
import { createGenerator } from '../../assets/scripts/worldgen/generator';
import { newSpec } from '../../assets/scripts/worldgen/world-spec';
import { hesitate, middleOf, paintedTexts, tapControls } from '../support/actions';
import { isBlue } from '../support/pictures';
import { FRAME, play, TestPlatform } from '../support/sessions';

async function onMap(options = {}, platform = undefined) {
  const started = await play(options, platform);
  const { session, game, input, run } = started;
  session.ui.screens.change({ language: 'en' });
  tapControls(started, 'map');
  const menu = session.ui.screens.menus.map;
  const ids = () => game.ui().controls.map(({ id }) => id);
  /** Coordinates are from the middle of the chart. */
  const touch = (phase, id, dx, dy) => {
    const [x, y] = middleOf(game, 'chart');
    input.touch(phase, id, x + dx, y + dy);
  };
  const tapChart = (dx, dy) => {
    hesitate(started);
    for (const phase of ['down', 'up']) touch(phase, 1, dx, dy);
    run(FRAME);
  };
  return { ...started, menu, ids, touch, tapChart, view: () => menu['chart']['view'] };
}

test('a drag moves the land with the finger, a fling goes on and stops, and neither chooses a spot', async () => {
  const { touch, run, view, ids } = await onMap();
  touch('down', 1, 0, 0);
  touch('move', 1, -100, 40);
  run(500);
  touch('up', 1, -100, 40);
  run(500);
  expect([view().x, view().z]).toEqual([100.5, -39.5]);
  touch('down', 1, 0, 0);
  for (let dx = -20; dx >= -200; dx -= 20) {
    touch('move', 1, dx, 0);
    run(FRAME);
  }
  touch('up', 1, -200, 0);
  run(2000, 50);
  const rest = view().x;
  run(500, 50);
  expect([rest > 500, view().x === rest, ids().includes('mark')]).toEqual([true, true, false]);
});

test('a pinch and the wheel zoom about where they are, and the buttons stop at the limits', async () => {
  const started = await onMap();
  const { touch, view, menu, input, game, ids } = started;
  const [x, y] = middleOf(game, 'chart');
  const held = view().toWorld(x + 100, y);
  const isHeld = () =>
    view()
      .toWorld(x + 100, y)
      .every((at, i) => Math.abs(at - held[i]) < 1e-6);
  touch('down', 1, 70, 0);
  touch('down', 2, 130, 0);
  touch('move', 1, 40, 0);
  touch('move', 2, 160, 0);
  touch('up', 1, 40, 0);
  touch('up', 2, 160, 0);
  expect([menu.scale, isHeld(), ids().includes('mark')]).toEqual([expect.closeTo(0.5), true, false]);
  input.mouseMove(x + 100, y, 0, 0);
  input.wheel(300);
  expect([menu.scale, isHeld()]).toEqual([expect.closeTo(1), true]);
  tapControls(started, ...Array(5).fill('zoom.less'));
  expect(menu.scale).toBe(8);
  tapControls(started, ...Array(8).fill('zoom.more'));
  expect(menu.scale).toBe(1 / 8);
});

test('a spot is pinned, given a symbol, pointed to in play, and removed; survival offers no teleport', async () => {
  const started = await onMap();
  const { tapChart, ids, session, game, run } = started;
  const { exploration } = session.game.player;
  tapChart(120, 0);
  expect(ids()).not.toContain('teleport');
  tapControls(started, 'addPin', 'pin.star', 'startGuide', 'close');
  expect(exploration.pins).toEqual([{ x: 120, z: 0, symbol: 1 }]);
  expect(paintedTexts(started)).toContain('120 blocks');
  const arrow = jest.spyOn(session.ui.layers.panels, 'turnedIcon');
  game.look(-45, 0);
  run(FRAME);
  expect((arrow.mock.lastCall[4] + 720) % 360).toBe(315);
  tapControls(started, 'map');
  await game.settle();
  tapChart(125, 5);
  tapControls(started, 'removePin', 'wayHome');
  expect([exploration.pins, exploration.guide]).toEqual([[], 'home']);
});

test('a creative player teleports onto the top of whatever stands there', async () => {
  const started = await onMap({ mode: 'creative' });
  started.fill([40, 64, -30], [40, 70, -30], 'bricks');
  started.tapChart(40, -30);
  tapControls(started, 'teleport');
  started.run(200);
  expect([started.game.ui().screen, started.game.player()]).toMatchObject([
    'play',
    { x: 40.5, y: 71, z: -29.5 },
  ]);
});

test('a failed download says so, and can be tried again', async () => {
  const platform = new TestPlatform();
  jest.spyOn(platform, 'loadBundle').mockImplementationOnce((_, reply) => reply(new Error('No network.')));
  const started = await onMap({}, platform);
  expect(started.ids()).toEqual(['close', 'zoom.more', 'zoom.less', 'retry']);
  expect(paintedTexts(started).join('')).toContain('could not be downloaded');
  tapControls(started, 'retry');
  expect([started.ids().includes('chart'), started.ids().includes('retry')]).toEqual([true, false]);
});

test('a found place is named for a few seconds', async () => {
  const started = await play();
  const name = { en: 'Clearbrook Village', zh: '青溪村' };
  started.session.ui.screens.change({ language: 'zh' });
  started.session.game.player.events.emit({ type: 'placeFound', kind: 'pack:castle', name });
  expect(paintedTexts(started)).toContain('青溪村');
  started.run(5000, 250);
  expect(paintedTexts(started)).not.toContain('青溪村');
});

describe('a tile', () => {
  const { landscape } = createGenerator(newSpec('7', 'flat'));
  const painted = (land, level) => {
    const whole = { landscape, isExplored: () => true, builtTops: () => null, ...land };
    const tile = finish(paintTile(whole, { level, west: -32 << level, north: 0 }));
    return tile && ((x, y) => Array.from(tile.pixels.subarray((y * TILE_PIXELS + x) * 4).subarray(0, 4)));
  };

  test('is clear where nothing is explored', () => {
    const pixel = painted({ isExplored: (x) => x < -4 }, 4);
    expect([pixel(4, 30)[3], pixel(60, 30)[3]]).toEqual([255, 0]);
    expect(painted({ isExplored: () => false }, 4)).toBeNull();
  });

  test('shows water above the level of the sea', () => {
    const lake = Object.assign(Object.create(landscape), { waterAt: (x) => (x < -64 ? 80 : 0) });
    const pixel = painted({ landscape: lake }, 2);
    expect([isBlue(pixel(8, 31) as never), isBlue(pixel(56, 31) as never)]).toEqual([true, false]);
  });

  test.each([0, 1, 2, 3])('at level %i shows a built chunk in its place', (level) => {
    const roof = new Int32Array(256).fill((200 << 24) | 0x0000ff);
    const pixel = painted({ builtTops: (cx, cz) => (cx === -1 && cz === 0 ? roof : null) }, level);
    const [first, last] = [TILE_PIXELS - (32 >> level), (32 >> level) - 1];
    const corners = [pixel(first, last), pixel(first - 1, last), pixel(first, last + 1)];
    expect(corners.map((each) => isBlue(each as never))).toEqual([true, false, false]);
  });
});
