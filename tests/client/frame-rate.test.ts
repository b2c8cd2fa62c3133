import { begin } from '../support/sessions';

async function idlePlayer(options = {}) {
  const started = begin({ mode: 'creative', slowsWhenIdle: true, ...options });
  await started.game.settle();
  const { session } = started;
  /** Ticks at whatever rate the game asks for, and gives the rate that it ends at. */
  const rateAfter = (seconds) => {
    for (let left = seconds * 1000; left > 0; left -= 1000 / session.frameRate.current)
      session.tick(1000 / session.frameRate.current);
    return session.renderer.framesPerSecond;
  };
  return { ...started, rateAfter };
}

test('an idle player gets ever fewer frames while the world goes on at its pace, and a touch brings them back', async () => {
  const { session, rateAfter } = await idlePlayer();
  expect([rateAfter(15), rateAfter(10), rateAfter(70)]).toEqual([60, 30, 10]);
  expect(session.playTime).toBeCloseTo(95, 0);
  session.ui.input.touch('down', 1, 500, 150);
  expect(session.frameRate.current).toBe(60);
});

test('a menu gets few frames, and a tap on it is not taken for a hold', async () => {
  const { session, game, rateAfter } = await idlePlayer();
  game.tap('pause');
  expect([rateAfter(1), rateAfter(1)]).toEqual([60, 5]);
  const { input } = session.ui;
  const before = input.actions.now;
  input.touch('down', 1, 5, 5);
  session.tick(200);
  expect([session.renderer.framesPerSecond, input.actions.now - before < 17]).toEqual([60, true]);
});

test('slow frames that the game has asked for do not lower the quality', async () => {
  const { session, game, rateAfter } = await idlePlayer({ tier: 'auto' });
  const { radius } = session.clientWorld.streamer;
  session.resize(844, 390, 3);
  const { bufferWidth } = session.renderer;
  game.tap('pause');
  rateAfter(60);
  expect([session.clientWorld.streamer.radius, session.renderer.bufferWidth]).toEqual([radius, bufferWidth]);
});

test.each([
  ['who is moving', {}, ({ game }) => game.hold({ forward: 1 })],
  ['whose host has paused the game under a menu of its own', {}, ({ session }) => session.ui.hold(true)],
  ['whose host has not asked for it', { slowsWhenIdle: false }, ({ game }) => game.tap('pause')],
])('a player %s keeps the full rate', async (_, options, act) => {
  const player = await idlePlayer(options);
  act(player);
  expect(player.rateAfter(22)).toBe(60);
});
