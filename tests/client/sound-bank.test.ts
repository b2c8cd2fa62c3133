import { LOOPS } from '../../assets/scripts/client/sound/ambient/land-sounds';
import { SOUNDS } from '../../assets/scripts/client/sound/effects';
import { SoundBank } from '../../assets/scripts/client/sound/sound-bank';

test('every effect is ready within ten seconds of frames, and one that is wanted sooner is the same', () => {
  const [bank, hurried] = [new SoundBank(), new SoundBank()];
  const made = bank['effects'];
  bank.prepare();
  expect(made.size).toBe(0);
  for (let frame = 0; frame < 600; frame++) bank.prepare();
  expect([...made.keys()]).toEqual(Object.keys(SOUNDS));
  expect(hurried.obtain('moan')).toEqual(made.get('moan'));
});

test('a long sound is made only once it is requested, in slices, and only once', () => {
  const bank = new SoundBank();
  const make = jest.fn(LOOPS.rain);
  let frames = 0;
  for (; bank.request(make) === null; frames++) bank.prepare();
  expect([frames > 30, frames < 120, make.mock.calls.length]).toEqual([true, true, 1]);
});
