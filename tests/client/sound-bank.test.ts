import { LOOPS } from '../../assets/scripts/client/sound/ambient/land-sounds';
import { PROMPT_SOUNDS, SOUNDS } from '../../assets/scripts/client/sound/effects';
import { SoundBank } from '../../assets/scripts/client/sound/sound-bank';
import { SAMPLE_RATE } from '../../assets/scripts/ports/speaker';
import { begin } from '../support/sessions';

test('every prompt effect is ready within ten seconds of frames, and one that is wanted sooner is the same', async () => {
  const { session, game, run } = begin();
  const hurried = new SoundBank();
  const made = session.sounds['bank']['effects'];
  await game.settle();
  expect(made.size).toBe(0);
  run(10000);
  expect([...made.keys()].sort()).toEqual(Object.keys(PROMPT_SOUNDS).sort());
  expect(hurried.obtain('blast')).toEqual(made.get('blast'));
});

test('a long sound is made only once it is requested, in slices, and only once', () => {
  const bank = new SoundBank();
  const make = jest.fn(LOOPS.rain);
  let frames = 0;
  for (; bank.request(make) === null; frames++) bank.prepareRequested();
  expect([frames > 30, frames < 120, make.mock.calls.length]).toEqual([true, true, 1]);
});

test('a voice is made in slices when it is first heard, plays once it is whole, and is prompt from then on', async () => {
  const { session, game, platform, run } = begin();
  await game.settle();
  const play = jest.spyOn(platform.speaker, 'play');
  const moans = () =>
    play.mock.calls.filter(([{ length }]) => length === SOUNDS.moan.length * SAMPLE_RATE).length;
  session.sounds.heard('moan', 1);
  expect(moans()).toBe(0);
  run(700);
  expect(moans()).toBe(1);
  session.sounds.heard('moan', 1);
  expect(moans()).toBe(2);
});
