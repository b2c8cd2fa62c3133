import { LOOPS } from '../../assets/scripts/client/sound/ambient/land-sounds';
import { SOUNDS } from '../../assets/scripts/client/sound/effects';
import { SoundBank } from '../../assets/scripts/client/sound/sound-bank';
import { begin } from '../support/sessions';

test('every effect is ready within ten seconds of frames, and one that is wanted sooner is the same', async () => {
  const { session, game, run } = begin();
  const hurried = new SoundBank();
  const made = session.sounds['bank']['effects'];
  await game.settle();
  expect(made.size).toBe(0);
  run(10000);
  expect([...made.keys()].sort()).toEqual(Object.keys(SOUNDS).sort());
  expect(hurried.obtain('moan')).toEqual(made.get('moan'));
});

test('a long sound is made only once it is requested, in slices, and only once', () => {
  const bank = new SoundBank();
  const make = jest.fn(LOOPS.rain);
  let frames = 0;
  for (; bank.request(make) === null; frames++) bank.prepareRequested();
  expect([frames > 30, frames < 120, make.mock.calls.length]).toEqual([true, true, 1]);
});
