import { CALLS, LOOPS, THUNDER } from '../../assets/scripts/client/sound/ambient/land-sounds';
import { finish } from '../../assets/scripts/core/finish';
import { tapControls } from '../support/actions';
import { play } from '../support/sessions';

async function listen() {
  const started = await play({ mode: 'creative' });
  const { session, platform } = started;
  const requested = session.sounds['bank']['requested'];
  const volumes = new Map();
  const played = jest.spyOn(platform.speaker, 'play');
  jest
    .spyOn(platform.speaker, 'loop')
    .mockImplementation((samples, volume) => void volumes.set(samples, volume));
  const loops = () => Object.keys(LOOPS).filter((name) => volumes.get(requested.get(LOOPS[name])) > 0);
  const wasPlayed = (make) => played.mock.calls.some(([samples]) => samples === requested.get(make));
  return { ...started, loops, wasPlayed, played };
}

test.each(Object.entries({ ...LOOPS, ...CALLS, THUNDER }))(
  '%s can be heard, and does not clip',
  (_, make) => {
    const peak = finish(make()).reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    expect([peak > 0.1, peak < 1]).toEqual([true, true]);
  },
);

test('rain is heard in the open, patters on a roof, and stops with the game', async () => {
  const { game, run, fill, loops, session } = await listen();
  run(3000);
  expect(loops()).toEqual(['wind']);
  game.setWeather('rain');
  run(6000);
  expect(loops()).toEqual(['wind', 'rain']);
  fill([-1, 67, -1], [1, 67, 1], 'planks');
  run(4000);
  expect(loops()).toContain('patter');
  session.ui.screens.open('pause');
  run(50);
  expect(loops()).toEqual([]);
});

test('running water is heard nearby, and a cave has drips and no wind', async () => {
  const { game, run, fill, loops, wasPlayed } = await listen();
  game.setBlock(6, 68, 6, 'water');
  run(8000);
  expect(loops()).toEqual(['wind', 'rush']);
  fill([40, 30, 0], [42, 33, 2], 'air');
  game.teleport(41.5, 30, 1.5);
  await game.settle();
  run(14000, 50);
  expect([loops(), wasPlayed(CALLS.drip)]).toEqual([[], true]);
});

test('changing the music’s volume plays some, behind the menu', async () => {
  const started = await listen();
  const { run, played, session } = started;
  tapControls(started, 'pause', 'settings', 'tab.otherTab', 'musicVolume.more');
  played.mockClear();
  run(8000);
  expect([session.settings.musicVolume, played.mock.calls.length > 5]).toEqual([0.7, true]);
});
