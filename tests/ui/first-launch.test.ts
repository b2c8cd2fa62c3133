import { applyLaunchOptions, DEFAULT_OPTIONS } from '../../assets/scripts/client/options';
import { overlaps } from '../../assets/scripts/ui/free-space';
import { middleOf, tapControls } from '../support/actions';
import { begin, FRAME, TestPlatform } from '../support/sessions';
import { FlakyStore, openOn } from '../support/stores';
import { CONTENT } from '../support/worlds';

/** Runs frames only until the loading screen has gone, since the whole view of a `wilds` world is dear. */
function launch(store, options = {}) {
  const started = begin(
    { seed: undefined, preset: undefined, welcomes: true, ...options },
    new TestPlatform(store),
  );
  while (started.game.ui().screen === 'loading') started.run(FRAME);
  return { ...started, state: () => started.session.worlds.current.held.state };
}

beforeEach(() => jest.spyOn(Math, 'random').mockReturnValue(0.25));
afterEach(() => jest.restoreAllMocks());

test('a first launch shows the wilds under cards until one is chosen, and then plays in that land', async () => {
  const store = new FlakyStore();
  const first = launch(store);
  expect([first.game.ui().screen, first.state().preset, first.state().height]).toEqual([
    'welcome',
    'wilds',
    256,
  ]);
  const [before, { camera }] = [first.game.player(), first.session.renderer];
  first.run(1000, 250);
  expect([first.game.player(), camera.yaw > 1, camera.y > before.y + 2]).toEqual([before, true, true]);

  jest.spyOn(Math, 'random').mockReturnValue(0.5);
  const restarted = store.afterRestart();
  const { game, session, input, run, state } = launch(restarted);
  expect([game.ui().screen, state().seed]).toEqual(['welcome', first.state().seed]);
  const { simulation } = session.game;
  const place = middleOf(game, 'welcome.build');
  for (let taps = 0; taps < 2; taps++) {
    input.touch('down', 1, place[0], place[1]);
    input.touch('up', 1, place[0], place[1]);
    run(100);
  }
  expect([game.ui().screen, session.game.mode]).toEqual(['play', 'creative']);
  expect([session.game.simulation === simulation, session.game.history.canUndo]).toEqual([true, false]);
  expect(game.inventory().filter(Boolean)).toEqual(
    CONTENT.roles.creativeHotbar.map((name) => ({ name, count: 1 })),
  );
  run(2000, 250);
  expect(session.renderer.head.glance).toEqual({ yaw: 0, pitch: -0, lift: 0 });

  const later = launch(restarted.afterRestart());
  expect([later.game.ui().screen, later.session.game.mode, later.session.worlds.list.length]).toEqual([
    'play',
    'creative',
    1,
  ]);
});

test('the other two cards begin survival, and open the garden', () => {
  const started = begin();
  const playExample = jest.spyOn(started.session.worlds, 'playExample').mockReturnValue();
  started.session.ui.screens.open('welcome');
  tapControls(started, 'welcome.tour', 'welcome.survive');
  expect(playExample.mock.calls).toEqual([[expect.any(String), 'garden']]);
  expect([started.game.ui().screen, started.session.game.mode]).toEqual(['play', 'survival']);
});

test('a returning player gets no cards', async () => {
  const { store, game } = await openOn(new FlakyStore());
  await game.close();
  const back = launch(store.afterRestart());
  expect([back.game.ui().screen, back.state().preset]).toEqual(['play', 'flat']);
});

test.each([
  [{}, {}, true],
  [{}, { tier: 'low', lang: 'zh', from: 'chat' }, true],
  ...['seed', 'visit', 'build', 'join'].map((name) => [{}, { [name]: 'x' }, false]),
  [{}, { mode: 'survival' }, false],
  [{}, { preset: 'wilds' }, false],
  [{ world: { seed: '1' } }, {}, false],
  [{ isTemporary: true }, {}, false],
])('a host with %j and the query %j welcomes: %s', (host: object, query, welcomes) => {
  const options = { ...DEFAULT_OPTIONS, packs: [], welcomes: true, ...host };
  expect(applyLaunchOptions(options, query as never).welcomes).toBe(welcomes);
});

test.each([
  [844, 390],
  [568, 320],
  [320, 568],
  [1920, 1080],
])(
  'at %i×%i the cards are on the screen and apart, and leave its upper half to the land',
  (width, height) => {
    const { session, game } = begin();
    session.resize(width, height, 2);
    session.ui.screens.open('welcome');
    const cards = game.ui().controls;
    const isPlaced = ({ x, y, w, h }) =>
      x >= 0 && y >= height / 2 && x + w <= width && y + h <= height && h >= 44;
    expect(cards.map(isPlaced)).toEqual([true, true, true]);
    expect([overlaps(cards[0], cards[1]), overlaps(cards[1], cards[2])]).toEqual([false, false]);
  },
);

test('a new world is wilds unless another land is chosen, and a flat one may be 256 high', async () => {
  const { session, walk, game } = await openOn(new FlakyStore());
  const create = jest.spyOn(session.worlds, 'create').mockReturnValue();
  await walk(
    'pause',
    'worlds',
    'newWorld',
    'create',
    'preset.flat',
    'height',
    'create',
    'preset.normal',
    'create',
  );
  expect(create.mock.calls.map(([{ preset, height }]) => [preset, height])).toEqual([
    ['wilds', undefined],
    ['flat', 256],
    ['normal', undefined],
  ]);
  expect(game.ui().controls.map(({ id }) => id)).not.toContain('height');
});
