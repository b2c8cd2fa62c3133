import alea from 'alea';
import fc from 'fast-check';
import { Composer, type Mood } from '../../assets/scripts/client/sound/music/composer';
import { INSTRUMENTS } from '../../assets/scripts/client/sound/music/instruments';
import { MusicPlayer } from '../../assets/scripts/client/sound/music/music-player';
import { SoundBank } from '../../assets/scripts/client/sound/sound-bank';
import { finish } from '../../assets/scripts/core/finish';
import { SAMPLE_RATE } from '../../assets/scripts/ports/speaker';

const MOODS: Mood[] = ['day', 'dusk', 'night', 'rain', 'cave'];

test('every piece is in order, pentatonic, a minute or two long, and playable on WeChat', () => {
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(...MOODS), (seed, mood) => {
      const composer = new Composer(alea(seed));
      const notes = composer.compose(mood);
      const all = notes.concat(composer.flourish());
      const times = notes.map(({ time }) => time);
      expect(times).toEqual([...times].sort((a, b) => a - b));
      expect([times[0] >= 0, times.at(-1) > 55, times.at(-1) < 120]).toEqual([true, true, true]);
      // Semitones from A: the scale is D, E, F sharp, A and B.
      expect(all.filter(({ pitch }) => ![5, 7, 9, 0, 2].includes((pitch + 48) % 12))).toEqual([]);
      expect(all.filter(({ pitch, volume }) => pitch > 12 || !(volume > 0 && volume <= 1))).toEqual([]);
    }),
  );
});

test('no two pieces are the same', () => {
  const composer = new Composer(alea(1));
  const tunes = Array.from({ length: 50 }, () => composer.compose('day').map(({ pitch }) => pitch));
  expect(new Set(tunes.map(String)).size).toBe(50);
});

test.each(Object.entries(INSTRUMENTS))('the %s is in tune, does not clip, and ends in silence', (_, make) => {
  const samples = finish(make());
  const strengthAt = (hertz) => {
    const part = (wave) =>
      samples.reduce((sum, value, i) => sum + value * wave((2 * Math.PI * hertz * i) / SAMPLE_RATE), 0);
    return Math.hypot(part(Math.sin), part(Math.cos));
  };
  // A quarter of a tone to either side.
  expect(strengthAt(441)).toBeGreaterThan(5 * Math.max(strengthAt(428), strengthAt(454)));
  expect(samples.every((value) => Math.abs(value) < 1)).toBe(true);
  expect(Math.abs(samples.at(-1))).toBe(0);
});

describe('the player', () => {
  function start() {
    const bank = new SoundBank();
    const speaker = { addFile: jest.fn(), loop: jest.fn(), play: jest.fn() };
    const music = new MusicPlayer(speaker, bank, alea(7));
    /** Gives the volumes of the notes that were played. */
    const run = (seconds, volume) => {
      for (let frame = 0; frame < seconds * 60; frame++) {
        bank.prepareRequested();
        music.update(1 / 60, 'day', volume);
      }
      return speaker.play.mock.calls.splice(0).map(([, each]) => each);
    };
    return { music, run };
  }

  test('begins after a while, and rests after each piece', () => {
    const { run } = start();
    expect([run(14, 1).length, run(70, 1).length > 100, run(50, 1).length]).toEqual([0, true, 0]);
    expect(run(150, 1).length).toBeGreaterThan(0);
  });

  test('follows its volume, and is silent at 0 but for a flourish', () => {
    const [loud, soft, off] = [start(), start(), start()];
    expect(soft.run(30, 0.5)).toEqual(loud.run(30, 1).map((volume) => volume / 2));
    expect([loud.run(10, 0), off.run(30, 0)]).toEqual([[], []]);
    off.music.playFlourish(1);
    expect(off.run(5, 0).length).toBeGreaterThan(5);
  });
});
